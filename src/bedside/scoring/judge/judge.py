"""Asking the judge, a bounded number of times."""

import re
from dataclasses import replace

from bedside.language.hearings import blanked
from bedside.models.chat import ChatModel, ModelFailure
from bedside.scoring.judge.answer import Judgement, UnusableAnswer, read_answer
from bedside.scoring.judge.question import SCHEMA, Briefing, question_on
from bedside.scoring.verdict import Finding
from bedside.transcript import Transcript

MAX_ATTEMPTS = 3
MAX_TOKENS = 1_000


async def judge(call: Transcript, rubric: str, briefing: Briefing, model: ChatModel) -> Judgement:
    """Raises `ModelRefused`; any other failure is `unscored`."""
    judgement = await _asked(call, rubric, briefing, model)
    if not _quotes_doubtful_words(judgement.finding, call):
        return judgement
    without_them = call.model_copy(update={"turns": list(map(blanked, call.turns))})
    if (await _asked(without_them, rubric, briefing, model)).finding.outcome == judgement.finding.outcome:
        return judgement
    reason = "The judge's verdict rests on words that may have been misheard. Listen to the recording."
    unsettled = replace(judgement.finding, outcome="unscored", reason=reason)
    return Judgement(unsettled, None, judgement.prompt_hash)


async def _asked(call: Transcript, rubric: str, briefing: Briefing, model: ChatModel) -> Judgement:
    question = question_on(call, rubric, briefing)
    instructions, prompt = question.messages
    correction = ""
    for attempt in range(MAX_ATTEMPTS):
        try:
            completion = await model.complete(
                [instructions, prompt | {"content": prompt["content"] + correction}],
                max_tokens=MAX_TOKENS * 2**attempt,
                temperature=0.3 * attempt,
                schema=SCHEMA,
            )
            judgement = read_answer(completion, call)
            break
        except UnusableAnswer as flaw:
            reason = f"Asked {MAX_ATTEMPTS} times, the judge {flaw}."
            remedy = f"{reason} Reword the rubric, or name a stronger judge in BEDSIDE_JUDGE_MODEL."
            judgement = Judgement(Finding("unscored", reason, remedy=remedy))
            correction = f"\n\nAn earlier answer could not be used: the reviewer {flaw}."
        except ModelFailure as failure:
            # The client has already retried.
            remedy = f"{failure} Check the judge's endpoint (BEDSIDE_JUDGE_MODEL_URL or BEDSIDE_MODEL_URL)."
            judgement = Judgement(Finding("unscored", str(failure), remedy=remedy))
            break
    return Judgement(replace(judgement.finding, model=model.name), judgement.score, question.prompt_hash)


def _quotes_doubtful_words(finding: Finding, call: Transcript) -> bool:
    return any(
        _words(each.quote or "") & _words(" ".join(call.turns[each.turn].doubtful or ()))
        for each in finding.evidence
        if each.turn is not None
    )


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))
