"""Two-channel recordings. Only the transcript is kept, since a voice cannot be redacted."""

import asyncio
import hashlib
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from bedside.reading.files import Source

_OTHER_AUDIO = (b"ID3", b"\xff\xfb", b"\xff\xf3", b"OggS", b"fLaC")


def is_recording(source: Source) -> bool:
    start = source.start(12)
    return start.startswith((b"RIFF", *_OTHER_AUDIO)) or start[4:8] == b"ftyp"


def transcribed(audio: bytes, agent_channel: int) -> dict[str, Any]:
    """Channel 1 is the left. The record's id comes from the sound: a file's name may be a patient's."""
    from bedside.calling.voice.transcribing import transcribe

    # In a thread, which has no event loop yet whoever calls this.
    with ThreadPoolExecutor(1) as thread:
        turns = thread.submit(asyncio.run, transcribe(audio, agent_channel=agent_channel - 1)).result()
    return {
        "id": f"recording-{hashlib.sha256(audio).hexdigest()[:16]}",
        "transcript": [turn.to_json() for turn in turns],
    }
