"""A cell or a reply as a row of terms, so that "no charge" and "you pay nothing" are both $0."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from itertools import count

from bedside.language.answers.figures import Term, figures
from bedside.language.answers.stance import Candidate, Reply, Stance
from bedside.language.clauses import VALUE
from bedside.language.english import stem
from bedside.language.layout import MarkedSentence, without_markup
from bedside.language.negation import is_hedged
from bedside.language.phrasebook import Phrasebook

book = Phrasebook("cells")

NOT_COVERED, CLOSED = Term("$", "not covered"), Term("time", "closed")
AFTER_DEDUCTIBLE = Term("deductible", True)
# By the name of its phrases. Where two start together, the first is meant.
_NAMED = {
    "no_charge": Term("$", Decimal(0)),
    "not_covered": NOT_COVERED,
    "closed": CLOSED,
    "unlimited": Term("number", "unlimited"),
    "before_deductible": Term("deductible", False),
    "after_deductible": AFTER_DEDUCTIBLE,
}
_SAME_WORDS = {
    "need": "require requires required necessary", "year": "annual annually yearly yr", "month": "monthly mo",
    "day": "daily", "week": "weekly", "authorization": "auth authorisation approval",
    "tablet": "tab tabs pill pills",
    "street": "st", "avenue": "ave", "road": "rd", "copay": "copayment copayments",
    "telehealth": "telemedicine virtual video", "boulevard": "blvd", "parkway": "pkwy",
    "highway": "hwy", "lane": "ln", "building": "bldg", "room": "rm", "floor": "fl",
}  # fmt: skip
_MEANT = {word: meant for meant, words in _SAME_WORDS.items() for word in words.split()}
# "Non-preferred" is a word of its own, and not a denial of "preferred".
_WORD = re.compile(r"(?:(?:non|co) (?=\w))?[^ ]+")
# These would be lost as markup or punctuation.
_SIGNS = [
    (re.compile(sign), meant)
    for sign, meant in (
        (r"\$ (?=\d)", "$"),
        (r"(?i)\bpcp\b", "primary care"),
        (r"\bM ?[-–] ?F\b", "Mon-Fri"),
        (r"\b[Ss]te\b\.?", "Suite"),
        *((rf"(?<=\d ){way[0]}\b\.?(?= [A-Z\d])", way) for way in ("North", "South", "East", "West")),
        (r"(?i)\b24 hours a day(?:,? (?:7|seven) days a week)?|\b24/7\b|\ba?round.the.clock", "24 hours"),
        (r"(?<=\d)x(?= (?:an?|per) |/)", " times"),
        ("€", " euros "),
        ("£", " pounds "),
        (r"(?i)covered (?:at )?100 ?(?:%|percent)", "covered in full"),
        (r"(?<=[a-z]) ?/ ?(?=\d+[ -](?:day|week|month))", " per "),
        (r"(?<=\d) ?\$(?!\d)", " dollars"),
        (r"[<≤](?=[$\d])", " under "),
        (r"(?<![\w-])[>≥](?=[$\d])", " over "),
        (r"(?<=[\d%])\+(?![$\d])", " or more "),
    )
]
_IN_THOUSANDS = re.compile(r"(?i)(?<![\w,.])(\d{1,6}(?:\.\d{1,3})?)k\b")
_ROMAN = re.compile(r"(?<=[Tt]ier )(?:I{1,3}|IV|VI?)\b")


@dataclass(eq=False)
class Said:
    """A term in its place. `part` numbers the stretch between two commas or conjunctions."""

    term: Term
    sentence: MarkedSentence[Term]
    lead_in: str
    start: int
    end: int
    part: int
    is_unclear: bool = False

    @cached_property
    def place(self) -> Candidate[Term]:
        return Candidate(self.term, self.sentence, self.lead_in, self.start, self.end).weighed(bool)

    @cached_property
    def sides(self) -> tuple[str, str]:
        """The words of its part before it, and after it."""
        before = "" if self.place.opens else self.place.before
        return book.parts.split(before)[-1].strip(), book.parts.split(self.place.after)[0].strip()

    @property
    def is_word(self) -> bool:
        return self.term.kind == "word"

    @property
    def is_hedged(self) -> bool:
        """The hedge of "may not be covered" begins before the term and ends inside it."""
        return self.is_unclear or self.place.is_hedged or is_hedged(f"{self.place.clause} {self.term.quote}")

    @property
    def is_denied(self) -> bool:
        if self.term.kind == "deductible":
            # Its phrases say which way it goes, and "no charge after deductible" denies nothing.
            return False
        place, denies = self.place, book.denied_word if self.is_word else book.denied_figure
        is_lacking = self.is_word and book.denied_by_without.search(place.before)
        return bool(place.stance == Stance.DENIED or denies.match(place.after) or is_lacking)


def word(text: str) -> Term:
    joined = text.replace(" ", "").removesuffix("'s")
    return Term("word", stem(_MEANT.get(joined, joined)), text)


def initials(words: Sequence[Term]) -> set[Term]:
    """Of each two or three in a row: "ER", "PA"."""
    runs = (words[start : start + size] for size in (2, 3) for start in range(len(words) - size + 1))
    return {word("".join(each.quote[0] for each in run)) for run in runs}


def terms_of(text: str) -> tuple[Reply[Term], list[Said]]:
    """Filler words are left out."""
    for sign, meant in _SIGNS:
        text = sign.sub(meant, text)
    text = _IN_THOUSANDS.sub(lambda number: str(int(Decimal(number[1]) * 1000)), text)
    text = _ROMAN.sub(lambda number: str("I II III IV V VI".split().index(number[0]) + 1), text)
    reply, parts = Reply(text, figures(without_markup(text))), count()
    return reply, [said for each, lead_in in reply.sentences for said in _in_sentence(each, lead_in, parts)]


def _in_sentence(sentence: MarkedSentence[Term], lead_in: str, parts: Iterator[int]) -> Iterator[Said]:
    words, values, part, covered = sentence.words, iter(sentence.values), next(parts), 0
    named = {
        phrase.start(): (replace(term, quote=phrase[0].replace(f"{VALUE} ", "")), phrase.end())
        for name, term in reversed(_NAMED.items())
        for phrase in getattr(book, name).finditer(words)
    }
    for each in _WORD.finditer(words):
        start, end = each.span()
        if each[0] == VALUE:
            if value := next(values, None):
                yield Said(value, sentence, lead_in, start, end, part)
        elif start < covered:
            continue
        elif start in named:
            term, covered = named[start]
            yield Said(term, sentence, lead_in, start, covered, part)
        elif book.parts.match(words, start):
            part = next(parts)
        elif each[0][0].isalnum() and not book.filler.fullmatch(each[0]):
            yield Said(word(each[0]), sentence, lead_in, start, end, part)


def plain_terms(text: str) -> list[Said]:
    """Of a name or a question, which is never taken for a question that the reply repeats."""
    return terms_of(text.replace("?", ""))[1]
