import base64
from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any, Literal, NotRequired, TypedDict, Unpack, cast

from bedside.client.transport import Answer, ApiError, Deleted, Paging, Part, camel_case

_AGENT = "/api/v1/agents/{}"
# In Base64, this fills the server's limit on a request.
_MAX_FILE_MEBIBYTES = 48

Direction = Literal["inbound", "outbound"]
Sentiment = Literal["positive", "neutral", "negative"]
SourceType = Literal["campaign", "call_center"]
Redaction = Literal["standard", "strict"]


class Source(TypedDict):
    id: str
    type: SourceType
    name: str
    direction: Direction
    callCount: int
    retentionDays: int | None
    redaction: Redaction
    scoringCriteria: list[dict[str, Any]]
    rubricSample: float
    dailyJudgeRequests: int
    awaitingScore: int


class SourceList(TypedDict):
    outboundCampaigns: list[Source]
    inboundCampaigns: list[Source]
    callCenters: list[Source]


class SourceSettings(TypedDict, total=False):
    direction: Direction | None
    retention_days: int | None
    redaction: Redaction
    scoring_criteria: Sequence[Mapping[str, Any]]
    rubric_sample: float
    daily_judge_requests: int


class Call(TypedDict):
    id: str
    sourceId: str
    externalId: str | None
    startedAt: str
    direction: Direction
    durationSeconds: float | None
    sentiment: Sentiment | None
    callerIntent: str | None
    resolved: bool | None
    opening: str
    completed: bool
    agentVersion: str | None
    passed: bool | None
    overallScore: float | None
    criteria: list[dict[str, Any]]
    breakdown: dict[str, Any] | None
    doubt: str | None
    review: dict[str, Any] | None
    redaction: NotRequired[Redaction]
    format: NotRequired[str]
    vendorFields: NotRequired[list[str]]
    transcript: NotRequired[list[dict[str, Any]]]
    facts: NotRequired[dict[str, str]]
    metadata: NotRequired[dict[str, Any]]


class CallList(TypedDict):
    calls: list[Call]
    total: int


class Ingested(TypedDict):
    source: Source | None
    stored: int
    duplicates: int
    expired: int
    ignored: int
    rejected: list[dict[str, str]]
    notes: list[dict[str, Any]]
    callIds: list[str]


class Period(TypedDict, total=False):
    from_: date | str
    to: date | str


class CallFilter(Paging, Period, total=False):
    min_duration: float
    direction: Direction
    search: str
    sentiment: Sentiment
    caller_intent: str
    resolved: bool
    passed: bool
    failed_criterion: str
    agent_version: str
    completed: bool


def filter_parameters(wanted: Mapping[str, Any]) -> dict[str, Any]:
    return camel_case({name.rstrip("_"): value for name, value in wanted.items()})


class Calls(Part):
    def send(
        self,
        agent_id: str,
        source: str,
        calls: Sequence[Mapping[str, Any] | Path],
        *,
        source_type: SourceType = "call_center",
        agent_channel: Literal[1, 2] = 1,
        agent_speaker: str | int | None = None,
        agent_version: str | None = None,
        **settings: Unpack[SourceSettings],
    ) -> Answer[Ingested]:
        """Each of `calls` is a record, or the path of any file that `bedside calls import` reads."""
        if sum(each.stat().st_size for each in calls if isinstance(each, Path)) > _MAX_FILE_MEBIBYTES * 2**20:
            advice = "Send them in smaller parts, or use `bedside calls import`."
            raise ApiError(f"The files are over {_MAX_FILE_MEBIBYTES} MiB. {advice}", "too-large", 413)
        items = [
            {"base64": base64.b64encode(each.read_bytes()).decode(), "agentChannel": agent_channel}
            if isinstance(each, Path)
            else each
            for each in calls
        ]
        body: dict[str, Any] = {
            "source": {"type": source_type, "name": source, **camel_case(settings)},
            "calls": items,
        }
        about = {"agentSpeaker": agent_speaker, "agentVersion": agent_version}
        body |= {name: str(value) for name, value in about.items() if value is not None}
        return cast(Answer[Ingested], self._request("POST", _AGENT + "/calls", agent_id, json=body))

    def get(self, agent_id: str, call_id: str) -> Answer[Call]:
        return cast(Answer[Call], self._request("GET", _AGENT + "/calls/{}", agent_id, call_id))

    def overrule(
        self,
        agent_id: str,
        call_id: str,
        *,
        criterion_key: str,
        verdict: Literal["pass", "fail", "not_applicable"],
        note: str = "",
        reviewer: str | None = None,
    ) -> Answer[Call]:
        """The call, with the ruling in its `review`."""
        ruling = {"criterionKey": criterion_key, "verdict": verdict, "note": note, "reviewer": reviewer}
        answer = self._request("POST", _AGENT + "/calls/{}/overrulings", agent_id, call_id, json=ruling)
        return cast(Answer[Call], answer)

    def delete(self, agent_id: str, call_id: str) -> Answer[Deleted]:
        return cast(Answer[Deleted], self._request("DELETE", _AGENT + "/calls/{}", agent_id, call_id))

    def sources(self, agent_id: str) -> Answer[SourceList]:
        return cast(Answer[SourceList], self._request("GET", _AGENT + "/sources", agent_id))

    def update_source(
        self, agent_id: str, source_id: str, **changes: Unpack[SourceSettings]
    ) -> Answer[Source]:
        answer = self._request("PATCH", _AGENT + "/sources/{}", agent_id, source_id, json=camel_case(changes))
        return cast(Answer[Source], answer)

    def failures(
        self, agent_id: str, source_id: str, *, agent_version: str | None = None, **period: Unpack[Period]
    ) -> Answer[dict[str, Any]]:
        """Each criterion's failure rate by day and by the agent's version, and its failures in groups."""
        params = filter_parameters(period) | {"agentVersion": agent_version}
        answer = self._request("GET", _AGENT + "/sources/{}/failures", agent_id, source_id, params=params)
        return cast(Answer[dict[str, Any]], answer)

    def rescore(self, agent_id: str, source_id: str, **period: Unpack[Period]) -> Answer[Source]:
        """Has workers score past calls on the source's present criteria."""
        body = {name: str(day) for name, day in filter_parameters(period).items() if day}
        answer = self._request("POST", _AGENT + "/sources/{}/rescore", agent_id, source_id, json=body)
        return cast(Answer[Source], answer)

    def delete_source(self, agent_id: str, source_id: str) -> Answer[Deleted]:
        return cast(Answer[Deleted], self._request("DELETE", _AGENT + "/sources/{}", agent_id, source_id))

    def list(self, agent_id: str, source_id: str, **wanted: Unpack[CallFilter]) -> Answer[CallList]:
        path, params = _AGENT + "/sources/{}/calls", filter_parameters(wanted)
        return cast(Answer[CallList], self._request("GET", path, agent_id, source_id, params=params))
