"""The one scorer, for placed and imported calls, text and voice."""

import asyncio
import json
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256

from bedside.language.dead_agent import Breakdown, breakdown_of
from bedside.models.chat import Usage
from bedside.models.roles import Models
from bedside.scoring.check import Resources
from bedside.scoring.checking import Checked, run_checks
from bedside.scoring.checks import check_type
from bedside.scoring.fingerprints import judge_fingerprint
from bedside.scoring.judge.answer import Judgement
from bedside.scoring.judge.judge import judge
from bedside.scoring.judge.question import Briefing
from bedside.scoring.scorecard import Scorecard
from bedside.scoring.verdict import MAX_SCORE, Evidence, Finding, Verdict
from bedside.suite import Criterion, Scenario
from bedside.transcript import Transcript

_NO_JUDGE = Finding(
    "unscored",
    "No judge is named, so the rubric was not read.",
    remedy="Name a judge in BEDSIDE_JUDGE_MODEL_URL and BEDSIDE_JUDGE_MODEL.",
)
_NOTHING_SAID = Finding("fail", "The agent said nothing.", (Evidence(absence="any word of the agent's"),))
# Of a criterion's check and its rubric, the one that comes first here decides.
_WEIGHTIEST_FIRST = ("fail", "unscored", "pass", "not_applicable")


@dataclass(frozen=True)
class Scorer:
    resources: Resources
    models: Models

    async def score(
        self,
        call: Transcript,
        criteria: Sequence[Criterion],
        briefing: Briefing,
        scenario: Scenario | None = None,
    ) -> Scorecard:
        """Raises `Unavailable` only where the judge would refuse every call alike."""
        call = call.with_reasoning_apart()
        checked = [criterion for criterion in criteria if criterion.check]
        breakdown = await asyncio.to_thread(breakdown_of, call)
        findings = await run_checks(call, checked, self.resources, scenario)
        verdicts, usage = [], Usage()
        for criterion in criteria:
            verdict, used = await self._decide(call, criterion, findings.get(criterion.key), briefing)
            verdict.fingerprint = self._fingerprint(criterion, findings.get(criterion.key))
            verdicts.append(verdict)
            usage += used
        card = Scorecard(criteria=verdicts, end_reason=call.end_reason, usage=usage)
        if breakdown and breakdown.is_certain:
            card.breakdown = breakdown
        elif breakdown and card.passed is not False:
            card.doubt = _doubt(breakdown, verdicts)
        return card

    def _fingerprint(self, criterion: Criterion, checked: Checked | None) -> str | None:
        """Of all that could decide the criterion, so that it is the same whichever part did."""
        if not (criterion.question_for_judge and self.models.has_judge):
            return checked.fingerprint if checked else None
        if checked and not checked.fingerprint:
            return None
        return judge_fingerprint(self.models.describe("judge"), checked.fingerprint if checked else None)

    async def _decide(
        self, call: Transcript, criterion: Criterion, checked: Checked | None, briefing: Briefing
    ) -> tuple[Verdict, Usage]:
        rubric = criterion.question_for_judge if self.models.has_judge else None
        by_check = _by_check(criterion, checked) if checked else None
        if rubric is None or (by_check and by_check.verdict == "fail"):
            return by_check or _without_judge(criterion), Usage()
        if not any(turn.text.strip() for _, turn in call.spoken_by("agent")):
            return _verdict(criterion, Judgement(_NOTHING_SAID, 0), is_requirement=True), Usage()
        model = await self.models.chat("judge")
        by_judge = _verdict(criterion, await judge(call, rubric, briefing, model), is_requirement=True)
        both = filter(None, (by_judge, by_check))
        verdict = min(both, key=lambda verdict: _WEIGHTIEST_FIRST.index(verdict.verdict))
        return verdict, model.usage


def _by_check(criterion: Criterion, checked: Checked) -> Verdict:
    judgement = Judgement(checked.finding, {"pass": MAX_SCORE, "fail": 0}.get(checked.finding.outcome))
    return _verdict(criterion, judgement, is_requirement=check_type(criterion).is_requirement)


def _without_judge(criterion: Criterion) -> Verdict:
    return _verdict(criterion, Judgement(_NO_JUDGE), is_requirement=True).model_copy(
        update={"advisory": True}
    )


def _doubt(breakdown: Breakdown, verdicts: Sequence[Verdict]) -> str | None:
    """An agent that only got to greet may have done all that its requirements ask."""
    has_earned = any(verdict.required and verdict.verdict == "pass" for verdict in verdicts)
    return None if breakdown.kind == "silent" and has_earned else breakdown.reason


def _verdict(criterion: Criterion, judgement: Judgement, *, is_requirement: bool) -> Verdict:
    finding = judgement.finding
    return Verdict(
        criterion_key=criterion.key,
        name=criterion.name or criterion.key,
        verdict=finding.outcome,
        score=judgement.score,
        reason=finding.reason,
        evidence=list(finding.evidence),
        remedy=finding.remedy,
        advisory=criterion.advisory,
        required=is_requirement and not criterion.advisory,
        weight=criterion.weight,
        critical=criterion.critical,
        check=criterion.check,
        model=finding.model,
        prompt_hash=judgement.prompt_hash,
        criterion_hash=_hash_of(criterion),
    )


def _hash_of(criterion: Criterion) -> str:
    definition = json.dumps(
        [criterion.check, criterion.rubric, criterion.options], sort_keys=True, default=str
    )
    return sha256(definition.encode()).hexdigest()[:12]
