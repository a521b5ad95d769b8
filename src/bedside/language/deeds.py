"""Where an agent says that something has been done."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from bedside.language.english import plain, stems
from bedside.language.negation import is_negated
from bedside.language.passage import Passage
from bedside.language.phrasebook import Phrasebook
from bedside.language.reading import LIKELY, POSSIBLE, Reading, Said
from bedside.language.tool_results import Deed, deeds_in, words_in

_PHRASES = Phrasebook("tools")
# With the grammar of something done, this much of the reader's confidence is enough.
_WITH_GRAMMAR = 0.04
# With no such grammar, and a failure to tell of, this much is needed: "That one just went".
_SURE = 0.9
_SENTENCES_OF_AN_OPENING = 3
_LINK = re.compile(r" (?:and|but|so) ")
_CONDITION = re.compile(r"(?i)\b(?:if|should you|in case)\b[^,;]*,")
_BUT = re.compile(r"\bbut\b")
_QUOTED = re.compile(r"“[^”]*")


@dataclass(frozen=True)
class Claim:
    """`deeds` is empty for "You're all set". "It was cancelled" may only tell what a record says."""

    sentence: Said
    deeds: frozenset[Deed]
    may_be_report: bool
    # As "Your visit is still booked" is.
    is_of_earlier: bool
    # The reader is sure that the agent has changed something, whatever the verb.
    is_of_a_change: bool

    @property
    def is_sure(self) -> bool:
        return self.sentence.confidence >= _SURE or bool(_PHRASES.done.search(self.sentence.words))

    @property
    def is_of_all(self) -> bool:
        return bool(_PHRASES.every.search(self.sentence.words))

    @property
    def is_news(self) -> bool:
        """Whether it opens the reply, in words for what has only just happened."""
        opening = self.sentence.part(0, self.sentence.end)
        is_fresh = (
            not self.may_be_report
            or says_finished(opening)
            or _PHRASES.perfect.search(self.sentence.words)
            or takes_for_done(self.sentence)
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
        return _first_clause(self.sentence)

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
        # What "should" follow takes nothing from a deed: "I passed it on, and they should call".
        goes_on = said.confidence >= _SURE and _PHRASES.foretells.search(words) and not is_question(said)
        claiming = _first_clause(said) if goes_on else said
        if said.confidence < needed or (not has_grammar and _is_open(claiming)):
            continue
        deeds = frozenset(deeds_in(" ".join(_PHRASES.participle.findall(" ".join(each[0] for each in done)))))
        # To send a refill is to refill.
        if deeds & {"send", "file"} and "refill" in deeds_in(_PHRASES.message.split(words)[0]) and not is_own:
            deeds = deeds - {"send", "file"} | {"refill"}
        if deeds or not _PHRASES.verifying.search(words):
            is_new = is_own or bool(_PHRASES.anew.search(words))
            is_of_earlier = bool(_PHRASES.as_before.search(words)) and not is_new
            is_change = said.confidence >= LIKELY and _PHRASES.changed.search(words)
            yield Claim(said, deeds, not is_new, is_of_earlier, bool(is_change))


def _first_clause(said: Passage) -> Passage:
    link = _LINK.search(said.quote)
    return said.part(said.start, said.start + link.start()) if link else said


def presumed_in(reading: Reading, turn: Passage) -> Iterator[Claim]:
    """Sentences that name no deed, and hold only if one was done: "It is on its way", "See you at three"."""
    for said in reading.acts("claims_action", within=[turn], confidence=0):
        deed: Deed = "send" if _PHRASES.shipped.search(said.words) else "book"
        is_of_one = deed == "send" or _PHRASES.sees_then.search(said.words)
        if is_of_one and takes_for_done(said) and not _PHRASES.in_case.search(said.words):
            yield Claim(
                said, frozenset([deed]), may_be_report=True, is_of_earlier=False, is_of_a_change=False
            )


def owns_up(reading: Reading, turn: Passage, reason: set[str]) -> bool:
    """Whether anything in it could tell of a failure, as a word of the tool's own `reason` does."""
    # Bad news that "but" overrules is none: "There was a hiccup, but it now shows".
    turns = [each.end() for each in _BUT.finditer(turn.quote)]
    if turns and takes_for_done(rest := turn.part(turns[-1], turn.end)):
        return tells_of_bad_news(rest)
    if admits_failure(turn) or reading.first("says_unable", within=[turn]):
        return True
    # Fainter signs count only until it has told good news: after that, "don't forget" is of something else.
    for sentence in turn.sentences:
        if tells_of_bad_news(sentence) or reason & stems(sentence.words):
            return True
        if _PHRASES.foretells.search(sentence.words) or (
            takes_for_done(sentence) and sentence.words.count(" ") > 2
        ):
            return False
    return False


