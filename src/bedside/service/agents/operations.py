import json
from datetime import datetime
from typing import TYPE_CHECKING, Any

from pydantic import Field

from bedside.record import Record
from bedside.service.agents.connections import (
    Options,
    changed_connection,
    check_remote_connection,
    names_of,
    spelt_as_in_files,
    split_secrets,
    with_saved_secrets,
)
from bedside.service.agents.tables import AgentRow, AgentVersionRow
from bedside.service.paging import EVERYTHING, Listing, Page
from bedside.service.requests import example, patch
from bedside.service.suites.defaults import follow_line, is_called_by_voice
from bedside.service.workspaces.scope import Scope
from bedside.suite import Connection, LineType, Name, SuiteAgent

if TYPE_CHECKING:
    from bedside.service.deployment import Deployment


class NewAgent(Record):
    model_config = example(
        name="refills",
        connection={"type": "openai", "url": "https://agent.example/v1", "model": "refills", "apiKey": "s3"},
    )

    name: Name
    connection: Connection


class ConnectionChanges(Connection):
    """The options to change. Null removes one. Secrets are dropped if the type or the host changes."""

    type: LineType = Field(default_factory=str)


class AgentChanges(Record):
    model_config = patch(connection={"model": "refills-2"})

    name: Name = ""
    connection: ConnectionChanges = Field(default_factory=ConnectionChanges)


class AgentVersion(Record):
    name: str
    version: int
    connection: dict[str, Any] = Field(description="Without its secrets.")
    secrets: list[str] = Field(description="The names of the secrets that are set.")
    created_at: datetime


class AgentView(AgentVersion):
    id: str
    is_local: bool = Field(description="Described by a suite file that `bedside run` ran.")


class AgentList(Listing):
    agents: list[AgentView]


class AgentVersionList(Listing):
    versions: list[AgentVersion]


def create_agent(scope: Scope, new: NewAgent, deployment: "Deployment") -> AgentView:
    agent = AgentRow(name=new.name)
    _connect(agent, spelt_as_in_files(new.connection.to_json()), deployment)
    _keep_version(scope, scope.add(agent))
    return agent_view(agent)


def update_agent(scope: Scope, agent: AgentRow, changes: AgentChanges, deployment: "Deployment") -> AgentView:
    """Any change makes a new version. A run in progress keeps the version that it started with."""
    was_by_voice = is_called_by_voice(scope.lock(agent))
    agent.name = changes.name or agent.name
    if named := changes.connection.model_dump(mode="json", exclude_unset=True):
        _connect(agent, changed_connection(agent, named, deployment.vault), deployment)
    follow_line(scope, agent, was_by_voice=was_by_voice)
    return _saved(scope, agent)


def replace_agent(
    scope: Scope, agent: AgentRow, typed: NewAgent, deployment: "Deployment", *, forget_secrets: bool
) -> AgentView:
    """For a form, which has every option but the saved secrets."""
    was_by_voice = is_called_by_voice(scope.lock(agent))
    agent.name = typed.name
    connection = with_saved_secrets(
        agent, typed.connection.to_json(), deployment.vault, forget=forget_secrets
    )
    _connect(agent, connection, deployment)
    follow_line(scope, agent, was_by_voice=was_by_voice)
    return _saved(scope, agent)


def save_local_agent(scope: Scope, written: SuiteAgent) -> AgentRow:
    """A suite file's agent. Secrets stay in the file or the environment; a change is a new version."""
    connection, secrets = split_secrets(written.connection.to_json())
    agent = scope.find(AgentRow, AgentRow.name == written.name, AgentRow.is_local.is_(True))
    agent = agent or scope.add(AgentRow(name=written.name, connection={}, version=0, is_local=True))
    if (scope.lock(agent).connection, agent.secret_names) != (connection, names_of(secrets)):
        agent.connection, agent.secret_names = connection, names_of(secrets)
        agent.version += 1
        _keep_version(scope, agent)
    return agent


def list_agents(scope: Scope, page: Page = EVERYTHING) -> AgentList:
    rows, total = page.of(scope, scope.select(AgentRow).order_by(AgentRow.created_at, AgentRow.id))
    return AgentList(agents=[agent_view(row) for row in rows], total=total)


def list_versions(scope: Scope, agent: AgentRow, page: Page = EVERYTHING) -> AgentVersionList:
    query = scope.select(AgentVersionRow, AgentVersionRow.agent_id == agent.id)
    rows, total = page.of(scope, query.order_by(AgentVersionRow.version.desc()))
    return AgentVersionList(versions=[_version(row) for row in rows], total=total)


def agent_view(agent: AgentRow) -> AgentView:
    return AgentView(id=agent.id, is_local=agent.is_local, **dict(_version(agent)))


def _version(row: AgentRow | AgentVersionRow) -> AgentVersion:
    return AgentVersion(
        name=row.name,
        version=row.version,
        connection=row.connection,
        secrets=row.secret_names,
        created_at=row.created_at,
    )


def _saved(scope: Scope, agent: AgentRow) -> AgentView:
    if scope.session.is_modified(agent):
        agent.version += 1
        _keep_version(scope, agent)
    return agent_view(agent)


def _connect(agent: AgentRow, connection: Options, deployment: "Deployment") -> None:
    check_remote_connection(connection, deployment)
    agent.connection, secrets = split_secrets(connection)
    agent.secret_names, agent.is_local = names_of(secrets), False
    # Sealing the same secrets again would give other bytes, and so look like a change.
    if not deployment.vault.holds(agent.sealed_secrets, text := json.dumps(secrets, sort_keys=True)):
        agent.sealed_secrets = deployment.vault.seal(text) if secrets else None


def _keep_version(scope: Scope, agent: AgentRow) -> None:
    scope.add(
        AgentVersionRow(
            agent_id=agent.id,
            version=agent.version,
            name=agent.name,
            connection=agent.connection,
            secret_names=agent.secret_names,
        )
    )
