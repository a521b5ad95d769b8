"""An agent built for Twilio's voice calls. Bedside plays Twilio's side, so no account is needed."""

import asyncio
import base64
import json
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import count
from typing import Any
from uuid import uuid4
from xml.etree.ElementTree import Element, SubElement

import aiohttp
from pydantic import Field, PrivateAttr
from yarl import URL

from bedside.audio.clock import FRAME_MS
from bedside.audio.codecs import Decoder, encode
from bedside.audio.sound import Sound
from bedside.calling.endpoint import EndpointOptions, HeaderValue, SocketAddress
from bedside.calling.failures import describe
from bedside.calling.line import CallSetup, Conversation, Unreachable
from bedside.calling.network import Network
from bedside.calling.socket import TextSocket, open_socket
from bedside.calling.template import fill_url
from bedside.calling.text import AgentError, Reply
from bedside.calling.voice.link import Link
from bedside.calling.voice.playout import Hangup
from bedside.calling.voice.socket import SocketLine, SocketLink
from bedside.calling.voice.twilio_text import TextCall
from bedside.calling.voice.twiml import Stream, Webhook, signature_header
from bedside.models.hub import Progress, no_progress
from bedside.suite import Noise
from bedside.transcript import Turn

# For all the TwiML before the call first waits for the caller.
ANSWER_SECONDS = 60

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
    relay: bool = Field(
        default=False, description="A ws:// `url` takes ConversationRelay, not Media Streams."
    )

    _progress: Progress = PrivateAttr(default_factory=lambda: no_progress)

    @property
    def _is_webhook(self) -> bool:
        return not self.url.lower().startswith("ws")

    @property
    def is_spoken(self) -> bool | None:
        return None if self._is_webhook else not self.relay

    async def prepare(self, noise: Noise | None, progress: Progress = no_progress) -> None:
        """Only a webhook's TwiML tells whether speech is needed, so it is loaded in the first such call."""
        self._progress = progress
        if self.is_spoken:
            await super().prepare(noise, progress)

    @asynccontextmanager
    async def dial(self, setup: CallSetup, network: Network) -> AsyncIterator[Conversation]:
        async with network.session() as session, AsyncExitStack() as held:
            webhook, greeting = self.webhook(setup, session), Reply()
            verb = await self.answered(webhook, greeting)

            async def connect_relay(noun: Element) -> tuple[TextSocket, dict[str, str]]:
                socket, parameters = await self._open(webhook, noun, setup)
                held.push_async_callback((relay := TextSocket(socket)).aclose)
                return relay, parameters

            if (noun := verb.find("Stream")) is None:
                yield TextCall(self, webhook, connect_relay, greeting.text, verb)
                return
            await super().prepare(setup.noise, self._progress)
            # With an action, Twilio asks that address what comes next.
            after = [] if verb.get("action") else webhook.afterwards()
            streaming = self._streaming(webhook, noun, setup, greeting.turns(), after)
            async with self._by_voice(setup, streaming) as conversation:
                yield conversation

    def webhook(self, setup: CallSetup, session: aiohttp.ClientSession) -> Webhook:
        values = setup.template_values()
        url, signed_url = (fill_url(each, values) for each in (self.url, self.signed_url or self.url))
        token = self.auth_token.get_secret_value() if self.auth_token else None
        return Webhook(self.endpoint(session, values), url, signed_url, self._form(setup), token)

    async def answered(self, webhook: Webhook, greeting: Reply) -> Element:
        """The <Gather> or <Connect> at which the call first waits."""
        if not self._is_webhook:
            connect = Element("Connect")
            SubElement(connect, "ConversationRelay" if self.relay else "Stream")
            return connect
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                await webhook.ask("", greeting)
                verb = await webhook.play(greeting)
        except AgentError as error:
            raise Unreachable(str(error)) from None
        except TimeoutError:
            verb = None
        if verb is None:
            raise Unreachable(
                f"{describe(webhook.url)} answered with no <Gather> or <Connect>. "
                "A <Start><Stream> only listens."
            )
        return verb

    async def _open(
        self, webhook: Webhook, noun: Element, setup: CallSetup
    ) -> tuple["aiohttp.ClientWebSocketResponse[Any]", dict[str, str]]:
        """The socket, and the custom parameters to send on it."""
        stream = webhook.stream(noun) if self._is_webhook else Stream(webhook.signed_url, webhook.url)
        url = URL(self.stream_url) if self.stream_url else stream.reached_at
        endpoint = webhook.endpoint
        if not self.stream_url and url.host != webhook.url.host:
            # The agent's keys go only to a host that the user named.
            endpoint = EndpointOptions.model_construct(url=stream.url).endpoint(endpoint.session)
        try:
            socket = await open_socket(endpoint, url, signature_header(webhook.token, stream.url, {}))
        except Unreachable as error:
            if not self.stream_url and self._is_webhook:
                error.args = (f"{error} Its TwiML names that stream; `streamUrl` replaces it.",)
            raise
        return socket, stream.parameters | self.parameters | _as_parameters(
            setup.template_values()["variables"]
        )

    @asynccontextmanager
    async def _streaming(
        self, webhook: Webhook, noun: Element, setup: CallSetup, before: list[Turn], after: list[Turn]
    ) -> AsyncIterator[Link]:
        socket, parameters = await self._open(webhook, noun, setup)
        link = _StreamLink(
            socket, {"accountSid": self.account_sid, "callSid": webhook.form["CallSid"]}, after
        )
        for warning in webhook.warnings:
            link.warn(warning)
        for turn in before:
            link.playout.note(turn)
        link.start(parameters)
        async with link.running():
            try:
                yield link
            finally:
                link.stop()

    def _form(self, setup: CallSetup) -> dict[str, str]:
        is_outbound = setup.scenario is not None and setup.scenario.direction == "outbound"
        caller, called = (self.caller_number, self.agent_number)[:: -1 if is_outbound else 1]
        return {
            "AccountSid": self.account_sid,
            "ApiVersion": "2010-04-01",
            "CallSid": f"CA{uuid4().hex}",
            "CallStatus": "in-progress" if is_outbound else "ringing",
            "Direction": "outbound-api" if is_outbound else "inbound",
            **dict.fromkeys(("From", "Caller"), caller),
            **dict.fromkeys(("To", "Called"), called),
        }


