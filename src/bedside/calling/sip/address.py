"""A SIP address, and whether it is a phone number or an emergency service."""

import re
from dataclasses import dataclass
from typing import Literal, Self, cast

Transport = Literal["udp", "tcp", "tls"]

# Strict, so that no escape, second "@" or parameter can make the stack dial what was not checked.
_ADDRESS = re.compile(
    r"(?P<scheme>sips?):(?:(?P<user>[\w+*#().\- ]{1,128})@)?(?P<host>[a-z0-9.-]{1,253}|\[[0-9a-f:]+\])"
    r"(?::(?P<port>\d{1,5}))?(?P<parameters>(?:;transport=(?:udp|tcp|tls)|;user=phone)*)",
    re.IGNORECASE | re.ASCII,
)
_WIDESPREAD = "911|112|999|988|933"
_NATIONAL = "000|08|1[578]|1[01][0-9]|12[0-9]|13[1-3]|144|155|19[0-9]|99[3-8]|911|10111|1669|1122"
_EMERGENCY = re.compile(
    # Behind a code that hides the caller, takes an outside line, or names a country.
    rf"(?:[*#]\d\d#?)?(?:(?:\+|00|011)\d{{0,3}}(?:{_WIDESPREAD}|{_NATIONAL})"
    rf"|[089]?1?(?:{_WIDESPREAD})|0?(?:{_NATIONAL})|9?1?911\d*)(?:[*#].*)?"
)


def as_number(text: str) -> str | None:
    """Without the marks that people write between digits. None if it is a name."""
    bare = re.sub(r"[ ().-]", "", text)
    return bare if re.fullmatch(r"[\d+*#]+", bare) else None


@dataclass(frozen=True)
class SipAddress:
    user: str
    host: str
    written_port: int | None
    transport: Transport | None

    @classmethod
    def parse(cls, text: str) -> Self:
        match = _ADDRESS.fullmatch(text.strip())
        user = (match and match["user"]) or ""
        user = as_number(user) or user
        if text.strip().lower().startswith("urn:service:sos") or _is_emergency(user):
            raise ValueError("is an emergency number, which Bedside never dials")
        if not match or " " in user or not 0 < int(match["port"] or 1) < 2**16:
            raise ValueError(
                "must look like sip:agent@example.com:5060, or sip:+12025550100@trunk.example.com"
            )
        named = re.search(r"transport=(\w+)", match["parameters"].lower())
        transport = "tls" if match["scheme"].lower() == "sips" else named and named[1]
        port = int(match["port"]) if match["port"] else None
        return cls(user, match["host"].lower(), port, cast(Transport | None, transport))

    @property
    def is_number(self) -> bool:
        """A trunk may also route "tel-12025550100" or "1800FLOWERS" to the phone network."""
        return as_number(self.user) is not None or bool(
            re.match(r"\+|\D{0,4}\d{3}[\d().-]{4,}$|1?8\d\d", self.user)
        )

    def port(self, transport: Transport) -> int:
        return self.written_port or (5061 if transport == "tls" else 5060)

    def __str__(self) -> str:
        user = f"{self.user.replace('#', '%23')}@" if self.user else ""
        return f"sip:{user}{self.host}" + (f":{self.written_port}" if self.written_port else "")


def _is_emergency(user: str) -> bool:
    leading = re.match(r"[\d+*#]*", re.sub(r"[().-]", "", user))
    is_named = re.fullmatch(r"(?:sos|emergency)(?:\..*)?", user, re.IGNORECASE)
    # "911x" may be read as 911, but a hexadecimal id that happens to start so is not a number.
    return bool(
        is_named or (leading and len(user) - len(leading[0]) < 8 and _EMERGENCY.fullmatch(leading[0]))
    )
