"""Webhooks, and the log of their deliveries."""

from typing import Annotated

from fastapi import Path

from bedside.api.envelopes import Deleted, Reply
from bedside.api.routing import Paging, keyed_router, needs
from bedside.api.state import ThisServer
from bedside.service.webhooks import operations
from bedside.service.webhooks.operations import (
    CreatedWebhook,
    DeliveryList,
    NewWebhook,
    WebhookList,
    WebhookView,
)
from bedside.service.webhooks.tables import WebhookRow
from bedside.service.workspaces.scope import Workspace

router = keyed_router("/api/v1/webhooks", "Webhooks")

Subscriber = Annotated[Workspace, needs("webhooks")]
WebhookId = Annotated[str, Path(alias="webhookId")]


@router.get("")
def list_webhooks(workspace: Subscriber, page: Paging) -> Reply[WebhookList]:
    """The workspace's webhooks, oldest first."""
    with workspace.read() as scope:
        return Reply(data=operations.list_webhooks(scope, page))


@router.post("", status_code=201)
def create_webhook(workspace: Subscriber, new: NewWebhook, server: ThisServer) -> Reply[CreatedWebhook]:
    """Deliveries are `{type, timestamp, data}`, signed by Standard Webhooks with the `secret`."""
    with workspace.write() as scope:
        return Reply(data=operations.create_webhook(scope, new, server.deployment))


@router.get("/{webhookId}")
def get_webhook(workspace: Subscriber, webhook_id: WebhookId) -> Reply[WebhookView]:
    """One webhook, without its secret."""
    with workspace.read() as scope:
        return Reply(data=operations.webhook_view(scope.get(WebhookRow, webhook_id)))


@router.delete("/{webhookId}")
def delete_webhook(workspace: Subscriber, webhook_id: WebhookId) -> Reply[Deleted]:
    """Removes the webhook and its log. Deliveries that were pending are not made."""
    with workspace.write() as scope:
        scope.delete(scope.get(WebhookRow, webhook_id))
    return Reply(data=Deleted())


@router.get("/{webhookId}/deliveries")
def list_deliveries(workspace: Subscriber, webhook_id: WebhookId, page: Paging) -> Reply[DeliveryList]:
    """Each event that was sent or is still to be, with every attempt, newest first."""
    with workspace.read() as scope:
        return Reply(data=operations.list_deliveries(scope, scope.get(WebhookRow, webhook_id), page))
