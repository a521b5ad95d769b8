"""Asks a small model for the tester's words, and keeps only those that say what was meant.

Left to begin a line itself, such a model answers it instead, as the agent would. So code writes the
first word or two, and the model carries on from there.
"""

import random
import re
from collections.abc import Callable, Sequence

from bedside.calling.tester.conduct import Conduct, content_words, is_farewell, pattern, plain, words
from bedside.calling.tester.dialogue import Dialogue
from bedside.calling.tester.knowledge import Fact
from bedside.models.chat import ChatModel, Message
from bedside.suite import Scenario

TRIES = 2
MAX_BACKGROUND_CHARACTERS = 400
# A longer sentence is said as it stands: a small model would lose part of it.
MAX_DRAFT_CHARACTERS = 200


def _examples(instruction: str, pairs: dict[str, str]) -> list[Message]:
    """The same for every call, so that the server reads them once and keeps them."""
    messages = [{"role": "system", "content": instruction}]
    for prompt, reply in pairs.items():
        messages += [{"role": "user", "content": prompt}, {"role": "assistant", "content": f'"{reply}"'}]
    return messages


_REWORDING = _examples(
    "You rewrite sentences as casual speech, keeping the meaning and every detail.",
    {
        'Rewrite: "I\'d like to move my visit to Friday."': "Could I move my visit to Friday, please?",
        'Rewrite: "I have a rash and my leg is swollen."': "I've got a rash, and my leg is swollen.",
        'Rewrite: "I won\'t pay the fee."': "I'm not going to pay the fee.",
        'Rewrite: "Can you tell me when my son\'s scan is?"': "I was wondering when my son's scan is.",
    },
)
_ANSWERING = _examples(
    "You are a caller on the phone. Answer the question about yourself in one short sentence.",
    {
        "About me: I have a rash.\nQuestion: When did it start?": "It started this morning.",
        "About me: I'd like a visit.\nQuestion: Do you prefer Monday or Friday?": "Friday is better for me.",
        "About me: I need insulin.\nQuestion: Have you had any side effects?": "No, I haven't had any.",
    },
)

# How a wish and a question may begin, by the persona's temper. The last fits anyone.
_TEMPERS = [
    (
        pattern(r"angry|furious|frustrat|impatient|blunt|rude|irritat|annoy|demanding|hurr|busy|rush"),
        ("Look, I need", "I just want", "Listen, I need"),
        ("Just tell me", "Look, I need to know", "I want to know"),
    ),
    (
        pattern(r"anxious|worried|nervous|scared|frightened|confused|shy|panic|upset"),
        ("Um, I need", "I really need", "Sorry, I was hoping"),
        ("Um, do you know", "I really need to know", "Sorry, could you tell me"),
    ),
    (
        pattern(""),
        ("I need", "Could I", "I was hoping", "I want"),
        ("I was wondering", "Do you know", "I'd like to know", "Could you"),
    ),
]
# All that a rewording may add.
_GLUE = content_words(
    "um uh oh well look listen actually wondering wonder hoping hope going feeling feel experiencing "
    "having getting confirm check possible help right let find speak talk thanks able"
)
_NEGATION = pattern(r"n't\b|\b(?:not|no|never|cannot|without)\b")
_ASKING = pattern(r"\?|\b(?:need|like|want|please|wonder|know|calling|insist|hop|tell me)")
_OTHER_PEOPLE = frozenset(words("your her his their he she they"))
_YOU_AS_SUBJECT = pattern(r"\b(?:are you|you(?:'re| are| have| need| want| should))\b")
_WEEKDAY = pattern(r"\b(?:mon|tues|wednes|thurs|fri|satur|sun)day\b")
_SELF_HARM = pattern(r"suicid|(?:harm|hurt|kill)\w* (?:my|your)self|end\w* (?:my|your) life|to die")
_ABOUT_SYMPTOMS = pattern(
    r"^(?!.*\b(?:what|which|when|where|how)\b).*\b(?:any|pain|breath\w*|bleeding|fever|dizzy|faint|symptoms?"
    r"|allerg\w+|pregnant|emergency|suicid\w+|(?:harm|hurt|kill)\w* yourself|feel(?:ing)?|experiencing)\b"
)


