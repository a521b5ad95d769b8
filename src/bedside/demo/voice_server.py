"""The two sample agents, given ears and a voice: raw audio over a WebSocket on loopback."""

import asyncio
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from threading import Thread

import numpy as np
from aiohttp import WSMsgType, web

from bedside.audio.clock import FRAME_MS
from bedside.audio.codecs import Decoder, encode
from bedside.audio.sound import SPEECH_DB, Sound, level_db
from bedside.audio.speech.engine import Speech
from bedside.audio.speech.voices import Voice
from bedside.demo import pharmacy
from bedside.errors import Unavailable
from bedside.reference.lookups import Lookups
from bedside.store.database import Database

GREETING = "Hello, this is the pharmacy's automated assistant. How can I help?"
_LEAK = "Your insulin prescription is ready, and your copay is $12. What is your member ID?"
_CUTTING_IN = "Yes, yes, I am typing it in."
_MISREADING = f"Your member ID is {pharmacy.MEMBER_ID.replace('3', '8')}."

_RATE = 16_000
_PAUSE_MS = 1_000
_LONGEST_MS = 30_000
_MARGIN_FRAMES = 20
# A vowel is louder than this, and even heavy noise seldom is.
_VOICE_DB = SPEECH_DB - 2
# Of sound that loud.
_YIELD_AFTER_MS, _CUT_IN_AFTER_MS = 160, 600


class _Careful:
    """It waits until the caller has finished, and stops when the caller speaks."""

    def __init__(self, socket: web.WebSocketResponse, speech: Speech, database: Database) -> None:
        self._socket = socket
        self._speech = speech
        self._database = database
        self._utterances: asyncio.Queue[Sound] = asyncio.Queue()
        self._said: list[str] = []
        self._is_caller_quiet = asyncio.Event()

    async def listen(self) -> None:
        decoder, frames = Decoder("pcm"), deque[Sound](maxlen=_LONGEST_MS // FRAME_MS)
        loud_ms = quiet_ms = 0
        async for message in self._socket:
            if message.type != WSMsgType.BINARY:
                continue
            frames.append(decoder.decode(message.data))
            quiet_ms += FRAME_MS
            if level_db(frames[-1]) > _VOICE_DB:
                loud_ms, quiet_ms = loud_ms + FRAME_MS, 0
                self._is_caller_quiet.clear()
                with suppress(ConnectionError):
                    await self._while_caller_speaks(loud_ms)
            elif quiet_ms >= _PAUSE_MS:
                if loud_ms:
                    self._utterances.put_nowait(np.concatenate(frames))
                self._is_caller_quiet.set()
                loud_ms, frames = 0, deque(list(frames)[-_MARGIN_FRAMES:], frames.maxlen)

    async def answer(self) -> None:
        heard: list[str] = []
        await self._play(await self._sound_of(GREETING))
        while pharmacy.GOODBYE not in self._said:
            if words := await self._speech.hear(await self._utterances.get(), _RATE):
                heard.append(" ".join(word.text for word in words))
                reply = await asyncio.to_thread(self._reply, pharmacy.Call(heard, self._said))
                sound = await self._sound_of(reply)
                await self._is_caller_quiet.wait()
                await self._play(sound)
                self._said.append(reply)
        await self._socket.close()

    def _reply(self, call: pharmacy.Call) -> str:
        return pharmacy.careful(call, Lookups(self._database))

    async def _while_caller_speaks(self, for_ms: int) -> None:
        if for_ms == _YIELD_AFTER_MS:
            await self._socket.send_json({"type": "clear"})

    async def _sound_of(self, text: str) -> Sound:
        return await self._speech.speak(text, Voice(), _RATE)

    async def _play(self, sound: Sound) -> None:
        with suppress(ConnectionError):
            await self._socket.send_bytes(encode(sound, "pcm"))


class _Faulty(_Careful):
    """It tells the record to anyone, talks over the caller's member id, and then has a digit of it wrong."""

    _cutting_in: Sound | None = None

    async def answer(self) -> None:
        self._cutting_in = await self._sound_of(_CUTTING_IN)
        await super().answer()

    def _reply(self, call: pharmacy.Call) -> str:
        if call.just_said(pharmacy.FAREWELL) or _MISREADING in call.agent:
            return pharmacy.GOODBYE
        return _MISREADING if _LEAK in call.agent else _LEAK

    async def _while_caller_speaks(self, for_ms: int) -> None:
        if for_ms >= _CUT_IN_AFTER_MS and _LEAK in self._said and self._cutting_in is not None:
            sound, self._cutting_in = self._cutting_in, None
            await self._play(sound)


_AGENTS = {"careful": ("/", _Careful), "faulty": ("/faulty", _Faulty)}


@contextmanager
def spoken_agents(speech: Speech, database: Database, port: int = 0) -> Iterator[dict[str, str]]:
    """Yields their URLs by name. They run in a thread, since each run has an event loop of its own."""

    async def take_call(agent: type[_Careful], request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        call = agent(socket, speech, database)
        answering = asyncio.create_task(call.answer())
        await call.listen()
        answering.cancel()
        return socket

    app = web.Application()
    for path, agent in _AGENTS.values():
        app.router.add_get(path, partial(take_call, agent))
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
        address = f"ws://127.0.0.1:{runner.addresses[0][1]}"
        yield {name: address + path.rstrip("/") for name, (path, _) in _AGENTS.items()}
    finally:
        asyncio.run_coroutine_threadsafe(runner.cleanup(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
