"""Rationing the judge: it reads only a sample of a source's calls, within a daily cap on requests."""

import asyncio
from collections.abc import Callable
from contextvars import ContextVar
from functools import partial
from typing import Any, cast
from uuid import UUID

from sqlalchemy import case, update

from bedside.errors import BedsideError
from bedside.models.chat import ChatModel, Completion, ModelFailure
from bedside.models.roles import Models
from bedside.running.engine import Engine
from bedside.scoring.scorecard import Scorecard
from bedside.service.calls.sources import criteria_of
from bedside.service.calls.tables import SourceRow
from bedside.settings import ModelRole
from bedside.store.database import Database
from bedside.store.table import now
from bedside.suite import SuiteSettings
from bedside.transcript import Transcript

# Why a rubric was not read, and the remedy.
_OFF = "This source sends no call to the judge.", "Give the source a `rubricSample`."
_NOT_SAMPLED = "This call is not in the sample that the judge reads.", "Raise the source's `rubricSample`."
_CAPPED = "The day's requests to the judge were used up.", "Raise the source's `dailyJudgeRequests`."

# Takes one request from the ration of the call that this task is scoring. None where it has no ration.
_ration: ContextVar[Callable[[], bool] | None] = ContextVar("ration", default=None)


class RationedModels(Models):
    """One scorer serves calls in and out of the sample at once. For the latter, there is no judge."""

    @property
    def has_judge(self) -> bool:
        return _ration.get() is not None and super().has_judge

    async def chat(self, role: ModelRole) -> ChatModel:
        return cast(ChatModel, _RationedModel(await super().chat(role)))


class _RationedModel:
    def __init__(self, model: ChatModel) -> None:
        self._model = model

    def __getattr__(self, name: str) -> Any:
        return getattr(self._model, name)

    async def complete(self, *arguments: Any, **options: Any) -> Completion:
        spend = _ration.get()
        is_allowed = False if spend is None else await asyncio.to_thread(spend)
        if not is_allowed:
            raise ModelFailure(_CAPPED[0])
        try:
            return await self._model.complete(*arguments, **options)
        except ModelFailure:
            raise
        except BedsideError as error:
            # A wrong key would end a run. Here it must not keep the checks from raising an alert.
            raise ModelFailure(str(error)) from None


async def score_within_ration(
    engine: Engine, database: Database, source: SourceRow, call_id: str, call: Transcript
) -> Scorecard:
    """Call it in a task of its own, with an engine that has `RationedModels`."""
    withheld = _why_withheld(source, call_id)
    _ration.set(None if withheld else partial(_spend, database, source.id))
    suite = SuiteSettings(name=source.name, scoring_criteria=criteria_of(source))
    card = await engine.score(suite, None, call)
    for verdict in card.criteria:
        if verdict.reason == _CAPPED[0]:
            verdict.remedy = _CAPPED[1]
        elif withheld and verdict.check is None:
            verdict.reason, verdict.remedy = withheld
    return card


def _why_withheld(source: SourceRow, call_id: str) -> tuple[str, str] | None:
    if not source.rubric_sample:
        return _OFF
    # A call's id is random, so the sample is too, and is the same when the call is scored again.
    if UUID(call_id).time_low / 2**32 >= source.rubric_sample:
        return _NOT_SAMPLED
    spent = source.judge_requests if source.judge_day == _today() else 0
    return _CAPPED if spent >= source.daily_judge_requests else None


def _spend(database: Database, source_id: str) -> bool:
    """In one statement, so that all workers together keep to the cap."""
    spent = case((SourceRow.judge_day == _today(), SourceRow.judge_requests), else_=0)
    within_cap = update(SourceRow).where(SourceRow.id == source_id, spent < SourceRow.daily_judge_requests)
    with database.write() as session:
        spending = within_cap.values(judge_day=_today(), judge_requests=spent + 1)
        return session.scalar(spending.returning(SourceRow.id)) is not None


def _today() -> str:
    return now().date().isoformat()
