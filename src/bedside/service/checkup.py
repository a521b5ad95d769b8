"""Whether this machine has what Bedside needs, and how to mend what it lacks. Nothing is downloaded."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from typing import Literal, get_args

from bedside.audio.extras import require_extra
from bedside.calling.lines import line_for
from bedside.errors import BedsideError
from bedside.models.roles import Models
from bedside.models.weights import find_weights
from bedside.packs.catalogue import PACKS
from bedside.record import Record
from bedside.reference.releases import releases
from bedside.service.agents.trial import try_line
from bedside.settings import ModelChoice, ModelRole, Settings
from bedside.store.database import Database
from bedside.suite import SuiteAgent

MODEL_SECONDS = 60
_NO_JUDGE = "None is named, so rubrics are not scored. Set BEDSIDE_JUDGE_MODEL_URL and BEDSIDE_JUDGE_MODEL."
_EXTRAS = {"voice": ("faster_whisper", "Local speech"), "sip": ("baresip", "The sip line")}


class Finding(Record):
    """A `note` is about something that only some jobs need."""

    subject: str
    status: Literal["ok", "note", "problem"]
    message: str


async def check_up(settings: Settings, agent: SuiteAgent | None) -> list[Finding]:
    roles: defaultdict[ModelChoice, list[ModelRole]] = defaultdict(list)
    models = Models(settings)
    for role in get_args(ModelRole):
        if role != "judge" or models.has_judge:
            roles[settings.model_for(role)].append(role)
    no_judge = Finding(subject="model for judge", status="note", message=models.judge_notice or _NO_JUDGE)
    return [
        *_store(settings),
        *[await _model(settings, choice, sharing) for choice, sharing in roles.items()],
        *([] if models.has_judge else [no_judge]),
        *(_extra(name, module, job) for name, (module, job) in _EXTRAS.items()),
        await _agent(agent),
    ]


def _store(settings: Settings) -> Iterator[Finding]:
    try:
        database = Database(settings)
    except BedsideError as error:
        advice = "" if "BEDSIDE_" in str(error) else " Check BEDSIDE_DATABASE_URL, or BEDSIDE_HOME."
        yield Finding(subject="database", status="problem", message=f"{error}{advice}")
        return
    yield Finding(subject="database", status="ok", message=f"{database.url} is up to date.")
    for name in dict.fromkeys(name for pack in PACKS.values() for name in pack.datasets):
        yield _dataset(database, name)


def _dataset(database: Database, name: str) -> Finding:
    subject, advice = f"data {name}", f"Run: bedside data sync {name}"
    newest = max(releases(database, name), key=lambda release: release.effective, default=None)
    if newest is None and name == "icd10cm":
        return Finding(subject=subject, status="ok", message="The bundled release is loaded on first use.")
    if newest is None:
        return Finding(subject=subject, status="note", message=f"Not loaded. {advice}")
    if newest.last_day < date.today():
        return Finding(subject=subject, status="note", message=f"{newest.version} is out of date. {advice}")
    return Finding(subject=subject, status="ok", message=f"{newest.version}, {newest.rows:,} rows.")


async def _model(settings: Settings, choice: ModelChoice, roles: list[ModelRole]) -> Finding:
    subject = f"model for {', '.join(roles)}"
    try:
        if choice.url is None and (weights := find_weights(choice.name)).needs_download(settings.model_cache):
            message = f"{weights.name} is downloaded on first use. To fetch it now, run: bedside demo"
            return Finding(subject=subject, status="note", message=message)
        async with Models(settings) as models, asyncio.timeout(MODEL_SECONDS):
            model = await models.chat(roles[0])
            await model.complete([{"role": "user", "content": "Say OK."}], max_tokens=16, temperature=0)
    except BedsideError as error:
        return Finding(subject=subject, status="problem", message=str(error))
    except TimeoutError:
        message = f"No answer within {MODEL_SECONDS} seconds. Check BEDSIDE_MODEL_URL, and any proxy."
        return Finding(subject=subject, status="problem", message=message)
    return Finding(subject=subject, status="ok", message=f"{model.name} answers.")


def _extra(name: str, module: str, job: str) -> Finding:
    try:
        require_extra(name, module, job)
    except BedsideError as error:
        return Finding(subject=f"extra {name}", status="note", message=str(error))
    return Finding(subject=f"extra {name}", status="ok", message="Installed.")


async def _agent(agent: SuiteAgent | None) -> Finding:
    if agent is None:
        message = "To greet your agent, name its suite: bedside doctor suite.yaml"
        return Finding(subject="agent", status="note", message=message)
    trial = await try_line(line_for(agent.connection), allow_private=True)
    message = trial.error or f"It answered in {trial.duration_ms:,} ms."
    return Finding(subject=f"agent {agent.name}", status="ok" if trial.ok else "problem", message=message)
