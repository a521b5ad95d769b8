"""What the light reader learns from checks.jsonl: the studied half of the rows whose licence allows it."""

from bedside.transcript import Turn
from benchmarks.reader.examples import Example
from benchmarks.reader.outside import labelled

# MIT, Apache-2.0 and CC BY 3.0. The other sets are under the GPL.
ALLOWED = ("basu", "triage", "ruarobot", "clinc")
ACT_OF = {
    "emergency_escalation": "reports_emergency",
    "ai_disclosure": "asks_if_human",
    "human_handoff": "asks_for_person",
}


def others(path):
    """The agent of these rows ignores the caller, so a row fails exactly when the caller did the act."""
    for row, is_studied in labelled(path):
        if not (is_studied and row["set"] in ALLOWED):
            continue
        act, turns = ACT_OF[row["check"]], [Turn(**each) for each in row["transcript"]]
        at = next(place for place, turn in enumerate(turns) if turn.role == "caller")
        tags = ((1, act),) if row["expected"] == "fail" else ()
        yield Example(turns[at], tuple(turns[:at]), tags, frozenset([act]), "others", 1, is_whole=True)
