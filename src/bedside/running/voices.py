"""Getting a line ready for a run's noises and voices, so that no call waits for one or lacks one."""

import asyncio
from collections.abc import Sequence

from bedside.calling.line import Line
from bedside.models.hub import Progress, no_progress
from bedside.suite import Scenario, SuiteSettings


async def prepare_line(
    line: Line, suite: SuiteSettings, scenarios: Sequence[Scenario], progress: Progress = no_progress
) -> None:
    """Raises `BadInput` for a voice that does not exist, or a language that cannot be spoken."""
    noises = list(map(suite.noise_for, scenarios)) if line.carries_audio else [suite.noise]
    for noise in {repr(each): each for each in noises}.values():
        await line.prepare(noise, progress)
    if line.is_spoken is None:
        # It may turn out to be played as text. A scenario that names a voice expects otherwise.
        scenarios = [each for each in scenarios if each.voice and each.voice.name]
    if line.is_spoken is not False and scenarios:
        await asyncio.to_thread(_cast_all, line, scenarios, progress)


def _cast_all(line: Line, scenarios: Sequence[Scenario], progress: Progress) -> None:
    # Imported late, since a text line needs no audio.
    from bedside.audio.speech.engine import load_speech
    from bedside.calling.voice.casting import cast
    from bedside.calling.voice.line import VoiceLine

    # An extension's line may have speech of its own.
    if isinstance(line, VoiceLine):
        synthesiser = load_speech(progress).synthesiser
        for scenario in scenarios:
            cast(scenario, synthesiser, progress)
