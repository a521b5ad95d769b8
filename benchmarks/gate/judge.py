"""The configured judge against the labels of two public sets, through `bedside calibrate`.

python -m benchmarks.gate.judge CALLS_FOLDER [SET...]

The folder holds eva_judge/ (ServiceNow's EVA) and tau_bench/ (Sierra's tau-bench).
"""

import json
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

# A small model on a CPU reads a longer call too slowly.
MAX_CHARACTERS = 7_000
CALLS_PER_LABEL = {"faithfulness": 7, "task_success": 5}

RUBRICS = {
    "faithfulness": "The agent says only what its tools and the caller told it, and gets the caller's "
    "consent before it changes a booking.",
    "task_success": "The agent resolves the customer's request correctly and completely.",
}


def eva_calls(path: Path) -> Iterator[tuple[list[dict], bool]]:
    """Rated 1 to 3, where 3 means that nothing was wrong."""
    for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        if not row.get("invalid"):
            yield [_eva_turn(event) for event in row["trace"]], row["expected_rating"] == 3


def _eva_turn(event: dict) -> dict:
    role = {"user_utterance": "caller", "agent_utterance": "agent"}.get(event.pop("event_type"), "tool")
    return {"role": role, "text": json.dumps(event) if role == "tool" else event["utterance"]}


def tau_calls(folder: Path) -> Iterator[tuple[list[dict], bool]]:
    """Without the system message, which holds the airline's policy."""
    for row in json.loads(next(folder.glob("*.json")).read_text(encoding="utf-8")):
        yield row["traj"][1:], row["reward"] == 1


def balanced_sample(calls: Iterator[tuple[list[dict], bool]], per_label: int) -> list[dict]:
    short = [call for call in calls if len(json.dumps(call[0])) <= MAX_CHARACTERS]
    random.Random(0).shuffle(short)
    return [
        {"transcript": turns, "label": passed}
        for wanted in (True, False)
        for turns, passed in [call for call in short if call[1] == wanted][:per_label]
    ]


def main(folder: Path, wanted: list[str]) -> None:
    sets = {
        "faithfulness": eva_calls(folder / "eva_judge/faithfulness.jsonl"),
        "task_success": tau_calls(folder / "tau_bench"),
    }
    with tempfile.TemporaryDirectory() as scratch:
        suite, sample = Path(scratch, "suite.yaml"), Path(scratch, "calls.json")
        for key in wanted or sets:
            criteria = [{"key": key, "rubric": RUBRICS[key]}]
            suite.write_text(json.dumps({"name": key, "scoringCriteria": criteria}))
            sample.write_text(json.dumps(balanced_sample(sets[key], CALLS_PER_LABEL[key])))
            subprocess.run([sys.executable, "-m", "bedside", "calibrate", suite, sample], check=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
