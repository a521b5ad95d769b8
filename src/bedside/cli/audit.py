"""`bedside audit`."""

from collections import defaultdict
from collections.abc import Sequence

import typer

from bedside.cli.output import GATE_EXIT_STATUS, JsonFlag, print_json
from bedside.cli.run import Concurrency, SuiteFile, with_engine
from bedside.presenting.console import printable, results
from bedside.running import audit as operations
from bedside.running.audit import Audit, UselessCall
from bedside.running.suite_file import read_suite_file


def audit(suite_file: SuiteFile, concurrency: Concurrency = None, as_json: JsonFlag = False) -> None:
    """Test the test: name the scenarios that a useless agent passes. Your agent is not called."""
    suite = read_suite_file(suite_file)
    found = with_engine(lambda engine: operations.audit(engine, suite, concurrency))
    if as_json:
        print_json(found.to_json())
    else:
        _show(found)
    raise typer.Exit(GATE_EXIT_STATUS[found.verdict])


def _show(found: Audit) -> None:
    passed, undecided = _by_scenario(found.passed_by_useless_agent), _by_scenario(found.undecided)
    sections = {
        "A useless agent passes these. Add what it cannot meet, such as `tool_called` or a rubric:": passed,
        "Nothing passes or fails a useless agent in these. Add a `says` check, or name a judge:": undecided,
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
