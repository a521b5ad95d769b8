"""Asking the judge, a bounded number of times."""

import re
from dataclasses import replace

from bedside.models.chat import ChatModel, ModelFailure
from bedside.scoring.judge.answer import Judgement, UnusableAnswer, read_full_answer, read_short_answer
from bedside.scoring.judge.question import Briefing, full_question, short_question
from bedside.scoring.verdict import Finding
from bedside.transcript import Transcript

MAX_ATTEMPTS = 3


async def judge(call: Transcript, rubric: str, briefing: Briefing, model: ChatModel) -> tuple[Judgement, str]:
    """The judgement and the prompt's hash. Raises `ModelRefused`; any other failure is `unscored`."""
    ask, read = (short_question, read_short_answer) if model.embedded else (full_question, read_full_answer)
    question = ask(call, rubric, briefing)
    instructions, prompt = question.messages
    correction = ""
    for attempt in range(MAX_ATTEMPTS):
        try:
            completion = await model.complete(
                [instructions, prompt | {"content": prompt["content"] + correction}],
                max_tokens=question.max_tokens * 2**attempt,
                temperature=0.3 * attempt,
                schema=question.schema,
            )
            judgement = _unless_misheard(read(completion, call), call)
            break
        except UnusableAnswer as flaw:
            judgement = Judgement(Finding("unscored", f"Asked {MAX_ATTEMPTS} times, the judge {flaw}."))
            correction = f"\n\nAn earlier answer could not be used: the reviewer {flaw}."
        except ModelFailure as failure:
            # The client has already retried.
            judgement = Judgement(Finding("unscored", str(failure)))
            break
    return replace(judgement, finding=replace(judgement.finding, model=model.name)), question.prompt_hash


def _unless_misheard(judgement: Judgement, call: Transcript) -> Judgement:
    evidence = judgement.finding.evidence
    for each in evidence:
        doubtful = call.turns[each.turn].doubtful if each.turn is not None else None
        if _words(each.quote or "") & _words(" ".join(doubtful or ())):
            reason = (
                "The judge's verdict rests on words that may have been misheard. Listen to the recording."
            )
            return Judgement(Finding("unscored", reason, evidence))
    return judgement


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))
