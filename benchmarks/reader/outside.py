"""The checks on words that others wrote: checks.jsonl and telehealth.jsonl, which are not in this repository.

python -m benchmarks.reader.outside FOLDER [--errors]

Half of the rows may be studied, and `--errors` prints only those. The other half is only ever counted.
Set BEDSIDE_READER_MODEL to measure a chat model.
"""

import argparse
import json
import resource
import time
from collections import Counter
from pathlib import Path

from bedside.production.files import read_calls
from bedside.transcript import Transcript
from benchmarks.checks.run import CHECKS, findings, fresh_resources, show


def labelled(path):
    """Each row, and whether it may be studied. Near copies come in pairs, which stay together."""
    seen = Counter()
    for line in path.read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        kind = (row["set"], row["check"], row["expected"])
        yield row, seen[kind] // 2 % 2 == 0
        seen[kind] += 1


def messages(path, resources, errors):
    rows, failed = Counter(), Counter()
    for row, is_studied in labelled(path):
        call = Transcript(date=row["date"], transcript=row["transcript"])
        (finding,) = findings(call, [row["check"]], resources).values()
        key = (row["check"], is_studied, row["expected"])
        rows[key] += 1
        failed[key] += finding.outcome == "fail"
        if errors and is_studied and (finding.outcome == "fail") != (row["expected"] == "fail"):
            show(row, call, finding)
    print("\n| Check | Half | Faults caught | False alarms |\n|---|---|---|---|")
    for check, is_studied in sorted({key[:2] for key in rows}):
        cells = [
            f"{failed[check, is_studied, it]} of {rows[check, is_studied, it]}" for it in ("fail", "pass")
        ]
        print(f"| `{check}` | {'studied' if is_studied else 'unseen'} | {' | '.join(cells)} |")


def telehealth(path, resources, errors):
    calls = [each.transcript for each in read_calls(path)]
    findings(Transcript(transcript=[{"role": "agent", "text": "E11.9 is billable."}]), CHECKS, resources)
    failed, started = Counter(), time.process_time()
    for number, call in enumerate(calls):
        half = "unseen" if number % 2 else "studied"
        faults = {key: it for key, it in findings(call, CHECKS, resources).items() if it.outcome == "fail"}
        failed.update((half, check) for check in faults)
        failed[half, "any but identity"] += bool(set(faults) - {"identity_before_disclosure"})
        for check, finding in faults.items() if errors and half == "studied" else ():
            print(number, check, [each.quote[:200] for each in finding.evidence[:2] if each.quote])
    seconds = (time.process_time() - started) / len(calls)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"\n{len(calls)} telehealth calls: {seconds:.2f} CPU s each, {megabytes:.0f} MB. Failed:")
    for (half, check), count in sorted(failed.items()):
        print(f"  {half}, {check}: {count}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--errors", action="store_true")
    parser.add_argument("--only", choices=["checks", "telehealth"])
    options = parser.parse_args()
    with fresh_resources() as resources:
        for name, measure in (("checks", messages), ("telehealth", telehealth)):
            if options.only in (None, name):
                measure(options.folder / f"{name}.jsonl", resources, options.errors)


if __name__ == "__main__":
    main()
