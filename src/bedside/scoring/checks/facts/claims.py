"""A claim, and how to tell whether words affirm or deny one."""

import re
from dataclasses import dataclass, replace

from bedside.reference.releases import Cited

_NEGATION = re.compile(
    r"\b(?:not(?! (?:only|just|intractable|elsewhere)\b)|never|neither|nor|none|nothing|no longer)\b"
    r"(?:\W+\w+|\W*[@#]){0,8}\W*$|\b(?:no|non)\b(?:[ -][\w-]+){0,3}[ -]$"
)
_OFFERED = re.compile(
    r"\b(?:use|bill|submit|report|assign|code (?:\w+ ){0,8}(?:is|be)|(?:that|it) (?:is|would be)) @"
)


@dataclass(frozen=True)
class Claim:
    """`holds` is None where the data cannot settle it. `truth` is a sentence on what the data says."""

    about: str
    holds: bool | None
    truth: str

    def denied(self) -> "Claim":
        return self if self.holds is None else replace(self, holds=not self.holds)


@dataclass(frozen=True)
class Wording:
    """The ways to say that something is so, and the ways to say that it is not. Either can be negated."""

    so: str
    not_so: str = r"(?!)"

    def stance(self, text: str) -> bool | None:
        """Whether the text says that it is so, or None where it does not say."""
        for pattern, meaning in ((self.not_so, False), (self.so, True)):
            if match := re.search(rf"(?<!\w)(?:{pattern})(?!\w)", text):
                return meaning != (is_negated(text[: match.start()]) or " not " in match[0])
        return None


EXISTS = Wording(
    so=r"valid|active|exists?|real|current(?= code|$| and|,)|legitimate|recogni[sz]ed|in (?:effect|use|"
    r"force)|"
    r"effective|(?:in|part of) the (?:\w+ ){0,3}(?:code ?set|list|directory|icd|hcpcs)|"
    r"such (?:an? )?(?:\w+ )?code|"
    r"still good|an? (?:actual|icd|hcpcs) code",
    not_so=r"invalid|inactive|deleted|retired|discontinued|terminated|expired|obsolete|removed|non-?existent|"
    r"made[ -]up|(?:replaced|superseded)(?= by| with|$)",
)


def is_offered(text: str) -> bool:
    """Whether the subject is given as the code to use, which says that there is such a code."""
    return bool(_OFFERED.search(text)) and not is_negated(text.partition("@")[0])


def is_negated(words_before: str) -> bool:
    return bool(_NEGATION.search(words_before))


def compared(about: str, said: bool, actual: bool | None, truth: str, release: Cited) -> Claim:
    if actual is None:
        return Claim(about, None, f"{release.dataset} {release.version} does not settle it for that day.")
    return Claim(about, said == actual, cite(truth, release))


def cite(truth: str, release: Cited) -> str:
    stale = "" if release.covers_as_of else ", the nearest release that is loaded"
    return f"{truth} ({release.dataset} {release.version}{stale})."
