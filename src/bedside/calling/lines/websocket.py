"""An agent that takes and gives raw audio over a WebSocket."""

import json
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from typing import Annotated, Any

import aiohttp
from pydantic import BeforeValidator, Field
from yarl import URL

from bedside.audio.codecs import Decoder, Encoding, encode
from bedside.audio.sound import Sound
from bedside.calling.line import CallSetup, Conversation
from bedside.calling.network import Network
from bedside.calling.socket import open_socket
from bedside.calling.template import Template, fill, fill_url
from bedside.calling.voice.link import Link
from bedside.calling.voice.socket import SocketLine, SocketLink

_SPELLINGS = {
    **dict.fromkeys(["pcm", "pcm16", "pcms16le", "s16le", "linear16", "l16"], "pcm"),
    **dict.fromkeys(["mulaw", "ulaw", "μlaw", "pcmu", "g711ulaw", "audioxmulaw"], "mulaw"),
}
_CLEARING = ("clear", "interrupt", "interruption")


def _encoding(value: object) -> object:
    return _SPELLINGS.get("".join(filter(str.isalnum, str(value).casefold())), value)


class WebSocketLine(SocketLine):
    encoding: Annotated[Encoding, BeforeValidator(_encoding)] = Field(
        default="pcm", description="`pcm` is 16-bit, little-endian and mono."
    )
    sample_rate: int | None = Field(
        default=None, ge=8_000, le=48_000, multiple_of=50, description="16000 for pcm, 8000 for mulaw."
    )
    start: Template | None = Field(default=None, description="A JSON message to send before any audio.")

    @property
    def rate(self) -> int:
        return self.sample_rate or (16_000 if self.encoding == "pcm" else 8_000)

    def dial(self, setup: CallSetup, network: Network) -> AbstractAsyncContextManager[Conversation]:
        return self._by_voice(setup, self._connect(setup, network))

    @asynccontextmanager
    async def _connect(self, setup: CallSetup, network: Network) -> AsyncIterator[Link]:
        values = setup.template_values()
        async with network.session() as session:
            url = URL(fill_url(self.url, values))
            link = _RawLink(await open_socket(self.endpoint(session, values), url, setup.headers()), self)
            if self.start is not None:
                link.post(fill(self.start, values))
            async with link.running():
                yield link


class _RawLink(SocketLink):
    def __init__(self, socket: "aiohttp.ClientWebSocketResponse[Any]", line: WebSocketLine) -> None:
        super().__init__(socket, line.rate)
        self._encoding = line.encoding
        self._decoder = Decoder(line.encoding)

    def send(self, frame: Sound) -> None:
        self.post(encode(frame, self._encoding))

    def receive(self, message: bytes | str) -> None:
        if isinstance(message, bytes):
            self.playout.add(self._decoder.decode(message))
            return
        # Text is never the agent's speech. All of it is ignored but a request to stop playing.
        with suppress(ValueError, AttributeError):
            control = json.loads(message)
            if control.get("type", control.get("event")) in _CLEARING:
                self.playout.clear()
