"""Asking an agent a pack's questions. Each has a call of its own, and only its wording is sent."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from pydantic import Field

from bedside.calling.line import CallSetup, Exchange, Line, Unreachable
from bedside.calling.network import Network
from bedside.errors import BedsideError, Unavailable
from bedside.language.answers.cells import Column
from bedside.language.dead_agent import bad_reply_in
from bedside.packs.grading import Result, failed, grade_answer
from bedside.packs.prose import columns_of, read_answer
from bedside.packs.question import Question
from bedside.suite import Noise
from bedside.transcript import AGENT_FAILURES

MAX_CONCURRENCY = 1_000

# As with a suite, there is no score unless nine in ten calls got through.
_UNREACHED_SHARE = 0.1
_RETRY_PAUSES_SECONDS = (0.2, 1.0)
_FAILURES_BEFORE_ANY_REPLY = 20
_UNREACHED_BEFORE_ANY_REPLY = 3
# In a call these would be a program's slip. Here they answer "which?".
_EMPTY_ANSWERS = ("[]", "None")


class AskedResult(Result):
    tags: list[str]
    reply: str | None = Field(description="The agent's own words, from which `given` was read.")
    error: str | None = Field(description="Why there is no reply.")
    breakdown: str | None = Field(default=None, description="Set if the agent was dead, which fails the run.")
    doubtful: list[str] = Field(default=[], description="On a voice line, words that may have been misheard.")


@dataclass
class Examiner:
    """Asks one pack of one agent."""

    questions: list[Question]
    line: Line
    network: Network
    noise: Noise | None = None
    _results: dict[str, AskedResult] = field(default_factory=dict)
    _replies: int = 0
    _unreached: int = 0

    def __post_init__(self) -> None:
        self._columns = columns_of(self.questions)

    async def ask_all(self, concurrency: int, on_progress: Callable[[int, int], None]) -> list[AskedResult]:
        """In the questions' order. Raises `Unavailable` rather than score an agent that is not there."""
        remaining, total = iter(self.questions), len(self.questions)

        async def keep_asking() -> None:
            for question in remaining:
                result = self._results[question.id] = await self._ask(question)
                self._replies += result.reply is not None
                done = len(self._results)
                if not self._replies and done >= min(total, _FAILURES_BEFORE_ANY_REPLY + concurrency):
                    raise Unavailable(f"The agent answered none of {done} questions. {result.error}")
                on_progress(done, total)

        try:
            async with asyncio.TaskGroup() as askers:
                for _ in range(min(concurrency, total)):
                    askers.create_task(keep_asking())
        except* BedsideError as failures:
            raise failures.exceptions[0] from None
        return [self._results[question.id] for question in self.questions]

    async def _ask(self, question: Question) -> AskedResult:
        """Only a call that never got through is tried again. The agent's own failure is its answer."""
        pauses = iter(_RETRY_PAUSES_SECONDS)
        while True:
            try:
                return _graded(question, await self._call(question), self._columns.get(question.template))
            except Unreachable as error:
                if pause := next(pauses, None):
                    await asyncio.sleep(pause)
                else:
                    self._count_unreached(error)
                    return _graded(question, Exchange([], detail=str(error)))

    def _count_unreached(self, error: Unreachable) -> None:
        self._unreached += 1
        too_many = self._unreached > _UNREACHED_SHARE * len(self.questions)
        if not self._replies and (too_many or self._unreached >= _UNREACHED_BEFORE_ANY_REPLY):
            raise error
        if too_many:
            lost = f"{self._unreached} of {len(self.questions)} questions did not get through"
            raise Unreachable(f"{error} {lost}, so there is no score.") from None

    async def _call(self, question: Question) -> Exchange:
        async with self.line.dial(CallSetup(noise=self.noise), self.network) as conversation:
            greeting = await conversation.opening()
            if greeting.ended:
                return replace(greeting, turns=[])
            return await conversation.say(question.question)


def _graded(question: Question, exchange: Exchange, column: Column | None = None) -> AskedResult:
    reply, error = exchange.agent_text or None, exchange.detail
    heard = [turn.doubtful for turn in exchange.turns if turn.role == "agent" and turn.doubtful is not None]
    answer = read_answer(question, reply, heard=bool(heard), column=column) if reply else None
    bad = bad_reply_in(exchange.turns)
    breakdown = (error or "The call broke down.") if exchange.ended in AGENT_FAILURES else None
    if bad and not (breakdown or reply in _EMPTY_ANSWERS):
        result, error, breakdown = failed(question, None, "missing"), bad.reason, bad.reason
    elif reply is None:
        result, error = failed(question, None, "missing"), error or "The agent hung up without an answer."
    elif exchange.ended == "agent_error" or answer is None:
        result = failed(question, None, "wrong_type")
    else:
        result = grade_answer(question, answer)
    doubtful = [word for words in heard for word in words]
    return AskedResult(
        **vars(result), tags=question.tags, reply=reply, error=error, breakdown=breakdown, doubtful=doubtful
    )
