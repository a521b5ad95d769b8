"""Delivering events by Standard Webhooks, at least once."""

import asyncio
import json
import logging
import threading
from datetime import timedelta

import aiohttp
from sqlalchemy import select
from standardwebhooks import Webhook

from bedside.calling.network import Network
from bedside.errors import Unavailable
from bedside.service.failures import describe_failure
from bedside.service.vault import Vault
from bedside.service.webhooks.operations import Attempt
from bedside.service.webhooks.tables import DeliveryRow, WebhookRow
from bedside.settings import Settings
from bedside.store.database import Database
from bedside.store.outages import outlasting_outages
from bedside.store.table import now

RETRY_SECONDS = (2, 5, 15, 60, 300, 1_800, 7_200, 18_000, 36_000, 36_000)
ANSWER_SECONDS = 15
# If the worker that claimed a delivery dies, it is due again after this long.
CLAIM_SECONDS = ANSWER_SECONDS + 5
SENT_AT_ONCE = 50

log = logging.getLogger(__name__)


def send_due(database: Database, settings: Settings, wait_seconds: float = 1) -> bool:
    """A periodic chore. Returns whether more may be due. A receiver that hangs holds up no other for long."""
    claimed = _claim(database)
    if claimed:
        delivering = _deliver_all(database, Vault(settings), claimed)
        sender = threading.Thread(target=asyncio.run, args=(delivering,), name="Webhooks", daemon=True)
        sender.start()
        sender.join(wait_seconds)
    return len(claimed) == SENT_AT_ONCE


def _claim(database: Database) -> list[tuple[DeliveryRow, WebhookRow]]:
    due = select(DeliveryRow).where(DeliveryRow.next_attempt_at <= now())
    with database.read() as session:
        if session.scalar(due.limit(1)) is None:
            return []
    with database.write() as session:
        oldest = due.add_columns(WebhookRow).join(WebhookRow).order_by(DeliveryRow.next_attempt_at)
        rows = session.execute(
            oldest.limit(SENT_AT_ONCE).with_for_update(of=DeliveryRow, skip_locked=True)
        ).all()
        for delivery, _ in rows:
            delivery.next_attempt_at = now() + timedelta(seconds=CLAIM_SECONDS)
        return [(delivery, webhook) for delivery, webhook in rows]


async def _deliver_all(
    database: Database, vault: Vault, claimed: list[tuple[DeliveryRow, WebhookRow]]
) -> None:
    async def deliver(delivery: DeliveryRow, webhook: WebhookRow) -> None:
        try:
            await outlasting_outages(_record, database, delivery.id, await _attempt(delivery, webhook, vault))
        except Exception as error:
            log.warning(
                "Delivery %s failed, and will be tried again: %s", delivery.id, describe_failure(error)
            )

    await asyncio.gather(*(deliver(delivery, webhook) for delivery, webhook in claimed))


async def _attempt(delivery: DeliveryRow, webhook: WebhookRow, vault: Vault) -> Attempt:
    at, body = now(), json.dumps(delivery.payload)
    try:
        headers = {
            "content-type": "application/json",
            "webhook-id": delivery.id,
            "webhook-timestamp": str(int(at.timestamp())),
            "webhook-signature": Webhook(vault.unseal(webhook.sealed_secret)).sign(delivery.id, at, body),
        }
        async with (
            asyncio.timeout(ANSWER_SECONDS),
            Network(allow_private=webhook.allow_private) as network,
            network.session() as session,
            session.post(webhook.url, data=body, headers=headers, allow_redirects=False) as response,
        ):
            redirect = "Redirects are not followed. Give the final address as the `url`."
            error = redirect if response.status in range(300, 400) else None
            return Attempt(at=at, status_code=response.status, error=error)
    except TimeoutError:
        return Attempt(at=at, error=f"There was no answer within {ANSWER_SECONDS} seconds.")
    except Unavailable as error:
        return Attempt(at=at, error=str(error))
    except (aiohttp.ClientError, OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or type(error).__name__
        return Attempt(at=at, error=f"The receiver cannot be reached: {cause}.")


def _record(database: Database, delivery_id: str, attempt: Attempt) -> None:
    with database.write() as session:
        delivery = session.get(DeliveryRow, delivery_id, with_for_update=True)
        if delivery is None or delivery.status != "pending":
            return
        earlier = len(delivery.attempts)
        delivery.attempts = [*delivery.attempts, attempt.to_json()]
        if attempt.status_code in range(200, 300):
            delivery.status, delivery.next_attempt_at = "succeeded", None
        elif attempt.status_code == 410 or earlier >= len(RETRY_SECONDS):
            delivery.status, delivery.next_attempt_at = "failed", None
        else:
            delivery.next_attempt_at = now() + timedelta(seconds=RETRY_SECONDS[earlier])
