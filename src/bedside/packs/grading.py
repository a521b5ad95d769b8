"""Grading: a plain comparison for each answer type, with no model."""

import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from statistics import fmean
from typing import Any, Literal

from bedside.packs.question import AnswerType, Pack, Question, members_of
from bedside.reference.releases import Published

Reason = Literal["match", "mismatch", "missing", "wrong_type"]

_IGNORED_IN_CODES = re.compile(r"[\s.\-\u2010-\u2015]")
_NUMBER = re.compile(r"[+-]?(?:(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d{1,3})?")
# Spelling its figures out makes an answer longer than its cell, but only by so many characters.
_ROOM_FOR_WORDS = 100
_BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}


class Result(Published):
    id: str
    correct: bool
    score: float
    expected: Any
    given: Any
    reason: Reason


class TagScore(Published):
    total: int
    score: float


class Scores(Published):
    pack: str
    version: str
    total: int
    answered: int
    correct: int
    score: float
    by_tag: dict[str, TagScore]


class Grade(Scores):
    unknown_ids: list[str]
    results: list[Result]


def grade(pack: Pack, answers: Mapping[str, Any]) -> Grade:
    """The score is the mean over every question, answered or not."""
    results = [grade_answer(question, answers.get(question.id)) for question in pack.questions]
    known = {question.id for question in pack.questions}
    unknown_ids = [name for name in answers if name not in known]
    return Grade(**vars(total_up(pack, results)), unknown_ids=unknown_ids, results=results)


def total_up(pack: Pack, results: Sequence[Result]) -> Scores:
    by_tag = defaultdict(list)
    for question, result in zip(pack.questions, results, strict=True):
        for tag in question.tags:
            by_tag[tag].append(result.score)
    return Scores(
        pack=pack.pack,
        version=pack.version,
        total=len(results),
        answered=sum(result.reason != "missing" for result in results),
        correct=sum(result.correct for result in results),
        score=round(fmean(result.score for result in results), 4),
        by_tag={
            tag: TagScore(total=len(scores), score=round(fmean(scores), 4))
            for tag, scores in sorted(by_tag.items())
        },
    )


def grade_answer(question: Question, given: Any) -> Result:
    if given is None:
        return failed(question, None, "missing")
    if (score := (_score_of_cell if question.subject else _score)(question, given)) is None:
        return failed(question, given, "wrong_type")
    return Result(
        id=question.id,
        correct=score == 1,
        score=round(score, 4),
        expected=question.answer,
        given=given,
        reason="match" if score == 1 else "mismatch",
    )


def _score(question: Question, given: Any) -> float | None:
    """None for what is not of the type."""
    read = _READERS[question.answer_type]
    value, expected = read(given), read(question.answer)
    if value is None:
        return None
    if question.answer_type == "set":
        return len(value & expected) / len(value | expected) if value or expected else 1.0
    if question.answer_type == "number":
        return float(abs(value - expected) <= Decimal(str(question.tolerance or 0)))
    return float(value == expected)


def _score_of_cell(question: Question, given: Any) -> float | None:
    """In a user's table signs matter: $2.50 is not $250, and 20% is not $20."""
    from bedside.language.answers import cells

    kind = question.answer_type
    if kind == "set" and isinstance(given, str) and not given.lstrip().startswith("["):
        return _score(question, members_of(given))
    if kind not in ("text", "number") or not isinstance(given, str | int | float) or isinstance(given, bool):
        return _score(question, given)
    text = str(given)
    if len(text) > 2 * len(str(question.answer)) + _ROOM_FOR_WORDS or not text.strip():
        return None
    if kind == "text":
        return float(cells.same_cell(text, str(question.answer)))
    if (figure := cells.sole_figure(text, question.question)) is None:
        return 0 if cells.has_figure(text) else None
    is_in_the_unit = figure.kind in ("number", question.unit or "$") or figure.value == 0
    return _score(question, str(figure.value)) or 0 if is_in_the_unit else 0


def failed(question: Question, given: Any, reason: Reason) -> Result:
    return Result(
        id=question.id, correct=False, score=0, expected=question.answer, given=given, reason=reason
    )


def _written(given: Any) -> str:
    """An RxCUI may well arrive as a JSON number."""
    if isinstance(given, bool) or not isinstance(given, str | int):
        return ""
    return unicodedata.normalize("NFKC", str(given)).casefold()


def code_key(given: Any) -> str | None:
    return _IGNORED_IN_CODES.sub("", _written(given)) or None


def text_key(given: Any) -> str | None:
    return "".join(filter(str.isalnum, _written(given))) or None


def _boolean(given: Any) -> bool | None:
    return given if isinstance(given, bool) else _BOOLEANS.get(_written(given).strip())


def _code_set(given: Any) -> frozenset[str] | None:
    if not isinstance(given, list):
        if not code_key(given):
            return None
        given = _listed(str(given))
    codes = [code_key(member) for member in given]
    return None if None in codes else frozenset(filter(None, codes))


def _listed(text: str) -> list[Any]:
    """A list that was written into one string, as a spreadsheet's cell holds it."""
    if text.lstrip().startswith("["):
        try:
            return list(json.loads(text.replace("'", '"')))
        except (ValueError, RecursionError):
            text = text.strip().strip("[]")
    members = re.split(r"[,;|\n]", text)
    return [member for member in (members if len(members) > 1 else text.split()) if member.strip()]


def _number(given: Any) -> Decimal | None:
    text = str(given) if isinstance(given, float) else _written(given).strip()
    return Decimal(text.replace(",", "")) if len(text) < 400 and _NUMBER.fullmatch(text) else None


# Each gives the form in which two answers are compared, or None for what is not of the type.
_READERS: dict[AnswerType, Callable[[Any], Any]] = {
    "code": code_key,
    "boolean": _boolean,
    "text": text_key,
    "set": _code_set,
    "number": _number,
}
