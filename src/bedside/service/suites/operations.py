from bedside.service.agents.tables import AgentRow
from bedside.service.suites.tables import ScenarioRow, SuiteRow
from bedside.service.workspaces.scope import Scope
from bedside.suite import Suite


def save_suite(scope: Scope, agent: AgentRow, suite: Suite) -> tuple[SuiteRow, list[ScenarioRow]]:
    """Makes the agent's suite of that name match a file. Returns it with the file's scenarios.

    Scenarios keep their ids by name. One made from a production call is kept although the file lacks it.
    """
    row = scope.find(SuiteRow, SuiteRow.agent_id == agent.id, SuiteRow.name == suite.name)
    row = row or scope.add(SuiteRow(agent_id=agent.id, name=suite.name, settings={}))
    row.settings = suite.model_dump(mode="json", exclude={"agent", "scenarios"})
    row.status = "ready" if suite.scenarios else "draft"

    stored = {scenario.name: scenario for scenario in scenarios_of(scope, row)}
    saved = []
    for position, scenario in enumerate(suite.scenarios):
        new = ScenarioRow(workspace_id=scope.workspace_id, suite_id=row.id, name=scenario.name)
        saved.append(stored.pop(scenario.name, new))
        saved[-1].position, saved[-1].definition = position, scenario.to_json()
    scope.session.add_all(saved)
    for dropped in stored.values():
        if not dropped.is_auto_generated:
            scope.session.delete(dropped)
    scope.session.flush()
    return row, saved


def scenarios_of(scope: Scope, suite: SuiteRow) -> list[ScenarioRow]:
    query = scope.select(ScenarioRow, ScenarioRow.suite_id == suite.id)
    return list(scope.session.scalars(query.order_by(ScenarioRow.position, ScenarioRow.created_at)))
