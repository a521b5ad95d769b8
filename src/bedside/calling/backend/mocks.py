"""Stateful mocks: a Python class with one instance a call, whose methods are the agent's tools."""

import inspect
from copy import deepcopy
from importlib import import_module
from typing import Any

from bedside.calling.toolset import STATE, Toolset, as_json
from bedside.errors import BadInput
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
            self._instance = _instance_of(getattr(module, name), deepcopy(state))
            self.tools = Toolset(self._instance)
            self.first_state = self.state()
        except BadInput as error:
            raise BadInput(f"The backend {backend.python} {error}.") from None
        except (Exception, SystemExit) as error:
            cause = f"{type(error).__name__}: {error}"
            raise BadInput(f"The backend {backend.python} cannot be set up: {cause}") from None
        if not self.tools.definitions:
            raise BadInput(f"The backend {backend.python} has no public method, and so no tool.")

    def state(self) -> Any:
        """Its `state`, a method or an attribute. With neither, its public attributes."""
        public = {name: it for name, it in getattr(self._instance, "__dict__", {}).items() if name[0] != "_"}
        state = getattr(self._instance, STATE, public)
        return as_json(state() if callable(state) else state)


def _instance_of(kind: type, state: Any) -> object:
    """The scenario's state goes to a parameter of that name, or else field by field."""
    parameters = inspect.signature(kind).parameters
    if STATE in parameters:
        has_default = parameters[STATE].default is not inspect.Parameter.empty
        return kind() if state is None and has_default else kind(state={} if state is None else state)
    fields = dict(state or {})
    instance = kind(**{name: fields.pop(name) for name in parameters if name in fields})
    for name, value in fields.items():
        setattr(instance, name, value)
    return instance
