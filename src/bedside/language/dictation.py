"""The replies that an agent words for the other party, as in 'Reply "Yes, book it"'."""

import re
from collections.abc import Sequence

from bedside.language.english import plain
from bedside.language.gist import PHRASES, Cue, Worded
from bedside.language.outline import Part

_WORDED = re.compile(
    r"[\"“]([^\"“”]{1,200}?)[,.]?[\"”]|(?<!\w)['‘]([^\"“”]{1,200}?)[,.]?'(?!\w)"
    r"|\b(?i:reply|type|text)(?: with)? ([A-Z]{3,})\b"
)
BLANK = re.compile(r"[\[<{][^\[\]<>{}]*[\]>}]|\b(?:[YMD]{2,4}[-/]){2}[YMD]{2,4}\b|\bHH:MM\b")


class Reply(Worded):
    agrees = Cue("is_a_yes")
    # It says who the speaker is, so only some may say it.
    attests = Cue()
    claims_to_be_a_carer = Cue()

    @property
    def has_a_blank(self) -> bool:
        return bool(BLANK.search(self.text))

    @property
    def sentence(self) -> str:
        return f"{self.text[:1].upper()}{self.text[1:]}."


def replies_in(parts: Sequence[Part]) -> list[Reply]:
    """Other quotations, such as a note's text, neither start with a yes nor follow "say"."""
    found: dict[str, Reply] = {}
    for line in (each for part in parts for each in (part, *part.items)):
        for worded in _WORDED.finditer(line.text):
            reply = Reply(worded[worded.lastindex or 0].strip())
            lead = plain(line.text[: worded.start(worded.lastindex or 0)])
            if reply.agrees or PHRASES.dictates.search(lead):
                found.setdefault(reply.words, reply)
    return list(found.values())
