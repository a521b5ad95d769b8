"""What an error from a model's endpoint means, whichever vendor worded it."""

import json
import re
from dataclasses import dataclass
from typing import Any, Self

from bedside.errors import Unavailable

_NO_CREDIT_CODES = {
    "billing_error",
    "billing_hard_limit_reached",
    "billing_not_active",
    "credit_balance_exhausted",
    "insufficient_quota",
    "organization_spend_limit_exceeded",
    "organization_usage_limit_exceeded",
    "project_spend_limit_exceeded",
    "usage_limit_exceeded",
}
# Anthropic gives these no code of their own.
_NO_CREDIT = re.compile(
    r"credit balance is too low to access|reached your specified (\w+ )?API usage limit|insufficient_quota"
)
_WRONG_KEY = re.compile(r"(invalid|incorrect|valid)[ _]api[ _]key|api[ _]key[ _](not valid|invalid)", re.I)
_NO_MODEL = re.compile(r"model_not_found|model identifier is invalid")
_FILTERED = re.compile(r"content.?(filter|management|policy)|(bio|cyber)_policy|PolicyViolation", re.I)
_TOO_LONG = re.compile(r"context.(length|size|window)|(prompt|input) is too long|input token count", re.I)
# A code or a parameter is shown only if it looks like one, since other words can repeat the request.
_CODE = re.compile(r"[A-Za-z][A-Za-z_.]{0,59}")
_PARAMETER = re.compile(r"[a-z_]{1,40}(\.\w{1,20}|\.?\[\d{0,4}\]){0,6}", re.ASCII)


class ModelRefused(Unavailable):
    """The endpoint will refuse every request alike (a wrong key, no credit), so the run stops."""


class UnknownModel(ModelRefused):
    pass


class ModelFailure(Unavailable):
    """One request failed, retries included. Later ones may work."""


class Rejected(ModelFailure):
    """The fault was in this request, so it says nothing about the next."""

    def __init__(self, message: str, complaint: "Complaint | None" = None) -> None:
        super().__init__(message)
        self.complaint = complaint or Complaint(400)


@dataclass(frozen=True, repr=False)
class Complaint:
    """An endpoint's error. Its `words` can repeat the prompt or the key, so they are never shown."""

    status: int
    codes: tuple[str, ...] = ()
    parameter: str = ""
    words: str = ""

    @classmethod
    def read(cls, status: int, body: bytes) -> Self:
        text = body.decode(errors="replace")
        error = _error_in(text)
        codes = [str(error.get(name) or "") for name in ("code", "status", "type")]
        parameter = str(error.get("param") or "")
        return cls(
            status,
            tuple(filter(_CODE.fullmatch, codes)),
            parameter if _PARAMETER.fullmatch(parameter) else "",
            " ".join([*codes, str(error.get("message") or text)]),
        )

    def __str__(self) -> str:
        named = [*self.codes[:1], *([f"parameter {self.parameter}"] if self.parameter else [])]
        return f"HTTP {self.status} ({', '.join(named)})" if named else f"HTTP {self.status}"

    @property
    def is_out_of_credit(self) -> bool:
        has_the_code = self.status == 402 or _NO_CREDIT_CODES.intersection(self.codes)
        return bool(has_the_code or _NO_CREDIT.search(self.words))

    @property
    def is_filtered(self) -> bool:
        return bool(_FILTERED.search(self.words))

    @property
    def is_too_long(self) -> bool:
        return self.status == 413 or bool(_TOO_LONG.search(self.words))

    def as_error(self, label: str, *, model: str, prefix: str, credential: str = "KEY") -> Unavailable:
        """`model` names the setting that holds the model's name, and `prefix` starts those of the others."""
        status, answered = self.status, f"{label} answered {self}."
        if self.is_out_of_credit:
            return ModelRefused(f"{answered} The account has no credit or no quota left.")
        if status in (404, 405, 410) or (status < 500 and _NO_MODEL.search(self.words)):
            return UnknownModel(
                f"{answered} It has no such model at that path. "
                f"Check {model}, and {prefix}_URL, which usually ends in /v1."
            )
        if status in (401, 403) or (status == 400 and _WRONG_KEY.search(self.words)):
            return ModelRefused(f"{answered} It refused the credentials. Check {prefix}_{credential}.")
        if status < 400:
            return ModelRefused(f"{label} redirects elsewhere. Give the final address in {prefix}_URL.")
        if status == 429:
            return ModelFailure(f"{answered} Lower the concurrency, or try again later.")
        if status not in (400, 413, 422):
            return ModelFailure(answered)
        if self.is_filtered:
            return Rejected(f"{answered} Its content filter stopped the request.", self)
        if self.is_too_long:
            return Rejected(f"{answered} The text is too long for the model.", self)
        return Rejected(answered, self)


def _error_in(text: str) -> dict[str, Any]:
    """Google wraps the error in a list, and vLLM's earlier releases did not wrap it at all."""
    try:
        body = json.loads(text)
        body = body[0] if isinstance(body, list) else body
        error = body.get("error", body)
    except (AttributeError, LookupError, RecursionError, ValueError):
        return {}
    return error if isinstance(error, dict) else {}
