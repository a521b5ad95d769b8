"""The background job that scores each stored call on its source's criteria."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable

from bedside.models.hub import Progress, no_progress
from bedside.running.engine import Engine
from bedside.scoring.scorecard import Scorecard
from bedside.service.calls import queue
from bedside.service.calls.groups import meanings_of
from bedside.service.calls.queue import Claim
from bedside.service.calls.rubrics import RationedModels, score_within_ration
from bedside.service.calls.sources import awaiting_score
from bedside.service.failures import describe_failure
from bedside.service.workspaces.scope import Workspace
from bedside.settings import Settings
from bedside.store.database import Database
from bedside.store.outages import OUTAGES
from bedside.transcript import Transcript

AT_ONCE = 8
# Attempts that never reported, or a call that brings the process down would never be left.
MAX_ATTEMPTS = 5
_RENEWALS_PER_CLAIM = 8
_POLL_SECONDS = 0.5

log = logging.getLogger(__name__)


def score_due(database: Database, settings: Settings, stop: threading.Event | None = None) -> None:
    """A worker's chore. It goes on until no call is due, or until `stop`."""
    if queue.is_any_due(database, None):
        asyncio.run(_Scoring(database, settings, None, stop or threading.Event()).run())


def score_source(workspace: Workspace, settings: Settings, source_id: str, progress: Progress) -> None:
    """For the command line, where no worker may be running."""
    with workspace.read() as scope:
        total = awaiting_score(scope, source_id)
    if total:
        with progress("Scoring calls") as show:
            scoring = _Scoring(workspace.database, settings, source_id, threading.Event(), progress)
            asyncio.run(scoring.run(lambda done: show(min(done, total), total)))


class _Scoring:
    def __init__(
        self,
        database: Database,
        settings: Settings,
        source_id: str | None,
        stop: threading.Event,
        progress: Progress = no_progress,
    ) -> None:
        self._database, self._settings, self._source_id, self._stop = database, settings, source_id, stop
        self._models = RationedModels(settings)
        self._engine = Engine(settings, progress, database=database, shared_models=self._models)
        self._going: dict[asyncio.Task[None], Claim] = {}

    async def run(self, show: Callable[[int], None] = lambda done: None) -> None:
        async with self._models, self._engine:
            try:
                await self._work(show)
            finally:
                for task in self._going:
                    task.cancel()
                await asyncio.gather(*self._going, return_exceptions=True)
                if self._going:
                    queue.give_back(self._database, self._going.values())

    async def _work(self, show: Callable[[int], None]) -> None:
        """A place that comes free is filled at once, so that a slow judge holds up no other call."""
        done, renewed_at = 0, time.monotonic()
        while not self._stop.is_set():
            room = AT_ONCE - len(self._going)
            for claim in await asyncio.to_thread(queue.take, self._database, self._source_id, room):
                self._going[asyncio.create_task(self._score(claim))] = claim
            if not self._going:
                return
            ended, _ = await asyncio.wait(self._going, timeout=_POLL_SECONDS, return_when="FIRST_COMPLETED")
            for task in ended:
                # One that raised keeps its attempt, and is due again when its claim lapses.
                del self._going[task]
                task.result()
            show(done := done + len(ended))
            if time.monotonic() - renewed_at > queue.CLAIM_SECONDS / _RENEWALS_PER_CLAIM:
                # Not in a thread: those may all be busy with checks.
                queue.renew(self._database, self._going.values())
                renewed_at = time.monotonic()

    async def _score(self, claim: Claim) -> None:
        card = await self._scorecard(claim) if claim.source.scoring_criteria else None
        meanings = await asyncio.to_thread(meanings_of, self._settings, card) if card else {}
        await asyncio.to_thread(queue.finish, self._database, claim, card, meanings)

    async def _scorecard(self, claim: Claim) -> Scorecard:
        if claim.content.had_outage:
            return Scorecard(
                criteria=[],
                doubt="A provider's limit cut the call short, so it says nothing about the agent.",
            )
        if claim.attempts > MAX_ATTEMPTS:
            return Scorecard(criteria=[], doubt="Scoring was cut off each time that it reached this call.")
        try:
            call = Transcript.model_validate(claim.content.transcript)
            return await score_within_ration(self._engine, self._database, claim.source, claim.call.id, call)
        except OUTAGES:
            raise
        except Exception as error:
            # Tried again, it would hold up every call behind it.
            log.error("Call %s cannot be scored: %s", claim.call.id, describe_failure(error))
            return Scorecard(criteria=[], doubt=f"Bedside failed on this call: {describe_failure(error)}.")
