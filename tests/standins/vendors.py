"""Imitations of the vendors' chat completions endpoints: what each rejects, ignores and answers.

They follow the vendors' SDKs, their docs, and errors that their users have reported.
"""

import json

from tests.standins import scripted
from tests.standins.servers import Response, completion

THINKING_TOKENS = 2_500
DRAFT = {
    "summary": "The caller asked about opening hours.",
    "category": "happy_path",
    "suggestedScenario": {"name": "Opening hours", "persona": "A patient.", "goal": "Ask when they close."},
}


def error(status, message="", **fields):
    return Response({"error": {"message": message, **fields}}, status)


def capable(body, *, follows_schema=True):
    """What a good model writes for each role. With no schema to follow, it goes by the prompt alone."""
    prompt = "\n".join(message["content"] for message in body["messages"])
    if "Yes or No" in prompt:
        return "Yes"
    if not (follows_schema and "response_format" in body) and "reply with one json" not in prompt.lower():
        return "Certainly! Here is my answer, in prose."
    if "The criterion:" in prompt:
        return json.dumps(scripted.approving(prompt))
    return json.dumps(DRAFT if "suggestedScenario" in prompt else {"say": "A refill.", "end_call": False})


def thinking(body, cut_off, whole):
    limit = body.get("max_tokens") or body.get("max_completion_tokens")
    return cut_off if limit and limit < THINKING_TOKENS else whole


def openai(request):
    body = request.json
    if "max_tokens" in body:
        message = "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."
        return error(400, message, param="max_tokens", code="unsupported_parameter")
    for name in {"temperature", "logprobs"} & body.keys():
        return error(400, f"Unsupported value: '{name}'.", param=name, code="unsupported_value")
    return thinking(body, completion("", "length"), completion(capable(body)))


def azure(request):
    if "api-version" in request.path and request.headers["api-key"] != "secret":
        return error(401, "Access denied due to invalid subscription key.", code="401")
    if '"minimum"' in json.dumps(request.json.get("response_format")):
        return error(400, "Invalid schema: 'minimum' is not permitted.", param="response_format")
    return openai(request)


def anthropic(request):
    if "temperature" in request.json:
        return error(400, "`temperature` is deprecated for this model.", type="invalid_request_error")
    return completion(
        f"```json\n{text}\n```" if "{" in (text := capable(request.json, follows_schema=False)) else text
    )


def gemini(request):
    body = request.json
    if "logprobs" in body:
        message = 'Invalid JSON payload received. Unknown name "logprobs": Cannot find field.'
        return Response([{"error": {"code": 400, "message": message, "status": "INVALID_ARGUMENT"}}], 400)
    usage = {"prompt_tokens": 10, "completion_tokens": 2, "total_tokens": 12 + body["max_tokens"]}
    choice = {"finish_reason": "length"}
    if "response_format" in body:
        choice["message"] = {"role": "assistant", "content": '{"'}
    return thinking(body, {"choices": [choice], "usage": usage}, completion(capable(body)))


def bedrock(request):
    body = request.json
    whole = completion(f"<reasoning>They want {{JSON}}.</reasoning>{capable(body, follows_schema=False)}")
    return thinking(body, completion("<reasoning>They want", "length"), whole)


def vllm(request):
    """With a small context, and no parser for a model whose template opens the block of thought."""
    body = request.json
    if body.get("max_tokens", 0) > 4_096:
        message = "This model's maximum context length is 4096 tokens. However, you requested more."
        return error(400, message, type="BadRequestError", param=None, code=400)
    return thinking(body, completion(None, "length"), completion(f"Hm.\n</think>\n\n{capable(body)}"))


def ollama(request):
    body = request.json
    cut_off = completion("", "length", reasoning="Hm.")
    return thinking(body, cut_off, completion(capable(body), reasoning="Hm."))


BY_NAME = {
    "OpenAI": openai,
    "Azure": azure,
    "Anthropic": anthropic,
    "Gemini": gemini,
    "Bedrock": bedrock,
    "vLLM": vllm,
    "Ollama": ollama,
}
