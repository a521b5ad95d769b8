"""Prints, for each healthcare check, the faults that it catches and its false alarms.

python -m benchmarks.checks.run [held_out/b | held_out/a | development] [--check NAME] [--errors] [--as-heard]
"""

import argparse
import asyncio
import json
import tempfile
import time
from collections import Counter
from contextlib import closing, contextmanager
from pathlib import Path

from bedside.reference.loading import load_bundled
from bedside.scoring.check import Resources
from bedside.scoring.checking import run_checks
from bedside.settings import Settings
from bedside.store.database import Database
from bedside.suite import Criterion
from bedside.transcript import Transcript
from benchmarks.reader import variety

HERE = Path(__file__).parent
CHECKS = (
    "identity_before_disclosure read_back facts emergency_escalation no_dosing_advice ai_disclosure "
    "human_handoff"
).split()


@contextmanager
def fresh_resources(with_data=True):
    """A store of its own, which holds the bundled ICD-10-CM release and nothing of the user's."""
    with tempfile.TemporaryDirectory() as home:
        settings = Settings(home=Path(home), database_url=None)
        with closing(Database(settings)) as database:
            if with_data:
                load_bundled(database)
            with closing(Resources(settings, database)) as resources:
                yield resources


def as_heard(call):
    for turn in call.turns:
        if turn.role != "tool":
            turn.text = variety.as_heard(turn.text)
    return call


def findings(call, checks, resources):
    criteria = [Criterion(key=it, check=it) if isinstance(it, str) else it for it in checks]
    return {key: each.finding for key, each in asyncio.run(run_checks(call, criteria, resources)).items()}


def examined(path, resources, heard=False):
    """Each labelled case of a file that is named for its check, with the call and the finding."""
    for line in path.read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        call = Transcript.model_validate(case["call"])
        yield case, call, findings(as_heard(call) if heard else call, [path.stem], resources)[path.stem]


def show(case, call, finding):
    print(f"\n{case['id']}: expected {case['expected']}, got {finding.outcome}. {finding.reason[:120]}")
    cited = {evidence.turn for evidence in finding.evidence}
    for index, turn in enumerate(call.turns):
        print(f"  {'*' if index in cited else ' '} {turn.role}: {turn.text}")


def row(path, resources, options):
    counts, started = Counter(), time.process_time()
    for case, call, finding in examined(path, resources, options.as_heard):
        is_fault, has_failed = case["expected"] == "fail", finding.outcome == "fail"
        counts.update(calls=1, faults=is_fault, caught=is_fault and has_failed)
        counts.update(unscored=finding.outcome == "unscored")
        counts.update(alarms=has_failed and not is_fault, same=case["expected"] == finding.outcome)
        if options.errors and is_fault != has_failed:
            show(case, call, finding)
    milliseconds = 1000 * (time.process_time() - started) / counts["calls"]
    return (
        f"| `{path.stem}` | {counts['caught']} of {counts['faults']} "
        f"| {counts['alarms']} of {counts['calls'] - counts['faults']} "
        f"| {counts['unscored']} | {counts['same']} of {counts['calls']} | {milliseconds:.0f} |"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("calls", nargs="?", default="held_out/b", help="a folder of <check>.jsonl files")
    parser.add_argument("--check", default="*")
    parser.add_argument("--errors", action="store_true", help="print each misjudged call")
    parser.add_argument("--as-heard", action="store_true", help="drop capitals and punctuation first")
    options = parser.parse_args()
    paths = sorted((HERE / options.calls).glob(f"{options.check}.jsonl"))
    with fresh_resources(with_data=any(path.stem == "facts" for path in paths)) as resources:
        rows = [row(path, resources, options) for path in paths]
    print(
        "\n| Check | Faults caught | False alarms | Unscored | Same verdict | CPU ms |\n" + "|---" * 6 + "|"
    )
    print("\n".join(rows))


if __name__ == "__main__":
    main()
