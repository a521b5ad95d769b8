"""openFDA's JSON, in which a bulk download and one page of its API look alike."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from itertools import accumulate
from types import SimpleNamespace
from typing import Any, Generic, TypeVar

import ijson
from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from bedside.errors import BadInput, TooLarge
from bedside.reading.files import Source
from bedside.reference.dataset import Load

LICENSE_TERMS = "Public domain: a work of the US government, and CC0 from openFDA. Source: FDA."
MAX_DEPTH = 40

_DEPTH_STEPS = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}


class Result(BaseModel):
    """The base of one dataset's record."""

    model_config = ConfigDict(str_strip_whitespace=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, record: Any) -> Any:
        is_object = isinstance(record, dict)
        return {name: value for name, value in record.items() if value is not None} if is_object else record


class _Counts(Result):
    total: int | None = None


class _Meta(Result):
    last_updated: date | None = None
    results: _Counts | None = None


R = TypeVar("R", bound=Result)


def is_json(source: Source) -> bool:
    return source.is_text and source.start_text().startswith("{")


class Download(Generic[R]):
    """Iterating gives the records of all its parts, and then marks the load if some were missing."""

    def __init__(self, parts: list[Source], record: type[R], noun: str, load: Load) -> None:
        self._parts, self._record, self._noun, self._load = parts, record, noun, load
        metas = [_meta(part) for part in parts]
        if len({meta.last_updated for meta in metas}) > 1:
            raise BadInput("These files were published on different days. Load one release at a time.")
        self.published = metas[0].last_updated
        self._total = metas[0].results.total if metas[0].results else None

    def __iter__(self) -> Iterator[R]:
        count = 0
        for part in self._parts:
            for number, item in enumerate(_results(part), 1):
                count += 1
                try:
                    yield self._record.model_validate(item)
                except ValidationError as error:
                    problem = error.errors()[0]
                    field = ".".join(map(str, problem["loc"])) or "the record"
                    raise BadInput(
                        f"{part.name}, record {number}: this is not {self._noun} ({field}: {problem['msg']})."
                    ) from None
        if self._total and count < self._total:
            self._load.complete = False
            self._load.notes.append(
                f"This is {count:,} of {self._total:,} records, so what it lacks may still be listed."
            )


def _meta(part: Source) -> _Meta:
    _check_depth(part)
    with _as_utf8(part) as stream, suppress(ValidationError):
        return _Meta.model_validate(next(ijson.items(stream, "meta"), None))
    raise BadInput(f'{part.name} is not a download from openFDA: it has no "meta" with a date and a count.')


def _check_depth(part: Source) -> None:
    """Picking items out takes memory by the square of the depth."""
    with _as_utf8(part) as stream:
        depths = accumulate(_DEPTH_STEPS.get(event, 0) for event, _ in ijson.basic_parse(stream))
        if MAX_DEPTH + 1 in depths:
            raise TooLarge(f"{part.name} is nested over {MAX_DEPTH} levels deep, so it is not from openFDA.")


def _results(part: Source) -> Iterator[Any]:
    with _as_utf8(part) as stream:
        yield from ijson.items(stream, "results.item")


@contextmanager
def _as_utf8(part: Source) -> Iterator[SimpleNamespace]:
    with part.text(lines=False) as text:
        try:
            yield SimpleNamespace(read=lambda size: text.read(size).encode())
        except ijson.JSONError:
            raise BadInput(f"{part.name} is cut short, or is not valid JSON. Download it again.") from None
