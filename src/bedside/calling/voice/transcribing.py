"""Turns a two-channel recording into turns, with the same ears that a live call has."""

import asyncio

from bedside.audio.activity import ActivityDetector, Span
from bedside.audio.codecs import read_wav
from bedside.audio.sound import Sound, frames_of, resampled, samples_in
from bedside.audio.speech.engine import Speech, load_speech
from bedside.calling.voice.heard_turns import heard_turn, in_order
from bedside.calling.voice.timeline import Heard, with_margin
from bedside.errors import BadInput
from bedside.transcript import Turn

_RATE = 16_000
_RATES = range(8_000, 192_001)
_CONVERT = "Convert it: ffmpeg -i IN -c:a pcm_s16le -ar 16000 OUT.wav"


async def transcribe(wav: bytes, *, agent_channel: int = 1) -> list[Turn]:
    """Channel 0 is the left one."""
    try:
        channels, rate = read_wav(wav)
    except ValueError:
        raise BadInput(f"The recording is not a WAV file of PCM or mu-law samples. {_CONVERT}") from None
    if rate not in _RATES:
        raise BadInput(f"The recording has {rate} samples a second. {_CONVERT}")
    if len(channels) != 2:
        raise BadInput(
            f"The recording has {len(channels)} channel(s). Export it with each party on one of two channels."
        )
    speech = await asyncio.to_thread(load_speech)
    return in_order(
        [
            heard_turn(heard.span, heard.words, "agent" if number == agent_channel else "caller")
            for number, channel in enumerate(channels)
            for heard in await hear_track(channel, rate, speech)
            if heard.words
        ]
    )


async def hear_track(track: Sound, rate: int, speech: Speech) -> list[Heard]:
    sound = await asyncio.to_thread(resampled, track, rate, _RATE)
    heard = []
    for span in await asyncio.to_thread(_stretches, sound):
        wide = with_margin(span)
        stretch = sound[samples_in(wide.start_ms, _RATE) : samples_in(wide.end_ms, _RATE)]
        words = await speech.hear(stretch, _RATE)
        heard.append(Heard(span, await speech.hear_again(stretch, _RATE, words)))
    return heard


def _stretches(sound: Sound) -> list[Span]:
    detector = ActivityDetector()
    return list(filter(None, [*map(detector.feed, frames_of(sound, _RATE)), detector.finish()]))
