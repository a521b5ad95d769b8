"""Extensions by name: the built-in ones, and those that other packages add by entry point."""

from collections.abc import Container, Mapping
from functools import cache, cached_property
from importlib.metadata import EntryPoint, entry_points
from typing import Any, Generic, TypeVar, cast

from bedside.errors import BadInput, suggest

T = TypeVar("T")


class Registry(Generic[T]):
    """Entries are "module:attribute" strings, so nothing is imported before it is used."""

    def __init__(
        self,
        noun: str,
        group: str,
        built_in: Mapping[str, str],
        base: type | None = None,
        yielding: Container[str] = (),
    ) -> None:
        """The `yielding` built-in names were once free, so a package that has taken one keeps it."""
        self._yielding = yielding
        self._base = base
        self._noun = noun
        self._group = group
        self._built_in = {name: EntryPoint(name, target, group) for name, target in built_in.items()}

    @cached_property
    def _added(self) -> dict[str, EntryPoint]:
        return {entry.name: entry for entry in entry_points(group=self._group)}

    def names(self) -> list[str]:
        return list({**self._built_in, **self._added})

    def __getitem__(self, name: str) -> T:
        taken = self._added.get(name.replace("-", "_")) if name in self._yielding else None
        entry = taken or self._built_in.get(name) or self._added.get(name)
        if entry is None:
            raise BadInput(f'There is no {self._noun} "{name}". {suggest(name, self.names())}')
        return cast(T, derived(entry.load(), self._base) if self._base else entry.load())


@cache
def derived(extension: type, base: type) -> type[Any]:
    """An extension may be any record that has the one method. The base gives it the other members."""
    if issubclass(extension, base):
        return extension
    about = {"__module__": extension.__module__, "__doc__": extension.__doc__}
    return type(extension.__name__, (extension, base), about)
