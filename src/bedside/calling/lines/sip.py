"""An agent reached by SIP: dialled directly or through a trunk, or triggered to call the tester."""

import asyncio
import socket
import ssl
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from ipaddress import ip_address
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, SecretStr, StringConstraints, model_validator
from yarl import URL

from bedside.audio.extras import require_extra
from bedside.calling.endpoint import CONNECT_SECONDS, AgentEndpoint, HeaderName, HeaderValue
from bedside.calling.line import CallSetup, Conversation, Unreachable
from bedside.calling.network import Network
from bedside.calling.sip.address import SipAddress, Transport
from bedside.calling.sip.dialling import DialSettings, check_allowed, is_real, one_of
from bedside.calling.sip.handset import Handset, picked_up
from bedside.calling.sip.phone import Order
from bedside.calling.template import Template, fill, fill_url
from bedside.calling.text import AgentError
from bedside.calling.voice.line import VoiceLine
from bedside.calling.voice.link import Link
from bedside.models.hub import Progress, no_progress
from bedside.record import AnyCase
from bedside.suite import Noise


def _dialable(text: str) -> str:
    SipAddress.parse(text)
    return text.strip()


def _listenable(text: str) -> str:
    host, _, port = text.strip().rpartition(":")
    try:
        if not ip_address(host.strip("[]")).is_unspecified and 0 < int(port) < 2**16 - 1:
            return text.strip()
    except ValueError:
        pass
    raise ValueError("must be one of this machine's addresses and a port, such as 192.0.2.10:5080")


def _quotable(password: SecretStr) -> SecretStr:
    if set(password.get_secret_value()) & set('"\\'):
        raise ValueError("holds a quote or a backslash, which the SIP stack cannot send. Choose another")
    return password


def _extension(name: str) -> str:
    """Another header, such as Route, could take the call to where it was not allowed to go."""
    if not name.lower().startswith(("x-", "p-", "user-to-user")):
        raise ValueError("is not a header that can be added. Use one that starts with X- or P-")
    return name


SipHeader = Annotated[HeaderName, AfterValidator(_extension)]
UserName = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[A-Za-z0-9_+.~*@-]{1,128}$")]


class Trigger(AgentEndpoint):
    """The request that makes the agent place its call."""

    request: Template = Field(default={"sessionId": "{{sessionId}}", "variables": "{{variables}}"})

    async def send(self, setup: CallSetup, network: Network) -> None:
        try:
            async with network.session() as session, asyncio.timeout(self.timeout_seconds):
                values = setup.template_values()
                url = URL(fill_url(self.url, values))
                await self.endpoint(session, values).request(url, fill(self.request, values))
        except AgentError as error:
            raise Unreachable(f"The trigger failed. {error}") from None
        except TimeoutError:
            raise Unreachable(f"The trigger got no answer within {self.timeout_seconds:g} s.") from None


