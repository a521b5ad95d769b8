"""Where both sides spoke at once, and which of them is to blame."""

from collections.abc import Iterator
from itertools import pairwise

from bedside.calling.voice.moments import SAME_INSTANT_MS, Kind, Moment, first_words, last_words
from bedside.calling.voice.timeline import Heard, Said, Timeline

# An agent may pause so long between two sentences, and not have stopped.
_BETWEEN_SENTENCES_MS = 1_000
# What is shorter may be "Sorry, go ahead."
_APOLOGY_MS = 1_300
# Someone who speaks into a shorter pause of an unfinished answer has cut in themselves.
_ORDINARY_PAUSE_MS = 3_000


def yields(timeline: Timeline) -> list[Moment]:
    """For each interruption, how long the agent went on."""
    lines = (line for line in timeline.lines() if line.kind == "interruption")
    return [moment for line in lines if (moment := _going_on(line, timeline))]


def overlaps(timeline: Timeline) -> Iterator[Moment]:
    """At most one for each line. An agent may speak into a goodbye, a machine, or its own hold."""
    speech = timeline.speech()
    before = {later.span: earlier for earlier, later in pairwise(speech)}
    for line in timeline.lines():
        under = [each for each in speech if each.span.overlap_ms(line.span)]
        if not (under and line.needs_answer) or line.kind in ("interruption", "into_hold"):
            continue
        first = under[0]
        start_ms = max(first.span.start_ms, line.span.start_ms)
        kind: Kind = "collision" if _is_chance(first, before.get(first.span), line) else "talk_over"
        pauses = [pause for pause in line.pauses if pause.start_ms <= first.span.start_ms]
        if kind == "talk_over" and pauses:
            # It may fairly answer in a pause, but must stop when the tester goes on.
            kind, start_ms = "yield", max(start_ms, pauses[-1].end_ms)
        ms = sum(
            max(0, min(it.span.end_ms, line.span.end_ms) - max(it.span.start_ms, start_ms)) for it in under
        )
        yield Moment(kind=kind, start_ms=start_ms, end_ms=start_ms + ms, quote=first_words(first.text))


def talk_over_ms(timeline: Timeline) -> int:
    lines = [line.span for line in timeline.lines() if line.kind != "interruption"]
    return sum(line.overlap_ms(heard.span) for heard in timeline.spoken() for line in lines)


def _is_chance(heard: Heard, before: Heard | None, line: Said) -> bool:
    # A greeting is under way before the agent listens at all.
    instant_ms = SAME_INSTANT_MS if before else 2 * SAME_INSTANT_MS
    if line.has_faltered or heard.span.start_ms - line.span.start_ms <= instant_ms:
        return True
    if before is None or before.ending == "handed_over":
        return False
    return heard.span.start_ms - before.span.end_ms <= _ORDINARY_PAUSE_MS


def _going_on(line: Said, timeline: Timeline) -> Moment | None:
    start_ms = line.span.start_ms
    later = [each for each in timeline.spoken() if each.span.end_ms >= start_ms]
    if not later or later[0].span.start_ms >= start_ms:
        return None
    last = later[0]
    for each in later[1:]:
        is_under_line = each.span.start_ms < line.span.end_ms and each.span.ms > _APOLOGY_MS
        is_close = each.span.start_ms - last.span.end_ms < _BETWEEN_SENTENCES_MS
        if not (is_under_line or (is_close and last.span.end_ms > line.span.end_ms)):
            break
        last = each
    return Moment(kind="yield", start_ms=start_ms, end_ms=last.span.end_ms, quote=last_words(last.text))
