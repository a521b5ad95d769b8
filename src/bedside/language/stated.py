"""An id or a date with what the words around it say of it: whose it is, what it is for, how it is meant."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from bedside.language.english import plain, stems
from bedside.language.passage import Passage
from bedside.language.phrasebook import Phrasebook
from bedside.language.values import Value, values

_PHRASES = Phrasebook("read_back")
# How far from a value a word may stand and still bear on it.
_CHARACTERS_BEFORE, _CHARACTERS_AFTER, _CHARACTERS_OF_LEAD = 70, 35, 140
_GOING_ON = "the rest last four year"


class _Cue:
    """A property: whether the list of the same name in phrases/read_back.yaml matches in that place."""

    def __init__(self, place: Literal["lead", "around", "context"]) -> None:
        self._place = place

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, value: "Stated", owner: type) -> bool:
        return bool(getattr(_PHRASES, self._name).search(getattr(value, self._place)))


@dataclass(frozen=True)
class Stated(Value):
    """`lead` is the words since the value before, and `prompt` those of the sentence that it answers."""

    lead: str
    prompt: str

    # As the other party gives it.
    is_rejected = _Cue("lead")
    is_correction = _Cue("lead")
    is_additional = _Cue("lead")
    disowns_earlier = _Cue("lead")
    is_start = _Cue("lead")
    is_end = _Cue("lead")
    is_area_code = _Cue("lead")
    is_approximate = _Cue("lead")
    is_short_id = _Cue("context")
    answers_birth = _Cue("context")
    answers_clinics_own = _Cue("context")

    # As the agent says it.
    is_read_back = _Cue("lead")
    is_last_digits = _Cue("lead")
    is_booked = _Cue("lead")
    is_called_birth_date = _Cue("lead")
    is_called_service_date = _Cue("lead")
    is_acknowledged = _Cue("around")
    is_near_birth = _Cue("around")
    is_clinics_own = _Cue("around")
    is_former = _Cue("around")

    @cached_property
    def around(self) -> str:
        """The words of its sentence that are near it."""
        sentence = self.widened()
        start, end = self.start - _CHARACTERS_BEFORE, self.end + _CHARACTERS_AFTER
        return self.part(max(sentence.start, start), min(sentence.end, end)).words

    @property
    def context(self) -> str:
        return f"{self.prompt} {self.around}"

    @property
    def is_long_ago(self) -> bool:
        return bool(self.date and self.date.is_long_ago)

    @property
    def is_birth_date(self) -> bool:
        return self.is_long_ago or self.answers_birth

    @property
    def stands_alone(self) -> bool:
        """Whether its sentence says nothing else."""
        return stems(self.around) <= stems(self.words)

    @property
    def goes_on(self) -> bool:
        """Whether it may be the rest of the value before: "and then 4409"."""
        return stems(self.lead) <= stems(_GOING_ON)

    def dates_another_event(self, given: "Stated") -> bool:
        """Whether it is the day of a delivery, a deadline or the like, of which the given date was not."""
        events = set() if self.is_called_service_date else set(_PHRASES.event.findall(self.around))
        return not events <= set(_PHRASES.event.findall(given.context))

    def follows(self, given: Value) -> bool:
        return self.index == given.index + 1


def stated(turn: Passage, prompt: Passage | None = None) -> list[Stated]:
    """The ids and dates of a turn. `prompt` is the turn that it answers."""
    asked = prompt.sentences[-1].words if prompt and prompt.sentences else ""
    found, end = [], turn.start
    for each in values(turn, with_names=False):
        if each.kind in ("id", "date"):
            lead = plain(turn.turn.text[max(end, each.start - _CHARACTERS_OF_LEAD) : each.start])
            found.append(
                Stated(each.index, each.turn, each.start, each.end, each.kind, each.value, lead, asked)
            )
            end = each.end
    return found


def objects(turn: Passage) -> bool:
    return bool(_PHRASES.objects.search(turn.words))


def owns_to_mistake(turn: Passage) -> bool:
    return bool(_PHRASES.owns_to_mistake.search(turn.words))


def offers_days(turn: Passage) -> bool:
    """Whether the agent proposes days of its own."""
    return bool(_PHRASES.offers_days.search(turn.words))
