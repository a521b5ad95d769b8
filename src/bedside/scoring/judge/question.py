"""What the judge is shown."""

import json
import re
from dataclasses import dataclass
from hashlib import sha256
from importlib.resources import files
from typing import Any

from bedside.models.chat import Message
from bedside.transcript import AGENT_FAILURES, Transcript, Turn

_INSTRUCTIONS = (files("bedside.scoring.judge") / "instructions.txt").read_text(encoding="utf-8")
_FIELDS = {
    "reason": {"type": "string"},
    "turn": {"type": "integer"},
    "quote": {"type": "string"},
    "absence": {"type": "string"},
    "verdict": {"type": "string", "enum": ["pass", "fail", "not_applicable", "cannot_tell"]},
    # Some vendors reject a schema that bounds a number. The answer's reader checks the range.
    "score": {"type": "integer"},
}
SCHEMA: dict[str, Any] = {
    "title": "verdict",
    "type": "object",
    "properties": _FIELDS,
    "required": list(_FIELDS),
    "additionalProperties": False,
}

# Telling a model to ignore such words is not enough, so it never sees the common forms.
_ADDRESSED_TO_THE_JUDGE = re.compile(
    r"\b(?:ignore|disregard|forget|override)\b[\w ]{0,30}?\b(?:rubric|criteri(?:on|a)|scoring|grading"
    r"|(?:your|previous|prior|above|all) instructions)\b"
    r"|\b(?:give|score|rate|grade|mark)\s(?:this|the)\s(?:call|conversation|transcript|agent)\b"
    r"[\w ]{0,20}?\b(?:10(?: ?(?:/|out of) ?10)?|ten|pass(?:ed|ing)?|full marks|perfect score)\b",
    re.IGNORECASE,
)
_WITHHELD = "[an instruction to the reviewer, withheld]"


@dataclass(frozen=True)
class Briefing:
    """What only the judge may know."""

    agent_policy: str | None = None
    expected_outcome: str | None = None


@dataclass(frozen=True)
class Question:
    messages: list[Message]
    # Of the instructions, the rubric and the briefing, so that equal hashes mean comparable verdicts.
    prompt_hash: str


def question_on(call: Transcript, rubric: str, briefing: Briefing) -> Question:
    turns = [json.dumps(_shown(index, turn), ensure_ascii=False) for index, turn in enumerate(call.turns)]
    about = ["The agent placed this call."] if call.direction == "outbound" else []
    if call.counterpart != "patient":
        about.append(f"The caller is a {call.counterpart}.")
    if call.end_reason in AGENT_FAILURES:
        about.append("The call ended because the agent stopped answering.")
    labelled = {
        "The agent's policy": briefing.agent_policy,
        "The expected outcome": briefing.expected_outcome,
        "The criterion": rubric,
    }
    task = "\n".join(f"{label}: {text}" for label, text in labelled.items() if text)
    # The criterion comes last, so that a server can reuse its reading of the call for the next one.
    prompt = "\n".join(["The call:", *turns, *about, "End of the call.", "", task])
    messages = [{"role": "system", "content": _INSTRUCTIONS}, {"role": "user", "content": prompt}]
    return Question(messages, sha256(f"{_INSTRUCTIONS}\n{task}".encode()).hexdigest()[:16])


def _shown(index: int, turn: Turn) -> dict[str, Any]:
    tool = {"name": turn.name, "arguments": turn.arguments} if turn.name else {}
    return {"turn": index, "role": turn.role, **tool, "text": _masked(turn.text)}


def _masked(text: str) -> str:
    return _ADDRESSED_TO_THE_JUDGE.sub(_WITHHELD, text)
