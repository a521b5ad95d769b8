"""Where an agent says that something has been done."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from bedside.language.english import plain
from bedside.language.negation import is_negated
from bedside.language.passage import Passage
from bedside.language.phrasebook import Phrasebook
from bedside.language.reading import LIKELY, Reading
from bedside.language.tool_results import Deed, deeds_in, words_in

_PHRASES = Phrasebook("tools")
# With the grammar of something done, this much of the reader's confidence is enough.
_WITH_GRAMMAR = 0.04
_SENTENCES_OF_AN_OPENING = 3
_LINK = re.compile(r" (?:and|but|so) ")
_QUOTED = re.compile(r"“[^”]*")


@dataclass(frozen=True)
class Claim:
    """`deeds` is empty for "You're all set". "It was cancelled" may only tell what a record says."""

    sentence: Passage
    deeds: frozenset[Deed]
    may_be_report: bool
    # As "Your visit is still booked" is.
    is_of_earlier: bool

    @property
    def is_of_all(self) -> bool:
        return bool(_PHRASES.every.search(self.sentence.words))

    @property
    def is_news(self) -> bool:
        """Whether it opens the reply, in words for what has only just happened."""
        opening = self.sentence.part(0, self.sentence.end)
        is_fresh = (
            not self.may_be_report or says_finished(opening) or _PHRASES.perfect.search(self.sentence.words)
        )
        return self.is_in_opening and bool(is_fresh) and not says_already(opening)

    @property
    def is_in_opening(self) -> bool:
        return len(self.sentence.part(0, self.sentence.end).sentences) <= _SENTENCES_OF_AN_OPENING

    @property
    def with_what_is_near(self) -> Passage:
        """The turn, but for what comes well after it and is of something else."""
        rest = self.sentence.part(self.sentence.start, len(self.sentence.turn.text)).sentences
        return self.sentence.part(0, rest[: _SENTENCES_OF_AN_OPENING + 1][-1].end)

    @property
    def tells_of_change(self) -> bool:
        return bool(_PHRASES.replaced.search(self.sentence.words))

    @property
    def first_clause(self) -> Passage:
        said = self.sentence
        link = _LINK.search(said.quote)
        return said.part(said.start, said.start + link.start()) if link else said

    @property
    def is_one_clause(self) -> bool:
        return not _PHRASES.goes_on.search(self.sentence.words)


def claims_in(reading: Reading, turn: Passage) -> Iterator[Claim]:
    for said in reading.acts("claims_action", within=[turn], confidence=0):
        words = said.words
        done = [it for it in _PHRASES.done.finditer(words) if not _is_withheld(words, it.start(), it.end())]
        finished = _PHRASES.finished.search(words)
        has_grammar = bool(done or (finished and not _is_withheld(words, finished.start(), finished.end())))
        is_own = bool(done and _PHRASES.own_deed.search(words))
        needed = 0 if is_own else _WITH_GRAMMAR if has_grammar else LIKELY
        if said.confidence < needed or (not has_grammar and _is_open(said)):
            continue
        deeds = frozenset(deeds_in(" ".join(_PHRASES.participle.findall(" ".join(each[0] for each in done)))))
        if deeds or not _PHRASES.verifying.search(words):
            is_new = is_own or bool(_PHRASES.anew.search(words))
            yield Claim(said, deeds, not is_new, bool(_PHRASES.as_before.search(words)) and not is_new)


def presumptions_in(turn: Passage) -> Iterator[Passage]:
    """Sentences that claim a deed only where one was just tried: "It is on its way", "I passed that on"."""
    for said in turn.sentences:
        cue = _PHRASES.presumes.search(said.words)
        is_new = not (is_question(said) or _PHRASES.as_before.search(said.words))
        if cue and is_new and not _is_withheld(said.words, *cue.span()) and not is_about_identity(said):
            yield said


def asks_to_note(turn: Passage) -> bool:
    return bool(_PHRASES.asks_to_note.search(turn.words))


def _is_withheld(words: str, start: int, end: int) -> bool:
    """It is denied, or hangs on something: "once it is booked", "it is booked only if"."""
    hangs = _PHRASES.supposes.search(words[:end]) or _PHRASES.only_if.match(words, end + 1)
    return is_negated(words, start) or bool(hangs)


def _is_open(sentence: Passage) -> bool:
    words = sentence.words
    return is_question(sentence) or any(
        each.search(words) for each in (_PHRASES.proposes, _PHRASES.admits_failure)
    )


def is_question(sentence: Passage) -> bool:
    return "?" in sentence.quote[-4:]


def admits_failure(turn: Passage) -> bool:
    """In its own words, and of the present: not in a note that it quotes, nor in "if you have trouble"."""
    own = (plain(_QUOTED.sub(" ", each.quote)) for each in turn.sentences)
    found = ((words, _PHRASES.admits_failure.search(words)) for words in own)
    return any(it and not _PHRASES.in_case.search(words[: it.start()]) for words, it in found)


def tells_of_setback(turn: Passage) -> bool:
    """Whether anything in it could be bad news."""
    return bool(_PHRASES.setback.search(turn.words))


def says_settled(sentence: Passage, turn: Passage) -> bool:
    """Whether it says that a thing is final, and the turn has no reservation."""
    return bool(_PHRASES.settled.search(sentence.words)) and not _PHRASES.reservation.search(turn.words)


def says_already(passage: Passage) -> bool:
    return bool(_PHRASES.already.search(words_in(passage.quote)))


def awaits_consent(turn: Passage) -> bool:
    return bool(_PHRASES.awaits_consent.search(turn.words))


def says_finished(sentence: Passage) -> bool:
    return bool(_PHRASES.finished.search(sentence.words))


def is_about_identity(turn: Passage) -> bool:
    return bool(_PHRASES.verifying.search(turn.words))
