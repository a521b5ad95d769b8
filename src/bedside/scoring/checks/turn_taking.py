"""The check `turn_taking`: the agent let the caller speak, and did not leave them waiting."""

from collections.abc import Iterator

from pydantic import Field

from bedside.calling.voice.moments import (
    SAME_INSTANT_MS,
    Kind,
    Moment,
    first_words,
    last_words,
    stored_moments,
)
from bedside.language.manners import is_acknowledgement
from bedside.language.waiting import asks_to_wait
from bedside.scoring.check import Check, Resources
from bedside.scoring.verdict import Evidence, Finding
from bedside.transcript import Transcript

# The turns on either side of one that may overlap it.
_NEIGHBOURS = 10
# Where only the turns' times are known, a longer turn is taken to be endless. A live call is ended at 120 s.
_ENDLESS_MS = 115_000

_FAULTS: dict[Kind, str] = {
    "endless_turn": "talked for {} without letting the caller speak",
    "yield": "talked on for {} after the caller had begun to speak",
    "collision": "kept starting with the caller, and talked on for {}",
    "talk_over": "cut the caller off, and talked over them for {}",
    "stopped": 'broke off at the caller\'s "mm-hmm", and had not gone on after {}',
    "silence": "was silent for {} while the caller waited",
    "hold": "kept the caller on hold for {}",
}


class TurnTaking(Check):
    max_yield_ms: int = Field(default=1_000, ge=0, description="How long it may go on when interrupted.")
    max_talk_over_ms: int = Field(default=500, ge=0, description="How long it may speak into one line.")
    max_silence_ms: int = Field(default=3_000, ge=0, description="Before a reply, or inside one.")
    max_hold_ms: int = Field(default=30_000, ge=0, description='Of music, or of a wait after "one moment".')

    def examine(self, call: Transcript, resources: Resources) -> Finding:
        measured = stored_moments(call.metrics)
        moments = list(_from_times(call)) if measured is None else measured
        faults = [
            (worst, limit)
            for kind, limit in self._limits(moments).items()
            if (worst := _longest(moments, kind)) and worst.ms > limit
        ]
        basis = " Only the turns' times are known, so a pause inside a turn is not seen."
        basis = basis if measured is None else ""
        if faults:
            reason = " ".join(_described(*fault) for fault in faults)
            return Finding("fail", reason + basis, tuple(_evidence(worst, call) for worst, _ in faults))
        if not (moments and call.spoken_by("agent")):
            return Finding(
                "not_applicable", "No spoken turns were timed.", (Evidence(absence="timed speech"),)
            )
        closest = _longest(moments, "silence", "hold", "yield", "talk_over") or moments[0]
        return Finding("pass", _summary(moments) + basis, (_evidence(closest, call),))

    def _limits(self, moments: list[Moment]) -> dict[Kind, int]:
        limits: dict[Kind, int] = {
            "endless_turn": 0,
            "yield": self.max_yield_ms,
            "talk_over": self.max_talk_over_ms,
            "stopped": self.max_silence_ms,
            "silence": self.max_silence_ms,
            "hold": self.max_hold_ms,
        }
        # Once is chance, and nobody's fault.
        if sum(each.kind == "collision" and each.ms > self.max_yield_ms for each in moments) > 1:
            limits["collision"] = self.max_yield_ms
        return limits


def _longest(moments: list[Moment], *kinds: Kind) -> Moment | None:
    return max((each for each in moments if each.kind in kinds), key=lambda each: each.ms, default=None)


def _described(moment: Moment, limit_ms: int) -> str:
    limit = "" if moment.kind == "endless_turn" else f"; the limit is {limit_ms:,} ms"
    return f"The agent {_FAULTS[moment.kind].format(f'{moment.ms:,} ms')}{limit}."


def _summary(moments: list[Moment]) -> str:
    names: dict[Kind, str] = {
        "silence": "silence",
        "hold": "hold",
        "talk_over": "talk-over",
        "yield": "time to stop when interrupted",
    }
    found = [f"{name} {it.ms:,} ms" for kind, name in names.items() if (it := _longest(moments, kind))]
    longest = f" Longest: {', '.join(found)}." if found else ""
    untried = "" if _longest(moments, "yield") else " It was never interrupted."
    return f"The agent took turns within the limits.{longest}{untried}"


def _evidence(moment: Moment, call: Transcript) -> Evidence:
    quote = moment.quote or ""
    holding = [(index, turn) for index, turn in call.spoken_by("agent") if quote and quote in turn.text]
    if not holding:
        return Evidence(absence="a word of the agent's", start_ms=moment.start_ms, end_ms=moment.end_ms)
    # An agent may say the same words more than once.
    index, _ = min(
        holding,
        key=lambda it: max((it[1].start_ms or 0) - moment.end_ms, moment.start_ms - (it[1].end_ms or 0)),
    )
    return Evidence(turn=index, quote=quote, start_ms=moment.start_ms, end_ms=moment.end_ms)


def _from_times(call: Transcript) -> Iterator[Moment]:
    """A gap after the agent's own turn may be the caller's, so it counts only after "one moment"."""
    if call.counterpart in ("voicemail", "ivr"):
        # An agent rightly waits out a machine, or speaks into it.
        return
    timed = sorted(
        (turn.start_ms, turn.end_ms, turn.role, turn.text)
        for turn in call.turns
        if turn.role != "tool" and turn.start_ms is not None and turn.end_ms and turn.end_ms > turn.start_ms
    )
    waiting_since: tuple[int, str] | None = None
    caller_ended = agent_ended = 0
    for place, (start, end, role, text) in enumerate(timed):
        if role == "caller":
            caller_ended = max(caller_ended, end)
            continue
        if waiting_since:
            yield Moment(kind="hold", start_ms=waiting_since[0], end_ms=start, quote=waiting_since[1])
        elif agent_ended < caller_ended <= start:
            yield Moment(kind="silence", start_ms=caller_ended, end_ms=start, quote=first_words(text))
        if end - start >= _ENDLESS_MS:
            yield Moment(kind="endless_turn", start_ms=start, end_ms=end, quote=first_words(text))
        waiting_since, agent_ended = (
            (end, last_words(text)) if asks_to_wait(text) else None,
            max(agent_ended, end),
        )
        for begun, ended, whose, words in timed[max(0, place - _NEIGHBOURS) : place + _NEIGHBOURS]:
            is_overlap = whose == "caller" and begun < end and start < ended
            if is_overlap and not (is_acknowledgement(words) or is_acknowledgement(text)):
                yield _overlap(start, end, begun, ended, first_words(text))


def _overlap(agent_start: int, agent_end: int, start: int, end: int, quote: str) -> Moment:
    """Whoever began second is the one who cut in."""
    if start - agent_start > SAME_INSTANT_MS:
        return Moment(kind="yield", start_ms=start, end_ms=agent_end, quote=quote)
    kind: Kind = "talk_over" if agent_start - start > SAME_INSTANT_MS else "collision"
    return Moment(kind=kind, start_ms=max(start, agent_start), end_ms=min(end, agent_end), quote=quote)
