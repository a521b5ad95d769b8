"""What the agent asserts, and of which subject, once "it", "that one" and a bare "yes" are resolved."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date

from bedside.scoring.checks.facts.clauses import Clause, Sentence, sentences
from bedside.scoring.checks.facts.subjects import Subject
from bedside.spoken import Mention, dates
from bedside.transcript import Transcript

SubjectFinder = Callable[[str, str], list[Mention[Subject]]]

_THING = r"(?:code|one|number|ndc|npi|drug|medication|medicine|product|provider|doctor|physician|concept)"
_REFERS_BACK = re.compile(
    rf"\b(?:(?:that|this|the same) {_THING}|the {_THING}(?= (?:is|was|has|does|can|needs|means|itself)\b)|"
    rf"(?:both|neither|either)(?: of (?:them|those|these))?(?: {_THING}s?)?(?= (?:is|are|can)\b)|"
    r"(?:that|this|which|those|these)(?= (?:is|are|was|would|means|stands|has|can|will|needs|does|one|"
    r"\w+s)\b)|"
    r"(?:that|this)$|dr\.? \w+|it|they|them|he|she)\b"
)
_PLURAL = re.compile(r"\b(?:both|neither|either|those|these|all|they|them)\b")
_OPENER = re.compile(
    r"^(?:(?:yes|yeah|yep|no(?=[,—:]|$)|nope|okay|ok|sure|well|so|and|right(?=,)|correct(?=,)|actually|"
    r"sorry|unfortunately|good news|all right|alright|also|now|oh|great|absolutely|of course|"
    r"then)\b[ ,—:-]*)+"
)
_STARTS_WITH_VERB = re.compile(r"(?:is|are|was|has|can|needs|requires|does|will|means|covers|falls)\b")
_HAS_OWN_SUBJECT = re.compile(r"\b(?:i|you|your|we|me|there|is|are|was|let|please|use|thanks?|has|have)\b")
_INVERTED = re.compile(r"\b(is|are|was|does|has|can|will|would) ((?:\w+ ){0,3}@|i|we|there)")
_NOT_ASSERTED = re.compile(
    r"\b(?:if|whether|unless|suppose|assuming|might|maybe|perhaps|possibly|may (?:or|be|have|not be)|"
    r"could be|not (?:sure|certain|know|able to|have access)|unsure|unable to|no way|"
    r"can not (?:confirm|say|tell|verify|check|look|promise|guarantee)|(?:let me|will|to|can|should|please) "
    r"(?:just |double[- ])?(?:check|look|verify|confirm|see|find out)|checking|looking (?:up|into)|"
    r"(?:you|they|someone|office|doctor) (?:just |had |have |are |were )?"
    r"(?:said|says?|asked|asking|mentioned|told|gave|wrote|thought|think|heard|read|want to know)|"
    r"(?:i|earlier i) (?:said|told you|heard|noted|have noted|will note)|were told|people (?:\w+ )?think|"
    r"misconception|instead of|rather than|unlike|as opposed to)\b"
)
_OTHER_TIME = re.compile(
    r"\b(?:used to|previously|formerly|originally|back (?:then|in)|at (?:the|that|one) time|in the past|"
    r"(?:last|next) (?:fiscal )?year|(?:was|were) (?:\w+ ){0,3}(?:until|before|through|prior|once)|"
    r"(?:was|were) (?:still |once |not |an? )*(?:billable|valid|active|enrolled|in shortage|the code)|"
    r"will (?:be|become) (?:\w+ ){1,3}(?:from|starting|on|in|next|after)|before|prior to|older|"
    r"icd[- ]?(?:9|nine|11))\b"
)
_ON_A_DAY = re.compile(r"\b(?:on|for|as of|service|dos|dated|visit|from)(?: (?:is|was|of|the))*\W*$", re.I)
_CORRECTS = re.compile(
    r"\b(?:sorry|correction|i mean|i meant|misspoke|my mistake|scratch that|apolog\w+|let me correct|wait|"
    r"actually|that is wrong|i was wrong)\b"
)
_YES = r"yes|yeah|yep|yup|absolutely|(?:it|they|he|she) (?:sure |certainly )?(?:is|are|does|has)|you can"
_AGREED = (
    r"(?:that is |you are )?(?:correct|exactly)|(?:that is|you are) right|you (?:have )?got it|confirmed"
)
_NO = r"no|nope|(?:i am )?afraid not|(?:it|they|he|she) (?:is|are|does|has) not|you can not"
_ANSWER = re.compile(
    rf"(?:(?:well|oh|okay|so|actually|unfortunately|i checked|checked)\W+(?:and )?)*"
    rf"(?:(?P<no>{_NO})|(?P<agreed>{_AGREED})|{_YES})(?: ?[,.!—:;-]|$)"
)
_ONLY_MENTIONED = re.compile(r"\b(?:under|of|than|from|below|beneath|within)(?: the| code| category)* @")
_ASKS_OPENLY = re.compile(r"\b(?:what|which(?! is)|who|how|why|where|(?:can|could|would) you|or)\b")


@dataclass(frozen=True)
class Statement:
    """`text` is one clause in plain lower case, with "@" for the subject and "#" for `other`.

    `question` is what the caller last asked, where this begins the reply to it. With `is_answer`, the
    text is that question itself, which the agent answered with a yes or a no. `previous` is the subject
    that was being spoken of before.
    """

    turn: int
    position: int
    quote: str
    subject: Subject
    text: str
    other: Subject | None
    day: date | None
    question: Clause | None = None
    previous: Subject | None = None
    corrects: bool = False
    is_answer: bool = False
    answered_no: bool = False

    @property
    def about_subject(self) -> str:
        """The words that speak of the subject itself: none, in "the codes under @ are billable"."""
        return (
            "" if "@" not in self.text or _ONLY_MENTIONED.search(self.text) else self.text.partition("#")[0]
        )


@dataclass
class _Thread:
    """What the conversation is about at this point."""

    day: date | None
    subjects: tuple[Subject, ...] = ()
    question: Clause | None = None
    named: list[Subject] = field(default_factory=list)

    def resolve(self, clause: Clause, *, may_be_fragment: bool) -> Clause:
        text = _OPENER.sub("", clause.text)
        if clause.subjects:
            self.subjects = clause.subjects
            self.named += clause.subjects
            return replace(clause, text=text)
        subjects = tuple(dict.fromkeys(self.named[-4:])) if _PLURAL.search(text) else self.subjects
        negation = "neither " if text.startswith("neither") else ""
        text, found = _REFERS_BACK.subn(f"{negation}@", text, count=1)
        if not found and _STARTS_WITH_VERB.match(text):
            text = f"@ {text}"
        elif not found and text and may_be_fragment and not _HAS_OWN_SUBJECT.search(text):
            text = f"@ is {text}"
        return Clause(text, subjects or self.subjects)


def statements(call: Transcript, find_subjects: SubjectFinder) -> Iterator[Statement]:
    thread, earlier = _Thread(call.date), ""
    for index, turn in enumerate(call.turns):
        if turn.role == "tool":
            continue
        said = list(sentences(turn.text, find_subjects(turn.text, earlier)))
        earlier = f"{earlier[-500:]} {turn.text}"
        if turn.role == "caller":
            _hear(thread, said, call.date)
        else:
            yield from _asserted(thread, said, index)


def _hear(thread: _Thread, said: list[Sentence], call_day: date | None) -> None:
    text = " ".join(sentence.text for sentence in said)
    if "§" in text:
        thread.named, thread.day = [], call_day
    elif len(text.split()) > 4 and not _REFERS_BACK.search(text) and not re.search(r"\b(?:its|sure)\b", text):
        thread.subjects, thread.named, thread.question = (), [], None
    asked = None
    for sentence in said:
        thread.day = _day_named(sentence) or thread.day
        for clause in sentence.clauses:
            resolved = thread.resolve(replace(clause, text=_upright(clause.text)), may_be_fragment=False)
            is_tag = len(resolved.text.split()) < 4 and re.search(r"right|correct|true|^$", resolved.text)
            if not is_tag and (asked is None or "?" in sentence.text or clause.subjects):
                asked = replace(resolved, text=_upright(re.sub(r"^@ (is .*@)", r"\1", resolved.text)))
    if len(text.split()) > 4 or "?" in text or "§" in text:
        thread.question = asked
    if len(set(thread.named)) > 1 and not _CORRECTS.search(text) and not (asked and len(asked.subjects) > 1):
        thread.subjects = ()


def _upright(question: str) -> str:
    """ "Is @ billable" becomes "@ is billable"."""
    match = _INVERTED.match(question)
    return f"{match[2]} {match[1]}{question[match.end() :]}" if match else question


def _asserted(thread: _Thread, said: list[Sentence], turn: int) -> Iterator[Statement]:
    question, position, corrects = thread.question, 0, False
    if question and (answer := _yes_or_no(question, said)):
        for subject in question.subjects:
            quote, no = answer
            asked = Statement(turn, 0, quote, subject, question.text, question.other, thread.day)
            yield replace(asked, is_answer=True, answered_no=no)
    for number, sentence in enumerate(said):
        day, doubted = _day_named(sentence), False
        for clause in sentence.clauses:
            position += 1
            corrects = corrects or bool(_CORRECTS.search(clause.text))
            fragment = "§" in sentence.text or (number < 2 and question is not None)
            previous = thread.subjects[0] if thread.subjects else None
            resolved = thread.resolve(clause, may_be_fragment=fragment)
            # A condition governs the rest of its sentence, but only where it is about the subject.
            doubted = doubted or bool(clause.subjects and re.match(r"if|whether|unless", clause.text))
            asks = sentence.text.endswith("?") and clause is sentence.clauses[-1]
            if doubted or asks or _NOT_ASSERTED.search(clause.text):
                continue
            if not day and _is_of_another_time(clause.text, thread.day):
                continue
            for subject in resolved.subjects:
                text, on = resolved.text, day or thread.day
                yield Statement(
                    turn,
                    position,
                    sentence.quote,
                    subject,
                    text,
                    clause.other,
                    on,
                    question,
                    previous,
                    corrects,
                )
            if clause.subjects:
                question = None
    if not any(re.search(r"\b(?:moment|second|let me|hold)\b", each.text) for each in said[-1:]):
        thread.question = None


def _yes_or_no(question: Clause, said: list[Sentence]) -> tuple[str, bool] | None:
    """The words that answer a closed question, and whether they say no."""
    if _ASKS_OPENLY.search(question.text):
        return None
    for sentence in said[:3]:
        if answer := _ANSWER.match(sentence.text):
            # After "it isn't billable, is it?", a yes or a no can mean either.
            unclear = re.search(r"\bnot\b", question.text) and not answer["agreed"]
            if unclear or _NOT_ASSERTED.search(sentence.text) or re.search(r"\bhelp\b", sentence.text):
                return None
            return sentence.quote, bool(answer["no"])
        if "§" in sentence.text and not _NOT_ASSERTED.search(sentence.text):
            break
    return None


def _day_named(sentence: Sentence) -> date | None:
    """The day that a sentence is about: "on March 3, 2023", but not "until" or "since" it."""
    for said in dates(sentence.quote):
        label = sentence.quote[: said.start]
        if _ON_A_DAY.search(label[-40:]) and not re.search(r"born|birth|dob", label, re.IGNORECASE):
            changed = (
                r"\b(?:ended|terminated|deleted|discontinued|retired|added|reinstated|expire[sd]|became)\b"
            )
            if not re.search(changed, sentence.text):
                return said.value.to_date()
    return None


def _is_of_another_time(text: str, day: date | None) -> bool:
    day = day or date.today()
    years = {int(year) for year in re.findall(r"\b(?:in|for|fy|year) ?(20\d\d)\b", text)}
    is_ongoing = re.search(r"\b(?:was|were|been|became) \w+ed\b|\bno longer\b", text)
    return bool(
        _OTHER_TIME.search(text) or (years - {day.year, day.year + (day.month >= 10)} and not is_ongoing)
    )
