"""Failures that a user can act on. Each carries its exit status and its HTTP status."""

from collections.abc import Iterable
from difflib import get_close_matches


class BedsideError(Exception):
    """The message says what went wrong and what to do. It never holds a transcript or a secret."""

    exit_status = 2
    http_status = 400
    code = "invalid-request"


class BadInput(BedsideError):
    pass


class TooLarge(BadInput):
    http_status = 413
    code = "too-large"


class Unauthorized(BedsideError):
    http_status = 401
    code = "unauthorized"


class Forbidden(BedsideError):
    http_status = 403
    code = "forbidden"


class PlanUpgradeRequired(Forbidden):
    code = "plan-upgrade-required"


class RateLimited(BedsideError):
    exit_status = 3
    http_status = 429
    code = "rate-limited"

    def __init__(self, message: str, retry_after: int = 1) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class NotFound(BedsideError):
    http_status = 404
    code = "not-found"


class Conflict(BedsideError):
    http_status = 409
    code = "conflict"


class Unavailable(BedsideError):
    """The input was fine, but something that the job needs is missing or down."""

    exit_status = 3
    http_status = 503
    code = "unavailable"


def suggest(word: str, choices: Iterable[str]) -> str:
    """A sentence that offers the nearest choice to a mistyped word, or else lists them all."""
    by_folded = {choice.casefold(): choice for choice in choices}
    if nearest := get_close_matches(word.casefold(), by_folded, n=1):
        return f'Did you mean "{by_folded[nearest[0]]}"?'
    return f"Use one of: {', '.join(by_folded.values())}."
