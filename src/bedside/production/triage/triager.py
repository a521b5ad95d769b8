import asyncio

from bedside.models.chat import ChatModel
from bedside.production.analysis import Analyser
from bedside.production.call import Analysis
from bedside.production.triage.draft import Triage
from bedside.production.triage.facts import facts_in
from bedside.production.triage.free import draft_freely
from bedside.production.triage.guided import draft_with_guidance
from bedside.settings import Settings
from bedside.transcript import Transcript


class Triager:
    """A capable model writes the whole draft. For the embedded one, code finds the difficulty."""

    def __init__(self, settings: Settings, model: ChatModel) -> None:
        self._model = model
        self._analyser = Analyser(settings) if model.embedded else None
        self.is_embedded = model.embedded

    async def triage(self, call: Transcript, known: Analysis) -> Triage:
        """Raises `UnusableDraft`, or what the chat client raises."""
        facts = await asyncio.to_thread(facts_in, call)
        if self._analyser is None:
            return await draft_freely(self._model, call, known, facts)
        return await draft_with_guidance(self._model, self._analyser, call, known, facts)
