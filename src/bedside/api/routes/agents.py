"""Agents, and how to reach them."""

from bedside.api.envelopes import Deleted, Reply
from bedside.api.ids import AgentId
from bedside.api.routing import Paging, ReadsEvals, WritesEvals, keyed_router
from bedside.api.state import ThisServer
from bedside.service.agents import operations
from bedside.service.agents.operations import AgentChanges, AgentList, AgentVersionList, AgentView, NewAgent
from bedside.service.agents.tables import AgentRow
from bedside.service.agents.trial import Trial, try_agent
from bedside.service.runs.deletion import delete_with_runs

router = keyed_router("/api/v1/agents", "Agents")


@router.get("")
def list_agents(workspace: ReadsEvals, page: Paging) -> Reply[AgentList]:
    """The workspace's agents, oldest first."""
    with workspace.read() as scope:
        return Reply(data=operations.list_agents(scope, page))


@router.post("", status_code=201)
def create_agent(workspace: WritesEvals, new: NewAgent, server: ThisServer) -> Reply[AgentView]:
    """`connection` is a suite file's `agent`. Its secrets are encrypted, and never shown again."""
    with workspace.write() as scope:
        return Reply(data=operations.create_agent(scope, new, server.deployment))


@router.get("/{agentId}")
def get_agent(workspace: ReadsEvals, agent_id: AgentId) -> Reply[AgentView]:
    """The agent's present version."""
    with workspace.read() as scope:
        return Reply(data=operations.agent_view(scope.get(AgentRow, agent_id)))


@router.patch("/{agentId}")
def update_agent(
    workspace: WritesEvals, agent_id: AgentId, changes: AgentChanges, server: ThisServer
) -> Reply[AgentView]:
    """Changes what it names, and raises `version` if that is a change."""
    with workspace.write() as scope:
        agent = scope.get(AgentRow, agent_id)
        return Reply(data=operations.update_agent(scope, agent, changes, server.deployment))


@router.delete("/{agentId}")
def delete_agent(workspace: WritesEvals, agent_id: AgentId) -> Reply[Deleted]:
    """Removes the agent and everything under it, and stops its runs."""
    with workspace.write() as scope:
        delete_with_runs(scope, scope.get(AgentRow, agent_id))
    return Reply(data=Deleted())


@router.get("/{agentId}/versions")
def list_agent_versions(workspace: ReadsEvals, agent_id: AgentId, page: Paging) -> Reply[AgentVersionList]:
    """What each `agentVersion` of a run stood for, newest first."""
    with workspace.read() as scope:
        return Reply(data=operations.list_versions(scope, scope.get(AgentRow, agent_id), page))


@router.post("/{agentId}/test")
async def test_agent(workspace: WritesEvals, agent_id: AgentId, server: ThisServer) -> Reply[Trial]:
    """Calls the agent and says hello. If it does not answer, `ok` is false and `error` says why."""
    return Reply(data=await try_agent(workspace, agent_id, server.deployment))