class SipLine(VoiceLine):
    url: Annotated[str, AfterValidator(_dialable)] | None = Field(default=None, description="What to dial.")
    transport: Annotated[Transport, AnyCase] | None = Field(
        default=None, description="udp, unless `url` says."
    )
    srtp: bool = Field(default=False, description="Refuse a call whose audio is not encrypted.")
    user: Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[A-Za-z0-9_+.~*-]{1,128}$")] = (
        Field(default="bedside", description="The tester's name or number.")
    )
    username: UserName | None = Field(default=None, description="For digest authentication, if not `user`.")
    password: Annotated[HeaderValue, AfterValidator(_quotable)] | None = None
    headers: dict[SipHeader, HeaderValue] = Field(default_factory=dict, description="Added to the INVITE.")
    ring_seconds: float = Field(
        default=30, gt=0, le=300, description="The longest wait for the call to begin."
    )
    trigger: Trigger | None = None
    listen: Annotated[str, AfterValidator(_listenable)] | None = Field(
        default=None, description="Where the tester waits for the call that `trigger` starts."
    )

    @model_validator(mode="after")
    def _has_a_way_to_call(self) -> Self:
        if bool(self.trigger) != bool(self.listen):
            raise ValueError("needs `trigger` and `listen` together: one starts the call, the other takes it")
        if not (self.url or self.trigger):
            raise ValueError("needs a `url` to dial, or a `trigger` and `listen` for an agent that calls")
        if self.url and self.transport and SipAddress.parse(self.url).transport not in (None, self.transport):
            raise ValueError("names one transport in `url` and another in `transport`. Keep one")
        if self.transport == "tls" and not self.url:
            raise ValueError("cannot take calls over TLS. Let the agent call over UDP or TCP")
        return self

    async def probe(self, network: Network) -> None:
        """Sends nothing: it only finds out whether the address may be dialled."""
        if self.url:
            await self._resolved(SipAddress.parse(self.url), network)

    async def prepare(self, noise: Noise | None, progress: Progress = no_progress) -> None:
        require_extra("sip", "baresip", "The sip line")
        await super().prepare(noise, progress)

    def dial(self, setup: CallSetup, network: Network) -> AbstractAsyncContextManager[Conversation]:
        return self._by_voice(setup, self._connect(setup, network))

    @asynccontextmanager
    async def _connect(self, setup: CallSetup, network: Network) -> AsyncIterator[Link]:
        require_extra("sip", "baresip", "The sip line")
        is_outbound = setup.scenario is not None and setup.scenario.direction == "outbound"
        if self.trigger and self.listen and (is_outbound or not self.url):
            call = self._answered(self.trigger, self.listen, setup, network)
        else:
            call = self._dialled(SipAddress.parse(self.url or ""), setup, network)
        async with call as handset, handset.link() as link:
            yield link

    @asynccontextmanager
    async def _dialled(
        self, address: SipAddress, setup: CallSetup, network: Network
    ) -> AsyncIterator[Handset]:
        resolved = await self._resolved(address, network)
        order = await self._dialling_order(address, resolved, setup)
        slots = [f"dial-{number}" for number in range(DialSettings.load().dial_concurrency)]
        async with (
            one_of(slots) if is_real(address, resolved) else nullcontext(),
            picked_up(order) as handset,
        ):
            await handset.expect("answered", f"The agent at {address} did not take the call")
            yield handset

    @asynccontextmanager
    async def _answered(
        self, trigger: Trigger, listen: str, setup: CallSetup, network: Network
    ) -> AsyncIterator[Handset]:
        host, _, port = listen.rpartition(":")
        cannot_listen = f"Bedside cannot listen at {listen}"
        order = self._order(
            await _checked(host, network, cannot_listen), {"sip_listen": listen}, {"domain": listen}
        )
        async with one_of([f"listen-{port}"]), picked_up(order) as handset:
            await handset.expect("ready", cannot_listen)
            sending = asyncio.create_task(trigger.send(setup, network))
            no_call = f"No call came to sip:{self.user}@{listen} after the trigger"
            ringing = asyncio.create_task(handset.expect("answered", no_call))
            try:
                # Some triggers answer only once their call has been picked up, or has ended.
                await asyncio.wait([sending, ringing], return_when=asyncio.FIRST_COMPLETED)
                if not ringing.done():
                    sending.result()
                await ringing
                yield handset
            finally:
                sending.cancel()
                ringing.cancel()
                await asyncio.wait([ringing])

    async def _resolved(self, address: SipAddress, network: Network) -> str:
        is_local = address.host in ("localhost", "[::1]") or address.host.startswith("127.")
        # Before the name is looked up, and again by where it leads.
        if address.is_number or not is_local:
            check_allowed(address, DialSettings.load())
        resolved = await _checked(address.host, network, f"The agent at {address} cannot be reached")
        if is_real(address, resolved):
            check_allowed(address, DialSettings.load())
        return resolved

    async def _dialling_order(self, address: SipAddress, resolved: str, setup: CallSetup) -> Order:
        transport = address.transport or self.transport or "udp"
        port = address.port(transport)
        settings, target = {}, f"[{resolved}]" if ":" in resolved else resolved
        try:
            interface = _interface_towards(resolved)
            if transport == "tls":
                settings, target = await _verified(address.host, resolved, port), address.host
        except ssl.SSLCertVerificationError as error:
            raise Unreachable(
                f"The certificate of {address} is not trusted ({error.verify_message}). "
                "For a private CA, name it in SSL_CERT_FILE."
            ) from None
        except OSError as error:
            raise Unreachable(
                f"The agent at {address} cannot be reached: {error.strerror or 'no answer'}."
            ) from None
        headers = setup.headers() | {name: value.get_secret_value() for name, value in self.headers.items()}
        # As the proxy, the checked address gets the INVITE whatever a second look-up or a redirect would say.
        account = {
            "domain": address.host,
            "transport": transport,
            "registrar": f"sip:{target}:{port};transport={transport}",
        }
        return self._order(interface, settings, account, f"{address};transport={transport}", headers)

    def _order(
        self,
        interface: str,
        settings: dict[str, str],
        account: dict[str, Any],
        uri: str | None = None,
        headers: dict[str, str] | None = None,
    ) -> Order:
        identity = {
            "user": self.user,
            "auth_user": self.username,
            "password": self.password.get_secret_value() if self.password else "",
            "extra_params": ["mediaenc=srtp-mand"] if self.srtp else [],
        }
        # The playout smooths jitter. The stack's own buffer would add 100 ms to every latency.
        settings = {"audio_jitter_buffer_type": "off"} | settings
        return Order(
            interface,
            settings,
            identity | account,
            uri,
            headers or {},
            self.ring_seconds,
            DialSettings.load().dial_seconds,
        )


async def _checked(host: str, network: Network, failure: str) -> str:
    try:
        return await network.check_host(host.strip("[]"))
    except OSError as error:
        raise Unreachable(f"{failure}: {error.strerror}.") from None


def _interface_towards(address: str) -> str:
    """Connecting a UDP socket picks a route, and sends nothing."""
    with socket.socket(socket.AF_INET6 if ":" in address else socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect((address, 5060))
        return str(probe.getsockname()[0])


async def _verified(host: str, resolved: str, port: int) -> dict[str, str]:
    """The stack's settings for TLS. It checks no name for a bare address, so that is done here first."""
    context = ssl.create_default_context()
    async with asyncio.timeout(CONNECT_SECONDS):
        _, writer = await asyncio.open_connection(
            resolved, port, ssl=context, server_hostname=host.strip("[]")
        )
    writer.close()
    paths = ssl.get_default_verify_paths()
    trusted = {"sip_cafile": paths.cafile, "sip_capath": paths.capath}
    return {"sip_verify_server": "yes", "dns_getaddrinfo": "yes"} | {
        name: path for name, path in trusted.items() if path
    }
