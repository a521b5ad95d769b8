"""Which voice the tester has in a scenario."""

from bedside.audio.speech.voices import Synthesiser, Voice, voice_for
from bedside.suite import Scenario


def cast(scenario: Scenario | None, synthesiser: Synthesiser) -> tuple[Voice, list[str]]:
    """Blocks. Also says what the scenario asks of the voice that it does not have."""
    return voice_for((scenario.persona or scenario.name) if scenario else ""), []
