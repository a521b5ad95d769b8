"""The one chat client, for the tester, the judge, triage and the reader, against any compatible endpoint."""

import json
import math
import re
from collections.abc import Collection, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Any, Self

from bedside.models.dialect import CERTAIN, LIMITS, Dialect, blamed
from bedside.models.endpoint import ModelEndpoint
from bedside.models.failures import ModelFailure as ModelFailure
from bedside.models.failures import ModelRefused as ModelRefused
from bedside.models.failures import Rejected
from bedside.reading.reasoning import words_and_reasoning
from bedside.record import Record
from bedside.settings import MODEL_SETTING, ModelChoice

# A model that thinks spends tokens before it writes a word. It is given these on top, one after the other.
THINKING_ROOMS = (4_000, 16_000)
# No server's context is smaller, and a count below it is more likely of the tokens that were not cached.
MIN_CONTEXT_TOKENS = 1_024
# Ollama keeps up to so many from the start of a prompt that it cuts.
KEPT_TOKENS = 5
# Some endpoints allow no more.
TOP_TOKENS = 5

Message = dict[str, str]

_ESCAPE = re.compile(r"\\(.)", re.DOTALL)
# A tokeniser spends a token or more on each word, and on the punctuation that follows it.
_PIECE = re.compile(r"[\w']+|(?<=\w)[^\w\s']+(?=\s)")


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
    after_thinking: bool = False
    prompt_tokens: int = 0
    # Some endpoints count these among the prompt's tokens, and some apart.
    cached_tokens: int = 0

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
        options: ModelChoice | None = None,
    ) -> None:
        self.name = name
        self.embedded = embedded
        self.usage = Usage()
        self._choice = replace(options or ModelChoice(setting=setting), name=name, url=url, key=key)
        self._dialect = Dialect()
        self._endpoint = ModelEndpoint(
            self._choice, use_proxy=not embedded, patience_seconds=patience_seconds
        )

    @classmethod
    def hosted(cls, choice: ModelChoice, patience_seconds: float = 0) -> Self:
        assert choice.name and choice.url
        return cls(choice.name, choice.url, choice.key, patience_seconds=patience_seconds, options=choice)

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
        """`max_tokens` is for the answer alone. `schema` is a JSON Schema with a `title`.

        Some endpoints ignore the schema, so ask for JSON in the prompt too. `extra` is for llama.cpp.
        """
        room, left_out = self._dialect.thinking_room, dict[str, int]()
        while True:
            refused = self._dialect.refused.union(left_out)
            request = self._request(messages, temperature, schema, refused) | (extra or {})
            request |= self._limit(max_tokens, room, refused)
            if with_probabilities and "logprobs" not in refused:
                request |= {"logprobs": True, "top_logprobs": TOP_TOKENS}
            try:
                body = await self._endpoint.post(request)
            except Rejected as error:
                left_out |= self._remedy(error, request, room)
                continue
            self._dialect.learn(request, left_out)
            completion = self._read(body)
            await self._require_whole_prompt(request, completion)
            if self.embedded or not (completion.cut_off and completion.after_thinking):
                self._dialect.thinking_room = max(self._dialect.thinking_room, room)
                return completion
            spent = min(request.get(name, math.inf) for name in LIMITS)
            rooms = [each for each in THINKING_ROOMS if max_tokens + each > spent]
            if rooms and not self._choice.max_tokens:
                room = rooms[0]
            elif completion.text:
                return completion
            else:
                setting = self._choice.setting
                raise ModelFailure(
                    f"{self.name} spent all its tokens on thinking. "
                    f"Lower {setting}_REASONING_EFFORT, or raise {setting}_MAX_TOKENS."
                )

    async def close(self) -> None:
        await self._endpoint.close()

    def _request(
        self,
        messages: Sequence[Message],
        temperature: float,
        schema: dict[str, Any] | None,
        refused: Collection[str],
    ) -> dict[str, Any]:
        request: dict[str, Any] = {"model": self.name, "messages": list(messages)}
        if "temperature" not in refused:
            request["temperature"] = temperature
        if self._choice.reasoning_effort:
            request["reasoning_effort"] = self._choice.reasoning_effort
        if schema and "response_format" in refused:
            last = messages[-1]
            instruction = f"Reply with one JSON object that fits this schema:\n{json.dumps(schema)}"
            request["messages"][-1] = last | {"content": f"{last['content']}\n\n{instruction}"}
        elif schema:
            described = {"name": schema["title"], "strict": True, "schema": schema}
            request["response_format"] = {"type": "json_schema", "json_schema": described}
        return request

    def _limit(self, max_tokens: int, room: int, refused: Collection[str]) -> dict[str, int]:
        cap = self._choice.max_tokens
        if "max_tokens" not in refused:
            return {"max_tokens": cap or max_tokens + room}
        # It is the models that think which insist on this name.
        if "max_completion_tokens" not in refused:
            return {"max_completion_tokens": cap or max_tokens + max(room, THINKING_ROOMS[0])}
        return {}

    def _remedy(self, error: Rejected, request: dict[str, Any], room: int) -> dict[str, int]:
        """The fields to try without. What the user set is never one of them."""
        complaint, choice = error.complaint, self._choice
        fields = blamed(complaint, request)
        if choice.max_tokens and "max_completion_tokens" in fields:
            raise Rejected(f"{error} Check {choice.setting}_MAX_TOKENS.") from None
        is_about_effort = re.search("reasoning|thinking", f"{complaint.parameter} {complaint.words}")
        if choice.reasoning_effort and is_about_effort and CERTAIN not in fields.values():
            raise Rejected(f"{error} Check {choice.setting}_REASONING_EFFORT.") from None
        # vLLM counts the limit against the context. With none, the model may use all that is left of it.
        if complaint.is_too_long and room and not choice.max_tokens and request.keys() & LIMITS:
            return dict.fromkeys(LIMITS, 0)
        if not fields:
            raise error
        return fields

    async def _require_whole_prompt(self, request: dict[str, Any], completion: Completion) -> None:
        """Ollama cuts a prompt to fit its context, or half of it, and only the count of tokens tells."""
        read, messages = completion.prompt_tokens, request["messages"]
        if self.embedded or read < MIN_CONTEXT_TOKENS:
            return
        fewest = sum(len(_PIECE.findall(message["content"])) for message in messages)
        was_cut = read + completion.cached_tokens < fewest
        # A round count may be chance. It is a limit if a longer prompt counts no higher.
        if not was_cut and read % MIN_CONTEXT_TOKENS <= KEPT_TOKENS:
            longer = messages[-1] | {"content": f"{messages[-1]['content']}\n\n(End of the message.)"}
            again = self._read(await self._endpoint.post(request | {"messages": [*messages[:-1], longer]}))
            was_cut = again.prompt_tokens == read
        if was_cut:
            raise Rejected(
                f"{self._endpoint.label} read only {read:,} tokens of a longer prompt. "
                "Give the model a larger context (for Ollama, OLLAMA_CONTEXT_LENGTH)."
            )

    def _read(self, body: bytes) -> Completion:
        label = self._endpoint.label
        try:
            reply = json.loads(body)
            choice = reply["choices"][0]
            # Gemini leaves the message out when it has nothing to put in it.
            finish = choice.get("finish_reason") or ""
            message = choice["message"] if finish in ("", "stop") else choice.get("message") or {}
            text, reasoning = words_and_reasoning(message)
            counts = reply.get("usage") or {}
            read, written = counts.get("prompt_tokens") or 0, counts.get("completion_tokens") or 0
            # Gemini counts thinking in the total alone.
            hidden = max(0, (counts.get("total_tokens") or 0) - read - written)
            self.usage += Usage(requests=1, prompt_tokens=read, completion_tokens=written + hidden)
            thinking_tokens = (counts.get("completion_tokens_details") or {}).get("reasoning_tokens")
            cached = int((counts.get("prompt_tokens_details") or {}).get("cached_tokens") or 0)
            was_filtered = finish.startswith(("content_filter", "refusal"))
        except (AttributeError, LookupError, RecursionError, TypeError, ValueError):
            raise ModelFailure(
                f"{label} did not answer with a chat completion. "
                f"Check {self._choice.setting}_URL: it usually ends in /v1."
            ) from None
        if was_filtered:
            raise Rejected(f"{label} withheld the answer (content_filter).")
        # JSON can carry half a surrogate pair, which no file or database can store.
        text = text.strip().encode(errors="replace").decode()
        thought = bool(reasoning or hidden or thinking_tokens or not text)
        return Completion(text, finish == "length", _first_tokens(choice), thought, read, cached)


def _first_tokens(choice: dict[str, Any]) -> tuple[tuple[str, float], ...]:
    try:
        likeliest = choice["logprobs"]["content"][0]["top_logprobs"]
        return tuple((str(each["token"]), math.exp(min(0, each["logprob"]))) for each in likeliest)
    except (LookupError, OverflowError, TypeError):
        return ()
