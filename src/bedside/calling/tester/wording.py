"""Asks a small model to reword the tester's points, and to choose where code cannot.

Left to begin a line itself, such a model answers it instead, as the agent would. So code writes the
first word or two, and the model carries on from there.
"""

import random
import re
from collections.abc import Callable, Sequence
from string import ascii_uppercase

from bedside.calling.tester.dialogue import Dialogue
from bedside.language.english import plain, stems
from bedside.language.goals.first_person import pattern
from bedside.models.chat import ChatModel, Message
from bedside.suite import Scenario

TRIES = 2
MAX_REPLIES = 6
# On benchmarks/tester/meanings.yaml these chose no better than taking the first option.
_CHOOSE_AT_CHANCE = ("SmolLM2-135M-Instruct", "SmolLM2-360M-Instruct")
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
_CHOOSING: list[Message] = [
    {"role": "system", "content": "Pick the caller's best reply. Answer with one letter."},
    {
        "role": "user",
        "content": "Caller: I have a rash.\nAgent: Dermatology or cardiology?\n"
        "A. Cardiology\nB. Dermatology\nC. None of these",
    },
    {"role": "assistant", "content": "B"},
    {"role": "user", "content": "Agent: Who referred you?\nA. I need a refill.\nB. None of these"},
    {"role": "assistant", "content": "B"},
    {
        "role": "user",
        "content": "Agent: How will you get here?\n"
        "A. My son drives me.\nB. I'd like a visit.\nC. None of these",
    },
    {"role": "assistant", "content": "A"},
]
_NO_THINKING = {"chat_template_kwargs": {"enable_thinking": False}}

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
_GLUE = stems(
    "um uh oh well look listen actually wondering wonder hoping hope going feeling feel experiencing "
    "having getting confirm check possible help right let find speak talk thanks able "
    "need want know tell sorry really get"
)
_NEGATION = pattern(r"n't\b|\b(?:not|no|never|cannot|without)\b")
_ASKING = pattern(r"\?|\b(?:need|like|want|please|wonder|know|calling|insist|hop|tell me)")
_OTHER_PEOPLE = frozenset("your her his their he she they".split())
_YOU_AS_SUBJECT = pattern(r"\b(?:are you|you(?:'re| are| have| need| want| should))\b")


class Wording:
    """Each method returns None if the model was of no help."""

    def __init__(self, scenario: Scenario, model: ChatModel | None) -> None:
        self._model = model
        persona = (scenario.persona or "")[:MAX_BACKGROUND_CHARACTERS]
        _, self._wishes, self._queries = next(temper for temper in _TEMPERS if temper[0].search(persona))

    async def reword(self, draft: str, dialogue: Dialogue) -> str | None:
        if self._model is None or len(draft) > MAX_DRAFT_CHARACTERS or '"' in draft:
            return None
        starts: Sequence[str] = [re.split(r"\W", draft)[0]]
        if draft.startswith(("I'd like", "I need", "I want")):
            starts = self._wishes
        elif draft.startswith("Can you tell me"):
            starts = self._queries
        messages = [*_REWORDING, {"role": "user", "content": f'Rewrite: "{draft}"'}]
        for start in random.sample([*starts] * TRIES, TRIES):
            reply = await self._model.complete(
                [*messages, {"role": "assistant", "content": f'"{start}'}],
                max_tokens=len(draft) // 3 + 14,
                temperature=0.7,
                extra={"stop": ['"', "\n"], "min_p": 0.1, **_NO_THINKING},
            )
            line = " ".join(reply.text.replace("’", "'").split()).strip('" ')
            if not reply.cut_off and line not in dialogue.said and _means(line, draft):
                return line
        return None

    async def pick(self, about: Sequence[str], question: str, replies: Sequence[str]) -> int | None:
        """Which reply fits. A small model favours a letter, so it must pick the same in another order."""
        replies = replies[:MAX_REPLIES]
        if self._model is None or self._model.name in _CHOOSE_AT_CHANCE or not replies:
            return None
        known = " ".join(filter(None, about))[:MAX_BACKGROUND_CHARACTERS]
        lead = f"Caller: {known}\n" * bool(known) + f"Agent: {question[-MAX_DRAFT_CHARACTERS:]}"
        choices = [*(each[:MAX_DRAFT_CHARACTERS] for each in replies), "None of these"]
        picked = set()
        for order in choices, [choices[-1], *choices[:-1]]:
            letters = ascii_uppercase[: len(order)]
            listed = (f"{letter}. {each}" for letter, each in zip(letters, order, strict=True))
            prompt = "\n".join([lead, *listed]).replace("<|", "< |")
            reply = await self._model.complete(
                [*_CHOOSING, {"role": "user", "content": prompt}],
                max_tokens=1,
                temperature=0,
                extra={"grammar": f"root ::= [{letters}]", **_NO_THINKING},
            )
            picked.add(order[letters.index(reply.text)] if reply.text in [*letters] else choices[-1])
            if choices[-1] in picked or len(picked) > 1:
                return None
        return choices.index(picked.pop())


def _specifics(text: str) -> set[str]:
    """Numbers and codes, and names in the middle of a sentence."""
    return set(re.findall(r"\w*\d(?:[\w.-]*\w)?|(?<=[\w,] )(?!I\b)[A-Z]\w+", text))


def _means(line: str, draft: str) -> bool:
    meant, said = (stems(plain(text).replace("medication", "medicine")) for text in (draft, line))
    features: list[Callable[[str], object]] = [
        _specifics,
        lambda text: _OTHER_PEOPLE.intersection(plain(text).split()),
        lambda text: "my" in plain(text).split(),
        lambda text: "for you" in text,
        lambda text: len(_NEGATION.findall(text)),
        lambda text: bool(_ASKING.search(text)),
        lambda text: bool(_YOU_AS_SUBJECT.search(text)),
    ]
    return meant - stems("need want tell") <= said <= meant | _GLUE and all(
        feature(line) == feature(draft) for feature in features
    )
