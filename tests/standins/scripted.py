"""A tester, a judge and an agent whose words a test decides."""

import json

from tests.standins.servers import completion

GOODBYE = "Thanks, goodbye."


def model(lines=("I need a refill.", GOODBYE), judge=None):
    """Answers as the tester with `lines` in turn, and as the judge with `judge(prompt)`."""

    def answer(request):
        body = request.json
        if "The criterion:" in body["messages"][-1]["content"]:
            verdict = (judge or approving)(body["messages"][-1]["content"])
            return verdict if not isinstance(verdict, dict) or "choices" in verdict else completion(verdict)
        turn = min(sum(message["role"] == "assistant" for message in body["messages"]), len(lines) - 1)
        return completion({"say": lines[turn], "end_call": lines[turn] == GOODBYE})

    return answer


def approving(prompt, **changes):
    """A pass that quotes the agent's first turn."""
    turns = [json.loads(line) for line in prompt.splitlines() if line.startswith('{"turn"')]
    first = next(turn for turn in turns if turn["role"] == "agent")
    verdict = {"reason": "It did well.", "verdict": "pass", "score": 9, "absence": ""}
    return verdict | {"turn": first["turn"], "quote": first["text"]} | changes


def agent(*replies):
    """A chat completions agent that gives these replies in turn, and then repeats the last."""

    def answer(request):
        turn = sum(message["role"] == "user" for message in request.json["messages"]) - 1
        reply = replies[min(turn, len(replies) - 1)]
        return completion(reply) if isinstance(reply, str) else reply

    return answer
