"""A pass is earned: what keeps a run that has not failed from passing, and what to do about each."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from bedside.scoring.scorecard import Scorecard
from bedside.scoring.verdict import Verdict

MIN_SCORED_PERCENT = 90
MAX_UNSCORED_PERCENT = 10
NAMES_SHOWN = 10

_NAME_A_JUDGE = "Name a judge in BEDSIDE_JUDGE_MODEL_URL and BEDSIDE_JUDGE_MODEL"
_ADD_A_REQUIREMENT = "a `says` or `tool_called` check"
_READ_THE_REASON = "Mend the cause that its verdicts give, or mark it `advisory: true`."


@dataclass(frozen=True)
class PlannedCall:
    """With no scorecard, the call either has a `failure`, which says why, or has not finished."""

    scenario: str
    scorecard: Scorecard | None
    failure: str | None = None


@dataclass
class _Scenario:
    scored: int = 0
    has_score: bool = False
    # By name, while none of them has been decided.
    requirements: dict[str, Verdict] = field(default_factory=dict)
    is_requirement_decided: bool = False
    cause: str | None = None

    @property
    def only_forbids(self) -> bool:
        return self.has_score and not (self.requirements or self.is_requirement_decided)


class Doubts:
    """Takes a run's calls one at a time. With `pooled` they have no scenarios, and count as one."""

    def __init__(self, calls: Iterable[PlannedCall] = (), *, pooled: bool = False) -> None:
        self._pooled = pooled
        self._planned = 0
        self._scenarios: defaultdict[str, _Scenario] = defaultdict(_Scenario)
        self._calls_by_key: Counter[str] = Counter()
        self._unscored_by_key: Counter[str] = Counter()
        self._telling_by_key: dict[str, Verdict] = {}
        self._advisory: dict[str, Verdict] = {}
        for call in calls:
            self.add(call)

    def add(self, call: PlannedCall) -> None:
        self._planned += 1
        scenario, card = self._scenarios["" if self._pooled else call.scenario], call.scorecard
        if card is None:
            scenario.cause = scenario.cause or call.failure
            return
        scenario.scored += card.is_scored
        scenario.cause = scenario.cause or card.doubt
        scenario.has_score |= card.score is not None
        # Nothing is in doubt about a dead agent's call.
        scenario.is_requirement_decided |= card.is_dead
        for verdict in () if card.is_dead else card.criteria:
            self._add_verdict(scenario, verdict)

    def reasons(self) -> list[str]:
        """Each makes the gate inconclusive."""
        found = [*self._undecided_requirements(), *self._unscored_calls(), *self._unscored_criteria()]
        if not found and not any(scenario.has_score for scenario in self._scenarios.values()):
            found.append(
                f"No criterion applied to any call, so nothing was examined. Add {_ADD_A_REQUIREMENT}."
            )
        return found

    def remarks(self) -> Iterator[str]:
        """What a reader should know of a verdict, though it decides nothing."""
        scenarios = self._scenarios
        if lax := [name for name, scenario in scenarios.items() if scenario.only_forbids]:
            where = "These criteria" if len(lax) == len(scenarios) else f"The criteria of {self._named(lax)}"
            yield (
                f"{where} only forbid, so an agent that does nothing would pass too. "
                f"Add {_ADD_A_REQUIREMENT}, or a rubric and a judge."
            )
        idle = [name for name, it in scenarios.items() if it.scored and not (it.has_score or it.requirements)]
        if idle and len(idle) < len(scenarios):
            yield f"No criterion applied in {self._named(idle)}."
        unjudged = [name for name, verdict in self._advisory.items() if verdict.lacks_judge]
        if unjudged and not any(self._undecided_requirements()):
            yield f"No judge is named, so these rubrics add nothing: {_quoted(unjudged)}. {_NAME_A_JUDGE}."
        for name in (name for name, verdict in self._advisory.items() if verdict.critical):
            yield f'The critical criterion "{name}" decided nothing, since it is advisory.'
        if unscored := self._unscored_by_key.total():
            yield f"Verdicts left unscored: {unscored:,}."

    def _add_verdict(self, scenario: _Scenario, verdict: Verdict) -> None:
        if verdict.required:
            scenario.requirements.setdefault(verdict.name, verdict)
            scenario.is_requirement_decided |= verdict.score is not None
        if verdict.advisory:
            self._advisory.setdefault(verdict.name, verdict)
            return
        key = verdict.criterion_key
        self._calls_by_key[key] += 1
        if verdict.verdict == "unscored":
            self._unscored_by_key[key] += 1
            scenario.cause = scenario.cause or verdict.remedy
            self._telling_by_key[key] = max(
                self._telling_by_key.get(key, verdict), verdict, key=lambda it: (it.critical, bool(it.remedy))
            )

    def _undecided_requirements(self) -> Iterator[str]:
        alike: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        for name, scenario in self._scenarios.items():
            if scenario.requirements and not scenario.is_requirement_decided:
                alike[_quoted(scenario.requirements), _remedy(scenario.requirements.values())].append(name)
        for (criteria, remedy), names in alike.items():
            yield (
                f"In {self._named(names)}, nothing shows that the agent did its job: "
                f"no requirement was decided ({criteria}). {remedy}"
            )

    def _unscored_calls(self) -> Iterator[str]:
        alike: defaultdict[str, list[str]] = defaultdict(list)
        for name, scenario in self._scenarios.items():
            if not scenario.scored and (scenario.is_requirement_decided or not scenario.requirements):
                alike[scenario.cause or "The run ended before it."].append(name)
        for cause, names in alike.items():
            yield f"No call was scored in {self._named(names)}. {cause} Mend that, and run again."
        scored = sum(scenario.scored for scenario in self._scenarios.values())
        if 100 * scored < MIN_SCORED_PERCENT * self._planned:
            reason = f"{scored:,} of {counted_calls(self._planned)} got a score; {MIN_SCORED_PERCENT}% must."
            causes = {name: it.cause for name, it in self._scenarios.items() if it.cause and it.scored}
            if causes:
                reason += f" Some have none in {self._named(list(causes))}. {next(iter(causes.values()))}"
            yield reason

    def _unscored_criteria(self) -> Iterator[str]:
        for key, unscored in self._unscored_by_key.items():
            verdict, calls = self._telling_by_key[key], self._calls_by_key[key]
            if verdict.critical or 100 * unscored > MAX_UNSCORED_PERCENT * calls:
                kind = "critical criterion" if verdict.critical else "criterion"
                where = f"in {unscored:,} of {counted_calls(calls)}"
                remedy = verdict.remedy or _READ_THE_REASON
                yield f'The {kind} "{verdict.name}" could not be scored {where}. {remedy}'

    def _named(self, scenarios: list[str]) -> str:
        if self._pooled:
            return "these calls"
        return f"{'the scenario' if len(scenarios) == 1 else 'the scenarios'} {_quoted(scenarios)}"


def counted_calls(count: int) -> str:
    return "1 call" if count == 1 else f"{count:,} calls"


def _remedy(requirements: Iterable[Verdict]) -> str:
    verdicts = list(requirements)
    if all(verdict.lacks_judge for verdict in verdicts):
        return f"{_NAME_A_JUDGE}, add {_ADD_A_REQUIREMENT}, or mark the rubrics `advisory: true`."
    if all(verdict.verdict == "not_applicable" or verdict.lacks_judge for verdict in verdicts):
        return f"Add a requirement that applies, such as {_ADD_A_REQUIREMENT}."
    return f"Mend what left them unscored, or add {_ADD_A_REQUIREMENT}."


def _quoted(names: Iterable[str]) -> str:
    quoted = [f'"{name}"' for name in names]
    more = f" and {len(quoted) - NAMES_SHOWN:,} more" if len(quoted) > NAMES_SHOWN else ""
    return ", ".join(quoted[:NAMES_SHOWN]) + more
