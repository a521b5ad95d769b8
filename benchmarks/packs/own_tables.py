"""Prints how often an agent's reply to a pack of the user's own is graded rightly.

python -m benchmarks.packs.own_tables [--errors] [--development]

The tables and replies in own/ are model-written and model-labelled. A seed parts the replies into a half
that may be studied and a half that is only counted. The six replies that the held-out half wrongly passed on
its first run have been studied since, so it now understates false passes.
"""

import argparse
import random
from collections import Counter
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import yaml

from bedside.packs.grading import grade_answer
from bedside.packs.own.definition import PackFile
from bedside.packs.own.questions import draft_questions
from bedside.packs.own.rows import read_rows
from bedside.packs.prose import columns_of, read_answer

TABLES = Path(__file__).parent / "own"
SEED = 1
LABELS = {"right": "Right", "wrong": "Wrong", "none": "No answer"}
OUTCOMES = ("Passed", "Failed", "Unread")


@dataclass(frozen=True)
class Case:
    question: str
    label: str
    reply: str
    heard: bool


def load(name):
    return yaml.safe_load((TABLES / name).read_text(encoding="utf-8"))


def questions():
    """Each question with its column, by id."""
    found = {}
    for name in ("benefits", "formulary", "clinics"):
        definition = PackFile.model_validate(load(f"{name}.yaml"))
        rows = read_rows(definition, TABLES / definition.table)
        drafted = draft_questions(definition, rows, date(2026, 1, 1)).questions
        columns = columns_of(drafted)
        found |= {each.id: (each, columns.get(each.template)) for each in drafted}
    return found


def halves():
    """Each half has half of each label."""
    development, held_out, replies = [], [], load("replies.yaml")
    for label in LABELS:
        cases = [
            Case(name, label, reply["heard"] if isinstance(reply, dict) else reply, isinstance(reply, dict))
            for name, by_label in replies.items()
            for reply in by_label.get(label, [])
        ]
        random.Random(SEED).shuffle(cases)
        development += cases[0::2]
        held_out += cases[1::2]
    return development, held_out


def outcome(case, question, column):
    read = read_answer(question, case.reply, heard=case.heard, column=column)
    if read is None:
        return read, "Unread"
    return read, "Passed" if grade_answer(question, read).correct else "Failed"


def rows(name, cases, show_errors):
    counts, asked = Counter(), questions()
    for case in cases:
        read, result = outcome(case, *asked[case.question])
        counts[case.label, result] += 1
        if show_errors and (result == "Passed") != (case.label == "right"):
            print(f"{result}, {case.label}, {case.question}: {case.reply!r} was read as {read!r}")
    for label, heading in LABELS.items():
        figures = [counts[label, each] for each in OUTCOMES]
        yield f"| {name} | {heading} | {sum(figures)} | {' | '.join(map(str, figures))} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--errors", action="store_true", help="print each error of the development half")
    parser.add_argument("--development", action="store_true", help="leave the held-out half unrun")
    options = parser.parse_args()
    development, held_out = halves()
    lines = list(rows("Development", development, options.errors))
    if not options.development:
        lines += rows("Held out", held_out, False)
    print(f"\n| Half | Label | Replies | {' | '.join(OUTCOMES)} |\n|---|---|---|---|---|---|")
    print("\n".join(lines))


if __name__ == "__main__":
    main()
