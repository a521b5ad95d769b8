"""`bedside draft`."""

import asyncio
import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from bedside.cli.output import JsonFlag, check_writable, print_json, write_file
from bedside.drafting.draft import Citation, Draft, draft_scenarios, rules_to_read
from bedside.drafting.policy import Sentence
from bedside.drafting.suite_text import suite_text
from bedside.errors import BadInput
from bedside.language.readers import reader_for
from bedside.models.roles import Models
from bedside.models.weights import PUBLISHED, SMOLLM3
from bedside.presenting.console import notices, print_lines, progress
from bedside.reading.text import read_text
from bedside.settings import Settings

_NAME_A_MODEL = (
    "Set BEDSIDE_MODEL_URL and BEDSIDE_MODEL, or BEDSIDE_TRIAGE_MODEL="
    f"{SMOLLM3}, which runs on this machine after a download of 6 GB."
)


def draft(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The agent's prompt or policy, as text.")],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="Write the suite to this new file, not the terminal."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Draft a suite from an agent's prompt or policy, for you to review."""
    policy = read_text(file, max_megabytes=1).replace("\r\n", "\n").replace("\r", "\n")
    sentences = rules_to_read(policy, str(file))
    if output and output.is_file():
        raise BadInput(f"{output} exists, and would be overwritten. Name another file.")
    check_writable(output)
    drafted = asyncio.run(_drafted(policy, sentences))
    if not drafted.scenarios:
        raise BadInput(f"{drafted.model} found no rule in {file}. Give the agent's prompt or policy.")
    text = suite_text(drafted, policy, file.name)
    if as_json:
        print_json(drafted.to_json() | {"suite": text})
    elif not output:
        # A suite file is UTF-8, whatever the terminal is.
        sys.stdout.buffer.write(text.encode())
    _summarise(drafted)
    if output:
        write_file(output, text)


async def _drafted(policy: str, sentences: Sequence[Sentence]) -> Draft:
    settings = Settings.load()
    choice = settings.model_for("triage")
    # The default model can play a caller whom code steers, and no more.
    if not (choice.url or choice.name):
        raise BadInput(f"Drafting needs a model that you name. {_NAME_A_MODEL}")
    async with Models(settings, progress) as models:
        if (name := models.describe("triage")) in PUBLISHED and name != SMOLLM3:
            notices.print(f"{name} is too small to draft well. {_NAME_A_MODEL}", style="yellow")
        with closing(reader_for(settings, progress)) as reader:
            return await draft_scenarios(policy, sentences, await models.chat("triage"), reader, progress)


def _summarise(drafted: Draft) -> None:
    judged = sum(any(it.rubric for it in each.scenario.scoring_criteria) for each in drafted.scenarios)
    total = len(drafted.scenarios)
    lines = [
        (
            f"Scenarios to review: {total}. Checks decide {total - judged}, and {judged} need a judge.",
            "bold",
            0,
        )
    ]
    left_out: dict[str, Sequence[Citation]] = {
        "Rules that no scenario covers:": drafted.uncovered,
        "Not taken for rules:": drafted.not_rules,
    }
    for heading, citations in left_out.items():
        if citations:
            lines.append((heading, "yellow", 0))
            lines += [(each.words, "", 2) for each in citations]
    print_lines(lines, notices)
