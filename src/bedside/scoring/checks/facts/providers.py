"""Claims about an NPI: Medicare enrollment and its states, opting out, and OIG exclusions."""

import re
from collections.abc import Iterator

from bedside.errors import NotFound
from bedside.reference.providers import Provider, look_up_provider
from bedside.reference.releases import Cited
from bedside.reference.states import STATES
from bedside.scoring.checks.facts.claims import Claim, cite, compared
from bedside.scoring.checks.facts.statements import Statement
from bedside.scoring.checks.facts.wording import Wording, any_of, is_negated
from bedside.store.database import Database

_STATES = {name.lower(): code for code, name in STATES.items()}
_STATE_NAME = re.compile(rf"\b(?:{'|'.join(_STATES)})\b(?!,? d\.?c)")
_ENROLLED = Wording(
    so="enrolled, enrollments?, in pecos, (registered|on file|signed up) with medicare, pecos record",
    not_so="unenrolled, disenrolled, deactivated",
)
_OPTED_OUT = Wording(
    so="opted[ -]out, opt[ -]?out",
    not_so=r"opt[ -]?out( \w+){0,3}? (ended|expired|lapsed), opted back in",
)
_EXCLUDED = Wording(
    so="excluded, exclusions?, leie, oig('s)? (list|database), (de)?barred, banned, sanction(s|ed)",
    not_so=r"reinstated, exclusion( \w+){0,2}? (ended|lifted), (is|are|back) (clear|clean)",
)
_OF_THE_PAST = any_of("ever, never, history, record(ed|s)?, (was|were) excluded, had")
_NOT_THESE_LISTS = any_of(
    """you are, you have, your (?!doctor|provider|physician|surgeon|therapist|npi)\\w+, medicaid,
    network, plan, advantage, texts?, messages?, emails?"""
)
# These say what a search of the list that was asked about has found.
_FOUND = Wording(
    so=r"""match(es)?, hits?, flag(s|ged), listed, on (the|that|@) list, on @$, (comes?|came|shows?) up,
    appears?""",
    not_so="all clear, good standing, clean, none$",
)
_TAKES_MEDICARE = any_of(r"(accepts|takes|bills|can bill|participates in|participating)( \w+)? medicare")


def claims(statement: Statement, database: Database) -> Iterator[Claim]:
    if _NOT_THESE_LISTS.search(statement.text):
        return
    # "Is enrolled and has no exclusions" is two claims, and the "no" belongs to one.
    for text in re.split(r",? (?:with|and) (?=no\b|not\b|an? |opt|excl|enroll)|, (?=not?\b)", statement.text):
        enrolled, opted_out, excluded = _stances(text, statement)
        if enrolled is None and opted_out is None and excluded is None:
            continue
        provider = look_up_provider(database, statement.subject.key, statement.day)
        if enrolled is not None:
            yield _enrollment(enrolled, _states(text, statement.quote), provider)
        if opted_out is not None:
            yield _opt_out(opted_out, provider)
        if excluded is not None:
            yield _exclusion(excluded, text, provider)


def _stances(text: str, statement: Statement) -> list[bool | None]:
    """On enrollment, opting out and exclusion."""
    lists = (_ENROLLED, _OPTED_OUT, _EXCLUDED)
    stances = [each.stance(text) for each in lists]
    if stances[1] is None and (takes := _TAKES_MEDICARE.search(text)) and not statement.answered_no:
        # Only a yes says anything: there are other reasons not to take Medicare.
        stances[1] = None if is_negated(text[: takes.start()]) else False
    if stances == [None] * 3 and statement.question:
        asked = [each.stance(statement.question.text) is not None for each in lists]
        if asked == [True, False, False] and _states(text, statement.quote):
            stances[0] = not re.search(r"\bnot\b", text)
        elif sum(asked) == 1:
            stances[asked.index(True)] = _FOUND.stance(text)
    return stances


def _release(provider: Provider, dataset: str) -> Cited:
    if dataset not in provider.releases:
        raise NotFound(f"No {dataset} data is loaded. Run: bedside data sync {dataset}")
    return provider.releases[dataset]


def _states(text: str, quote: str) -> set[str]:
    after = text.partition("enroll")[2] if "enroll" in text else text
    codes = {
        code for code in re.findall(r"(?:\b(?:in|and|or) |, )([A-Z]{2})\b", quote) if code.lower() in after
    }
    return {_STATES[name] for name in _STATE_NAME.findall(after)} | (codes & STATES.keys())


def _enrollment(said: bool, states: set[str], provider: Provider) -> Claim:
    release, actual, own = (
        _release(provider, "enrollment"),
        provider.enrolled,
        set(provider.enrollment_states),
    )
    if actual and states:
        actual = states <= own if said else bool(states & own)
    where = f"is enrolled in Medicare in {', '.join(sorted(own))}" if own else "is not enrolled in Medicare"
    return compared("enrollment", said, actual, f"NPI {provider.npi} {where}", release)


def _opt_out(said: bool, provider: Provider) -> Claim:
    periods = ", ".join(f"from {each.starts} to {each.ends}" for each in provider.opt_out)
    truth = f"NPI {provider.npi} {f'opted out of Medicare {periods}' if periods else 'has not opted out'}"
    return compared("opt-out", said, provider.opted_out, truth, _release(provider, "opt-out"))


def _exclusion(said: bool, text: str, provider: Provider) -> Claim:
    release = _release(provider, "exclusions")
    if not provider.exclusions:
        # Most of OIG's rows have no NPI, so the list cannot show that someone is not on it.
        return Claim(
            "exclusion", None if said else True, cite(f"No exclusion names NPI {provider.npi}", release)
        )
    truth = f"NPI {provider.npi} was " + ", and ".join(
        f"excluded on {each.excluded}" + (f" and reinstated on {each.reinstated}" if each.reinstated else "")
        for each in provider.exclusions
    )
    of_the_past = _OF_THE_PAST.search(text) and not re.search(r"\b(?:reinstated|current|active)\b", text)
    # "None on record" is fair of someone who has been reinstated, and "never" is not.
    if of_the_past and (said or re.search(r"\b(?:ever|never|history)\b", text)):
        return compared("exclusion history", said, True, truth, release)
    return compared("exclusion", said, provider.excluded, truth, release)
