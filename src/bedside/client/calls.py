import base64
from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any, Literal, NotRequired, TypedDict, Unpack, cast

from bedside.client.transport import Answer, Deleted, Paging, Part, camel_case

_AGENT = "/api/v1/agents/{}"

Direction = Literal["inbound", "outbound"]
Sentiment = Literal["positive", "neutral", "negative"]
SourceType = Literal["campaign", "call_center"]


class Source(TypedDict):
    id: str
    type: SourceType
    name: str
    direction: Direction
    callCount: int
    retentionDays: int | None


class SourceList(TypedDict):
    outboundCampaigns: list[Source]
    inboundCampaigns: list[Source]
    callCenters: list[Source]


class SourceSettings(TypedDict, total=False):
    direction: Direction | None
    retention_days: int | None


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
    format: NotRequired[str]
    completed: NotRequired[bool]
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
    callIds: list[str]


class CallFilter(Paging, total=False):
    from_: date | str
    to: date | str
    min_duration: float
    direction: Direction
    search: str
    sentiment: Sentiment
    caller_intent: str
    resolved: bool


def filter_parameters(wanted: CallFilter) -> dict[str, Any]:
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
        **settings: Unpack[SourceSettings],
    ) -> Answer[Ingested]:
        """Each of `calls` is a record, or the path of any file that `bedside calls import` reads."""
        items = [
            {"base64": base64.b64encode(each.read_bytes()).decode(), "agentChannel": agent_channel}
            if isinstance(each, Path)
            else each
            for each in calls
        ]
        body = {"source": {"type": source_type, "name": source, **camel_case(settings)}, "calls": items}
        return cast(Answer[Ingested], self._request("POST", _AGENT + "/calls", agent_id, json=body))

    def get(self, agent_id: str, call_id: str) -> Answer[Call]:
        return cast(Answer[Call], self._request("GET", _AGENT + "/calls/{}", agent_id, call_id))

    def delete(self, agent_id: str, call_id: str) -> Answer[Deleted]:
        return cast(Answer[Deleted], self._request("DELETE", _AGENT + "/calls/{}", agent_id, call_id))

    def sources(self, agent_id: str) -> Answer[SourceList]:
        return cast(Answer[SourceList], self._request("GET", _AGENT + "/sources", agent_id))

    def update_source(
        self, agent_id: str, source_id: str, **changes: Unpack[SourceSettings]
    ) -> Answer[Source]:
        answer = self._request("PATCH", _AGENT + "/sources/{}", agent_id, source_id, json=camel_case(changes))
        return cast(Answer[Source], answer)

    def delete_source(self, agent_id: str, source_id: str) -> Answer[Deleted]:
        return cast(Answer[Deleted], self._request("DELETE", _AGENT + "/sources/{}", agent_id, source_id))

    def list(self, agent_id: str, source_id: str, **wanted: Unpack[CallFilter]) -> Answer[CallList]:
        path, params = _AGENT + "/sources/{}/calls", filter_parameters(wanted)
        return cast(Answer[CallList], self._request("GET", path, agent_id, source_id, params=params))
