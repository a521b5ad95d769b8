"""Announcing an event in the transaction that makes it true, so that none is lost and none is false."""

from typing import Literal

from bedside.record import Record
from bedside.service.webhooks.tables import DeliveryRow, WebhookRow
from bedside.service.workspaces.scope import Scope
from bedside.store.table import now

EventType = Literal["eval.run.completed", "call.failed"]


def announce(scope: Scope, event: EventType, data: Record) -> None:
    # Locked against deletion until their deliveries are stored.
    webhooks = scope.select(WebhookRow).with_for_update(read=True, key_share=True)
    for webhook in scope.session.scalars(webhooks).all():
        if event in webhook.events:
            payload = {"type": event, "timestamp": now().isoformat(), "data": data.to_json()}
            scope.add(DeliveryRow(webhook_id=webhook.id, payload=payload, next_attempt_at=now()))
