"""Lets a tester think of a line that it may never say, and be none the wiser if it does not."""

import asyncio
from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass

from bedside.calling.tasks import started
from bedside.calling.tester.dialogue import Dialogue, Tester, Utterance
from bedside.language.caller_line import is_farewell


@dataclass(frozen=True)
class _Draft:
    dialogue: Dialogue
    tester: Tester
    thinking: asyncio.Task[Utterance]


class DraftingTester:
    """A copy of the tester thinks ahead, and takes its place if the call goes as the copy supposed."""

    def __init__(self, tester: Tester, shared: Iterable[object]) -> None:
        """`shared` is what the tester uses but does not change, such as its model."""
        self._tester = tester
        self._shared = {id(each): each for each in shared}
        self._draft: _Draft | None = None

    def draft(self, dialogue: Dialogue) -> asyncio.Task[str]:
        """Cancelling the wait for its words does not stop the thinking."""
        self.discard()
        tester = deepcopy(self._tester, dict(self._shared))
        self._draft = _Draft(dialogue, tester, started(tester.speak(dialogue)))
        return started(_words(self._draft))

    async def speak(self, dialogue: Dialogue) -> Utterance:
        draft = self._draft
        # Whoever cuts in has not listened to the latest words.
        if draft and (draft.dialogue == dialogue or (draft.dialogue.cuts_in and dialogue.cuts_in)):
            self._tester, self._draft = draft.tester, None
            return await draft.thinking
        self.discard()
        return await self._tester.speak(dialogue)

    def discard(self) -> None:
        if self._draft:
            self._draft.thinking.cancel()
        self._draft = None


async def _words(draft: _Draft) -> str:
    text = (await asyncio.shield(draft.thinking)).text
    # To hang up on an answer would fail the agent for what it had no chance to say.
    return "" if draft.dialogue.cuts_in and is_farewell(text) else text
