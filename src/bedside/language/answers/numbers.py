"""Reading a number, among the dates, identifiers and other figures of a reply."""

import re
from decimal import Decimal

from bedside.language.answers.figures import numbers_in
from bedside.language.answers.replies import YEAR, without_dates
from bedside.language.answers.stance import Candidate, Reply, Stance, book
from bedside.language.layout import without_markup
from bedside.language.spoken import Mention

_COUNTED = re.compile(r"how many (?:\w+ )*?(\w+?)s? (?:of|does|do|did|is|are|were)\b", re.IGNORECASE)
# Digits that touch these are part of a code, a range or a fraction.
_JOINED_BEFORE = re.compile(r"[\w/-]$")
_JOINED_AFTER = re.compile(r"[/-]\d|\([a-z]\)|(?!mc?g|ml)[^\W_]")
_MAX_DIGITS = 9
# Each is also a plain word, so it counts only where it is asserted.
_PLAIN_WORDS = {"no": 0, "none": 0, "one": 1, "single": 1}


def read_number(question: str, text: str) -> int | float | None:
    counted = _COUNTED.search(question)
    noun = counted[1].lower().replace("milligram", "(?:milligram|mg)") if counted else "(?!)"
    counts = re.compile(rf"(?:\] )?(?:\w+ ){{0,3}}?{noun}s?\b")
    given = {*re.findall(r"[\d.]*\d", question), *YEAR.findall(question), *_PLAIN_WORDS}
    visible = without_dates(without_markup(text))
    figures = _figures(visible) + [
        Mention(Decimal(_PLAIN_WORDS[word[0].lower()]), *word.span(), word[0])
        for word in re.finditer(rf"(?ai)\b(?:none|single|no(?= {counts.pattern}))\b", visible)
    ]
    weak = {each.value for each in figures if each.quote.lower() in given}
    weak -= {each.value for each in figures if each.quote.lower() not in given}

    def is_asserted(found: Candidate[Decimal]) -> object:
        return counts.match(found.after) or book.total.search(found.before)

    reply = Reply(text, figures)
    found = reply.candidates(is_asserted)
    if any(each.stance >= Stance.ASSERTED and book.inexact.search(each.before) for each in found):
        return None
    found = [
        each
        for each in found
        if each.value not in weak or each.stance >= Stance.ASSERTED or each.is_offered_instead
    ]
    # The items of a breakdown ("2 enrollments in NY") are not rivals of its total.
    for each in (each for each in found if not each.is_offered_instead):
        if each.before.rfind("[") > each.before.rfind("]") and not each.after.startswith("]"):
            each.stance = min(each.stance, Stance.ASIDE)
        elif each.is_listed and "total" not in each.before:
            each.stance = min(each.stance, Stance.MENTIONED)
    number = reply.settle(found)
    return None if number is None else int(number) if number == int(number) else float(number)


def _figures(text: str) -> list[Mention[Decimal]]:
    return [
        each
        for each in numbers_in(text)
        if each.value < 10**_MAX_DIGITS
        and not _JOINED_BEFORE.search(text[max(0, each.start - 2) : each.start])
        and not _JOINED_AFTER.match(text, each.end)
    ]
