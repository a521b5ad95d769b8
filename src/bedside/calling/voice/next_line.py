"""The tester's next line, which is thought of and synthesised while the agent may still go on."""

import asyncio
from collections.abc import Awaitable

from bedside.calling.line import Prospect
from bedside.calling.tasks import started
from bedside.calling.voice.voicing import Speaker, Voicing
from bedside.transcript import Turn

# Agents rightly talk on through a word or two.
_LEAST_WORDS_TO_CUT_IN = 4
_APOLOGY = "Sorry to interrupt."


def as_interruption(text: str) -> str:
    return text if len(text.split()) >= _LEAST_WORDS_TO_CUT_IN else f"{_APOLOGY} {text}"


class NextLine:
    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self._thinking: asyncio.Task[None] | None = None
        self._is_cut_in = False
        self.voicing: Voicing | None = None

    @property
    def is_ready(self) -> bool:
        return self.voicing is not None and self.voicing.can_begin

    @property
    def is_pending(self) -> bool:
        is_thinking = self._thinking is not None and not self._thinking.done()
        return is_thinking or (self.voicing is not None and not self.voicing.can_begin)

    def think_of_answer(self, prospect: Prospect, turns: list[Turn]) -> None:
        self.discard()
        if prospect.answer:
            self._thinking = started(self._prepare(prospect.answer(turns)))

    def think_of_cut_in(self, prospect: Prospect) -> None:
        if prospect.cut_in and not self._is_cut_in:
            self.discard()
            self._is_cut_in = True
            self._thinking = started(self._prepare(prospect.cut_in()))

    def take(self, text: str) -> Voicing:
        """The sound of these words, which is at hand if they are the ones that were thought of."""
        voicing = None
        if self.voicing and self.voicing.text == text:
            voicing, self.voicing = self.voicing, None
        self.discard()
        return voicing or Voicing(text, self._speaker)

    def discard(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        if self.voicing:
            self.voicing.discard()
        self._thinking, self.voicing, self._is_cut_in = None, None, False

    async def _prepare(self, words: Awaitable[str]) -> None:
        if text := await words:
            self.voicing = Voicing(as_interruption(text) if self._is_cut_in else text, self._speaker)
