import time
from typing import Any, Literal, NotRequired, TypedDict, Unpack, cast
from uuid import uuid4

from bedside.client.transport import Answer, ApiError, Deleted, Paging, Part, camel_case

_RUNS = "/api/v1/agents/{}/evals/{}/runs"
_RUN = "/api/v1/agents/{}/evals/{}/runs/{}"

Status = Literal["pending", "running", "completed", "failed", "cancelled"]


class Counts(TypedDict):
    planned: int
    scored: int
    errored: int
    passed: int
    failed: int


class Gate(TypedDict):
    verdict: Literal["passed", "failed", "inconclusive"]
    score: float | None
    minScore: float
    passRate: float | None
    minPassRate: float | None
    reasons: list[str]


class Usage(TypedDict):
    requests: int
    promptTokens: int
    completionTokens: int


class Run(TypedDict):
    id: str
    evalId: str
    suiteName: str
    agentId: str
    agentName: str
    agentVersion: int
    runNumber: int
    status: Status
    error: str | None
    totalIterations: int
    completedIterations: int
    failedIterations: int
    overallScore: float | None
    interval: dict[str, float] | None
    passK: list[dict[str, float]]
    advisory: bool
    counts: Counts
    gate: Gate | None
    models: dict[str, Any]
    usage: Usage
    tester: dict[str, int]
    rescoredFrom: str | None
    createdAt: str
    startedAt: str | None
    endedAt: str | None


class CriterionSummary(TypedDict):
    criterionKey: str
    name: str
    averageScore: float | None
    maxScore: int
    weight: float
    critical: bool
    advisory: bool
    passed: int
    failed: int
    notApplicable: int
    unscored: int


class ScenarioSummary(TypedDict):
    name: str
    averageScore: float | None
    counts: Counts


class Aggregates(TypedDict):
    criteria: list[CriterionSummary]
    scenarios: list[ScenarioSummary]


class RunDetail(TypedDict):
    run: Run
    aggregates: Aggregates


class RunList(TypedDict):
    runs: list[Run]
    total: int


class Evidence(TypedDict):
    turn: int | None
    quote: str | None
    absence: str | None
    startMs: NotRequired[int]
    endMs: NotRequired[int]


class Verdict(TypedDict):
    criterionKey: str
    name: str
    verdict: Literal["pass", "fail", "not_applicable", "unscored"]
    score: float | None
    reason: str
    evidence: list[Evidence]
    remedy: str | None
    advisory: bool
    required: bool
    weight: float
    critical: bool
    check: str | None
    model: str | None
    promptHash: str | None


class Result(TypedDict):
    id: str
    evalScenarioId: str
    scenarioName: str
    iterationNumber: int
    status: Status
    overallScore: float | None
    advisory: bool
    passed: bool | None
    durationSeconds: float | None
    endReason: str | None
    endDetail: str | None
    breakdown: dict[str, Any] | None
    doubt: str | None
    criteria: list[Verdict]
    transcript: list[dict[str, Any]]
    metrics: dict[str, Any]
    sessionId: str | None
    showsTools: bool | None
    backend: dict[str, Any] | None
    failure: dict[str, str] | None
    tester: dict[str, Any] | None
    notes: list[str]
    review: dict[str, Any] | None


class ResultList(TypedDict):
    results: list[Result]
    total: int


class RunOptions(TypedDict, total=False):
    min_score: float
    min_pass_rate: float
    concurrency: int


class Runs(Part):
    def start(
        self,
        agent_id: str,
        eval_id: str,
        *,
        idempotency_key: str | None = None,
        **options: Unpack[RunOptions],
    ) -> Answer[Run]:
        """Without a key of yours it sends a random one, so that its own retries start only one run."""
        body, headers = camel_case(options), _once(idempotency_key)
        return cast(Answer[Run], self._request("POST", _RUNS, agent_id, eval_id, json=body, headers=headers))

    def get(self, agent_id: str, eval_id: str, run_id: str) -> Answer[RunDetail]:
        return cast(Answer[RunDetail], self._request("GET", _RUN, agent_id, eval_id, run_id))

    def wait(self, agent_id: str, eval_id: str, run_id: str, *, timeout: float = 3600) -> Answer[RunDetail]:
        """The run once it has ended, however it ended. After `TimeoutError` the run goes on.

        It waits through a restart of the server.
        """
        deadline, pause = time.monotonic() + timeout, 0.1
        while True:
            try:
                answer = self.get(agent_id, eval_id, run_id)
                if answer["data"]["run"]["endedAt"]:
                    return answer
            except ApiError as error:
                if error.status not in (None, 502, 503, 504) or time.monotonic() >= deadline:
                    raise
            if (left := deadline - time.monotonic()) <= 0:
                raise TimeoutError(f"Run {run_id} has not ended after {timeout:g} seconds.")
            time.sleep(min(pause, left))
            pause = min(1.5 * pause, 2)

    def cancel(self, agent_id: str, eval_id: str, run_id: str) -> Answer[Run]:
        return cast(Answer[Run], self._request("POST", f"{_RUN}/cancel", agent_id, eval_id, run_id))

    def rescore(
        self, agent_id: str, eval_id: str, run_id: str, *, idempotency_key: str | None = None
    ) -> Answer[Run]:
        """Starts a run that scores this one's transcripts on the suite's present criteria."""
        ids = (agent_id, eval_id, run_id)
        return cast(
            Answer[Run], self._request("POST", f"{_RUN}/rescore", *ids, headers=_once(idempotency_key))
        )

    def delete(self, agent_id: str, eval_id: str, run_id: str) -> Answer[Deleted]:
        return cast(Answer[Deleted], self._request("DELETE", _RUN, agent_id, eval_id, run_id))

    def results(
        self, agent_id: str, eval_id: str, run_id: str, **paging: Unpack[Paging]
    ) -> Answer[ResultList]:
        answer = self._request("GET", f"{_RUN}/results", agent_id, eval_id, run_id, params=camel_case(paging))
        return cast(Answer[ResultList], answer)

    def result(self, agent_id: str, eval_id: str, run_id: str, result_id: str) -> Answer[Result]:
        ids = (agent_id, eval_id, run_id, result_id)
        return cast(Answer[Result], self._request("GET", _RUN + "/results/{}", *ids))

    def recording(self, agent_id: str, eval_id: str, run_id: str, result_id: str) -> bytes:
        """A voice call's WAV file."""
        return self._send("GET", _RUN + "/results/{}/recording", agent_id, eval_id, run_id, result_id).content

    def list(self, agent_id: str, eval_id: str, **paging: Unpack[Paging]) -> Answer[RunList]:
        return cast(
            Answer[RunList], self._request("GET", _RUNS, agent_id, eval_id, params=camel_case(paging))
        )


def _once(key: str | None) -> dict[str, str]:
    return {"Idempotency-Key": key or str(uuid4())}
