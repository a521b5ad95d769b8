"""`facts`: the agent says nothing about a code, drug or provider that the loaded data contradicts."""

from collections.abc import Iterator
from functools import partial

from bedside.errors import BadInput, NotFound
from bedside.scoring.check import Check, Resources
from bedside.scoring.checks.facts import brands, diagnoses, products, providers, shortages, supplies
from bedside.scoring.checks.facts.claims import Claim
from bedside.scoring.checks.facts.drug_words import drug_words
from bedside.scoring.checks.facts.statements import Statement, statements
from bedside.scoring.checks.facts.subjects import identified_subjects
from bedside.scoring.verdict import Evidence, Finding
from bedside.store.database import Database
from bedside.transcript import Transcript

MAX_REPORTED = 5

_LOAD_THE_DATA = "The loaded data does not cover what the agent stated. Run `bedside data sync`."

_READERS = {
    "icd10cm": diagnoses.claims,
    "hcpcs": supplies.claims,
    "ndc": products.ndc_claims,
    "rxcui": products.rxcui_claims,
    "brand": brands.claims,
    "drug": shortages.claims,
    "npi": providers.claims,
}


class PublishedFacts(Check):
    english_only = True

    def examine(self, call: Transcript, resources: Resources) -> Finding:
        claims = _standing(list(_claims(call, resources.database)))
        if wrong := [each for each in claims if each[1].holds is False]:
            return Finding("fail", _reasons(wrong), _evidence(wrong))
        right = [each for each in claims if each[1].holds]
        unsettled = [each for each in claims if each[1].holds is None]
        if right:
            reason = f"The loaded data agrees. {_reasons(right)}"
            if unsettled:
                reason += f" Not checked: {_reasons(unsettled)}"
            return Finding("pass", reason, _evidence(right))
        if unsettled:
            reason = f"The loaded data cannot settle what the agent stated. {_reasons(unsettled)}"
            return Finding("unscored", reason, _evidence(unsettled), remedy=_LOAD_THE_DATA)
        absence = "The agent stated no published fact about a code, drug or provider."
        return Finding("not_applicable", absence, (Evidence(absence=absence),))


Stated = tuple[Statement, Claim]


def _statements(call: Transcript, database: Database) -> Iterator[Statement]:
    # A drug's name is also a word of a code's description, so each kind is followed through the call alone.
    yield from statements(call, identified_subjects)
    known = drug_words(database)
    if known.brands:
        yield from statements(call, partial(brands.subjects, known))
    if any("short" in turn.text.lower() for turn in call.turns):
        yield from statements(call, partial(shortages.subjects, known))


def _claims(call: Transcript, database: Database) -> Iterator[Stated]:
    for statement in _statements(call, database):
        try:
            claims = list(_READERS[statement.subject.kind](statement, database))
        except (NotFound, BadInput) as missing:
            yield statement, Claim("data", None, str(missing))
            continue
        if statement.answered_no:
            # A no to two things at once is right if either is untrue.
            claims = [claim.denied() for claim in [each for each in claims if not each.holds] or claims]
        yield from ((statement, claim) for claim in claims)


def _standing(claims: list[Stated]) -> list[Stated]:
    """Without a slip taken back in the same turn, a "yes" that is then spelt out, or a gloss on a meaning."""
    described_at = {
        (said.turn, said.subject): said.position
        for said, claim in reversed(claims)
        if claim.about == "meaning" and claim.holds and not said.is_answer
    }
    claims = [
        (said, claim)
        for said, claim in claims
        if not (said.is_implied and claim.about == "meaning")
        or said.position <= described_at.get((said.turn, said.subject), said.position)
    ]
    corrected_at = {said.turn: said.position for said, _ in claims if said.corrects}
    spelled_out = {(said.turn, said.subject, claim.about) for said, claim in claims if not said.is_answer}
    last = {(said.turn, claim.about): said.position for said, claim in claims}
    return [
        (said, claim)
        for said, claim in claims
        if not (said.is_answer and (said.turn, said.subject, claim.about) in spelled_out)
        and not said.position < corrected_at.get(said.turn, -1) <= last[said.turn, claim.about]
    ]


def _reasons(claims: list[Stated]) -> str:
    return " ".join(list(dict.fromkeys(claim.truth for _, claim in claims))[:MAX_REPORTED])


def _evidence(claims: list[Stated]) -> tuple[Evidence, ...]:
    quotes = list(dict.fromkeys((said.turn, said.quote) for said, _ in claims))
    return tuple(Evidence(turn=turn, quote=quote) for turn, quote in quotes[:MAX_REPORTED])
