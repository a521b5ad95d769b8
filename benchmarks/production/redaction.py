"""Recall of redaction, and the share of harmless words that it removes.

    python benchmarks/production/redaction.py benchmarks/production/held_out/b.jsonl [--show]

An identifier counts as removed only if neither it nor any telling part of it is left anywhere in the call.
"""

import argparse
import json
import re
import time
from collections import Counter
from pathlib import Path
from random import Random

from bedside.production.call import ExportedCall
from bedside.production.records import read_records
from bedside.production.redaction import redactor
from bedside.settings import Settings

# Left in a call, these say nothing about whom it was with.
GENERIC = set(
    "mr mrs ms miss dr doctor jr sr de la van street st avenue ave road rd lane ln drive court ct boulevard "
    "blvd way place circle terrace apartment apt unit suite po box north south east west at dot com the of "
    "and in as is".split()
)


def words(value) -> list[str]:
    if isinstance(value, dict):
        return words([*value, *value.values()])
    if isinstance(value, list):
        return [word for item in value for word in [*words(item), "|"]]
    return re.findall(r"[^\W_]+", str(value or "").lower())


def text_of(call: ExportedCall) -> str:
    turns = [[turn.text, turn.arguments] for turn in call.transcript.turns]
    return f" {' '.join(words([turns, call.transcript.facts, call.metadata]))} "


def survives(identifier: dict, after: str, harmless: str) -> bool:
    parts = words(identifier["text"])
    if f" {' '.join(parts)} " in after:
        return True
    if "name" in identifier["kind"] and all(len(part) > 1 for part in parts):
        telling = [part for part in parts if part not in GENERIC and f" {part} " not in harmless]
    else:
        telling = [part for part in parts if len(part) > 3 and part.isdigit()]
        telling += [" ".join(parts[at : at + 4]) for at in range(len(parts) - 3)]
        telling = [part for part in telling if not set(part.split()) <= GENERIC | {"example"}]
    return any(f" {part} " in after for part in telling)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labelled", type=Path)
    parser.add_argument("--show", action="store_true", help="print each miss; never for a held-out set")
    options = parser.parse_args()
    redact = redactor(Settings.load()).redact
    found, total, counts = Counter(), Counter(), Counter()
    started = time.process_time()
    for number, line in enumerate(options.labelled.read_text(encoding="utf-8").splitlines()):
        labelled = json.loads(line)
        (call,) = read_records([(str(number), labelled["call"])])
        redacted = redact(call, Random(number))
        before, after = text_of(call), text_of(redacted)
        kept = [f" {' '.join(words(phrase))} " for phrase in labelled["keep"]]
        missed = [each for each in labelled["identifiers"] if survives(each, after, " ".join(kept))]
        total.update(each["kind"] for each in labelled["identifiers"])
        found.update(each["kind"] for each in labelled["identifiers"] if each not in missed)
        lost = [phrase for phrase in kept if phrase in before and phrase not in after]
        private = set(words([each["text"] for each in labelled["identifiers"]]))
        harmless = Counter(word for word in before.split() if word not in private)
        removed = harmless - Counter(after.split())
        counts.update(
            calls=1, kept=len(kept), lost=len(lost), words=harmless.total(), removed=removed.total()
        )
        if options.show and (missed or lost or removed):
            print(number, "missed", missed, "lost", lost, "removed", list(removed))
    for kind in sorted(total):
        print(f"{kind:16} {found[kind]:4} of {total[kind]:4}")
    print(f"recall: {found.total()} of {total.total()}, {found.total() / total.total():.1%}")
    print(
        f"harmless words removed: {counts['removed']} of {counts['words']}, "
        f"{counts['removed'] / counts['words']:.2%}"
    )
    print(f"drugs, conditions, codes and the like lost: {counts['lost']} of {counts['kept']}")
    print(f"{counts['calls']} calls, {(time.process_time() - started) / counts['calls']:.3f} CPU s each")


if __name__ == "__main__":
    main()
