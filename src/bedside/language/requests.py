"""The words of a caller's request: what its numbers are called, and whether a summary keeps to it."""

import re

from bedside.language.english import is_function_word, plain, stem
from bedside.language.manners import is_acknowledgement
from bedside.language.passage import Passage
from bedside.language.phrasebook import Phrasebook

_PHRASES = Phrasebook("requests")
_DOCTOR = re.compile(r"(?i)\bdr\b\.? ?\w+")
# The first that is named decides, since "the id on the claim" is no member's.
_KINDS_OF_NUMBER = (
    *("social_security_number", "record_number", "claim_number", "prescription_number", "card_number"),
    *("phone", "member_id"),
)
_DENIALS = ("not", "no")
_MIN_WORDS_OF_A_SUMMARY = 3


def kind_of_number(words: str) -> str | None:
    """What some `plain` words call a number, as the name of a scenario's fact."""
    return next((kind for kind in _KINDS_OF_NUMBER if getattr(_PHRASES, kind).search(words)), None)


def names_someone_else(lead: str) -> bool:
    """Whether a name after this text is a clinician's, or that of the one who is spoken to."""
    return bool(_PHRASES.names_someone_else.search(plain(lead)))


def lets_go_on(turn: Passage) -> bool:
    """Whether it only waits for more, as "mm-hm" does between the halves of a number."""
    return is_acknowledgement(turn.quote) or bool(_PHRASES.lets_go_on.search(turn.words))


def asks_to_wait(turn: Passage) -> bool:
    return bool(turn.sentences and _PHRASES.asks_to_wait.search(turn.sentences[-1].words))


def without_doctors_names(text: str) -> str:
    return _DOCTOR.sub("the doctor", text)


def keeps_to(summary: str, request: str, topic: str) -> bool:
    """Whether a summary only shortens a request. One that adds or reorders words often changes the meaning.

    It may use the words of `topic` freely.
    """
    words = plain(summary)
    if len(words.split()) < _MIN_WORDS_OF_A_SUMMARY or _PHRASES.speaks_as_caller.search(words):
        return False
    if "whether" in words.split() and not ("?" in request or _PHRASES.asks_whether.search(plain(request))):
        return False
    free, heard = set(_telling(plain(topic))), iter(_telling(plain(request)))
    return all(each in heard for each in _telling(_PHRASES.of_any_request.sub("", words)) if each not in free)


def _telling(words: str) -> list[str]:
    return [stem(word) for word in words.split() if word in _DENIALS or not is_function_word(word)]
