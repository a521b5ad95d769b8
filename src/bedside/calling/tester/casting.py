"""Which tester plays a scenario."""

import asyncio
from collections.abc import Iterable

from bedside.calling.tester.dialogue import Dialogue, Tester
from bedside.calling.tester.free import FreeTester
from bedside.calling.tester.menu import PhoneMenu
from bedside.calling.tester.scripted import Script, Voicemail
from bedside.calling.tester.steered import SteeredTester
from bedside.calling.tester.wording import Rewordings, Wording
from bedside.errors import BadInput
from bedside.language.goals.agenda import read_agenda
from bedside.language.reading import Reader
from bedside.language.waiting import ending_of
from bedside.models.chat import ChatModel
from bedside.models.weights import SMOLLM3
from bedside.suite import LANGUAGE_NAMES, Scenario
from bedside.transcript import Turn

# As its makers list them.
_SMOLLM3_SPEAKS = frozenset({"en", "fr", "es", "de", "it", "pt"})
_REHEARSED = "Hello, you have reached the clinic. Tell me how I can help."
_MOST_REHEARSED = 6


def tester_for(
    scenario: Scenario, model: ChatModel | None, reader: Reader, worded: Rewordings | None = None
) -> Tester:
    if model and model.embedded:
        refuse_other_languages([scenario], model.name)
    if scenario.counterpart == "voicemail":
        return Voicemail(scenario)
    person: Tester | None = None
    if scenario.goal or scenario.counterpart == "ivr":
        if model and _improvises(scenario, model):
            person = FreeTester(scenario, model)
        else:
            person = SteeredTester(scenario, model, reader, worded)
    if scenario.script or person is None:
        person = Script(scenario.script, person)
    return PhoneMenu(scenario, person) if scenario.counterpart == "ivr" else person


async def rehearse(scenario: Scenario, model: ChatModel | None, reader: Reader) -> Rewordings:
    """Before a call in real time. It loads the reader, and has an embedded model word the tester's points."""
    await asyncio.to_thread(ending_of, _REHEARSED)
    if not needs_model(scenario) or _improvises(scenario, model):
        return {}
    dialogue = Dialogue([_REHEARSED], [], 2, [Turn(role="agent", text=_REHEARSED)])
    await SteeredTester(scenario, None, reader).speak(dialogue)
    wording, agenda = Wording(scenario, model), await asyncio.to_thread(read_agenda, scenario)
    drafts = [point.words for point in agenda.points if not (point.verbatim or point.names_facts)]
    return {draft: await wording.reword(draft, dialogue) for draft in drafts[:_MOST_REHEARSED]}


def _improvises(scenario: Scenario, model: ChatModel | None) -> bool:
    """The steering reads only English."""
    return model is not None and (not model.embedded or scenario.language != "en")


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
