"""A claim that has been held against the data."""

from dataclasses import dataclass, replace
from datetime import date

from bedside.reference.releases import Cited


@dataclass(frozen=True)
class Claim:
    """`holds` is None where the data cannot settle it. `truth` is a sentence on what the data says."""

    about: str
    holds: bool | None
    truth: str
    # The release that it was read from, unless no later one could say otherwise.
    rests_on: Cited | None = None
    needs_newer_data: bool = False

    def denied(self) -> "Claim":
        return self if self.holds is None else replace(self, holds=not self.holds)

    def on(self, day: date | None) -> "Claim":
        """It is unsettled if its release had run out by that day."""
        release = self.rests_on
        if release is None or day is None or release.covers_as_of or day < release.effective:
            return self
        advice = f"A later release may differ on {day}. Run: bedside data sync {release.dataset}."
        return Claim(self.about, None, f"{self.truth} {advice}", needs_newer_data=True)


def compared(
    about: str, said: bool, actual: bool | None, truth: str, release: Cited, *, lasts: bool = False
) -> Claim:
    """A fact that `lasts` is the same in every later release."""
    if actual is None:
        return Claim(
            about, None, f"{release.dataset} {release.version} does not settle it for that day.", release
        )
    return Claim(about, said == actual, cite(truth, release), None if lasts else release)


def cite(truth: str, release: Cited) -> str:
    stale = "" if release.covers_as_of else ", the nearest release that is loaded"
    return f"{truth} ({release.dataset} {release.version}{stale})."
