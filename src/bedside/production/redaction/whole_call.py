"""Takes a call apart into excerpts, has each finder read them all, and puts it together again."""

import datetime as dt
import json
import re
import threading
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from random import Random, SystemRandom
from typing import Any

from bedside.errors import BadInput, TooLarge
from bedside.language.foreign import first_foreign
from bedside.models import hub
from bedside.production.call import ExportedCall
from bedside.production.records import MAX_NESTING, storable
from bedside.production.redaction.addresses import hide_addresses
from bedside.production.redaction.aliases import Aliases
from bedside.production.redaction.birth_dates import BirthDates
from bedside.production.redaction.emails import hide_emails
from bedside.production.redaction.excerpt import Excerpt, link_questions
from bedside.production.redaction.figures import hide_figures
from bedside.production.redaction.names import NameFinder
from bedside.production.redaction.scrambler import Scrambler
from bedside.production.redaction.spelled import hide_spelled
from bedside.production.redaction.tagger import Tagger
from bedside.production.redaction.terms import Terms
from bedside.production.redaction.topics import Topic, topic_of_field
from bedside.production.redaction.vocabulary import Vocabulary
from bedside.settings import Settings
from bedside.transcript import Metrics, Turn

_PLAIN_FIELD = re.compile(r"[a-z][A-Za-z_]*\d{0,2}")
MAX_ID_CHARACTERS = 200
# Words and numbers that stand alone, and so not the insides of a UUID.
_ID_PART = re.compile(r"(?<![^\W_])(?:[^\W\d_]{3,}|[A-Za-z]{0,3}\d{5,})(?![^\W_])")
_PERSONAL_ID = re.compile(r"@|(?<![^\W_])(?:1?\d{3}[-. ]?\d{3}[-. ]?\d{4}|\d{3}-\d\d-\d{4})(?![^\W_])")
_LABEL_FIELDS = ("field", "key", "name", "type", "system", "label")
_PERSONAL_FIELDS = {"birth", "phone", "email"}

# Gives the redacted value, once the finders have run.
Later = Callable[[], Any]


class UnreadableLanguage(BadInput):
    """Redaction would miss names and numbers in this call, so it must not be stored."""


class Redactor:
    """Safe to share between threads. It remembers nothing of a call."""

    def __init__(self, settings: Settings, progress: hub.Progress = hub.no_progress) -> None:
        self._vocabulary = Vocabulary(settings, progress)
        self._tagger = Tagger(settings, progress)

    def redact(
        self,
        call: ExportedCall,
        random: Random | None = None,
        *,
        strict: bool = False,
        terms: Terms | None = None,
    ) -> ExportedCall:
        """Raises `UnreadableLanguage`. With `strict`, `transcript.date` is shifted, but not `started_at`.

        Give `random` only to repeat a measurement: whoever knows its seed can undo the digits.
        """
        if foreign := first_foreign(call.transcript):
            raise UnreadableLanguage(
                f"Turn {foreign.turn + 1} is not in English, the only language that redaction reads, "
                "so the call was not stored. `bedside score` can score it without storing it."
            )
        transcript, parts = call.transcript, _Parts()
        facts = parts.value(transcript.facts, beside_person=True)
        metadata = parts.value(call.metadata)
        turns = [parts.turn(turn) for turn in transcript.turns]
        intent = parts.value(call.analysis.caller_intent)
        link_questions([excerpt for excerpt in parts.excerpts if excerpt.speaker])
        self._find(parts.excerpts, transcript.date or dt.date.today(), random or SystemRandom())
        redacted = {
            "id": None if self._is_telling(transcript.id or "", parts.excerpts) else transcript.id,
            "turns": [turn() for turn in turns],
            "facts": facts(),
            "end_detail": None,
            "metrics": Metrics(reply_latency_ms=transcript.metrics.reply_latency_ms),
        }
        return replace(
            call,
            transcript=transcript.model_copy(update=redacted),
            metadata=metadata(),
            analysis=replace(call.analysis, caller_intent=intent()),
            where="",
        )

    def _is_telling(self, call_id: str, excerpts: list[Excerpt]) -> bool:
        """Whether a platform's id holds a name, a phone number or anything that was taken out of the call."""
        parts = {part.casefold() for part in _ID_PART.findall(call_id[:MAX_ID_CHARACTERS])}
        parts |= set(re.findall(r"(?<![\da-f])\d{5,}(?![\da-f])", call_id))
        taken = {
            part.casefold()
            for excerpt in excerpts
            for quote in excerpt.replaced()
            for part in [*_ID_PART.findall(quote), "".join(filter(str.isdigit, quote))]
            if len(part) > 2
        }
        is_name = any(
            part in self._vocabulary.names and self._vocabulary.is_unfamiliar(part) for part in parts
        )
        return (
            len(call_id) > MAX_ID_CHARACTERS or is_name or bool(parts & taken or _PERSONAL_ID.search(call_id))
        )

    def _find(self, excerpts: list[Excerpt], today: dt.date, random: Random) -> None:
        """Each finder sees only what those before it left, so the most distinctive shapes go first."""
        aliases = Aliases(random, " ".join(excerpt.text for excerpt in excerpts))
        scrambler = Scrambler(random)
        hide_emails(excerpts, aliases)
        BirthDates(random, today).hide(excerpts)
        hide_addresses(excerpts, aliases)
        hide_figures(excerpts, scrambler)
        spelled = hide_spelled(excerpts, self._vocabulary, aliases, scrambler)
        NameFinder(self._vocabulary, self._tagger, aliases, spelled).hide(excerpts)


