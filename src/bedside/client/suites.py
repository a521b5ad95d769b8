from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypedDict, Unpack, cast

from bedside.client.runs import Counts
from bedside.client.transport import Answer, Deleted, Paging, Part, camel_case

_SUITES = "/api/v1/agents/{}/evals"
_SUITE = "/api/v1/agents/{}/evals/{}"

SuiteStatus = Literal["draft", "ready", "archived"]


class Suite(TypedDict):
    id: str
    agentId: str
    name: str
    description: str | None
    status: SuiteStatus
    iterationsPerScenario: int
    maxTurns: int
    scoringCriteria: list[dict[str, Any]]
    minPassRate: float | None
    asOf: str | None
    noise: dict[str, Any] | None
    backend: dict[str, Any] | None
    agentPolicy: str | None
    testPatients: list[dict[str, str]]
    scenarioCount: int
    runCount: int
    latestRunId: str | None
    latestRunScore: float | None
    latestRunVerdict: Literal["passed", "failed", "inconclusive"] | None
    latestRunAdvisory: bool | None
    latestRunCounts: Counts | None
    createdAt: str


class SuiteList(TypedDict):
    evals: list[Suite]
    total: int


class SuiteFields(TypedDict, total=False):
    description: str | None
    iterations_per_scenario: int
    max_turns: int
    scoring_criteria: Sequence[Mapping[str, Any]]
    min_pass_rate: float | None
    as_of: str | None
    noise: Mapping[str, Any] | str | None
    backend: Mapping[str, Any] | None
    agent_policy: str | None
    test_patients: Sequence[Mapping[str, str]]


class SuiteChanges(SuiteFields, total=False):
    name: str
    status: SuiteStatus


class Suites(Part):
    def create(self, agent_id: str, name: str, **fields: Unpack[SuiteFields]) -> Answer[Suite]:
        body = {"name": name, **camel_case(fields)}
        return cast(Answer[Suite], self._request("POST", _SUITES, agent_id, json=body))

    def get(self, agent_id: str, eval_id: str) -> Answer[Suite]:
        return cast(Answer[Suite], self._request("GET", _SUITE, agent_id, eval_id))

    def update(self, agent_id: str, eval_id: str, **changes: Unpack[SuiteChanges]) -> Answer[Suite]:
        return cast(
            Answer[Suite], self._request("PATCH", _SUITE, agent_id, eval_id, json=camel_case(changes))
        )

    def delete(self, agent_id: str, eval_id: str) -> Answer[Deleted]:
        return cast(Answer[Deleted], self._request("DELETE", _SUITE, agent_id, eval_id))

    def export_yaml(self, agent_id: str, eval_id: str) -> str:
        return self._send("GET", f"{_SUITE}/export", agent_id, eval_id).text

    def import_yaml(self, agent_id: str, suite_file: str | bytes) -> Answer[Suite]:
        """Creates the agent's suite of the name in the file's content, or changes it to match."""
        headers = {"Content-Type": "application/yaml"}
        answer = self._request("POST", f"{_SUITES}/import", agent_id, content=suite_file, headers=headers)
        return cast(Answer[Suite], answer)

    def list(self, agent_id: str, **paging: Unpack[Paging]) -> Answer[SuiteList]:
        return cast(Answer[SuiteList], self._request("GET", _SUITES, agent_id, params=camel_case(paging)))
