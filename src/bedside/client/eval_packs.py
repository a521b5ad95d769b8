from collections.abc import Mapping
from typing import Any, Literal, NotRequired, TypedDict, cast

from bedside.client.transport import Answer, Part


class Citation(TypedDict):
    dataset: str
    data_version: str
    key: str
    request: str
    field: str
    row: NotRequired[int]


class Question(TypedDict):
    id: str
    template: str
    question: str
    answer_type: Literal["code", "boolean", "text", "set", "number"]
    answer: bool | float | str | list[str]
    tolerance: NotRequired[float]
    unit: NotRequired[Literal["$", "%"]]
    subject: NotRequired[list[str]]
    as_of: str
    citations: list[Citation]
    difficulty: Literal["easy", "medium", "hard"]
    tags: list[str]


class Source(TypedDict):
    dataset: str
    data_version: str
    effective_date: str
    license_terms: str


class Pack(TypedDict):
    pack: str
    version: str
    description: str
    question_count: int
    datasets: list[Source]
    questions: list[Question]


class Version(TypedDict):
    version: str
    custom: bool
    question_count: int
    datasets: list[Source]
    built_at: str


class Listing(TypedDict):
    pack: str
    description: str
    latest_version: str | None
    versions: list[Version]


class Result(TypedDict):
    id: str
    correct: bool
    score: float
    expected: Any
    given: Any
    reason: Literal["match", "mismatch", "missing", "wrong_type"]


class TagScore(TypedDict):
    total: int
    score: float


class Grade(TypedDict):
    pack: str
    version: str
    total: int
    answered: int
    correct: int
    score: float
    by_tag: dict[str, TagScore]
    unknown_ids: list[str]
    results: list[Result]


class EvalPacks(Part):
    def list(self) -> Answer[list[Listing]]:
        return cast(Answer[list[Listing]], self._request("GET", "/v1/eval-packs"))

    def get(self, pack: str, *, version: str | None = None) -> Answer[Pack]:
        return cast(
            Answer[Pack], self._request("GET", "/v1/eval-packs/{}", pack, params={"version": version})
        )

    def grade(self, pack: str, answers: Mapping[str, Any], *, version: str | None = None) -> Answer[Grade]:
        """An answer of the type `set` may be a Python set."""
        body = {
            name: sorted(given) if isinstance(given, set | frozenset) else given
            for name, given in answers.items()
        }
        graded = self._request(
            "POST", "/v1/eval-packs/{}/grade", pack, params={"version": version}, json={"answers": body}
        )
        return cast(Answer[Grade], graded)