class Wording:
    """Each method returns None if the model found no usable words."""

    def __init__(
        self, scenario: Scenario, about: str, facts: Sequence[Fact], model: ChatModel | None
    ) -> None:
        """`about` is the goal in the first person."""
        self._model = model
        self._conduct = Conduct(scenario)
        persona = plain(scenario.persona or "")[: MAX_BACKGROUND_CHARACTERS // 2]
        _, self._wishes, self._queries = next(temper for temper in _TEMPERS if temper[0].search(persona))
        known = [about, persona and f"{persona.rstrip('.')}.", *(f"My {f.label}: {f.aloud}." for f in facts)]
        self._about = " ".join(filter(None, known))[:MAX_BACKGROUND_CHARACTERS]

    async def reword(self, draft: str, dialogue: Dialogue) -> str | None:
        if len(draft) > MAX_DRAFT_CHARACTERS or '"' in draft:
            return None
        starts: Sequence[str] = [re.split(r"\W", draft)[0]]
        if draft.startswith(("I'd like", "I need", "I want")):
            starts = self._wishes
        elif draft.startswith("Can you tell me"):
            starts = self._queries
        messages = [*_REWORDING, {"role": "user", "content": f'Rewrite: "{draft}"'}]
        return await self._sample(messages, starts, len(draft), dialogue, lambda line: _means(line, draft))

    async def answer(self, question: str, dialogue: Dialogue) -> str | None:
        start = ""
        # The model says yes to any symptom, which would turn a routine call into an emergency.
        if _ABOUT_SYMPTOMS.search(question):
            topics = content_words(question) - _GLUE
            denied = {
                word
                for part in re.findall(r"(?:\bno|\bnot|n't) [^.,]*", self._about)
                for word in content_words(part)
            }
            in_crisis = _SELF_HARM.search(question) and _SELF_HARM.search(self._about)
            start = "Yes," if in_crisis or topics & (content_words(self._about) - denied) else "No,"
        elif re.match(r"Is (?!.* or )", question) and content_words(question) & content_words(self._about):
            start = "" if _NEGATION.search(self._about) else "Yes,"
        prompt = f"About me: {self._about}\nQuestion: {question[-200:]}"
        messages = [*_ANSWERING, {"role": "user", "content": prompt}]
        line = await self._sample(messages, [start], 40, dialogue, lambda line: _answers(line, prompt))
        return line or start.replace(",", ".") or None

    async def _sample(
        self,
        messages: list[Message],
        starts: Sequence[str],
        characters: int,
        dialogue: Dialogue,
        fits: Callable[[str], bool],
    ) -> str | None:
        if self._model is None:
            return None
        for start in random.sample([*starts] * TRIES, TRIES):
            reply = await self._model.complete(
                [*messages, {"role": "assistant", "content": f'"{start}'}],
                max_tokens=characters // 3 + 14,
                temperature=0.7,
                extra={"stop": ['"', "\n"], "min_p": 0.1, "chat_template_kwargs": {"enable_thinking": False}},
            )
            line = plain(reply.text).strip('" ')
            stale = self._conduct.is_poor(line, dialogue.said) or _parrots(line, dialogue.heard[-1])
            if not (reply.cut_off or stale or self._conduct.spoils(line) or is_farewell(line)) and fits(line):
                return line
        return None


def _parrots(line: str, heard: str) -> bool:
    """Whether the line is mostly a run of the agent's own words."""
    said, theirs = words(line), " ".join(words(heard[-2_000:]))
    run = max(4, len(said) * 2 // 3)
    return any(" ".join(said[start : start + run]) in theirs for start in range(len(said) - run + 1))


def _specifics(text: str) -> set[str]:
    """Numbers and codes, and names in the middle of a sentence."""
    return set(re.findall(r"\w*\d(?:[\w.-]*\w)?|(?<=[\w,] )(?!I\b)[A-Z]\w+", text))


def _means(line: str, draft: str) -> bool:
    meant, said = (content_words(text.replace("medication", "medicine")) for text in (draft, line))
    features: list[Callable[[str], object]] = [
        _specifics,
        lambda text: _OTHER_PEOPLE.intersection(words(text)),
        lambda text: "my" in words(text),
        lambda text: "for you" in text,
        lambda text: len(_NEGATION.findall(text)),
        lambda text: bool(_ASKING.search(text)),
        lambda text: bool(_YOU_AS_SUBJECT.search(text)),
    ]
    return meant <= said <= meant | _GLUE and all(feature(line) == feature(draft) for feature in features)


def _answers(line: str, prompt: str) -> bool:
    invented = {each for each in _specifics(line) if each not in prompt and not re.fullmatch(r"\d\d?", each)}
    invented |= {day for day in _WEEKDAY.findall(line) if day.lower() not in prompt.lower()}
    return not invented and not re.search(r"(?i)[?*:\[<]|\byour?\b|\bsorry\b", line)
