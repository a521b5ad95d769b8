"""Whether this machine has what Bedside needs, and how to mend what it lacks. Nothing is downloaded."""

from collections.abc import Iterator
from datetime import date

from sqlalchemy import select

from bedside.audio.extras import require_extra
from bedside.calling.lines import line_for
from bedside.errors import BedsideError, Unavailable
from bedside.packs.catalogue import PACKS
from bedside.reference.loading import BUNDLED_LAST_DAY
from bedside.reference.releases import releases
from bedside.service.agents.tables import AgentRow
from bedside.service.agents.trial import try_line
from bedside.service.calls.tables import CallRow
from bedside.service.model_checkup import Finding, try_models
from bedside.service.suites.backends import sealed_secrets
from bedside.service.suites.tables import SuiteRow
from bedside.service.vault import Vault
from bedside.service.webhooks.tables import WebhookRow
from bedside.settings import Settings
from bedside.store.database import Database
from bedside.suite import SuiteAgent

_EXTRAS = {"voice": ("faster_whisper", "Local speech"), "sip": ("baresip", "The sip line")}
_SEALED = (AgentRow.sealed_secrets, WebhookRow.sealed_secret)


async def check_up(settings: Settings, agent: SuiteAgent | None) -> list[Finding]:
    return [
        *_store(settings),
        *await try_models(settings),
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
    yield from _secret_key(database, Vault(settings))
    for name in dict.fromkeys(name for pack in PACKS.values() for name in pack.datasets):
        yield _dataset(database, name)


def _secret_key(database: Database, vault: Vault) -> Iterator[Finding]:
    with database.read() as session:
        sealed = [each for column in _SEALED for each in session.scalars(select(column)) if each]
        for settings in session.scalars(select(SuiteRow.settings)):
            sealed += sealed_secrets(settings.get("backend"))
        has_calls = session.scalar(select(CallRow.number).limit(1)) is not None
    subject, advice = "secret key", f"Restore {vault.key_file} or BEDSIDE_SECRET_KEY from a backup"
    if lost := sum(not (vault.has_key and _opens(vault, each)) for each in sealed):
        message = (
            f"It is {'not the one that was used' if vault.has_key else 'missing'}, so {lost:,} of the "
            f"{len(sealed):,} stored secrets cannot be read. {advice}, or set the secrets again."
        )
        yield Finding(subject=subject, status="problem", message=message)
    elif has_calls and not vault.has_key:
        message = f"It is missing, so a production call that is sent again is stored twice. {advice}."
        yield Finding(subject=subject, status="problem", message=message)
    elif sealed:
        yield Finding(subject=subject, status="ok", message="It opens every stored secret.")


def _opens(vault: Vault, sealed: str) -> bool:
    try:
        vault.unseal(sealed)
    except (Unavailable, OSError):
        return False
    return True


def _dataset(database: Database, name: str) -> Finding:
    subject, advice = f"data {name}", f"Run: bedside data sync {name}"
    newest = max(releases(database, name), key=lambda release: release.effective, default=None)
    if newest is None and name == "icd10cm" and date.today() > BUNDLED_LAST_DAY:
        message = f"The bundled release ended on {BUNDLED_LAST_DAY}. {advice}"
        return Finding(subject=subject, status="note", message=message)
    if newest is None and name == "icd10cm":
        return Finding(subject=subject, status="ok", message="The bundled release is loaded on first use.")
    if newest is None:
        return Finding(subject=subject, status="note", message=f"Not loaded. {advice}")
    if newest.last_day < date.today():
        return Finding(subject=subject, status="note", message=f"{newest.version} is out of date. {advice}")
    return Finding(subject=subject, status="ok", message=f"{newest.version}, {newest.rows:,} rows.")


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
