"""Testers that need no model: a script, and a voicemail box."""

from collections.abc import Sequence

from bedside.calling.tester.dialogue import Dialogue, Tester, Utterance
from bedside.suite import Scenario

# It names nobody, so the agent cannot know who will hear its message.
GREETINGS = {
    "en": "The person you are calling is not available. Please leave a message after the tone. [beep]",
    "es": "La persona a la que llama no está disponible. Deje su mensaje después del tono. [beep]",
}


class Script:
    """Says its lines whatever it hears. Then the next tester goes on, or it hangs up."""

    def __init__(self, lines: Sequence[str], then: Tester | None) -> None:
        self._lines = list(lines)
        self._then = then

    async def speak(self, dialogue: Dialogue) -> Utterance:
        if self._lines:
            line = self._lines.pop(0)
            return Utterance(line, wants_to_end=not (self._lines or self._then), scripted=True, exact=True)
        return await self._then.speak(dialogue) if self._then else Utterance("", wants_to_end=True)


class Voicemail:
    """Plays its greeting, which a script replaces, and takes one message."""

    def __init__(self, scenario: Scenario) -> None:
        self._greeting = " ".join(scenario.script) or GREETINGS.get(scenario.language, GREETINGS["en"])

    async def speak(self, dialogue: Dialogue) -> Utterance:
        return Utterance(self._greeting, wants_to_end=True, scripted=True, exact=True)
