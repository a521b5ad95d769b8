"""What every way of reaching an agent provides."""

import json
from abc import abstractmethod
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from typing import Any, ClassVar, Protocol, runtime_checkable
from uuid import uuid4

from bedside.calling.network import Network
from bedside.calling.tools import Tools
from bedside.errors import Unavailable
from bedside.models.hub import Progress, no_progress
from bedside.record import Record
from bedside.suite import Noise, Scenario
from bedside.transcript import EndReason, Metrics, Turn

_SCENARIOS_OWN = Tools()


class Unreachable(Unavailable):
    """The agent never took the call. That is the infrastructure's failure, so there is no score."""


class Disrupted(Unreachable):
    """The call could not go on, as at a rate limit. However far it had come, it gets no score."""


@dataclass(frozen=True)
class CallSetup:
    """One attempt at one call. A pack's question has no scenario."""

    scenario: Scenario | None = None
    noise: Noise | None = None
    session_id: str = field(default_factory=lambda: str(uuid4()))
    # Left out, they are the scenario's own.
    tools: Tools = _SCENARIOS_OWN

    def __post_init__(self) -> None:
        if self.tools is _SCENARIOS_OWN:
            object.__setattr__(self, "tools", Tools(self.scenario))

    def template_values(self) -> dict[str, Any]:
        """For a template that is filled before anything has been said."""
        variables = self.scenario.variables if self.scenario else {}
        return {"message": "", "messages": [], "sessionId": self.session_id, "variables": variables}

    def headers(self) -> dict[str, str]:
        """For a line whose protocol has no other place for the session and the variables."""
        variables = self.scenario and self.scenario.variables
        extra = {"X-Bedside-Variables": json.dumps(variables)} if variables else {}
        return {"X-Bedside-Session": self.session_id} | extra


@dataclass(frozen=True)
class Exchange:
    """What a line carried in one step, in order: the caller's words, tool calls, the agent's words.

    An agent that took the call and then failed is reported in `ended`, not raised: it gets a score.
    """

    turns: list[Turn]
    ended: EndReason | None = None
    detail: str | None = None
    # The agent is still speaking, and the tester is to cut in.
    is_interrupted: bool = False

    def __post_init__(self) -> None:
        # Here, so that no line's reasoning is heard by the tester or read as an answer.
        object.__setattr__(self, "turns", [turn.with_reasoning_apart() for turn in self.turns])

    @property
    def agent_text(self) -> str:
        return "\n".join(turn.text for turn in self.turns if turn.role == "agent")


class Conversation(Protocol):
    async def opening(self) -> Exchange:
        """What the agent says before the tester speaks. Most text agents say nothing."""

    async def say(self, text: str) -> Exchange:
        """Delivers the tester's words and waits for the agent's answer. May raise `Unreachable`."""

    def metrics(self) -> Metrics:
        """Read after the line has hung up."""


@dataclass(frozen=True)
class Prospect:
    """What follows the next step, so that a line in real time can get the tester's words ahead of time."""

    # What the tester would say if these turns were all that the step gave. None after its last line.
    answer: Callable[[list[Turn]], Awaitable[str]] | None = None
    # What it would say to interrupt, which may be nothing.
    cut_in: Callable[[], Awaitable[str]] | None = None
    # Not so a goodbye, or a machine's line.
    needs_answer: bool = True
    hangs_up: bool = False


@runtime_checkable
class Recorded(Protocol):
    """A conversation in sound, where words can overlap and go on after the last step."""

    def expect(self, prospect: Prospect) -> None:
        """Holds for the next step only."""

    async def keep(self) -> list[Turn]:
        """After hanging up: stores the recording, and gives every turn as it was played."""


class Line(Record):
    """A way to reach an agent. Its fields are the connection's options, and only `dial` must be written."""

    # Calls are then placed one at a time unless the user asks for more, and the suite's noise applies.
    carries_audio: ClassVar[bool] = False
    # For a line that runs code or reads files on this machine. Only a local suite may then name it.
    local_only: ClassVar[bool] = False
    # It offers `setup.tools` to a model, and runs the ones that the model asks for.
    runs_tools: ClassVar[bool] = False

    @property
    def shows_tools(self) -> bool | None:
        """Whether the agent's tool calls reach the transcript. None where it may run them out of sight."""
        return None

    @property
    def is_spoken(self) -> bool | None:
        """Whether its calls are in sound. None where that depends on the agent."""
        return self.carries_audio

    @abstractmethod
    def dial(self, setup: CallSetup, network: Network) -> AbstractAsyncContextManager[Conversation]:
        """Opens a session of its own with the agent, and hangs up on exit. May raise `Unreachable`."""

    async def probe(self, network: Network) -> None:
        """Raises `Unreachable` if the agent is plainly not there. The agent gets no message."""

    async def prepare(self, noise: Noise | None, progress: Progress = no_progress) -> None:
        """Raises now what would fail every call, and loads what the first one would wait for."""
