"""A stored suite as the YAML that `bedside run` takes, and back."""

from typing import Any, Literal

import yaml

from bedside.errors import Conflict
from bedside.running.environment import variable_for
from bedside.running.suite_file import parse_suite
from bedside.service.agents.connections import Options, joined
from bedside.service.agents.tables import AgentRow
from bedside.service.deployment import Deployment
from bedside.service.suites import backends
from bedside.service.suites.operations import SuiteView, save_suite, scenarios_of, suite_view, unused_name
from bedside.service.suites.tables import SuiteRow
from bedside.service.workspaces.scope import Scope, Workspace
from bedside.suite import Criterion, Scenario, SuiteSettings

IfTaken = Literal["replace", "copy", "refuse"]


def export_suite(scope: Scope, suite: SuiteRow) -> str:
    """Each secret is written as a ${VARIABLE}, to be set where the file is run."""
    agent = scope.get(AgentRow, suite.agent_id)
    document: dict[str, Any] = {"name": suite.name}
    if agent.connection:
        document["agent"] = {"name": agent.name, **_with_variables(agent)}
    settings = SuiteSettings.model_validate(suite.settings)
    # Written even where they are the default ones, which a later release may change.
    document |= _written(settings) | {"scoringCriteria": _criteria(settings.scoring_criteria)}
    if settings.backend:
        document["backend"] = backends.with_variables(settings.backend)
    document["scenarios"] = [
        _written(Scenario.model_validate(row.definition)) for row in scenarios_of(scope, suite)
    ]
    return yaml.safe_dump(document, sort_keys=False, allow_unicode=True, width=110)


def import_suite(
    workspace: Workspace,
    deployment: Deployment,
    agent_id: str,
    text: str,
    source: str = "The body",
    *,
    if_taken: IfTaken = "replace",
) -> SuiteView:
    """Creates the agent's suite of that name, or makes it match. The file's own `agent` is not used."""
    suite = parse_suite(text, source)
    with workspace.write() as scope:
        agent = scope.lock(scope.get(AgentRow, agent_id))
        rows = scope.session.scalars(scope.select(SuiteRow, SuiteRow.agent_id == agent.id))
        backend_by_name = {row.name: row.settings.get("backend") for row in rows}
        earlier = backend_by_name.get(suite.name)
        backend = backends.sealed(backends.without_variables(suite.backend, earlier), deployment, earlier)
        if suite.name in backend_by_name and if_taken == "refuse":
            raise Conflict(f'This agent already has a suite named "{suite.name}".')
        if if_taken == "copy":
            suite.name = unused_name(suite.name, backend_by_name)
        row, _ = save_suite(scope, agent, suite)
        row.settings = row.settings | {"backend": backend}
        return suite_view(scope, row)


def _written(record: SuiteSettings | Scenario) -> dict[str, Any]:
    fields = record.model_dump(mode="json", exclude_defaults=True)
    return fields | (
        {"scoringCriteria": _criteria(record.scoring_criteria)} if record.scoring_criteria else {}
    )


def _criteria(criteria: list[Criterion]) -> list[dict[str, Any]]:
    """The API takes a criterion that has only a name; a file must say how it is scored."""
    return [
        each.model_dump(mode="json", exclude_defaults=True)
        | ({"rubric": each.question_for_judge} if each.question_for_judge else {})
        for each in criteria
    ]


def _with_variables(agent: AgentRow) -> Options:
    """The secret "headers.X-Token" becomes `headers: {X-Token: ${AGENT_HEADERS_X_TOKEN}}`."""
    connection = agent.connection
    for name in agent.secret_names:
        secret: Any = variable_for("agent", name)
        for key in reversed(name.split(".")):
            secret = {key: secret}
        connection = joined(connection, secret)
    return connection
