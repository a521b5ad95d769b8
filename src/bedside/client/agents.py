from collections.abc import Mapping
from typing import Any, TypedDict, Unpack, cast

from bedside.client.transport import Answer, Deleted, Paging, Part, camel_case

_AGENTS = "/api/v1/agents"
_AGENT = "/api/v1/agents/{}"


class AgentVersion(TypedDict):
    name: str
    version: int
    connection: dict[str, Any]
    secrets: list[str]
    createdAt: str


class Agent(AgentVersion):
    id: str
    isLocal: bool


class AgentList(TypedDict):
    agents: list[Agent]
    total: int


class AgentVersionList(TypedDict):
    versions: list[AgentVersion]
    total: int


class AgentChanges(TypedDict, total=False):
    name: str
    connection: Mapping[str, Any]


class Trial(TypedDict):
    ok: bool
    reply: str | None
    error: str | None
    durationMs: int


class Agents(Part):
    def create(self, name: str, connection: Mapping[str, Any]) -> Answer[Agent]:
        body = {"name": name, "connection": connection}
        return cast(Answer[Agent], self._request("POST", _AGENTS, json=body))

    def get(self, agent_id: str) -> Answer[Agent]:
        return cast(Answer[Agent], self._request("GET", _AGENT, agent_id))

    def update(self, agent_id: str, **changes: Unpack[AgentChanges]) -> Answer[Agent]:
        return cast(Answer[Agent], self._request("PATCH", _AGENT, agent_id, json=changes))

    def delete(self, agent_id: str) -> Answer[Deleted]:
        return cast(Answer[Deleted], self._request("DELETE", _AGENT, agent_id))

    def test(self, agent_id: str) -> Answer[Trial]:
        """Calls the agent and says hello."""
        return cast(Answer[Trial], self._request("POST", f"{_AGENT}/test", agent_id))

    def versions(self, agent_id: str, **paging: Unpack[Paging]) -> Answer[AgentVersionList]:
        answer = self._request("GET", f"{_AGENT}/versions", agent_id, params=camel_case(paging))
        return cast(Answer[AgentVersionList], answer)

    def list(self, **paging: Unpack[Paging]) -> Answer[AgentList]:
        return cast(Answer[AgentList], self._request("GET", _AGENTS, params=camel_case(paging)))
