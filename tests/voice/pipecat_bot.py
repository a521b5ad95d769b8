"""A Pipecat bot behind a Twilio webhook. It runs in Pipecat's own environment: pipecat_bot.py PORT FOLDER.

It plays greeting.pcm, stops when the caller speaks, and echoes the caller. On a key it plays goodbye.pcm and
hangs up. Twilio's own library writes its TwiML and checks the signatures.
"""

import sys
from pathlib import Path

import numpy as np
import uvicorn
from fastapi import FastAPI, Request, Response, WebSocket
from pipecat.frames.frames import EndFrame, InputAudioRawFrame, InputDTMFFrame, OutputAudioRawFrame
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.frame_processor import FrameProcessor
from pipecat.runner.utils import parse_telephony_websocket
from pipecat.serializers.twilio import TwilioFrameSerializer
from pipecat.transports.websocket.fastapi import FastAPIWebsocketParams, FastAPIWebsocketTransport
from pipecat.workers.runner import WorkerRunner
from twilio.request_validator import RequestValidator
from twilio.twiml.voice_response import VoiceResponse

PORT, FOLDER = int(sys.argv[1]), Path(sys.argv[2])
STREAM_URL = f"ws://127.0.0.1:{PORT}/stream"

app = FastAPI()
validator = RequestValidator("token")


def audio(pcm):
    return OutputAudioRawFrame(pcm, 8_000, 1)


class Echo(FrameProcessor):
    has_yielded = False
    worker = None

    async def process_frame(self, frame, direction):
        await super().process_frame(frame, direction)
        if isinstance(frame, InputDTMFFrame):
            print(f"key {frame.button.value}", flush=True)
            await self.worker.queue_frames([audio((FOLDER / "goodbye.pcm").read_bytes()), EndFrame()])
        elif not isinstance(frame, InputAudioRawFrame):
            await self.push_frame(frame, direction)
        elif self.has_yielded:
            await self.push_frame(audio(frame.audio))
        elif np.frombuffer(frame.audio, np.int16).max() > 1_000:
            self.has_yielded = True
            await self.broadcast_interruption()


@app.post("/voice")
async def voice(request: Request):
    if not validator.validate(str(request.url), await request.form(), request.headers["X-Twilio-Signature"]):
        return Response(status_code=403)
    twiml = VoiceResponse()
    twiml.connect().stream(url=STREAM_URL).parameter(name="line", value="refills")
    return Response(str(twiml), media_type="text/xml")


@app.websocket("/stream")
async def stream(socket: WebSocket):
    if not validator.validate(STREAM_URL, {}, socket.headers["X-Twilio-Signature"]):
        return
    await socket.accept()
    kind, call = await parse_telephony_websocket(socket)
    print(kind, call["body"], flush=True)
    serializer = TwilioFrameSerializer(
        call["stream_id"], params=TwilioFrameSerializer.InputParams(auto_hang_up=False)
    )
    transport = FastAPIWebsocketTransport(
        socket, FastAPIWebsocketParams(audio_in_enabled=True, audio_out_enabled=True, serializer=serializer)
    )
    echo = Echo()
    echo.worker = PipelineWorker(
        Pipeline([transport.input(), echo, transport.output()]),
        params=PipelineParams(audio_in_sample_rate=8_000, audio_out_sample_rate=8_000),
    )
    await echo.worker.queue_frames([audio((FOLDER / "greeting.pcm").read_bytes())])
    runner = WorkerRunner(handle_sigint=False)
    await runner.add_workers(echo.worker)
    await runner.run()


uvicorn.run(app, host="127.0.0.1", port=PORT, log_level="warning")
