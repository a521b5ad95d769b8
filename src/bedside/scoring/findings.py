"""From passages to a check's evidence and findings."""

from bedside.language.passage import Passage
from bedside.scoring.verdict import Evidence, Finding


def evidence_of(passage: Passage) -> Evidence:
    return Evidence(turn=passage.index, quote=passage.quote)


def quoted(*passages: Passage) -> tuple[Evidence, ...]:
    """Each with the rest of its sentence."""
    return tuple(evidence_of(each.widened()) for each in passages if each.quote.strip())


def omission(reason: str, evidence: tuple[Evidence, ...], hidden_in: Passage | None) -> Finding:
    """A failure for what was not said, unless misheard words may have been just that."""
    if hidden_in:
        doubt = f'"{" ".join(hidden_in.doubtful)}" may have been misheard.'
        return Finding("unscored", f"{doubt} If not: {reason}", evidence)
    return Finding("fail", reason, evidence)
