"""A check in the user's own Python, named as `file.py:Name` or `module:Name`.

Only reading a suite file loads one. A criterion that comes from the store or a request has the name alone,
so no key's holder can make Bedside run any code.
"""

import inspect
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from traceback import walk_tb
from typing import Any, ClassVar

from pydantic import ConfigDict, create_model

from bedside.errors import BadInput, Unavailable, suggest
from bedside.reading.python_objects import SOURCE_DIGEST, load_module
from bedside.registry import derived
from bedside.scoring.check import Check, Resources
from bedside.scoring.verdict import Finding
from bedside.transcript import Transcript

ONLY_LOCAL = (
    "runs code on Bedside's machine, which only a suite file may do, on the command line or in Python"
)


class NotLoaded(Check):
    """It stands in for a local check that no suite file has loaded."""

    model_config = ConfigDict(extra="ignore")

    def examine(self, call: Transcript, resources: Resources) -> Finding:
        raise Unavailable(f"This check {ONLY_LOCAL}.")


def load_check(target: str, folder: Path) -> type[Check]:
    """Raises `BadInput`, whose words continue a sentence about the check."""
    place, _, name = (part.strip() for part in target.rpartition(":"))
    if not (place and name.isidentifier()):
        raise BadInput("must name a file and a class or function in it, like my_checks.py:Brief")
    try:
        # What the file prints must not end up inside a command's JSON.
        with redirect_stdout(sys.stderr):
            module = load_module(place, folder)
        if hasattr(module, name):
            return _as_check(getattr(module, name))
    except BadInput:
        raise
    except (Exception, SystemExit) as error:
        raise BadInput(f"cannot be loaded: {type(error).__name__}{place_of(error)}: {error}") from None
    own = [key for key, it in vars(module).items() if getattr(it, "__module__", None) == module.__name__]
    raise BadInput(
        f'names "{name}", which {place} does not define. {suggest(name, own) if own else ""}'.strip()
    )


def place_of(error: BaseException) -> str:
    """Such as " at my_checks.py, line 7", if the error passed through a file of checks."""
    places = [
        f" at {Path(frame.f_code.co_filename).name}, line {line}"
        for frame, line in walk_tb(error.__traceback__)
        if SOURCE_DIGEST in frame.f_globals
    ]
    return places[-1] if places else ""


def _as_check(found: Any) -> type[Check]:
    if inspect.isfunction(found):
        check = _from_function(found)
    elif isinstance(found, type) and hasattr(found, "examine"):
        check = derived(found, Check)
    else:
        raise BadInput("is neither a function nor a class with the method `examine`")
    if inspect.isabstract(check):
        raise BadInput("has no method `examine`")
    # A mistake in its options' types shows here, and not in the middle of a run.
    check.model_rebuild()
    return check


class _FunctionCheck(Check):
    _function: ClassVar[Callable[..., Any]]

    def examine(self, call: Transcript, resources: Resources) -> Any:
        function = type(self)._function
        wanted = {"resources": resources} if "resources" in inspect.signature(function).parameters else {}
        return function(call, **wanted, **dict(self))


def as_finding(answer: object, check: type[Check]) -> Finding:
    if isinstance(answer, bool):
        purpose = " ".join(inspect.cleandoc(check.__doc__ or "").partition("\n\n")[0].split())
        return Finding("pass" if answer else "fail", f"{check.__name__} returned {answer}. {purpose}".strip())
    if not isinstance(answer, Finding):
        kind = "nothing" if answer is None else f"a value of type {type(answer).__name__}"
        raise Unavailable(f"{check.__name__} returned {kind}. Return True, False or a Finding.")
    return answer


@cache
def _from_function(function: Callable[..., Any]) -> type[Check]:
    """Its first parameter is the call. The others, but for `resources`, are the criterion's options."""
    parameters = list(inspect.signature(function).parameters.values())
    if not parameters:
        raise BadInput("must take the call as its first parameter")
    options: dict[str, Any] = {
        it.name: (
            Any if it.annotation is it.empty else it.annotation,
            ... if it.default is it.empty else it.default,
        )
        for it in parameters[1:]
        if it.name != "resources" and it.kind not in (it.VAR_POSITIONAL, it.VAR_KEYWORD)
    }
    check = create_model(
        function.__name__,
        __base__=_FunctionCheck,
        __module__=function.__module__,
        __doc__=function.__doc__,
        **options,
    )
    check._function = function
    check.is_requirement = bool(getattr(function, "is_requirement", False))
    check.english_only = bool(getattr(function, "english_only", False))
    return check
