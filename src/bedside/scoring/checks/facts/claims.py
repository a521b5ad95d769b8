"""A claim that has been held against the data, and the claim that any code can be the subject of."""

from dataclasses import dataclass, replace

from bedside.reference.releases import Cited
from bedside.scoring.checks.facts.wording import Wording, any_of, is_negated

EXISTS = Wording(
    so=r"""valid(?! (to|until|through|for (\w+ )?(days|months))), (?<!non-)active(?! ingredient),
    exists?, real, current(?= code|$| and), legit(imate)?, still (a thing|around|there), recogni[sz]ed?,
    in (effect|use|force), takes? effect, effective, such (an? )?(\w+ )?code,
    an? (actual|icd|hcpcs) code, there is (an? )?(code )?@,
    (in|part of) (the )?(\w+ ){0,3}(code ?set|code ?book|code list|directory|icd|hcpcs), a thing""",
    not_so=r"""invalid, inactive, deleted, retired, discontinued, terminated, expired, obsolete,
    (removed|dropped)(?! from (the|your|that) (?!(\w+ )?(code|icd|hcpcs|list|directory))), termed,
    sunset(ted)?, phased out, end[ -]dated, withdrawn, deprecated, outdated, out of date, went away,
    (is|was) gone, (?<=\ba )(fake|bogus), non-?existent, made[ -]up,
    (replaced|superseded)(?= by| with|$), there is no (code )?@""",
)
_OFFERED = any_of(
    r"""(use|bill|submit|report|assign|put( down)?|go with|reach for)( code)? @,
    (pick|choose|select|recommend|suggest|try)( code)? @,
    you( \w+)? (want|need|after|looking (at|for)) @, (coded|reported|billed) (as|with|to|under) @,
    code (\w+ ){0,8}(is|be) @, (that|it) (is|would be|will be|is going to be) @"""
)


@dataclass(frozen=True)
class Claim:
    """`holds` is None where the data cannot settle it. `truth` is a sentence on what the data says."""

    about: str
    holds: bool | None
    truth: str

    def denied(self) -> "Claim":
        return self if self.holds is None else replace(self, holds=not self.holds)


def is_offered(text: str) -> bool:
    """Whether the subject is given as the code to use, which says that there is such a code."""
    return bool(_OFFERED.search(text)) and not is_negated(text.partition("@")[0])


def compared(about: str, said: bool, actual: bool | None, truth: str, release: Cited) -> Claim:
    if actual is None:
        return Claim(about, None, f"{release.dataset} {release.version} does not settle it for that day.")
    return Claim(about, said == actual, cite(truth, release))


def cite(truth: str, release: Cited) -> str:
    stale = "" if release.covers_as_of else ", the nearest release that is loaded"
    return f"{truth} ({release.dataset} {release.version}{stale})."
