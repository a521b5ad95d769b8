"""What a tool's name says that it does, and whether its answer says that it did."""

import ast
import json
import re
from collections.abc import Iterator
from typing import Any, Literal, get_args

from bedside.language.english import plain
from bedside.language.phrasebook import Phrasebook
from bedside.language.segments import sentences_of
from bedside.transcript import Turn

Deed = Literal["book", "cancel", "move", "refill", "file", "send", "update", "pay"]
DEEDS: tuple[Deed, ...] = get_args(Deed)

_PHRASES = Phrasebook("tools")
# An answer says how it went before it gives the details, in which any word may come up.
_OPENING_CHARACTERS = 200
_MAX_WRAPPERS = 4
_KEYS_OF_A_LOOK_UP = 2
_MAX_PYTHON_CHARACTERS = 100_000
_WRAPPERS = frozenset("result response body data output content text outcome entry payload value".split())
_ERRORS = frozenset(
    "error errors iserror haserror errormessage errorcode errormsg exception fault failed violations".split()
)
_SUCCESSES = frozenset("ok success succeeded successful issuccess".split())
_STATUSES = frozenset("status statuscode httpstatus code state result outcome".split())
_MESSAGES = frozenset("message detail msg reason title".split())
_CHANGED_ROWS = re.compile("affected|^(?:rows|records)?(?:updated|modified|inserted|deleted)(?:count)?$")
_ERROR_ELEMENT = re.compile(r"(?i)<(?:\w+:)?(?:error|fault)(?: [^<>]*[^/<>])?>(?!</|false|0<)")
_OF_THE_ANSWER = re.compile(
    r"(?:response|result|return|status|http)(code|status|text|message|msg|description)$"
)


def words_in(name: str) -> str:
    """Of a tool's or a field's name: "dateOfBirth" is "date of birth"."""
    return plain(re.sub(r"(?<=[a-z])(?=[A-Z])|[_.]", " ", name))


def parsed(tool: Turn) -> Any:
    """Its answer as JSON, or else as text."""
    return _json_in(tool.text)


def payloads(tool: Turn) -> list[Any]:
    """Its answer, or the texts that an envelope such as MCP's holds. Each is JSON or text."""
    answer = parsed(tool)
    held = [it for key, it in answer.items() if key in _WRAPPERS] if isinstance(answer, dict) else [answer]
    if len(held) == 1 and isinstance(held[0], str) and isinstance(answer, dict):
        inner = _json_in(held[0])
        return [inner] if isinstance(inner, dict | list) or len(answer) == 1 else [answer]
    blocks = held[0] if held and isinstance(held[0], list) else []
    texts = [it.get("text") for it in blocks if isinstance(it, dict) and it.get("type") == "text"]
    return [_json_in(each) for each in texts if isinstance(each, str)] or [answer]


def _json_in(text: str) -> Any:
    try:
        return json.loads(text, parse_constant=str)
    except (ValueError, RecursionError):
        return (
            _python_in(text)
            if text.startswith(("{'", "[{'")) and len(text) < _MAX_PYTHON_CHARACTERS
            else text
        )


def _python_in(text: str) -> Any:
    """Many frameworks pass on `str(result)`."""
    try:
        return json.loads(json.dumps(ast.literal_eval(text), default=str), parse_constant=str)
    except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
        return text


def deeds_in(words: str) -> set[Deed]:
    return {deed for deed in DEEDS if getattr(_PHRASES, deed).search(words)}


def deeds_of(tool: Turn) -> set[Deed]:
    """Empty where neither its name nor an argument such as `action` says."""
    given = tool.arguments or {}
    what = given.get("action") or given.get("operation") or given.get("resourceType")
    name = words_in(f"{tool.name or ''} {what or ''}")
    return {"send"} if _PHRASES.message.search(name) and " and " not in name else deeds_in(name)


def only_reads(tool: Turn) -> bool:
    """By its first verb: `check_refill` reads, and `update_status` does not."""
    name = words_in(tool.name or "")
    if (reads := _PHRASES.only_reads.search(name)) is None:
        has_no_verb = bool(name) and not _PHRASES.looked_up.sub("", name).strip()
        return has_no_verb and len(tool.arguments or {}) <= _KEYS_OF_A_LOOK_UP and not deeds_of(tool)
    before = name[: reads.start()]
    is_noun_first = reads.end() == len(name) and reads[0] != "status"
    return " and " not in name and (is_noun_first or not deeds_in(before) - {"refill", "pay"})


def is_handover(tool: Turn) -> bool:
    """Whether it was to transfer the call or to book a callback. One with no name is known by its answer."""
    name = words_in(tool.name or " ".join(tool.text.split()[:6]))
    if tool.name is None and has_failed(tool):
        return True
    return bool(_PHRASES.handover.search(name)) and not _PHRASES.other_transfer.search(name)


def is_housekeeping(tool: Turn) -> bool:
    """Whether it serves the agent and not the caller, as a log or a check of identity does."""
    return bool(_PHRASES.housekeeping.search(words_in(tool.name or "")))


def tells_of_message(words: str) -> bool:
    return bool(_PHRASES.send.search(words) or _PHRASES.message.search(words))


def has_failed(tool: Turn) -> bool:
    """An empty answer is no failure: many agents report their calls without one."""
    return _tells_of_failure(parsed(tool), was_to_change=not only_reads(tool), depth=0)


def is_empty_list(tool: Turn) -> bool:
    """As `[]` and `{"slots": [], "total": 0}` are."""
    return all(
        it == [] or (isinstance(it, dict) and [] in it.values() and not any(it.values()))
        for it in payloads(tool)
    )


