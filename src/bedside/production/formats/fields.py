"""Values that every export has, in the spellings that they come in."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, time
from statistics import median
from typing import Annotated, Any

from dateutil import parser
from pydantic import BaseModel, BeforeValidator, ConfigDict, model_validator

from bedside.errors import BadInput
from bedside.language.tool_results import has_failed, is_handover
from bedside.production.call import Analysis, Direction, Sentiment
from bedside.reading.dates import parse_date
from bedside.reading.reasoning import is_reasoning_part
from bedside.transcript import Role, Turn

ID = ("callid", "conversationid", "contactid", "sessionid", "id")
DATE = ("date", "calldate", "startedat", "starttime", "datetime", "timestamp", "createdat", "created")
UNSPOKEN_ROLES = ("system", "developer")

_ROLES: dict[str, Role] = {
    **dict.fromkeys(["agent", "assistant", "bot", "ai", "robot", "ivr", "model", "operator"], "agent"),
    **dict.fromkeys(["rep", "representative", "virtualagent", "humanagent", "aiagent", "custombot"], "agent"),
    **dict.fromkeys(["caller", "user", "customer", "patient", "member", "client", "human"], "caller"),
    **dict.fromkeys(["callee", "caregiver", "tester", "enduser"], "caller"),
    **dict.fromkeys(["tool", "function"], "tool"),
}
_YES = {"true", "yes", "y", "1", "success", "successful", "resolved", "pass", "passed", "good", "excellent"}
_NO = {"false", "no", "n", "0", "failure", "failed", "fail", "unsuccessful", "unresolved", "poor"}
_SENTIMENTS: dict[str, Sentiment] = {
    "positive": "positive",
    "neutral": "neutral",
    "mixed": "neutral",
    "negative": "negative",
}
_NUMBER = re.compile(r"\d{9,}(\.\d+)?")
_CLOCK = re.compile(r"(?:(\d+):)?(\d+):(\d+(?:\.\d+)?)")
# As seconds this would be after the year 5000.
_SMALLEST_EPOCH_MS = 1e11
_SMALLEST_EPOCH = 1e8
# No call's typical turn takes this many seconds, so such times are milliseconds.
_LONGEST_TURN = 300


class NoTranscript(BadInput):
    """A vendor's event that is not meant to hold a conversation."""


class Shape(BaseModel):
    """The fields of an export that Bedside uses. Null is the same as absent."""

    model_config = ConfigDict(coerce_numbers_to_str=True, allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, fields: Any) -> Any:
        if isinstance(fields, dict):
            return {name: value for name, value in fields.items() if value is not None and value != ""}
        return fields


def folded(name: object) -> str:
    """ "Call ID", "call_id" and "callId" are one name."""
    return "".join(filter(str.isalnum, str(name).casefold()))


def by_folded_name(record: Mapping[str, Any]) -> dict[str, Any]:
    return {folded(name): value for name, value in record.items() if value is not None and value != ""}


def first_of(fields: Mapping[str, Any], *names: str) -> Any:
    return next((fields[name] for name in names if name in fields), None)


def lists_turns(record: Mapping[str, Any]) -> bool:
    """Vapi's and Retell's `transcript` is text, so a record with a list there is not theirs."""
    return isinstance(record.get("transcript"), list)


def known_role(name: object) -> Role | None:
    return _ROLES.get(folded(name))


def spoken_turn(speaker: str, text: str, start_ms: int | None = None, end_ms: int | None = None) -> Turn:
    """A speaker who has no role is kept as the turn's `name`, for `speakers.assign_roles`."""
    role = known_role(speaker)
    return Turn(
        role=role or "caller", name=None if role else speaker, text=text, start_ms=start_ms, end_ms=end_ms
    )


def direction_of(name: object) -> Direction | None:
    word = folded(name)
    if word.startswith(("inbound", "incoming")) or word == "in":
        return "inbound"
    return "outbound" if word.startswith(("outbound", "outgoing")) or word == "out" else None


def sentiment_of(label: object) -> Sentiment | None:
    return _SENTIMENTS.get(folded(label))


def verdict_of(label: object) -> bool | None:
    """None for a label that says neither yes nor no, such as a mark on a scale that we cannot know."""
    word = folded(label)
    return True if word in _YES else False if word in _NO else None


def analysis_in(fields: object, sentiment: Sentiment | None = None, resolved: bool | None = None) -> Analysis:
    """From the analysis fields that a customer defined. The platform's own verdicts come first."""
    named = by_folded_name(fields) if isinstance(fields, dict) else {}
    intent = first_of(named, "callerintent", "intent", "callreason")
    return Analysis(
        sentiment or sentiment_of(first_of(named, "sentiment", "usersentiment", "callersentiment")),
        intent if isinstance(intent, str) else None,
        verdict_of(first_of(named, "resolved", "issueresolved")) if resolved is None else resolved,
    )


@contextmanager
def unquoted(cell: str) -> Iterator[None]:
    """Keeps a date's text out of its refusal, since a cell in the wrong column may hold a name."""
    try:
        yield
    except BadInput as error:
        if not any(map(str.isalpha, cell)):
            raise
        raise BadInput(re.sub(r'(?s)".*"', "Its date", str(error))) from None


