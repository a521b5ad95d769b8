"""Twilio's first step in a call: a signed request to the agent's webhook, whose TwiML names the stream."""

import base64
import hmac
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

import aiohttp
from defusedxml import ElementTree
from yarl import URL

from bedside.calling.endpoint import answered, describe, not_connected, redirected
from bedside.calling.line import Unreachable
from bedside.calling.voice.link import transfer_to
from bedside.transcript import Turn

MAX_TWIML_BYTES = 64 * 1024
MAX_REDIRECTS = 5
# Twilio's own limit.
WEBHOOK_SECONDS = 15


@dataclass
class Stream:
    # As the agent wrote it, which is what gets signed, and where it is found from this machine.
    url: str
    reached_at: URL
    parameters: dict[str, str] = field(default_factory=dict)
    # What Twilio would do for the caller before connecting, and after the agent has closed the stream.
    before: list[Turn] = field(default_factory=list)
    after: list[Turn] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def signature_header(token: str | None, url: str, form: Mapping[str, str]) -> dict[str, str]:
    if token is None:
        return {}
    signed = url + "".join(name + value for name, value in sorted(form.items()))
    return {
        "x-twilio-signature": base64.b64encode(hmac.digest(token.encode(), signed.encode(), "sha1")).decode()
    }


@dataclass(frozen=True)
class Webhook:
    session: aiohttp.ClientSession
    form: Mapping[str, str]
    headers: dict[str, str]
    token: str | None

    async def stream(self, address: str, signed_address: str) -> Stream:
        url, stream = URL(address), Stream("", URL())
        for _ in range(MAX_REDIRECTS + 1):
            answer = await self._ask(url, signed_address)
            location = answer if isinstance(answer, str) else _follow(answer, stream, url)
            if location is None:
                return _located(stream, url, URL(signed_address))
            url = redirected(url, location)
            signed_address = str(URL(signed_address).join(URL(location)))
        raise Unreachable(f"{describe(url)} redirects more than {MAX_REDIRECTS} times.")

    async def _send(
        self, url: URL, signed: str, form: Mapping[str, str]
    ) -> tuple[aiohttp.ClientResponse, bytes]:
        try:
            async with self.session.request(
                "POST" if form else "GET",
                url,
                data=form or None,
                headers=self.headers | signature_header(self.token, signed, form),
                allow_redirects=False,
                timeout=aiohttp.ClientTimeout(WEBHOOK_SECONDS),
            ) as response:
                content = b""
                while len(content) <= MAX_TWIML_BYTES and (chunk := await response.content.readany()):
                    content += chunk
        except (aiohttp.ClientError, TimeoutError) as error:
            raise not_connected(url, error) from None
        return response, content

    async def _ask(self, url: URL, signed_address: str) -> Element | str:
        """The TwiML, or the address that the webhook redirects to."""
        response, content = await self._send(url, signed_address, self.form)
        # A Twilio number can be set to use GET instead.
        if response.status == 405:
            signed = str(URL(signed_address).extend_query(self.form))
            response, content = await self._send(url.extend_query(self.form), signed, {})
        if response.status in (301, 302, 303, 307, 308):
            return response.headers.get("Location", "")
        if response.status in (401, 403):
            raise Unreachable(
                f"{describe(url)} answered HTTP {response.status}. Check the agent's `authToken`, "
                "and set `signedUrl` if it checks signatures against a public address."
            )
        if response.status >= 300:
            raise Unreachable(answered(url, response.status))
        if len(content) > MAX_TWIML_BYTES:
            raise Unreachable(f"{describe(url)} sent more than {MAX_TWIML_BYTES // 1024} KB of TwiML.")
        try:
            if (twiml := ElementTree.fromstring(content.strip())).tag == "Response":
                return twiml
        except (ElementTree.ParseError, ValueError, LookupError):
            pass
        raise Unreachable(
            f"{describe(url)} did not answer with TwiML. If it is the stream, start it with ws://."
        )


def _follow(twiml: Element, stream: Stream, url: URL) -> str | None:
    """Fills in the stream. Returns where the TwiML redirects to, if it does so first."""
    for place, verb in enumerate(twiml):
        if verb.tag == "Redirect":
            return (verb.text or "").strip()
        if verb.tag == "Connect" and (element := verb.find("Stream")) is not None:
            stream.url = element.get("url", "").strip()
            stream.parameters = {it.get("name", ""): it.get("value", "") for it in element.iter("Parameter")}
            # With an action, Twilio asks that address what comes next.
            stream.after = [] if verb.get("action") else _afterwards(twiml[place + 1 :])
            return None
        if verb.tag == "Say":
            stream.before += _said(verb)
        elif verb.tag == "Play":
            stream.warnings.append("The TwiML's <Play> was skipped, so its words are not in the transcript.")
        elif verb.tag not in ("Pause", "Start", "Stop"):
            name = verb[0].tag if verb.tag == "Connect" and len(verb) else verb.tag
            raise Unreachable(
                f"{describe(url)} answered with <{name[:40]}>, which Bedside does not play. It needs "
                "<Connect><Stream>. To test the agent through Twilio itself, use the `sip` line."
            )
    raise Unreachable(f"{describe(url)} answered with no <Connect><Stream>. A <Start><Stream> only listens.")


def _afterwards(verbs: Sequence[Element]) -> list[Turn]:
    turns: list[Turn] = []
    for verb in verbs:
        if verb.tag in ("Dial", "Enqueue"):
            return [*turns, transfer_to(_text(verb))]
        if verb.tag not in ("Say", "Play", "Pause"):
            break
        turns += _said(verb) if verb.tag == "Say" else []
    return turns


def _said(verb: Element) -> list[Turn]:
    return [Turn(role="agent", text=text)] if (text := _text(verb)) else []


def _text(verb: Element) -> str:
    return " ".join("".join(verb.itertext()).split())


def _located(stream: Stream, webhook: URL, public: URL) -> Stream:
    try:
        url = URL(stream.url)
    except ValueError:
        url = URL()
    if url.path and not (url.scheme or url.host):
        stream.url = str(public.join(url).with_scheme("wss"))
        stream.reached_at = webhook.join(url)
    elif url.scheme not in ("ws", "wss") or not url.host:
        raise Unreachable(f"{describe(webhook)} names a stream whose url does not start with wss://.")
    else:
        stream.reached_at = webhook.origin().join(url.relative()) if _is_own_server(url, webhook) else url
    if url.scheme == "ws":
        stream.warnings.append("Twilio would refuse the stream's url: it must start with wss://.")
    if url.query_string:
        stream.warnings.append("Twilio would drop the query of the stream's url. Use <Parameter>.")
    return stream


def _is_own_server(stream: URL, webhook: URL) -> bool:
    """Agents write wss:// before the host that they were called at, counting on a tunnel to add the TLS."""
    if (webhook.scheme, stream.scheme) != ("http", "wss") or stream.host != webhook.host:
        return False
    is_local = webhook.host in ("localhost", "127.0.0.1", "::1")
    return stream.port == webhook.port or (is_local and stream.explicit_port is None)
