"""A Python object's public methods as tools, described by their types and docstrings."""

import asyncio
import inspect
from collections.abc import Callable
from concurrent.futures import Executor
from functools import cache, partial
from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import to_jsonable_python

# It tells Bedside how things stand, and is no tool.
STATE = "state"


class Toolset:
    """Raises pydantic's `PydanticUserError` for a parameter whose type JSON cannot hold."""

    def __init__(self, holder: object, threads: Executor | None = None) -> None:
        self._holder, self._threads = holder, threads
        kind: type = type(holder)
        self._methods = _methods_of(kind)
        self.definitions = [definition for _, definition in self._methods.values()]

    def __contains__(self, name: str) -> bool:
        return name in self._methods

    async def run(self, name: str, arguments: dict[str, Any]) -> Any:
        """What the method returns, as JSON. What it raises is the result too, for the agent to deal with."""
        if name not in self:
            return {"error": f"Unknown tool: {name}"}
        try:
            given = self._methods[name][0].validate_python(arguments)
        except ValidationError as error:
            problems = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors())
            return {"error": f"Invalid arguments. {'; '.join(problems)}"}
        try:
            method = partial(getattr(self._holder, name), **given)
            result = await asyncio.get_running_loop().run_in_executor(self._threads, method)
            return as_json(await result if inspect.isawaitable(result) else result)
        except Exception as error:
            return {"error": str(error) or type(error).__name__}


def as_json(value: object) -> Any:
    """A copy, which later changes to the value leave as it is."""
    return to_jsonable_python(
        value, inf_nan_mode="null", fallback=lambda it: getattr(it, "__dict__", str(it))
    )


@cache
def _methods_of(kind: type) -> dict[str, tuple[TypeAdapter[Any], dict[str, Any]]]:
    """By name: what checks a method's arguments, and its definition."""
    methods = {}
    for name, method in inspect.getmembers(kind, inspect.isfunction):
        if not name.startswith("_") and name != STATE and method is not getattr(BaseModel, name, None):
            is_static = isinstance(inspect.getattr_static(kind, name), staticmethod)
            checker: TypeAdapter[Any] = TypeAdapter(_taking_arguments_of(method, is_static))
            about = {"name": name, "description": inspect.getdoc(method) or ""}
            methods[name] = checker, about | {"parameters": checker.json_schema()}
    return methods


def _taking_arguments_of(method: Callable[..., Any], is_static: bool) -> Any:
    """A function with the method's parameters that only hands them back. They are checked apart from the
    method's own work, so that its errors are not taken for the agent's.
    """

    def arguments(**given: Any) -> dict[str, Any]:
        return given

    parameters = list(inspect.signature(method, eval_str=True).parameters.values())[0 if is_static else 1 :]
    named = [each for each in parameters if each.kind != each.VAR_POSITIONAL]
    arguments.__signature__ = inspect.Signature(named)  # type: ignore[attr-defined]
    arguments.__annotations__ = {it.name: it.annotation for it in named if it.annotation is not it.empty}
    return arguments
