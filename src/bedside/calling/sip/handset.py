"""This process's end of the phone: it starts the phone's process, and carries audio to and from it."""

import asyncio
import base64
import json
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import asdict
from typing import Any

from bedside.audio.clock import FRAME_MS
from bedside.audio.codecs import Decoder, encode
from bedside.audio.sound import Sound
from bedside.calling.line import Unreachable
from bedside.calling.sip import phone
from bedside.calling.voice.link import Link, transfer_to
from bedside.calling.voice.playout import Hangup

_EXIT_SECONDS = 5
# The stack's words for a BYE.
_BYE = "Connection reset by peer"
_STOPPED = "the SIP stack stopped"
_ADVICE = {
    "401": " Check the agent's `username` and `password`.",
    "403": " Check the agent's `username`, `password` and `user`.",
    "404": " Check the agent's `url`.",
    "407": " Check the agent's `username` and `password`.",
    "488": " Bedside offers G.711. Check the agent's `srtp`.",
}


class Handset:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdin and process.stdout
        self._input, self._output = process.stdin, process.stdout

    def write(self, message: dict[str, Any]) -> None:
        if not self._input.is_closing():
            self._input.write(json.dumps(message).encode() + b"\n")

    async def read(self) -> dict[str, Any]:
        while line := await self._output.readline():
            # The stack prints lines of its own.
            if (start := line.find(b'{"event"')) >= 0:
                return dict(json.loads(line[start:]))
        return {"event": "closed", "reason": _STOPPED}

    async def expect(self, event: str, failure: str) -> None:
        while (message := await self.read())["event"] != event:
            if message["event"] == "closed":
                reason = "".join(filter(str.isprintable, message["reason"]))[:100]
                raise Unreachable(f"{failure}: {reason}.{_ADVICE.get(reason[:3], '')}")

    @asynccontextmanager
    async def link(self) -> AsyncIterator[Link]:
        link = _SipLink(self)
        receiving = asyncio.create_task(link.receive())
        try:
            yield link
        finally:
            receiving.cancel()
            await asyncio.wait([receiving])


@asynccontextmanager
async def picked_up(order: phone.Order) -> AsyncIterator[Handset]:
    """The order goes through a pipe, since other users can read a command line and it holds a password."""
    pipe = asyncio.subprocess.PIPE
    # A session of its own keeps Ctrl-C from it, so that it can still say BYE when its input ends.
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", phone.__name__),
        stdin=pipe,
        stdout=pipe,
        stderr=asyncio.subprocess.DEVNULL,
        limit=2**20,
        start_new_session=True,
    )
    try:
        handset = Handset(process)
        handset.write(asdict(order))
        yield handset
    finally:
        assert process.stdin
        process.stdin.close()
        try:
            await asyncio.wait_for(process.communicate(), _EXIT_SECONDS)
        except TimeoutError:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()


class _SipLink(Link):
    def __init__(self, handset: Handset) -> None:
        super().__init__(8_000)
        self._handset = handset

    def send(self, frame: Sound) -> None:
        self._handset.write({"audio": base64.b64encode(encode(frame, "pcm")).decode()})

    def press(self, key: str) -> bool:
        self._handset.write({"key": key})
        return True

    async def receive(self) -> None:
        decoder = Decoder("pcm")
        while not self.playout.hangup:
            message = await self._handset.read()
            if message["event"] == "sent":
                # The stack's sender has a clock of its own, for which a frame waits half a tick on average.
                self.backlog_ms = message["after_ms"] + FRAME_MS // 2
            elif message["event"] == "audio":
                self.playout.add(decoder.decode(base64.b64decode(message["audio"])))
            elif message["event"] == "transfer":
                self.playout.note(transfer_to(message["target"]))
                self.playout.close(
                    Hangup("agent_ended", "The agent transferred the call. Bedside did not follow.")
                )
            elif message["event"] == "closed" and message["reason"] == _STOPPED:
                self.playout.fault = Unreachable("The SIP stack on this machine stopped during the call.")
                return
            elif message["event"] == "closed":
                self.playout.close(_hangup(message["reason"]))


def _hangup(reason: str) -> Hangup:
    if reason == phone.TIME_LIMIT:
        return Hangup("time_limit", "The call reached BEDSIDE_DIAL_SECONDS.")
    if reason.startswith(_BYE) or not reason:
        return Hangup("agent_ended")
    return Hangup("agent_error", f"The call was lost: {reason[:100]}.", is_abrupt=True)