def _as_parameters(variables: Mapping[str, Any]) -> dict[str, str]:
    return {name: value if isinstance(value, str) else json.dumps(value) for name, value in variables.items()}


class _StreamLink(SocketLink):
    def __init__(
        self, socket: "aiohttp.ClientWebSocketResponse[Any]", call: dict[str, str], after: list[Turn]
    ) -> None:
        super().__init__(socket, 8_000)
        self._after = after
        self._call = call
        self._sid = f"MZ{uuid4().hex}"
        self._sequence = count(1)
        self._chunks = count(1)
        self._decoder = Decoder("mulaw")

    def start(self, parameters: dict[str, str]) -> None:
        self.post({"event": "connected", "protocol": "Call", "version": "1.0.0"})
        self._event(
            "start",
            **self._call,
            streamSid=self._sid,
            tracks=["inbound"],
            customParameters=parameters,
            mediaFormat=_FORMAT,
        )

    def stop(self) -> None:
        self._event("stop", **self._call)

    def closed(self, hangup: Hangup) -> None:
        for turn in self._after:
            self.playout.note(turn, after_ms=self.playout.queued_ms)
        super().closed(hangup)

    def send(self, frame: Sound) -> None:
        chunk, payload = next(self._chunks), base64.b64encode(encode(frame, "mulaw")).decode()
        # Nothing in it needs escaping, and the encoder was a fifth of a frame's cost.
        self.post(
            f'{{"event": "media", "sequenceNumber": "{next(self._sequence)}", "streamSid": "{self._sid}", '
            f'"media": {{"track": "inbound", "chunk": "{chunk}", "timestamp": "{(chunk - 1) * FRAME_MS}", '
            f'"payload": "{payload}"}}}}'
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
