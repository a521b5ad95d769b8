"""How a claim, an order or a visit stands, by a record or by a sentence."""

from collections.abc import Iterator
from functools import lru_cache

from bedside.language.clauses import clauses, marked
from bedside.language.deeds import tells_of_bad_news
from bedside.language.english import plain
from bedside.language.figures import TALLIES, meanings, shared
from bedside.language.negation import is_negated
from bedside.language.passage import Passage
from bedside.language.phrasebook import Phrasebook
from bedside.language.records import Field, Record
from bedside.language.tool_results import words_in

_PHRASES = Phrasebook("tools")
_STATUSES = (
    "pending approved denied ready cancelled scheduled shipped delivered inactive active covered "
    "out_of_network in_network"
).split()
# What a test found, and how a visit is held.
_FINDINGS = "positive negative normal abnormal remote in_person".split()
# Those that a caller hopes for, and those that must be broken to them.
_GOOD = {"approved", "ready", "delivered", "shipped", "active", "covered", "in_network", "scheduled"}
_BAD = {"pending", "denied", "cancelled", "inactive", "out_of_network"}
# No two of one set hold together.
_RIVALS = [
    {"approved", "denied", "pending", "cancelled"},
    {"ready", "denied", "pending", "cancelled"},
    {"delivered", "shipped", "pending", "cancelled"},
    {"scheduled", "cancelled"},
    {"active", "inactive"},
    {"active", "cancelled"},
    {"in_network", "out_of_network"},
    {"positive", "negative"},
    {"normal", "abnormal"},
    {"remote", "in_person"},
]


def statuses_of(record: Record) -> list[tuple[Field, str, bool]]:
    """From its status fields and flags, each with whether it holds."""
    return [(field, *each) for field in record.fields for each in _statuses_of_field(field)]


# Each sentence of a reply is held against the same records.
@lru_cache(4_096)
def _statuses_of_field(field: Field) -> tuple[tuple[str, bool], ...]:
    if field.truth is not None:
        return tuple((status, field.truth) for status, _ in statuses_in(field.label))
    words = plain(field.text[:200].replace("_", " "))
    if _PHRASES.status_label.search(field.label) or (not field.label and len(field.text) < 200):
        return tuple((status, not is_negated(words, at)) for status, at in statuses_in(words))
    return tuple((it, True) for it, _ in statuses_in(words) if getattr(_PHRASES, it).fullmatch(words))


def statuses_in(words: str) -> Iterator[tuple[str, int]]:
    """Each with where its word starts."""
    for status in (*_STATUSES, *_FINDINGS):
        if found := getattr(_PHRASES, status).search(words):
            yield status, found.start()


def are_rivals(status: str, other: str) -> bool:
    return status != other and any({status, other} <= rivals for rivals in _RIVALS)


def bad_news_in(records: list[Record]) -> tuple[Record, Field, str] | None:
    """A status that a caller would not hope for, where the records have no better one."""
    known = [(record, *each) for record in records for each in statuses_of(record)]
    if any(status in _GOOD and holds for _, _, status, holds in known):
        return None
    return next(
        ((it, field, status) for it, field, status, holds in known if status in (_BAD if holds else _GOOD)),
        None,
    )


def asks_status(turn: Passage) -> bool:
    return bool(_PHRASES.asks_status.search(turn.words))


def may_be_bad_news(turn: Passage) -> bool:
    has_bad = any(status in _BAD for status, _ in statuses_in(turn.words))
    return has_bad or tells_of_bad_news(turn) or bool(_PHRASES.not_there_yet.search(turn.words))


def flag_as_told(field: Field, sentence: Passage) -> bool | None:
    """Whether the sentence says that a yes-or-no field holds. None if it does not speak of it."""
    label = meanings(_PHRASES.flag_filler.sub(" ", field.label))
    if (
        field.truth is None
        or not label
        or _statuses_of_field(field)
        or _PHRASES.guesses.search(sentence.words)
    ):
        return None
    is_a_need = bool(_PHRASES.requires.search(field.label))
    for clause in clauses(marked(sentence.quote)):
        is_of_it = all(shared({each}, meanings(clause)) for each in label)
        if is_of_it and (_PHRASES.requires.search(clause) if is_a_need else len(label) > 1):
            return not _PHRASES.denies.search(clause)
    return None


def tells_of_progress(record: Record) -> bool:
    """Whether it shows that something has been set going, and not only that a thing exists."""
    if any(status not in ("active", "covered", "in_network") for _, status, _ in statuses_of(record)):
        return True
    return any(_PHRASES.participle.search(f"{it.label} {words_in(it.text[:200])}") for it in record.fields)


def answer_to(question: Passage, record: Record) -> Iterator[tuple[Field, bool]]:
    """The fields that answer a yes-or-no question, each with its answer."""
    asked = [status for status, _ in statuses_in(question.words)]
    if _PHRASES.asks_whether.match(question.words) and not _PHRASES.not_plain.search(question.words):
        for field, status, holds in statuses_of(record) if len(asked) == 1 else ():
            if status == asked[0] or (holds and are_rivals(status, asked[0])):
                yield field, holds and status == asked[0]
        said = meanings(question.words)
        counts = (
            it
            for it in record.fields
            if it.number is not None and "remaining" in it.label.replace("left", "remaining")
        )
        yield from (
            (it, bool(it.number))
            for it in counts
            if (meanings(it.label) - TALLIES) and meanings(it.label) - TALLIES <= said and not it.amounts
        )
        yield from ((it, bool(it.truth)) for it in record.fields if flag_as_told(it, question))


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
