"""The words of a statement that say what its code means."""

import re
from collections.abc import Iterator
from itertools import chain

from bedside.scoring.checks.facts.descriptions import Descriptions
from bedside.scoring.checks.facts.statements import Statement
from bedside.scoring.checks.facts.terms import Terms, terms
from bedside.scoring.checks.facts.wording import any_of, either, is_negated

_MEANS = either(
    """is, was, marks, would be, means?, stands? for, covers?, describes?, represents?, refers? to,
    indicates?, codes? (for|to), (maps?|corresponds?|translates?) to, denotes?, identifies, captures?,
    designates?, signifies, reports?, comes? (up|back) as, shows?, reads?, applies to, for, as,
    has the description"""
)
_CODED_BY = either(
    """is, are, be, use, using, under, as, to, with, want, need, code, bill, report, assign, submit, put,
    pick, choose, select, gets?, takes?"""
)
_AFTER = re.compile(
    rf"(?:@(?: code)? ?(?:[,:(—=-]|(?:\w+ly |just |still |also )?{_MEANS}\b)|"
    r"\b(?:description|descriptor|definition|title)\b.{0,20}?(?:\bis|\breads|\bsays|:))([^#]*)"
)
_BEFORE = re.compile(
    rf"^([^#]*?)(?:\b{_CODED_BY}|[,:(—=-])(?: (?:the|icd|hcpcs|diagnosis|code|just|down))* ?@"
)
_DENIAL = re.compile(r"@ (?:is not|does not (?:mean|stand for|describe)) (?!in |on |under |at )([^#]+)$")
_IS_NO_MEANING = re.compile(
    r"\W*(?:\w+ly |still |also )?(?:not|no longer|removed|added|in|on|under|at|being)\b"
)
_ASIDE = re.compile(r",| (?:that|which|meaning|nothing|like) ")
_ASKS_FOR_A_CODE = any_of(
    r"(what|which|how|need|give|looking for|tell me)\b.*\b(cod(e|ed|ing)|icd|hcpcs|use|bill|put|dx), code for"
)
_FOR = re.compile(r"\b(?:code|icd|use|bill|put|dx)\b(?: \w+){0,4}? for ([^.?]+)")
# The words name something that only goes with the code.
_RELATES = any_of(
    r"""exclud\w+, along(side)?, together, paired, in addition, additional, separate\w*, different, differs?,
    confused, similar, wrong, incorrect, mistake\w*, denied, rejected, covered, often, sometimes, risk,
    can cause, causes, about, requires?, needs, supports?, necessity, replaced, parent, chapter, block,
    important"""
)

# The same words, first whole and then without what may be an aside.
Meaning = list[Terms]


def described_as(statement: Statement) -> list[Meaning]:
    """What the statement says that its code means, or else what the caller asked the code for."""
    text = statement.text
    if is_negated(before := text.partition("@")[0]) or ("@" in text and _RELATES.search(before)):
        return []
    if denial := _DENIAL.match(text):
        return [meaning] if (meaning := _meaning(denial[1])) else []
    after, leading = _AFTER.search(text), _BEFORE.search(text)
    if after and _IS_NO_MEANING.match(after[1]):
        return []
    found = [meaning for match in (after, leading) if match and (meaning := _meaning(match[1]))]
    offers = (leading or re.match(r"(?:\w+ )?@", text)) and not re.search(r"\b(?:not|no longer)\b", text)
    if offers and len(found) < 2 and _ASKS_FOR_A_CODE.search(statement.request):
        named = _FOR.search(statement.request)
        found = [[*chain(*found), *(_meaning(named[1]) if named else []), terms(statement.request)]]
    return found


def holding(
    meanings: list[Meaning], statement: Statement, wordings: Descriptions, code: str, description: str
) -> Iterator[bool]:
    """For each meaning that the wordings can settle, whether the statement is right about it."""
    denies = bool(_DENIAL.match(statement.text))
    for meaning in meanings:
        fits = wordings.fit(meaning, code, description)
        # "That is not the code for diabetes" is fair of a code that means much more.
        is_partial = (denies or statement.answered_no) and not wordings.covers(meaning[0], description)
        if fits is False or (fits and not is_partial):
            yield fits != denies


def _meaning(words: str) -> Meaning:
    words = words.strip(" ,")
    readings = dict.fromkeys([words, _ASIDE.split(words)[0]])
    return [said for each in readings if not _RELATES.search(each) and (said := terms(each))]
