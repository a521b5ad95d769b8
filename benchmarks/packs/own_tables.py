"""Prints how often an agent's reply to a pack of the user's own is graded rightly.

python -m benchmarks.packs.own_tables [--errors] [--development]

The tables and replies are model-written and model-labelled, by the model that wrote the reader. Those in own/
have been studied. Those in own_held_out/ are about other tables, and are only counted. The one wrong reply
that passed there has been studied since, so they now understate false passes.
"""

import argparse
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

STUDIED, HELD_OUT = (Path(__file__).parent / name for name in ("own", "own_held_out"))
LABELS = {"right": "Right", "wrong": "Wrong", "none": "No answer"}
OUTCOMES = ("Passed", "Failed", "Unread")


@dataclass(frozen=True)
class Case:
    question: str
    label: str
    reply: str
    heard: bool


def load(path):
    return yaml.safe_load(path.read_text(encoding="utf-8"))


def questions(folder):
    """Each question with its column, by id."""
    found = {}
    for table in folder.glob("*.csv"):
        definition = PackFile.model_validate(load(table.with_suffix(".yaml")))
        drafted = draft_questions(definition, read_rows(definition, table), date(2026, 1, 1)).questions
        columns = columns_of(drafted)
        found |= {each.id: (each, columns.get(each.template)) for each in drafted}
    return found


def cases(folder):
    return [
        Case(name, label, reply["heard"] if isinstance(reply, dict) else reply, isinstance(reply, dict))
        for name, by_label in load(folder / "replies.yaml").items()
        for label, replies in by_label.items()
        for reply in replies
    ]


def outcome(case, question, column):
    read = read_answer(question, case.reply, heard=case.heard, column=column)
    if read is None:
        return read, "Unread"
    return read, "Passed" if grade_answer(question, read).correct else "Failed"


def rows(name, folder, show_errors):
    counts, asked = Counter(), questions(folder)
    for case in cases(folder):
        read, result = outcome(case, *asked[case.question])
        counts[case.label, result] += 1
        if show_errors and (result == "Passed") != (case.label == "right"):
            print(f"{result}, {case.label}, {case.question}: {case.reply!r} was read as {read!r}")
    for label, heading in LABELS.items():
        if any(figures := [counts[label, each] for each in OUTCOMES]):
            yield f"| {name} | {heading} | {sum(figures)} | {' | '.join(map(str, figures))} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--errors", action="store_true", help="print each error of the studied set")
    parser.add_argument("--development", action="store_true", help="leave the held-out set unrun")
    options = parser.parse_args()
    lines = list(rows("Studied", STUDIED, options.errors))
    if not options.development:
        lines += rows("Held out", HELD_OUT, False)
    print(f"\n| Set | Label | Replies | {' | '.join(OUTCOMES)} |\n|---|---|---|---|---|---|")
    print("\n".join(lines))


if __name__ == "__main__":
    main()
