"""What a recogniser makes of the tester's lines, so that a mishearing is put down to the right side."""

from bedside.audio.activity import Span
from bedside.audio.sound import Sound, samples_in
from bedside.audio.speech.engine import Speech
from bedside.calling.voice.timeline import with_margin
from bedside.calling.voice.voicing import KEYS
from bedside.language.caller_line import CallerLine
from bedside.language.goals.facts import Fact, facts_of
from bedside.suite import Scenario
from bedside.transcript import Turn

# A recogniser takes up to 30 s at a time.
_LONGEST_MS = 28_000
_QUOTED_CHARACTERS = 160


async def with_what_was_heard(turns: list[Turn], sent: Sound, rate: int, speech: Speech) -> list[Turn]:
    """`sent` is the tester's side as it left, with its noise and its lost packets."""

    async def heard(turn: Turn) -> Turn:
        if turn.role != "caller" or not KEYS.sub("", turn.text).strip():
            return turn
        span, words = with_margin(Span(turn.start_ms or 0, turn.end_ms or 0)), []
        for start_ms in range(span.start_ms, span.end_ms, _LONGEST_MS):
            end_ms = min(span.end_ms, start_ms + _LONGEST_MS)
            if len(sound := sent[samples_in(start_ms, rate) : samples_in(end_ms, rate)]):
                words += await speech.hear(sound, rate)
        return turn.model_copy(update={"heard_as": " ".join(word.text for word in words)})

    return [await heard(turn) for turn in turns]


def misheard_facts(turns: list[Turn], scenario: Scenario) -> list[str]:
    """A warning for each fact or medicine that the tester said, and was never heard to say."""
    lines = [(KEYS.sub("", turn.text), turn.heard_as) for turn in turns if turn.heard_as is not None]
    facts = facts_of(scenario)
    medicines = {name for text, _ in lines for name in CallerLine(text).medicines}
    facts += [Fact("medicine", name) for name in sorted(medicines) if not any(it.is_in(name) for it in facts)]
    warnings = []
    for fact in facts:
        said = [(text, heard) for text, heard in lines if fact.is_in(text)]
        if said and not any(fact.is_in(heard) for _, heard in said):
            text, heard = (each[:_QUOTED_CHARACTERS] for each in said[0])
            warnings.append(
                f'The tester may be at fault in "{scenario.name}". A recogniser did not get its {fact.label} '
                f'either, so the agent may fairly have misheard. Tester: "{text}" Heard: "{heard}"'
            )
    return warnings
