"""A stored suite has its default criteria written out, and they depend on its agent's line."""

from bedside.calling.lines import LINES
from bedside.service.agents.tables import AgentRow
from bedside.service.suites.tables import SuiteRow
from bedside.service.workspaces.scope import Scope
from bedside.suite import SuiteSettings, default_criteria


def is_called_by_voice(agent: AgentRow) -> bool:
    line = (agent.connection or {}).get("type")
    return line in LINES.names() and LINES[line].carries_audio


def follow_line(scope: Scope, agent: AgentRow, *, was_by_voice: bool) -> None:
    """After a change between text and voice, suites that had the one's default criteria get the other's."""
    if (by_voice := is_called_by_voice(agent)) == was_by_voice:
        return
    criteria = [each.to_json() for each in default_criteria(by_voice=by_voice)]
    for suite in scope.session.scalars(scope.select(SuiteRow, SuiteRow.agent_id == agent.id)).all():
        settings = SuiteSettings.model_validate(scope.lock(suite).settings)
        if settings.scoring_criteria == default_criteria(by_voice=was_by_voice):
            suite.settings = suite.settings | {"scoringCriteria": criteria}
