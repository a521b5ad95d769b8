"""Bedside's own analysis against the labels of DSTC2 and STAR, beside always answering the commonest label.

    python benchmarks/production/analysis.py FOLDER

FOLDER holds dstc2/dstc2-300.tar.xz and star_doctor/. Calls alternate between a half that the policy was
adjusted on and a half that they were not; `--half tuning` measures the first.
"""

import argparse
import json
import tarfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from bedside.production.analysis import Analyser
from bedside.settings import Settings
from bedside.transcript import Transcript, Turn

STAR_INTENTS = {"doctor_schedule": "appointment_scheduling", "doctor_followup": "care_instructions"}

Labelled = tuple[Transcript, dict[str, object]]


def dstc2(folder: Path) -> Iterator[Labelled]:
    """The caller's words are the ones that people transcribed."""
    calls = defaultdict(dict)
    with tarfile.open(folder / "dstc2" / "dstc2-300.tar.xz") as archive:
        for member in archive:
            if (path := Path(member.name)).name in ("log.json", "label.json"):
                calls[path.parent][path.stem] = json.load(archive.extractfile(member))
    for _, files in sorted(calls.items()):
        turns = []
        for logged, labelled in zip(files["log"]["turns"], files["label"]["turns"], strict=True):
            turns.append(Turn(role="agent", text=logged["output"]["transcript"]))
            turns.append(Turn(role="caller", text=labelled["transcription"]))
        feedback = files["label"]["task-information"]["feedback"]
        labels = {"resolved": feedback["success"], "negative": "disagree" in feedback["questionnaire"][0][1]}
        yield Transcript(turns=turns), labels


def star(folder: Path) -> Iterator[Labelled]:
    for path in sorted((folder / "star_doctor").glob("*/*.json")):
        dialogue = json.loads(path.read_text(encoding="utf-8"))
        turns = [
            Turn(role="caller" if event["Agent"] == "User" else "agent", text=event["Text"])
            for event in dialogue["Events"]
            if event["Agent"] in ("User", "Wizard") and event["Action"] in ("utter", "pick_suggestion")
        ]
        annoyed = [
            each["Answer"] for each in dialogue["WizardQuestionnaire"] if "annoyed" in each["Question"]
        ]
        labels = {
            "intent": STAR_INTENTS[dialogue["Scenario"]["WizardCapabilities"][0]["Task"]],
            "resolved": dialogue["CompletionLevel"] == "Complete",
            "negative": any(annoyed),
        }
        # Someone left before a word was said. Bedside would not store such a call.
        if turns:
            yield Transcript(turns=turns), labels


def outcomes(calls: list[Labelled]) -> dict[str, list[tuple[object, object]]]:
    """For each question, each call's label and Bedside's answer."""
    analyser, pairs = Analyser(Settings.load()), defaultdict(list)
    for call, labels in calls:
        found = analyser.analyse(call)
        answers = {
            "intent": found.caller_intent,
            "resolved": found.resolved,
            "negative": found.sentiment == "negative",
        }
        for question, label in labels.items():
            pairs[question].append((label, answers[question]))
    return pairs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--half", choices=["tuning", "held-out"], default="held-out")
    options = parser.parse_args()
    for name, read in (("DSTC2", dstc2), ("STAR", star)):
        calls = list(read(options.folder))[options.half == "held-out" :: 2]
        for question, pairs in outcomes(calls).items():
            totals = Counter(label for label, _ in pairs)
            right = Counter(label for label, answer in pairs if label == answer)
            balanced = sum(right[label] / total for label, total in totals.items()) / len(totals)
            print(
                f"{name} {question}: {len(pairs)} calls, accuracy {right.total() / len(pairs):.0%} "
                f"(majority {max(totals.values()) / len(pairs):.0%}), balanced {balanced:.0%} "
                f"(majority {1 / len(totals):.0%}); "
                + ", ".join(f"{label}: {right[label]} of {total}" for label, total in totals.items())
            )


if __name__ == "__main__":
    main()
