from collections.abc import Sequence
from typing import Any, Literal, NotRequired, TypedDict, Unpack, cast

from bedside.client.transport import Answer, Deleted, Paging, Part, camel_case

_WEBHOOKS = "/api/v1/webhooks"
_WEBHOOK = "/api/v1/webhooks/{}"


class Webhook(TypedDict):
    id: str
    url: str
    events: list[str]
    createdAt: str
    secret: NotRequired[str]


class WebhookList(TypedDict):
    webhooks: list[Webhook]
    total: int


class Attempt(TypedDict):
    at: str
    statusCode: int | None
    error: str | None


class Delivery(TypedDict):
    id: str
    status: Literal["pending", "succeeded", "failed"]
    payload: dict[str, Any]
    attempts: list[Attempt]
    nextAttemptAt: str | None
    createdAt: str


class DeliveryList(TypedDict):
    deliveries: list[Delivery]
    total: int


class Webhooks(Part):
    def create(self, url: str, events: Sequence[str] = ("eval.run.completed",)) -> Answer[Webhook]:
        return cast(Answer[Webhook], self._request("POST", _WEBHOOKS, json={"url": url, "events": [*events]}))

    def get(self, webhook_id: str) -> Answer[Webhook]:
        return cast(Answer[Webhook], self._request("GET", _WEBHOOK, webhook_id))

    def delete(self, webhook_id: str) -> Answer[Deleted]:
        return cast(Answer[Deleted], self._request("DELETE", _WEBHOOK, webhook_id))

    def deliveries(self, webhook_id: str, **paging: Unpack[Paging]) -> Answer[DeliveryList]:
        answer = self._request("GET", f"{_WEBHOOK}/deliveries", webhook_id, params=camel_case(paging))
        return cast(Answer[DeliveryList], answer)

    def list(self, **paging: Unpack[Paging]) -> Answer[WebhookList]:
        return cast(Answer[WebhookList], self._request("GET", _WEBHOOKS, params=camel_case(paging)))
