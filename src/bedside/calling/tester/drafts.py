"""Lets a tester think of a line that it may never say, and be none the wiser if it does not."""

import asyncio
from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass

from bedside.calling.tasks import started
from bedside.calling.tester.dialogue import Dialogue, Tester, Utterance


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

    async def draft(self, dialogue: Dialogue) -> Utterance:
        self.discard()
        tester = deepcopy(self._tester, dict(self._shared))
        self._draft = _Draft(dialogue, tester, started(tester.speak(dialogue)))
        return await asyncio.shield(self._draft.thinking)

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
