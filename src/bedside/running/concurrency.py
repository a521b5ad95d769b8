"""Working through a run's calls, several at a time."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from bedside.models.hub import Show

DEFAULT_CONCURRENCY = 8
MAX_CONCURRENCY = 1_000

Item = TypeVar("Item")
Result = TypeVar("Result")


def most_at_once(*, by_voice: bool, is_tester_embedded: bool) -> int | None:
    """Local models fill the processor, and a live call cannot wait for them. None where neither holds."""
    return 1 if by_voice else 2 if is_tester_embedded else None


async def work_through(
    items: Sequence[Item], take: Callable[[Item], Awaitable[Result]], concurrency: int | None, show: Show
) -> list[Result]:
    """In the items' order. The first error stops the others at once, and is raised."""
    waiting, done = enumerate(items), dict[int, Result]()

    async def work() -> None:
        for index, item in waiting:
            done[index] = await take(item)
            show(len(done), len(items))

    show(0, len(items))
    try:
        async with asyncio.TaskGroup() as workers:
            for _ in range(min(concurrency or DEFAULT_CONCURRENCY, len(items))):
                workers.create_task(work())
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None
    return [done[index] for index in range(len(items))]
