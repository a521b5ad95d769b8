"""`bedside demo`."""

from pathlib import Path
from threading import Event
from typing import Annotated

import typer

from bedside.cli.output import JsonFlag, notices, print_json, results, write_file
from bedside.cli.run import examine
from bedside.cli.scores import show_run
from bedside.demo import STARTER_SUITE
from bedside.demo.server import sample_agents
from bedside.errors import Unavailable
from bedside.service.runs.views import RunReport
from bedside.service.suites.file import read_suite_file
from bedside.settings import Settings
from bedside.store.database import Database
from bedside.suite import SuiteAgent
from bedside.web.report import report_html


def demo(
    serve: Annotated[bool, typer.Option("--serve", help="Only keep the sample agents running.")] = False,
    port: Annotated[int, typer.Option(min=0, max=65_535, help="For --serve.")] = 9000,
    as_json: JsonFlag = False,
) -> None:
    """Examine a careful and a faulty sample agent. Needs no key."""
    settings = Settings.load()
    with sample_agents(Database(settings), port if serve else 0) as urls:
        if serve:
            _wait_for_calls(urls)
            return
        reports = {name: _examine(name, url, settings.home, as_json) for name, url in urls.items()}
    if as_json:
        print_json({name: report.to_json() for name, report in reports.items()})


def _examine(name: str, url: str, home: Path, as_json: bool) -> RunReport:
    notices.rule(f"The {name} agent")
    agent = SuiteAgent.model_validate({"name": name, "type": "openai", "url": url})
    report = examine(read_suite_file(STARTER_SUITE), agent)
    if report.run.status != "completed":
        raise Unavailable(report.run.error or "The demo was stopped.")
    if not as_json:
        show_run(report)
    write_file(home / f"demo-{name}.html", report_html(report))
    return report


def _wait_for_calls(urls: dict[str, str]) -> None:
    for name, url in urls.items():
        results.print(f"The {name} agent: {url}")
    notices.print("Ctrl-C stops them.")
    Event().wait()
