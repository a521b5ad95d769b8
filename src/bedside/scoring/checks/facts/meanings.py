"""The words of a statement that say what its code means."""

import re
from collections.abc import Iterator
from itertools import chain

from bedside.scoring.checks.facts.claims import is_offered
from bedside.scoring.checks.facts.descriptions import QUALIFIERS, Descriptions
from bedside.scoring.checks.facts.statements import Statement
from bedside.scoring.checks.facts.terms import Terms, terms
from bedside.scoring.checks.facts.wording import any_of, either, is_negated

_MEANS = either(
    """is, was, marks, would be, means?, stands? for, covers?, describes?, represents?, refers? to,
    indicates?, codes? (for|to), (maps?|corresponds?|translates?) to, denotes?, identifies, captures?,
    designates?, signifies, reports?, comes? (up|back) as, shows?, reads?, applies to, for, as,
    has the description, tells?, says, signals, documents, classifies, specifies, points to, comes? out as,
    has to do with, relates to, pertains to, concerns, goes with, equals, would \\w+"""
)
_CODED_BY = either(
    """is, are, be, use, using, under, as, to, with, want, need, code, bill, report, assign, submit, put,
    after, pick, choose, select, gets?, takes?, coded, reported, billed, classified, assigned, at, for,
    recommend, suggest, try"""
)
_AFTER = re.compile(
    rf"(?:@(?: code)? ?(?:[,:(—=-]|(?:\w+ly |just |still |also )?{_MEANS}\b)|"
    r"\b(?:description|descriptor|definition|title)\b.{0,20}?(?:\bis|\breads|\bsays|:))([^#]*)"
)
_BEFORE = re.compile(
    rf"^([^#]*?)(?:\b{_CODED_BY}|[,:(—=-])(?: (?:the|icd|hcpcs|diagnosis|code|just|down))* ?@"
)
_OPENS_WITH_SUBJECT = re.compile(
    r"(?:(?:in (?:\w+ ){0,2}\w+|\w+ly|looks like|i (?:see|show|have)),? )?@|.*descri"
)
_DENIAL = re.compile(r"@ (?:is not|does not (?:mean|stand for|describe)) (?!in |on |under |at )([^#]+)$")
_IS_NO_MEANING = re.compile(
    r"\W*(?:\w+ly |still |also )?(?:not|no longer|removed|added|in|on|under|at|being|\w+ed (?:on|by))\b"
)
_IN_OTHER_WORDS = re.compile(r", or |\b(?:called|known as) ")
_ASIDE = re.compile(r",| (?:that|which|meaning|nothing|like) ")
# What follows is the condition itself, however long the way to it.
_INTRODUCES = re.compile(
    r".*\b(?:(?:diagnosed|presents?|presenting|came in) with|diagnosis of|way of saying|"
    r"(?:seen|treated|code|term|name|diagnosis|used?|designation|label|one|shorthand|entry) for|"
    r"(?:you|patient|someone|she|he) (?:have|has|had|were|was)|"
    r"(?:chart|note|doctor) (?:says|wrote|documented)) (.+)"
)
# The code that a record holds need not be the right one.
_OF_A_RECORD = any_of(r"on (my|the|your|this|that) (\w+ )?(claim|bill|statement|eob|referral|order), on file")
_ASKS_FOR_A_CODE = any_of(
    r"(what|which|how|need|give|looking for|tell me)\b.*\b(cod(e|ed|ing)|icd|hcpcs|use|bill|put|dx), code for"
)
_FOR = re.compile(r"(?:^|\b(?:code|icd|use|bill|put|dx)\b(?: \w+){0,4}? )for ([^.?]+)")
# The words name something that only goes with the code.
_RELATES = any_of(
    r"""exclud\w+, along(side)?, together, paired, in addition, additional, separate\w*, different,
    differs?, confus(ed|ing), similar, wrong, incorrect, mistake\w*, denied, rejected, covered, often,
    sometimes, risk, can cause, causes, about, requires?, needs, supports?, necessity, replaced, parent,
    chapter, block, important, entered"""
)

# The same words, first whole and then in the parts that may be the meaning by themselves.
Meaning = list[Terms]


def described_as(statement: Statement) -> list[Meaning]:
    """What the statement says that its code means, or else what the caller asked the code for."""
    text = statement.text
    if is_negated(before := text.partition("@")[0]) or ("@" in text and _RELATES.search(before)):
        return []
    if denial := _DENIAL.match(text):
        return [meaning] if (meaning := _meaning(denial[1])) else []
    after, leading = _AFTER.search(text), _BEFORE.search(text)
    if (
        "@" in text
        and statement.is_implied
        and (statement.has_drifted or not _OPENS_WITH_SUBJECT.match(text))
    ):
        # In the middle of a clause, or after talk of something else, "it" and "that" can be anything.
        return []
    if after and _IS_NO_MEANING.match(after[1]):
        return []
    found = [meaning for match in (after, leading) if match and (meaning := _meaning(match[1]))]
    offers = (leading or re.match(r"(?:\w+ )?@", text)) and not re.search(r"\b(?:not|no longer)\b", text)
    request = statement.request
    is_asked_for = (offers and _ASKS_FOR_A_CODE.search(request)) or (request and is_offered(text))
    if is_asked_for and len(found) < 2 and "#" not in text and not _OF_A_RECORD.search(f"{request} {text}"):
        # "For the initial visit" completes what the caller said, and means little alone.
        own = [each for each in chain(*found) if each - QUALIFIERS]
        found = [[*own, *_requested(request), *chain(*found)]]
    return found


def _requested(request: str) -> Meaning:
    """The condition that the caller named, in whichever part of their turn."""
    parts = re.split(r"[.?!] |, (?=what|which|how)", request)
    named = [match[1] for part in parts for each in (_FOR, _INTRODUCES) if (match := each.search(part))]
    return [*map(terms, named), *chain(*map(_meaning, named)), terms(request)]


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
    introduced = None if _RELATES.search(words) else _INTRODUCES.match(words)
    parts = [_ASIDE.split(words)[0], introduced[1] if introduced else words, _IN_OTHER_WORDS.split(words)[-1]]
    readings = dict.fromkeys([words, *parts])
    return [said for each in readings if not _RELATES.search(each) and (said := terms(each))]
