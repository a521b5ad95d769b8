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
from bedside.production.call import AFTER_TRANSFER, ExportedCall
from bedside.production.redaction.addresses import hide_addresses
from bedside.production.redaction.aliases import Aliases
from bedside.production.redaction.birth_dates import BirthDates
from bedside.production.redaction.emails import hide_emails
from bedside.production.redaction.excerpt import Excerpt, link_questions
from bedside.production.redaction.figures import hide_figures
from bedside.production.redaction.labels import hide_handles, is_telling, without_names
from bedside.production.redaction.names import NameFinder
from bedside.production.redaction.passwords import hide_passwords
from bedside.production.redaction.scrambler import Scrambler
from bedside.production.redaction.spelled import hide_spelled
from bedside.production.redaction.strict_dates import DateShift, cap_ages
from bedside.production.redaction.tagger import Tagger
from bedside.production.redaction.terms import Terms
from bedside.production.redaction.topics import Topic, topic_of_field
from bedside.production.redaction.vocabulary import Vocabulary
from bedside.reading.storable import MAX_NESTING, storable
from bedside.settings import Settings
from bedside.transcript import Metrics, Transcript, Turn

_PLAIN_FIELD = re.compile(r"[a-z][A-Za-z_]*\d{0,2}")
_NUMBERED = re.compile(r"\d{4}")
_LABEL_FIELDS = ("field", "key", "name", "type", "system", "label")
_PERSONAL_FIELDS = {"birth", "phone", "email"}
_PARTS_OF_A_NAME = {"name", "first", "middle", "last", "given", "family", "surname", "preferred"}
_LONGEST_NAME = 6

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
        """Raises `UnreadableLanguage`. The call's own date stays, or it would tell how far the others moved.

        Give `random` only to repeat a measurement: whoever knows its seed can undo the digits.
        """
        transcript, random = call.transcript, random or SystemRandom()
        parts = _Parts(lambda label: without_names(label, self._vocabulary, aliases))
        facts = parts.value(transcript.facts, beside_person=True)
        metadata = parts.value(call.metadata)
        turns = [parts.turn(turn) for turn in transcript.turns]
        intent = parts.value(call.analysis.caller_intent)
        link_questions([excerpt for excerpt in parts.excerpts if excerpt.speaker])
        aliases = Aliases(random, " ".join(excerpt.text for excerpt in parts.excerpts))
        self._find(
            parts.excerpts, aliases, random, transcript.date or dt.date.today(), strict, terms or Terms()
        )
        _refuse_unless_english(transcript, parts.excerpts)
        redacted = {
            "id": None
            if is_telling(transcript.id or "", parts.excerpts, self._vocabulary)
            else transcript.id,
            "turns": [turn() for turn in turns],
            "facts": facts(),
            "end_detail": None,
            "session_id": None,
            "backend": None,
            "metrics": Metrics(reply_latency_ms=transcript.metrics.reply_latency_ms),
        }
        return replace(
            call,
            transcript=transcript.model_copy(update=redacted),
            metadata=metadata(),
            analysis=replace(call.analysis, caller_intent=intent()),
            where="",
        )

    def _find(
        self,
        excerpts: list[Excerpt],
        aliases: Aliases,
        random: Random,
        today: dt.date,
        strict: bool,
        terms: Terms,
    ) -> None:
        """Each finder sees only what those before it left, so the most distinctive shapes go first."""
        scrambler, shift = Scrambler(random), DateShift(random, today) if strict else None
        hide_passwords(excerpts, aliases)
        hide_emails(excerpts, aliases)
        BirthDates(random, today, shift.move if shift else None).hide(excerpts)
        hide_addresses(excerpts, aliases)
        if shift:
            cap_ages(excerpts)
            shift.move_parts(excerpts)
        hide_handles(excerpts, self._vocabulary, aliases, scrambler)
        hide_figures(excerpts, scrambler)
        spelled = hide_spelled(excerpts, self._vocabulary, aliases, scrambler)
        NameFinder(self._vocabulary, self._tagger, aliases, spelled).hide(excerpts, terms, strict=strict)


def _refuse_unless_english(call: Transcript, excerpts: list[Excerpt]) -> None:
    """A name given when one was asked for is in no language, however it is spelled."""
    answers = (
        each
        for each in excerpts
        if each.speaker == "caller" and "name" in each.asked and len(each.text.split()) <= _LONGEST_NAME
    )
    names = " ".join(quote for each in answers for quote in each.replaced())
    if foreign := first_foreign(call.model_copy(update={"facts": call.facts | {"names said": names}})):
        raise UnreadableLanguage(
            f"Turn {foreign.turn + 1} is not in English, the only language that redaction reads, "
            "so the call was not stored. `bedside score` can score it without storing it."
        )


class _Parts:
    """Collects a call's excerpts."""

    def __init__(self, without_names: Callable[[str], str]) -> None:
        self._without_names = without_names
        self.excerpts: list[Excerpt] = []

    def turn(self, turn: Turn) -> Later:
        arguments = self.value(turn.arguments, (turn.name or "",))
        speaker = AFTER_TRANSFER.get(turn.name, turn.role)
        name = self._label(turn.name or "", is_plain=not _NUMBERED.search(turn.name or ""))
        reasoning = self.value(turn.reasoning)
        if speaker == "tool":
            text = self.value(turn.text, (turn.name or "", "result"))
        else:
            text = self._add(Excerpt(turn.text, speaker))
        return lambda: turn.model_copy(
            update={
                "text": text(),
                "arguments": arguments(),
                "doubtful": None,
                "rivals": None,
                "heard_as": None,
                "name": name() or None,
                "reasoning": reasoning(),
            }
        )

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
        if field is None and beside_person and path and path[-1].lower() in _PARTS_OF_A_NAME:
            field = "name"
        text = self._add(Excerpt(str(value), field=field))
        return text if isinstance(value, str) else lambda: _as_number(text())

    def _object(self, fields: dict[str, Any], path: tuple[str, ...], beside_person: bool) -> Later:
        """A bare "name" is a person's where a birth date or a phone number stands beside it."""
        beside_person = (
            beside_person
            or any(topic_of_field(name) in _PERSONAL_FIELDS for name in fields)
            or sum(name.lower() in _PARTS_OF_A_NAME for name in fields) > 1
        )
        # In {"field": "surname", "value": "Frost"}, a sibling names the value.
        label = next((fields[name] for name in _LABEL_FIELDS if isinstance(fields.get(name), str)), "value")
        pairs = [
            (
                self._label(name, is_plain=bool(_PLAIN_FIELD.fullmatch(name))),
                self.value(
                    value,
                    (*path, label if name == "value" else name),
                    beside_person=beside_person and not isinstance(value, dict | list),
                ),
            )
            for name, value in fields.items()
        ]
        return lambda: {name(): value() for name, value in pairs}

    def _label(self, label: str, *, is_plain: bool) -> Later:
        """A plain one is read for nothing but names."""
        text = (lambda: label) if is_plain else self._add(Excerpt(label))
        return lambda: self._without_names(text())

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
