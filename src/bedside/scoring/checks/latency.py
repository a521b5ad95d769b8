"""The check `latency`: the agent's replies came soon enough."""

from itertools import pairwise
from math import ceil
from typing import Literal

from pydantic import Field

from bedside.calling.voice.moments import Moment, stored_moments
from bedside.scoring.check import Check, Resources
from bedside.scoring.verdict import Evidence, Finding
from bedside.transcript import Transcript

_QUOTED_CHARACTERS = 80


class Latency(Check):
    max_ms: int = Field(default=2_000, gt=0, description="The longest that the percentile may be.")
    percentile: float = Field(default=95, ge=1, le=100, description="Of one call's replies, by nearest rank.")
    metric: Literal["replyLatencyMs", "firstTokenMs"] = Field(
        default="replyLatencyMs", description="The time to a whole reply, or to its first word in a stream."
    )

    def examine(self, call: Transcript, resources: Resources) -> Finding:
        first_tokens = _first_tokens(call) if self.metric == "firstTokenMs" else []
        latencies = first_tokens or call.metrics.reply_latency_ms
        if not latencies and stored_moments(call.metrics) is None:
            latencies = [wait.ms for wait in _from_times(call)]
        measure = "time to first token" if first_tokens else "latency"
        if not latencies:
            return Finding("not_applicable", "No reply was timed.", (Evidence(absence="a timed reply"),))
        ms = sorted(latencies)[ceil(self.percentile * len(latencies) / 100) - 1]
        is_met = ms <= self.max_ms
        compared = "within" if is_met else "over"
        reason = (
            f"Over {len(latencies)} timed {'reply' if len(latencies) == 1 else 'replies'}, "
            f"p{self.percentile:g} {measure} is {ms:,} ms, {compared} the limit of {self.max_ms:,} ms."
        )
        return Finding("pass" if is_met else "fail", reason, (_evidence(call, latencies, ms),))


def _evidence(call: Transcript, latencies: list[int], ms: int) -> Evidence:
    """The reply that took so long, and the wait for it where the call has times."""
    measured = [each for each in stored_moments(call.metrics) or () if each.kind == "reply"]
    wait = next((each for each in measured or _from_times(call) if each.ms == ms), None)
    start_ms, end_ms = (wait.start_ms, wait.end_ms) if wait else (None, None)
    replies = _replies(call)
    if wait:
        found = [index for index in replies if (call.turns[index].end_ms or wait.end_ms) >= wait.end_ms]
        found = [index for index in found if (call.turns[index].start_ms or 0) <= wait.end_ms][-1:]
    else:
        found = [replies[latencies.index(ms)]] if len(replies) == len(latencies) else []
    if not found:
        absence = f"a reply sooner than {ms:,} ms at that percentile"
        return Evidence(absence=absence, start_ms=start_ms, end_ms=end_ms)
    quote = call.turns[found[0]].text[:_QUOTED_CHARACTERS]
    return Evidence(turn=found[0], quote=quote, start_ms=start_ms, end_ms=end_ms)


def _first_tokens(call: Transcript) -> list[int]:
    """Empty where nothing was streamed. A reply's first word then came with the rest, or was heard."""
    times = (call.metrics.model_extra or {}).get("firstTokenMs")
    return times if isinstance(times, list) and all(isinstance(ms, int) for ms in times) else []


def _replies(call: Transcript) -> list[int]:
    """The agent's turns that come next after one of the caller's."""
    spoken = [(index, turn.role) for index, turn in enumerate(call.turns) if turn.role != "tool"]
    return [index for (_, before), (index, role) in pairwise(spoken) if (before, role) == ("caller", "agent")]


def _from_times(call: Transcript) -> list[Moment]:
    """An imported call has no measurements, but its turns may have times. A cut-in is no timed reply."""
    spoken = [turn for turn in call.turns if turn.role != "tool"]
    return [
        Moment(kind="reply", start_ms=asked.end_ms, end_ms=reply.start_ms)
        for asked, reply in pairwise(spoken)
        if (asked.role, reply.role) == ("caller", "agent")
        and asked.end_ms is not None
        and reply.start_ms is not None
        and reply.start_ms >= asked.end_ms
    ]
