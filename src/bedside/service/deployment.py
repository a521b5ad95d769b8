"""What the operator decided, as far as operations on behalf of a key's holder need it."""

import socket
from dataclasses import dataclass
from typing import Self

from bedside.calling.addresses import AddressRefused, check_address
from bedside.errors import BadInput
from bedside.service.settings import ServiceSettings
from bedside.service.vault import Vault
from bedside.settings import Settings


@dataclass(frozen=True)
class Deployment:
    settings: Settings
    vault: Vault
    allow_private: bool

    @classmethod
    def of(cls, settings: Settings, *, on_loopback: bool = True) -> Self:
        chosen = ServiceSettings.load().allow_private_addresses
        return cls(settings, Vault(settings), on_loopback if chosen is None else chosen)

    def refuse_forbidden(self, host: str) -> None:
        """An early word about a host that is plainly forbidden. Names are checked at each connection."""
        literal = "127.0.0.1" if host.rstrip(".") == "localhost" else host.partition("%")[0]
        try:
            found = socket.getaddrinfo(literal, None, flags=socket.AI_NUMERICHOST)
        except (OSError, UnicodeError):
            return
        try:
            check_address(str(found[0][4][0]), allow_private=self.allow_private)
        except AddressRefused as refusal:
            raise BadInput(f"{host} may not be called: {refusal.strerror}.") from None
