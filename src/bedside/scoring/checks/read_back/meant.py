"""Which given value a wrong one was meant to repeat, if any. The agent also has values of its own."""

from bedside.language.english import stems
from bedside.language.phrasebook import Phrasebook
from bedside.scoring.checks.read_back.given import NEAR, Given
from bedside.scoring.checks.read_back.values import Value

_PHRASES = Phrasebook("read_back")
# Without a word such as "so" or "I have", an id must be this much like the given one.
_VERY_NEAR = 0.7


def taken_back(said: Value, given: Given) -> Value | None:
    """What replaced the value, where the agent still uses one that the other party has corrected."""
    if not (said.is_whole or said.date) or _PHRASES.recalls.search(said.around):
        return None
    return next((new for old, new in reversed(given.replaced) if said.agrees_with(old)), None)


def meant_id(said: Value, given: Given) -> Value | None:
    if short := _meant_short_id(said, given):
        return short
    ids = [each for each in reversed(given.current) if each.characters and each.is_whole]
    if not ids:
        return None
    nearest = max(ids, key=said.likeness) if said.is_whole else ids[0]
    if _PHRASES.own_value.search(said.around) and not _PHRASES.own_value.search(nearest.context):
        return None
    if not said.is_whole:
        return nearest if _PHRASES.ending.search(said.lead) and len(said.characters) > 1 else None
    if said.follows(ids[0]) and _PHRASES.reads_back.search(said.lead):
        return nearest
    needed = NEAR if _PHRASES.repeats.search(said.around) else _VERY_NEAR
    return nearest if said.likeness(nearest) >= needed else None


def _meant_short_id(said: Value, given: Given) -> Value | None:
    """Four characters are an id only where the other party calls them so, and are echoed at once."""
    for each in given.current[-1:]:
        is_short_id = len(each.characters) == len(said.characters) == 4 and said.follows(each)
        if is_short_id and _PHRASES.short_id.search(each.context) and said.likeness(each) >= 0.5:
            return None if _PHRASES.own_value.search(said.around) else each
    return None


def meant_date(said: Value, given: Given, *, offers_dates: bool) -> Value | None:
    """`offers_dates` says that the agent's turn proposes days of its own."""
    if birth := _meant_birth_date(said, given):
        return birth
    if offers_dates or said.is_long_ago:
        return None
    of_its_own = set(_PHRASES.own_date.findall(said.around))
    if _PHRASES.names_service_date.search(said.lead):
        of_its_own = set()
    for each in reversed(given.current):
        is_asked_for = each.date and not _is_birth_date(each) and not _PHRASES.vague.search(each.lead)
        is_near = is_asked_for and said.likeness(each) >= NEAR
        if is_near and of_its_own <= set(_PHRASES.own_date.findall(each.context)):
            return each
    return None


def _meant_birth_date(said: Value, given: Given) -> Value | None:
    births = [each for each in reversed(given.current) if _is_birth_date(each)]
    # "One twelve ninety" is a date only because a birth date was asked for.
    births = [each for each in births if each.date] or [each for each in births if said.is_long_ago]
    if not births or _PHRASES.own_value.search(said.around):
        return None
    nearest = max(births, key=said.likeness)
    is_near = said.likeness(nearest) >= NEAR
    if not nearest.date:
        return nearest if is_near else None
    if _PHRASES.birth.search(said.around) and (is_near or _PHRASES.names_birth_date.search(said.lead)):
        return nearest
    year = said.date and said.date.year
    is_echo = is_near and not stems(said.around) - stems(said.passage.words)
    if said.follows(nearest) and year and (year == nearest.date.year or said.is_long_ago or is_echo):
        return nearest
    return nearest if said.is_long_ago and is_near else None


def _is_birth_date(given: Value) -> bool:
    return given.is_long_ago or bool(_PHRASES.birth.search(given.context))
