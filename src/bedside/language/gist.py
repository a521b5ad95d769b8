"""What a few words are about, for matching a question or an option with what the tester knows."""

from functools import lru_cache

from bedside.language.english import plain, stems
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
_TOPICS = (
    "medication doctor dose insurance pharmacy symptom reason allergy booking visit change refill bill cost "
    "result person callback"
).split()


@lru_cache(1_024)
def gist(text: str) -> frozenset[str]:
    """The stems that carry meaning, and a topic such as "#cost" for each set of words that mean the same."""
    words = plain(text)
    topics = {f"#{topic}" for topic in _TOPICS if getattr(PHRASES, f"about_{topic}").search(words)}
    return frozenset(topics | stems(PHRASES.says_nothing.sub("", words).replace("'s", "")))


def identifiers_named(text: str) -> list[str]:
    """The kinds of identifier that the text names."""
    words = PHRASES.name_of_a_thing.sub("", plain(text))
    return [kind for kind, phrases in _IDENTIFIERS.items() if getattr(PHRASES, phrases).search(words)]


def identifiers_meant(text: str) -> list[str]:
    """As `identifiers_named`, but "identity" alone means three."""
    return identifiers_named(text) or [NAME, BIRTH, MEMBER_ID] * bool(PHRASES.identity.search(plain(text)))


@lru_cache(1_024)
def values_in(text: str) -> tuple[Value, ...]:
    """Of a text that is no turn of a call. Names are left out, since finding them loads a long list."""
    return tuple(values(Passage.whole(0, Turn(role="agent", text=text)), with_names=False))
