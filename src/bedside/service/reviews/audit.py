"""Testing the test: a suite is run against useless agents, each of which should fail every scenario."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from bedside.calling.call import place_call
from bedside.calling.network import Network
from bedside.errors import BadInput
from bedside.models.chat import ModelFailure
from bedside.models.hub import Progress
from bedside.record import Record
from bedside.scoring.judge.question import Briefing
from bedside.scoring.scorecard import Scorecard
from bedside.scoring.scorer import Scorer
from bedside.service.reviews.useless_agents import USELESS_AGENTS, UselessAgent
from bedside.service.runs.local import DEFAULT_CONCURRENCY, work_through
from bedside.suite import Scenario, Suite
from bedside.transcript import Turn

# These agents have nothing new to say after their first turn, so a longer call would only cost more.
MAX_TURNS = 6


class UselessCall(Record):
    scenario: str
    agent: str
    score: float | None
    transcript: list[Turn]


class Audit(Record):
    verdict: Literal["passed", "failed", "inconclusive"]
    scenarios: int
    agents: list[str]
    passed_by_useless_agent: list[UselessCall]
    undecided: list[UselessCall] = Field(description="Calls that no verdict could pass or fail.")
    never_applied: list[str] = Field(description="Criteria, by key.")
    never_failed: list[str] = Field(description="Criteria that applied, and that no talking agent failed.")
    notes: list[str]


@dataclass(frozen=True)
class _Trial:
    call: UselessCall
    card: Scorecard
    problem: str | None = None


async def audit(suite: Suite, scorer: Scorer, concurrency: int | None, progress: Progress) -> Audit:
    """The suite's own agent is never called, and nothing is stored.

    The embedded model is never started: code words the tester's lines, and advisory verdicts decide nothing.
    """
    scenarios = [scenario for scenario in suite.scenarios if scenario.is_enabled]
    if not scenarios:
        raise BadInput(f'The suite "{suite.name}" has no enabled scenario. Add or enable one first.')
    planned = [(scenario, agent) for scenario in scenarios for agent in USELESS_AGENTS]
    trials: dict[int, _Trial] = {}
    async with Network() as network:

        async def take(index: int) -> None:
            trials[index] = await _try(*planned[index], suite, scorer, network)

        with progress("Calls") as show:
            await work_through(range(len(planned)), take, concurrency or DEFAULT_CONCURRENCY, show)
    notes = []
    rubrics = {each.key for scenario in scenarios for each in suite.criteria_for(scenario) if not each.check}
    if rubrics and scorer.models.is_embedded("judge"):
        notes.append(
            f"Not examined, since the embedded judge's verdicts are advisory: {', '.join(sorted(rubrics))}. "
            "Name a judge in BEDSIDE_JUDGE_MODEL to include them."
        )
    return _findings([trials[index] for index in range(len(planned))], len(scenarios), notes)


async def _try(
    scenario: Scenario, agent: UselessAgent, suite: Suite, scorer: Scorer, network: Network
) -> _Trial:
    models = scorer.models
    call = UselessCall(scenario=scenario.name, agent=agent.name, score=None, transcript=[])
    tester = None if models.is_embedded("tester") else await models.chat("tester")
    try:
        placed = await place_call(scenario, agent, network, tester, max_turns=min(suite.max_turns, MAX_TURNS))
    except ModelFailure as failure:
        return _Trial(call, Scorecard(criteria=[]), str(failure))
    call.transcript = placed.transcript.turns
    if placed.spoiled:
        return _Trial(call, Scorecard(criteria=[]), placed.spoiled)
    criteria = [it for it in suite.criteria_for(scenario) if it.check or not models.is_embedded("judge")]
    briefing = Briefing(suite.agent_policy, scenario.expected_outcome)
    card = await scorer.score(placed.transcript, criteria, briefing)
    call.score = card.gate_score
    return _Trial(call, card)


def _findings(trials: Sequence[_Trial], scenarios: int, notes: list[str]) -> Audit:
    outcomes: defaultdict[str, Counter[str]] = defaultdict(Counter)
    problems = {trial.problem: None for trial in trials if trial.problem}
    # Silence fails every rubric unread, which would hide a judge that passes whatever it reads.
    for verdict in (each for trial in trials if trial.call.agent != "mute" for each in trial.card.criteria):
        outcomes[verdict.criterion_key][verdict.verdict] += 1
        if verdict.verdict == "unscored":
            problems[f'"{verdict.criterion_key}" was not scored. {verdict.reason}'] = None
    passed = [trial.call for trial in trials if trial.card.passed]
    undecided = [trial.call for trial in trials if trial.card.passed is None]
    return Audit(
        verdict="failed" if passed else "inconclusive" if undecided else "passed",
        scenarios=scenarios,
        agents=[agent.name for agent in USELESS_AGENTS],
        passed_by_useless_agent=passed,
        undecided=undecided,
        never_applied=[key for key, seen in outcomes.items() if set(seen) == {"not_applicable"}],
        never_failed=[key for key, seen in outcomes.items() if seen["pass"] and not seen["fail"]],
        notes=[*problems, *notes],
    )
