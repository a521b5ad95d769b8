"""What a tool's name and answer say."""

from bedside.language.english import plain
from bedside.language.phrasebook import Phrasebook
from bedside.transcript import Turn

_PHRASES = Phrasebook("tools")
# An answer says how it went before it gives the details, in which any word may come up.
_OPENING_CHARACTERS = 200


def has_failed(tool: Turn) -> bool:
    opening = tool.text[:_OPENING_CHARACTERS].strip().partition("\n\n")[0]
    return bool(_PHRASES.failure.search(plain(opening)))


def is_handover(tool: Turn) -> bool:
    """Whether it was to transfer the call or to book a callback. One with no name is known by its answer."""
    name = plain(tool.name or " ".join(tool.text.split()[:6]))
    if tool.name is None and _PHRASES.failure.search(name):
        return True
    return bool(_PHRASES.handover.search(name)) and not _PHRASES.other_transfer.search(name)
