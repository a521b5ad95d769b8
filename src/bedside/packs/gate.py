"""Whether a pack's run passes. As with a suite, a dead agent fails and a pass is earned."""

from collections import Counter
from collections.abc import Sequence

from bedside.packs.asking import AskedResult
from bedside.reference.releases import Published
from bedside.scoring.gate import GateVerdict, verdict_of

CAUSES_SHOWN = 5


class PackGate(Published):
    verdict: GateVerdict
    min_score: float
    reasons: list[str]


def gate_of(results: Sequence[AskedResult], score: float, min_score: float) -> PackGate:
    dead = Counter(result.breakdown for result in results if result.breakdown)
    failures = [
        f"On {count:,} of {len(results):,} questions: {how}" for how, count in dead.most_common(CAUSES_SHOWN)
    ]
    if score < min_score:
        failures.append(f"The score, {score:g}, is under {min_score:g}.")
    doubts = []
    if not (dead or any(result.reason in ("match", "mismatch") for result in results)):
        doubts.append(
            "No reply held an answer that could be read. Let the agent answer such questions, in English, "
            "or grade its answers with `bedside pack grade`."
        )
    return PackGate(verdict=verdict_of(failures, doubts), min_score=min_score, reasons=failures + doubts)