class _Parts:
    """Collects a call's excerpts."""

    def __init__(self) -> None:
        self.excerpts: list[Excerpt] = []

    def turn(self, turn: Turn) -> Later:
        arguments = self.value(turn.arguments, (turn.name or "",))
        if turn.role == "tool":
            text = self.value(turn.text, (turn.name or "", "result"))
        else:
            text = self._add(Excerpt(turn.text, turn.role))
        return lambda: turn.model_copy(update={"text": text(), "arguments": arguments(), "doubtful": None})

    def value(self, value: Any, path: tuple[str, ...] = (), *, beside_person: bool = False) -> Later:
        if isinstance(value, dict):
            return self._object(value, path, beside_person)
        if isinstance(value, list):
            items = [self.value(item, path, beside_person=beside_person) for item in value]
            return lambda: [item() for item in items]
        if value is None or isinstance(value, bool):
            return lambda: value
        if isinstance(value, str) and len(path) < MAX_NESTING and (inner := _as_json(value)):
            parsed = self.value(inner, path)
            return lambda: json.dumps(parsed(), ensure_ascii=False)
        field: Topic | None = topic_of_field(*path)
        if field is None and beside_person and path[-1:] in (("name",), ("Name",)):
            field = "name"
        text = self._add(Excerpt(str(value), field=field))
        return text if isinstance(value, str) else lambda: _as_number(text())

    def _object(self, fields: dict[str, Any], path: tuple[str, ...], beside_person: bool) -> Later:
        """A bare "name" is a person's where a birth date or a phone number stands beside it."""
        beside_person = beside_person or any(topic_of_field(name) in _PERSONAL_FIELDS for name in fields)
        # In {"field": "surname", "value": "Frost"}, a sibling names the value.
        label = next((fields[name] for name in _LABEL_FIELDS if isinstance(fields.get(name), str)), "value")
        pairs = [
            (
                name if _PLAIN_FIELD.fullmatch(name) else self._add(Excerpt(name)),
                self.value(
                    value,
                    (*path, label if name == "value" else name),
                    beside_person=beside_person and not isinstance(value, dict | list),
                ),
            )
            for name, value in fields.items()
        ]
        return lambda: {name if isinstance(name, str) else name(): value() for name, value in pairs}

    def _add(self, excerpt: Excerpt) -> Later:
        self.excerpts.append(excerpt)
        return excerpt.redacted


def _as_json(text: str) -> Any:
    """Tools return JSON inside a string. Deeply nested, it is read as plain text."""
    if not text.lstrip().startswith(("{", "[")):
        return None
    try:
        return storable(json.loads(text))
    except (ValueError, RecursionError, TooLarge):
        return None


def _as_number(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        return text


_loading = threading.Lock()
_loaded: dict[Path, Redactor] = {}


def redactor(settings: Settings, progress: hub.Progress = hub.no_progress) -> Redactor:
    """The process's one redactor. Raises `Unavailable` if its model cannot be had."""
    with _loading:
        if settings.model_cache not in _loaded:
            _loaded[settings.model_cache] = Redactor(settings, progress)
        return _loaded[settings.model_cache]
