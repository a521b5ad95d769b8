"""`bedside demo`."""

import asyncio
from dataclasses import dataclass
from pathlib import Path
from threading import Event
from typing import Annotated

import typer
from rich.table import Table

from bedside.cli.output import JsonFlag, print_json, write_file
from bedside.cli.pack_builds import ready_pack
from bedside.cli.run import examine
from bedside.demo import BOOKING_SUITE, STARTER_SUITE
from bedside.demo.server import sample_agents
from bedside.errors import Unavailable
from bedside.packs.question import Pack, written
from bedside.presenting.console import notices, print_lines, printable, progress, results
from bedside.presenting.conversation import backend_lines
from bedside.presenting.terminal import show_faults
from bedside.running.suite_file import read_suite_file
from bedside.service.packs.runs import PackRun, run_pack, wrong_answers
from bedside.service.runs.views import StoredReport
from bedside.service.workspaces.operations import default_workspace
from bedside.service.workspaces.scope import Workspace
from bedside.settings import Settings
from bedside.store.database import Database
from bedside.suite import SuiteAgent
from bedside.web.report import report_html

_INTRODUCTION = (
    "Two sample agents answer the phone, one careful and one faulty.\n"
    "Each takes a pharmacy's calls, books a visit at a clinic, and answers questions about ICD-10-CM codes."
)


@dataclass(frozen=True)
class Examination:
    calls: StoredReport
    booking: StoredReport
    facts: PackRun
    report_files: list[Path]


def demo(
    voice: Annotated[bool, typer.Option("--voice", help="Call two agents that speak instead.")] = False,
    serve: Annotated[bool, typer.Option("--serve", help="Only keep the sample agents running.")] = False,
    port: Annotated[int, typer.Option(min=0, max=65_535, help="For --serve.")] = 9000,
    as_json: JsonFlag = False,
) -> None:
    """Examine a careful and a faulty sample agent. Needs no key."""
    if voice:
        from bedside.cli.voice_demo import voice_demo

        voice_demo(serve=serve, port=port, as_json=as_json)
        return
    settings = Settings.load()
    workspace = default_workspace(Database(settings))
    with sample_agents(workspace.database, port if serve else 0) as urls:
        if serve:
            _wait_for_calls(urls)
            return
        notices.print(_INTRODUCTION)
        pack = ready_pack(workspace, "coding")
        examined = {}
        for name, url in urls.items():
            notices.print(f"\nThe {name} agent", style="bold")
            agent = SuiteAgent.model_validate({"name": name, "type": "openai", "url": url})
            examined[name] = _examine(agent, pack, workspace, settings.home)
    if as_json:
        print_json(
            {
                name: {
                    "suite": it.calls.to_json(),
                    "booking": it.booking.to_json(),
                    "pack": it.facts.to_json(),
                }
                for name, it in examined.items()
            }
        )
    else:
        _show_side_by_side(examined, pack)


def _examine(agent: SuiteAgent, pack: Pack, workspace: Workspace, home: Path) -> Examination:
    files = [home / f"demo-{agent.name}.html", home / f"demo-{agent.name}-booking.html"]
    calls, booking = (_run(*pair, agent) for pair in zip((STARTER_SUITE, BOOKING_SUITE), files, strict=True))
    with progress("Questions") as show:
        facts = asyncio.run(run_pack(workspace, pack, agent, on_progress=show))
    return Examination(calls, booking, facts, files)


def _run(suite_file: Path, report_file: Path, agent: SuiteAgent) -> StoredReport:
    report = examine(read_suite_file(suite_file), agent, with_estimate=False)
    if report.run.status != "completed":
        raise Unavailable(report.run.error or "The demo was stopped.")
    write_file(report_file, report_html(report))
    return report


def _show_side_by_side(examined: dict[str, Examination], pack: Pack) -> None:
    results.print()
    table = Table("Agent", "Pharmacy", "Calls passed", "Booking", "Coding pack", box=None, pad_edge=False)
    for name, done in examined.items():
        passed = f"{done.calls.run.counts.passed} of {done.calls.run.counts.planned}"
        table.add_row(
            name, done.calls.gate.verdict, passed, done.booking.gate.verdict, f"{done.facts.score:.1%}"
        )
    results.print(table)
    results.print("\nWhat gave the faulty agent away:", style="bold")
    faulty = examined["faulty"]
    show_faults(faulty.calls)
    show_faults(faulty.booking)
    for question, asked in wrong_answers(pack, faulty.facts)[:1]:
        answers = f'Agent: "{asked.reply}"\nThe published answer: {written(question.answer)}'
        print_lines([(f"\nWRONG: {question.question}", "bold red", 0), (answers, "cyan", 4)])
    results.print("\nWhat each booking call did:", style="bold")
    for name, done in examined.items():
        print_lines((f"{name}: {line}", "", 2) for line in backend_lines(done.booking.results[0]))
    results.print("\nOpen a report to read the calls:")
    for report_file in (each for done in examined.values() for each in done.report_files):
        results.print(printable(f"  {report_file.as_uri()}"), soft_wrap=True)
    results.print("To examine your own agent, run `bedside init` and change the url in suite.yaml.")


def _wait_for_calls(urls: dict[str, str]) -> None:
    for name, url in urls.items():
        results.print(f"The {name} agent: {url}")
    notices.print("Ctrl-C stops them.")
    Event().wait()
