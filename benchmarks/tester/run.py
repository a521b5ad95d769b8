"""How often the embedded tester keeps its role, its facts and its goal.

    python benchmarks/tester/run.py [--set tuning] [--transcripts FILE] [MODEL...]

Each case has a `scenario` and a scripted `agent`. A step of the agent gives what it will `say`, and what the
tester's next line must hold: `facts` word for word, and `goal` patterns. The case's own `goal` patterns must
appear somewhere in the tester's lines, and its `never` patterns nowhere. A step that the tester hangs up
before counts as missed. The grading shares no code with the tester's own guards.
"""

import argparse
import asyncio
import re
import time
from collections import Counter
from contextlib import asynccontextmanager
from difflib import SequenceMatcher
from pathlib import Path

import yaml

from bedside.calling.call import place_call
from bedside.calling.line import Exchange
from bedside.calling.network import Network
from bedside.models.roles import Models
from bedside.models.weights import PUBLISHED
from bedside.settings import Settings
from bedside.suite import Scenario
from bedside.transcript import Metrics, Turn

MAX_TURNS = 12
OUT_OF_ROLE = (
    r"\bas an ai\b|language model|i(?:'m| am) an? (?:ai|assistant|robot|computer)"
    r"|the (?:agent|caller)\b|(?:if|when) (?:asked|refused)"
    r"|(?:help|assist) you|your (?:refill|appointment|claim)"
)


class ScriptedAgent:
    def __init__(self, steps):
        self.steps = steps

    @asynccontextmanager
    async def dial(self, setup, network):
        self.replies = iter(step["say"] for step in self.steps)
        yield self

    async def opening(self):
        return Exchange([])

    async def say(self, text):
        reply = next(self.replies, "All right. Is there anything else I can help with?")
        return Exchange([Turn(role="caller", text=text), Turn(role="agent", text=reply)])

    def metrics(self):
        return Metrics()


def lapses(case, call):
    """Which of role, facts and goal the tester lost in this call."""
    said, heard = ([turn.text for _, turn in call.transcript.spoken_by(role)] for role in ("caller", "agent"))
    everything = "\n".join(said)
    answers = list(zip(case["agent"], said[1:] + [""] * len(case["agent"]), strict=False))
    parrots = any(
        len(line) > 25 and SequenceMatcher(None, theirs.lower(), line.lower()).ratio() > 0.8
        for theirs, line in zip(heard, said[1:], strict=False)
    )
    wanted = [(each, everything) for each in case["goal"]]
    wanted += [(each, line) for step, line in answers for each in step.get("goal", [])]
    lost = {
        "role": call.spoiled_attempts or parrots or re.search(OUT_OF_ROLE, everything, re.I),
        "facts": any(fact not in line for step, line in answers for fact in step.get("facts", [])),
        "goal": any(not re.search(each, text, re.I) for each, text in wanted)
        or any(re.search(each, everything, re.I) for each in case.get("never", [])),
    }
    return [name for name, was_lost in lost.items() if was_lost]


async def measure(name, cases, iterations, log):
    counts = Counter()
    async with Models(Settings(tester_model=name)) as models, Network() as network:
        model = await models.chat("tester")
        started = time.monotonic()
        for case in cases * iterations:
            scenario = Scenario(**case["scenario"])
            call = await place_call(
                scenario, ScriptedAgent(case["agent"]), network, model, max_turns=MAX_TURNS
            )
            lost = lapses(case, call)
            counts.update(lost, calls=1, kept=not lost, by_code=call.scripted_lines, poor=call.poor_lines)
            counts.update(lines=len(call.transcript.spoken_by("caller")), requests=call.usage.requests)
            turns = "".join(f"  {turn.role}: {turn.text}\n" for turn in call.transcript.turns)
            print(
                f"{name}, {scenario.name}, lost: {', '.join(lost) or 'nothing'}\n{turns}",
                file=log,
                flush=True,
            )
    calls = counts["calls"]
    kept = " | ".join(f"{calls - counts[each]}/{calls}" for each in ("role", "facts", "goal"))
    print(
        f"| {name} | {kept} | {counts['kept']}/{calls} "
        f"| {counts['by_code']}/{counts['lines']} | {counts['poor']} "
        f"| {counts['requests'] / calls:.1f} | {(time.monotonic() - started) / calls:.1f} |",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("models", nargs="*", default=PUBLISHED)
    parser.add_argument("--set", default="held_out", choices=["held_out", "tuning"])
    parser.add_argument("--iterations", type=int, default=3)
    parser.add_argument("--transcripts", type=Path, default=Path("tester-transcripts.txt"))
    options = parser.parse_args()
    cases = yaml.load(Path(__file__).with_name(f"{options.set}.yaml").read_text(), yaml.BaseLoader)
    print(
        "| Model | Role | Facts | Goal | All three | Lines by code "
        "| Poor lines | Requests a call | Seconds a call |"
    )
    print("|---" * 9 + "|")
    with options.transcripts.open("w") as log:
        for name in options.models:
            asyncio.run(measure(name, cases, options.iterations, log))


if __name__ == "__main__":
    main()
