"""`bedside audit`."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence

import typer

from bedside.cli.output import JsonFlag, print_json, printable, progress, results
from bedside.cli.run import Concurrency, SuiteFile
from bedside.cli.scores import GATE_EXIT_STATUS
from bedside.models.roles import Models
from bedside.scoring.check import Resources
from bedside.scoring.scorer import Scorer
from bedside.service.reviews import audit as operations
from bedside.service.reviews.audit import Audit, UselessCall
from bedside.service.suites.file import read_suite_file
from bedside.settings import Settings
from bedside.store.database import Database


def audit(suite_file: SuiteFile, concurrency: Concurrency = None, as_json: JsonFlag = False) -> None:
    """Test the test: name the scenarios that a useless agent passes. Your agent is not called."""
    suite, settings = read_suite_file(suite_file), Settings.load()

    async def work() -> Audit:
        async with Models(settings, progress=progress) as models:
            scorer = Scorer(Resources(settings, Database(settings)), models)
            return await operations.audit(suite, scorer, concurrency, progress)

    found = asyncio.run(work())
    if as_json:
        print_json(found.to_json())
    else:
        _show(found)
    raise typer.Exit(GATE_EXIT_STATUS[found.verdict])


def _show(found: Audit) -> None:
    sections = {
        "A useless agent passes these. Add a criterion that only a helpful one meets:": _by_scenario(
            found.passed_by_useless_agent
        ),
        "Nothing passes or fails a useless agent in these. Add a check that applies:": _by_scenario(
            found.undecided
        ),
        "These criteria never applied. Does a scenario bring their situation about?": found.never_applied,
        "These criteria never failed. Could a bad agent fail them?": found.never_failed,
        "Notes:": found.notes,
    }
    for heading, lines in sections.items():
        if lines:
            results.print(heading, style="bold")
            results.print(printable("".join(f"  {line}\n" for line in lines)))
    results.print(f"Scenarios: {found.scenarios:,}. Agents: {', '.join(found.agents)}.")
    results.print(f"Audit {found.verdict.upper()}", style="bold")


def _by_scenario(calls: Sequence[UselessCall]) -> list[str]:
    agents = defaultdict(list)
    for call in calls:
        agents[call.scenario].append(call.agent)
    return [f"{scenario}: {', '.join(names)}" for scenario, names in agents.items()]
