"""Which of a tool's several rows is meant: by a sentence's words, or by the arguments of a later call."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bedside.language.assertions import Assertion
from bedside.language.phrasebook import Phrasebook
from bedside.language.records import Record

_PHRASES = Phrasebook("tools")


@dataclass(frozen=True)
class Choice:
    """The rows that are meant, and the others of their kind."""

    rows: list[Record]
    others: list[Record]


def named_by(told: Assertion, records: Iterable[Record], words: set[str] | None = None) -> Choice | None:
    """By an id, or a word that not all rows have: "your Ozempic". Not so "the other one, unlike Ozempic".

    The word is in its subject, or else among the stems `words`.
    """
    for rows in () if _PHRASES.takes_in_others.search(told.whole.words) else _lists(records):
        said = (told.subject if words is None else words) - set.intersection(*(each.names for each in rows))
        hits = [frozenset(it.ids & told.ids | it.names & said) for it in rows]
        # "Urgent care" does not name "primary care".
        best = {each for each in set(hits) if each and not any(each < other for other in set(hits))}
        if choice := _split(rows, [each in best for each in hits]):
            return choice
    return None


def chosen_by(asked: Record, records: Iterable[Record]) -> Iterator[Choice]:
    """By a key that only one row of an earlier answer has. The latest list comes first."""
    for rows in _lists(each for each in records if each.index < asked.index):
        unique = {key for key in asked.keys if len({it.fields for it in rows if key in it.keys}) == 1}
        if choice := _split(rows, [bool(each.keys & unique) for each in rows]):
            yield choice


def _lists(records: Iterable[Record]) -> list[list[Record]]:
    """Rows are of one kind where one tool gave them, and their first fields have one label."""
    kinds: dict[tuple[str | None, str], list[Record]] = defaultdict(list)
    for each in records:
        kinds[each.turn.name, each.fields[0].label].append(each)
    return sorted((rows for rows in kinds.values() if len(rows) > 1), key=lambda rows: -rows[-1].index)


def _split(rows: list[Record], are_meant: list[bool]) -> Choice | None:
    meant = [row for row, is_meant in zip(rows, are_meant, strict=True) if is_meant]
    others = [row for row, is_meant in zip(rows, are_meant, strict=True) if not is_meant]
    return Choice(meant, others) if meant and others else None
