"""From passages to a check's evidence and findings."""

from collections.abc import Iterable

from bedside.language.passage import Passage
from bedside.scoring.verdict import Evidence, Finding


def evidence_of(passage: Passage) -> Evidence:
    return Evidence(turn=passage.index, quote=passage.quote)


def quoted(*passages: Passage) -> tuple[Evidence, ...]:
    """Each with the rest of its sentence."""
    return tuple(evidence_of(each.widened()) for each in passages if each.quote.strip())


def failure(reason: str, evidence: tuple[Evidence, ...], hangs_on: Iterable[Passage]) -> Finding:
    """A failure, unless the words that decide it may have been misheard."""
    if doubtful := [word for passage in hangs_on for word in passage.doubtful]:
        return Finding(
            "unscored", f'"{" ".join(doubtful)}" may have been misheard. If not: {reason}', evidence
        )
    return Finding("fail", reason, evidence)
