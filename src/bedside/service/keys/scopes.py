"""What a key may do. A key with no scopes may do everything."""

from collections.abc import Collection
from typing import Literal

KeyScope = Literal[
    "codes",
    "drugs",
    "providers",
    "reference",
    "eval-packs",
    "evals",
    "evals:read",
    "calls",
    "webhooks",
    "keys",
]

_INCLUDED_IN: dict[str, KeyScope] = {
    "codes": "reference",
    "drugs": "reference",
    "providers": "reference",
    "evals:read": "evals",
}


def allows(scopes: Collection[str], wanted: str) -> bool:
    return not scopes or wanted in scopes or _INCLUDED_IN.get(wanted) in scopes
