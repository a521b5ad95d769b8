"""Twilio's first step in a call: a signed request to the agent's webhook, whose TwiML names the stream."""

import base64
import hmac
from collections.abc import Mapping
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

import aiohttp
from defusedxml import ElementTree
from yarl import URL

from bedside.calling.endpoint import answered, describe, not_connected, redirected
from bedside.calling.line import Unreachable

MAX_TWIML_BYTES = 64 * 1024
MAX_REDIRECTS = 5
# Twilio's own limit.
WEBHOOK_SECONDS = 15


@dataclass
class Stream:
    url: str
    parameters: dict[str, str] = field(default_factory=dict)
    # What Twilio would have said to the caller before connecting.
    announcements: list[str] = field(default_factory=list)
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
        url, stream = URL(address), Stream("")
        for _ in range(MAX_REDIRECTS + 1):
            answer = await self._post(url, signed_address)
            location = answer if isinstance(answer, str) else _follow(answer, stream, url)
            if location is None:
                return stream
            url = redirected(url, location)
            signed_address = str(URL(signed_address).join(URL(location)))
        raise Unreachable(f"{describe(url)} redirects more than {MAX_REDIRECTS} times.")

    async def _post(self, url: URL, signed_address: str) -> Element | str:
        """The TwiML, or the address that the webhook redirects to."""
        try:
            async with self.session.post(
                url,
                data=self.form,
                headers=self.headers | signature_header(self.token, signed_address, self.form),
                allow_redirects=False,
                timeout=aiohttp.ClientTimeout(WEBHOOK_SECONDS),
            ) as response:
                content = b""
                while len(content) <= MAX_TWIML_BYTES and (chunk := await response.content.readany()):
                    content += chunk
        except (aiohttp.ClientError, TimeoutError) as error:
            raise not_connected(url, error) from None
        if response.status in (301, 302, 307, 308):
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
    for verb in twiml:
        if verb.tag == "Redirect":
            return (verb.text or "").strip()
        if verb.tag == "Connect" and (element := verb.find("Stream")) is not None:
            _read_stream(element, stream, url)
            return None
        if verb.tag == "Say":
            stream.announcements += filter(None, [" ".join("".join(verb.itertext()).split())])
        elif verb.tag == "Play":
            stream.warnings.append("The TwiML's <Play> was skipped, so its words are not in the transcript.")
        elif verb.tag not in ("Pause", "Start"):
            name = verb[0].tag if verb.tag == "Connect" and len(verb) else verb.tag
            raise Unreachable(
                f"{describe(url)} answered with <{name[:40]}>, which Bedside does not play. It needs "
                "<Connect><Stream>. To test the agent through Twilio itself, use the `sip` line."
            )
    raise Unreachable(f"{describe(url)} answered with no <Connect><Stream>. A <Start><Stream> only listens.")


def _read_stream(element: Element, stream: Stream, webhook: URL) -> None:
    stream.url = element.get("url", "").strip()
    stream.parameters = {each.get("name", ""): each.get("value", "") for each in element.iter("Parameter")}
    try:
        url = URL(stream.url)
    except ValueError:
        url = URL()
    if url.scheme not in ("ws", "wss") or not url.host:
        raise Unreachable(f"{describe(webhook)} names a stream whose url does not start with wss://.")
    if url.scheme == "ws":
        stream.warnings.append("Twilio would refuse the stream's url: it must start with wss://.")
    if url.query_string:
        stream.warnings.append("Twilio would drop the query of the stream's url. Use <Parameter>.")
