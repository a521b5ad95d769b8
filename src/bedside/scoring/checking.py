"""Running a call's checks, so that none passes what it could not read, and none costs the others theirs."""

from collections.abc import Sequence
from functools import cache

from bedside.errors import Unavailable
from bedside.language.foreign import Foreign, first_foreign
from bedside.scoring.check import Check, Resources
from bedside.scoring.checks import check_for
from bedside.scoring.verdict import Evidence, Finding
from bedside.store.outages import is_disconnection
from bedside.suite import Criterion
from bedside.transcript import Transcript

_NOT_ENGLISH = "This check reads only English, and the call has another language in it."
_USE_A_RUBRIC = "It reads only English. For other languages, use a rubric and a judge in its place."
_MEND_THE_CHECK = "The check is faulty. Mend it, or mark it `advisory: true`."


def run_checks(call: Transcript, criteria: Sequence[Criterion], resources: Resources) -> dict[str, Finding]:
    """By the criterion's key."""
    foreign = cache(lambda: first_foreign(call))

    def examine(check: Check) -> Finding:
        if check.english_only and (found := foreign()):
            return _up_to(found, check, call, resources)
        return check.examine(call, resources)

    findings = {}
    for criterion in criteria:
        try:
            findings[criterion.key] = _verified(examine(check_for(criterion)), call)
        except Unavailable as error:
            findings[criterion.key] = Finding("unscored", str(error), remedy=str(error))
        except Exception as error:
            if is_disconnection(error):
                raise
            # Its message may hold the transcript.
            reason = f"The check stopped with {type(error).__name__}."
            findings[criterion.key] = Finding("unscored", reason, remedy=_MEND_THE_CHECK)
    return findings


def _up_to(foreign: Foreign, check: Check, call: Transcript, resources: Resources) -> Finding:
    """A fault in the English before it stands, so that a change of language excuses nothing."""
    english = call.model_copy(update={"turns": call.turns[: foreign.turn], "end_reason": None})
    if english.spoken_by("agent") and (finding := check.examine(english, resources)).outcome == "fail":
        return finding
    evidence = Evidence(turn=foreign.turn, quote=foreign.quote)
    return Finding("unscored", _NOT_ENGLISH, (evidence,), remedy=_USE_A_RUBRIC)


def _verified(finding: Finding, call: Transcript) -> Finding:
    if all(_is_in(call, evidence) for evidence in finding.evidence):
        return finding
    return Finding("unscored", "The check quoted words that are not in the call.", remedy=_MEND_THE_CHECK)


def _is_in(call: Transcript, evidence: Evidence) -> bool:
    if evidence.quote is None:
        return True
    return evidence.turn in range(len(call.turns)) and evidence.quote in call.turns[evidence.turn or 0].text
