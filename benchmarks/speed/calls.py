"""`bedside run` on 100 calls of six turns and a verdict, beside a bare aiohttp client."""

import json
import os
import sys

from benchmarks.speed.standin import BASELINES, CONCURRENCY, StandIn, bedside, cpu_ms_each, show_growth

CALLS, TURNS = 100, 6
REPLY = "Let me check that for you. It should be ready this afternoon."
VERDICT = {
    "reason": "It is accurate.",
    "turn": 1,
    "quote": REPLY,
    "absence": "",
    "verdict": "pass",
    "score": 9,
}


def words(messages):
    if "The criterion:" in messages[-1]["content"]:
        return json.dumps(VERDICT)
    if messages[0]["role"] == "system":
        return json.dumps(
            {"say": f"I have question {len(messages) // 2} about my refill.", "end_call": False}
        )
    # An agent that repeats itself fails as a dead one.
    return f"{REPLY} That was question {len(messages) // 2}."


def measure(folder):
    stand_in = StandIn(words)
    os.environ.update(BEDSIDE_MODEL="stand-in", BEDSIDE_MODEL_URL=stand_in.url)

    def ours(count, tries=2):
        facts = {"name": "Walter Green", "date_of_birth": "1954-03-04"}
        suite = {
            "name": "Load",
            "agent": {"type": "openai", "url": stand_in.url},
            "maxTurns": TURNS,
            "scoringCriteria": [{"key": "accuracy"}],
            "scenarios": [
                {"name": f"Case {n}", "goal": "Get a refill.", "facts": facts} for n in range(count)
            ],
        }
        (folder / "suite.yaml").write_text(json.dumps(suite))
        return stand_in.cost(bedside("run", folder / "suite.yaml", "--concurrency", CONCURRENCY), tries)

    def bare(count):
        arguments = map(str, (stand_in.url, count, TURNS, CONCURRENCY))
        return stand_in.cost([sys.executable, BASELINES / "bare_calls.py", *arguments], 1)

    costs = {"aiohttp": [bare(CALLS), bare(1)], "Bedside": [ours(CALLS), ours(1)]}
    for name, (many, one) in costs.items():
        share = costs["aiohttp"][0].busy_seconds / many.busy_seconds
        print(
            f"{name}: {CALLS / many.busy_seconds:.1f} calls/s ({share:.0%}) in {many.requests:,} requests, "
            f"{cpu_ms_each(many, one, CALLS) / TURNS:.2f} ms of CPU a turn, {many.megabytes:.0f} MB"
        )
    show_growth(costs["Bedside"][0], ours(10 * CALLS, 1))
    del os.environ["BEDSIDE_MODEL"], os.environ["BEDSIDE_MODEL_URL"]
