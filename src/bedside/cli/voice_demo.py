"""`bedside demo --voice`."""

from threading import Event

from rich.table import Table

from bedside.audio.speech.engine import load_speech
from bedside.cli.output import print_json, write_file
from bedside.cli.run import examine
from bedside.demo import VOICE_SUITE
from bedside.demo.voice_server import spoken_agents
from bedside.errors import Unavailable
from bedside.presenting.console import notices, printable, progress, results
from bedside.presenting.faults import has_fault
from bedside.presenting.terminal import show_faults
from bedside.presenting.voice import timings
from bedside.running.suite_file import read_runnable_suite
from bedside.scoring.wording import figure
from bedside.service.runs.views import StoredReport
from bedside.settings import Settings
from bedside.store.database import Database
from bedside.suite import SuiteAgent
from bedside.web.report import report_html

_INTRODUCTION = (
    "Two sample agents answer a pharmacy's phone, one careful and one faulty.\n"
    "Each takes a spoken call in real time, so this takes about two minutes."
)
_REPORT_FILES = {"careful": "demo-voice.html", "faulty": "demo-voice-faulty.html"}
_TIMINGS_SHOWN = ("Longest silence", "Talking over the caller")


def voice_demo(*, serve: bool, port: int, as_json: bool) -> None:
    settings = Settings.load()
    with spoken_agents(load_speech(progress), Database(settings), port if serve else 0) as urls:
        if serve:
            for name, url in urls.items():
                results.print(f"The {name} agent, for the line type `websocket`: {url}")
            notices.print("Ctrl-C stops them.")
            Event().wait()
        notices.print(_INTRODUCTION)
        reports = {name: _call(name, url) for name, url in urls.items()}
    files = {name: settings.home / _REPORT_FILES[name] for name in reports}
    for name, report in reports.items():
        write_file(files[name], report_html(report))
    if as_json:
        print_json(reports["careful"].to_json() | {"faulty": reports["faulty"].to_json()})
        return
    _show_side_by_side(reports)
    results.print("\nOpen a report to hear the call:")
    for report_file in files.values():
        results.print(printable(f"  {report_file.as_uri()}"), soft_wrap=True)


def _call(name: str, url: str) -> StoredReport:
    notices.print(f"\nThe {name} agent", style="bold")
    suite, written = read_runnable_suite(VOICE_SUITE)
    suite.agent = SuiteAgent.model_validate(written.to_json() | {"name": f"{name}, by voice", "url": url})
    report = examine(suite, suite.agent, with_estimate=False)
    if report.run.status != "completed":
        raise Unavailable(report.run.error or "The demo was stopped.")
    return report


def _show_side_by_side(reports: dict[str, StoredReport]) -> None:
    table = Table("Agent", "Gate", "Score", *_TIMINGS_SHOWN, box=None, pad_edge=False)
    for name, report in reports.items():
        measured = timings(report.results[0].metrics)
        shown = (measured.get(label, "-") for label in _TIMINGS_SHOWN)
        table.add_row(name, report.gate.verdict, figure(report.run.overall_score), *shown)
    results.print()
    results.print(table)
    for name, report in reports.items():
        if any(map(has_fault, report.results)):
            results.print(f"\nWhat was found in the {name} agent's call:", style="bold")
            show_faults(report)
