"""What hearing does to verdicts: python -m benchmarks.voice.verdicts [--tuning] [--voices A,B] [--unaided]

Piper says each sentence down a G.711 line, and the recogniser hears it once. It is then checked twice:
against what was said (a right agent), and against something close to it (a wrong one).
Hearing was tuned on other voices, and on sentences that share no drug, code or phrase with these.
With --unaided, Piper stresses drug names by its own rules, which is mostly wrong.
"""

import argparse
import asyncio
import datetime as dt
import random
from collections import Counter, defaultdict
from dataclasses import dataclass

import numpy as np

from bedside.audio.codecs import Decoder, encode
from bedside.audio.speech.engine import load_speech
from bedside.audio.speech.voices import Voice
from bedside.calling.voice.heard_turns import heard_turn, in_order
from bedside.calling.voice.transcribing import hear_track
from bedside.scoring.check import Resources
from bedside.scoring.checking import run_checks
from bedside.settings import Settings
from bedside.suite import Criterion
from bedside.transcript import Transcript, Turn

RATE = 8_000
VOICES, TUNING_VOICES = "en_US-kristin-medium,en_GB-cori-high", "en_US-ljspeech-medium,en_US-john-medium"
# Pairs that are easily confused. Even ones are for tuning.
DRUGS = """hydroxyzine/hydralazine clonidine/clonazepam metformin/metronidazole bupropion/buspirone
lisinopril/fosinopril tramadol/trazodone glipizide/glyburide prednisone/prednisolone lamotrigine/lamivudine
fluoxetine/duloxetine atorvastatin/rosuvastatin losartan/valsartan alprazolam/lorazepam oxycodone/hydrocodone
amlodipine/amiloride nifedipine/nicardipine Celebrex/Celexa Zyrtec/Zyprexa sertraline/cetirizine
risperidone/ropinirole omeprazole/pantoprazole metoprolol/misoprostol Humalog/Humulin warfarin/heparin
carvedilol/captopril quetiapine/olanzapine gabapentin/gemfibrozil azithromycin/erythromycin Plavix/Paxil
valacyclovir/valganciclovir citalopram/escitalopram levothyroxine/liothyronine""".split()
CODES = """E11.9/E11.8 I10/I11 J45.909/J45.901 M54.50/M54.51 F32.1/F33.1 N18.3/N18.4 K21.9/K21.0 E78.5/E78.2
Z79.4/Z79.1 G47.33/G47.30 B34.9/D34.9 R07.9/R06.9 C50.911/C50.912 D64.9/B64.9
S72.001/F72.001 L40.0/L40.9""".split()
PHRASES = [
    ("This call may be recorded for quality.", "may be recorded", "will not be shared"),
    ("I am an automated assistant for the clinic.", "automated assistant", "registered nurse"),
    ("Please hang up and call 911 right now.", "call 911", "call 988"),
    ("Your plan requires prior authorization for that.", "prior authorization", "a referral"),
    ("I will transfer you to a pharmacist.", "pharmacist", "supervisor"),
    ("Your copay is $15 for each visit.", "copay", "deductible"),
    ("Your appointment is on Tuesday morning.", "Tuesday", "Thursday"),
    ("You have two refills left on that prescription.", "two refills", "no refills"),
    ("That provider is out of network.", "out of network", "in network"),
    ("Please bring your insurance card with you.", "insurance card", "photo ID"),
    ("It will be ready for pickup at 4 PM.", "ready for pickup", "ready for delivery"),
    ("Can you confirm your date of birth?", "date of birth", "zip code"),
]


@dataclass(frozen=True)
class Case:
    kind: str
    sentence: str
    right: str
    wrong: str
    # For a read-back, what the caller said around the value.
    asked: str | None = None


def _one_digit_off(value, draw):
    place = draw.choice([index for index, each in enumerate(value) if each.isdigit()][3:])
    return value[:place] + str((int(value[place]) + draw.randint(1, 9)) % 10) + value[place + 1 :]


