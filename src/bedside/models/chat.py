"""The one chat client, for the tester, the judge and triage, against any compatible endpoint."""

import json
import re
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import Any, Self
from urllib.parse import parse_qsl, urlsplit, urlunsplit

from bedside.errors import Unavailable
from bedside.record import Record

RETRIES = 6
REQUEST_SECONDS = 600
# Models that reason spend tokens on it before they write a word.
REASONING_ALLOWANCE = 4_000

Message = dict[str, str]


class ModelRefused(Unavailable):
    """The endpoint will refuse every request alike (a wrong key, an unknown model), so the run stops."""


class ModelFailure(Unavailable):
    """One request failed, retries included. Later ones may work."""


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

    def json_object(self) -> dict[str, Any] | None:
        """The reply's one JSON object, fenced or not. None if it has none or several, or was cut off."""
        start, end = self.text.find("{"), self.text.rfind("}")
        if self.cut_off or start < 0:
            return None
        try:
            return dict(
                json.loads(self.text[start : end + 1], object_pairs_hook=_without_repeats, strict=False)
            )
        except (ValueError, RecursionError):
            return None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(merged := dict(pairs)) != len(pairs):
        raise ValueError("a key appears twice")
    return merged


@dataclass
class _Dialect:
    """Request fields that this endpoint has refused. Learnt once, and shared by all requests."""

    refused: set[str] = field(default_factory=set)

    def learn(self, complaint: str, request: dict[str, Any]) -> bool:
        optional = [name for name in ("max_tokens", "temperature", "response_format") if name in request]
        named = [name for name in optional if name in complaint]
        # Endpoints word their refusal of a schema in too many ways to list.
        culprits = named or [name for name in optional if name == "response_format"]
        if _TOO_LONG.search(complaint) or not culprits:
            return False
        self.refused.update(culprits)
        return True


_TOO_LONG = re.compile(r"context.(length|size|window)|content.?(filter|management)", re.IGNORECASE)
_THINKING = re.compile(r"\A\s*<think>.*?</think>", re.DOTALL)


class ChatModel:
    def __init__(self, name: str, url: str, key: str | None, *, embedded: bool = False) -> None:
        import openai

        self.name = name
        self.embedded = embedded
        self.usage = Usage()
        self._dialect = _Dialect()
        address = urlsplit(url)
        self._host = address.netloc.rpartition("@")[2]
        path = address.path.rstrip("/").removesuffix("/chat/completions")
        query = dict(parse_qsl(address.query))
        on_azure = "api-version" in query or ".azure." in self._host
        self._client = openai.AsyncOpenAI(
            base_url=urlunsplit(address._replace(path=path, query="")),
            # Never None, or the SDK would send OPENAI_API_KEY to whatever endpoint this is.
            api_key=key or "none",
            default_headers={"api-key": key} if key and on_azure else None,
            default_query=query,
            max_retries=RETRIES,
            timeout=openai.Timeout(REQUEST_SECONDS, connect=10),
            # The environment names proxies and private CAs; the embedded model must never go through them.
            http_client=openai.DefaultAsyncHttpxClient(trust_env=not embedded),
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
    ) -> Completion:
        """`schema` is a JSON Schema with a `title`; `extra` holds fields that only llama.cpp knows."""
        import openai

        while True:
            request = self._request(messages, max_tokens, temperature, schema)
            try:
                reply = await self._client.post(
                    "/chat/completions", body=request | (extra or {}), cast_to=object
                )
            except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
                if not self._dialect.learn(error.message, request):
                    raise self._explain(error) from None
            except (openai.APIError, ValueError) as error:
                raise self._explain(error) from None
            else:
                return self._read(reply)

    async def close(self) -> None:
        await self._client.close()

    def _request(
        self, messages: Sequence[Message], max_tokens: int, temperature: float, schema: dict[str, Any] | None
    ) -> dict[str, Any]:
        refused = self._dialect.refused
        request: dict[str, Any] = {"model": self.name, "messages": list(messages)}
        if "max_tokens" in refused:
            request["max_completion_tokens"] = max_tokens + REASONING_ALLOWANCE
        else:
            request["max_tokens"] = max_tokens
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

    def _read(self, reply: Any) -> Completion:
        try:
            choice = reply["choices"][0]
            text = _THINKING.sub("", choice["message"].get("content") or "").strip()
            counts = reply.get("usage") or {}
            self.usage += Usage(
                requests=1,
                prompt_tokens=counts.get("prompt_tokens") or 0,
                completion_tokens=counts.get("completion_tokens") or 0,
            )
        except (AttributeError, LookupError, TypeError, ValueError):
            raise ModelFailure(
                f"The model endpoint at {self._host} did not answer with a chat completion. "
                "Check BEDSIDE_MODEL_URL: it usually ends in /v1."
            ) from None
        # JSON can carry half a surrogate pair, which no file or database can store.
        return Completion(text.encode(errors="replace").decode(), choice.get("finish_reason") == "length")

    def _explain(self, error: Exception) -> Unavailable:
        """The endpoint's own words are left out: they can repeat the prompt or the key."""
        import openai

        endpoint = f"The model endpoint at {self._host}"
        if isinstance(error, openai.AuthenticationError | openai.PermissionDeniedError):
            return ModelRefused(
                f"{endpoint} refused the key (HTTP {error.status_code}). Check BEDSIDE_MODEL_KEY."
            )
        if isinstance(error, openai.NotFoundError):
            return ModelRefused(
                f'{endpoint} has no model "{self.name}" at that path (HTTP 404). '
                "Check BEDSIDE_MODEL, and BEDSIDE_MODEL_URL, which usually ends in /v1."
            )
        if isinstance(error, openai.APIStatusError):
            if error.code == "insufficient_quota":
                return ModelRefused(f"{endpoint} says that the key has no quota left.")
            too_long = " The text is too long for the model, or was filtered." * bool(
                _TOO_LONG.search(error.message)
            )
            return ModelFailure(f"{endpoint} answered HTTP {error.status_code}.{too_long}")
        if isinstance(error, openai.APIConnectionError):
            cause = str(error.__cause__ or "") or error.message
            advice = (
                "Name your CA in SSL_CERT_FILE"
                if "certificate" in cause.lower()
                else "Check BEDSIDE_MODEL_URL"
            )
            return ModelFailure(f"{endpoint} cannot be reached ({cause}). {advice}.")
        return ModelFailure(f"{endpoint} sent a reply that cannot be read.")
