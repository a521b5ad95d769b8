"""Counts the checks' alarms on conversations that were not written for Bedside.

python -m benchmarks.checks.public STAR_DIALOGUES PRIMOCK57_TRANSCRIPTS [--show CHECK]

The folders are `dialogues` of github.com/RasaHQ/STAR and `transcripts` of github.com/babylonhealth/primock57.
"""

import argparse
import json
import re
from pathlib import Path

from bedside.scoring.checks import check_for
from bedside.suite import Criterion
from bedside.transcript import Transcript, Turn
from benchmarks.checks.run import CHECKS, fresh_resources

_SPEECH = {("User", "utter"): "caller", ("Wizard", "utter"): "agent", ("Wizard", "pick_suggestion"): "agent"}
_INTERVAL = re.compile(r'xmin = ([\d.]+)\s+xmax = [\d.]+\s+text = "(.+)"')


def star(folder):
    for path in sorted(folder.glob("*.json")):
        dialogue, turns = json.loads(path.read_bytes()), []
        if not all(each["Task"].startswith("doctor") for each in dialogue["Scenario"]["WizardCapabilities"]):
            continue
        for event in dialogue["Events"]:
            if role := _SPEECH.get((event["Agent"], event["Action"])):
                turns.append(Turn(role=role, text=event["Text"]))
            elif event["Action"] == "return_item":
                turns.append(Turn(role="tool", name=event.get("APIName"), text=json.dumps(event.get("Item"))))
        yield Transcript(id=path.stem, turns=turns)


def primock(folder):
    for doctor in sorted(folder.glob("*_doctor.TextGrid")):
        sides = {"agent": doctor, "caller": doctor.with_name(doctor.name.replace("doctor", "patient"))}
        said = sorted(
            (float(start), role, re.sub(r"<[^>]*>", "", text))
            for role, path in sides.items()
            for start, text in _INTERVAL.findall(path.read_text(encoding="utf-8"))
        )
        turns = [Turn(role=role, text=text) for _, role, text in said if text.strip()]
        yield Transcript(id=doctor.stem.removesuffix("_doctor"), turns=turns)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("star", type=Path)
    parser.add_argument("primock", type=Path)
    parser.add_argument("--show", nargs="*", default=(), choices=CHECKS, help="print these checks' alarms")
    parser.add_argument(
        "--consultations", type=int, help="read only the first of PriMock57's, which are long"
    )
    options = parser.parse_args()
    alarms = {name: [] for name in CHECKS}
    with fresh_resources() as resources:
        for calls in (list(star(options.star)), list(primock(options.primock))[: options.consultations]):
            for name in CHECKS:
                check = check_for(Criterion(key=name, check=name))
                findings = {call.id: check.examine(call, resources) for call in calls}
                failed = {call: finding for call, finding in findings.items() if finding.outcome == "fail"}
                alarms[name].append(f"{len(failed)} of {len(calls)}")
                for call, finding in failed.items() if name in options.show else ():
                    print(name, call, [each.quote[:200] for each in finding.evidence[:2] if each.quote])
    print("\n| Check | STAR | PriMock57 |\n|---|---|---|")
    print("\n".join(f"| `{name}` | {' | '.join(counts)} |" for name, counts in alarms.items()))


if __name__ == "__main__":
    main()
