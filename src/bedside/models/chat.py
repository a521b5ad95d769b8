"""The one chat client, for the tester, the judge, triage and the reader, against any compatible endpoint."""

import json
import math
import re
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import Any, Self

from bedside.models.endpoint import ModelEndpoint, Rejected
from bedside.models.endpoint import ModelFailure as ModelFailure
from bedside.models.endpoint import ModelRefused as ModelRefused
from bedside.reading.reasoning import words_and_reasoning
from bedside.record import Record
from bedside.settings import MODEL_SETTING

# Models that reason spend tokens on it before they write a word.
REASONING_ALLOWANCE = 4_000
# Some endpoints allow no more.
TOP_TOKENS = 5

Message = dict[str, str]


class Usage(Record):
    requests: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            requests=self.requests + other.requests,
            prompt_tokens=self.prompt_tokens + other.prompt_tokens,
            completion_tokens=self.completion_tokens + other.completion_tokens,
        )


@dataclass(frozen=True)
class Completion:
    text: str
    cut_off: bool
    # The likeliest first tokens with their probabilities, where they were asked for and given.
    first_tokens: tuple[tuple[str, float], ...] = ()

    def json_object(self) -> dict[str, Any] | None:
        """The reply's one JSON object, fenced or not. None if it has none or several, or was cut off."""
        start, end = self.text.find("{"), self.text.rfind("}")
        if self.cut_off or start < 0:
            return None
        try:
            text = _ESCAPE.sub(_as_json_escape, self.text[start : end + 1])
            return dict(json.loads(text, object_pairs_hook=_without_repeats, strict=False))
        except (ValueError, RecursionError):
            return None


def _as_json_escape(escape: re.Match[str]) -> str:
    """Models also escape apostrophes, dollars and underscores, which JSON does not allow."""
    return escape[0] if escape[1] in '"\\/bfnrtu' else escape[1]


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(merged := dict(pairs)) != len(pairs):
        raise ValueError("a key appears twice")
    return merged


@dataclass
class _Dialect:
    """Request fields that this endpoint has refused. Learnt once, and shared by all requests."""

    refused: set[str] = field(default_factory=set)

    def learn(self, complaint: str, request: dict[str, Any]) -> bool:
        optional = [name for name in _OPTIONAL if name in request]
        named = [name for name in optional if name in complaint]
        # Endpoints word their refusal of these in too many ways to list.
        culprits = named or [name for name in optional if name in ("response_format", "logprobs")]
        self.refused.update(culprits)
        return bool(culprits)


_OPTIONAL = ("max_tokens", "max_completion_tokens", "temperature", "response_format", "logprobs")
_TOO_LONG = re.compile(r"context.(length|size|window)|content.?(filter|management)", re.IGNORECASE)
_ESCAPE = re.compile(r"\\(.)", re.DOTALL)


class ChatModel:
    def __init__(
        self,
        name: str,
        url: str,
        key: str | None,
        *,
        embedded: bool = False,
        patience_seconds: float = 0,
        setting: str = MODEL_SETTING,
    ) -> None:
        self.name = name
        self.embedded = embedded
        self.usage = Usage()
        self._dialect = _Dialect()
        self._endpoint = ModelEndpoint(
            url, key, use_proxy=not embedded, patience_seconds=patience_seconds, setting=setting
        )

    def metered(self) -> Self:
        """The same model and connections, with a `usage` of its own that starts at zero."""
        view = copy(self)
        view.usage = Usage()
        return view

    async def complete(
        self,
        messages: Sequence[Message],
        *,
        max_tokens: int,
        temperature: float,
        schema: dict[str, Any] | None = None,
        extra: dict[str, Any] | None = None,
        with_probabilities: bool = False,
    ) -> Completion:
        """`schema` is a JSON Schema with a `title`; `extra` holds fields that only llama.cpp knows."""
        while True:
            request = self._request(messages, max_tokens, temperature, schema)
            if with_probabilities and "logprobs" not in self._dialect.refused:
                request |= {"logprobs": True, "top_logprobs": TOP_TOKENS}
            try:
                return self._read(await self._endpoint.post(request | (extra or {})))
            except Rejected as error:
                if _TOO_LONG.search(error.complaint):
                    raise ModelFailure(
                        f"{error} The text is too long for the model, or was filtered."
                    ) from None
                if not self._dialect.learn(error.complaint, request):
                    raise

    async def close(self) -> None:
        await self._endpoint.close()

    def _request(
        self, messages: Sequence[Message], max_tokens: int, temperature: float, schema: dict[str, Any] | None
    ) -> dict[str, Any]:
        refused = self._dialect.refused
        request: dict[str, Any] = {"model": self.name, "messages": list(messages)}
        if "max_tokens" not in refused:
            request["max_tokens"] = max_tokens
        elif "max_completion_tokens" not in refused:
            request["max_completion_tokens"] = max_tokens + REASONING_ALLOWANCE
        if "temperature" not in refused:
            request["temperature"] = temperature
        if schema and "response_format" in refused:
            last = messages[-1]
            instruction = f"Reply with one JSON object that fits this schema:\n{json.dumps(schema)}"
            request["messages"][-1] = last | {"content": f"{last['content']}\n\n{instruction}"}
        elif schema:
            described = {"name": schema["title"], "strict": True, "schema": schema}
            request["response_format"] = {"type": "json_schema", "json_schema": described}
        return request

    def _read(self, body: bytes) -> Completion:
        try:
            reply = json.loads(body)
            choice = reply["choices"][0]
            text = words_and_reasoning(choice["message"])[0].strip()
            counts = reply.get("usage") or {}
            self.usage += Usage(
                requests=1,
                prompt_tokens=counts.get("prompt_tokens") or 0,
                completion_tokens=counts.get("completion_tokens") or 0,
            )
        except (AttributeError, LookupError, RecursionError, TypeError, ValueError):
            raise ModelFailure(
                f"{self._endpoint.label} did not answer with a chat completion. "
                f"Check {self._endpoint.setting}_URL: it usually ends in /v1."
            ) from None
        # JSON can carry half a surrogate pair, which no file or database can store.
        text = text.encode(errors="replace").decode()
        return Completion(text, choice.get("finish_reason") == "length", _first_tokens(choice))


def _first_tokens(choice: dict[str, Any]) -> tuple[tuple[str, float], ...]:
    try:
        likeliest = choice["logprobs"]["content"][0]["top_logprobs"]
        return tuple((str(each["token"]), math.exp(min(0, each["logprob"]))) for each in likeliest)
    except (LookupError, OverflowError, TypeError):
        return ()
