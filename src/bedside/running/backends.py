"""A suite's backend: what can be wrong with it, and what only a local file's may do."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from bedside.calling.backend.steps import PLACEHOLDERS
from bedside.calling.endpoint import HeaderName, HeaderValue, WebAddress
from bedside.calling.template import placeholders
from bedside.errors import suggest
from bedside.running.environment import VARIABLE, with_environment
from bedside.running.mistakes import Mistake, Mistakes, refuse
from bedside.suite import PRACTICE_CLINIC, Backend

_AT = ("backend",)


def why_local(backend: Backend) -> str | None:
    if backend.python not in (None, PRACTICE_CLINIC):
        return "runs code on Bedside's machine"
    return (
        "reads a ${VARIABLE} from the environment"
        if VARIABLE.search(json.dumps(backend.revealed()))
        else None
    )


def backend_mistakes(backend: Backend | None) -> Iterator[Mistake]:
    for name, step in backend.steps.items() if backend else ():
        for unknown in sorted(placeholders([step.url, step.request]) - set(PLACEHOLDERS)):
            advice = suggest(unknown, PLACEHOLDERS)
            yield Mistake((*_AT, name), f"uses the unknown placeholder {{{{{unknown}}}}}. {advice}")
        if VARIABLE.search(step.url):
            continue
        try:
            TypeAdapter(WebAddress).validate_python(step.url)
        except ValidationError as error:
            yield Mistake((*_AT, name, "url"), error.errors()[0]["msg"].removeprefix("Value error, "))
    if backend and not _fits(dict[HeaderName, HeaderValue], backend.headers):
        yield Mistake((*_AT, "headers"), "has a name with a space or colon, or a value with a line break")
    if backend and not _fits(HeaderValue | None, backend.api_key):
        yield Mistake((*_AT, "apiKey"), "holds a line break or control character. Remove it")


def _fits(kind: Any, value: object) -> bool:
    try:
        TypeAdapter(kind).validate_python(value)
    except ValidationError:
        return False
    return True


def from_local_file(backend: Backend | None, folder: Path) -> Backend | None:
    return backend.beside(folder) if backend and why_local(backend) else backend


def filled_in(backend: Backend) -> Backend:
    """With a local file's ${VARIABLES}. Raises `Mistakes`."""
    if backend.folder is None:
        return backend
    filled = Backend.model_validate(with_environment(backend.revealed(), _AT)).beside(backend.folder)
    if found := list(backend_mistakes(filled)):
        raise Mistakes(found)
    return filled


def ready_to_call(backend: Backend | None) -> Backend | None:
    """As `filled_in`, where there is no file to point at."""
    if backend is None:
        return None
    try:
        return filled_in(backend)
    except Mistakes as mistakes:
        refuse(mistakes.found, backend, "the suite")
        raise
