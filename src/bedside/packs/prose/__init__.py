"""Reading the answer out of an agent's reply.

Each type's reader finds the mentions of a possible answer. `stance` then decides which one, if any,
the reply stands behind.
"""

import json
import re
from collections.abc import Callable

from bedside.packs.prose.booleans import read_boolean
from bedside.packs.prose.codes import read_code, read_set
from bedside.packs.prose.names import read_name
from bedside.packs.prose.numbers import read_number
from bedside.packs.prose.sentences import own_words
from bedside.packs.question import Answer, AnswerType, Question

MAX_REPLY_CHARACTERS = 50_000
# Each figure has to be weighed, and a model that is stuck in a loop writes thousands.
MAX_FIGURES = 1_000

_READERS: dict[AnswerType, Callable[[Question, str], Answer | None]] = {
    "boolean": read_boolean,
    "code": read_code,
    "set": read_set,
    "number": read_number,
    "text": read_name,
}
_FIGURE = re.compile(r"\d+")
_FENCE = re.compile(r"```(?:json)?", re.I)
_ANSWER_KEYS = ("final_answer", "answer", "result", "value")


def read_answer(question: Question, reply: str, *, heard: bool = False) -> Answer | None:
    """The one answer that the reply gives. None for a hedge, rival answers, or no answer at all."""
    reply = reply.rpartition("</think>")[2]
    if len(reply) > MAX_REPLY_CHARACTERS or "<think>" in reply:
        return None
    if len(_FIGURE.findall(reply)) > MAX_FIGURES:
        return None
    if heard:
        from bedside.packs.prose.heard import as_typed

        reply = as_typed(question, reply)
    return _READERS[question.answer_type](question, own_words(_unwrapped(reply), question.question))


def _unwrapped(reply: str) -> str:
    """The answer inside a reply that is a JSON object or list. Any other reply is left as it is."""
    body = _FENCE.sub("", reply).strip()
    if not body.startswith(("{", "[")):
        return reply
    try:
        value = json.loads(body)
    except (ValueError, RecursionError):
        return reply
    if isinstance(value, dict):
        fields = {name.lower(): field for name, field in value.items()}
        named = [fields[key] for key in _ANSWER_KEYS if key in fields] or list(fields.values())
        if len(named) == len(fields) > 1 and not fields.keys() & _ANSWER_KEYS:
            return "\n".join(f"{name.replace('_', ' ')}: {field}" for name, field in fields.items())
        value = named[0] if named else None
    return ", ".join(map(str, value)) if isinstance(value, list) else "" if value is None else str(value)
