"""The model for each role: the tester, the judge and triage."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import replace
from typing import Self

from bedside.errors import BedsideError
from bedside.models import embedded
from bedside.models.chat import ChatModel
from bedside.models.hub import Progress, no_progress
from bedside.models.weights import Weights, find_weights
from bedside.settings import ModelChoice, ModelRole, Settings

NO_JUDGE = "none"


class Models:
    """Use it with `async with`. Nothing is downloaded or started until a role's model is asked for."""

    def __init__(
        self, settings: Settings, progress: Progress = no_progress, *, patience_seconds: float = 0
    ) -> None:
        self._settings = settings
        self._progress = progress
        self._patience_seconds = patience_seconds
        self._started: dict[ModelChoice | Weights, ChatModel | BedsideError] = {}
        self._starting = asyncio.Lock()
        self._open = AsyncExitStack()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_error: object) -> None:
        self._started.clear()
        await self._open.aclose()

    def is_embedded(self, role: ModelRole) -> bool:
        return self._settings.model_for(role).url is None

    @property
    def has_judge(self) -> bool:
        """An embedded model judges no better than chance, so only one behind an endpoint is asked."""
        return not self.is_embedded("judge")

    @property
    def judge_notice(self) -> str | None:
        """For a user who named a judge that will not be asked."""
        if self.has_judge or not self._settings.judge_model:
            return None
        return (
            "BEDSIDE_JUDGE_MODEL is not used: without BEDSIDE_JUDGE_MODEL_URL it names an embedded model, "
            "and those judge no better than chance. Rubrics are left unscored."
        )

    def describe(self, role: ModelRole) -> str:
        """The model's name. Raises BadInput if the settings name no usable model."""
        if role == "judge" and not self.has_judge:
            return NO_JUDGE
        return self._source(role).name or ""

    async def chat(self, role: ModelRole) -> ChatModel:
        """Roles with the same model share its connections. Each answer has a `usage` of its own."""
        source = self._source(role)
        async with self._starting:
            if source not in self._started:
                try:
                    self._started[source] = await self._start(source)
                except BedsideError as error:
                    # Or each waiting call would try the download again.
                    self._started[source] = error
        model = self._started[source]
        if isinstance(model, BedsideError):
            raise model
        return model.metered()

    def _source(self, role: ModelRole) -> ModelChoice | Weights:
        choice = self._settings.model_for(role)
        if choice.url is None:
            return find_weights(choice.name)
        # A server with one model, such as llama.cpp's, ignores the name.
        return replace(choice, name=choice.name or "default")

    async def _start(self, source: ModelChoice | Weights) -> ChatModel:
        if isinstance(source, Weights):
            server = embedded.serve(source, self._settings.model_cache, self._progress)
            return await self._open.enter_async_context(server)
        model = ChatModel.hosted(source, self._patience_seconds)
        self._open.push_async_callback(model.close)
        return model
