"""What is worked out from whole releases, once, however many calls are being scored."""

import threading
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def once_per_release(build: Callable[P, T]) -> Callable[P, T]:
    """Its arguments must include the releases' ids, which are never used again."""
    cached, building = lru_cache(maxsize=2)(build), threading.Lock()

    @wraps(build)
    def built(*args: P.args, **kwargs: P.kwargs) -> T:
        with building:
            return cached(*args, **kwargs)  # type: ignore[arg-type]

    return built
