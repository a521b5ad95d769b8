"""Which voice the tester has in a scenario, and what the scenario asks of it that it does not have."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bedside.audio.speech.engine import SpeechSettings
from bedside.audio.speech.voices import Synthesiser, Voice, locale_of
from bedside.errors import BadInput
from bedside.language.personas import Accent, Persona, read_persona
from bedside.models.hub import Progress, no_progress
from bedside.suite import LANGUAGE_NAMES, Scenario
from bedside.voice_options import VOICE_FILES_ARE_LOCAL, CallerVoice

_SPEEDS = {"slow": 0.87, "fast": 1.13, None: 1}
_AGES = {"child": "a child's", "old": "an old person's"}


def cast(
    scenario: Scenario | None, synthesiser: Synthesiser, progress: Progress = no_progress
) -> tuple[Voice, list[str]]:
    """Blocks until the voice is ready. Also says what the scenario asks of the voice that it does not have.

    Raises `BadInput` if there is no such voice, or the call could only be garbled.
    """
    if scenario is None:
        return _voice_for("", read_persona(""), synthesiser.voices), []
    described, chosen = scenario.persona or scenario.name, scenario.voice or CallerVoice()
    persona = read_persona(described)
    if not scenario.persona:
        # A name such as "Child's dose" tells of the call.
        persona = replace(persona, age=None, accent=None)
    voice = _voice_for(described, persona, synthesiser.voices)
    voice = replace(voice, speed=chosen.speed or voice.speed)
    if chosen.name:
        voice = replace(voice, pitch=1, name=chosen.name, file=chosen.file)
    try:
        if chosen.is_path and not chosen.file:
            raise BadInput(VOICE_FILES_ARE_LOCAL)
        name = synthesiser.load(voice, progress)
    except BadInput as error:
        raise BadInput(f'Scenario "{scenario.name}" asks for the voice "{chosen.name}". {error}') from None
    # Of a voice that the user chose, and whose name tells nothing, the user knows more.
    shortfalls = [] if chosen.name and not locale_of(name) else list(_shortfalls(persona, name))
    notes = [*_other_language(scenario, name), *shortfalls]
    return replace(voice, name=name), [f'In "{scenario.name}", {note}' for note in notes]


def _voice_for(described: str, persona: Persona, voices: Sequence[str]) -> Voice:
    """The same description always gets the same voice. Its accent counts for more than its sex."""
    draw = random.Random(described.casefold())
    is_man = draw.random() < 0.5 if persona.is_man is None else persona.is_man
    every = range(len(voices))
    accented = [each for each in every if persona.accent and _has(voices[each], persona.accent)] or every
    fitting = [each for each in accented if each % 2 == is_man] or accented
    return Voice(
        number=fitting[draw.randrange(12) % len(fitting)],
        speed=round(_SPEEDS[persona.pace] + draw.uniform(-0.04, 0.04), 2),
        pitch=round(draw.uniform(0.95, 1.05), 2),
    )


def _has(voice: str, accent: Accent) -> bool:
    if accent.speaker:
        return f"-{accent.speaker}" in voice
    return locale_of(voice) == ("en", accent.country)


def _shortfalls(persona: Persona, voice: str) -> Iterator[str]:
    if (accent := persona.accent) and not _has(voice, accent):
        which = f"{accent.name} accent".strip()
        yield (
            f"the persona's {which} is not played: the voice {voice} is not known to have it. "
            "Give the scenario a voice that has, or add one to BEDSIDE_TTS_VOICES."
        )
    if persona.age:
        yield f"the persona's age is not played: the voice {voice} is not known to be {_AGES[persona.age]}."


def _other_language(scenario: Scenario, voice: str) -> Iterator[str]:
    """An endpoint may cope with another language. Local speech cannot."""
    language = LANGUAGE_NAMES.get(scenario.language, f'the language "{scenario.language}"')
    locale = locale_of(voice)
    is_voice_foreign = locale is not None and locale[0] != scenario.language
    if scenario.language == "en":
        if is_voice_foreign:
            yield f"the voice {voice} is made for another language, so the agent may not understand it."
    elif is_voice_foreign or not SpeechSettings.load().stt_url:
        cause = f"the voice {voice} does not speak it" if is_voice_foreign else "only English is heard here"
        raise BadInput(
            f'Scenario "{scenario.name}" is in {language}, but {cause}. Run it on a text line, set its '
            "`isEnabled: false`, or name speech endpoints in BEDSIDE_STT_URL and BEDSIDE_TTS_URL."
        )
    else:
        yield (
            f"{language} may be garbled either way: the recogniser is told to expect English, "
            "and ids and dates are said in English. Listen to the recording."
        )
