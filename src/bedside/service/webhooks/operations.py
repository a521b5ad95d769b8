import secrets
from base64 import b64encode
from datetime import datetime
from typing import Any, Literal

from pydantic import Field
from sqlalchemy import func, select
from yarl import URL

from bedside.calling.endpoint import WebAddress
from bedside.errors import Conflict
from bedside.record import Record
from bedside.service.deployment import Deployment
from bedside.service.paging import EVERYTHING, Listing, Page
from bedside.service.requests import example
from bedside.service.webhooks.events import EventType
from bedside.service.webhooks.tables import DeliveryRow, WebhookRow
from bedside.service.workspaces.scope import Scope

MAX_WEBHOOKS = 100


class NewWebhook(Record):
    model_config = example(url="https://ci.example/bedside", events=["eval.run.completed"])

    url: WebAddress
    events: list[EventType] = Field(default=["eval.run.completed"], min_length=1)


class WebhookView(Record):
    id: str
    url: str
    events: list[EventType]
    created_at: datetime


class CreatedWebhook(WebhookView):
    secret: str = Field(description="Verifies deliveries. Shown only once.")


class WebhookList(Listing):
    webhooks: list[WebhookView]


class Attempt(Record):
    at: datetime
    status_code: int | None = None
    error: str | None = None


class DeliveryView(Record):
    id: str = Field(description="Sent as the `webhook-id` header, the same at each attempt.")
    status: Literal["pending", "succeeded", "failed"]
    payload: dict[str, Any]
    attempts: list[Attempt]
    next_attempt_at: datetime | None
    created_at: datetime


class DeliveryList(Listing):
    deliveries: list[DeliveryView]


def create_webhook(scope: Scope, new: NewWebhook, deployment: Deployment) -> CreatedWebhook:
    deployment.refuse_forbidden(URL(new.url).raw_host or "")
    held = scope.session.scalar(select(func.count()).select_from(scope.select(WebhookRow).subquery()))
    if (held or 0) >= MAX_WEBHOOKS:
        raise Conflict(f"A workspace has at most {MAX_WEBHOOKS} webhooks. Delete one first.")
    secret = f"whsec_{b64encode(secrets.token_bytes(32)).decode()}"
    row = WebhookRow(
        url=new.url,
        events=sorted(set(new.events)),
        sealed_secret=deployment.vault.seal(secret),
        allow_private=deployment.allow_private,
    )
    return CreatedWebhook(secret=secret, **dict(webhook_view(scope.add(row))))


def list_webhooks(scope: Scope, page: Page = EVERYTHING) -> WebhookList:
    rows, total = page.of(scope, scope.select(WebhookRow).order_by(WebhookRow.created_at, WebhookRow.id))
    return WebhookList(webhooks=[webhook_view(row) for row in rows], total=total)


def list_deliveries(scope: Scope, webhook: WebhookRow, page: Page = EVERYTHING) -> DeliveryList:
    """Newest first."""
    query = scope.select(DeliveryRow, DeliveryRow.webhook_id == webhook.id)
    rows, total = page.of(scope, query.order_by(DeliveryRow.created_at.desc(), DeliveryRow.id))
    deliveries = [DeliveryView.model_validate(row, from_attributes=True) for row in rows]
    return DeliveryList(deliveries=deliveries, total=total)


def webhook_view(row: WebhookRow) -> WebhookView:
    return WebhookView.model_validate(row, from_attributes=True)
