"""Which tester plays a scenario."""

import asyncio
from collections.abc import Iterable

from bedside.calling.tester.dialogue import Dialogue, Tester
from bedside.calling.tester.free import FreeTester
from bedside.calling.tester.menu import PhoneMenu
from bedside.calling.tester.scripted import Script, Voicemail
from bedside.calling.tester.steered import SteeredTester
from bedside.errors import BadInput
from bedside.language.reading import Reader
from bedside.language.waiting import ending_of
from bedside.models.chat import ChatModel
from bedside.models.weights import SMOLLM3
from bedside.suite import LANGUAGE_NAMES, Scenario
from bedside.transcript import Turn

# As its makers list them.
_SMOLLM3_SPEAKS = frozenset({"en", "fr", "es", "de", "it", "pt"})
_REHEARSED = "Hello, you have reached the clinic. Tell me how I can help."


def tester_for(scenario: Scenario, model: ChatModel | None, reader: Reader) -> Tester:
    if model and model.embedded:
        refuse_other_languages([scenario], model.name)
    if scenario.counterpart == "voicemail":
        return Voicemail(scenario)
    person: Tester | None = None
    if scenario.goal or scenario.counterpart == "ivr":
        # The steering reads only English.
        improvises = model and (not model.embedded or scenario.language != "en")
        person = (
            FreeTester(scenario, model) if model and improvises else SteeredTester(scenario, model, reader)
        )
    if scenario.script or person is None:
        person = Script(scenario.script, person)
    return PhoneMenu(scenario, person) if scenario.counterpart == "ivr" else person


async def warm_up(scenario: Scenario, model: ChatModel | None, reader: Reader) -> None:
    """Rehearses a first line, so that the reader is loaded and an embedded model has read its prompt."""
    await asyncio.to_thread(ending_of, _REHEARSED)
    if model is None or model.embedded:
        unscripted = scenario.model_copy(update={"script": []})
        turns = [Turn(role="agent", text=_REHEARSED)]
        await tester_for(unscripted, model, reader).speak(Dialogue([_REHEARSED], [], 2, turns))


def needs_model(scenario: Scenario) -> bool:
    return bool(scenario.goal) and scenario.counterpart != "voicemail"


def refuse_other_languages(scenarios: Iterable[Scenario], embedded_model: str) -> None:
    """Raises `BadInput`. A hosted model, or a file of the user's own, is taken to speak any language."""
    for scenario in filter(needs_model, scenarios):
        speaks = _SMOLLM3_SPEAKS if embedded_model == SMOLLM3 else {"en"}
        if "smollm" in embedded_model.casefold() and scenario.language not in speaks:
            language = LANGUAGE_NAMES.get(scenario.language, f'the language "{scenario.language}"')
            embedded = f"set BEDSIDE_TESTER_MODEL={SMOLLM3}, " if scenario.language in _SMOLLM3_SPEAKS else ""
            raise BadInput(
                f'Scenario "{scenario.name}" is in {language}, which {embedded_model} cannot speak. '
                f"Name a hosted tester in BEDSIDE_MODEL_URL, {embedded}or give it a `script` and no goal."
            )
