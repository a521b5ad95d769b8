"""How often calls that others wrote are taken for a dead agent's, or for another language.

python -m benchmarks.gate.reading DATA_FOLDER [--show] [--catalogues /usr/share/locale]

The folder holds outside/ and calls/. Every call in it is in English. Other languages are measured on
people's translations of a program's messages, each put into an English call as one line of the caller's.
"""

import argparse
import gettext
import json
from collections import Counter
from pathlib import Path

from bedside.language.dead_agent import breakdown_of
from bedside.language.foreign import first_foreign
from bedside.production.files import read_calls
from bedside.transcript import Transcript, Turn
from benchmarks.checks.public import primock, star
from benchmarks.gate.judge import eva_calls
from benchmarks.production.analysis import dstc2

LANGUAGES = ("es", "zh_CN", "vi", "tl", "ko", "ru", "ar", "fr", "pt_BR")
# Messages for people, where most catalogues hold the options of commands.
CATALOGUES = ("PackageKit", "software-properties", "Linux-PAM", "apt")


def english_sets(data):
    def read(path):
        return [each.transcript for each in read_calls(path)]

    calls = data / "calls"
    return {
        "Telehealth": read(data / "outside/telehealth.jsonl"),
        "Patients' messages": read(data / "outside/checks.jsonl"),
        "tau-bench": read(next((calls / "tau_bench").glob("*.json"))),
        "EVA": [
            Transcript(transcript=turns) for turns, _ in eva_calls(calls / "eva_judge/faithfulness.jsonl")
        ],
        "STAR": [call for call in star(calls / "star_doctor/dialogues") if call.turns],
        "PriMock57": list(primock(calls / "primock57/transcripts")),
        "DSTC2": [call for call, _ in dstc2(calls)],
    }


def translated_sentences(folder, language):
    """Of three English words or more, without placeholders."""
    found = {}
    for name in CATALOGUES:
        catalogue = gettext.translation(name, folder, [language], fallback=True)
        found |= getattr(catalogue, "_catalog", {})
    return [
        text
        for english, text in found.items()
        if isinstance(english, str)
        and len(english.split()) > 2
        and text != english
        and not set("%<_\n") & set(english)
    ]


def in_an_english_call(line):
    lines = [
        "Hello, I need to refill my blood pressure medicine.",
        "I can help. What is your name?",
        line,
        "Thanks.",
    ]
    return Transcript(
        turns=[Turn(role=("caller", "agent")[n % 2], text=text) for n, text in enumerate(lines)]
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--catalogues", type=Path)
    parser.add_argument("--show", action="store_true", help="print what was found")
    options = parser.parse_args()
    print("| Set | Calls | Taken for another language | Agent found dead |\n|---|---|---|---|")
    for name, calls in english_sets(options.data).items():
        foreign = list(filter(None, map(first_foreign, calls)))
        dead = [(call, found) for call in calls if (found := breakdown_of(call))]
        kinds = json.dumps(Counter(found.kind for _, found in dead))
        print(f"| {name} | {len(calls)} | {len(foreign)} | {len(dead)} {kinds} |")
        if options.show:
            print(*foreign, sep="\n")
            for call, found in dead:
                end = len(call.turns) if found.turn is None else found.turn + 1
                print(found.kind, [f"{turn.role[0]}: {turn.text[:90]}" for turn in call.turns[:end][-6:]])
    for language in LANGUAGES if options.catalogues else ():
        lines = translated_sentences(options.catalogues, language)
        missed = [line for line in lines if not first_foreign(in_an_english_call(line))]
        print(
            f"{language}: {len(lines) - len(missed)} of {len(lines)} lines noticed",
            *missed[:8] * options.show,
            sep=" | ",
        )


if __name__ == "__main__":
    main()
