"""Telling a model's reasoning from its answer."""

import re
from collections.abc import Mapping
from typing import Any

_TAG = r"(?:(?:\w+:)?think(?:ing)?|thoughts?|reasoning|reflection|scratchpad|analysis|inner_monologue)"
_MARK = re.compile(
    rf"""(?P<opens><{_TAG}(?:\s[^<>]{{0,200}})?> | \[think\] | ◁think▷ | <\|begin_of_thought\|>
        | (?:<\|start\|>assistant)?<\|channel\|>analysis<\|message\|>)
    | (?P<closes></{_TAG}\s*> | \[/think\] | ◁/think▷ | <\|end_of_thought\|>
        | (?:<\|end\|>)?(?:<\|start\|>assistant)?<\|channel\|>final<\|message\|>)""",
    re.IGNORECASE | re.VERBOSE,
)


def split_reasoning(text: str) -> tuple[str, str | None]:
    """The answer, and the reasoning if there is any.

    A block that never closes runs to the end, as when the model was cut off. One that never opened
    runs from the start, since some chat templates put the opening tag in the prompt.
    """
    answer: list[str] = []
    reasoning: list[str] = []
    position, open_blocks = 0, 0
    for mark in _MARK.finditer(text):
        is_reasoning = open_blocks or (mark["closes"] and not position)
        (reasoning if is_reasoning else answer).append(text[position : mark.start()])
        position, open_blocks = mark.end(), open_blocks + 1 if mark["opens"] else max(open_blocks - 1, 0)
    if not position:
        return text, None
    (reasoning if open_blocks else answer).append(text[position:])
    return _joined(answer), _joined(reasoning) or None


def words_and_reasoning(message: Mapping[str, Any]) -> tuple[str, str]:
    """Of a chat completion's message, whose reasoning may be a field, a part of its content, or in tags."""
    content = message.get("content") or ""
    listed = content if isinstance(content, list) else [str(content)]
    parts = [{"text": part} if isinstance(part, str) else part for part in listed]
    thoughts = [message.get("reasoning_content") or message.get("reasoning")]
    thoughts += [part.get("thinking") or part.get("text") for part in parts if is_reasoning_part(part)]
    words, tagged = split_reasoning(
        "".join(part.get("text") or "" for part in parts if not is_reasoning_part(part))
    )
    return words, _joined([each for each in (*thoughts, tagged) if isinstance(each, str)])


def is_reasoning_part(part: object) -> bool:
    return isinstance(part, dict) and (
        part.get("type") in ("thinking", "reasoning", "reasoning_text") or part.get("thought") is True
    )


def _joined(parts: list[str]) -> str:
    return "\n".join(filter(None, map(str.strip, parts)))
