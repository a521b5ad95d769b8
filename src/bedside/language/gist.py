"""What a few words are about, for matching a question or an option with what the tester knows."""

import re
from functools import cached_property, lru_cache
from typing import Literal, get_args

from bedside.language.english import plain, stems
from bedside.language.medicines import is_drug
from bedside.language.passage import Passage
from bedside.language.phrasebook import Phrasebook
from bedside.language.values import Value, values
from bedside.transcript import Turn

PHRASES = Phrasebook("tester")

NAME, BIRTH, MEMBER_ID = "name", "date of birth", "member ID"
# Each kind of identifier as it is said, with the list of phrases that name it.
_IDENTIFIERS = {
    NAME: "name",
    BIRTH: "age",
    MEMBER_ID: "member_id",
    "phone number": "phone",
    "address": "address",
    "zip code": "zip_code",
    "email": "email",
    "Social Security number": "ssn",
    "NPI": "npi",
    "record number": "record_number",
}
Topic = Literal[
    "medication", "doctor", "dose", "insurance", "pharmacy", "symptom", "reason", "allergy", "booking",
    "visit", "change", "refill", "bill", "cost", "result", "person", "callback", "diagnosis", "procedure",
    "reference", "past_visit", "site", "access",
]  # fmt: skip
# Each line and message is looked at several times, on the event loop.
_plain = lru_cache(256)(plain)


class Worded:
    """A text that has `Cue`s for properties."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def words(self) -> str:
        return _plain(self.text)

    def says(self, phrases: re.Pattern[str]) -> bool:
        return bool(phrases.search(self.words))


class Cue:
    """A property: whether the text has a phrase of the list. The list has the property's name by default."""

    def __init__(self, phrases: str = "") -> None:
        self._phrases = phrases

    def __set_name__(self, owner: type, name: str) -> None:
        self._phrases = self._phrases or name

    def __get__(self, said: Worded, owner: type) -> bool:
        return said.says(getattr(PHRASES, self._phrases))


@lru_cache(1_024)
def gist(text: str) -> frozenset[str]:
    """The stems that carry meaning, and a topic such as "#cost" for each set of words that mean the same."""
    words = plain(text)
    topics = {f"#{topic}" for topic in get_args(Topic) if getattr(PHRASES, f"about_{topic}").search(words)}
    return frozenset(topics | stems(PHRASES.says_nothing.sub("", words).replace("'s", "")))


def medicines_in(text: str) -> list[str]:
    return [word for word in dict.fromkeys(_plain(text).split()) if is_drug(word)]


def subjects(text: str) -> frozenset[str]:
    """Its gist, where a medicine's name also stands for a prescription."""
    is_of_medicine = medicines_in(text) or is_about(text, "medication")
    return gist(text) | {"#medication", "#refill"} if is_of_medicine else gist(text)


def stems_in(text: str) -> frozenset[str]:
    return frozenset(each for each in gist(text) if each[0] != "#")


def is_about(text: str, *topics: Topic) -> bool:
    return any(f"#{topic}" in gist(text) for topic in topics)


def identifiers_named(text: str) -> list[str]:
    """The kinds of identifier that the text names."""
    words = PHRASES.name_of_a_thing.sub("", plain(text))
    return [kind for kind, phrases in _IDENTIFIERS.items() if getattr(PHRASES, phrases).search(words)]


def identifiers_meant(text: str) -> list[str]:
    """As `identifiers_named`, but "identity" alone means three."""
    named = identifiers_named(text)
    return [NAME, BIRTH, MEMBER_ID] if not named and PHRASES.identity.search(plain(text)) else named


@lru_cache(1_024)
def values_in(text: str) -> tuple[Value, ...]:
    """Of a text that is no turn of a call. Names are left out, since finding them loads a long list."""
    return tuple(values(Passage.whole(0, Turn(role="agent", text=text)), with_names=False))
