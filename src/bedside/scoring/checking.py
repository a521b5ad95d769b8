"""Running a call's checks, so that none passes what it could not read, and none costs the others theirs."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from inspect import isawaitable
from typing import Any, get_args

from bedside.errors import Unavailable
from bedside.language.foreign import Foreign, first_foreign
from bedside.language.translation import Translation
from bedside.patient import fact_kind
from bedside.scoring.check import Check, Resources
from bedside.scoring.checks import check_for
from bedside.scoring.checks.local import as_finding, place_of
from bedside.scoring.fingerprints import check_fingerprint
from bedside.scoring.mishearings import whatever_was_heard
from bedside.scoring.verdict import Evidence, Finding, Outcome
from bedside.store.outages import OUTAGES, is_disconnection, outlasting_outages
from bedside.suite import Criterion, Scenario
from bedside.transcript import Transcript

_NOT_ENGLISH = "This check reads only English, and the call has another language in it."
_NAME_A_READER = "It reads only English. For other languages, name a chat model in BEDSIDE_READER_MODEL."
_MEND_THE_CHECK = "The check is faulty. Mend it, or mark it `advisory: true`."
_PLACEHOLDER = re.compile(r"\{\{\s*(facts|variables)\.([\w-]+)\s*\}\}")


@dataclass(frozen=True)
class Checked:
    finding: Finding
    fingerprint: str | None = None


async def run_checks(
    call: Transcript, criteria: Sequence[Criterion], resources: Resources, scenario: Scenario | None = None
) -> dict[str, Checked]:
    """By the criterion's key."""
    checking = _Checking(call, resources, scenario)
    return {criterion.key: await checking.checked(criterion) for criterion in criteria}


class _Checking:
    def __init__(self, call: Transcript, resources: Resources, scenario: Scenario | None) -> None:
        self._call = call
        self._resources = resources
        self._scenario = scenario
        self._foreign = cache(lambda: first_foreign(call))
        self._translation = cache(lambda: resources.reader.in_english(call))

    async def checked(self, criterion: Criterion) -> Checked:
        own = self._resources.for_check(self._scenario)
        try:
            check = check_for(_about_this_call(criterion, self._call, self._scenario))
            finding = _verified(await self._in_any_language(check, own), self._call)
        except Unavailable as error:
            return Checked(Finding("unscored", str(error), remedy=str(error)))
        except (Exception, SystemExit) as error:
            if isinstance(error, Exception) and is_disconnection(error):
                raise
            # Its message may hold the transcript.
            reason = f"The check stopped with {type(error).__name__}{place_of(error)}."
            return Checked(Finding("unscored", reason, remedy=_MEND_THE_CHECK))
        if own.has_read:
            finding = replace(finding, model=finding.model or own.reader.name)
        may_read = own.has_read or check.english_only
        return Checked(finding, check_fingerprint(type(check), own.reader.fingerprint if may_read else ""))

    async def _in_any_language(self, check: Check, own: Resources) -> Finding:
        finding = None if check.english_only else await _examined(check, self._call, own)
        if finding and not own.has_read:
            return finding
        if (foreign := await asyncio.to_thread(self._foreign)) is None:
            return finding or await _examined(check, self._call, own)
        if translation := await asyncio.to_thread(self._translation):
            own.has_read = True
            return _as_spoken(await _examined(check, translation.call, own), translation)
        return await self._up_to(foreign, check, own)

    async def _up_to(self, foreign: Foreign, check: Check, own: Resources) -> Finding:
        """A fault in the English before it stands, so that a change of language excuses nothing."""
        turns = self._call.turns[: foreign.turn]
        english = self._call.model_copy(update={"turns": turns, "end_reason": None})
        if english.spoken_by("agent") and (finding := await _examined(check, english, own)).outcome == "fail":
            return finding
        evidence = Evidence(turn=foreign.turn, quote=foreign.quote)
        return Finding("unscored", _NOT_ENGLISH, (evidence,), remedy=_NAME_A_READER)


def _about_this_call(criterion: Criterion, call: Transcript, scenario: Scenario | None) -> Criterion:
    """With {{facts.name}} and {{variables.name}} filled in, so that a check follows the test patient."""
    known: dict[str, Any] = {"facts": call.facts, "variables": scenario.variables if scenario else {}}

    def value(found: re.Match[str]) -> str:
        named = (it for key, it in known[found[1]].items() if fact_kind(key) == fact_kind(found[2]))
        if (given := next(named, None)) is None:
            raise Unavailable(f"The criterion uses {found[0]}, which this call does not have. Add it.")
        return str(given)

    def filled(option: Any, escape: Callable[[str], str]) -> Any:
        if isinstance(option, dict):
            return {key: filled(it, re.escape if key == "pattern" else str) for key, it in option.items()}
        if isinstance(option, list):
            return [filled(item, escape) for item in option]
        return _PLACEHOLDER.sub(lambda it: escape(value(it)), option) if isinstance(option, str) else option

    return criterion.model_copy(update=filled(criterion.options, str))


async def _examined(check: Check, call: Transcript, resources: Resources) -> Finding:
    return await whatever_was_heard(partial(_examined_as_heard, check, resources), call)


async def _examined_as_heard(check: Check, resources: Resources, call: Transcript) -> Finding:
    def examine() -> Finding | Awaitable[Finding]:
        try:
            return check.examine(call, resources)
        except OUTAGES as error:
            if is_disconnection(error):
                raise
            raise StatementRefused from None

    found = await outlasting_outages(examine)
    answer: object = await found if isawaitable(found) else found
    return as_finding(answer, type(check))


class StatementRefused(Exception):
    """The store would refuse it again, so it is not waited out as an outage is."""


def _as_spoken(finding: Finding, translation: Translation) -> Finding:
    """It quotes the words that were said, and not their translation."""
    finding = _verified(finding, translation.call)
    evidence = tuple(
        Evidence(turn=each.turn, quote=translation.original(each.turn, each.quote))
        if each.quote and each.turn is not None
        else each
        for each in finding.evidence
    )
    return replace(finding, reason=f"{finding.reason} The call was read in translation.", evidence=evidence)


def _verified(finding: Finding, call: Transcript) -> Finding:
    if finding.outcome not in get_args(Outcome) or not isinstance(finding.reason, str):
        reason = f"A Finding takes one of {', '.join(get_args(Outcome))}, and then a reason."
        return Finding("unscored", reason, remedy=_MEND_THE_CHECK)
    if all(_is_in(call, evidence) for evidence in finding.evidence):
        return finding
    return Finding("unscored", "The check quoted words that are not in the call.", remedy=_MEND_THE_CHECK)


def _is_in(call: Transcript, evidence: Evidence) -> bool:
    if evidence.quote is None:
        return True
    return evidence.turn in range(len(call.turns)) and evidence.quote in call.turns[evidence.turn or 0].text
