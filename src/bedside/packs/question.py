"""Questions, their citations, and a published version of a pack."""

from typing import Literal

from pydantic import Field

from bedside.reference.releases import Published

AnswerType = Literal["code", "boolean", "text", "set", "number"]
Difficulty = Literal["easy", "medium", "hard"]
Answer = bool | int | float | str | list[str]


class Citation(Published):
    dataset: str
    data_version: str
    key: str
    request: str = Field(description="The request that shows the answer.")
    field: str = Field(description="Where the answer is in the response, as a JMESPath.")


class Question(Published):
    id: str = Field(description="The same across versions.")
    template: str
    question: str
    answer_type: AnswerType
    answer: Answer
    tolerance: float | None = Field(default=None, exclude_if=lambda value: value is None)
    as_of: str = Field(description="The date that the answer holds for.")
    citations: list[Citation]
    difficulty: Difficulty
    tags: list[str]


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
