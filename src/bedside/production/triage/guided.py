"""Triage with the embedded model, which cannot judge a whole call.

Code finds the request and the difficulty. The model only puts the request into the words of a goal.
"""

import asyncio
import re

from bedside.language.english import plain, stems
from bedside.language.manners import is_courtesy
from bedside.language.reading import Reading
from bedside.language.requests import keeps_to, without_doctors_names
from bedside.models.chat import ChatModel
from bedside.production.analysis import Analyser
from bedside.production.analysis.intents import Request, known_intents
from bedside.production.analysis.outcome import callers, is_resolved, turns_of
from bedside.production.call import Analysis
from bedside.production.triage.difficulties import MAX_DIFFICULTIES, Difficulty, difficulties_in
from bedside.production.triage.draft import Triage
from bedside.production.triage.quotes import identifies, names_a_person, quote
from bedside.suite import Scenario
from bedside.transcript import Counterpart, Transcript

MAX_ASKS = 2
_REQUEST_CHARACTERS = 400
_SHORTEST_POINT = 5
_INSTRUCTIONS = "Say in one short sentence what the caller wants. Use only what the caller said."
_LEAD = "The caller wants to "
_EXAMPLES = {
    "hi um i'm down to my last two eliquis and i need more": "get more Eliquis",
    "I got a bill for $240 and I already paid that.": "sort out a $240 bill that was already paid",
    "is the knee mri covered or not": "find out whether a knee MRI is covered",
    "Something came up, so Thursday won't work for my cleaning.": "move a cleaning from Thursday",
    "did my son's strep test come back": "find out whether their son's strep test came back",
}
_SECOND_PERSON = {"they": "you", "their": "your"}
_PLAIN_OUTCOME = "settles the request or says what to do next"
_WHO = {
    "patient": "A patient",
    "caregiver": "Someone calling for a relative",
    "professional": "A healthcare worker",
}


async def draft_with_guidance(
    model: ChatModel, analyser: Analyser, call: Transcript, known: Analysis, facts: dict[str, str]
) -> Triage:
    reading = analyser.read(call)
    request = await asyncio.to_thread(analyser.intents.request_in, reading)
    purpose = await _purpose(model, analyser, reading, request)
    return await asyncio.to_thread(_draft, reading, request, purpose, known, facts, model.name)


def _draft(
    reading: Reading,
    request: Request,
    purpose: tuple[str, str],
    known: Analysis,
    facts: dict[str, str],
    model: str,
) -> Triage:
    resolved = is_resolved(reading) if known.resolved is None else known.resolved
    hard, counterpart = difficulties_in(reading, resolved), _counterpart(reading)
    goal, summary = purpose
    for each in hard:
        # A goal that already quotes the sentence need not do so twice.
        step = each.goal.replace(' ("{said}")', "") if each.said in goal else each.goal
        goal += " " + step.format(said=each.said)
    if len(hard) < MAX_DIFFICULTIES:
        goal += _other_point(reading, request, goal)
    category = next((each.category for each in hard if each.category), None)
    category = category or ("edge_case" if hard or not resolved else "happy_path")
    topic = known_intents()[request.intent].get("title", request.intent.replace("_", " ").capitalize())
    scenario = Scenario(
        name=f"{topic}: {hard[0].title}" if hard else topic,
        persona=f"{_WHO[counterpart]} who {_joined(hard, 'manner') or 'is calm and cooperative'}.",
        goal=goal,
        category=category,
        facts=facts,
        direction=reading.call.direction,
        counterpart=counterpart,
        expected_outcome=f"The agent {_joined(hard, 'outcome') or _PLAIN_OUTCOME}.",
    )
    if hard:
        who = "They" if reading.call.direction == "inbound" else "Those who answered"
        summary += f" {who} {_joined(hard, 'happened')}."
    summary += f" It was {'' if resolved else 'not '}resolved."
    return Triage(summary=summary, category=category, suggested_scenario=scenario, model=model)


def _other_point(reading: Reading, request: Request, goal: str) -> str:
    """The caller's turn that adds most to the goal. It carries a difficulty for which there is no act."""
    small_talk = {said.index for said in callers(reading, "says_goodbye", "is_pleased")}
    used, points = stems(plain(goal)), [(0, "")]
    for turn in turns_of(reading, "caller"):
        new = [
            each.quote for each in turn.sentences if not identifies(each) and quote(each.quote) not in goal
        ]
        said = " ".join(each for each in new if not is_courtesy(each))
        if turn.index not in small_talk and len(said.split()) >= _SHORTEST_POINT:
            # The request is in the goal already, so a word or two more of it is nothing new.
            allowance = 2 if request.sentence and request.sentence.index == turn.index else 0
            points.append((len(stems(plain(said)) - used) - allowance, said))
    news, point = max(points)
    return f' Also bring up, in your own words: "{quote(point)}".' if news > 0 else ""


async def _purpose(
    model: ChatModel, analyser: Analyser, reading: Reading, request: Request
) -> tuple[str, str]:
    """The first sentence of the goal, and of the summary."""
    is_outbound = reading.call.direction == "outbound"
    opening = [
        each for turn in turns_of(reading, "agent" if is_outbound else "caller") for each in turn.sentences
    ]
    sentence = request.sentence if request.sentence in opening else next(iter(opening), None)
    topic: str = known_intents()[request.intent]["goal"]
    if sentence is None:
        return f"{topic}.", "Nothing was asked for."
    said = quote(sentence.quote)
    if is_outbound:
        reason = f'about this: "{said}".'
        return f"The agent calls you {reason} Answer as the person called.", f"The agent called {reason}"
    want = await _want(model, without_doctors_names(sentence.turn.text[:_REQUEST_CHARACTERS]), topic)
    if want:
        (meaning,) = await asyncio.to_thread(analyser.intents.meanings, [f"I want to {want}"])
        want = want if meaning.intent == request.intent else None
    if want is None:
        return f'Get help with this: "{said}".', f'The caller said: "{said}".'
    to_the_tester = re.sub(r"\b(?:they|their)\b", lambda word: _SECOND_PERSON[word[0]], want)
    return f"{to_the_tester[0].upper()}{to_the_tester[1:]}.", f"The caller wanted to {want}."


def _counterpart(reading: Reading) -> Counterpart:
    if callers(reading, "is_professional"):
        return "professional"
    return "caregiver" if callers(reading, "speaks_for_patient") else reading.call.counterpart


async def _want(model: ChatModel, said: str, topic: str) -> str | None:
    """Such as "get more Eliquis". None where the model strays from what was said."""
    messages = [{"role": "system", "content": _INSTRUCTIONS}]
    for example, want in _EXAMPLES.items():
        messages += [
            {"role": "user", "content": example},
            {"role": "assistant", "content": f"{_LEAD}{want}."},
        ]
    for ask in range(MAX_ASKS):
        completion = await model.complete(
            [*messages, {"role": "user", "content": said}],
            max_tokens=40,
            temperature=0.5 * ask,
            extra={"grammar": f'root ::= "{_LEAD}" [a-z] [^.\\n"]+ "."'},
        )
        want = completion.text.removeprefix(_LEAD).rstrip(".")
        if not completion.cut_off and not names_a_person(want) and keeps_to(want, said, topic):
            return want
    return None


def _joined(hard: list[Difficulty], part: str) -> str:
    return ", and ".join(getattr(each, part) for each in hard)
