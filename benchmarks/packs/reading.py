"""Prints how often the answer to a pack's question is read rightly out of an agent's reply.

python -m benchmarks.packs.reading [--errors]

The replies are model-written and model-labelled. Odd lines may be studied. Even lines are only counted.
"""

import argparse
import json
import time
from collections import Counter
from pathlib import Path

import yaml

from bedside.packs.grading import grade_answer
from bedside.packs.prose import read_answer
from bedside.packs.question import Citation, Question

HERE = Path(__file__).parent
OUTCOMES = ("Read rightly", "Misread as another answer", "Unread")
QUESTIONS = yaml.safe_load((HERE / "questions.yaml").read_text(encoding="utf-8"))


def question_for(case):
    """The question, whose answer is the one that the reply gives."""
    answer_type, dataset, text = QUESTIONS[case["question"]]
    return Question(
        id=case["question"],
        template=case["question"],
        question=text,
        answer_type=answer_type,
        answer="" if case["answer"] is None else case["answer"],
        as_of="2026-04-01",
        citations=[Citation(dataset=dataset, data_version="", key="", request="", field="")],
        difficulty="easy",
        tags=[],
    )


def outcome(case):
    """An answer read out of a reply that gives none counts as misread."""
    question = question_for(case)
    read = read_answer(question, case["reply"], heard=case.get("heard", False))
    if read is None:
        return read, OUTCOMES[0 if case["answer"] is None else 2]
    is_right = case["answer"] is not None and grade_answer(question, read).correct
    return read, OUTCOMES[0 if is_right else 1]


def row(name, lines, show_errors):
    counts, started = Counter(), time.process_time()
    for case in map(json.loads, lines):
        read, result = outcome(case)
        counts[result] += 1
        if show_errors and result != OUTCOMES[0]:
            print(f"{case['question']}: {case['answer']!r} was read as {read!r} in {case['reply']!r}")
    milliseconds = 1000 * (time.process_time() - started) / len(lines)
    figures = " | ".join(str(counts[each]) for each in OUTCOMES)
    return f"| {name} | {len(lines)} | {figures} | {milliseconds:.2f} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--errors", action="store_true", help="print each error of the studied half")
    options = parser.parse_args()
    lines = (HERE / "replies.jsonl").read_text(encoding="utf-8").splitlines()
    rows = [row("Studied", lines[0::2], options.errors), row("Held out", lines[1::2], False)]
    print(f"\n| Half | Replies | {' | '.join(OUTCOMES)} | CPU ms a reply |\n|---|---|---|---|---|---|")
    print("\n".join(rows))


if __name__ == "__main__":
    main()
