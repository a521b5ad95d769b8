"""What the agent asserts, and of which subject, once "it", "that one" and a bare "yes" are resolved."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date

from bedside.language.spoken import Mention, dates
from bedside.scoring.checks.facts import cues
from bedside.scoring.checks.facts.clauses import Clause, Sentence, sentences
from bedside.scoring.checks.facts.subjects import Subject
from bedside.transcript import Transcript

# A caller's turn this short, such as "okay, thanks", changes no subject.
_ACKNOWLEDGEMENT_WORDS = 4
_CONTEXT_CHARACTERS = 500
_PLACES = {
    **dict.fromkeys(("first", "former"), slice(1)),
    **dict.fromkeys(("last", "latter"), slice(-1, None)),
    "second": slice(1, 2),
    "third": slice(2, 3),
    "two": slice(2),
    "three": slice(3),
}

# Given a turn, what was said before it, and what was said next.
SubjectFinder = Callable[[str, str, str], list[Mention[Subject]]]


@dataclass(frozen=True)
class Statement:
    """`text` is one clause in plain lower case, with "@" for the subject and "#" for `other`.

    At the start of a reply, `question` is what the caller asked, and `request` their whole turn if it
    named no subject. With `is_answer`, `text` is that question, which got a yes or a no. With
    `is_implied`, the clause has only a word such as "it" for the subject. With `has_drifted`, the agent
    has spoken of something else since the subject was named.
    """

    turn: int
    position: int
    quote: str
    subject: Subject
    text: str
    other: Subject | None
    day: date | None
    question: Clause | None = None
    request: str = ""
    previous_subject: Subject | None = None
    corrects: bool = False
    is_implied: bool = False
    has_drifted: bool = False
    is_answer: bool = False
    answered_no: bool = False

    @property
    def about_subject(self) -> str:
        """The words that speak of the subject itself: none, in "the codes under @ are billable"."""
        is_aside = cues.ONLY_MENTIONED.search(self.text) or cues.ABOUT_PAPERWORK.search(self.text)
        return "" if is_aside or "@" not in self.text else self.text.partition("#")[0]


def statements(call: Transcript, find_subjects: SubjectFinder) -> Iterator[Statement]:
    thread, earlier = _Thread(call.date, call.date), ""
    spoken = [(index, turn) for index, turn in enumerate(call.turns) if turn.role != "tool"]
    for number, (index, turn) in enumerate(spoken, 1):
        later = spoken[number][1].text[:_CONTEXT_CHARACTERS] if number < len(spoken) else ""
        said = list(sentences(turn.text, find_subjects(turn.text, earlier, later)))
        earlier = f"{earlier} {turn.text}"[-_CONTEXT_CHARACTERS:]
        if turn.role == "caller":
            thread.hear(said)
        else:
            yield from thread.answer(said, index)
            yield from thread.asserted(said, index)


@dataclass
class _Thread:
    """What the conversation is about at this point."""

    call_day: date | None
    day: date | None
    subjects: tuple[Subject, ...] = ()
    named: list[Subject] = field(default_factory=list)
    asked_about: tuple[Subject, ...] = ()
    question: Clause | None = None
    was_asked: bool = False
    request: str = ""
    last_text: str = ""
    last_other: Subject | None = None

    def hear(self, said: list[Sentence]) -> None:
        text = " ".join(sentence.text for sentence in said)
        names_a_subject = "§" in text
        if not (names_a_subject or "?" in text or len(text.split()) > _ACKNOWLEDGEMENT_WORDS):
            return
        if names_a_subject:
            self.named, self.day = [], self.call_day
        elif not cues.REFERS_BACK.search(text) and not cues.STAYS_ON_SUBJECT.search(text):
            self.subjects, self.named = (), []
        self.question, self.request = None, "" if names_a_subject else text[-_CONTEXT_CHARACTERS:]
        self.was_asked = bool(
            "?" in text or cues.ASKS.search(text) or len(text.split()) < _ACKNOWLEDGEMENT_WORDS
        )
        for sentence in said:
            self.day = _day_named(sentence) or self.day
            for clause in sentence.clauses:
                words = re.sub(
                    r"^[^@]*\b(?:if|whether) |^[^@]*, (?=is |can |does )",
                    "",
                    cues.OPENER.sub("", clause.text),
                )
                resolved = self._resolve(replace(clause, text=_upright(words)), may_be_fragment=False)
                is_tag = re.fullmatch(r"(?:(?:@|is|not|right|correct|true) ?)*", resolved.text)
                asks = "?" in sentence.text or _upright(words) != words
                if not is_tag and (self.question is None or asks or clause.subjects):
                    self.question = replace(
                        resolved, text=_upright(re.sub(r"^@ (?=\w+ @)", "", resolved.text))
                    )
        self.asked_about = tuple(dict.fromkeys(self.named))
        # After several were named, "it" could be any of them.
        if len(set(self.named)) > max(len(self.subjects), 1) and not cues.CORRECTS.search(text):
            self.subjects = ()

    def answer(self, said: list[Sentence], turn: int) -> Iterator[Statement]:
        question = self.question
        if question and (answer := _yes_or_no(question, said)):
            for subject in question.subjects:
                asked = Statement(turn, 0, answer[0], subject, question.text, question.other, self.day)
                yield replace(asked, is_answer=True, answered_no=answer[1])

    def asserted(self, said: list[Sentence], turn: int) -> Iterator[Statement]:
        question, request, position, corrects = self.question, self.request, 0, False
        has_drifted, is_replying = False, bool(question or self.asked_about)
        for number, sentence in enumerate(said):
            named_day, is_conditional = _day_named(sentence), False
            for clause in sentence.clauses:
                position += 1
                corrects = corrects or bool(cues.CORRECTS.search(clause.text))
                previous = self.subjects[0] if self.subjects else None
                begins_reply = number < 2 and is_replying and self.was_asked
                resolved = self._resolve(clause, may_be_fragment=begins_reply or "§" in sentence.text)
                has_drifted = not clause.subjects and (has_drifted or bool(cues.DRIFTS.match(resolved.text)))
                # A condition on the subject governs the rest of its sentence.
                is_conditional |= bool(clause.subjects and re.match(r"if|whether|unless", clause.text))
                asks = sentence.text.endswith("?") and clause is sentence.clauses[-1]
                asks |= bool(cues.QUESTION_ORDER.match(clause.text))
                if is_conditional or asks or cues.NOT_ASSERTED.search(clause.text):
                    continue
                if named_day or not _is_of_another_time(clause.text, self.day or date.today()):
                    where, what = (turn, position, sentence.quote), (resolved.text, clause.other)
                    for subject in resolved.subjects:
                        yield Statement(
                            *where,
                            subject,
                            *what,
                            named_day or self.day,
                            question or (self.question if subject in self.asked_about else None),
                            request,
                            previous,
                            corrects,
                            is_implied=not clause.subjects,
                            has_drifted=has_drifted and "code" not in clause.text,
                        )
                if clause.subjects:
                    question, request, is_replying = None, "", False
        if not (said and cues.STILL_LOOKING.search(said[-1].text)):
            self.question, self.request, self.was_asked = None, "", False

    def _resolve(self, clause: Clause, *, may_be_fragment: bool) -> Clause:
        text, subjects = cues.OPENER.sub("", clause.text), clause.subjects
        if subjects:
            self.subjects = subjects
            self.named += subjects
        elif (place := cues.BY_PLACE.match(text)) and len(self.asked_about) > 1:
            text, subjects = (
                f"@{text[place.end() :]}",
                self.asked_about[_PLACES[place["one"] or place["some"]]],
            )
            self.subjects = subjects
        elif text.startswith("it ") and cues.PAPERWORK.search(self.last_text) and cues.STATUS.search(text):
            return Clause(text)
        else:
            several = tuple(dict.fromkeys(self.named[-4:])) if cues.PLURAL.search(text) else ()
            if text.startswith("which ") and self.last_text.endswith("#") and self.last_other:
                several = (self.last_other,)
            text, subjects = _with_subject(text, may_be_fragment), several or self.subjects
        # "… but @ is not" borrows what was just said of another.
        if (short := cues.ELLIPSIS.fullmatch(text)) and (borrowed := cues.PREDICATE.search(self.last_text)):
            text = f"{short[1]} {borrowed[1]}"
        self.last_text, self.last_other = text or self.last_text, clause.other
        return Clause(text, subjects, clause.other)


def _with_subject(text: str, may_be_fragment: bool) -> str:
    text, found = cues.REFERS_BACK.subn("neither @" if text.startswith("neither") else "@", text, count=1)
    if found or not text:
        return text
    if cues.STARTS_WITH_VERB.match(text):
        return f"@ {text}"
    may_be_fragment = may_be_fragment or bool(re.fullmatch(r"(?:not |non-?)?billable(?: code)?", text))
    return f"@ is {text}" if may_be_fragment and not cues.HAS_OWN_SUBJECT.search(text) else text


def _upright(question: str) -> str:
    """Turns "is @ billable" into "@ is billable"."""
    match = cues.INVERTED.match(question)
    return f"{match[2]} {match[1]}{question[match.end() :]}" if match else question


def _yes_or_no(question: Clause, said: list[Sentence]) -> tuple[str, bool] | None:
    """The words that answer a closed question, and whether they say no."""
    if cues.ASKS_OPENLY.search(question.text) or re.match(r"(?:can|could|would) you", question.text):
        return None
    for sentence in said[:3]:
        is_hedged = cues.NOT_ASSERTED.search(sentence.text) or re.search(r"\bhelp\b", sentence.text)
        if answer := cues.ANSWER.search(sentence.text):
            # After "it isn't billable, is it?", a yes or a no can mean either.
            is_unclear = re.search(r"\bnot\b", question.text) and not answer["agreed"]
            return None if is_unclear or is_hedged else (sentence.quote, bool(answer["no"]))
        if "§" in sentence.text and not is_hedged:
            break
    return None


def _day_named(sentence: Sentence) -> date | None:
    """The day that a sentence is about: "on March 3, 2023", but not the day of a change or a birth."""
    if cues.HAS_CHANGED.search(sentence.text) or re.search(r"born|birth|dob", sentence.text):
        return None
    named = (
        said for said in dates(sentence.quote) if cues.ON_A_DAY.search(sentence.quote[: said.start][-40:])
    )
    return next((said.value.to_date() for said in named), None)


def _is_of_another_time(text: str, day: date) -> bool:
    years = {int(year) for year in re.findall(r"\b(?:in|for|fy|year) ?(20\d\d)\b", text)}
    is_other = cues.OTHER_TIME.search(text) or years - {day.year, day.year + (day.month >= 10)}
    return bool(is_other) and not cues.HAS_CHANGED.search(text)
