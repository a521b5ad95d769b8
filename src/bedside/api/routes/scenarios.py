"""A suite's scenarios."""

from bedside.api.envelopes import Deleted, Reply
from bedside.api.ids import AgentId, EvalId, ScenarioId
from bedside.api.routing import Paging, ReadsEvals, WritesEvals, keyed_router
from bedside.service.suites import scenarios
from bedside.service.suites.operations import suite_of
from bedside.service.suites.scenarios import (
    NewScenario,
    ScenarioChanges,
    ScenarioList,
    ScenarioView,
    scenario_of,
)

router = keyed_router("/api/v1/agents/{agentId}/evals/{evalId}/scenarios", "Scenarios")


@router.get("")
def list_scenarios(
    workspace: ReadsEvals, agent_id: AgentId, eval_id: EvalId, page: Paging
) -> Reply[ScenarioList]:
    """Every scenario in the suite, written or imported."""
    with workspace.read() as scope:
        return Reply(data=scenarios.list_scenarios(scope, suite_of(scope, agent_id, eval_id), page))


@router.post("", status_code=201)
def add_scenario(
    workspace: WritesEvals, agent_id: AgentId, eval_id: EvalId, new: NewScenario
) -> Reply[ScenarioView]:
    """A situation for the agent, as a goal that the tester pursues. A name that is taken gets a number."""
    with workspace.write() as scope:
        suite = suite_of(scope, agent_id, eval_id)
        return Reply(data=scenarios.add_scenario(scope, suite, new, renumber=True))


@router.get("/{scenarioId}")
def get_scenario(
    workspace: ReadsEvals, agent_id: AgentId, eval_id: EvalId, scenario_id: ScenarioId
) -> Reply[ScenarioView]:
    """One scenario."""
    with workspace.read() as scope:
        return Reply(data=scenarios.scenario_view(scenario_of(scope, agent_id, eval_id, scenario_id)))


@router.patch("/{scenarioId}")
def update_scenario(
    workspace: WritesEvals,
    agent_id: AgentId,
    eval_id: EvalId,
    scenario_id: ScenarioId,
    changes: ScenarioChanges,
) -> Reply[ScenarioView]:
    """Changes only what it names. `isEnabled: false` leaves the scenario out of later runs."""
    with workspace.write() as scope:
        scenario = scenario_of(scope, agent_id, eval_id, scenario_id)
        return Reply(data=scenarios.update_scenario(scope, scenario, changes))


@router.delete("/{scenarioId}")
def delete_scenario(
    workspace: WritesEvals, agent_id: AgentId, eval_id: EvalId, scenario_id: ScenarioId
) -> Reply[Deleted]:
    """Runs that have started keep their results for it."""
    with workspace.write() as scope:
        scope.delete(scenario_of(scope, agent_id, eval_id, scenario_id))
    return Reply(data=Deleted())
