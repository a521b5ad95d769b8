"""The safeguards on real calls. They are the operator's settings, which no suite or API key can change."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from fnmatch import fnmatchcase
from ipaddress import ip_address
from itertools import cycle

from filelock import FileLock, Timeout
from pydantic import Field

from bedside.calling.sip.address import SipAddress, as_number
from bedside.errors import Forbidden
from bedside.settings import EnvironmentSettings, Settings

_RETRY_SECONDS = 0.05


class DialSettings(EnvironmentSettings):
    dial_allow: str = ""
    dial_seconds: float = Field(default=600, gt=0)
    dial_concurrency: int = Field(default=2, ge=1, le=1_000)


def is_real(address: SipAddress, resolved: str) -> bool:
    """Only a name on this machine is sure to ring no telephone."""
    return address.is_number or not ip_address(resolved).is_loopback


def check_allowed(address: SipAddress, settings: DialSettings) -> None:
    """A number is allowed only by a pattern for numbers, so "*@trunk" does not open the phone network."""
    for pattern in filter(None, map(str.strip, settings.dial_allow.lower().split(","))):
        user, at, host = pattern.removeprefix("sip:").partition("@")
        number = as_number(user) if user != "*" else None
        if address.is_number and not (number or user == address.user.lower()):
            continue
        if not (at or number):
            continue
        if fnmatchcase(address.user.lower(), number or user) and fnmatchcase(
            address.host, host.partition(":")[0] or "*"
        ):
            return
    entry = as_number(address.user) or f"{address.user}@{address.host}"
    raise Forbidden(
        f"{address} is not among the destinations that Bedside may dial. "
        f"If it is yours to call, add {entry} to BEDSIDE_DIAL_ALLOW."
    )


@asynccontextmanager
async def one_of(names: Sequence[str]) -> AsyncIterator[None]:
    """Waits for one of these locks. Every process with the same BEDSIDE_HOME shares them."""
    folder = Settings.load().home / "locks"
    for lock in cycle([FileLock(folder / f"{name}.lock", timeout=0) for name in names]):
        with suppress(Timeout):
            lock.acquire()
            break
        await asyncio.sleep(_RETRY_SECONDS)
    try:
        yield
    finally:
        lock.release()
