"""The one wiring of the tester, the network and the scorer. Every way of examining calls goes through it."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, suppress
from typing import Self

from bedside.audio.recordings import recording_of
from bedside.calling.backend.session import CallBackend
from bedside.calling.backend.steps import Steps
from bedside.calling.call import place_call
from bedside.calling.line import Line, Unreachable
from bedside.calling.network import Network
from bedside.calling.tester.casting import needs_model, refuse_other_languages
from bedside.language.light import LightReader
from bedside.models.chat import ModelFailure
from bedside.models.hub import Progress, no_progress
from bedside.models.roles import Models
from bedside.running.backends import ready_to_call
from bedside.running.outcome import CallOutcome, Failure, Placing
from bedside.running.voices import prepare_line
from bedside.scoring.check import Resources
from bedside.scoring.judge.question import Briefing
from bedside.scoring.scorecard import Scorecard
from bedside.scoring.scorer import Scorer
from bedside.settings import Settings
from bedside.store.database import Database
from bedside.suite import Scenario, SuiteSettings, turn_taking_criterion
from bedside.transcript import Transcript


class Engine:
    """Use it with `async with`. No model is started, and no store opened, before something needs it.

    Its steps raise `BedsideError` only where every other call would fail alike. End the run with that.
    """

    def __init__(
        self,
        settings: Settings,
        progress: Progress = no_progress,
        *,
        database: Database | None = None,
        shared_models: Models | None = None,
        allow_private: bool = True,
    ) -> None:
        """A `database` and `shared_models` stay their owner's to close."""
        self.progress = progress
        self.models = shared_models or Models(settings, progress)
        self._owns_models = shared_models is None
        self._network = Network(allow_private=allow_private)
        self._scorer = Scorer(Resources(settings, database, progress), self.models)
        self._reader = LightReader(settings, progress)
        self._open = AsyncExitStack()

    async def __aenter__(self) -> Self:
        self._open.callback(self._scorer.resources.close)
        if self._owns_models:
            await self._open.enter_async_context(self.models)
        await self._open.enter_async_context(self._network)
        return self

    async def __aexit__(self, *_error: object) -> None:
        await self._open.aclose()

    async def get_ready(self, suite: SuiteSettings, scenarios: Sequence[Scenario], line: Line) -> None:
        if self.models.is_embedded("tester"):
            refuse_other_languages(scenarios, self.models.describe("tester"))
            # Nobody should download a model only to learn that the agent is not running.
            await line.probe(self._network)
        await prepare_line(line, suite, scenarios, self.progress)
        if any(map(needs_model, scenarios)):
            await self.models.chat("tester")

    async def place(
        self,
        suite: SuiteSettings,
        scenario: Scenario,
        line: Line,
        *,
        with_model: bool = True,
        before_setup: Callable[[str], Awaitable[None]] | None = None,
    ) -> CallOutcome:
        """`placed`, or `failed` through no fault of the agent's. Without a model, code words the tester."""
        backend = CallBackend(ready_to_call(suite.backend), line, self._network, before_setup)
        noise = suite.noise_for(scenario)
        try:
            tester = await self.models.chat("tester") if with_model and needs_model(scenario) else None
            placed = await place_call(
                scenario,
                line,
                self._network,
                tester,
                max_turns=suite.max_turns,
                noise=noise,
                backend=backend,
                reader=self._reader,
            )
        except (Unreachable, ModelFailure) as error:
            failure = Failure(kind="infrastructure", message=str(error), session_id=backend.session_id)
            return CallOutcome("failed", failure=failure)
        # Only a warning, since the agent may have tools of its own beside the mocks.
        placed.transcript.metrics.warnings += [
            f'The criterion "{each.key}" forbids {unknown}'
            for each in suite.criteria_for(scenario)
            if each.check == "tool_not_called" and (unknown := backend.unknown_tool(each.options["tool"]))
        ]
        # Whether a Twilio call is in sound or in text shows only once the agent has answered.
        by_voice = line.carries_audio and not (placed.transcript.metrics.model_extra or {}).get("asText")
        placing = Placing(
            spoiled_attempts=placed.spoiled_attempts,
            poor_lines=placed.poor_lines,
            scripted_lines=placed.scripted_lines,
            noise_applied=by_voice if noise else None,
            noise=noise if by_voice else None,
            voice_applied=by_voice if scenario.voice else None,
            usage=placed.usage,
        )
        if not placed.spoiled:
            return CallOutcome("placed", placed.transcript, placing)
        message = f"The tester spoiled every attempt at this call. {placed.spoiled}"
        return CallOutcome(
            "failed", placed.transcript, placing, failure=Failure(kind="tester", message=message)
        )

    async def tear_down(self, suite: SuiteSettings, scenario: Scenario, session_id: str) -> None:
        """What a process that was killed in the middle of a call may have left in the backend."""
        if suite.backend:
            with suppress(Unreachable):
                await Steps(suite.backend, scenario, session_id, self._network).tear_down()

    async def score(self, suite: SuiteSettings, scenario: Scenario | None, call: Transcript) -> Scorecard:
        """A call that no run placed has no scenario."""
        criteria = suite.criteria_for(scenario) if scenario else suite.scoring_criteria
        if not recording_of(call.metrics):
            # A suite may have it for its voice lines, and a Twilio call may turn out to be in text.
            criteria = [each for each in criteria if each != turn_taking_criterion()]
        briefing = Briefing(suite.agent_policy, scenario.expected_outcome if scenario else None)
        return await self._scorer.score(call, list(map(suite.dated, criteria)), briefing, scenario)