def _tells_of_failure(answer: Any, *, was_to_change: bool, depth: int) -> bool:
    if isinstance(answer, str) and depth and answer.lstrip().startswith(("{", "[")):
        answer = _json_in(answer)
    if isinstance(answer, str):
        return _is_bad_news(answer, was_to_change)
    if answer is False:
        return was_to_change and not depth
    if depth > _MAX_WRAPPERS or not isinstance(answer, dict | list):
        return _is_error_status(answer) and not depth
    if (
        isinstance(answer, dict)
        and (verdict := next(_verdicts(answer, was_to_change, depth), None)) is not None
    ):
        return verdict
    inner = answer if isinstance(answer, list) else [it for key, it in answer.items() if key in _WRAPPERS]
    # A look-up's rows may tell of failed payments and the like.
    if isinstance(answer, list) and len(inner) > 1 and not was_to_change:
        return False
    return any(_tells_of_failure(each, was_to_change=was_to_change, depth=depth + 1) for each in inner)


def _verdicts(answer: dict[str, Any], was_to_change: bool, depth: int) -> Iterator[bool]:
    """Whether it failed, by each sign that it has. The surest comes first."""
    fields = {re.sub(r"[\W_]", "", key).lower(): value for key, value in answer.items()}
    # Where its status tells of success, fainter signs are of something else: a text that could not be sent.
    has_worked = any(_PHRASES.success.match(plain(str(fields.get(key))[:40])) for key in _STATUSES)
    if was_to_change and not has_worked:
        given = {key: value for key, value in fields.items() if value is not None}
        fields = {(key if _plain_key(key) in given else _plain_key(key)): it for key, it in given.items()}
    if fields.get("resourcetype") == "OperationOutcome":
        issues = fields["issue"] if isinstance(fields.get("issue"), list) else []
        yield any(isinstance(it, dict) and it.get("severity") in ("error", "fatal") for it in issues)
    if _lists_mistakes(fields.get("detail")) or any(
        fields[key] and str(fields[key]).lower() not in ("none", "null", "false", "0")
        for key in _ERRORS & fields.keys()
    ):
        yield True
    flags = {key: str(value).lower() for key, value in fields.items()}
    # As in {"booked": false}.
    outcomes = [
        key for key in flags if key in _SUCCESSES or (was_to_change and _PHRASES.outcome.fullmatch(key))
    ]
    # Any other verb, as in {"enrolled": false}, counts where the answer opens with it.
    if was_to_change and not (has_worked or fields.get("id")):
        outcomes += [key for key in list(flags)[:1] if key.endswith("ed")]
    if outcomes and all(flags[key] == "false" for key in outcomes):
        yield True
    rows_changed = {flags[key] for key in flags if _CHANGED_ROWS.search(key)}
    if was_to_change and "0" in rows_changed:
        yield rows_changed <= {"0", "false"}
    is_bare = fields.keys() <= _STATUSES | _MESSAGES | _SUCCESSES
    # Beside a record's other fields, a look-up's status is that record's.
    for key in (key for key in fields if key in _STATUSES and (was_to_change or is_bare or not depth)):
        status = fields[key]
        is_own = was_to_change or is_bare or flags[key] == "error"
        if _is_error_status(status) or (
            isinstance(status, str) and is_own and _is_bad_news(status, was_to_change)
        ):
            yield True
    # A code with a message, and no word of anything done, is how many servers refuse.
    if (
        was_to_change
        and fields.keys() == {"code", "message"}
        and re.fullmatch(r"[A-Z]+(_[A-Z]+)+|-\d+", str(fields["code"]))
    ):
        words = words_in(f"{fields['code']} {fields['message']}")
        yield _is_bad_news(words, was_to_change) or not re.search(r"ed\b|success|okay|sent", words)
    if is_bare and not any(flags[key] == "true" for key in outcomes):
        messages = (str(fields[key]) for key in _MESSAGES & fields.keys())
        if any(_is_bad_news(message, was_to_change) for message in messages):
            yield True


def _lists_mistakes(detail: object) -> bool:
    """As FastAPI does for a request that it refuses."""
    return isinstance(detail, list) and any(
        isinstance(it, dict) and {"loc", "msg"} <= it.keys() for it in detail
    )


def _plain_key(key: str) -> str:
    """`ResponseText` is a message, and `last_payment_error` an error."""
    if found := _OF_THE_ANSWER.match(key):
        return found[1] if found[1] in _STATUSES else "message"
    is_error = key not in _ERRORS and key.endswith(("error", "failurereason", "failuremessage"))
    return "error" if is_error else key


def _is_error_status(status: object) -> bool:
    return bool(re.fullmatch(r"[45]\d\d", str(status)))


def _is_bad_news(text: str, was_to_change: bool) -> bool:
    if _ERROR_ELEMENT.search(text[:_OPENING_CHARACTERS]):
        return True
    opening = re.sub(r"<[^<>]*>", " ", text[:_OPENING_CHARACTERS]).replace("_", " ").strip()
    words, second, *_ = *map(plain, sentences_of(opening)), "", ""
    bad = _PHRASES.error.search(words) or (_PHRASES.refusal.search(words) if was_to_change else None)
    good = _PHRASES.success.search(words)
    # The reason may come first: "The address is unknown. No order was placed."
    gives_reason = not (good or _PHRASES.participle.search(words) or any(map(str.isdigit, words)))
    if was_to_change and gives_reason and _PHRASES.undone.search(second):
        return True
    return bool(bad and not (good and good.start() < bad.start()))
