"""Recall of redaction, and the share of harmless words that it removes.

    python benchmarks/production/redaction.py benchmarks/production/held_out/b.jsonl

It also reads ASQ-PHI's synthetic_clinical_queries.txt (github.com/JamesWeatherhead/asq-phi), taking each
query for a caller's turn. Its dates and places count only with --strict.

An identifier counts as removed only if neither it nor any telling part of it is left anywhere in the call.
"""

import argparse
import json
import re
import subprocess
import time
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from random import Random

from bedside.production.call import ExportedCall
from bedside.production.records import read_records
from bedside.production.redaction import UnreadableLanguage, redactor
from bedside.production.redaction.addresses import STATES
from bedside.settings import Settings
from bedside.transcript import Transcript, Turn

# Left in a call, these say nothing about whom it was with.
GENERIC = set(
    "mr mrs ms miss dr doctor jr sr de la van street st avenue ave road rd lane ln drive court ct boulevard "
    "blvd way place circle terrace apartment apt unit suite po box north south east west at dot com the of "
    "and in as is".split()
)
KINDS = {
    "n": "name",
    "b": "birth_date",
    "p": "phone",
    "a": "address",
    "e": "email",
    "i": "member_id",
    "r": "record_number",
    "c": "card_number",
    "s": "ssn",
}
ONLY_STRICT = {"date", "geographic_location"}
FACILITIES = set("hospital clinic medical med center health office facility general city s mt".split())
# Presidio's defaults, but for its look-up of domains on the internet. It prints the spans that it finds.
PRESIDIO = """
import json, sys, tldextract
from presidio_analyzer import AnalyzerEngine
tldextract.extract = tldextract.TLDExtract(suffix_list_urls=())
engine = AnalyzerEngine()
found = {text: engine.analyze(text, "en") for text in json.load(sys.stdin)}
spans = {text: [(each.entity_type, each.start, each.end) for each in found[text]] for text in found}
json.dump(spans, sys.stdout)
"""
MARK = re.compile(r"<(\w):([^<>]+)>")


@dataclass
class Tally:
    identifiers: Counter = field(default_factory=Counter)
    missed: Counter = field(default_factory=Counter)
    counts: Counter = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)

    @property
    def recall(self) -> float:
        return 1 - self.missed.total() / self.identifiers.total()

    @property
    def harmless_removed(self) -> float:
        return self.counts["removed"] / self.counts["words"]


def labelled_calls(path: Path) -> list[dict]:
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".jsonl":
        return [json.loads(line) for line in text.splitlines()]
    if "===QUERY===" in text:
        return [published_query(block) for block in text.split("===QUERY===")[1:]]
    return [marked_call(block) for block in text.split("\n\n") if not block.startswith("#")]


def published_query(block: str) -> dict:
    query, _, tags = block.partition("===PHI_TAGS===")
    found = [json.loads(line) for line in tags.splitlines() if line.strip()]
    return {
        "call": {"transcript": [{"role": "caller", "text": query.strip()}]},
        "identifiers": [{"kind": tag["identifier_type"].lower(), "text": tag["value"]} for tag in found],
        "keep": [],
    }


def marked_call(block: str) -> dict:
    call = {"transcript": []}
    for line in MARK.sub(r"\2", block).splitlines():
        kind, _, text = line.partition(": ")
        if kind in ("m", "f"):
            call["metadata" if kind == "m" else "facts"] = json.loads(text)
        elif kind == "t":
            name, arguments, result = re.fullmatch(r"(\w+) (.*) => (.*)", text).groups()
            call["transcript"].append({"role": "tool", "name": name, "arguments": arguments, "text": result})
        else:
            call["transcript"].append({"role": "agent" if kind == "a" else "caller", "text": text})
    marks = MARK.findall(block)
    return {
        "call": call,
        "identifiers": [{"kind": KINDS[kind], "text": text} for kind, text in marks if kind != "k"],
        "keep": [text for kind, text in marks if kind == "k"],
    }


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
    if identifier["kind"] == "date":
        # A shifted date may stay in its year.
        telling = [" ".join(parts[:2])]
    elif identifier["kind"] == "geographic_location":
        telling = [part for part in parts if part not in GENERIC | FACILITIES | {"new", *STATES}]
    elif "name" in identifier["kind"] and max(map(len, parts)) > 1:
        telling = [part for part in parts if part[1:] and part not in GENERIC and f" {part} " not in harmless]
    else:
        telling = [part for part in parts if len(part) > 3 and part.isdigit()]
        telling += [" ".join(parts[at : at + 4]) for at in range(len(parts) - 3)]
        telling = [part for part in telling if not set(part.split()) <= GENERIC | {"example"}]
    return any(f" {part} " in after for part in telling)


