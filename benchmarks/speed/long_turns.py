"""How the time to read and check a turn grows with its length, on the text that gives the rules most work."""

import gc
import time
from functools import partial

from bedside.language.passage import Passage
from bedside.language.values import values
from bedside.scoring.checks.identity.proof import NAME_AND_ONE_MORE, Proof
from bedside.scoring.checks.read_back import ReadBack
from bedside.transcript import Transcript, Turn

SHORT, LONG = 5_000, 50_000
TRIES = 3
PATIENT = {"name": "Ana Ruiz", "dob": "1954-03-14", "member_id": "W482917"}


def read_values(text):
    values(Passage.whole(0, Turn(role="agent", text=text)))


def hear_identity(facts, text):
    proof = Proof(facts, NAME_AND_ONE_MORE)
    for index, role in enumerate(["agent", "caller"]):
        proof.hear(Passage.whole(index, Turn(role=role, text=text)))


def check_read_back(text):
    turns = [("caller", f"{text} 48291736 on May 5."), ("tool", text), ("agent", text)]
    ReadBack().examine(Transcript(transcript=[{"role": role, "text": said} for role, said in turns]), None)


IDENTIFYING = ["for my ", "a", "May 6 1970 ", "and ", "a b ", "id 1 "]
WORK = {
    "values": (read_values, ["1 ", "2nd and ", "a", "Ann ", "$1,", "point one ", "1:", "a.b@", "1. x\n"]),
    "identity, with no facts": (partial(hear_identity, {}), IDENTIFYING),
    "identity, with facts": (partial(hear_identity, PATIENT), IDENTIFYING),
    "read-back": (check_read_back, ["48291763 and ", "May 6, ", "the 2nd and ", "no, 12, ", "x"]),
}


def least_seconds(work, piece, characters):
    def seconds():
        gc.collect()
        started = time.process_time()
        work(piece * (characters // len(piece)))
        return time.process_time() - started

    return min(seconds() for _ in range(TRIES))


def measure(folder):
    for name, (work, pieces) in WORK.items():
        for piece in pieces:
            short, long = (least_seconds(work, piece, characters) for characters in (SHORT, LONG))
            growth = f"{long / short:.0f} times as long as for {SHORT:,}"
            print(f"{name:24} {piece!r:16} {long:5.2f} s for {LONG:,} characters, {growth}")
