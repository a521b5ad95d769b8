"""Scripted voice agents on loopback. A script is an async function of the `Call` that it has answered."""

import asyncio
import base64
import json
from contextlib import asynccontextmanager, suppress

import numpy as np
from aiohttp import web

from bedside.audio.codecs import Decoder, encode


class Call:
    """Raw audio in binary messages."""

    def __init__(self, socket, request, speech, encoding, rate):
        self.socket, self.request, self.speech, self.encoding, self.rate = (
            socket,
            request,
            speech,
            encoding,
            rate,
        )
        self.frames, self.events = [], []
        self.last_loud_at = None
        self._listened = 0
        self._arrival = asyncio.Event()
        self._decoder = Decoder(encoding)

    async def send(self, audio):
        await self.socket.send_bytes(audio)

    async def clear(self):
        await self.socket.send_json({"type": "clear"})

    def audio_in(self, event):
        return None

    async def play(self, sound):
        await self.send(encode(sound, self.encoding))

    async def play_in_time(self, sound):
        """No more than a tenth of a second ahead, as a carrier passes it on."""
        now, size = asyncio.get_running_loop().time, self.rate // 50
        began = now()
        for start in range(0, len(sound), size):
            await asyncio.sleep(began + start / self.rate - 0.1 - now())
            await self.play(sound[start : start + size])

    async def say(self, text):
        await self.play(self.speech.sound(text, self.rate))

    async def hush(self, seconds):
        await self.play(np.zeros(round(seconds * self.rate), np.float32))

    async def tester_starts(self):
        before = self.last_loud_at
        while self.last_loud_at == before:
            await self.next_frame()

    async def listen(self, delay=0.4):
        """Returns the tester's next words, `delay` seconds after their end."""
        now = asyncio.get_running_loop().time
        await self.tester_starts()
        while (left := self.last_loud_at + delay - now()) > 1e-6:  # noqa: ASYNC110
            await asyncio.sleep(left)
        sound, self._listened = np.concatenate(self.frames[self._listened :]), len(self.frames)
        return " ".join(self.speech.words(sound, self.rate))

    async def next_frame(self):
        self._arrival.clear()
        await self._arrival.wait()

    def receive(self, audio):
        self.frames.append(self._decoder.decode(audio))
        if np.abs(self.frames[-1]).max() > 0.09:
            self.last_loud_at = asyncio.get_running_loop().time()
        self._arrival.set()

    async def read(self):
        async for message in self.socket:
            audio = message.data
            if isinstance(audio, str):
                self.events.append(json.loads(audio))
                audio = self.audio_in(self.events[-1])
            if audio:
                self.receive(audio)

    def of_kind(self, kind):
        return [event for event in self.events if kind in (event.get("event"), event.get("type"))]


class TwilioCall(Call):
    async def emit(self, event, **body):
        if not self.frames:
            await self.next_frame()
        await self.socket.send_json({"event": event, "streamSid": self.events[1]["streamSid"], event: body})

    async def send(self, audio):
        await self.emit("media", payload=base64.b64encode(audio).decode())

    async def clear(self):
        await self.emit("clear")

    def audio_in(self, event):
        return event["event"] == "media" and base64.b64decode(event["media"]["payload"])


class RealtimeCall(Call):
    item = "item-1"

    async def emit(self, kind, **fields):
        await self.socket.send_json({"type": kind, **fields})

    async def send(self, audio):
        await self.emit(
            "response.output_audio.delta", item_id=self.item, delta=base64.b64encode(audio).decode()
        )

    async def clear(self):
        await self.emit("input_audio_buffer.speech_started")
        self.item = "item-2"

    def audio_in(self, event):
        return event["type"] == "input_audio_buffer.append" and base64.b64decode(event["audio"])


DIALECTS = {
    "websocket": (Call, "pcm", 16_000),
    "twilio": (TwilioCall, "mulaw", 8_000),
    "realtime": (RealtimeCall, "pcm", 24_000),
}


class Agent:
    def __init__(self, url):
        self.url = url
        self.calls = []


@asynccontextmanager
async def listening(*routes):
    """Yields the host and port of a server with these aiohttp routes."""
    app = web.Application()
    app.add_routes(routes)
    runner = web.AppRunner(app, shutdown_timeout=0.1, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    try:
        yield f"127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


@asynccontextmanager
async def voice_agent(
    script, speech, dialect="websocket", encoding=None, rate=None, routes=(), path="/{path:.*}"
):
    """The line stays open after the script ends, unless the script closes it."""
    kind, usual_encoding, usual_rate = DIALECTS[dialect]
    scripts = []

    async def answer(request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        call = kind(socket, request, speech, encoding or usual_encoding, rate or usual_rate)
        agent.calls.append(call)
        if dialect == "realtime":
            await call.emit("session.created")
        scripts.append(asyncio.create_task(script(call)))
        await call.read()
        return socket

    async with listening(*routes, web.get(path, answer)) as address:
        agent = Agent(f"ws://{address}/")
        yield agent
    for task in scripts:
        task.cancel()
        with suppress(asyncio.CancelledError, ConnectionError):
            await task
