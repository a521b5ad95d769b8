"""What went wrong in a call, in lines of plain text, for the reports that CI systems show."""

from collections.abc import Iterator

from bedside.running.report import Result
from bedside.scoring.verdict import Verdict
from bedside.scoring.wording import breakdown_words, evidence_words
from bedside.transcript import AGENT_FAILURES


def faults_of(call: Result) -> list[Verdict]:
    """Advisory ones come last. That no judge is named is said once, by the gate."""
    faults = [each for each in call.criteria if each.verdict in ("fail", "unscored") and not each.lacks_judge]
    return sorted(faults, key=lambda verdict: verdict.advisory)


def has_fault(call: Result) -> bool:
    return bool(call.passed is False or call.failure or call.doubt or faults_of(call))


def breakdown_lines(call: Result) -> Iterator[str]:
    """How the agent was dead, if it was or may have been."""
    if call.doubt:
        yield call.doubt
    elif call.end_reason in AGENT_FAILURES:
        yield f"{call.end_reason}: {call.end_detail or 'the call broke down.'}"
    elif call.breakdown:
        yield call.breakdown.reason
        yield from (f"  {words}" for words in breakdown_words(call.breakdown))


def fault_lines(call: Result) -> Iterator[str]:
    """Evidence is indented under its verdict. Advisory verdicts decide nothing, so they are left out."""
    yield from breakdown_lines(call)
    for verdict in call.criteria:
        if verdict.verdict in ("fail", "unscored") and not verdict.advisory:
            yield f"{verdict.criterion_key}: {verdict.reason}"
            yield from (f"  {evidence_words(each, call.transcript)}" for each in verdict.evidence)


def why_undecided(call: Result) -> list[str]:
    """Of a call that neither passed nor failed. Empty if that is only because no criterion applied."""
    required = [each for each in call.criteria if each.required]
    unmet = [] if any(each.score is not None for each in required) else required
    lines = [f"{it.criterion_key}: {it.reason} {it.remedy or ''}".strip() for it in unmet if it.advisory]
    lines += [f"{it.criterion_key}: {it.reason}" for it in unmet if it.verdict == "not_applicable"]
    return [*fault_lines(call), *lines]
