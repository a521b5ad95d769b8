"""Asking an agent a pack's questions. Each has a call of its own, and only its wording is sent."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from pydantic import Field

from bedside.calling.line import CallSetup, Line, Unreachable
from bedside.calling.network import Network
from bedside.errors import Unavailable
from bedside.packs.grading import Result, failed, grade_answer
from bedside.packs.prose import read_answer
from bedside.packs.question import Question

MAX_CONCURRENCY = 1_000

# As with a suite, there is no score unless nine in ten calls got through.
_UNREACHED_SHARE = 0.1
_RETRY_PAUSES_SECONDS = (0.2, 1.0)
_FAILURES_BEFORE_ANY_REPLY = 20


class AskedResult(Result):
    tags: list[str]
    reply: str | None = Field(description="The agent's own words, from which `given` was read.")
    error: str | None = Field(description="Why there is no reply.")


@dataclass
class _Tally:
    total: int
    done: int = 0
    replied: int = 0
    unreached: int = 0


async def ask_all(
    questions: list[Question],
    line: Line,
    network: Network,
    *,
    concurrency: int,
    on_progress: Callable[[int, int], None],
) -> list[AskedResult]:
    """In the questions' order. Raises `Unavailable` rather than score an agent that is not there."""
    results: dict[str, AskedResult] = {}
    remaining = iter(questions)
    tally = _Tally(len(questions))

    async def keep_asking() -> None:
        for question in remaining:
            result = results[question.id] = await _ask(question, line, network, tally)
            tally.done += 1
            tally.replied += result.reply is not None
            if not tally.replied and tally.done >= min(tally.total, _FAILURES_BEFORE_ANY_REPLY + concurrency):
                raise Unavailable(f"The agent answered none of {tally.done} questions. {result.error}")
            on_progress(tally.done, tally.total)

    try:
        async with asyncio.TaskGroup() as askers:
            for _ in range(min(concurrency, len(questions))):
                askers.create_task(keep_asking())
    except* Unavailable as failures:
        raise failures.exceptions[0] from None
    return [results[question.id] for question in questions]


async def _ask(question: Question, line: Line, network: Network, tally: _Tally) -> AskedResult:
    """Only a call that never got through is tried again. The agent's own failure is its answer."""
    pauses = iter(_RETRY_PAUSES_SECONDS)
    while True:
        try:
            return await _call(question, line, network)
        except Unreachable as error:
            if pause := next(pauses, None):
                await asyncio.sleep(pause)
                continue
            tally.unreached += 1
            if not tally.replied:
                raise
            if tally.unreached > _UNREACHED_SHARE * tally.total:
                raise Unreachable(
                    f"{error} {tally.unreached} of {tally.total} questions did not get through, so there "
                    f"is no score."
                ) from None
            return _unanswered(question, str(error))


async def _call(question: Question, line: Line, network: Network) -> AskedResult:
    async with line.dial(CallSetup(), network) as conversation:
        exchange = await conversation.opening()
        if exchange.ended:
            return _unanswered(question, exchange.detail or "The agent hung up before the question.")
        exchange = await conversation.say(question.question)
    reply = exchange.agent_text
    if not reply:
        return _unanswered(question, exchange.detail or "The agent hung up without an answer.")
    answer = None if exchange.ended == "agent_error" else read_answer(question, reply)
    result = failed(question, None, "wrong_type") if answer is None else grade_answer(question, answer)
    return AskedResult(**vars(result), tags=question.tags, reply=reply, error=exchange.detail)


def _unanswered(question: Question, why: str) -> AskedResult:
    return AskedResult(**vars(failed(question, None, "missing")), tags=question.tags, reply=None, error=why)
