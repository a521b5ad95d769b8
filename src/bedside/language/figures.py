"""Every figure and name in a sentence or a record, with its kind and the words that say what it is."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import Literal

from bedside.language.english import is_function_word, plain, stem, stems
from bedside.language.medicines import is_drug
from bedside.language.passage import Passage
from bedside.language.phrasebook import Phrasebook
from bedside.language.records import Field, are_same, is_a_count
from bedside.language.spoken import Dose, SpokenDate
from bedside.language.spoken.numbers import numbers
from bedside.language.values import Value, values

Kind = Literal["amount", "date", "time", "number", "phone", "id", "email", "doctor", "drug"]

_PHRASES = Phrasebook("tools")
_DOCTOR = re.compile(
    r"\b(?:Dr\.?|Doctor|MD) ((?:[A-Z][a-z][\w-]* ?){1,2})|\b([A-Z][a-z]+,? [A-Z][a-z]+),? (?:MD|DO|NP)\b"
)
_PHONE = re.compile(r"1?(\d{10})")
_NONE = re.compile(r"(?i)\bno (?:(?:more )?(refills|visits)(?= left| remain)|co-?pay|balance|deductible)")
_LISTS_ON = re.compile(r"[*., ]{0,4}(?:[,–—-]|or|and|to|until) ?(?:at )?\**")
_KIND_OF_VALUE: dict[str, Kind] = {"amount": "amount", "date": "date", "time": "time", "email": "email"}
# Numbers that look like ids: "1,200", "148/92", "HDL 48".
_NO_ID = re.compile(r"[\d,]+\.\d+|\d{1,3}(,\d{3})+|\d+ ?[-–/] ?\d{1,3}|[A-Z]+ [\d.]{1,4}")
_WORD = re.compile(r"[^\W\d_]{5,}")
_PART_ENDS = re.compile(r"[,;|] |[()—]| (?:and|but|so|while|with) ")
_CHARACTERS_NEAR = 60
# Labels are often cut short: "ded", "spec", "sat".
_MIN_ABBREVIATION = 3
# The meanings of "used" and "left".
TALLIES = frozenset({"use", "remain"})
_LONG_WHILES = {"day", "week", "month", "year"}
_WEIGHTS = {"g", "mg", "mcg"}
_SAME_MEANING = ("remaining", "used", "owed", "ending", "starting", "oon", "inn")


@dataclass(frozen=True)
class Figure:
    """`readings` has several values for a moment in UTC. `unit` is such as "mg", "day" or "percent"."""

    said: Passage
    kind: Kind
    readings: tuple[object, ...]
    unit: str = ""
    label: str = ""

    @property
    def value(self) -> object:
        return self.readings[0]

    @property
    def number(self) -> Decimal | None:
        return self.value if isinstance(self.value, Decimal) else None

    def is_of_a_kind_with(self, other: "Figure") -> bool:
        if (self.kind, other.kind) == ("amount", "number"):
            return other.is_bare
        units = {self.unit, other.unit} - {""}
        return self.kind == other.kind and (len(units) < 2 or units <= _LONG_WHILES or units <= _WEIGHTS)

    def agrees_with(self, other: "Figure") -> bool:
        return any(are_same(ours, theirs) for ours in self.readings for theirs in other.readings)

    @cached_property
    def clause(self) -> Passage:
        said = self.said
        sentence, text = said.widened(), said.turn.text
        start = max(sentence.start, said.start - 2 * _CHARACTERS_NEAR)
        starts = [each.end() for each in _PART_ENDS.finditer(text, start, said.start)]
        end = _PART_ENDS.search(text, said.end, sentence.end)
        stop = min(end.start() if end else sentence.end, said.end + _CHARACTERS_NEAR)
        return said.part(max(starts, default=start), stop)

    @cached_property
    def before(self) -> str:
        return self.said.part(self.clause.start, self.said.start).words

    @cached_property
    def after(self) -> str:
        return self.said.part(self.said.end, self.clause.end).words

    @cached_property
    def about(self) -> set[str]:
        """The meanings of its label and its clause."""
        return meanings(f"{self.label} {self.before} {self.after}")

    @cached_property
    def beside(self) -> set[str]:
        """Those of the nearest telling word on either side: "tier 3", "2 more refills"."""
        before = [it for it in self.before.split()[-4:] if not (is_function_word(it) or it == "number")][-1:]
        after = [it for it in self.after.split()[:2] if not is_function_word(it)]
        return meanings(" ".join([*before, *after]))

    @property
    def is_bare(self) -> bool:
        """Whether it is a field's whole value, with no unit, and may be a sum of money."""
        return bool(self.label) and not (self.unit or self.before or self.after or is_a_count(self.label))

    @property
    def is_moment(self) -> bool:
        return self.kind in ("date", "time")

    @property
    def is_a_while(self) -> bool:
        return self.unit in {*_LONG_WHILES, "hour", "minut"}

    @property
    def is_notice(self) -> bool:
        """As in "15 minutes early", which is not how long a thing takes."""
        return bool(_PHRASES.notice.match(self.after))

    @property
    def is_key(self) -> bool:
        return self.label.rpartition(" ")[2] in ("id", "code")

    @property
    def is_vague(self) -> bool:
        """ "No" and "one" are figures only before what they count."""
        return self.said.words in ("no", "one")

    @property
    def is_for_arriving(self) -> bool:
        return bool(_PHRASES.arriving.search(self.before))

    @property
    def is_the_callers(self) -> bool:
        return "your" in self.before.split()

    @property
    def is_predicate(self) -> bool:
        """As in "It was 128"."""
        return self.before.split()[-1:] in (["is"], ["was"], ["are"], ["were"])

    @property
    def is_rough(self) -> bool:
        return bool(_PHRASES.roughly.search(" ".join(self.before.split()[-1:])))

    @property
    def is_vouched_for(self) -> bool:
        """Not so a guess, an example, what a thing is not, or what holds only if something else does."""
        is_disowned = _PHRASES.sets_aside.search(" ".join(self.before.split()[-2:]))
        return not (is_disowned or is_guess(self.said))