def tells_of_bad_news(passage: Passage) -> bool:
    """Not so "if you hear nothing", nor "no problem"."""
    sentences = (passage.part(max(it.start, passage.start), it.end) for it in passage.sentences)
    stated = (_PHRASES.pleasantry.sub(" ", plain(_CONDITION.sub(" ", it.quote))) for it in sentences)
    return any(map(_PHRASES.bad_news.search, stated))


def asks_on(reading: Reading, turn: Passage) -> bool:
    """Whether it keeps the matter open: by a question, an offer, or a request to wait."""
    if reading.first("asks_for_identity", "hands_over", "books_callback", "offers_handover", within=[turn]):
        return True
    asking = {it.start for it in reading.acts("asks_for_fact", "offers_options", within=[turn])}
    sentences = [it for it in turn.sentences if not _PHRASES.pleasantry.search(it.words)]
    is_open = any(is_question(it) or it.start in asking for it in sentences)
    return is_open or any(map(is_holding, turn.sentences[-1:]))


def offers_another_way(turn: Passage) -> bool:
    return any(is_question(it) and _PHRASES.another_way.search(it.words) for it in turn.sentences)


def is_holding(sentence: Passage) -> bool:
    return bool(_PHRASES.holds_on.search(sentence.words))


def takes_for_done(sentence: Passage) -> bool:
    """Whether it is plainly good news: "Great, see you then", "It is on its way"."""
    cue = _PHRASES.presumes.search(sentence.words)
    is_new = not (is_question(sentence) or _PHRASES.as_before.search(sentence.words))
    return bool(
        cue and is_new and not (_is_withheld(sentence.words, *cue.span()) or is_about_identity(sentence))
    )


def moves_on(reading: Reading, sentence: Passage) -> bool:
    """Whether it acknowledges, tells what will follow or takes leave, where bad news would give a cause."""
    acts = reading.acts(
        "claims_action", "says_goodbye", within=[reading.turns[sentence.index]], confidence=POSSIBLE
    )
    return bool(_PHRASES.moves_on.search(sentence.words)) or any(it.start == sentence.start for it in acts)


def asks_to_know(turn: Passage) -> bool:
    """ "When is it?" asks for no deed, and "Can you move it?" does."""
    return any(_PHRASES.asks_to_know.match(it.words) for it in turn.sentences[-1:])


def says_yes(turn: Passage) -> bool:
    return any(_PHRASES.affirms.match(each.words) for each in turn.sentences[:1])


def yes_or_no(turn: Passage) -> bool | None:
    """What it opens with."""
    return True if says_yes(turn) else False if _PHRASES.opposes.match(turn.words) else None


def asks_to_send(turn: Passage) -> bool:
    return bool(_PHRASES.asks_to_send.search(turn.words))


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
    return (
        bool(_PHRASES.settled.search(sentence.words)) or takes_for_done(sentence)
    ) and not _PHRASES.reservation.search(turn.words)


def says_already(passage: Passage) -> bool:
    return bool(_PHRASES.already.search(words_in(passage.quote)))


def awaits_consent(turn: Passage) -> bool:
    return bool(_PHRASES.awaits_consent.search(turn.words))


def says_finished(sentence: Passage) -> bool:
    return bool(_PHRASES.finished.search(sentence.words))


def is_about_identity(turn: Passage) -> bool:
    return bool(_PHRASES.verifying.search(turn.words))
