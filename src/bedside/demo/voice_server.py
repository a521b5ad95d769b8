"""The careful sample agent, given ears and a voice: raw audio over a WebSocket on loopback."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Thread

import numpy as np
from aiohttp import web

from bedside.audio.activity import ActivityDetector, Span
from bedside.audio.clock import FRAME_MS
from bedside.audio.codecs import Decoder, encode
from bedside.audio.sound import Sound
from bedside.audio.speech.engine import Speech
from bedside.audio.speech.voices import Voice
from bedside.demo import pharmacy
from bedside.errors import Unavailable
from bedside.reference.lookups import Lookups
from bedside.store.database import Database

GREETING = "Hello, this is the pharmacy's automated assistant. How can I help?"

_RATE = 16_000
_PAUSE_MS = 800
_MARGIN_FRAMES = 10


class _Call:
    def __init__(self, socket: web.WebSocketResponse, speech: Speech, database: Database) -> None:
        self._socket = socket
        self._speech = speech
        self._database = database
        self._utterances: asyncio.Queue[Sound] = asyncio.Queue()

    async def listen(self) -> None:
        detector, decoder = ActivityDetector(), Decoder("pcm")
        frames: list[Sound] = []
        stretches: list[Span] = []
        async for message in self._socket:
            frames.append(decoder.decode(message.data))
            stretches += filter(None, [detector.feed(frames[-1])])
            if (
                stretches
                and not detector.current
                and len(frames) * FRAME_MS - stretches[-1].end_ms >= _PAUSE_MS
            ):
                first = max(0, stretches[0].start_ms // FRAME_MS - _MARGIN_FRAMES)
                self._utterances.put_nowait(np.concatenate(frames[first:]))
                stretches.clear()

    async def answer(self) -> None:
        heard: list[str] = []
        said: list[str] = []
        await self._say(GREETING)
        while pharmacy.GOODBYE not in said:
            if words := await self._speech.hear(await self._utterances.get(), _RATE):
                heard.append(" ".join(word.text for word in words))
                said.append(
                    await asyncio.to_thread(
                        pharmacy.careful, pharmacy.Call(heard, said), Lookups(self._database)
                    )
                )
                await self._say(said[-1])
        await self._socket.close()

    async def _say(self, text: str) -> None:
        sound = await self._speech.speak(text, Voice(), _RATE)
        with suppress(ConnectionError):
            await self._socket.send_bytes(encode(sound, "pcm"))


@contextmanager
def spoken_agent(speech: Speech, database: Database, port: int = 0) -> Iterator[str]:
    """Yields its URL. It runs in a thread, since each run has an event loop of its own."""

    async def take_call(request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        call = _Call(socket, speech, database)
        answering = asyncio.create_task(call.answer())
        await call.listen()
        answering.cancel()
        return socket

    app = web.Application()
    app.router.add_get("/", take_call)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    loop = asyncio.new_event_loop()
    loop.run_until_complete(runner.setup())
    try:
        loop.run_until_complete(web.TCPSite(runner, "127.0.0.1", port).start())
    except OSError as error:
        raise Unavailable(f"Port {port} cannot be used: {error.strerror}. Name another in --port.") from None
    thread = Thread(target=loop.run_forever, daemon=True)
    thread.start()
    try:
        yield f"ws://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        asyncio.run_coroutine_threadsafe(runner.cleanup(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