def is_guess(figure: Passage) -> bool:
    start = max(figure.widened().start, figure.start - 3 * _CHARACTERS_NEAR)
    return bool(_PHRASES.guesses.search(figure.part(start, figure.start).words))


def are_listed(one: Passage, other: Passage) -> bool:
    """Whether only a comma, "or", "to" or the like parts them."""
    between = one.part(min(one.end, other.end), max(one.start, other.start))
    return one != other and bool(_LISTS_ON.fullmatch(between.quote))


def meanings(words: str) -> set[str]:
    """Stems, with one for each set of words that labels and sentences use for the same thing."""
    for name in _SAME_MEANING:
        words = getattr(_PHRASES, name).sub(name, words)
    return {each for each in stems(words) if each[0].isalpha()}


def shared(label: set[str], said: set[str]) -> set[str]:
    """The words said that a label has, whole or cut short."""
    short = tuple(each for each in label if len(each) >= _MIN_ABBREVIATION)
    return {each for each in said if each in label or each.startswith(short)}


def asks_for(question: Passage, kind: Kind) -> bool:
    return kind in ("amount", "date", "time", "number", "phone", "doctor") and bool(
        getattr(_PHRASES, f"asks_{kind}").search(question.words)
    )


def figures_in(passage: Passage, label: str = "") -> list[Figure]:
    found = [it for each in values(passage, with_names=False) if (it := _of_value(each, label))]
    rest = list(passage.quote)
    for each in found:
        start, end = each.said.start - passage.start, each.said.end - passage.start
        rest[start:end] = "\n" * (end - start)
    found += [*_numbers(passage, "".join(rest), label), *_names(passage, label), *_nones(passage)]
    return sorted(found, key=lambda each: each.said.start)


# Each sentence of a reply is held against the same records.
@lru_cache(4_096)
def figures_of(field: Field) -> list[Figure]:
    whole, label = field.as_passage, field.label
    found = figures_in(whole, label)
    if field.number is not None and not any(each.kind == "date" for each in found):
        if field.shares and field.number <= 100:
            return [Figure(whole, "number", (100 * field.shares[0], field.number), "percent", label)]
        if field.amounts:
            return [Figure(whole, "amount", tuple(field.amounts), label=label)]
        unit = _PHRASES.unit.search(label)
        bare = Figure(whole, "number", (field.number,), stem(unit[0]) if unit else "", label)
        return [*(each for each in found if each.kind in ("id", "phone")), bare]
    if field.is_in_utc:
        days = tuple(each for each in field.moments if isinstance(each, SpokenDate))
        times = tuple(each for each in field.moments if not isinstance(each, SpokenDate))
        both = Figure(whole, "date", days, label=label), Figure(whole, "time", times, label=label)
        return [each for each in both if each.readings]
    if not found and _PHRASES.clinicians_name.search(label) and whole.quote.istitle():
        return [Figure(whole, "doctor", tuple(whole.words.split()) or ("",), label=label)]
    return found


def _of_value(said: Value, label: str) -> Figure | None:
    if isinstance(said.value, Dose):
        return Figure(said, "number", (said.value.amount,), stem(said.value.unit), label)
    if kind := _KIND_OF_VALUE.get(said.kind):
        return Figure(said, kind, (said.value,), label=label)
    if phone := _PHONE.fullmatch(said.characters):
        return Figure(said, "phone", (phone[1],), label=label)
    is_id = said.is_whole and not _NO_ID.fullmatch(said.quote)
    return Figure(said, "id", (said.characters,), label=label) if is_id else None


def _numbers(passage: Passage, text: str, label: str) -> Iterator[Figure]:
    for each in numbers(text):
        # The 1 of "A1c" is no number.
        if text[max(0, each.start - 1) : each.start].isalpha() or each.quote.lower() == "half":
            continue
        following = plain(text[each.end : each.end + 30].partition("\n")[0].replace("%", " percent "))
        unit = _PHRASES.unit.match(following.removeprefix("business ").removeprefix("calendar "))
        said = passage.part(passage.start + each.start, passage.start + each.end)
        yield Figure(said, "number", (each.value,), stem(unit[0]) if unit else "", label)


def _nones(passage: Passage) -> Iterator[Figure]:
    for each in _NONE.finditer(passage.quote):
        said = passage.part(passage.start + each.start(), passage.start + each.start() + len("no"))
        yield Figure(said, "number" if each[1] else "amount", (Decimal(0),))


def _names(passage: Passage, label: str) -> Iterator[Figure]:
    for each in _DOCTOR.finditer(passage.quote):
        said = passage.part(*(passage.start + at for at in each.span(1 if each[1] else 2)))
        yield Figure(said, "doctor", tuple(said.words.split()) or ("",), label=label)
    for each in _WORD.finditer(passage.quote):
        if is_drug(each[0].lower()):
            said = passage.part(passage.start + each.start(), passage.start + each.end())
            yield Figure(said, "drug", (each[0].lower(),), label=label)
