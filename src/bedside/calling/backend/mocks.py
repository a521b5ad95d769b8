"""Stateful mocks: a Python class with one instance a call, whose methods are the agent's tools."""

import asyncio
import inspect
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from importlib import import_module
from typing import Any

from pydantic import BaseModel

from bedside.calling.toolset import STATE, Toolset, as_json
from bedside.errors import BadInput, suggest
from bedside.reading.python_objects import load_module
from bedside.suite import PRACTICE_CLINIC, Backend


class Mock:
    """Raises `BadInput` where the class cannot be loaded or made, which no other call could either."""

    def __init__(self, backend: Backend, state: Any) -> None:
        assert backend.python
        if backend.folder is None and backend.python != PRACTICE_CLINIC:
            raise BadInput("This backend runs code, which only a suite file run by `bedside run` may do.")
        place, _, name = backend.python.rpartition(":")
        try:
            module = load_module(place, backend.folder) if backend.folder else import_module(place)
            classes = dict(inspect.getmembers(module, inspect.isclass))
            if not callable(kind := getattr(module, name, None)):
                raise BadInput(f"names no class in {place}. {suggest(name, classes).removesuffix('.')}")
            # Things such as an SQLite connection work only in the thread that made them.
            is_plain = not inspect.getmembers(kind, inspect.iscoroutinefunction)
            self._thread = ThreadPoolExecutor(1) if is_plain else None
            self._instance = self._in_its_thread(_instance_of, kind, deepcopy(state))
            self.tools = Toolset(self._instance, self._thread)
            self.first_state = self._in_its_thread(self._state)
        except BadInput as error:
            stop = "" if str(error).endswith("?") else "."
            raise BadInput(f"The backend {backend.python} {error}{stop}") from None
        except (Exception, SystemExit) as error:
            cause = f"{type(error).__name__}: {error}"
            raise BadInput(f"The backend {backend.python} cannot be set up: {cause}") from None
        if not self.tools.definitions:
            raise BadInput(f"The backend {backend.python} has no public method, and so no tool.")

    async def state(self) -> Any:
        """A plain method that is still at work is waited for."""
        return await asyncio.wrap_future(self._thread.submit(self._state)) if self._thread else self._state()

    def _in_its_thread(self, work: Callable[..., Any], *given: object) -> Any:
        return self._thread.submit(work, *given).result() if self._thread else work(*given)

    def _state(self) -> Any:
        """Its `state`, a method or an attribute. With neither, its public attributes."""
        public = {name: it for name, it in getattr(self._instance, "__dict__", {}).items() if name[0] != "_"}
        state = getattr(self._instance, STATE, public)
        return as_json(state() if callable(state) else state)


def _instance_of(kind: type, state: Any) -> object:
    """The scenario's state goes to a parameter of that name, or else field by field."""
    parameters = inspect.signature(kind).parameters
    if STATE in parameters:
        has_default = parameters[STATE].default is not inspect.Parameter.empty
        given = {} if state is None and has_default else {STATE: {} if state is None else state}
        return _with_own_attributes(kind(**given))
    fields = dict(state or {})
    instance = kind(**{name: fields.pop(name) for name in parameters if name in fields})
    for name, value in fields.items():
        setattr(instance, name, value)
    return _with_own_attributes(instance)


def _with_own_attributes(instance: object) -> object:
    """A list that is written in the class's body would be shared by all calls, and be in no call's state."""
    if hasattr(instance, "__dict__") and not isinstance(instance, BaseModel):
        for name, value in inspect.getmembers(type(instance)):
            if not name.startswith("__") and isinstance(value, list | dict | set | str | int | float):
                vars(instance).setdefault(name, deepcopy(value))
    return instance
