"""`bedside score`."""

from pathlib import Path
from typing import Annotated

import typer

from bedside.cli.output import GATE_EXIT_STATUS, JsonFlag, print_json
from bedside.cli.run import Concurrency, MinPassRate, MinScore, SuiteFile, with_engine
from bedside.presenting.console import progress
from bedside.presenting.terminal import show_run
from bedside.production.files import read_calls
from bedside.running.existing_calls import readable_calls, score_calls
from bedside.running.plan import minimums_for
from bedside.running.suite_file import read_suite_file
from bedside.scoring.verdict import PASS_MARK

AgentSpeaker = Annotated[
    str | None, typer.Option(help="The agent's number or name, where a call's speakers have no roles.")
]

_FIGURES = ("overallScore", "advisory", "counts", "gate", "usage")


def score(
    suite_file: SuiteFile,
    call_files: Annotated[list[Path], typer.Argument(metavar="CALLS...", show_default=False)],
    concurrency: Concurrency = None,
    min_score: MinScore = PASS_MARK,
    min_pass_rate: MinPassRate = None,
    agent_speaker: AgentSpeaker = None,
    as_json: JsonFlag = False,
) -> None:
    """Score existing transcripts on a suite's criteria. Nothing is stored."""
    suite, calls = (
        read_suite_file(suite_file),
        readable_calls(read_calls(*call_files, agent_speaker=agent_speaker)),
    )
    minimums = minimums_for(suite, min_score, min_pass_rate)
    report = with_engine(lambda engine: score_calls(engine, calls, suite, minimums, concurrency, progress))
    if as_json:
        whole = report.to_json()
        figures = {name: whole["run"][name] for name in _FIGURES}
        print_json(figures | {"criteria": whole["aggregates"]["criteria"], "results": whole["results"]})
    else:
        show_run(report)
    raise typer.Exit(GATE_EXIT_STATUS[report.gate.verdict])
