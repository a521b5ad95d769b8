"""Lists of phrases, and whether a clause affirms or denies one."""

import re

_NEGATION = re.compile(
    r"\b(?:not(?! (?:only|just|intractable|elsewhere)\b)|never|neither|nor|none|nothing|no longer|stopped|"
    r"ceased)"
    r"\b(?:\W+\w+|\W*[@#]){0,8}\W*$|\b(?:no|non)\b(?:[ -][\w@-]+){0,3}[ -]$"
)
_NEW_START = re.compile(r"[,:—] (?=@ )")
_NEGATED_WITHIN = re.compile(r" (?:not|never|no longer) ")


def either(phrases: str) -> str:
    """A pattern from comma-separated phrases, in which brackets only group: "not (sure|certain), maybe"."""
    grouped = re.sub(r"(?<!\\)\((?!\?)", "(?:", phrases.strip())
    return "(?:{})".format("|".join(" ".join(each.split()) for each in re.split(r",\s+", grouped)))


def any_of(phrases: str) -> re.Pattern[str]:
    """Finds any of the phrases, as whole words."""
    return re.compile(rf"(?<!\w){either(phrases)}(?!\w)")


def is_negated(words_before: str) -> bool:
    # In "nothing at all, @ can be billed", the denial ends at the comma.
    return bool(_NEGATION.search(_NEW_START.split(words_before)[-1]))


class Wording:
    """The ways to say that something is so, and the ways to say that it is not. Either can be negated."""

    def __init__(self, so: str, not_so: str = "(?!)") -> None:
        self._ways = ((any_of(not_so), False), (any_of(so), True))

    def stance(self, text: str) -> bool | None:
        """Whether the text says that it is so, or None where it does not say."""
        for pattern, meaning in self._ways:
            if match := pattern.search(text):
                return meaning != bool(is_negated(text[: match.start()]) or _NEGATED_WITHIN.search(match[0]))
        return None