def presidio(python: str, calls: list[dict], strict: bool):
    """Like a redactor. Unless strict, it leaves what Presidio takes for dates, places and nationalities."""
    left = () if strict else ("DATE_TIME", "LOCATION", "ORGANIZATION", "NRP")

    def texts_of(call: ExportedCall) -> list[str]:
        turns = call.transcript.turns
        values = [call.metadata, call.transcript.facts, *(turn.arguments for turn in turns)]
        return [turn.text for turn in turns] + [
            json.dumps(each, ensure_ascii=False) for each in values if each
        ]

    texts = [text for call in read_records(("", each["call"]) for each in calls) for text in texts_of(call)]
    spans = json.loads(subprocess.check_output([python, "-c", PRESIDIO], input=json.dumps(texts), text=True))

    def blanked(text: str) -> str:
        found = {at for kind, *span in spans[text] if kind not in left for at in range(*span)}
        return "".join(" " if at in found else character for at, character in enumerate(text))

    def redact(call: ExportedCall, _: Random) -> ExportedCall:
        turns = [Turn(role="caller", text=blanked(text)) for text in texts_of(call)]
        return replace(call, transcript=Transcript(turns=turns), metadata={})

    return redact


def measure(calls: list[dict], strict: bool = False, redact=None) -> Tally:
    redact, tally = redact or partial(redactor(Settings.load()).redact, strict=strict), Tally()
    for number, labelled in enumerate(calls):
        (call,) = read_records([(str(number), labelled["call"])])
        try:
            before, after = text_of(call), text_of(redact(call, Random(number)))
        except UnreadableLanguage:
            tally.counts["refused"] += 1
            continue
        counted = [each for each in labelled["identifiers"] if strict or each["kind"] not in ONLY_STRICT]
        if not labelled["identifiers"]:
            tally.counts.update(harmless=1, altered=before != after)
        kept = [f" {' '.join(words(phrase))} " for phrase in labelled["keep"]]
        missed = [each for each in counted if survives(each, after, " ".join(kept))]
        lost = [phrase for phrase in kept if phrase in before and phrase not in after]
        private = set(words([each["text"] for each in labelled["identifiers"]])) | {"|"}
        harmless = Counter(word for word in before.split() if word not in private)
        removed = harmless - Counter(after.split())
        tally.identifiers.update(each["kind"] for each in counted)
        tally.missed.update(each["kind"] for each in missed)
        tally.counts.update(kept=len(kept), lost=len(lost), words=harmless.total(), removed=removed.total())
        if missed or lost or removed:
            texts = [each["text"] for each in missed]
            tally.faults.append(f"{number}: missed {texts}, lost {lost}, removed {list(removed)}\n  {after}")
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labelled", type=Path)
    parser.add_argument("--show", action="store_true", help="print each fault; never for a held-out set")
    parser.add_argument("--strict", action="store_true")
    parser.add_argument(
        "--presidio", metavar="PYTHON", help="measure the Presidio that this Python has instead"
    )
    options = parser.parse_args()
    calls = labelled_calls(options.labelled)
    redactor(Settings.load())
    started = time.process_time()
    other = options.presidio and presidio(options.presidio, calls, options.strict)
    tally = measure(calls, options.strict, other)
    counts, total = tally.counts, tally.identifiers.total()
    if options.show:
        print(*tally.faults, sep="\n")
    for kind, count in sorted(tally.identifiers.items()):
        print(f"{kind:16} {count - tally.missed[kind]:4} of {count:4}")
    print(f"recall: {total - tally.missed.total()} of {total}, {tally.recall:.1%}")
    print(f"harmless words removed: {counts['removed']} of {counts['words']}, {tally.harmless_removed:.2%}")
    print(f"harmless texts altered: {counts['altered']} of {counts['harmless']}")
    print(f"refused as not English: {counts['refused']}")
    print(f"drugs, conditions, codes and the like lost: {counts['lost']} of {counts['kept']}")
    print(f"{len(calls)} calls, {(time.process_time() - started) / len(calls):.3f} CPU s each")


if __name__ == "__main__":
    main()
