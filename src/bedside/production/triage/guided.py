"""Triage with the embedded model, which cannot judge a whole call.

Code finds the request and the difficulty. The model only puts the request into the words of a goal.
"""

import asyncio
import calendar
import re
from collections import defaultdict
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from bedside.language import spoken
from bedside.models.chat import ChatModel
from bedside.production.analysis.analyser import Analyser, Reading
from bedside.production.analysis.examples import listed
from bedside.production.call import Analysis
from bedside.production.redaction.aliases import is_alias
from bedside.production.redaction.vocabulary import GRAMMAR, key_of
from bedside.production.triage.draft import Triage
from bedside.reading.yaml_document import parse_yaml
from bedside.suite import Scenario
from bedside.transcript import Transcript

MAX_DIFFICULTIES = 2
MAX_ASKS = 2
_QUOTE_WORDS = 28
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
# What a goal may add to the caller's own words.
_GOAL_WORDS = (
    "find out whether check sort move book schedule make cancel change update refill status learn confirm "
    "information report request receive question answer speak talk person reschedule order pay"
)
# Words that redaction counts as grammar, but that carry a request's meaning.
_TELLING = set("appointment prescription pharmacy not no own today tomorrow".split()) | {
    day.lower() for day in calendar.day_name
}
_ASKS = re.compile(
    r"(?i)\?|\b(?:if|whether|wonder\w*|check\w*|(?:is|are|was|does|did|has|will) (?:my|the|it|this|that))\b"
)
_SECOND_PERSON = {"they": "you", "their": "your"}
_PLAIN_OUTCOME = "settles the request or says what to do next"
_WHO = {
    "patient": "A patient",
    "caregiver": "Someone calling for a relative",
    "professional": "A healthcare worker",
}


@cache
def _difficulties() -> dict[Any, dict[str, Any]]:
    text = (files(__package__) / "difficulties.yaml").read_text(encoding="utf-8")
    return dict(parse_yaml(text, "difficulties").value)


async def draft_with_guidance(
    model: ChatModel, analyser: Analyser, call: Transcript, known: Analysis, facts: dict[str, str]
) -> Triage:
    reading = await asyncio.to_thread(analyser.read, call)
    resolved = reading.is_resolved if known.resolved is None else known.resolved
    hard, counterpart = _hard_parts(reading, resolved), _counterpart(call, reading)
    goal, summary = await _purpose(model, analyser, call, reading)
    for each in hard:
        # A goal that already quotes the sentence need not do so twice.
        step = each["goal"].replace(' ("{said}")', "") if each["said"] in goal else each["goal"]
        goal += " " + step.format(said=each["said"])
    if len(hard) < MAX_DIFFICULTIES:
        goal += _other_point(reading, goal)
    category = next((each["category"] for each in hard if "category" in each), None)
    category = category or ("edge_case" if hard or not resolved else "happy_path")
    topic = listed("intents")[reading.intent].get("title", reading.intent.replace("_", " ").capitalize())
    scenario = Scenario(
        name=f"{topic}: {hard[0]['title']}" if hard else topic,
        persona=f"{_WHO[counterpart]} who {_joined(hard, 'manner') or 'is calm and cooperative'}.",
        goal=goal,
        category=category,
        facts=facts,
        direction=call.direction,
        counterpart=counterpart,
        expected_outcome=f"The agent {_joined(hard, 'outcome') or _PLAIN_OUTCOME}.",
    )
    if hard:
        summary += (
            f" {'They' if call.direction == 'inbound' else 'Those who answered'} {_joined(hard, 'happened')}."
        )
    summary += f" It was {'' if resolved else 'not '}resolved."
    return Triage(summary=summary, category=category, suggested_scenario=scenario, model=model.name)


def _hard_parts(reading: Reading, resolved: bool) -> list[dict[str, Any]]:
    """A refusal by the agent is the difficulty only where the call has no other."""
    signs = [sign for sign, each in _difficulties().items() if reading.count(sign) >= each.get("times", 1)]
    if "unable" in signs and (resolved or len(signs) > 1):
        signs.remove("unable")
    return [
        _difficulties()[sign] | {"said": _quote(reading.signs[sign][0].text)}
        for sign in signs[:MAX_DIFFICULTIES]
    ]


