"""The Realtime protocol layer of Hugging Face's speech-to-speech, around an echo: realtime_server.py PORT.

It runs in Pipecat's environment. The parsing and the events are theirs; only the behaviour is ours.
"""

import sys
from queue import Queue
from threading import Event, Thread

import numpy as np
import uvicorn
from speech_to_speech.api.openai_realtime.pipeline_unit import PipelineUnit
from speech_to_speech.api.openai_realtime.service import RealtimeService
from speech_to_speech.api.openai_realtime.websocket_router import create_app
from speech_to_speech.pipeline.cancel_scope import CancelScope
from speech_to_speech.pipeline.messages import AUDIO_RESPONSE_DONE

shared = {"text_prompt_queue": Queue(), "should_listen": Event()}
unit = PipelineUnit(
    index=0,
    service=RealtimeService(**shared),
    cancel_scope=CancelScope(),
    response_playing=Event(),
    input_queue=Queue(),
    output_queue=Queue(),
    text_output_queue=Queue(),
    handlers=[],
    **shared,
)


def echo():
    chunks, quiet = [], 0
    while isinstance(item := unit.input_queue.get(), tuple):
        quiet = 0 if np.frombuffer(item[0], np.int16).max() > 1_000 else quiet + 1
        if chunks or not quiet:
            chunks.append(item[0])
        if chunks and quiet > 10:
            for chunk in [*chunks, AUDIO_RESPONSE_DONE]:
                unit.output_queue.put(chunk)
            chunks = []


Thread(target=echo, daemon=True).start()
uvicorn.run(create_app([unit], Event()), host="127.0.0.1", port=int(sys.argv[1]), log_level="warning")
