"""Twilio's side of an agent's webhook: signed requests, and playing the TwiML that answers them."""

import asyncio
import base64
import hmac
from collections import deque
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

import aiohttp
from defusedxml import ElementTree
from yarl import URL

from bedside.calling.addresses import server_of
from bedside.calling.endpoint import MAX_REDIRECTS, Endpoint
from bedside.calling.failures import Declined, describe, redirected
from bedside.calling.line import Disrupted, Unreachable
from bedside.calling.text import AgentError, Reply
from bedside.calling.voice.link import transfer_to
from bedside.calling.voice.listening import MAX_TURN_SECONDS
from bedside.transcript import Turn

MAX_TWIML_BYTES = 64 * 1024
# Twilio's own limit.
WEBHOOK_SECONDS = 15

_SIGNATURE_ADVICE = (
    "Check the agent's `authToken`, and set `signedUrl` if it checks signatures against a public address."
)


@dataclass
class Stream:
    """What a <Stream> or a <ConversationRelay> connects to."""

    # As the agent wrote it, which is what gets signed, and where it is found from this machine.
    url: str
    reached_at: URL
    parameters: dict[str, str] = field(default_factory=dict)


def signature_header(token: str | None, url: str, form: Mapping[str, str]) -> dict[str, str]:
    if token is None:
        return {}
    signed = url + "".join(name + value for name, value in sorted(form.items()))
    return {
        "x-twilio-signature": base64.b64encode(hmac.digest(token.encode(), signed.encode(), "sha1")).decode()
    }


