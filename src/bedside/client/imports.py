from collections.abc import Sequence
from typing import Any, Literal, TypedDict, Unpack, cast

from bedside.client.calls import CallFilter, CallList, SourceList, SourceType, filter_parameters
from bedside.client.transport import Answer, Deleted, Paging, Part, camel_case

_IMPORTS = "/api/v1/agents/{}/evals/{}/imports"
_IMPORT = "/api/v1/agents/{}/evals/{}/imports/{}"


class Import(TypedDict):
    id: str
    source: Literal["production"]
    sourceType: SourceType
    sourceId: str
    label: str
    status: Literal["pending", "triaging", "triaged"]
    totalCalls: int
    triagedCalls: int
    failedCalls: int
    createdAt: str


class ImportList(TypedDict):
    imports: list[Import]
    total: int


TriageProgress = TypedDict("TriageProgress", {"import": Import, "processed": int, "remaining": int})


class ReviewedCall(TypedDict):
    id: str
    triageStatus: Literal["pending", "done", "failed"]
    triage: dict[str, Any] | None
    error: str | None
    scenarioId: str | None
    isRejected: bool
    nearDuplicates: list[dict[str, Any]]


class Review(TypedDict):
    calls: list[ReviewedCall]
    total: int


class CreatedScenarios(TypedDict):
    created: int
    scenarioIds: list[str]
    skipped: list[dict[str, str]]


class Imports(Part):
    def sources(self, agent_id: str, eval_id: str) -> Answer[SourceList]:
        return cast(Answer[SourceList], self._request("GET", _IMPORTS + "/sources", agent_id, eval_id))

    def candidates(
        self,
        agent_id: str,
        eval_id: str,
        source_type: SourceType,
        source_id: str,
        **wanted: Unpack[CallFilter],
    ) -> Answer[CallList]:
        params = {"sourceType": source_type, "sourceId": source_id, **filter_parameters(wanted)}
        answer = self._request("GET", _IMPORTS + "/candidates", agent_id, eval_id, params=params)
        return cast(Answer[CallList], answer)

    def create(
        self, agent_id: str, eval_id: str, source_type: SourceType, source_id: str, call_ids: Sequence[str]
    ) -> Answer[Import]:
        body = {"sourceType": source_type, "sourceId": source_id, "callIds": [*call_ids]}
        return cast(Answer[Import], self._request("POST", _IMPORTS, agent_id, eval_id, json=body))

    def triage(
        self, agent_id: str, eval_id: str, import_id: str, *, batch_size: int = 6, retry_failed: bool = False
    ) -> Answer[TriageProgress]:
        """One batch."""
        body = {"batchSize": batch_size, "retryFailed": retry_failed}
        answer = self._request("POST", _IMPORT + "/triage", agent_id, eval_id, import_id, json=body)
        return cast(Answer[TriageProgress], answer)

    def triage_all(self, agent_id: str, eval_id: str, import_id: str) -> Answer[TriageProgress]:
        """Batch after batch, until no call remains. Returns the last answer."""
        while (answer := self.triage(agent_id, eval_id, import_id))["data"]["remaining"]:
            pass
        return answer

    def review(self, agent_id: str, eval_id: str, import_id: str, **paging: Unpack[Paging]) -> Answer[Review]:
        ids = (agent_id, eval_id, import_id)
        return cast(
            Answer[Review], self._request("GET", _IMPORT + "/scenarios", *ids, params=camel_case(paging))
        )

    def create_scenarios(
        self, agent_id: str, eval_id: str, import_id: str, call_ids: Sequence[str] | None = None
    ) -> Answer[CreatedScenarios]:
        """Without `call_ids`, from every triaged call."""
        body = {"callIds": None if call_ids is None else [*call_ids]}
        answer = self._request("POST", _IMPORT + "/scenarios", agent_id, eval_id, import_id, json=body)
        return cast(Answer[CreatedScenarios], answer)

    def delete(self, agent_id: str, eval_id: str, import_id: str) -> Answer[Deleted]:
        return cast(Answer[Deleted], self._request("DELETE", _IMPORT, agent_id, eval_id, import_id))

    def list(self, agent_id: str, eval_id: str, **paging: Unpack[Paging]) -> Answer[ImportList]:
        answer = self._request("GET", _IMPORTS, agent_id, eval_id, params=camel_case(paging))
        return cast(Answer[ImportList], answer)
