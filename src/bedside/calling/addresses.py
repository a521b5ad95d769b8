"""Which addresses may be called. A key's holder chooses URLs, but must not reach the server's own network."""

import errno
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from yarl import URL

# Clouds hand out credentials at these, as they do at link-local addresses.
_METADATA = [
    ip_network(each) for each in ("fd00:ec2::/32", "fd20:ce::254", "100.100.100.200", "168.63.129.16")
]
_NAT64 = ip_network("64:ff9b::/96")


class AddressRefused(OSError):
    """An `OSError`, so that HTTP clients report it as any other failure to connect."""

    def __init__(self, reason: str) -> None:
        super().__init__(errno.EACCES, reason)


def check_address(text: str, *, allow_private: bool) -> None:
    address = _destination(ip_address(text))
    if address.is_link_local or address.is_multicast or any(address in each for each in _METADATA):
        raise AddressRefused("Bedside never calls link-local, multicast or cloud metadata addresses")
    is_site_local = isinstance(address, IPv6Address) and address.is_site_local
    if not allow_private and (not address.is_global or address.is_reserved or is_site_local):
        raise AddressRefused(
            "its address is private. The operator can allow that with BEDSIDE_ALLOW_PRIVATE_ADDRESSES=true"
        )


def server_of(url: "URL") -> tuple[str, str | None, int | None]:
    """A URL's origin, in which a WebSocket is on the same server as the HTTP beside it."""
    return url.scheme.replace("ws", "http"), url.host, url.port


def _destination(address: IPv4Address | IPv6Address) -> IPv4Address | IPv6Address:
    """Some IPv6 addresses lead to the IPv4 address that they hold."""
    if isinstance(address, IPv4Address):
        return address
    if address in _NAT64:
        return IPv4Address(address.packed[-4:])
    return address.ipv4_mapped or address.sixtofour or address