class Webhook:
    """One call's way through the agent's TwiML."""

    def __init__(
        self, endpoint: Endpoint, url: str, signed_url: str, form: dict[str, str], token: str | None
    ):
        self.endpoint, self.form, self.token = endpoint, form, token
        # Of the document that is being played.
        self.url, self.signed_url = URL(url), signed_url
        self.warnings: list[str] = []
        self.recordings_skipped = 0
        self._verbs: deque[Element] = deque()

    def warn(self, warning: str) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)

    async def ask(
        self, location: str, reply: Reply, fields: Mapping[str, str] | None = None, method: str = "POST"
    ) -> None:
        """The answer replaces the verbs that were left. With no `location`, the same address is asked."""
        form = self.form | dict(fields or {})
        for _ in range(MAX_REDIRECTS + 1):
            self._go_to(location)
            status, location, content = await self._send(form, method.upper(), reply)
            # A Twilio number can be set to use GET instead.
            if status == 405:
                status, location, content = await self._send(form, "GET", reply)
            if status < 300:
                self._verbs = deque(self._parsed(content))
                self.form = self.form | {"CallStatus": "in-progress"}
                return
        raise self._endless()

    async def play(self, reply: Reply) -> Element | None:
        """Plays up to the <Gather> or <Connect> that waits for the caller. None where the call ends."""
        asked: list[str] = []
        pause, has_sounded = 0, False
        while self._verbs:
            verb = self._verbs.popleft()
            if verb.tag in ("Say", "Play", "Gather"):
                self._speak(verb if verb.tag == "Gather" else [verb], reply)
                has_sounded = True
            if verb.tag in ("Gather", "Connect"):
                return verb
            if verb.tag in ("Dial", "Enqueue", "Refer"):
                reply.tools.append(transfer_to(_text(verb)))
            if verb.tag in ("Dial", "Enqueue", "Refer", "Hangup", "Reject"):
                break
            if verb.tag == "Pause":
                length = verb.get("length", "1")
                pause += int(length) if length.isdecimal() and len(length) < 5 else 1
            elif verb.tag == "Redirect":
                # An agent that needs time has Twilio come back for the answer, until it is ready.
                pause = max(pause, has_sounded and self.url.path in asked)
                asked = [] if pause else asked
                asked.append(self.url.path)
                if len(asked) > MAX_REDIRECTS:
                    raise self._endless()
                await asyncio.sleep(pause)
                await self.ask(_text(verb), reply, method=verb.get("method", "POST"))
                pause, has_sounded = 0, False
            elif verb.tag not in ("Say", "Play", "Start", "Stop"):
                raise self.cannot_play(verb.tag)
        return None

    def cannot_play(self, name: str) -> Disrupted:
        return Disrupted(
            f"{describe(self.url)} answered with <{name[:40]}>, which Bedside does not play there. "
            "To test the agent through Twilio itself, use the `sip` line."
        )

    def skip_recording(self) -> None:
        self.recordings_skipped += 1
        self.warn("The TwiML's <Play> was skipped, so its words are not in the transcript.")

    def afterwards(self) -> list[Turn]:
        """What the caller would hear once a stream has closed, as far as that needs no request."""
        turns: list[Turn] = []
        for verb in self._verbs:
            if verb.tag in ("Dial", "Enqueue"):
                return [*turns, transfer_to(_text(verb))]
            if verb.tag not in ("Say", "Play", "Pause"):
                break
            if verb.tag == "Say" and (text := _text(verb)):
                turns.append(Turn(role="agent", text=text))
        return turns

    def stream(self, noun: Element) -> Stream:
        parameters = {it.get("name", ""): it.get("value", "") for it in noun.iter("Parameter")}
        written, url = noun.get("url", "").strip(), URL()
        with suppress(ValueError):
            url = URL(written)
        if url.scheme == "ws":
            self.warn("Twilio would refuse the stream's url: it must start with wss://.")
        if url.query_string and noun.tag == "Stream":
            self.warn("Twilio would drop the query of the stream's url. Use <Parameter>.")
        if url.path and not (url.scheme or url.host):
            return Stream(
                str(URL(self.signed_url).join(url).with_scheme("wss")), self.url.join(url), parameters
            )
        if url.scheme not in ("ws", "wss") or not url.host:
            raise Disrupted(f"{describe(self.url)} names a stream whose url does not start with wss://.")
        is_own = _is_own_server(url, self.url)
        return Stream(written, self.url.origin().join(url.relative()) if is_own else url, parameters)

    def _speak(self, verbs: Iterable[Element], reply: Reply) -> None:
        for verb in verbs:
            if verb.tag == "Say":
                speak(_text(verb), reply)
                reply.end_message()
            elif verb.tag == "Play":
                self.skip_recording()

    def _go_to(self, location: str) -> None:
        if not location:
            return
        try:
            written = URL(location)
            public = URL(self.signed_url).join(written)
            # Agents write their public address, or https:// before the host that they were called at.
            is_own = written.absolute and (
                server_of(public) == server_of(URL(self.signed_url))
                or (public.host, public.port) == (self.url.host, self.url.port)
            )
            self.url = redirected(self.url, str(public.relative()) if is_own else location)
        except (Unreachable, ValueError):
            raise Disrupted(
                f"{describe(self.url)} sends the call on to another server. "
                "If that is its own public address, give it as `signedUrl`."
            ) from None
        self.signed_url = str(public)

    async def _send(self, form: dict[str, str], method: str, reply: Reply) -> tuple[int, str, bytes]:
        """The status, where it redirects to, and the content."""
        is_get = method == "GET"
        signed = str(URL(self.signed_url).extend_query(form)) if is_get else self.signed_url
        signature = signature_header(self.token, signed, {} if is_get else form)

        async def send(url: URL, headers: dict[str, str]) -> tuple[int, str, bytes]:
            async with self.endpoint.session.request(
                "GET" if is_get else "POST",
                url.extend_query(form) if is_get else url,
                data=None if is_get else form,
                headers=headers | signature,
                allow_redirects=False,
                timeout=aiohttp.ClientTimeout(WEBHOOK_SECONDS),
            ) as response:
                status, content = response.status, b""
                while len(content) <= MAX_TWIML_BYTES and (chunk := await response.content.readany()):
                    content += chunk
            if status >= 400 and (is_get or status != 405):
                raise Declined(
                    status, response.headers, content, _SIGNATURE_ADVICE if status in (401, 403) else ""
                )
            return status, response.headers.get("Location", ""), content

        return await self.endpoint.attempt(self.url, send, reply.timer)

    def _parsed(self, content: bytes) -> list[Element]:
        if len(content) > MAX_TWIML_BYTES:
            raise AgentError(f"{describe(self.url)} sent more than {MAX_TWIML_BYTES // 1024} KB of TwiML.")
        with suppress(ElementTree.ParseError, ValueError, LookupError):
            # With nothing to play, Twilio hangs up.
            if (twiml := ElementTree.fromstring(content.strip() or "<Response/>")).tag == "Response":
                return list(twiml)
        raise AgentError(
            f"{describe(self.url)} did not answer with TwiML. If it is the stream, start it with ws://."
        )

    def _endless(self) -> AgentError:
        return AgentError(f"{describe(self.url)} redirects more than {MAX_REDIRECTS} times.")


def speak(text: str, reply: Reply) -> None:
    """On the phone, the timeout is for an answer's first word."""
    if text and not (reply.text or reply.is_in_message):
        reply.timer.allow(MAX_TURN_SECONDS)
    reply.add_content(text)


def _text(verb: Element) -> str:
    return " ".join("".join(verb.itertext()).split())


def _is_own_server(stream: URL, webhook: URL) -> bool:
    """Agents write wss:// before the host that they were called at, counting on a tunnel to add the TLS."""
    if (webhook.scheme, stream.scheme) != ("http", "wss") or stream.host != webhook.host:
        return False
    is_local = webhook.host in ("localhost", "127.0.0.1", "::1")
    return stream.port == webhook.port or (is_local and stream.explicit_port is None)
