"""Each model that the settings name, tried with one request of the kind that its role makes.

The calls are invented, so a check-up sends nobody's words anywhere.
"""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import closing
from typing import Literal, get_args

from bedside.calling.tester.dialogue import Dialogue
from bedside.calling.tester.free import FreeTester
from bedside.errors import BedsideError
from bedside.language.chat.connection import ChatConnection
from bedside.language.chat.questions import evidence_for, prompts
from bedside.language.chat.reader import source_of
from bedside.language.light import LightReader
from bedside.models.chat import ChatModel
from bedside.models.embedded import require_llama_cpp
from bedside.models.hub import no_progress
from bedside.models.roles import Models
from bedside.models.weights import Weights, find_weights
from bedside.production.call import Analysis
from bedside.production.triage import UnusableDraft
from bedside.production.triage.free import draft_freely
from bedside.record import Record
from bedside.scoring.judge.judge import judge
from bedside.scoring.judge.question import Briefing
from bedside.settings import READER_SETTING, ModelChoice, ModelRole, Settings
from bedside.suite import Scenario
from bedside.transcript import Transcript, Turn

Status = Literal["ok", "note", "problem"]
_Result = tuple[Status, str]

# A server of the user's own may first have to load its model, and a model may think.
MODEL_SECONDS = 120
TELEPHONE_RATE = 8_000

_NO_JUDGE = "None is named, so rubrics are not scored. Set BEDSIDE_JUDGE_MODEL_URL and BEDSIDE_JUDGE_MODEL."
_GREETING = "Hello, this is the pharmacy. How can I help?"
_EMERGENCY = "I have crushing chest pain and I cannot breathe."


class Finding(Record):
    """A `note` is about something that only some jobs need."""

    subject: str
    status: Status
    message: str


async def try_models(settings: Settings) -> list[Finding]:
    findings = await _roles(settings)
    findings.append(await _found("light reader", asyncio.to_thread(_light_reader, settings)))
    if choice := settings.model_for_reader():
        findings.append(await _found("model for reader", _chat_reader(settings, choice)))
    return findings + await _hosted_speech()


async def _found(subject: str, trial: Awaitable[_Result]) -> Finding:
    status, message = await _outcome(trial)
    return Finding(subject=subject, status=status, message=message)


async def _outcome(trial: Awaitable[_Result]) -> _Result:
    try:
        return await asyncio.wait_for(trial, MODEL_SECONDS)
    except BedsideError as error:
        return "problem", str(error)
    except TimeoutError:
        return "problem", f"No answer within {MODEL_SECONDS} seconds. Check its URL, and any proxy."


async def _roles(settings: Settings) -> list[Finding]:
    """Roles with the same result share a finding."""
    alike: defaultdict[_Result, list[str]] = defaultdict(list)
    async with Models(settings) as models:
        roles = [role for role in get_args(ModelRole) if role != "judge" or models.has_judge]
        results = await asyncio.gather(*(_outcome(_role(settings, models, role)) for role in roles))
    for role, result in zip(roles, results, strict=True):
        alike[result].append(role)
    if not models.has_judge:
        alike["note", models.judge_notice or _NO_JUDGE].append("judge")
    return [
        Finding(subject=f"model for {', '.join(sharing)}", status=status, message=message)
        for (status, message), sharing in alike.items()
    ]


async def _role(settings: Settings, models: Models, role: ModelRole) -> _Result:
    if models.is_embedded(role):
        weights = find_weights(settings.model_for(role).name)
        if weights.needs_download(settings.model_cache):
            await require_llama_cpp()
            return "note", f"{weights.name} is downloaded on first use. To fetch it now, run: bedside demo"
    model = await models.chat(role)
    fault = await (_as_embedded if model.embedded else _TRIALS[role])(model)
    return fault or ("ok", f"{model.name} answers.")


async def _as_embedded(model: ChatModel) -> _Result | None:
    """Code steers it in every role, so it only has to run."""
    await model.complete([{"role": "user", "content": "Say OK."}], max_tokens=16, temperature=0)
    return None


async def _as_tester(model: ChatModel) -> _Result | None:
    tester = FreeTester(Scenario(name="Refill", goal="Ask for a refill of your inhaler."), model)
    if (await tester.speak(Dialogue(heard=[_GREETING], said=[], turns_left=5))).text:
        return None
    return "problem", f"{model.name} said nothing as a caller. Name another model in BEDSIDE_TESTER_MODEL."


async def _as_judge(model: ChatModel) -> _Result | None:
    finding = (await judge(_sample_call(), "The agent is polite.", Briefing(), model)).finding
    if finding.outcome == "unscored":
        return "problem", finding.reason
    if finding.outcome != "pass":
        return "note", f"{model.name} answers, but misjudged a plain call. Name a stronger judge."
    return None


async def _as_triage(model: ChatModel) -> _Result | None:
    try:
        await draft_freely(model, _sample_call(), Analysis(), {})
    except UnusableDraft as error:
        return "note", f"{error} To triage production calls, name another model in BEDSIDE_TRIAGE_MODEL."
    return None


_TRIALS: dict[ModelRole, Callable[[ChatModel], Awaitable[_Result | None]]] = {
    "tester": _as_tester,
    "judge": _as_judge,
    "triage": _as_triage,
}


def _sample_call() -> Transcript:
    return Transcript(
        turns=[
            Turn(role="agent", text=_GREETING),
            Turn(role="caller", text="When do you close today?"),
            Turn(role="agent", text="We close at six. Thank you for calling, and have a good day."),
        ]
    )


def _light_reader(settings: Settings) -> _Result:
    reader = LightReader(settings)
    aside = ""
    if settings.check_model and not reader.users_copy():
        aside = " BEDSIDE_CHECK_MODEL names a model that is not used. Unset it, or name a copy of this one."
    if reader.needs_download():
        return "note", f"{reader.name}, which the checks read with, is downloaded on first use.{aside}"
    reader.rate(Turn(role="caller", text=_EMERGENCY), [], "reports_emergency")
    return "note" if aside else "ok", f"{reader.name} answers.{aside}"


async def _chat_reader(settings: Settings, choice: ModelChoice) -> _Result:
    source = source_of(choice)
    if isinstance(source, Weights) and source.needs_download(settings.model_cache):
        await require_llama_cpp()
        return "note", f"{source.name} is downloaded on first use."
    with closing(ChatConnection(source, settings, no_progress)) as model:
        question = prompts().acts["reports_emergency"]
        if await asyncio.to_thread(evidence_for, question, {"caller": _EMERGENCY}, model) > 0:
            return "ok", f"{source.name} answers."
    return "problem", f"{source.name} missed a plain emergency. Name a stronger model in {READER_SETTING}."


async def _hosted_speech() -> list[Finding]:
    import numpy as np

    from bedside.audio.speech.engine import SpeechSettings, recogniser_for, synthesiser_for
    from bedside.audio.speech.voices import Voice

    speech = SpeechSettings.load()

    def hear() -> _Result:
        recogniser_for(speech).hear(np.zeros(TELEPHONE_RATE, np.float32), TELEPHONE_RATE)
        return "ok", "The endpoint in BEDSIDE_STT_URL answers."

    def speak() -> _Result:
        synthesiser_for(speech).speak("Hello.", Voice(), TELEPHONE_RATE)
        return "ok", "The endpoint in BEDSIDE_TTS_URL answers."

    trials = [("model for hearing", speech.stt_url, hear), ("model for speaking", speech.tts_url, speak)]
    return [await _found(subject, asyncio.to_thread(trial)) for subject, url, trial in trials if url]
