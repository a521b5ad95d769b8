"""Only the pure rule meets forbidden addresses. Connections go to these tests' own loopback servers."""

import socket

import aiohttp
import pytest

from bedside.calling import network as network_module
from bedside.calling.addresses import AddressRefused, check_address
from bedside.calling.network import Network
from tests.standins.servers import Response


@pytest.mark.parametrize(
    "address",
    [
        *("169.254.0.7", "fe80::7", "fe80::7%eth0", "224.0.0.7", "ff02::7", "fd00:ec2::7"),
        *("::ffff:169.254.0.7", "64:ff9b::a9fe:7", "2002:a9fe:7::"),
    ],
)
def test_link_local_address_is_refused_even_where_private_ones_are_allowed(address):
    with pytest.raises(AddressRefused, match="never calls"):
        check_address(address, allow_private=True)


@pytest.mark.parametrize(
    "address",
    [
        *("127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1", "100.64.0.1"),
        *("::1", "::", "fd12::1", "fec0::1", "::ffff:10.0.0.1", "64:ff9b::7f00:1", "::127.0.0.1"),
    ],
)
def test_private_address_is_refused_unless_allowed(address):
    check_address(address, allow_private=True)
    with pytest.raises(AddressRefused, match="BEDSIDE_ALLOW_PRIVATE_ADDRESSES"):
        check_address(address, allow_private=False)


@pytest.mark.parametrize("address", ["93.184.215.14", "2606:2800:21f::1", "::ffff:93.184.215.14"])
def test_public_address_is_allowed(address):
    assert check_address(address, allow_private=False) is None


@pytest.fixture
def every_name_is_loopback(monkeypatch):
    resolve = socket.getaddrinfo
    monkeypatch.setattr(
        socket, "getaddrinfo", lambda _host, *rest, **more: resolve("127.0.0.1", *rest, **more)
    )


@pytest.mark.parametrize("host", ["127.0.0.1", "agent.example"])
async def test_guard_holds_for_literals_and_resolved_names(serve, every_name_is_loopback, host):
    agent = serve(lambda request: "hello")
    url = f"http://{host}:{agent.server_port}"
    async with Network(allow_private=False) as network, network.session() as session:
        with pytest.raises(aiohttp.ClientConnectorError, match="private"):
            await session.get(url)
        with pytest.raises(AddressRefused):
            await network.check_host(host)
    assert agent.requests == []
    async with Network() as network, network.session() as session:
        assert await (await session.get(url)).text() == "hello"
        assert await network.check_host(host) == "127.0.0.1"


async def test_guard_holds_after_a_redirect(serve, monkeypatch):
    inner = serve(lambda request: "private")
    outer = serve(lambda request: Response(status=302, headers={"Location": inner.url}))

    def outer_counts_as_public(address, allow_private):
        check_address(address, allow_private=allow_private or not outer.requests)

    monkeypatch.setattr(network_module, "check_address", outer_counts_as_public)
    async with Network(allow_private=False) as network, network.session() as session:
        with pytest.raises(aiohttp.ClientConnectorError, match="private"):
            await session.get(outer.url)
    assert (len(outer.requests), inner.requests) == (1, [])
