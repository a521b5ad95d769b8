"""A voice call's metrics, from its timeline."""

from typing import Any

from bedside.calling.voice.gaps import Gaps
from bedside.calling.voice.moments import Moment, first_words
from bedside.calling.voice.overlaps import overlaps, talk_over_ms, yields
from bedside.calling.voice.timeline import Timeline


def figures_of(timeline: Timeline) -> dict[str, Any]:
    interrupted, overlapping = yields(timeline), list(overlaps(timeline))
    gaps = Gaps(timeline)
    replies, silences = list(gaps.replies()), list(gaps.silences())
    moments = [*replies, *interrupted, *overlapping, *silences, *gaps.holds]
    moments += [
        Moment(kind="backchannel", start_ms=each.span.start_ms, end_ms=each.span.end_ms)
        for each in timeline.said
        if each.kind == "backchannel"
    ]
    if endless := timeline.endless_turn:
        quote = next(
            (first_words(each.text) for each in timeline.spoken() if each.span.overlap_ms(endless)), None
        )
        moments.append(
            Moment(kind="endless_turn", start_ms=endless.start_ms, end_ms=endless.end_ms, quote=quote)
        )
    return {
        "replyLatencyMs": [each.ms for each in replies],
        "yieldMs": [each.ms for each in interrupted],
        "talkOverMs": talk_over_ms(timeline),
        "deadAirMs": gaps.dead_air_ms(),
        "longestSilenceMs": max((each.ms for each in silences), default=0),
        "holdMs": sum(each.ms for each in gaps.holds),
        "testerDelayMs": gaps.tester_delays_ms(),
        "moments": [each.to_json() for each in sorted(moments, key=lambda each: each.start_ms)],
    }
