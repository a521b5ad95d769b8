"""The reader's chat model, for threads: started on first use, and asked each thing once."""

import asyncio
import json
import threading
import time
from collections import OrderedDict
from collections.abc import Sequence
from concurrent.futures import CancelledError, Future
from contextlib import AsyncExitStack
from dataclasses import dataclass
from hashlib import sha256

from bedside.errors import BedsideError, Unavailable
from bedside.models import embedded
from bedside.models.chat import ChatModel, Completion, Message
from bedside.models.failures import Rejected
from bedside.models.hub import Progress
from bedside.models.weights import Weights
from bedside.settings import READER_SETTING, ModelChoice, Settings

MAX_REMEMBERED_ANSWERS = 20_000
HOSTED_AT_ONCE = 8
# Some endpoints allow no shorter reply.
MIN_HOSTED_TOKENS = 16
# One failure may be that question's alone. After this many in a row, none is sent for a while.
FAILURES_OF_AN_OUTAGE = 2
RETRY_AFTER_SECONDS = 60

_CLOSED = "The reader was closed before its model answered."


@dataclass(frozen=True)
class _Failure:
    message: str
    when: float

    @property
    def stands(self) -> bool:
        return time.monotonic() - self.when < RETRY_AFTER_SECONDS


_Answer = Completion | _Failure


class ChatConnection:
    """Safe to share between threads. Connections that are open together share the model and its answers.

    The service has one for each run, and the embedded model takes gigabytes.
    """

    def __init__(self, source: ModelChoice | Weights, settings: Settings, progress: Progress) -> None:
        self._source, self._settings, self._progress = source, settings, progress
        self._is_closed = False

    def ask(
        self, messages: Sequence[Message], max_tokens: int, *, with_probabilities: bool = False
    ) -> Completion:
        """Raises `Unavailable`."""
        with _lock:
            if self._is_closed:
                raise Unavailable(_CLOSED)
            if self._source not in _sessions:
                _sessions[self._source] = _Session(self._source, self._settings, self._progress)
            _sessions[self._source].users.add(self)
            pending = _sessions[self._source].answer(messages, max_tokens, with_probabilities)
        try:
            answer = pending.result()
        except CancelledError:
            raise Unavailable(_CLOSED) from None
        if isinstance(answer, _Failure):
            raise Unavailable(answer.message)
        return answer

    def close(self) -> None:
        """The last one to close ends the model."""
        with _lock:
            self._is_closed = True
            if (session := _sessions.get(self._source)) is None:
                return
            session.users.discard(self)
            if session.users:
                return
            del _sessions[self._source]
        session.close()


def _is_stale(pending: Future[_Answer]) -> bool:
    if not pending.done():
        return False
    if pending.cancelled() or pending.exception():
        return True
    answer = pending.result()
    return isinstance(answer, _Failure) and not answer.stands


class _Session:
    """The model on an event loop of its own, so that a check may wait for it from any thread or loop."""

    def __init__(self, source: ModelChoice | Weights, settings: Settings, progress: Progress) -> None:
        self._source, self._cache, self._progress = source, settings.model_cache, progress
        self.users: set[ChatConnection] = set()
        self._answers: OrderedDict[bytes, Future[_Answer]] = OrderedDict()
        self._model: ChatModel | None = None
        self._open = AsyncExitStack()
        # The embedded model has every core already, and questions that share a batch change its rounding.
        self._turns = asyncio.Semaphore(1 if isinstance(source, Weights) else HOSTED_AT_ONCE)
        self._failures: list[_Failure] = []
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="bedside-reader", daemon=True)
        self._thread.start()

    def answer(
        self, messages: Sequence[Message], max_tokens: int, with_probabilities: bool
    ) -> Future[_Answer]:
        """Call it under the lock. Answers are kept in memory only, under a digest of the question."""
        key = sha256(json.dumps([messages, max_tokens, with_probabilities]).encode()).digest()
        if key not in self._answers or _is_stale(self._answers[key]):
            asking = self._ask(messages, max_tokens, with_probabilities)
            self._answers[key] = asyncio.run_coroutine_threadsafe(asking, self._loop)
        self._answers.move_to_end(key)
        if len(self._answers) > MAX_REMEMBERED_ANSWERS:
            self._answers.popitem(last=False)
        return self._answers[key]

    def close(self) -> None:
        try:
            asyncio.run_coroutine_threadsafe(self._end(), self._loop).result()
        finally:
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()

    async def _ask(self, messages: Sequence[Message], max_tokens: int, with_probabilities: bool) -> _Answer:
        async with self._turns:
            if len(self._failures) >= FAILURES_OF_AN_OUTAGE and self._failures[-1].stands:
                return self._failures[-1]
            try:
                self._model = self._model or await self._start()
                tokens = max_tokens if self._model.embedded else max(max_tokens, MIN_HOSTED_TOKENS)
                completion = await self._model.complete(
                    messages, max_tokens=tokens, temperature=0, with_probabilities=with_probabilities
                )
            except BedsideError as error:
                failure = _Failure(f"The model in {READER_SETTING} gave no answer. {error}", time.monotonic())
                if self._model is None:
                    self._failures = [failure] * FAILURES_OF_AN_OUTAGE
                elif not isinstance(error, Rejected):
                    self._failures = [*self._failures, failure][-FAILURES_OF_AN_OUTAGE:]
                return failure
            self._failures.clear()
            return completion

    async def _start(self) -> ChatModel:
        source = self._source
        if isinstance(source, Weights):
            return await self._open.enter_async_context(embedded.serve(source, self._cache, self._progress))
        model = ChatModel.hosted(source)
        self._open.push_async_callback(model.close)
        return model

    async def _end(self) -> None:
        waiting = asyncio.all_tasks() - {asyncio.current_task()}
        for task in waiting:
            task.cancel()
        await asyncio.gather(*waiting, return_exceptions=True)
        await self._open.aclose()


_lock = threading.Lock()
_sessions: dict[ModelChoice | Weights, _Session] = {}
