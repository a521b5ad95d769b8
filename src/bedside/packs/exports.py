"""A pack as a dataset for other tools, in JSON Lines. Neither tool shows `metadata` to the model."""

import json
from collections.abc import Callable
from typing import Any, Literal

from bedside.packs.question import AnswerType, Pack, Question

Format = Literal["inspect", "promptfoo"]

# The grading rules in JavaScript, for a reply that is the bare answer.
_CODE = r"const key = (s) => s.toLowerCase().replace(/[\s.-]/g, '');"
_ASSERTIONS: dict[AnswerType, str] = {
    "code": f"{_CODE}\nreturn key(reply) === key(answer);",
    "boolean": "return (answer ? /^(true|yes)[.]?$/i : /^(false|no)[.]?$/i).test(reply);",
    "text": r"const key = (s) => s.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');"
    "\nreturn key(reply) === key(answer);",
    "set": f"{_CODE}\n"
    "const given = new Set(reply.split(/[,;\\s]+/).map(key).filter(Boolean));\n"
    "const shared = answer.filter((code) => given.has(key(code))).length;\n"
    "const score = shared / (given.size + answer.length - shared);\n"
    "return { pass: score === 1, score, reason: score === 1 ? 'match' : 'mismatch' };",
    "number": "return reply !== '' && Math.abs(Number(reply.replaceAll(',', '')) - answer) <= tolerance;",
}
# In a user's table signs matter.
_OF_CELLS: dict[AnswerType, str] = {
    "text": r"const key = (s) => s.toLowerCase().replace(/[^\p{L}\p{N}$%.]|[.](?!\d)/gu, '');"
    "\nreturn key(reply) === key(answer);",
    "set": _ASSERTIONS["set"].replace(r"[,;\s]", r"[,;|\n]"),
    "number": "const bare = reply.replace(context.config.unit, '').replaceAll(',', '');\n"
    "return bare !== '' && Math.abs(Number(bare) - answer) <= tolerance;",
}


def export(pack: Pack, tool: Format) -> str:
    record = _RECORDS[tool]
    about = {"pack": pack.pack, "version": pack.version}
    return "".join(json.dumps(record(each, about | each.to_json())) + "\n" for each in pack.questions)


def _inspect_sample(question: Question, metadata: dict[str, Any]) -> dict[str, Any]:
    # To Inspect, a list of targets means that any one will do, so a set is one string.
    return {
        "id": question.id,
        "input": question.question,
        "target": question.written_answer,
        "metadata": metadata,
    }


def _promptfoo_test(question: Question, metadata: dict[str, Any]) -> dict[str, Any]:
    opening = "const { answer, tolerance } = context.config;\nconst reply = String(output).trim();\n"
    rules = _ASSERTIONS | (_OF_CELLS if question.subject else {})
    unit = {"unit": question.unit or "$"} if question.subject else {}
    assertion = {
        "type": "javascript",
        "value": opening + rules[question.answer_type],
        "config": {"answer": question.answer, "tolerance": question.tolerance or 0} | unit,
        "metric": question.template,
    }
    return {
        "description": question.id,
        "vars": {"question": question.question},
        "assert": [assertion],
        "metadata": metadata,
    }


_RECORDS: dict[Format, Callable[[Question, dict[str, Any]], dict[str, Any]]] = {
    "inspect": _inspect_sample,
    "promptfoo": _promptfoo_test,
}
