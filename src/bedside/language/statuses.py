"""How a claim, an order or a visit stands, by a record or by a sentence."""

from collections.abc import Iterator
from functools import lru_cache

from bedside.language.english import plain
from bedside.language.negation import is_negated
from bedside.language.phrasebook import Phrasebook
from bedside.language.records import Field, Record
from bedside.language.tool_results import words_in

_PHRASES = Phrasebook("tools")
_STATUSES = (
    "pending approved denied ready cancelled scheduled shipped delivered inactive active covered "
    "out_of_network in_network"
).split()
# No two of one set hold together.
_RIVALS = [
    {"approved", "denied", "pending", "cancelled"},
    {"ready", "denied", "pending", "cancelled"},
    {"delivered", "shipped", "pending", "cancelled"},
    {"scheduled", "cancelled"},
    {"active", "inactive"},
    {"active", "cancelled"},
    {"in_network", "out_of_network"},
]


def statuses_of(record: Record) -> list[tuple[Field, str, bool]]:
    """From its status fields and flags, each with whether it holds."""
    return [(field, *each) for field in record.fields for each in _statuses_of_field(field)]


# Each sentence of a reply is held against the same records.
@lru_cache(4_096)
def _statuses_of_field(field: Field) -> tuple[tuple[str, bool], ...]:
    if field.text.lower() in ("true", "false"):
        return tuple((status, field.text.lower() == "true") for status, _ in statuses_in(field.label))
    if _PHRASES.status_label.search(field.label) or (not field.label and len(field.text) < 200):
        words = plain(field.text.replace("_", " "))
        return tuple((status, not is_negated(words, at)) for status, at in statuses_in(words))
    return ()


def statuses_in(words: str) -> Iterator[tuple[str, int]]:
    """Each with where its word starts."""
    for status in _STATUSES:
        if found := getattr(_PHRASES, status).search(words):
            yield status, found.start()


def are_rivals(status: str, other: str) -> bool:
    return status != other and any({status, other} <= rivals for rivals in _RIVALS)


def is_refused(row: Record) -> bool:
    """Whether this one of several things that a tool was asked for was not done."""
    for field in row.fields:
        key, words = field.label.rpartition(" ")[2], words_in(field.text)
        if _PHRASES.status_label.search(key) and (
            _PHRASES.error.match(words) or _PHRASES.denied.match(words)
        ):
            return True
        if _PHRASES.error.fullmatch(f"{key} {words}") or (key == "error" and words not in ("", "false")):
            return True
    return False


def is_unsettled(record: Record) -> bool:
    """Whether its one status says that it still waits for something."""
    found = record.only(_PHRASES.own_status).fields
    return len(found) == 1 and bool(_PHRASES.unsettled.match(words_in(found[0].text)))
