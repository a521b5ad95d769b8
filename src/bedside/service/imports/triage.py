"""Triage in batches. Each call commits as it is read, so a retry or a restart carries on."""

import asyncio
from contextlib import suppress

from pydantic import Field

from bedside.errors import BedsideError
from bedside.models.chat import ModelFailure
from bedside.models.roles import Models
from bedside.production.triage import Triager, UnusableDraft, provoking
from bedside.record import Record
from bedside.running.concurrency import work_through
from bedside.service.failures import describe_failure
from bedside.service.imports import claims as claiming
from bedside.service.imports.claims import Claim, Claims
from bedside.service.imports.operations import import_view
from bedside.service.imports.tables import ImportRow
from bedside.service.imports.views import ImportView, TriageProgress
from bedside.service.requests import example
from bedside.service.workspaces.scope import Workspace
from bedside.settings import Settings

MAX_BATCH_SIZE = 100
HOSTED_CONCURRENCY = 6
_RENEWALS_PER_CLAIM = 8
_POLL_SECONDS = 0.2


class Batch(Record):
    model_config = example(batchSize=6)

    batch_size: int = Field(default=6, ge=1, le=MAX_BATCH_SIZE)
    retry_failed: bool = Field(default=False, description="First reopens the calls that were given up on.")


async def triage_batch(
    workspace: Workspace, settings: Settings, models: Models, import_id: str, batch: Batch
) -> TriageProgress:
    """Raises `Unavailable`, and counts it against no call, when the model refuses every request."""

    def view() -> ImportView:
        with workspace.read() as scope:
            return import_view(scope, scope.get(ImportRow, import_id))

    claims, processed = Claims(workspace, import_id), 0
    before = await asyncio.to_thread(view)
    if batch.retry_failed:
        await asyncio.to_thread(claims.reopen_failed)
    if before.remaining or (batch.retry_failed and before.failed_calls):
        triager = await asyncio.to_thread(Triager, settings, await models.chat("triage"))
        processed = await _read_all(claims, await _claim(claims, batch.batch_size), triager)
    after = await asyncio.to_thread(view)
    return TriageProgress(import_=after, processed=processed, remaining=after.remaining)


async def _claim(claims: Claims, count: int) -> list[Claim]:
    """When others hold all that is left, waits until they show that they live, or their claims lapse."""
    expiry = await asyncio.to_thread(claims.latest_expiry)
    while not (taken := await asyncio.to_thread(claims.take, count)) and expiry:
        await asyncio.sleep(_POLL_SECONDS)
        if await asyncio.to_thread(claims.latest_expiry) != expiry:
            break
    return taken


async def _read_all(claims: Claims, taken: list[Claim], triager: Triager) -> int:
    settled = []

    async def read(claim: Claim) -> None:
        settled.append(await _read(claims, claim, triager))

    async def keep_renewing() -> None:
        while True:
            await asyncio.sleep(claiming.CLAIM_SECONDS / _RENEWALS_PER_CLAIM)
            await asyncio.to_thread(claims.renew)

    renewing = asyncio.create_task(keep_renewing())
    try:
        await work_through(taken, read, 1 if triager.is_embedded else HOSTED_CONCURRENCY, lambda *_: None)
    finally:
        renewing.cancel()
        with suppress(asyncio.CancelledError):
            await renewing
        if len(settled) < len(taken):
            await asyncio.to_thread(claims.give_back)
    return sum(settled)


async def _read(claims: Claims, claim: Claim, triager: Triager) -> bool:
    if claim.attempts > claiming.MAX_ATTEMPTS:
        return await asyncio.to_thread(claims.fail, claim, "Triage was cut off each time it read this call.")
    try:
        triage = await triager.triage(claim.transcript, claim.analysis)
        triage = await asyncio.to_thread(provoking, triage, claim.transcript, claim.broken)
    except Exception as error:
        if isinstance(error, BedsideError) and not isinstance(error, ModelFailure | UnusableDraft):
            raise
        return await asyncio.to_thread(claims.fail, claim, describe_failure(error))
    return await asyncio.to_thread(claims.finish, claim, triage)
