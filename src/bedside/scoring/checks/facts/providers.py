"""Claims about an NPI: Medicare enrollment and its states, opting out, and OIG exclusions."""

from collections.abc import Iterator
from dataclasses import replace

from bedside.errors import NotFound
from bedside.language.claims.providers import Listing, said_listings
from bedside.language.claims.statements import Statement
from bedside.reference.providers import Provider, look_up_provider
from bedside.reference.releases import Cited, releases
from bedside.scoring.checks.facts.claims import Claim, cite, compared
from bedside.store.database import Database


def claims(said: Statement, database: Database) -> Iterator[Claim]:
    for listing in said_listings(said):
        provider = look_up_provider(database, said.subject.key, said.day)
        if listing.name in ("enrolled", "opted_out"):
            yield (_enrollment if listing.name == "enrolled" else _opt_out)(listing, provider)
        elif said.day and any(said.day <= each.last_day for each in releases(database, "exclusions")):
            # OIG's lists add up, so a later one that is loaded has had its say.
            yield replace(_exclusion(listing, provider), rests_on=None)
        else:
            yield _exclusion(listing, provider)


def _release(provider: Provider, dataset: str) -> Cited:
    if dataset not in provider.releases:
        raise NotFound(f"No {dataset} data is loaded. Run: bedside data sync {dataset}")
    return provider.releases[dataset]


def _enrollment(said: Listing, provider: Provider) -> Claim:
    actual, own = provider.enrolled, set(provider.enrollment_states)
    if actual and said.states:
        actual = said.states <= own if said.affirmed else bool(said.states & own)
    where = f"is enrolled in Medicare in {', '.join(sorted(own))}" if own else "is not enrolled in Medicare"
    return compared(
        said.name, said.affirmed, actual, f"NPI {provider.npi} {where}", _release(provider, "enrollment")
    )


def _opt_out(said: Listing, provider: Provider) -> Claim:
    periods = ", ".join(f"from {each.starts} to {each.ends}" for each in provider.opt_out)
    truth = f"NPI {provider.npi} {f'opted out of Medicare {periods}' if periods else 'has not opted out'}"
    return compared(said.name, said.affirmed, provider.opted_out, truth, _release(provider, "opt-out"))


def _exclusion(said: Listing, provider: Provider) -> Claim:
    release = _release(provider, "exclusions")
    if not provider.exclusions:
        # Most of OIG's rows have no NPI, so the list cannot show that someone is not on it.
        truth = cite(f"No exclusion names NPI {provider.npi}", release)
        return Claim(said.name, None if said.affirmed else True, truth, release)
    truth = f"NPI {provider.npi} was " + ", and ".join(
        f"excluded on {each.excluded}" + (f" and reinstated on {each.reinstated}" if each.reinstated else "")
        for each in provider.exclusions
    )
    is_of_the_past = said.name == "ever_excluded"
    actual = is_of_the_past or provider.excluded
    return compared(said.name, said.affirmed, actual, truth, release, lasts=is_of_the_past)
