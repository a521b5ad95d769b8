"""The one scorer, for placed and imported calls, text and voice."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256

from bedside.errors import Unavailable
from bedside.models.chat import Usage
from bedside.models.roles import Models
from bedside.scoring.check import Resources
from bedside.scoring.checks import check_for
from bedside.scoring.judge.answer import Judgement
from bedside.scoring.judge.judge import judge
from bedside.scoring.judge.question import Briefing
from bedside.scoring.scorecard import Scorecard
from bedside.scoring.verdict import MAX_SCORE, Evidence, Finding, Verdict
from bedside.store.outages import is_disconnection, outlasting_outages
from bedside.suite import Criterion
from bedside.transcript import Transcript


@dataclass(frozen=True)
class Scorer:
    resources: Resources
    models: Models

    async def score(self, call: Transcript, criteria: Sequence[Criterion], briefing: Briefing) -> Scorecard:
        """Raises `Unavailable` only where the judge would refuse every call alike."""
        call = call.with_reasoning_apart()
        checked = [criterion for criterion in criteria if criterion.check]
        verdicts = await outlasting_outages(self._run_checks, call, checked) if checked else {}
        usage = Usage()
        for criterion in criteria:
            if not criterion.check:
                verdicts[criterion.key], used = await self._ask_judge(call, criterion, briefing)
                usage += used
        in_order = [verdicts[criterion.key] for criterion in criteria]
        return Scorecard(criteria=in_order, end_reason=call.end_reason, usage=usage)

    def _run_checks(self, call: Transcript, criteria: Sequence[Criterion]) -> dict[str, Verdict]:
        return {criterion.key: self._run_check(call, criterion) for criterion in criteria}

    def _run_check(self, call: Transcript, criterion: Criterion) -> Verdict:
        try:
            finding = check_for(criterion).examine(call, self.resources)
        except Unavailable as error:
            finding = Finding("unscored", str(error))
        except Exception as error:
            if is_disconnection(error):
                raise
            # One broken check must not cost a run its other verdicts. Its message may hold the transcript.
            finding = Finding("unscored", f"The check stopped with {type(error).__name__}.")
        if not all(_is_in(call, evidence) for evidence in finding.evidence):
            finding = Finding("unscored", "The check quoted words that are not in the call.")
        return _verdict(criterion, Judgement(finding, {"pass": MAX_SCORE, "fail": 0}.get(finding.outcome)))

    async def _ask_judge(
        self, call: Transcript, criterion: Criterion, briefing: Briefing
    ) -> tuple[Verdict, Usage]:
        if not any(turn.text.strip() for _, turn in call.spoken_by("agent")):
            silence = Finding(
                "fail", "The agent said nothing.", (Evidence(absence="any word of the agent's"),)
            )
            return _verdict(criterion, Judgement(silence, 0)), Usage()
        model = await self.models.chat("judge")
        rubric = criterion.rubric or f"The agent does well on this: {criterion.name or criterion.key}."
        judgement, prompt_hash = await judge(call, rubric, briefing, model)
        return _verdict(criterion, judgement, advisory=model.embedded, prompt_hash=prompt_hash), model.usage


def _is_in(call: Transcript, evidence: Evidence) -> bool:
    if evidence.quote is None:
        return True
    return evidence.turn in range(len(call.turns)) and evidence.quote in call.turns[evidence.turn or 0].text


def _verdict(
    criterion: Criterion, judgement: Judgement, *, advisory: bool = False, prompt_hash: str | None = None
) -> Verdict:
    finding = judgement.finding
    return Verdict(
        criterion_key=criterion.key,
        name=criterion.name or criterion.key,
        verdict=finding.outcome,
        score=judgement.score,
        reason=finding.reason,
        evidence=list(finding.evidence),
        advisory=advisory,
        weight=criterion.weight,
        critical=criterion.critical,
        check=criterion.check,
        model=finding.model,
        prompt_hash=prompt_hash,
        criterion_hash=_hash_of(criterion),
    )


def _hash_of(criterion: Criterion) -> str:
    definition = json.dumps(
        [criterion.check, criterion.rubric, criterion.options], sort_keys=True, default=str
    )
    return sha256(definition.encode()).hexdigest()[:12]
