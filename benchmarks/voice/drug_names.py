"""Whether an agent would catch the tester's drug names: python -m benchmarks.voice.drug_names [--unaided]

The tester's two voices ask for a refill of every other drug, down a G.711 line. A larger Whisper listens,
through its library's own `transcribe`, with no vocabulary.
With --unaided, Piper stresses the names by its own rules.
"""

import argparse
import asyncio
import re

import numpy as np
from faster_whisper import WhisperModel

from bedside.audio.codecs import Decoder, encode
from bedside.audio.sound import resampled
from bedside.audio.speech.drug_likeness import DrugLikeness
from bedside.audio.speech.engine import load_speech
from bedside.audio.speech.hearing import Word
from bedside.audio.speech.voices import Voice
from bedside.audio.speech.whisper import model_folder
from bedside.models import hub
from bedside.settings import Settings
from benchmarks.voice.verdicts import RATE, withhold_pronunciations

# Among the most prescribed in the United States.
DRUGS = """atorvastatin metformin lisinopril levothyroxine amlodipine metoprolol albuterol losartan
omeprazole gabapentin sertraline hydrochlorothiazide rosuvastatin escitalopram pantoprazole montelukast
trazodone simvastatin tamsulosin bupropion fluoxetine furosemide fluticasone amoxicillin apixaban meloxicam
prednisone duloxetine ibuprofen carvedilol pravastatin allopurinol citalopram alprazolam glipizide
cetirizine venlafaxine clopidogrel hydroxyzine famotidine spironolactone buspirone tramadol lamotrigine
cyclobenzaprine warfarin Eliquis Ozempic Jardiance Synthroid""".split()


async def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--unaided", action="store_true")
    parser.add_argument("--recogniser", default="openai/whisper-small.en")
    options = parser.parse_args()
    if options.unaided:
        withhold_pronunciations()
    speech, caught, nearest = load_speech(), 0, 0
    folder = model_folder(options.recogniser, Settings.load().model_cache, hub.no_progress)
    listener = WhisperModel(str(folder), "cpu", compute_type="int8")
    for number, drug in enumerate(DRUGS):
        sound = await speech.speak(f"I need a refill of my {drug}, please.", Voice(number), RATE)
        carried = Decoder("mulaw").decode(encode(np.pad(sound, RATE // 2), "mulaw"))
        segments, _ = listener.transcribe(resampled(carried, RATE, 16_000), language="en", temperature=0)
        heard = "".join(segment.text for segment in segments)
        fits = DrugLikeness([Word(word) for word in heard.split()]).best()
        nearest += [fit.name for fit in fits[:1]] == [drug]
        if re.search(rf"\b{drug}\b", heard, re.IGNORECASE):
            caught += 1
        else:
            print(f"{drug}, voice {number % 2}:{heard}", flush=True)
    print(
        f"{caught} of {len(DRUGS)} spelt right, and {nearest} sound more like the right drug than any other"
    )


if __name__ == "__main__":
    asyncio.run(main())
