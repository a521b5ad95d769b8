"""The least of a SIP agent over UDP, for a script that must know exactly when audio comes and goes."""

import asyncio
import re
import struct
from contextlib import asynccontextmanager
from itertools import count

from tests.standins.voice_agents import Agent, Call


class _Port(asyncio.DatagramProtocol):
    def __init__(self, receive):
        self.datagram_received = receive


async def _open(receive):
    loop = asyncio.get_running_loop()
    transport, _ = await loop.create_datagram_endpoint(lambda: _Port(receive), ("127.0.0.1", 0))
    return transport, transport.get_extra_info("sockname")[1]


def _header(message, name):
    return re.search(rf"^{name}: *(.*)\r", message, re.MULTILINE)[1]


class SipCall(Call):
    def __init__(self, speech):
        super().__init__(None, None, speech, "mulaw", 8_000)
        self.answered = asyncio.Event()
        self._packets = count()
        self._started = asyncio.get_running_loop().time()

    async def open(self):
        self.signalling, self.port = await _open(self._signal)
        self.media, self._media_port = await _open(
            lambda packet, _: packet[1] & 0x7F or self.receive(packet[12:])
        )

    async def send(self, audio):
        loop = asyncio.get_running_loop()
        start = loop.time()
        for offset in range(0, len(audio), 160):
            await asyncio.sleep(start + offset / 8_000 - loop.time())
            timestamp = round(8_000 * (start - self._started)) + offset
            header = struct.pack("!BBHII", 0x80, 0, next(self._packets), timestamp, 1)
            self.media.sendto(header + audio[offset : offset + 160].ljust(160, b"\xff"), self._their_media)

    def refer(self, target):
        invite = self._invite
        lines = [
            f"REFER {_header(invite, 'Contact').strip('<>')} SIP/2.0",
            f"Via: SIP/2.0/UDP 127.0.0.1:{self.port};branch=z9hG4bK1",
            f"From: {_header(invite, 'To')};tag=1",
            f"To: {_header(invite, 'From')}",
            f"Call-ID: {_header(invite, 'Call-ID')}",
            "CSeq: 1 REFER",
            f"Contact: <sip:agent@127.0.0.1:{self.port}>",
            f"Refer-To: <{target}>",
        ]
        self._write(lines, "")

    def _signal(self, packet, sender):
        message, self._peer = packet.decode(), sender
        self.events.append(message.partition(" SIP/2.0")[0])
        if message.startswith("ACK"):
            self.answered.set()
        if message.startswith(("ACK", "SIP/2.0")):
            return
        lines = [f"{name}: {_header(message, name)}" for name in ("Via", "From", "Call-ID", "CSeq", "To")]
        body = ""
        if message.startswith("INVITE"):
            self._invite = message
            self._their_media = "127.0.0.1", int(re.search(r"m=audio (\d+)", message)[1])
            lines[-1] += ";tag=1"
            lines += [f"Contact: <sip:agent@127.0.0.1:{self.port}>", "Content-Type: application/sdp"]
            body = "v=0\r\no=- 1 1 IN IP4 127.0.0.1\r\ns=-\r\nc=IN IP4 127.0.0.1\r\nt=0 0\r\n"
            body += f"m=audio {self._media_port} RTP/AVP 0\r\n"
        self._write(["SIP/2.0 200 OK", *lines], body)

    def _write(self, lines, body):
        self.signalling.sendto(
            "\r\n".join([*lines, f"Content-Length: {len(body)}", "", body]).encode(), self._peer
        )


@asynccontextmanager
async def sip_agent(script, speech):
    """Takes one call."""
    call = SipCall(speech)
    await call.open()

    async def converse():
        await call.answered.wait()
        await script(call)

    agent, task = Agent(f"sip:agent@127.0.0.1:{call.port}"), asyncio.create_task(converse())
    agent.calls.append(call)
    try:
        yield agent
    finally:
        task.cancel()
        call.signalling.close()
        call.media.close()
