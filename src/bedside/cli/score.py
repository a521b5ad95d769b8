"""`bedside score`."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from bedside.cli.output import JsonFlag, print_json, progress
from bedside.cli.run import Concurrency, MinScore, SuiteFile
from bedside.cli.scores import GATE_EXIT_STATUS, show_scored_files
from bedside.models.roles import Models
from bedside.scoring.check import Resources
from bedside.scoring.scorer import Scorer
from bedside.scoring.verdict import PASS_MARK
from bedside.service.runs.existing_calls import ScoredFiles, calls_in, score_calls
from bedside.service.suites.file import read_suite_file
from bedside.settings import Settings
from bedside.store.database import Database


def score(
    suite_file: SuiteFile,
    call_files: Annotated[list[Path], typer.Argument(metavar="CALLS...", show_default=False)],
    concurrency: Concurrency = None,
    min_score: MinScore = PASS_MARK,
    as_json: JsonFlag = False,
) -> None:
    """Score existing transcripts on a suite's criteria. Nothing is stored."""
    suite, calls, settings = read_suite_file(suite_file), calls_in(call_files), Settings.load()

    async def work() -> ScoredFiles:
        async with Models(settings, progress=progress) as models:
            scorer = Scorer(Resources(settings, Database(settings), progress), models)
            return await score_calls(calls, suite, scorer, min_score, concurrency, progress)

    scored = asyncio.run(work())
    if as_json:
        print_json(scored.to_json())
    else:
        show_scored_files(scored)
    raise typer.Exit(GATE_EXIT_STATUS[scored.gate.verdict])
