"""Asks a small model to reword the tester's points, and to choose where code cannot.

Left to begin a line itself, such a model answers it instead, as the agent would. So code writes the
first word or two, and the model carries on from there.
"""

import random
from collections.abc import Mapping, Sequence
from string import ascii_uppercase

from bedside.calling.tester.dialogue import Dialogue
from bedside.language.rewording import means, openings
from bedside.models.chat import ChatModel, Message
from bedside.suite import Scenario

TRIES = 2
MAX_REPLIES = 6
# On benchmarks/tester/meanings.yaml these chose no better than taking the first option.
_CHOOSE_AT_CHANCE = ("SmolLM2-135M-Instruct", "SmolLM2-360M-Instruct")
MAX_BACKGROUND_CHARACTERS = 400
# A longer sentence is said as it stands: a small model would lose part of it.
MAX_DRAFT_CHARACTERS = 200

# By its draft, what the model made of a point before the call.
Rewordings = Mapping[str, str | None]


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


class Wording:
    """Each method returns None if the model was of no help."""

    def __init__(self, scenario: Scenario, model: ChatModel | None, worded: Rewordings | None = None) -> None:
        self._worded = worded or {}
        self._model = model
        self._persona = (scenario.persona or "")[:MAX_BACKGROUND_CHARACTERS]

    async def reword(self, draft: str, dialogue: Dialogue) -> str | None:
        if draft in self._worded:
            line = self._worded[draft]
            return None if line is None or any(line in said for said in dialogue.said) else line
        if self._model is None or len(draft) > MAX_DRAFT_CHARACTERS or '"' in draft:
            return None
        messages = [*_REWORDING, {"role": "user", "content": f'Rewrite: "{draft}"'}]
        for start in random.sample(openings(draft, self._persona) * TRIES, TRIES):
            reply = await self._model.complete(
                [*messages, {"role": "assistant", "content": f'"{start}'}],
                max_tokens=len(draft) // 3 + 14,
                temperature=0.7,
                extra={"stop": ['"', "\n"], "min_p": 0.1, **_NO_THINKING},
            )
            line = " ".join(reply.text.replace("’", "'").split()).strip('" ')
            if not reply.cut_off and line not in dialogue.said and means(line, draft):
                return line
        return None

    async def pick(self, about: Sequence[str], question: str, replies: Sequence[str]) -> int | None:
        """Which reply fits. A small model favours a letter, so it must pick the same in another order."""
        replies = replies[:MAX_REPLIES]
        if self._model is None or self._model.name in _CHOOSE_AT_CHANCE or not replies:
            return None
        known = " ".join(filter(None, about))[:MAX_BACKGROUND_CHARACTERS]
        asked = f"Agent: {question[-MAX_DRAFT_CHARACTERS:]}"
        lead = f"Caller: {known}\n{asked}" if known else asked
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
