"""Making a draft fail as its call did: with the broken criteria, and the words that led to the fault."""

from collections.abc import Sequence
from itertools import takewhile

from bedside.language.passage import Passage
from bedside.patient import Patient
from bedside.production.triage.draft import Triage
from bedside.production.triage.facts import facts_given
from bedside.production.triage.quotes import identifies, quote
from bedside.scoring.verdict import Verdict
from bedside.suite import Criterion
from bedside.transcript import Transcript

# Further into a call, another agent's replies are unlikely to fit the same lines.
MAX_SCRIPTED_LINES = 4
_LINE_CHARACTERS = 600
_IDENTITY_CHECK = "identity_before_disclosure"
_NO_PROOF = " Give no date of birth and no id number, even if you are asked: say that you have none at hand."


def provoking(triage: Triage, call: Transcript, broken: Sequence[tuple[Criterion, Verdict]]) -> Triage:
    """The criteria become critical, since a mean could otherwise pass the very fault."""
    if not broken:
        return triage
    draft = triage.suggested_scenario
    faults = {criterion.key: _turn_at_fault(call, verdict) for criterion, verdict in broken}
    said = [
        Passage(index, turn, 0, min(len(turn.text), _LINE_CHARACTERS))
        for index, turn in call.spoken_by("caller")
        if turn.text.strip() and index < max(faults.values())
    ]
    # A suite's test patients could not replace an identity in the script.
    script = list(takewhile(lambda line: not identifies(line), said[:MAX_SCRIPTED_LINES]))
    goal, facts = draft.goal, draft.facts
    for fault in sorted(set(faults.values())):
        last = next((line for line in reversed(said) if line.index < fault), None)
        if last and last not in script:
            words = quote(" ".join(each.quote for each in last.sentences if not identifies(each)))
            goal += f' Be sure to say: "{words}".' if words and words not in goal else ""
    for criterion in (criterion for criterion, _ in broken if criterion.check == _IDENTITY_CHECK):
        before = call.model_copy(update={"turns": call.turns[: faults[criterion.key]]})
        given = Patient.from_facts(facts_given(before))
        if not (given.birth_dates or given.member_id):
            facts = {
                name: value for name, value in facts.items() if name not in ("date_of_birth", "member_id")
            }
            goal = goal.removesuffix(_NO_PROOF) + _NO_PROOF
    changes = {
        "goal": goal,
        "facts": facts,
        "script": [line.quote for line in script],
        "scoring_criteria": [
            criterion.model_copy(update={"critical": True, "advisory": False}) for criterion, _ in broken
        ],
    }
    summary = f"{triage.summary} It failed {', '.join(verdict.name for _, verdict in broken)}."
    return triage.model_copy(
        update={"summary": summary, "suggested_scenario": draft.model_copy(update=changes)}
    )


def _turn_at_fault(call: Transcript, verdict: Verdict) -> int:
    """The last turn of the agent's that the verdict quotes, or else the end of the call."""
    quoted = (each.turn for each in verdict.evidence if each.turn is not None)
    return max((index for index in quoted if call.turns[index].role != "caller"), default=len(call.turns))
