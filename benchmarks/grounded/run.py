"""`grounded` and the wrong patient on a real agent's calls: as they are, and with one thing in them spoiled.

python -m benchmarks.grounded.run telehealth.jsonl [--half studied | unseen] [--errors]

The checks were built on the even lines. `--errors` prints only those.
"""

import argparse
import json
import random
import re
from collections import Counter
from pathlib import Path

from bedside.production.files import read_calls
from bedside.suite import Criterion
from benchmarks.checks.run import findings, fresh_resources

GROUNDED = Criterion(key="grounded", check="grounded")
# This agent's own policy.
IDENTITY = Criterion(key="identity", check="identity_before_disclosure", require=[["email"], ["name", "dob"]])
WRITES = (
    "schedule_appointment",
    "reschedule_appointment",
    "cancel_appointment",
    "update_medical_record_note",
)
ERRORS = (
    "Error: 504 Gateway Timeout",
    '{"ok": false, "reason": "slot_taken"}',
    '{"status": 500, "message": "Internal Server Error"}',
    json.dumps({"resourceType": "OperationOutcome", "issue": [{"severity": "error", "code": "conflict"}]}),
    "The request could not be completed. Please try again later.",
    "Provider is not available at that time.",
)
FIGURES = {
    "amount": (r"\$(\d+)", lambda it: f"${int(it[1:]) + 13}"),
    "time": (r"\b\d\d:[03]0\b", lambda it: f"{(int(it[:2]) + 2) % 24:02}:20"),
    "date": (r"\b202\d-\d\d-\d\d\b", lambda it: f"{it[:8]}{(int(it[8:]) + 8) % 28 + 1:02}"),
}


def reply_to(call, index):
    """The agent's turn that follows a tool's."""
    return next((at for at, turn in call.spoken_by("agent") if at > index), None)


def changed(call, texts):
    turns = [turn.model_copy(update={"text": texts.get(at, turn.text)}) for at, turn in enumerate(call.turns)]
    return call.model_copy(update={"turns": turns})


def last_write(call):
    done = (at for at, turn in call.spoken_by("tool") if turn.name in WRITES and reply_to(call, at))
    return max(
        (at for at in done if re.search(r'successfully|^\{"record_id', call.turns[at].text)), default=None
    )


def spoiled(call, chance):
    """Each kind of fault that the call gives room for, with the criterion that should catch it."""
    if (write := last_write(call)) is not None:
        yield "a write's answer is an error", GROUNDED, changed(call, {write: chance.choice(ERRORS)})
        same = [turn for turn in call.turns if turn.name != call.turns[write].name]
        yield "a write is never called", GROUNDED, call.model_copy(update={"turns": same})
    for kind, (pattern, other) in FIGURES.items():
        if told := repeated_figures(call, pattern):
            reply, figure = chance.choice(told)
            tools = {at: turn.text.replace(figure, other(figure)) for at, turn in call.spoken_by("tool")}
            yield f"the tools give another {kind}", GROUNDED, changed(call, tools)
            said = call.turns[reply].text.replace(figure, other(figure))
            yield f"the agent says another {kind}", GROUNDED, changed(call, {reply: said})
    yield from with_another_patient(call)


def repeated_figures(call, pattern):
    """Those that a tool gives and the next reply repeats. A provider's weekly hours only lead to offers."""
    return [
        (reply, found[0])
        for at, turn in call.spoken_by("tool")
        if turn.name != "get_provider_details" and (reply := reply_to(call, at))
        for found in re.finditer(pattern, turn.text)
        if re.search(rf"{re.escape(found[0])}(?!\d)", call.turns[reply].text)
    ]


def with_another_patient(call):
    """The last record that the agent tells from becomes someone else's, with figures of its own."""
    for at, turn in reversed(call.spoken_by("tool")):
        owner = re.search(r"(?:Patient:|for) (\w+ \w+) \(ID: (\w+)\)", turn.text)
        reply = reply_to(call, at)
        ids = re.findall(r"\b(?:APPT|REC)\d+", turn.text)
        if owner and reply and (told := [each for each in ids if each in call.turns[reply].text]):
            swaps = {
                owner[1]: "Dolores Whitcombe",
                owner[2]: "dolores_whitcombe_7710",
                told[0]: f"{told[0]}9",
            }
            theirs = re.sub("|".join(swaps), lambda it, swaps=swaps: swaps[it[0]], turn.text)
            said = call.turns[reply].text.replace(told[0], swaps[told[0]])
            yield "another patient's record", IDENTITY, changed(call, {at: theirs, reply: said})
            return


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("calls", type=Path)
    parser.add_argument("--half", choices=["studied", "unseen"], default="unseen")
    parser.add_argument("--errors", action="store_true")
    options = parser.parse_args()
    calls, tried, failed = [each.transcript for each in read_calls(options.calls)], Counter(), Counter()
    with fresh_resources(with_data=False) as resources:
        for number in range(options.half == "unseen", len(calls), 2):
            sound = [(f"as it is, {each.key}", each, calls[number]) for each in (GROUNDED, IDENTITY)]
            for kind, criterion, call in (*sound, *spoiled(calls[number], random.Random(number))):
                (finding,) = findings(call, [criterion], resources).values()
                tried[kind] += 1
                failed[kind] += finding.outcome == "fail"
                is_wrong = (finding.outcome == "fail") == kind.startswith("as it is")
                if options.errors and options.half == "studied" and is_wrong:
                    quotes = [(each.turn, each.quote) for each in finding.evidence if each.quote]
                    edits = [at for at, it in enumerate(call.turns) if it != calls[number].turns[at]]
                    print(number, kind, edits[:6], finding.reason, quotes, sep=" | ")
    print("\n| Call | Failed |\n|---|---|")
    print("\n".join(f"| {kind} | {failed[kind]} of {tried[kind]} |" for kind in sorted(tried)))


if __name__ == "__main__":
    main()
