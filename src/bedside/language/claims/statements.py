"""What the agent asserts, and of which subject, once "it", "that one" and a bare "yes" are resolved."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date

from bedside.language.claims.subject_clauses import Clause, subject_clauses
from bedside.language.claims.subjects import Subject
from bedside.language.clauses import punctuated
from bedside.language.layout import MarkedSentence, marked_sentences, without_markup
from bedside.language.negation import is_contrasted, is_hedged
from bedside.language.passage import Passage
from bedside.language.phrasebook import Phrasebook
from bedside.language.spoken import Mention, dates
from bedside.language.words import folded
from bedside.transcript import Transcript

_book = Phrasebook("statements")
# A caller's turn this short, such as "okay, thanks", changes no subject.
_ACKNOWLEDGEMENT_WORDS = 4
_CONTEXT_CHARACTERS = 500
_PLACES = {"second": slice(1, 2), "third": slice(2, 3), "two": slice(2), "three": slice(3)}
_PLACES |= {"last": slice(-1, None), "latter": slice(-1, None)}

# Given a turn, what was said before it, and what was said next.
SubjectFinder = Callable[[str, str, str], list[Mention[Subject]]]
_NOTHING = Clause("")
Sentences = list[MarkedSentence[Subject]]


@dataclass(frozen=True)
class Statement:
    """`text` is one clause in `marked` words, with "@" for the subject and "#" for `other`."""

    passage: Passage
    subject: Subject
    text: str
    other: Subject | None
    day: date | None
    position: int = 0
    # At the start of a reply: what the caller asked, and their whole turn if it named no subject.
    question: Clause = _NOTHING
    request: str = ""
    previous_subject: Subject | None = None
    corrects: bool = False
    # The clause has only a word such as "it" for the subject.
    is_implied: bool = False
    # The agent has spoken of something else since the subject was named.
    has_drifted: bool = False
    # `text` is the caller's question, which got this yes or no.
    answer: bool | None = None

    @property
    def is_about_paperwork(self) -> bool:
        return bool(_book.about_paperwork.search(self.text))

    @property
    def about_subject(self) -> str:
        """The words that speak of the subject itself: none, in "the codes under @ are billable"."""
        is_aside = "@" not in self.text or _book.only_mentioned.search(self.text)
        return "" if is_aside else self.text.partition("#")[0]


def statements(call: Transcript, find_subjects: SubjectFinder) -> Iterator[Statement]:
    spoken = [Passage.whole(index, turn) for index, turn in enumerate(call.turns) if turn.role != "tool"]
    texts, mentions, earlier = [without_markup(each.quote) for each in spoken], [], ""
    for text, later in zip(texts, [*texts[1:], ""], strict=False):
        mentions.append(find_subjects(text, earlier, later[:_CONTEXT_CHARACTERS]))
        earlier = f"{earlier} {text}"[-_CONTEXT_CHARACTERS:]
    thread = _Thread(call.date, call.date)
    for turn, found in zip(spoken, mentions, strict=True) if any(mentions) else ():
        said = _sentences(turn.quote, found)
        if turn.turn.role == "caller":
            thread.hear(said, turn)
        else:
            yield from thread.answered(said, turn)
            yield from thread.asserted(said, turn)


def _sentences(text: str, mentions: list[Mention[Subject]]) -> Sentences:
    runs_on, found = text.islower() and not re.search(r"[.,;:?!] ", text), []
    for sentence in marked_sentences(text, mentions):
        words = " ".join(_book.noise.sub("", _book.icd_in_full.sub("icd", sentence.words)).split())
        words = _book.no_then_subject.sub("no ,", punctuated(words)) if runs_on else words
        found.append(replace(sentence, words=words))
    return found


@dataclass
class _Thread:
    """What the conversation is about at this point."""

    call_day: date | None
    day: date | None
    subjects: tuple[Subject, ...] = ()
    named: list[Subject] = field(default_factory=list)
    asked_about: tuple[Subject, ...] = ()
    question: Clause = _NOTHING
    was_asked: bool = False
    request: str = ""
    last: Clause = _NOTHING

    def hear(self, said: Sentences, turn: Passage) -> None:
        text, length = " ; ".join(each.words for each in said), len(turn.quote.split())
        if "§" not in text and "?" not in text and length <= _ACKNOWLEDGEMENT_WORDS:
            return
        if "§" in text:
            self.named, self.day = [], self.call_day
        elif not _book.stays_on_subject.search(text):
            self.subjects, self.named = (), []
        self.question, self.request = _NOTHING, "" if "§" in text else text[-_CONTEXT_CHARACTERS:]
        self.was_asked = bool(_book.asks.search(text)) or len(text.split()) < _ACKNOWLEDGEMENT_WORDS
        for sentence in said:
            self.day = _day_named(sentence, turn) or self.day
            for clause in subject_clauses(sentence):
                words = _without(_book.before_question, _without(_book.opening, clause.text))
                resolved = self._resolve(replace(clause, text=_upright(words)), may_be_fragment=False)
                asks = "?" in sentence.words or _upright(words) != words
                if not _book.tag.match(resolved.text) and (not self.question.text or asks or clause.subjects):
                    self.question = replace(
                        resolved, text=_upright(re.sub(r"^@ (?=\w+ @)", "", resolved.text))
                    )
        self.asked_about = tuple(dict.fromkeys(self.named))
        # After several were named, "it" could be any of them.
        if len(self.asked_about) > max(len(self.subjects), 1) and not _book.corrects.search(text):
            self.subjects = ()

    def answered(self, said: Sentences, turn: Passage) -> Iterator[Statement]:
        """The caller's closed question, if it got a yes or a no."""
        question = self.question
        if _book.asks_openly.search(question.text):
            return
        for sentence in said[:3]:
            words = _without(_book.before_answer, sentence.words)
            is_firm = _is_asserted(sentence.words) and "help" not in words.split()
            if (is_no := _book.says_no.match(words)) or _book.says_yes.match(words):
                # After "it isn't billable, is it?", a yes or a no can mean either.
                is_clear = "not" not in question.text.split() or _book.agrees.match(words)
                for subject in question.subjects if is_firm and is_clear else ():
                    passage = turn.part(sentence.start, sentence.end)
                    yield Statement(
                        passage, subject, question.text, question.other, self.day, answer=not is_no
                    )
                return
            if sentence.values and is_firm:
                return

    def asserted(self, said: Sentences, turn: Passage) -> Iterator[Statement]:
        position, corrects, has_drifted, is_replying = 0, False, False, True
        for number, sentence in enumerate(said):
            named_day = _day_named(sentence, turn)
            for clause, is_asserted in _weighed_clauses(sentence):
                position += 1
                corrects = corrects or bool(_book.corrects.search(clause.text))
                previous = self.subjects[0] if self.subjects else None
                may_be_fragment = bool(sentence.values) or (number < 2 and is_replying and self.was_asked)
                resolved = self._resolve(clause, may_be_fragment=may_be_fragment and sentence.kind != "row")
                has_drifted = not clause.subjects and (has_drifted or bool(_book.drifts.match(resolved.text)))
                if not is_asserted or (not named_day and _is_of_another_time(clause.text, self.day)):
                    continue
                for subject in resolved.subjects:
                    yield Statement(
                        turn.part(sentence.start, sentence.end),
                        subject,
                        resolved.text,
                        clause.other,
                        named_day or self.day,
                        position,
                        question=self.question if is_replying or subject in self.asked_about else _NOTHING,
                        request=self.request if is_replying else "",
                        previous_subject=previous,
                        corrects=corrects,
                        is_implied=not clause.subjects,
                        has_drifted=has_drifted and "code" not in clause.text,
                    )
                is_replying = is_replying and not clause.subjects
        if not (said and _book.still_looking.search(said[-1].words)):
            self.question, self.request, self.was_asked = _NOTHING, "", False

    def _resolve(self, clause: Clause, *, may_be_fragment: bool) -> Clause:
        text, subjects = _without(_book.opening, clause.text), clause.subjects
        if subjects:
            self.subjects = subjects
            self.named += subjects
        elif (place := _book.by_place.match(text)) and len(self.asked_about) > 1:
            which = next((_PLACES[word] for word in place[0].split() if word in _PLACES), slice(1))
            text, self.subjects = f"@{text[place.end() :]}", self.asked_about[which]
        elif _book.its_status.match(text) and _book.paperwork.search(self.last.text):
            return Clause(text)
        else:
            subjects = tuple(dict.fromkeys(self.named[-4:])) if _book.plural.search(text) else ()
            if text.startswith("which ") and self.last.text.endswith("#") and self.last.other:
                subjects = (self.last.other,)
            text = _with_subject(text, may_be_fragment)
        # "… but @ is not" borrows what was just said of another.
        if (short := _book.ellipsis.match(text)) and (borrowed := _book.borrowed.search(self.last.text)):
            text = f"{short[0]} {borrowed[0]}"
        self.last = Clause(text or self.last.text, other=clause.other)
        return Clause(text, subjects or self.subjects, clause.other)


