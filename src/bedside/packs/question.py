"""Questions, their citations, and a published version of a pack."""

import re
from typing import Literal

from pydantic import Field

from bedside.reference.releases import Published

AnswerType = Literal["code", "boolean", "text", "set", "number"]
Difficulty = Literal["easy", "medium", "hard"]
Unit = Literal["$", "%"]
Answer = bool | int | float | str | list[str]


def _is_absent(value: object) -> bool:
    return value is None


class Citation(Published):
    dataset: str
    data_version: str
    key: str
    request: str = Field(description="The request that shows the answer, or the file and the row.")
    field: str = Field(description="Where the answer is in the response, as a JMESPath, or its column.")
    row: int | None = Field(default=None, exclude_if=_is_absent, description="In a pack of your own.")


class Question(Published):
    id: str = Field(description="The same across versions.")
    template: str
    question: str
    answer_type: AnswerType
    answer: Answer
    tolerance: float | None = Field(default=None, exclude_if=_is_absent)
    unit: Unit | None = Field(default=None, exclude_if=_is_absent, description="That of a number.")
    subject: list[str] | None = Field(
        default=None, exclude_if=_is_absent, description="In a pack of your own, the cells in its wording."
    )
    as_of: str = Field(description="The date that the answer holds for.")
    citations: list[Citation]
    difficulty: Difficulty
    tags: list[str]

    @property
    def written_answer(self) -> str:
        """With its unit."""
        if self.unit == "$":
            return re.sub(r"\.\d$", r"\g<0>0", f"${self.answer:,}")
        return f"{written(self.answer)}{self.unit or ''}"


class Source(Published):
    """A release of a dataset that answers were verified against."""

    dataset: str
    data_version: str
    effective_date: str
    license_terms: str


class Pack(Published):
    pack: str
    version: str
    description: str
    question_count: int
    datasets: list[Source]
    questions: list[Question]


def written(answer: object) -> str:
    """An answer as its question asks for it to be written."""
    if isinstance(answer, list):
        return ", ".join(map(str, answer))
    return str(answer).lower() if isinstance(answer, bool) else str(answer)


def members_of(cell: str) -> list[str]:
    """A list as a table's cell holds it."""
    return list(dict.fromkeys(filter(None, map(str.strip, re.split(r"[,;|\n]", cell)))))
