"""`bedside demo --voice`."""

from threading import Event

from bedside.audio.speech.engine import load_speech
from bedside.cli.output import print_json, write_file
from bedside.cli.run import examine
from bedside.demo import VOICE_SUITE
from bedside.demo.voice_server import spoken_agent
from bedside.errors import Unavailable
from bedside.presenting.console import notices, printable, progress, results
from bedside.presenting.terminal import show_run
from bedside.running.suite_file import read_runnable_suite
from bedside.settings import Settings
from bedside.store.database import Database
from bedside.suite import SuiteAgent
from bedside.web.report import report_html


def voice_demo(*, serve: bool, port: int, as_json: bool) -> None:
    settings = Settings.load()
    with spoken_agent(load_speech(progress), Database(settings), port if serve else 0) as url:
        if serve:
            results.print(f"The spoken agent, for the line type `websocket`: {url}")
            notices.print("Ctrl-C stops it.")
            Event().wait()
        suite, agent = read_runnable_suite(VOICE_SUITE)
        notices.print("The call is spoken in real time, so it takes about a minute.")
        report = examine(suite, SuiteAgent.model_validate(agent.to_json() | {"url": url}))
    if report.run.status != "completed":
        raise Unavailable(report.run.error or "The demo was stopped.")
    report_file = settings.home / "demo-voice.html"
    write_file(report_file, report_html(report))
    if as_json:
        print_json(report.to_json())
    else:
        show_run(report)
        results.print(
            printable(f"\nOpen the report to hear the call:\n  {report_file.as_uri()}"), soft_wrap=True
        )
