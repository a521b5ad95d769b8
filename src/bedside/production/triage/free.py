"""Triage by a capable model, which reads the call and writes the whole draft."""

import json
from importlib.resources import files
from typing import Any, get_args

from pydantic import ValidationError

from bedside.models.chat import ChatModel
from bedside.production.analysis import intent_name
from bedside.production.call import Analysis
from bedside.production.triage.draft import Category, Triage, UnusableDraft
from bedside.transcript import Transcript

MAX_ASKS = 2
# About 10,000 tokens. A longer call loses its middle.
MAX_CALL_CHARACTERS = 40_000
_MAX_TURN_CHARACTERS = 2_000
_INSTRUCTIONS = (files(__package__) / "instructions.txt").read_text(encoding="utf-8")


def _object(**fields: Any) -> dict[str, Any]:
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


_TEXT = {"type": "string"}
_SCHEMA = {"title": "triage"} | _object(
    summary=_TEXT,
    category=_TEXT | {"enum": get_args(Category)},
    suggestedScenario=_object(
        name=_TEXT,
        persona=_TEXT,
        goal=_TEXT,
        counterpart=_TEXT | {"enum": ["patient", "caregiver", "professional"]},
        facts={"type": "array", "items": _object(name=_TEXT, value=_TEXT)},
        expectedOutcome=_TEXT,
    ),
)
# Some endpoints, such as Anthropic's, take a schema and ignore it.
_FORMAT = f"Reply with one JSON object that fits this schema:\n{json.dumps(_SCHEMA)}"


async def draft_freely(model: ChatModel, call: Transcript, known: Analysis, facts: dict[str, str]) -> Triage:
    messages = [
        {"role": "system", "content": f"{_INSTRUCTIONS}\n{_FORMAT}"},
        {"role": "user", "content": _prompt(call, known)},
    ]
    for ask in range(MAX_ASKS):
        completion = await model.complete(
            messages, max_tokens=1_000 * 2**ask, temperature=0.2 + 0.3 * ask, schema=_SCHEMA
        )
        try:
            return _read(completion.json_object() or {}, call, facts, model.name)
        except (AttributeError, LookupError, TypeError, ValidationError):
            continue
    raise UnusableDraft(f"Asked {MAX_ASKS} times, {model.name} did not answer with a summary and a scenario.")


def _prompt(call: Transcript, known: Analysis) -> str:
    lines = [
        json.dumps(
            {
                "role": turn.role,
                **({"tool": turn.name} if turn.name else {}),
                "text": turn.text[:_MAX_TURN_CHARACTERS],
            },
            ensure_ascii=False,
        )
        for turn in call.turns
    ]
    text, half = "\n".join(lines), MAX_CALL_CHARACTERS // 2
    if len(text) > MAX_CALL_CHARACTERS:
        start, end = text[:half].rpartition("\n")[0], text[-half:].partition("\n")[2]
        text = f"{start}\n(turns left out)\n{end}"
    about = ["The agent placed this call."] if call.direction == "outbound" else []
    if known.resolved is not None:
        about.append(f"It was marked as {'resolved' if known.resolved else 'unresolved'}.")
    return "\n".join(["The call:", text, "End of the call.", *about])


def _read(answer: dict[str, Any], call: Transcript, found: dict[str, str], model: str) -> Triage:
    written = answer["suggestedScenario"]
    stated = written.get("facts") or {}
    pairs = stated.items() if isinstance(stated, dict) else [(each["name"], each["value"]) for each in stated]
    category = intent_name(answer["category"])
    scenario = {
        "name": written["name"][:200],
        "persona": written["persona"],
        "goal": written["goal"],
        "category": category,
        "direction": call.direction,
        "counterpart": written.get("counterpart") or call.counterpart,
        "facts": found | {intent_name(name): value for name, value in pairs if name and value},
        "expectedOutcome": written.get("expectedOutcome") or None,
    }
    return Triage.model_validate(
        {"summary": answer["summary"], "category": category, "suggestedScenario": scenario, "model": model}
    )