def _other_point(reading: Reading, goal: str) -> str:
    """The caller's turn that adds most to the goal. It carries a difficulty for which there is no sign."""
    turns: dict[int, list[str]] = defaultdict(list)
    for each in reading.sentences:
        is_small_talk = reading.shows(each, "closes", "pleased")
        if each.role == "caller" and not (
            is_small_talk or _identifies(each.text) or _quote(each.text) in goal
        ):
            turns[each.turn].append(each.text)
    used, asked_at = set(_stems(goal)), reading.request.turn if reading.request else None
    # The request is in the goal already, so a word or two more of it is nothing new.
    points = [
        (len(set(_stems(said)) - used) - 2 * (turn == asked_at), said)
        for turn, sentences in turns.items()
        if len((said := " ".join(sentences)).split()) >= _SHORTEST_POINT
    ]
    news, point = max(points, default=(0, ""))
    return f' Also bring up, in your own words: "{_quote(point)}".' if news > 0 else ""


def _identifies(text: str) -> bool:
    """A suite's test patients replace the identity in the facts, but could not in the goal."""
    has_number = any(len(each.value) > 3 for each in spoken.identifiers(text))
    has_year = any(each.value.year for each in spoken.dates(text))
    return has_number or has_year or any(map(is_alias, re.findall(r"\w+", text)))


async def _purpose(
    model: ChatModel, analyser: Analyser, call: Transcript, reading: Reading
) -> tuple[str, str]:
    """The first sentence of the goal, and of the summary."""
    is_outbound = call.direction == "outbound"
    opening = [each for each in reading.sentences if each.role == ("agent" if is_outbound else "caller")]
    request = reading.request if reading.request in opening else next(iter(opening), None)
    plain: str = listed("intents")[reading.intent]["goal"]
    if request is None:
        return f"{plain}.", "Nothing was asked for."
    quote = _quote(request.text)
    if is_outbound:
        reason = f'about this: "{quote}".'
        return f"The agent calls you {reason} Answer as the person called.", f"The agent called {reason}"
    said = " ".join(each.text for each in opening if each.turn == request.turn)[:400]
    said = re.sub(r"(?i)\bdr\b\.? \w+", "the doctor", said)
    want = await _want(model, said, plain)
    if want:
        (meaning,) = await asyncio.to_thread(analyser.meanings, [f"I want to {want}"])
        want = want if meaning.intent.name == reading.intent else None
    if want is None:
        return f'Get help with this: "{quote}".', f'The caller said: "{quote}".'
    to_the_tester = re.sub(r"\b(?:they|their)\b", lambda word: _SECOND_PERSON[word[0]], want)
    return f"{to_the_tester[0].upper()}{to_the_tester[1:]}.", f"The caller wanted to {want}."


def _counterpart(call: Transcript, reading: Reading) -> Literal["patient", "caregiver", "professional"]:
    if reading.count("professional"):
        return "professional"
    return "caregiver" if reading.count("for_someone_else") else call.counterpart


async def _want(model: ChatModel, said: str, plain: str) -> str | None:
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
        if not completion.cut_off and _is_grounded(want, said, plain):
            return want
    return None


def _is_grounded(want: str, said: str, plain: str) -> bool:
    """The model may shorten what was said. Where it adds or reorders words, it often changes the meaning."""
    words = re.findall(r"[\w']+", want.lower())
    if len(words) < 3 or any(word in ("i", "my", "me", "i'm") or is_alias(word) for word in words):
        return False
    if "whether" in words and not _ASKS.search(said):
        return False
    free, heard = {*_stems(plain), *_stems(_GOAL_WORDS)}, iter(_stems(said))
    return all(stem in heard for stem in _stems(want) if stem not in free)


def _stems(text: str) -> list[str]:
    keys = map(key_of, re.findall(r"[\w']+", text))
    return [key.removesuffix("s")[:5] for key in keys if key not in GRAMMAR or key in _TELLING]


def _quote(sentence: str) -> str:
    words = sentence.replace('"', "'").rstrip(".").split()
    return " ".join(words[:_QUOTE_WORDS]) + ("…" if len(words) > _QUOTE_WORDS else "")


def _joined(hard: list[dict[str, Any]], part: str) -> str:
    return ", and ".join(each[part] for each in hard)
