"""Running a suite and scoring calls, with no server, store or key."""

import asyncio
import warnings
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from bedside.calling.backend.session import refuse_unused_tools
from bedside.library.arguments import (
    AgentLike,
    CallsLike,
    CriteriaLike,
    SuiteLike,
    options_of,
    records_in,
    suite_and_line,
    suite_for_scoring,
)
from bedside.library.report import Report
from bedside.presenting.console import progress
from bedside.running.engine import Engine
from bedside.running.existing_calls import readable_calls, score_calls
from bedside.running.plan import Plan, minimums_for
from bedside.running.suite_run import run_in_memory
from bedside.scoring.verdict import PASS_MARK
from bedside.settings import Settings


def run(
    suite: SuiteLike,
    agent: AgentLike | None = None,
    *,
    min_score: float = PASS_MARK,
    min_pass_rate: float | None = None,
    concurrency: int | None = None,
) -> Report:
    """Places a suite's calls and scores them. The suite is a path, a dict or a `Suite`.

    The agent is a function, plain or async, that takes the caller's `message` and returns its reply. It may
    also name `messages`, `session_id` and `variables`. Without one, the suite's own agent is called.
    """
    return _wait_for(
        arun(suite, agent, min_score=min_score, min_pass_rate=min_pass_rate, concurrency=concurrency)
    )


async def arun(
    suite: SuiteLike,
    agent: AgentLike | None = None,
    *,
    min_score: float = PASS_MARK,
    min_pass_rate: float | None = None,
    concurrency: int | None = None,
) -> Report:
    """As `run`. An async agent runs on the caller's own event loop."""
    options = options_of(min_score, min_pass_rate, concurrency)
    written, line, name = suite_and_line(suite, agent)
    plan = Plan.of(written.on_line(by_voice=line.carries_audio), written.scenarios)
    refuse_unused_tools(written.backend, plan.scenarios, type(line))
    minimums = minimums_for(written, options.min_score, options.min_pass_rate)
    async with _engine() as engine:
        return Report(**dict(await run_in_memory(engine, plan, line, name, minimums, options.concurrency)))


def score(
    calls: CallsLike,
    criteria: CriteriaLike | None = None,
    *,
    min_score: float = PASS_MARK,
    min_pass_rate: float | None = None,
    concurrency: int | None = None,
    agent_speaker: str | int | None = None,
) -> Report:
    """Scores calls that have already happened: paths, dicts or `Transcript`s, in any format that imports.

    The criteria are a list, as in a suite file, or a suite to take them from. Left out, they are the default.
    `agent_speaker` is the agent's number or name, where a call's speakers have no roles.
    """
    return _wait_for(
        ascore(
            calls,
            criteria,
            min_score=min_score,
            min_pass_rate=min_pass_rate,
            concurrency=concurrency,
            agent_speaker=agent_speaker,
        )
    )


async def ascore(
    calls: CallsLike,
    criteria: CriteriaLike | None = None,
    *,
    min_score: float = PASS_MARK,
    min_pass_rate: float | None = None,
    concurrency: int | None = None,
    agent_speaker: str | int | None = None,
) -> Report:
    """As `score`."""
    options, suite = options_of(min_score, min_pass_rate, concurrency), suite_for_scoring(criteria)
    # In a thread, since a recording is transcribed on an event loop of its own.
    read = await asyncio.to_thread(readable_calls, records_in(calls, agent_speaker))
    minimums = minimums_for(suite, options.min_score, options.min_pass_rate)
    async with _engine() as engine:
        return Report(**dict(await score_calls(engine, read, suite, minimums, options.concurrency)))


def _engine() -> Engine:
    """It shows the progress of a model's download, which would otherwise look like a hang."""
    engine = Engine(Settings.load(), progress)
    if notice := engine.models.judge_notice:
        warnings.warn(notice, stacklevel=3)
    return engine


def _wait_for(work: Coroutine[Any, Any, Report]) -> Report:
    """A notebook's thread already runs an event loop, so the work then gets a thread of its own."""
    if not _is_loop_running():
        return asyncio.run(work)
    loop = asyncio.new_event_loop()
    task = loop.create_task(work)

    def finish() -> Report:
        with asyncio.Runner(loop_factory=lambda: loop):
            return loop.run_until_complete(task)

    with ThreadPoolExecutor(1) as thread:
        try:
            return thread.submit(finish).result()
        except KeyboardInterrupt:
            loop.call_soon_threadsafe(task.cancel)
            raise


def _is_loop_running() -> bool:
    try:
        return asyncio.get_running_loop().is_running()
    except RuntimeError:
        return False
