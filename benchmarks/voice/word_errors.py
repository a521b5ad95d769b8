"""Word error rate on real telephone speech: python -m benchmarks.voice.word_errors FOLDER [TRACKS]

FOLDER holds HarperValleyBank (Wu, Nafziger, Scodary and Maas, 2020): audio/{agent,caller}/*.wav and
transcript/*.json. Each whole track is heard as a live call's would be, and compared with its transcript.
"""

import asyncio
import json
import re
import sys
from collections import Counter
from pathlib import Path

from bedside.audio.codecs import read_wav
from bedside.audio.speech.engine import load_speech
from bedside.calling.voice.transcribing import hear_track
from bedside.language import spoken
from bedside.language.english import plain


def words(text):
    """Case, punctuation, contractions and hesitations do not count. A number counts once for each digit."""
    text = re.sub(r"\[.*?\]|<.*?>|\$|\bdollars?\b", " ", text)
    for mention in reversed(spoken.identifiers(text)):
        text = f"{text[: mention.start]} {' '.join(mention.value)} {text[mention.end :]}"
    return plain(text).split()


def edits(reference, heard):
    row = list(range(len(heard) + 1))
    for word in reference:
        above, row = row, [row[0] + 1]
        for index, other in enumerate(heard):
            row.append(min(above[index] + (word != other), above[index + 1] + 1, row[-1] + 1))
    return row[-1]


async def main(folder, tracks):
    speech, errors, total = load_speech(), Counter(), Counter()
    for path in sorted(folder.glob("audio/*/*.wav"), key=lambda path: (path.stem, path))[:tracks]:
        role = path.parent.name
        segments = json.loads((folder / "transcript" / f"{path.stem}.json").read_text())
        own = sorted(
            (each for each in segments if each["speaker_role"] == role), key=lambda each: each["start_ms"]
        )
        reference = words(" ".join(each["human_transcript"] for each in own))
        [track], rate = read_wav(path.read_bytes())
        heard = words(
            " ".join(word.text for each in await hear_track(track, rate, speech) for word in each.words)
        )
        errors.update(dict.fromkeys((role, "all"), edits(reference, heard)))
        total.update(dict.fromkeys((role, "all"), len(reference)))
        print(f"{role:8}{path.stem}: {edits(reference, heard)} errors in {len(reference)} words", flush=True)
    for name in sorted(total):
        print(f"{name:8}{errors[name] / total[name]:6.1%} ({errors[name]} errors in {total[name]} words)")


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else None))
