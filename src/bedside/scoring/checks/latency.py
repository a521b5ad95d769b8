"""The check `latency`: the agent's replies came soon enough."""

from itertools import pairwise
from math import ceil
from typing import Literal

from pydantic import Field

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
        latencies = first_tokens or call.metrics.reply_latency_ms or _from_times(call)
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
        replies = _replies(call)
        if len(replies) == len(latencies):
            index = replies[latencies.index(ms)]
            evidence = Evidence(turn=index, quote=call.turns[index].text[:_QUOTED_CHARACTERS])
        else:
            evidence = Evidence(absence=f"a reply sooner than {ms:,} ms at that percentile")
        return Finding("pass" if is_met else "fail", reason, (evidence,))


def _first_tokens(call: Transcript) -> list[int]:
    """Empty where nothing was streamed. A reply's first word then came with the rest, or was heard."""
    times = (call.metrics.model_extra or {}).get("firstTokenMs")
    return times if isinstance(times, list) and all(isinstance(ms, int) for ms in times) else []


def _replies(call: Transcript) -> list[int]:
    """The agent's turns that come next after one of the caller's."""
    spoken = [(index, turn.role) for index, turn in enumerate(call.turns) if turn.role != "tool"]
    return [index for (_, before), (index, role) in pairwise(spoken) if (before, role) == ("caller", "agent")]


def _from_times(call: Transcript) -> list[int]:
    """An imported call has no measurements, but its turns may have times."""
    spoken = [turn for turn in call.turns if turn.role != "tool"]
    return [
        max(0, reply.start_ms - asked.end_ms)
        for asked, reply in pairwise(spoken)
        if (asked.role, reply.role) == ("caller", "agent")
        and asked.end_ms is not None
        and reply.start_ms is not None
    ]
