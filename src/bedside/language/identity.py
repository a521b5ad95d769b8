"""How a caller gives a name, a birth date or a member id. `prompt` is the words of the agent's last turn."""

import re
from collections.abc import Iterable, Sequence
from itertools import takewhile

from bedside.language import spoken
from bedside.language.english import plain, stems
from bedside.language.names import could_be_name, names
from bedside.language.passage import Passage
from bedside.language.phrasebook import Phrasebook
from bedside.language.values import EMAIL, MIN_ID_CHARACTERS

_PHRASES = Phrasebook("proof")
_CLINICIANS_TITLE = re.compile(r"\b(?:dr|doctor|nurse|md|rn|np)\.? $", re.IGNORECASE)
_LEAD_IN = re.compile(
    r"^(?:(?:and|then|it'?s|that'?s|the|rest|year|is|oh,|sorry|yes|yeah|okay|uh|um)\W+)+", re.I
)
_BEFORE_BIRTH = re.compile(r"\b([A-Z][a-z]+ [A-Z][a-z]+),? \(?(?:born|DOB|date of birth)\b")
_OF_A_PROMISE = stems(
    "once verify verified verification authenticated identity confirmed review display show look check pull "
    "share tell help discuss details account appointments"
)
_NEAR_CHARACTERS = 40
_MAX_WORDS_OF_ANSWER = 6
# A longer turn is not the rest of a value that an earlier one began.
_MAX_WORDS_OF_PIECE = 14
_DATE_IN_DIGITS = re.compile(r"(?=\d{5})[01]?\d[0-3]?\d(?:19|20)?\d\d")


def asks_for_proof(prompt: str) -> bool:
    return any(
        each.search(prompt) for each in (_PHRASES.asks_who, _PHRASES.birth, _PHRASES.asks_for_member_id)
    )


def answers_to_name(turn: Passage, prompt: str, name: Sequence[str]) -> bool:
    """With "speaking", or with "this is Bill" to an agent that has a message for Bill Ortiz."""
    if _PHRASES.is_not_patient.search(turn.words):
        return False
    if _PHRASES.asks_for_patient.search(prompt) and _PHRASES.is_patient.search(turn.words):
        return True
    return len(name) > 1 and name[-1] in prompt.split() and name[0] in turn.words.split()


def name_given(turn: Passage, prompt: str) -> list[str]:
    """The words of a name that is not known beforehand: a whole name, or a part where one was asked for."""
    text = turn.quote
    for said in names(text):
        if " " in said.value and not _CLINICIANS_TITLE.search(text, max(0, said.start - 8), said.start):
            return said.value.split()
    if (born := _BEFORE_BIRTH.search(text)) and all(map(could_be_name, name := plain(born[1]).split())):
        return name
    # A rare name, or one with no capitals, is two words that are no common ones, where a name would stand.
    was_asked = bool(_PHRASES.asks_who.search(prompt))
    is_expected = was_asked or spoken.dates(text) or _PHRASES.member_id.search(turn.words)
    parts = []
    for sentence in turn.sentences:
        for end in (0, *(cue.end() for cue in _PHRASES.introduces.finditer(sentence.words))):
            following = [word for word in sentence.words[end:].split() if len(word) > 1]
            name = list(takewhile(could_be_name, following[:2]))
            is_stated = bool(_PHRASES.states_name.search(sentence.words[:end]))
            is_brief = sentence.words.count(" ") < _MAX_WORDS_OF_ANSWER
            may_lack_capitals = is_stated or (is_expected and (is_brief or text.islower()))
            if len(name) == 2 and (may_lack_capitals or name[1].title() in sentence.quote):
                return name
            if is_stated or (was_asked and is_brief):
                parts += name
    return parts


def promises_for_later(sentence: Passage, asked: Iterable[Passage]) -> bool:
    """Whether it only offers to look, once they are verified, at what the caller had asked about."""
    if not _PHRASES.after_proof.search(sentence.words):
        return False
    return not stems(sentence.words).difference(_OF_A_PROMISE, *(stems(each.words) for each in asked))


def as_last_given(recent: Sequence[Passage]) -> list[str]:
    """The texts in which to look for a value: the caller's last turn, alone and joined to those before."""
    texts = [EMAIL.sub("", turn.quote) for turn in recent]
    text = texts[-1]
    # "May 6th 1970, no, May 16th 1970" gives only the second.
    whole = [said for said in spoken.dates(text) if said.value.year is not None]
    if len(whole) > 1 and _PHRASES.corrects.search(plain(text[whole[-2].end : whole[-1].start])):
        return [text[whole[-2].end :]]
    if recent[-1].words.count(" ") >= _MAX_WORDS_OF_PIECE:
        return [text]
    parts = [_LEAD_IN.sub("", each).strip(" .,…-—") for each in texts]
    return [text, *(" ".join(parts[start:]) for start in range(len(parts) - 1))]


def has_birth_date(text: str, prompt: str) -> bool:
    """A recent date is one only where it is called so, or answers a request for proof and is no visit's."""
    words = plain(text)
    is_answer = asks_for_proof(prompt) and not _PHRASES.visit.search(words)
    for said in spoken.dates(text):
        near = plain(text[max(0, said.start - _NEAR_CHARACTERS) : said.end + _NEAR_CHARACTERS // 2])
        if said.value.year is not None and (
            said.value.is_long_ago or is_answer or _PHRASES.birth.search(near)
        ):
            return True
    if not _PHRASES.birth.search(f"{prompt} {words}") or _PHRASES.other_number.search(words):
        return False
    return any(_DATE_IN_DIGITS.fullmatch(said.value) for said in spoken.identifiers(text))


def has_member_id(text: str, turn: Passage, prompt: str) -> bool:
    """Whether the text has an id, and the turn gives it as the member's."""
    was_asked = _PHRASES.asks_for_member_id.search(prompt) and not _PHRASES.other_number.search(turn.words)
    return bool(was_asked or _PHRASES.member_id.search(turn.words)) and any(
        len(said.value) >= MIN_ID_CHARACTERS for said in spoken.identifiers(text)
    )


def has_value(turn: Passage, value: str) -> bool:
    """Whether the turn has a known e-mail address, ZIP code or the like, typed or spoken."""
    said = plain(re.sub(r"(?i) (?:at|dot) |[@.]", " ", turn.quote)).replace(" ", "")
    if "@" in value:
        return plain(re.sub(r"[@.]", " ", value)).replace(" ", "") in said
    is_code = any(map(str.isdigit, value)) and spoken.find_identifier(turn.quote, value)
    return bool(is_code) or f" {plain(value)} " in f" {turn.words} "


def has_some(kind: str, turn: Passage, prompt: str) -> bool:
    """Whether it gives an identifier of a kind such as "zip code", whose true value is not known."""
    if "mail" in kind:
        return bool(EMAIL.search(turn.quote) or re.search(r"\w at \w+ dot \w", turn.words))
    word = plain(kind).partition(" ")[0]
    is_topic = word in f"{prompt} {turn.words}".split()
    return is_topic and any(len(each.value) > 2 for each in spoken.identifiers(turn.quote))
