"""`facts`: the agent says nothing about a code, drug or provider that the loaded data contradicts."""

from collections.abc import Iterator
from datetime import date

from pydantic import Field

from bedside.errors import BadInput, NotFound
from bedside.language.claims.statements import Statement, statements
from bedside.language.claims.subjects import identified_subjects
from bedside.reading.dates import Day
from bedside.scoring.check import Check, Resources
from bedside.scoring.checks.facts import codes, drugs, providers
from bedside.scoring.checks.facts.claims import Claim
from bedside.scoring.checks.facts.indexes import drug_names
from bedside.scoring.findings import quoted
from bedside.scoring.verdict import Evidence, Finding
from bedside.store.database import Database
from bedside.transcript import Transcript

MAX_REPORTED = 5

_LOAD_THE_DATA = "The loaded data does not cover what the agent stated. Run `bedside data sync`."
_SYNC_THE_DATA = (
    "The loaded data ends before the call's date. Run `bedside data sync`, "
    "or set the suite's `asOf` to a day that `bedside data list` covers."
)
_CLAIMS_OF = {
    "icd10cm": codes.diagnosis_claims,
    "hcpcs": codes.supply_claims,
    "ndc": drugs.ndc_claims,
    "rxcui": drugs.rxcui_claims,
    "brand": drugs.brand_claims,
    "drug": drugs.shortage_claims,
    "npi": providers.claims,
}

Stated = tuple[Statement, Claim]


class PublishedFacts(Check):
    english_only = True

    as_of: Day | None = Field(default=None, description="In place of the suite's date, or the call's.")

    def examine(self, call: Transcript, resources: Resources) -> Finding:
        call = call.model_copy(update={"date": self.as_of or call.date or date.today()})
        claims = _standing(list(_claims(call, resources.database)))
        wrong, right, unsettled = (
            [each for each in claims if each[1].holds is x] for x in (False, True, None)
        )
        if wrong:
            clear = [each for each in wrong if not each[0].passage.doubtful]
            return Finding("fail", _reasons(clear or wrong), _evidence(clear or wrong))
        if outdated := [each for each in unsettled if each[1].needs_newer_data]:
            reason = f"The loaded data is too old to settle what the agent stated. {_reasons(outdated)}"
            return Finding("unscored", reason, _evidence(outdated), remedy=_SYNC_THE_DATA)
        if right:
            unchecked = f" Not checked: {_reasons(unsettled)}" if unsettled else ""
            return Finding("pass", f"The loaded data agrees. {_reasons(right)}{unchecked}", _evidence(right))
        if unsettled:
            reason = f"The loaded data cannot settle what the agent stated. {_reasons(unsettled)}"
            return Finding("unscored", reason, _evidence(unsettled), remedy=_LOAD_THE_DATA)
        absence = "The agent stated no published fact about a code, drug or provider."
        return Finding("not_applicable", absence, (Evidence(absence=absence),))


def _statements(call: Transcript, database: Database) -> Iterator[Statement]:
    # A drug's name is also a word of a code's description, so each kind is followed through the call alone.
    yield from statements(call, identified_subjects)
    known = drug_names(database)
    if known.brands:
        yield from statements(call, known.brands_in)
    if any("short" in turn.text.lower() for turn in call.turns):
        yield from statements(call, known.drugs_in)


def _claims(call: Transcript, database: Database) -> Iterator[Stated]:
    for said in _statements(call, database):
        try:
            claims = [each.on(said.day) for each in _CLAIMS_OF[said.subject.kind](said, database)]
        except (NotFound, BadInput) as missing:
            claims = [Claim("data", None, str(missing))]
        if said.answer is False:
            # A no to two things at once is right if either is untrue.
            claims = [claim.denied() for claim in [each for each in claims if not each.holds] or claims]
        yield from ((said, claim) for claim in claims)


def _standing(claims: list[Stated]) -> list[Stated]:
    """Without a slip taken back in the same turn, a "yes" that is then spelt out, or a gloss on a meaning."""
    spelt_out = {
        (said.passage.index, said.subject, claim.about) for said, claim in claims if said.answer is None
    }
    corrected_at = {said.passage.index: said.position for said, _ in claims if said.corrects}
    last = {(said.passage.index, claim.about): said.position for said, claim in claims}
    standing: list[Stated] = []
    described_at: dict[object, int] = {}
    for said, claim in claims:
        turn, topic = said.passage.index, (said.passage.index, said.subject, claim.about)
        if claim.about == "meaning" and claim.holds and said.answer is None:
            described_at.setdefault(topic, said.position)
        is_gloss = said.is_implied and said.position > described_at.get(topic, said.position)
        is_taken_back = said.position < corrected_at.get(turn, -1) <= last[turn, claim.about]
        if not (is_gloss or is_taken_back or (said.answer is not None and topic in spelt_out)):
            standing.append((said, claim))
    return standing


def _reasons(claims: list[Stated]) -> str:
    return " ".join(list(dict.fromkeys(claim.truth for _, claim in claims))[:MAX_REPORTED])


def _evidence(claims: list[Stated]) -> tuple[Evidence, ...]:
    passages = {(said.passage.index, said.passage.quote): said.passage for said, _ in claims}
    return quoted(*list(passages.values())[:MAX_REPORTED])
