"""Testing the test: a suite is run against useless agents, each of which should fail every scenario."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pydantic import Field

from bedside.record import Record
from bedside.running.concurrency import work_through
from bedside.running.engine import Engine
from bedside.running.plan import Plan
from bedside.running.useless_agents import UselessAgent, useless_agents
from bedside.scoring.gate import GateVerdict
from bedside.scoring.scorecard import Scorecard
from bedside.scoring.verdict import Verdict
from bedside.suite import Scenario, Suite, SuiteSettings
from bedside.transcript import Turn

# These agents have nothing new to say after their first turn, so a longer call would only cost more.
MAX_TURNS = 6


class UselessCall(Record):
    scenario: str
    agent: str
    score: float | None
    transcript: list[Turn]


class Audit(Record):
    verdict: GateVerdict
    scenarios: int
    agents: list[str]
    passed_by_useless_agent: list[UselessCall]
    undecided: list[UselessCall] = Field(description="Calls that no verdict could pass or fail.")
    never_applied: list[str] = Field(description="Criteria, by key.")
    never_failed: list[str] = Field(description="Criteria that applied, and that no talking agent failed.")
    notes: list[str]


@dataclass(frozen=True)
class _Trial:
    agent: UselessAgent
    call: UselessCall
    card: Scorecard
    problem: str | None = None


async def audit(engine: Engine, suite: Suite, concurrency: int | None) -> Audit:
    """The suite's own agent is never called, nothing is stored, and the embedded model is never started."""
    scenarios, agents = Plan.of(suite, suite.scenarios).scenarios, useless_agents(suite)
    shortened = suite.model_copy(update={"max_turns": min(suite.max_turns, MAX_TURNS)})
    planned = [(scenario, agent) for scenario in scenarios for agent in agents]
    with engine.progress("Calls") as show:
        trials = await work_through(planned, lambda pair: _try(engine, shortened, *pair), concurrency, show)
    passed = [trial.call for trial in trials if trial.card.passed]
    undecided = [trial.call for trial in trials if trial.card.passed is None]
    # A dead agent fails every rubric unread, which would hide a judge that passes whatever it reads.
    verdicts = [verdict for trial in trials if trial.agent.is_talking for verdict in trial.card.criteria]
    outcomes: defaultdict[str, set[str]] = defaultdict(set)
    # These agents have no tools, so `grounded` has nothing to apply to.
    for verdict in (it for it in verdicts if (it.check, it.verdict) != ("grounded", "not_applicable")):
        outcomes[verdict.criterion_key].add(verdict.verdict)
    return Audit(
        verdict="failed" if passed else "inconclusive" if undecided else "passed",
        scenarios=len(scenarios),
        agents=[agent.name for agent in agents],
        passed_by_useless_agent=passed,
        undecided=undecided,
        never_applied=[key for key, seen in outcomes.items() if seen == {"not_applicable"}],
        never_failed=[key for key, seen in outcomes.items() if "pass" in seen and "fail" not in seen],
        notes=list(dict.fromkeys(_notes(trials, verdicts))),
    )


async def _try(engine: Engine, suite: SuiteSettings, scenario: Scenario, agent: UselessAgent) -> _Trial:
    placed = await engine.place(suite, scenario, agent, with_model=not engine.models.is_embedded("tester"))
    turns = placed.transcript.turns if placed.transcript else []
    card = Scorecard(criteria=[])
    if placed.transcript and not placed.failure:
        card = await engine.score(suite, scenario, placed.transcript)
    call = UselessCall(scenario=scenario.name, agent=agent.name, score=card.score, transcript=turns)
    return _Trial(agent, call, card, placed.failure.message if placed.failure else None)


def _notes(trials: Sequence[_Trial], verdicts: Sequence[Verdict]) -> Iterator[str]:
    yield from filter(None, (trial.problem for trial in trials))
    for verdict in verdicts:
        if verdict.verdict == "unscored" and not verdict.advisory:
            yield f'"{verdict.criterion_key}" was not scored. {verdict.reason}'
    if rubrics := sorted({verdict.criterion_key for verdict in verdicts if verdict.lacks_judge}):
        yield (
            f"Not examined, since no judge is named: {', '.join(rubrics)}. "
            "Name one in BEDSIDE_JUDGE_MODEL_URL and BEDSIDE_JUDGE_MODEL to include them."
        )