def _without(opening: re.Pattern[str], text: str) -> str:
    return opening.sub("", text, count=1).strip(" ,:-")


def _is_asserted(text: str) -> bool:
    return not (is_hedged(text) or is_contrasted(text) or _book.not_asserted.search(text))


def _weighed_clauses(sentence: MarkedSentence[Subject]) -> Iterator[tuple[Clause, bool]]:
    """Each clause, and whether it is asserted. A condition on the subject governs all that follows."""
    parts, is_conditional = subject_clauses(sentence), False
    for clause in parts:
        is_conditional |= bool(clause.subjects and _book.condition.match(clause.text))
        asks = (sentence.words.endswith("?") and clause is parts[-1]) or _book.question_order.match(
            clause.text
        )
        yield clause, not (is_conditional or asks) and _is_asserted(clause.text)


def _with_subject(text: str, may_be_fragment: bool) -> str:
    if _book.describing_field.match(text):
        return f"@ is {_without(_book.describing_field, text)}"
    text, found = _book.refers_back.subn("neither @" if text.startswith("neither") else "@", text, count=1)
    if found or not text:
        return text
    if _book.starts_with_verb.match(text):
        return f"@ {text}"
    is_fragment = _book.field.match(text) or (may_be_fragment and not _book.has_own_subject.search(text))
    return f"@ is {text}" if is_fragment else text


def _upright(question: str) -> str:
    """Turns "is @ billable" into "@ is billable"."""
    if not (opening := _book.inverted.match(question)):
        return question
    verb, _, subject = opening[0].partition(" ")
    return f"{subject} {verb}{question[opening.end() :]}"


def _day_named(sentence: MarkedSentence[Subject], turn: Passage) -> date | None:
    """The day that a sentence is about: "on March 3, 2023", but not the day of a change or a birth."""
    if not _book.year.search(sentence.words) or _book.other_day.search(sentence.words):
        return None
    quote = turn.part(sentence.start, sentence.end).quote
    named = (said for said in dates(quote) if _book.on_a_day.search(folded(quote[: said.start][-40:])))
    return next((said.value.to_date() for said in named), None)


def _is_of_another_time(text: str, day: date | None) -> bool:
    day = day or date.today()
    years = {int(year) for year in re.findall(r"\b(?:in|for|fy|year) ?(20\d\d)\b", text)}
    is_other = _book.other_time.search(text) or years - {day.year, day.year + (day.month >= 10)}
    return bool(is_other) and not _book.has_changed.search(text)
