"""What a spoken call adds to its transcript, in the same words for a terminal and a page."""

from statistics import median

from bedside.language.words import folded
from bedside.running.report import Result
from bedside.scoring.verdict import Evidence
from bedside.transcript import Metrics, Turn

# Without the words on either side, a silence would play as nothing.
_AROUND_A_MOMENT_MS = 1_500
_RIVALS_SHOWN = 4


def stretch_of(evidence: Evidence, call: Result) -> tuple[int, int] | None:
    """The part of the recording to play for it: its own moment, or else the turn that it quotes."""
    if evidence.start_ms is not None:
        end_ms = evidence.end_ms or evidence.start_ms
        return max(0, evidence.start_ms - _AROUND_A_MOMENT_MS), end_ms + _AROUND_A_MOMENT_MS
    turn = None if evidence.turn is None else call.transcript[evidence.turn]
    return (turn.start_ms, turn.end_ms) if turn and turn.start_ms is not None and turn.end_ms else None


def timings(metrics: Metrics) -> dict[str, str]:
    """By label. A call that an earlier release placed has fewer, and one in text has none."""
    waits, more = metrics.reply_latency_ms, metrics.model_extra or {}
    if "deadAirMs" not in more:
        return {}
    delays = more.get("testerDelayMs")
    measured = {
        "Median wait for a reply": median(waits) if waits else None,
        "Longest wait": max(waits, default=None),
        "Longest silence": more.get("longestSilenceMs"),
        "On hold": more.get("holdMs") or None,
        "Slowest to stop when interrupted": max(more.get("yieldMs") or [], default=None),
        "Talking over the caller": more.get("talkOverMs", 0),
        "Dead air": more["deadAirMs"],
        "The tester's median delay": median(delays) if delays else None,
    }
    return {label: f"{ms / 1000:.1f} s" for label, ms in measured.items() if ms is not None}


def hearing_notes(turn: Turn) -> list[str]:
    """What a recogniser made of the tester's line, or what else the agent's words may have been."""
    notes, rivals = [], {words: others for words, others in (turn.rivals or {}).items() if others}
    if turn.heard_as is not None and folded(turn.heard_as) != folded(turn.text):
        notes.append(
            f'A recogniser heard: "{turn.heard_as}"' if turn.heard_as else "A recogniser heard no words."
        )
    for words, others in rivals.items():
        likeliest = sorted(others, key=others.__getitem__, reverse=True)[:_RIVALS_SHOWN]
        listed = " or ".join(f'"{each}" ({_chance(others[each])})' for each in likeliest)
        notes.append(f'"{words}" may have been {listed}')
    listened_to = {word for words in turn.rivals or {} for word in (words, *words.split())}
    if rest := [word for word in turn.doubtful or [] if word not in listened_to]:
        notes.append(f"Possibly misheard: {', '.join(rest)}")
    return notes


def _chance(probability: float) -> str:
    return f"{probability:.0%}" if probability >= 0.01 else "under 1%"


def noise_words(call: Result) -> str:
    """Empty if none was applied."""
    if not (noise := call.tester and call.tester.noise):
        return ""
    loss = f", with {100 * noise.packet_loss:g}% of frames lost" if noise.packet_loss else ""
    return f"Noise: {noise.type}, {noise.level}{loss}."
