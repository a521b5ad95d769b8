"""A sentence cut into clauses that each speak of one subject."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from bedside.language.claims.subjects import Subject
from bedside.language.clauses import clauses
from bedside.language.layout import MarkedSentence
from bedside.language.phrasebook import Phrasebook

_book = Phrasebook("statements")
_BETWEEN_SUBJECTS = (re.compile(r" (?:and|or|then)\b(?!.* and\b)"), re.compile(r" [,:\[-](?!.* [,-])"))
# In "§, low back pain, falls under §" the commas only set off the description.
_APPOSITION = re.compile(r" [,:\[-].* [,\]-] (?:is|falls|sits|rolls|belongs|was)\b")


@dataclass(frozen=True)
class Clause:
    """In `text`, "@" stands for each of `subjects` in turn, and "#" for `other`."""

    text: str
    subjects: tuple[Subject, ...] = ()
    other: Subject | None = None


def subject_clauses(sentence: MarkedSentence[Subject]) -> list[Clause]:
    """In a table's row with one subject, that comes first, since every cell is about it."""
    found = list(_clauses(sentence))
    if sentence.kind != "row" or ";" not in sentence.words:
        return found
    cells = [replace(each, text=_book.describing_column.sub("title :", each.text)) for each in found]
    named = [each for each in cells if each.subjects]
    return named + [each for each in cells if not each.subjects and len(sentence.values) == 1]


def _clauses(sentence: MarkedSentence[Subject]) -> Iterator[Clause]:
    remaining = iter(sentence.values)
    for whole in clauses(sentence.words):
        for part in _one_subject_each(_book.list_of_subjects.sub(_drawn_together, whole)):
            part, own = part.strip(" ,?:-"), [next(remaining) for _ in range(part.count("§"))]
            if first := re.search("§+", part):
                text, count = re.sub("§+", "#", part).replace("#", "@", 1), len(first[0])
                yield Clause(text, tuple(own[:count]), own[count] if own[count:] else None)
            elif part:
                yield Clause(part)


def _drawn_together(listed: re.Match[str]) -> str:
    """ "§ and § are both billable" is a list, but "for asthma use § and § for diabetes" is none."""
    has_verb_before = re.search(r"\b(?:is|use|be)\b", listed.string[: listed.start()])
    goes_on = re.match(r" (?:is|for)\b", listed.string[listed.end() :])
    return listed[0] if has_verb_before and goes_on else "§" * listed[0].count("§")


def _one_subject_each(text: str) -> Iterator[str]:
    start = 0
    for before, after in pairwise(re.finditer("§+", text)):
        between = text[before.end() : after.start()]
        cut = next(filter(None, (each.search(between) for each in _BETWEEN_SUBJECTS)), None)
        if cut and not _APPOSITION.match(between):
            yield text[start : before.end() + cut.start()]
            start = before.end() + cut.end()
    yield text[start:]
