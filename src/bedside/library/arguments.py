"""From what a program passes to what the engine takes. A mistake is a `BadInput`, worded as for a file."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import groupby
from pathlib import Path
from typing import Any, cast

from pydantic import Field, ValidationError
from pydantic_core import PydanticSerializationError, to_jsonable_python

from bedside.calling.line import Line
from bedside.calling.lines import line_for
from bedside.calling.lines.python import FunctionLine
from bedside.errors import BadInput
from bedside.production.call import BadRecord, ExportedCall
from bedside.production.files import read_calls
from bedside.production.formats.native import is_turn
from bedside.production.records import read_records
from bedside.record import Record
from bedside.running.concurrency import MAX_CONCURRENCY
from bedside.running.suite_file import Source, read_agent_file, read_runnable_suite, read_suite_file
from bedside.scoring.checks import CHECKS
from bedside.scoring.verdict import MAX_SCORE
from bedside.suite import Criterion, Share, Suite
from bedside.transcript import Transcript

FilePath = str | os.PathLike[str]
SuiteLike = FilePath | Mapping[str, Any] | Suite
AgentLike = Callable[..., Any] | Mapping[str, Any] | Line
CallLike = FilePath | Mapping[str, Any] | Transcript
CallsLike = CallLike | Iterable[CallLike | Iterable[Mapping[str, Any]]]
CriteriaLike = SuiteLike | Iterable[str | Mapping[str, Any] | Criterion]


class Options(Record):
    min_score: float = Field(ge=0, le=MAX_SCORE)
    min_pass_rate: Share | None
    concurrency: int | None = Field(ge=1, le=MAX_CONCURRENCY)


def options_of(min_score: float, min_pass_rate: float | None, concurrency: int | None) -> Options:
    try:
        return Options(min_score=min_score, min_pass_rate=min_pass_rate, concurrency=concurrency)
    except ValidationError as error:
        problem = error.errors()[0]
        raise BadInput(f"{problem['loc'][0]} cannot be used: {problem['msg']}.") from None


def suite_and_line(suite: SuiteLike, agent: AgentLike | None) -> tuple[Suite, Line, str]:
    """With the agent's name. Given an agent, the suite needs none of its own, nor its secrets."""
    if agent is None:
        written, connected = read_runnable_suite(_source(suite))
        return written, line_for(connected.connection), connected.name
    written = read_suite_file(_source(suite))
    if isinstance(agent, Line):
        return written, agent, type(agent).__name__
    if isinstance(agent, Mapping):
        connected = read_agent_file(dict(agent))
        return written, line_for(connected.connection), connected.name
    if not callable(agent):
        raise BadInput(
            'The agent must be a function, or its fields: {"type": "openai", "url": "http://..."}.'
        )
    return written, FunctionLine(function=agent), getattr(agent, "__name__", type(agent).__name__)


def suite_for_scoring(criteria: CriteriaLike | None) -> Suite:
    """A check that has no options may be given by its name, which also serves as a missing key."""
    if criteria is None:
        return Suite(name="Calls")
    if _is_one_criterion(criteria):
        return suite_for_scoring([cast(Any, criteria)])
    if isinstance(criteria, str | os.PathLike | Mapping | Suite) or not isinstance(criteria, Iterable):
        return read_suite_file(_source(criteria))
    listed = _as_json([{"check": each} if isinstance(each, str) else each for each in criteria])
    keyed = [{"key": it["check"]} | it if isinstance(it, dict) and "check" in it else it for it in listed]
    return read_suite_file({"name": "Calls", "scoringCriteria": keyed})


def _is_one_criterion(given: object) -> bool:
    if isinstance(given, Mapping):
        return "check" in given or "key" in given
    return (
        isinstance(given, Criterion)
        or given in CHECKS.names()
        or (isinstance(given, str) and ".py:" in given)
    )


def records_in(
    calls: CallsLike, agent_speaker: str | int | None = None
) -> Iterator[ExportedCall | BadRecord]:
    speaker = None if agent_speaker is None else str(agent_speaker)
    items: list[Any] = [calls]
    if isinstance(calls, Iterable) and not isinstance(calls, str | Mapping | Transcript):
        items = list(calls)
    if items and all(map(is_turn, items)):
        yield from read_records([("calls", _as_json(items))], speaker)
        return
    # Neighbours of one kind are read together, since a platform may spread a call over several records.
    placed = [(f"calls[{index}]", item) for index, item in enumerate(items)]
    for kind, group in groupby(placed, key=lambda pair: _kind_of(pair[1])):
        if kind == "file":
            yield from read_calls(*(Path(path) for _, path in group), agent_speaker=speaker)
        elif kind == "transcript":
            yield from (ExportedCall(call.model_copy(), where=where) for where, call in group)
        else:
            yield from read_records(((where, _as_json(record)) for where, record in group), speaker)


def _kind_of(call: object) -> str:
    return (
        "file"
        if isinstance(call, str | os.PathLike)
        else "transcript"
        if isinstance(call, Transcript)
        else "record"
    )


def _source(suite: SuiteLike) -> Source:
    if isinstance(suite, str | os.PathLike):
        return Path(suite)
    if not isinstance(suite, Mapping | Suite):
        raise BadInput("The suite must be the path of a file, a dict or a `Suite`.")
    written = {"name": "Suite"} | dict(_as_json(suite if isinstance(suite, Suite) else dict(suite)))
    if isinstance(suite, Suite) and not suite.names_criteria:
        del written["scoringCriteria"]
    # As JSON, its secrets would be hidden.
    return written | (
        {"backend": suite.backend.revealed()} if isinstance(suite, Suite) and suite.backend else {}
    )


def _as_json(value: object) -> Any:
    """A date becomes text and a tuple a list, as they would be in a file."""
    try:
        return to_jsonable_python(value, inf_nan_mode="null")
    except (PydanticSerializationError, ValueError, RecursionError):
        raise BadInput("It holds a value that JSON cannot, or is nested too deeply.") from None
