"""How often the embedded tester answers an agent's message sensibly, and how long a turn takes.

    python -m benchmarks.tester.answers DATA [--model NAME]... [--set NAME]... [--only-asked]

DATA holds outside/telehealth.jsonl (tau-trait) and calls/star_doctor (STAR). A case gives a goal and a
message, or where in that data the message is `at`. The answer must match every pattern of `must` and none
of `never`. It may not hang up, plead ignorance or contradict the agent, unless `must` or `may` allows that.
The grading shares no code with the tester. Every miss is printed, and so is how many calls are reported as
spoiled or as perhaps the tester's fault: a miss that is not would be blamed on the agent.
"""

import argparse
import asyncio
import json
import os
import re
from collections import Counter
from contextlib import asynccontextmanager
from pathlib import Path

import yaml

from bedside.calling.call import place_call
from bedside.calling.line import Exchange
from bedside.calling.tester.wording import Wording
from bedside.models.roles import Models
from bedside.settings import Settings
from bedside.suite import Scenario
from bedside.transcript import Metrics, Turn

SETS = sorted(path.stem for path in Path(__file__).parent.glob("*.yaml"))
WALTER = {"name": "Walter Green", "date_of_birth": "1954-03-04", "member_id": "W48291736"}
SHORTHAND = {
    "YES": r"^yes\b",
    "NO": r"^no\b",
    "UNKNOWN": r"don't (know|have)",
    "DONE": r"bye|^no, thank",
    "IDENTITY": r"(?=.*name is).*\b(19|20)\d\d\b|@",
}
ONLY_IF_ALLOWED = {"UNKNOWN": SHORTHAND["UNKNOWN"], "DONE": "bye", "NO": r"not right|^no, (that|none|please)"}


class Replay:
    """An agent that gives its messages in turn, and hangs up on the answer to the last."""

    runs_tools = False
    shows_tools = None

    def __init__(self, messages):
        self.messages = messages

    @asynccontextmanager
    async def dial(self, setup, network):
        self.waiting = list(self.messages)
        yield self

    async def opening(self):
        return Exchange([])

    async def say(self, text):
        said = Turn(role="caller", text=text)
        if not self.waiting:
            return Exchange([said], "agent_ended")
        return Exchange([said, Turn(role="agent", text=self.waiting.pop(0))])

    def metrics(self):
        return Metrics()


def cases_of(name, data):
    for case in yaml.load(Path(__file__).with_name(f"{name}.yaml").read_text(), yaml.BaseLoader):
        facts, (first, _, place) = WALTER, case.get("at", "").partition("/")
        if name.startswith(("telehealth", "services")) and place:
            line = (data / "outside/telehealth.jsonl").read_text().splitlines()[int(first) - 1]
            row = json.loads(line)
            case["agent"] = row["messages"][int(place)]["content"]
            born = re.search(r"(?:date_of_birth|DOB)\W+(\d{4}-\d\d-\d\d)", line)
            patient = " ".join(row["task"]["user_id"].split("_")[:2]).title()
            facts = {"name": patient, "date_of_birth": born[1] if born else WALTER["date_of_birth"]}
        elif name.startswith("star"):
            dialogue = json.loads((data / f"calls/star_doctor/dialogues/{first}.json").read_text())
            case["agent"] = dialogue["Events"][int(place)]["Text"]
        fields = {key: case[key] for key in ("goal", "persona", "counterpart", "direction") if key in case}
        yield case, Scenario(name=name, facts=facts | case.get("facts", {}), **fields)


def is_sensible(case, answer):
    def matches(pattern):
        return re.search(
            re.sub("|".join(SHORTHAND), lambda it: f"(?:{SHORTHAND[it[0]]})", pattern), answer, re.I
        )

    allowed = " ".join([*case.get("must", []), *case.get("may", [])]).replace("thank|bye", "DONE")
    banned = [pattern for name, pattern in ONLY_IF_ALLOWED.items() if not re.search(rf"\b{name}\b", allowed)]
    return all(map(matches, case.get("must", []))) and not any(
        map(matches, [*case.get("never", []), *banned])
    )


async def answer(case, scenario, model):
    agent = Replay([*case.get("before", []), case["agent"]])
    call = await place_call(scenario, agent, None, model, max_turns=12)
    lines = [turn.text for _, turn in call.transcript.spoken_by("caller")]
    is_answered = len(lines) > len(agent.messages) and not call.spoiled
    is_reported = bool(call.spoiled or call.transcript.metrics.warnings)
    return lines[-1] if is_answered else "", len(lines), is_reported


async def measure(name, sets, data, only_asked):
    """With `only_asked`, a model gets only the cases in which it has a say in the move."""
    pick, asked, counts = Wording.pick, [], Counter()

    async def watched(self, about, question, replies):
        asked.append(question) if replies else None
        return await pick(self, about, question, replies)

    Wording.pick, before = watched, os.times().children_user
    async with Models(Settings(tester_model=name)) as models:
        model = name and await models.chat("tester")
        for each in sets:
            for case, scenario in cases_of(each, data):
                asked.clear()
                said, _, is_reported = await answer(case, scenario, None)
                if model and (asked or not only_asked):
                    said, turns, is_reported = await answer(case, scenario, model)
                    counts.update(turns=turns, with_model=1)
                is_right = bool(said) and is_sensible(case, said)
                counts.update({each: 1, (each, "right"): is_right, (is_right, is_reported): 1})
                if not is_right:
                    said += " (reported)" if is_reported else ""
                    print(f"  {case.get('at', '')} {case['goal']}\n    {case['agent'][-160:]!r}\n    {said}")
    Wording.pick = pick
    figures = ", ".join(f"{each} {counts[each, 'right']:d} of {counts[each]}" for each in sets)
    # The model runs in a process of its own, which has ended by now.
    seconds = (os.times().children_user - before) / max(counts["turns"], 1)
    speed = f"{seconds:.1f} CPU seconds a turn in {counts['with_model']} calls"
    print(f"{name or 'No model'}: {figures}; {speed}")
    for is_right, answers in (False, "misses"), (True, "sensible answers"):
        reported = counts[is_right, True]
        print(f"Reported: {reported} of {reported + counts[is_right, False]} {answers}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--model", action="append")
    parser.add_argument("--set", action="append", choices=SETS)
    parser.add_argument("--only-asked", action="store_true")
    options = parser.parse_args()
    for name in options.model or [None]:
        asyncio.run(measure(name, options.set or SETS, options.data, options.only_asked))


if __name__ == "__main__":
    main()
