import json

import numpy as np
import pytest

from bedside.audio.codecs import read_wav, write_wav
from bedside.production.files import read_calls
from bedside.reading.files import Source

pytest.importorskip("faster_whisper", reason="needs the voice extra")

RATE = 8_000


def cut(track, *spans):
    return np.concatenate([track[int(start * RATE) : int(end * RATE)] for start, end in spans])


def test_real_two_channel_call_is_transcribed_redacted_and_stored(shared, bedside, tmp_path):
    folder = shared / "data/calls/harper_valley/audio"
    ([agent], _), ([caller], _) = (
        read_wav((folder / side / "0002f70f7386445b.wav").read_bytes()) for side in ("agent", "caller")
    )
    # One stretch of speech a side, since each costs the same however short it is.
    agent, caller = cut(agent, (1.5, 4.4)), cut(caller, (13.6, 15.2), (17.4, 18.5))
    sides = [np.pad(caller, (len(agent), 0)), np.pad(agent, (0, len(caller)))]
    (tmp_path / "Patricia Brown.wav").write_bytes(write_wav(sides, RATE))

    options = ("--agent", "bank", "--source", "Calls", "--agent-channel", "2", "--no-analyse", "--json")
    (call_id,) = bedside("calls", "import", "Patricia Brown.wav", *options).json["callIds"]
    stored = bedside("calls", "show", call_id, "--json").json

    assert stored["transcript"][0]["role"] == "agent"
    assert "lost" in " ".join(turn["text"] for turn in stored["transcript"] if turn["role"] == "caller")
    assert "patricia" not in json.dumps(stored).lower()


@pytest.mark.parametrize(
    ("audio", "advice"),
    [(write_wav([np.zeros(RATE, np.float32)], RATE), "two channels"), (b"ID3 song", "ffmpeg")],
    ids=["mono", "mp3"],
)
def test_recording_that_cannot_be_used_says_what_to_do(audio, advice):
    (outcome,) = read_calls(Source.of_bytes(audio, "call"))
    assert advice in outcome.cause
