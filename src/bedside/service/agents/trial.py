"""Testing an agent's connection: one greeting, and what comes back."""

import asyncio
import time

from pydantic import Field

from bedside.audio.recordings import Recordings, recording_of
from bedside.calling.line import CallSetup, Exchange, Line, Recorded
from bedside.calling.network import Network
from bedside.calling.text import GREETING
from bedside.errors import BedsideError
from bedside.record import Record
from bedside.service.agents.connections import check_callable, line_with_secrets
from bedside.service.agents.tables import AgentRow
from bedside.service.deployment import Deployment
from bedside.service.workspaces.scope import Workspace
from bedside.transcript import AGENT_FAILURES

TRIAL_SECONDS = 60


class Trial(Record):
    ok: bool
    reply: str | None = None
    error: str | None = Field(default=None, description="What went wrong, and what to do about it.")
    duration_ms: int


async def try_agent(workspace: Workspace, agent_id: str, deployment: Deployment) -> Trial:
    """Raises only where the agent may not be called. Its failure to answer is the trial's result."""
    line = await asyncio.to_thread(_line, workspace, agent_id, deployment)
    return await try_line(line, allow_private=deployment.allow_private)


async def try_line(line: Line, *, allow_private: bool) -> Trial:
    started, reply = time.monotonic(), None
    try:
        await line.prepare(None)
        async with asyncio.timeout(TRIAL_SECONDS):
            answer = await _greet(line, allow_private)
        reply = answer.agent_text.strip() or None
        error = None if reply else "The agent took the call, but said nothing."
        if error or answer.ended in AGENT_FAILURES:
            error = answer.detail or error
    except BedsideError as failure:
        error = str(failure)
    except TimeoutError:
        error = f"The agent did not answer within {TRIAL_SECONDS} seconds."
    duration_ms = round(1000 * (time.monotonic() - started))
    return Trial(ok=error is None, reply=reply, error=error, duration_ms=duration_ms)


def _line(workspace: Workspace, agent_id: str, deployment: Deployment) -> Line:
    with workspace.read() as scope:
        agent = scope.get(AgentRow, agent_id)
    check_callable(agent, deployment)
    return line_with_secrets(agent.connection, agent.sealed_secrets, deployment.vault)


async def _greet(line: Line, allow_private: bool) -> Exchange:
    async with (
        Network(allow_private=allow_private) as network,
        line.dial(CallSetup(), network) as conversation,
    ):
        opening = await conversation.opening()
        # A text agent's greeting comes by another way than its answers, and proves nothing about those.
        is_enough = opening.ended or (opening.agent_text and isinstance(conversation, Recorded))
        answer = opening if is_enough else await conversation.say(GREETING)
    if recording := recording_of(conversation.metrics()):
        await asyncio.to_thread(lambda: Recordings.load().delete([recording]))
    return answer