def moment_of(value: object) -> datetime:
    """A date, a date and time, or epoch seconds or milliseconds. Without a zone, it is UTC."""
    text = str(value).strip()
    try:
        if _NUMBER.fullmatch(text):
            epoch = float(text)
            return datetime.fromtimestamp(epoch / 1000 if epoch > _SMALLEST_EPOCH_MS else epoch, UTC)
        moment = datetime.fromisoformat(text)
    except (ValueError, OverflowError, OSError):
        with unquoted(text[:100]):
            day = parse_date(text[:100])
        clock = parser.parse(text[:100], ignoretz=True).time() if ":" in text else time()
        moment = datetime.combine(day, clock)
    if not 1900 < moment.year < 3000:
        raise BadInput("Its date cannot be a call's. Write it as YYYY-MM-DD.")
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


Moment = Annotated[datetime, BeforeValidator(moment_of)]


def seconds_of(value: object) -> float:
    """Seconds, or a clock such as 3:04."""
    text = str(value).strip().removesuffix("s").strip()
    if clock := _CLOCK.fullmatch(text):
        return float(clock[1] or 0) * 3600 + float(clock[2]) * 60 + float(clock[3])
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", text):
        raise BadInput(f'"{text}" seconds could have a decimal or a thousands comma. Leave the comma out.')
    # Of a point and a comma, the later is the decimal mark.
    thousands = "," if text.rfind(".") > text.rfind(",") else "."
    try:
        return float(re.sub(rf"[\s{thousands}]", "", text).replace(",", "."))
    except ValueError:
        raise BadInput("Its duration is not a number of seconds.") from None


def milliseconds(seconds: float | None) -> int | None:
    return None if seconds is None else round(seconds * 1000)


def set_times(turns: Sequence[Turn], times: Sequence[tuple[Any, Any]]) -> None:
    """Each turn's start and end, as seconds, milliseconds, a clock or a date and time, or None."""
    spans = [(_instant(start), _instant(end)) for start, end in times]
    known = [each for span in spans for each in span if each is not None]
    if not known:
        return
    lengths = [end - start for start, end in spans if start is not None and end is not None]
    are_whole = all(str(each).isdigit() for pair in times for each in pair if each is not None)
    scale = 1 if are_whole and lengths and median(lengths) > _LONGEST_TURN else 1000
    origin = min(known) if min(known) > _SMALLEST_EPOCH else 0
    for turn, span in zip(turns, spans, strict=True):
        start, end = (None if each is None else round((each - origin) * scale) for each in span)
        if turn.start_ms is None and turn.end_ms is None:
            turn.start_ms, turn.end_ms = start, end


def _instant(value: Any) -> float | None:
    if value is None:
        return None
    with suppress(BadInput):
        seconds = seconds_of(value)
        if 0 <= seconds < _SMALLEST_EPOCH:
            return seconds
    with suppress(BadInput, ValueError, OverflowError):
        return moment_of(value).timestamp()
    return None


def platform_error(code: str) -> dict[str, Any]:
    """The fields of a `Transcript` that ended because the agent's platform failed."""
    return {"end_reason": "agent_error", "end_detail": f'Its platform ended the call with "{code[:120]}".'}


def as_text(value: Any) -> str:
    if value is None:
        return ""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def words_in(content: Any) -> str:
    """A message's content may be a list of parts, of which only some are text."""
    if isinstance(content, list):
        spoken = (part for part in content if not is_reasoning_part(part))
        parts = (first_of(part, "text", "transcript") if isinstance(part, dict) else part for part in spoken)
        return " ".join(filter(None, map(as_text, parts)))
    return as_text(content)


def arguments_of(value: Any) -> dict[str, Any] | None:
    """Most platforms send a tool's arguments as JSON inside a string."""
    if isinstance(value, str):
        try:
            value = json.loads(value or "{}")
        except (ValueError, RecursionError):
            return {"input": value}
    return value if value is None or isinstance(value, dict) else {"input": value}


class Turns:
    """Collects a call's turns, making one turn of each tool call and its result."""

    def __init__(self) -> None:
        self.all: list[Turn] = []
        self._awaiting_result: dict[str | None, Turn] = {}

    def say(self, role: Role, text: str, start_ms: int | None = None, end_ms: int | None = None) -> None:
        if text := text.strip():
            self.all.append(Turn(role=role, text=text, start_ms=start_ms, end_ms=end_ms))

    def call_tool(self, call_id: str | None, name: str | None, arguments: Any) -> None:
        self.all.append(Turn(role="tool", text="", name=name, arguments=arguments_of(arguments)))
        self._awaiting_result[call_id or name] = self.all[-1]

    def return_from_tool(
        self, call_id: str | None, name: str | None, result: Any, *, has_failed: bool = False
    ) -> None:
        text = as_text({"error": as_text(result) or "failed"} if has_failed else result)
        if turn := self._awaiting_result.pop(call_id or name, None):
            turn.text = text
        else:
            self.all.append(Turn(role="tool", text=text, name=name))

    def note_transfer(self) -> None:
        """For a platform that says how the call ended, whether or not it shows the tool that did it."""
        if not any(turn.role == "tool" and is_handover(turn) and not has_failed(turn) for turn in self.all):
            self.all.append(Turn(role="tool", text="The call was transferred.", name="transfer_call"))
