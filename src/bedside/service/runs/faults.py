"""What went wrong in a call, in lines of plain text, for the reports that CI systems show."""

from collections.abc import Iterator

from bedside.scoring.wording import evidence_words
from bedside.service.runs.views import ScoredCall
from bedside.transcript import AGENT_FAILURES


def fault_lines(call: ScoredCall) -> Iterator[str]:
    """Evidence is indented under its verdict. Advisory verdicts decide nothing, so they are left out."""
    if call.end_reason in AGENT_FAILURES:
        yield f"{call.end_reason}: {call.end_detail}"
    for verdict in call.criteria:
        if verdict.verdict in ("fail", "unscored") and not verdict.advisory:
            yield f"{verdict.criterion_key}: {verdict.reason}"
            yield from (f"  {evidence_words(each, call.transcript)}" for each in verdict.evidence)
