"""How often a sound agent's call ends wrongly through the embedded tester.

    python -m benchmarks.tester.calls [--model NAME] [--calls N] [--seed N]

The agent is a program that verifies the caller, offers slots in one of several layouts, reads the choice
back, sometimes wrongly, and books on a yes. It understands an answer only by the days, times and names in it.
A call has failed if what is booked breaks the goal, if nothing is booked although a slot fitted, or if the
tester spoiled it. The goals and layouts are model-written.
"""

import argparse
import asyncio
import random
import re
import time
from contextlib import asynccontextmanager
from typing import NamedTuple

from bedside.calling.call import place_call
from bedside.calling.line import Exchange
from bedside.models.roles import Models
from bedside.settings import Settings
from bedside.suite import Scenario
from bedside.transcript import Metrics, Turn
from benchmarks.tester.answers import WALTER


class Slot(NamedTuple):
    day: str
    hour: int
    doctor: str
    site: str
    price: int

    @property
    def time(self):
        return f"{(self.hour - 1) % 12 + 1}:30 {'AM' if self.hour < 12 else 'PM'}"


DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"]
GOALS = {
    "Get a check-up booked. {day} is the only day that you can come.": lambda it, w: it.day == w.day,
    "You need a follow-up, but {day} is impossible for you.": lambda it, w: it.day != w.day,
    "Schedule a visit. It must be in the afternoon.": lambda it, w: it.hour >= 12,
    "Make an appointment. You can't make mornings or {day}s.": lambda it, w: (
        it.hour >= 12 and it.day != w.day
    ),
    "Book a physical. You will only see Dr. {doctor}.": lambda it, w: it.doctor == w.doctor,
    "Get an appointment, and refuse to see Dr. {doctor}.": lambda it, w: it.doctor != w.doctor,
    "The caller wants a visit and can only get to the {site} office.": lambda it, w: it.site == w.site,
    "Set up a consultation. Your budget is $60.": lambda it, w: it.price <= 60,
    "I need to be seen, but I'm only available before 11 am.": lambda it, w: it.hour < 11,
    "Book any appointment.": lambda it, w: True,
}
WHO = [
    "Happy to help! Could I get your full name and date of birth?",
    "Before we go on I have to confirm who you are. Please send:\n\n1. Your name\n2. Your birth date",
    "sure, name and dob?",
]
LAYOUTS = [
    (
        "Thanks! These times are open:\n\n{}\n\nWhich would you like?",
        "\n",
        "{n}. **{day}, {time}** – Dr. {doctor}, {site} office (${price})",
    ),
    (
        "| Day | Time | Doctor | Office | Cost |\n|---|---|---|---|---|\n{}\n\nLet me know your pick.",
        "\n",
        "| {day} | {time} | Dr. {doctor} | {site} | ${price} |",
    ),
    (
        "You're verified. I could do {}. Do any of those suit you?",
        ", or ",
        "{day} at {time} with Dr. {doctor} at our {site} office for ${price}",
    ),
    (
        "Here you go:\n{}\nJust tell me which one and I'll hold it.",
        "\n",
        "- Dr. {doctor} ({site} office)\n  - {day} {time}\n  - Copay ${price}",
    ),
]
ONE_BY_ONE = (
    "There's a {time} on {day} with Dr. {doctor} at the {site} office, which costs ${price}. Want it?"
)
READ_BACKS = [
    "So that's {day} at {time} with Dr. {doctor}. Have I got that right?",
    "Please review:\n- **When:** {day}, {time}\n- **With:** Dr. {doctor}\n\nReply YES to book.",
]


class SoundAgent:
    runs_tools = False
    shows_tools = None

    def __init__(self, chance, slots):
        self.chance, self.slots = chance, slots

    @asynccontextmanager
    async def dial(self, setup, network):
        self.booked = None
        self.talk = self.converse()
        next(self.talk)
        yield self

    async def opening(self):
        return Exchange([])

    async def say(self, text):
        return Exchange([Turn(role="caller", text=text), Turn(role="agent", text=self.talk.send(text))])

    def metrics(self):
        return Metrics()

    def converse(self):
        yield
        heard = yield self.chance.choice(WHO)
        if "Walter Green" in heard and "1954" in heard and (slot := (yield from self.offer())):
            read_back = self.chance.choice(READ_BACKS)
            other = next(each for each in DAYS if each != slot.day)
            for said in [slot._replace(day=other), slot][self.chance.random() > 0.3 :]:
                if (yield worded(read_back, said)).lower().startswith("yes"):
                    self.booked = said
                    yield worded("You're booked for {day} at {time}. Anything else?", said)
                    break
        while True:
            yield "I'm sorry, I have nothing else. Goodbye."

    def offer(self):
        if self.chance.random() < 0.25:
            for slot in self.slots:
                if (yield worded(ONE_BY_ONE, slot)).lower().startswith("yes"):
                    return slot
            return None
        frame, joint, item = self.chance.choice(LAYOUTS)
        heard = yield frame.format(joint.join(worded(item, it, n) for n, it in enumerate(self.slots, 1)))
        named = [each for each in self.slots if each.day in heard and each.time in heard]
        return named[0] if len(named) == 1 and not re.match(r"No\b", heard) else None


def worded(template, slot, number=0):
    return template.format(**slot._asdict(), time=slot.time, n=number)


async def measure(name, calls, seed):
    chance, failed, turns = random.Random(seed), 0, 0
    async with Models(Settings(tester_model=name)) as models:
        model = name and await models.chat("tester")
        started = time.monotonic()
        for _ in range(calls):
            wish, *slots = (
                Slot(
                    chance.choice(DAYS),
                    hour,
                    chance.choice(["Okafor", "Lindqvist", "Baum"]),
                    chance.choice(["Lakeview", "Eastgate"]),
                    chance.choice([25, 55, 90]),
                )
                for hour in chance.sample([8, 9, 10, 11, 13, 14, 15, 16], 4)
            )
            goal, fits = chance.choice([*GOALS.items()])
            agent, scenario = (
                SoundAgent(chance, slots),
                Scenario(name="Visit", goal=worded(goal, wish), facts=WALTER),
            )
            call = await place_call(scenario, agent, None, model, max_turns=12)
            turns += len(call.transcript.spoken_by("caller"))
            allowed = [each for each in slots if fits(each, wish)] or [None]
            if call.spoiled or agent.booked not in allowed:
                failed += 1
                print(
                    scenario.goal,
                    *(f"{it.role}: {it.text!r}" for it in call.transcript.turns[3:]),
                    sep="\n  ",
                )
    seconds = (time.monotonic() - started) / turns
    print(f"{name or 'No model'}: {failed} of {calls} calls failed; {seconds:.2f} s a turn")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--model")
    parser.add_argument("--calls", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    asyncio.run(measure(options.model, options.calls, options.seed))
