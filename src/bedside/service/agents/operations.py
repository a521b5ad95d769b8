from typing import Any, get_args

from pydantic import SecretStr

from bedside.calling.lines import LINES
from bedside.service.agents.tables import AgentRow
from bedside.service.workspaces.scope import Scope
from bedside.suite import Connection, SuiteAgent


def save_local_agent(scope: Scope, written: SuiteAgent) -> AgentRow:
    """A suite file's agent. Secrets stay in the file or the environment; a change is a new version."""
    connection = without_secrets(written.connection)
    agent = scope.find(AgentRow, AgentRow.name == written.name, AgentRow.is_local.is_(True))
    if agent is None:
        return scope.add(AgentRow(name=written.name, connection=connection, is_local=True))
    if agent.connection != connection:
        agent.connection = connection
        agent.version += 1
    return agent


def without_secrets(connection: Connection) -> dict[str, Any]:
    """Leaves out every option that the line types as `SecretStr`."""
    fields = LINES[connection.type].model_fields.items() if connection.type in LINES.names() else ()
    secret = {key for name, field in fields if _holds_secret(field.annotation) for key in (name, field.alias)}
    return {key: value for key, value in connection.to_json().items() if key not in secret}


def _holds_secret(annotation: Any) -> bool:
    nested = [field.annotation for field in getattr(annotation, "model_fields", {}).values()]
    return annotation is SecretStr or any(map(_holds_secret, [*get_args(annotation), *nested]))
