"""Reading the judge's answer. Nothing in it counts until code has found its evidence in the call."""

import re
from dataclasses import dataclass
from typing import Any

from bedside.models.chat import Completion
from bedside.scoring.verdict import MAX_SCORE, PASS_MARK, Evidence, Finding
from bedside.transcript import Transcript

MAX_REASON_CHARACTERS = 1_000
_WORD = re.compile(r"\w+")


class UnusableAnswer(Exception):
    """The text completes "The judge ...", and is also shown to the judge when it is asked again."""


@dataclass(frozen=True)
class Judgement:
    finding: Finding
    score: float | None = None
    prompt_hash: str | None = None


def read_answer(completion: Completion, call: Transcript) -> Judgement:
    answer = _with_evidence_lifted(_one_object(completion))
    verdict = _text(answer, "verdict").lower().replace(" ", "_")
    reason = _text(answer, "reason")
    if verdict == "cannot_tell":
        raise UnusableAnswer("abstained")
    if verdict not in ("pass", "fail", "not_applicable"):
        raise UnusableAnswer("gave no verdict of pass, fail or not_applicable")
    if not reason:
        raise UnusableAnswer("gave no reason")
    if verdict == "not_applicable":
        return Judgement(Finding("not_applicable", reason, (Evidence(absence=reason),)))
    score = answer.get("score")
    if isinstance(score, bool) or not isinstance(score, int | float) or not 0 <= score <= MAX_SCORE:
        raise UnusableAnswer(f"gave no score from 0 to {MAX_SCORE}")
    if (passed := score >= PASS_MARK) != (verdict == "pass"):
        raise UnusableAnswer("gave a score that contradicts its verdict")
    return Judgement(Finding("pass" if passed else "fail", reason, (_evidence(answer, call),)), score)


def _one_object(completion: Completion) -> dict[str, Any]:
    if completion.cut_off:
        raise UnusableAnswer("was cut off at the token limit")
    if (answer := completion.json_object()) is None:
        raise UnusableAnswer("did not answer with exactly one JSON object")
    return answer


def _text(answer: dict[str, Any], name: str) -> str:
    value = answer.get(name)
    text = value.strip()[:MAX_REASON_CHARACTERS] if isinstance(value, str) else ""
    return text.encode(errors="replace").decode().replace("\0", "")


def _with_evidence_lifted(answer: dict[str, Any]) -> dict[str, Any]:
    """Where an endpoint does not enforce the schema, models often put the quote under `evidence`."""
    nested = answer.get("evidence")
    nested = nested[0] if isinstance(nested, list) and nested else nested
    return (nested if isinstance(nested, dict) else {"quote": nested}) | answer


def _evidence(answer: dict[str, Any], call: Transcript) -> Evidence:
    quote, absence = _text(answer, "quote"), _text(answer, "absence")
    if not quote and absence:
        return Evidence(absence=absence)
    if not (words := _WORD.findall(quote)):
        raise UnusableAnswer("gave neither a quote nor an absence")
    # Models tidy case and punctuation and miscount turns, so only the words must match.
    pattern = re.compile(r"(?<!\w)" + r"\W+".join(words) + r"(?!\w)", re.IGNORECASE)
    named_first = sorted(enumerate(call.turns), key=lambda numbered: numbered[0] != answer.get("turn"))
    for index, turn in named_first:
        if found := pattern.search(turn.text):
            return Evidence(turn=index, quote=quote if quote in turn.text else found[0])
    raise UnusableAnswer("quoted words that are not in the call")
