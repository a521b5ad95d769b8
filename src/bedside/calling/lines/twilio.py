"""An agent built for Twilio Media Streams. Bedside plays Twilio's side, so no account is needed."""

import base64
import json
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from itertools import count
from typing import Any
from uuid import uuid4

import aiohttp
from pydantic import Field
from yarl import URL

from bedside.audio.clock import FRAME_MS
from bedside.audio.codecs import Decoder, encode
from bedside.audio.sound import Sound
from bedside.calling.endpoint import HeaderValue
from bedside.calling.line import CallSetup, Unreachable
from bedside.calling.network import Network
from bedside.calling.voice.link import Link
from bedside.calling.voice.playout import Hangup
from bedside.calling.voice.socket import SocketAddress, SocketLine, SocketLink, open_socket
from bedside.calling.voice.twiml import Stream, Webhook, signature_header

_FORMAT = {"encoding": "audio/x-mulaw", "sampleRate": 8_000, "channels": 1}


class TwilioLine(SocketLine):
    """`url` is the webhook that answers with TwiML (http, https), or the stream itself (ws, wss)."""

    auth_token: HeaderValue | None = Field(default=None, description="Signs the webhook and the stream.")
    account_sid: str = "AC" + "0" * 32
    # Numbers that are set aside for fiction.
    caller_number: str = Field(default="+12025550143", description="The tester's number.")
    agent_number: str = "+12025550100"
    signed_url: SocketAddress | None = Field(
        default=None, description="The public address of `url`, if the agent checks signatures against that."
    )
    stream_url: SocketAddress | None = Field(
        default=None, description="Where to connect, in place of the public address in the TwiML."
    )
    parameters: dict[str, str] = Field(default_factory=dict, description="Custom parameters of the stream.")

    @asynccontextmanager
    async def connect(self, setup: CallSetup, network: Network) -> AsyncIterator[Link]:
        call = {"accountSid": self.account_sid, "callSid": f"CA{uuid4().hex}"}
        token = self.auth_token.get_secret_value() if self.auth_token else None
        async with network.session() as session:
            if URL(self.url).scheme in ("ws", "wss"):
                stream = Stream(self.signed_url or self.url, URL(self.url))
            else:
                webhook = Webhook(session, self._form(setup, call["callSid"]), self.request_headers(), token)
                stream = await webhook.stream(self.url, self.signed_url or self.url)
            url = URL(self.stream_url) if self.stream_url else stream.reached_at
            # The agent's keys go only to a host that the user named.
            headers = self.request_headers() if self.stream_url or url.host == URL(self.url).host else {}
            try:
                socket = await open_socket(session, url, headers | signature_header(token, stream.url, {}))
            except Unreachable as error:
                if self.stream_url or url == URL(self.url):
                    raise
                raise Unreachable(f"{error} Its TwiML names that stream; `streamUrl` replaces it.") from None
            link = _StreamLink(socket, call, stream)
            link.start(self.parameters | _as_parameters(setup.template_values()["variables"]))
            async with link.running():
                try:
                    yield link
                finally:
                    link.stop()

    def _form(self, setup: CallSetup, call_sid: str) -> dict[str, str]:
        is_outbound = setup.scenario is not None and setup.scenario.direction == "outbound"
        caller, called = (self.caller_number, self.agent_number)[:: -1 if is_outbound else 1]
        return {
            "AccountSid": self.account_sid,
            "ApiVersion": "2010-04-01",
            "CallSid": call_sid,
            "CallStatus": "in-progress" if is_outbound else "ringing",
            "Direction": "outbound-api" if is_outbound else "inbound",
            **dict.fromkeys(("From", "Caller"), caller),
            **dict.fromkeys(("To", "Called"), called),
        }


def _as_parameters(variables: Mapping[str, Any]) -> dict[str, str]:
    return {name: value if isinstance(value, str) else json.dumps(value) for name, value in variables.items()}


class _StreamLink(SocketLink):
    def __init__(
        self, socket: "aiohttp.ClientWebSocketResponse[Any]", call: dict[str, str], stream: Stream
    ) -> None:
        super().__init__(socket, 8_000)
        self._stream = stream
        self._call = call
        self._sid = f"MZ{uuid4().hex}"
        self._sequence = count(1)
        self._chunks = count(1)
        self._decoder = Decoder("mulaw")

    def start(self, parameters: dict[str, str]) -> None:
        for warning in self._stream.warnings:
            self.warn(warning)
        for turn in self._stream.before:
            self.playout.note(turn)
        self.post({"event": "connected", "protocol": "Call", "version": "1.0.0"})
        self._event(
            "start",
            **self._call,
            streamSid=self._sid,
            tracks=["inbound"],
            customParameters=self._stream.parameters | parameters,
            mediaFormat=_FORMAT,
        )

    def stop(self) -> None:
        self._event("stop", **self._call)

    def closed(self, hangup: Hangup) -> None:
        for turn in self._stream.after:
            self.playout.note(turn, after_ms=self.playout.queued_ms)
        super().closed(hangup)

    def send(self, frame: Sound) -> None:
        chunk, payload = next(self._chunks), base64.b64encode(encode(frame, "mulaw")).decode()
        self._event(
            "media", track="inbound", chunk=str(chunk), timestamp=str((chunk - 1) * FRAME_MS), payload=payload
        )

    def press(self, key: str) -> bool:
        self._event("dtmf", track="inbound_track", digit=key)
        return True

    def receive(self, message: bytes | str) -> None:
        event = json.loads(message)
        kind = event["event"]
        if kind == "media":
            self.playout.add(self._decoder.decode(base64.b64decode(event["media"]["payload"])))
        elif kind == "mark":
            name = event["mark"]["name"]
            self.playout.mark(lambda: self._event("mark", name=name))
        elif kind == "clear":
            self.playout.clear()
        else:
            raise ValueError("Twilio takes no other event")
        if event.get("streamSid") != self._sid:
            self.warn("Twilio would drop the agent's messages: they lack the call's streamSid.")

    def _event(self, event: str, /, **body: Any) -> None:
        self.post(
            {"event": event, "sequenceNumber": str(next(self._sequence)), "streamSid": self._sid, event: body}
        )
