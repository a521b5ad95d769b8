"""A doubtful word unsettles a check's finding only if another hearing of it would change that finding."""

from collections.abc import Awaitable, Callable
from itertools import islice

from bedside.language.hearings import Hearing, finer_hearings, names_drug, other_hearings, with_open_doubts
from bedside.scoring.verdict import Evidence, Finding
from bedside.transcript import Transcript

# Of one call's rivals, the likeliest so many are tried.
MAX_RIVALS = 200
# And against a failure, so many of the ways to mix them.
MAX_MIXED = 50
# A mishearing seldom lands on just the right words, so it takes a likely rival to unsettle a pass.
# Drugs that sound alike are the exception.
LIKELY_RIVAL, LIKELY_DRUG = 0.25, 0.1

Examine = Callable[[Transcript], Awaitable[Finding]]


async def whatever_was_heard(examine: Examine, call: Transcript) -> Finding:
    if not any(turn.doubtful or turn.rivals for turn in call.turns):
        return await examine(call)
    hearings, heard = other_hearings(call), with_open_doubts(call)
    hearings = [each for place, each in enumerate(hearings) if place < MAX_RIVALS or each.probability is None]
    finding = await examine(heard)
    if finding.outcome == "fail":
        return await _if_it_stands(
            finding, examine, heard, [*hearings, *islice(finer_hearings(call), MAX_MIXED)]
        )
    for hearing in filter(_may_unsettle_a_pass, hearings if finding.outcome != "unscored" else ()):
        other = await examine(hearing.of(heard))
        # Words that were blanked out are missing for that reason alone.
        is_made_up = hearing.instead is None and any(each.absence for each in other.evidence)
        if other.outcome == "fail" and not is_made_up:
            return _unsettled(f"{_doubt(hearing)} If so: {other.reason}", finding, hearing, call)
    return finding


def _may_unsettle_a_pass(hearing: Hearing) -> bool:
    if hearing.probability is None:
        return hearing.instead is None and hearing.role == "agent"
    if names_drug(hearing.instead or ""):
        return hearing.probability >= LIKELY_DRUG
    return hearing.probability >= LIKELY_RIVAL and not names_drug(hearing.words)


async def _if_it_stands(
    finding: Finding, examine: Examine, call: Transcript, hearings: list[Hearing]
) -> Finding:
    at_best, failure = call, finding
    for hearing in hearings:
        other = await examine(other_call := hearing.of(at_best))
        if other.outcome != "fail":
            return _unsettled(f"{_doubt(hearing)} If not: {finding.reason}", finding, hearing, call)
        # This hearing clears one fault, and a further one may clear the next.
        if _turns_of(other) != _turns_of(failure):
            at_best, failure = other_call, other
    return finding


def _turns_of(finding: Finding) -> list[int | None]:
    return [each.turn for each in finding.evidence]


def _doubt(hearing: Hearing) -> str:
    if hearing.instead is None:
        return "It hangs on words that may have been misheard."
    likely = f" ({hearing.probability:.0%} likely)" if hearing.probability else ""
    return f'"{hearing.words}" may have been misheard for "{hearing.instead}"{likely}.'


def _unsettled(reason: str, finding: Finding, hearing: Hearing, call: Transcript) -> Finding:
    """Where the finding quotes nothing, it shows the words in doubt."""
    doubted = [
        Evidence(turn=index, quote=hearing.words)
        for index, turn in enumerate(call.turns)
        if hearing.words in (turn.rivals or ()) and hearing.words in turn.text
    ]
    has_quote = any(each.quote for each in finding.evidence)
    return Finding("unscored", reason, finding.evidence if has_quote else (*doubted[:1], *finding.evidence))
