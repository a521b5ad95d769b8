from datetime import datetime
from typing import Any

from sqlalchemy.orm import Mapped, mapped_column

from bedside.service.workspaces.tables import Owned, child_of


class WebhookRow(Owned):
    __tablename__ = "webhooks"

    url: Mapped[str]
    events: Mapped[list[Any]]
    sealed_secret: Mapped[str]
    # What the server that accepted it allowed. A worker cannot know where servers listen.
    allow_private: Mapped[bool]


class DeliveryRow(Owned):
    """One event for one webhook. It is `pending` until it has `succeeded` or, for good, `failed`."""

    __tablename__ = "deliveries"

    webhook_id: Mapped[str] = mapped_column(child_of("webhooks"), index=True)
    payload: Mapped[dict[str, Any]]
    status: Mapped[str] = mapped_column(default="pending")
    attempts: Mapped[list[Any]] = mapped_column(default=list)
    next_attempt_at: Mapped[datetime | None] = mapped_column(index=True)