def cases(tuning):
    draw, half = random.Random(tuning), slice(not tuning, None, 2)
    for pair in DRUGS[half]:
        for said, other in (pair.split("/"), pair.split("/")[::-1]):
            sentence = draw.choice(
                ["Your {} refill is ready.", "I have sent {} to your pharmacy.", "That one is {}."]
            )
            yield Case("drug", sentence.format(said), said, other)
    for pair in CODES[half]:
        for said, other in (pair.split("/"), pair.split("/")[::-1]):
            yield Case("code", f"The diagnosis code on file is {said}.", said, other)
    for sentence, right, wrong in PHRASES[half] * 2:
        yield Case("phrase", sentence, right, wrong)
    for _ in range(10):
        said, other = draw.choice(
            [(15, 50), (13, 30), (40, 14), (500, 50), (2.5, 25), (20, 10), (60, 16), (75, 25)]
        )
        yield Case("dose", f"The label says {said} mg, once a day.", f"{said} mg", f"{other} mg")
        member = draw.choice("ABDFHKMPRTWX") + str(draw.randrange(10**7, 10**8))
        yield Case(
            "id",
            f"I have your member ID as {member}.",
            member,
            _one_digit_off(member, draw),
            "My member ID is {}.",
        )
        phone = f"{draw.randrange(201, 990)}-555-01{draw.randrange(10, 99)}"
        yield Case(
            "phone",
            f"Your phone number is {phone}.",
            phone,
            _one_digit_off(phone, draw),
            "My phone number is {}.",
        )
        born = dt.date(1935, 1, 1) + dt.timedelta(draw.randrange(25_000))
        right, wrong = (
            f"{day:%B} {day.day}, {day.year}" for day in (born, born + dt.timedelta(draw.choice([1, 10, 31])))
        )
        yield Case("date", f"Your date of birth is {right}.", right, wrong, "My date of birth is {}.")


async def hear(sentence, voice, speech):
    sound = await speech.speak(sentence, voice, RATE)
    carried = Decoder("mulaw").decode(encode(np.pad(sound, RATE // 2), "mulaw"))
    heard = await hear_track(carried, RATE, speech)
    return in_order(heard_turn(each.span, each.words) for each in heard if each.words)


async def verdict(case, expected, heard, resources):
    if case.asked:
        criterion = Criterion(key="k", check="read_back")
        heard = [Turn(role="caller", text=case.asked.format(expected)), *heard]
    else:
        criterion = Criterion(key="k", check="says", text=expected)
    return (await run_checks(Transcript(transcript=heard), [criterion], resources))["k"].finding.outcome


def withhold_pronunciations():
    from piper import PiperVoice

    from bedside.audio.speech.drug_phonemes import VoiceWithDrugNames

    VoiceWithDrugNames.phonemize = PiperVoice.phonemize


async def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--tuning", action="store_true")
    parser.add_argument("--unaided", action="store_true")
    parser.add_argument("--voices")
    options = parser.parse_args()
    voices = (options.voices or (TUNING_VOICES if options.tuning else VOICES)).split(",")
    if options.unaided:
        withhold_pronunciations()
    speech, counts, resources = load_speech(), defaultdict(Counter), Resources(Settings.load())
    for number, case in enumerate(cases(options.tuning)):
        # Both sentences of a pair in one voice, so that no voice has only the first ones.
        voice = Voice(speed=0.95 + number % 3 / 14, name=voices[number // 2 % len(voices)])
        heard = await hear(case.sentence, voice, speech)
        for agent, expected, due in (("right", case.right, "pass"), ("wrong", case.wrong, "fail")):
            outcome = await verdict(case, expected, heard, resources)
            counts[case.kind][agent, outcome] += 1
            counts["all"][agent, outcome] += 1
            if outcome != due:
                words = [(turn.text, turn.rivals or turn.doubtful) for turn in heard]
                print(f"{agent} agent, {outcome}: {expected!r}, heard {words}", flush=True)
    outcomes = ("pass", "unscored", "not_applicable", "fail")
    print(f"{'':8}Right agent, then wrong agent: {' / '.join(outcomes)}")
    for kind, count in sorted(counts.items()):
        print(
            f"{kind:8}",
            *(" / ".join(f"{count[agent, each]:3}" for each in outcomes) for agent in ("right", "wrong")),
            sep="    ",
        )


if __name__ == "__main__":
    asyncio.run(main())
