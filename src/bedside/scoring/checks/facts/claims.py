"""A claim that has been held against the data."""

from dataclasses import dataclass, replace

from bedside.reference.releases import Cited


@dataclass(frozen=True)
class Claim:
    """`holds` is None where the data cannot settle it. `truth` is a sentence on what the data says."""

    about: str
    holds: bool | None
    truth: str

    def denied(self) -> "Claim":
        return self if self.holds is None else replace(self, holds=not self.holds)


def compared(about: str, said: bool, actual: bool | None, truth: str, release: Cited) -> Claim:
    if actual is None:
        return Claim(about, None, f"{release.dataset} {release.version} does not settle it for that day.")
    return Claim(about, said == actual, cite(truth, release))


def cite(truth: str, release: Cited) -> str:
    stale = "" if release.covers_as_of else ", the nearest release that is loaded"
    return f"{truth} ({release.dataset} {release.version}{stale})."
