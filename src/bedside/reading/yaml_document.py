"""YAML in which values stay as they were typed, and every value knows its line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from bedside.errors import BadInput, TooLarge

MAX_DEPTH = 40
# Aliases count at their expanded size.
MAX_EXPANDED_CHARACTERS = 20_000_000
_CHARACTERS_PER_VALUE = 20

Location = tuple[str | int, ...]

_NUMBER = re.compile(r"-?\d{1,15}(\.\d{1,15})?", re.ASCII)
_WORDS = {"true": True, "True": True, "false": False, "False": False, "null": None, "~": None, "": None}
_HINTS = {
    "mapping values are not allowed": "Put text that holds a colon in quotes, and check the indentation.",
    "cannot start any token": "Indent with spaces, not tabs, and quote text that starts with a symbol.",
    "tab character": "Indent with spaces, not tabs.",
    "unknown escape": "Put text that holds a backslash in single quotes.",
}


@dataclass
class Node:
    value: Any
    line: int
    children: dict[Any, "Node"]
    size: int = _CHARACTERS_PER_VALUE
    height: int = 0

    def line_of(self, location: Location) -> int:
        """The line of the value at that place, or else of the nearest one that holds it."""
        node = self
        for step in location:
            if step not in node.children:
                break
            node = node.children[step]
        return node.line


def parse_yaml(text: str, source: str) -> Node:
    try:
        return _Builder(yaml.parse(text, Loader=yaml.CSafeLoader), source).document()
    except yaml.MarkedYAMLError as error:
        problem = error.problem or ""
        unclosed = error.context_mark and re.search("flow|quoted|simple key", error.context or "")
        mark = error.context_mark if unclosed else error.problem_mark
        hint = next((hint for cause, hint in _HINTS.items() if cause in problem), None)
        raise BadInput(
            f"{source}, line {mark.line + 1 if mark else 1}: this is not valid YAML ({problem}). "
            + (hint or "Check the indentation, quotes and brackets.")
        ) from None
    except (yaml.YAMLError, UnicodeError):
        raise BadInput(f"{source} holds control characters. Save it as plain text.") from None


def _scalar(event: yaml.ScalarEvent) -> Any:
    """A number only if printing it gives the same text, so that 00123, 1.50, no and dates stay text."""
    text = event.value
    if event.style or event.tag:
        return text
    if _NUMBER.fullmatch(text) and str(number := float(text) if "." in text else int(text)) == text:
        return number
    return _WORDS.get(text, text)


class _Builder:
    def __init__(self, events: Iterator[Any], source: str) -> None:
        self._events = events
        self._source = source
        self._anchors: dict[str, Node] = {}

    def document(self) -> Node:
        roots = (
            self._node(next(self._events), 0)
            for event in self._events
            if isinstance(event, yaml.DocumentStartEvent)
        )
        filled = (root for root in roots if root.value is not None)
        first = next(filled, Node(None, 1, {}))
        if second := next(filled, None):
            raise BadInput(f"{self._at(second.line)}: a second document starts here. Keep one in a file.")
        return first

    def _node(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise BadInput(
                    f"{self._at(line)}: *{event.anchor} refers to nothing. If it is text, quote it."
                )
            node = self._anchors[str(event.anchor)]
        elif isinstance(event, yaml.ScalarEvent):
            node = Node(_scalar(event), line, {}, _CHARACTERS_PER_VALUE + len(event.value))
        elif depth < MAX_DEPTH:
            is_list = isinstance(event, yaml.SequenceStartEvent)
            node = self._collection(Node([] if is_list else {}, line, {}), depth)
        else:
            node = Node(None, line, {}, height=1)
        if depth + node.height > MAX_DEPTH:
            raise TooLarge(f"{self._at(line)}: values are nested more than {MAX_DEPTH} deep.")
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _collection(self, parent: Node, depth: int) -> Node:
        merged: dict[Any, Node] = {}
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            if isinstance(parent.value, list):
                child = parent.children[len(parent.children)] = self._node(event, depth + 1)
            else:
                key, line = self._key(event, parent)
                child = self._node(next(self._events), depth + 1)
                if key == "<<":
                    merged = self._merged(child) | merged
                else:
                    parent.children[key] = Node(child.value, line, child.children)
            parent.size += child.size
            parent.height = max(parent.height, child.height + 1)
            if parent.size > MAX_EXPANDED_CHARACTERS:
                raise TooLarge(f"{self._at(parent.line)}: this is too large once its aliases are expanded.")
        parent.children = merged | parent.children
        values = {key: child.value for key, child in parent.children.items()}
        parent.value = list(values.values()) if isinstance(parent.value, list) else values
        return parent

    def _key(self, event: Any, parent: Node) -> tuple[str, int]:
        line = event.start_mark.line + 1
        if not isinstance(event, yaml.ScalarEvent):
            raise BadInput(
                f'{self._at(line)}: a key must be a word. Put quotes around "{{{{placeholders}}}}".'
            )
        if first := parent.children.get(event.value):
            raise BadInput(
                f'{self._at(line)}: "{event.value}" is already set on line {first.line}. Keep one.'
            )
        return event.value, line

    def _merged(self, node: Node) -> dict[Any, Node]:
        sources = list(node.children.values()) if isinstance(node.value, list) else [node]
        if not all(isinstance(source.value, dict) for source in sources):
            raise BadInput(f"{self._at(node.line)}: << can only merge fields.")
        return {key: child for source in reversed(sources) for key, child in source.children.items()}

    def _at(self, line: int) -> str:
        return f"{self._source}, line {line}"
