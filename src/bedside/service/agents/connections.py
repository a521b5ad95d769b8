"""An agent's connection, its secrets, and what a key's holder may put in one."""

import json
import re
from typing import TYPE_CHECKING, Any, cast, get_args, get_origin
from urllib.parse import urlsplit

from pydantic import SecretStr

from bedside.calling.line import Line
from bedside.calling.lines import LINES, line_for
from bedside.errors import BadInput
from bedside.running.mistakes import connection_mistakes, refuse
from bedside.service.agents.tables import AgentRow
from bedside.suite import Connection

if TYPE_CHECKING:
    from bedside.service.deployment import Deployment
    from bedside.service.vault import Vault

Options = dict[str, Any]

_VARIABLE = re.compile(r"\$\{\w+\}")
_ADDRESS_OPTION = re.compile(r"(url|uri|host|server|proxy|registrar|address)$", re.IGNORECASE)


def split_secrets(connection: Options) -> tuple[Options, Options]:
    """What may be shown, and every option that the line types as `SecretStr`, at any depth."""
    return _split(connection, _fields(connection))


def names_of(secrets: Options) -> list[str]:
    """Such as "apiKey" and "headers.X-Token"."""
    return sorted(
        name
        for option, value in secrets.items()
        for name in ([f"{option}.{key}" for key in names_of(value)] if isinstance(value, dict) else [option])
    )


def joined(shown: Options, secrets: Options) -> Options:
    nested = {key: joined(shown[key], secrets[key]) for key in shown.keys() & secrets.keys()}
    return shown | secrets | nested


def line_with_secrets(connection: Options, sealed_secrets: str | None, vault: "Vault") -> Line:
    return line_for(Connection.model_validate(joined(connection, _unsealed(sealed_secrets, vault))))


def changed_connection(agent: AgentRow, changes: Options, vault: "Vault") -> Options:
    """Null removes an option. Secrets never follow the agent to another host, where they could be read."""
    kind = changes.get("type") or agent.connection.get("type")
    if kind is None:
        raise BadInput(f"The connection has no type. Use one of: {', '.join(LINES.names())}.")
    kept = spelt_as_in_files(agent.connection) if kind == agent.connection.get("type") else {}
    named = spelt_as_in_files(changes | {"type": kind})
    # Secrets that are all being replaced need not be readable: their key may have been lost.
    keeps_some = any(name.partition(".")[0] not in named for name in agent.secret_names)
    if keeps_some and kept and _origins(kept | named) == _origins(kept):
        kept = joined(kept, _unsealed(agent.sealed_secrets, vault))
    nullable = _nullable(named)
    return {key: value for key, value in (kept | named).items() if value is not None or key in nullable}


def spelt_as_in_files(connection: Options) -> Options:
    aliases = {name: field.alias or name for name, field in _fields(connection).items()}
    return {aliases.get(key, key): value for key, value in connection.items()}


def check_remote_connection(options: Options, deployment: "Deployment") -> None:
    connection = Connection.model_validate(options)
    if reason := _why_local(options):
        raise BadInput(f"This connection {reason}, which only a suite file run by `bedside run` may do.")
    refuse(connection_mistakes(connection), connection, "the connection")
    for _, host, _ in _origins(options).values():
        deployment.refuse_forbidden(host)


def check_callable(agent: AgentRow, deployment: "Deployment") -> None:
    """Raises `BadInput` unless the server may call the agent on behalf of a key's holder."""
    if not agent.connection:
        raise BadInput(f'The agent "{agent.name}" has no connection yet. Give it one first.')
    keeps_secrets = agent.is_local and agent.secret_names and "keeps its secrets in a suite file"
    if reason := _why_local(agent.connection) or keeps_secrets:
        raise BadInput(f'The agent "{agent.name}" {reason}. Run its suite file with `bedside run`.')
    for _, host, _ in _origins(agent.connection).values():
        deployment.refuse_forbidden(host)


def _why_local(connection: Options) -> str | None:
    if connection["type"] in LINES.names() and LINES[connection["type"]].local_only:
        return "runs code on Bedside's machine"
    return "reads a ${VARIABLE} from the environment" if _VARIABLE.search(json.dumps(connection)) else None


def _origins(connection: Options) -> dict[str, tuple[str, str, str]]:
    """Scheme, host and port of each option that says where to connect."""
    addresses = {
        key: str(value) for key, value in connection.items() if value and _ADDRESS_OPTION.search(key)
    }
    return {key: _origin(address.strip()) for key, address in addresses.items()}


def _origin(address: str) -> tuple[str, str, str]:
    try:
        parts = urlsplit(address if "://" in address else "//" + re.sub(r"^sips?:|;.*", "", address))
        return parts.scheme, parts.hostname or "", parts.netloc.rpartition("@")[2]
    except ValueError:
        return "", "", address


def _fields(connection: Options) -> dict[str, Any]:
    kind = connection.get("type")
    return LINES[kind].model_fields if kind in LINES.names() else {}


def _nullable(connection: Options) -> set[str]:
    """Options for which null means "none", not "the default"."""
    return {
        field.alias
        for field in _fields(connection).values()
        if field.default is not None and type(None) in get_args(field.annotation)
    }


def _unsealed(sealed_secrets: str | None, vault: "Vault") -> Options:
    return dict(json.loads(vault.unseal(sealed_secrets))) if sealed_secrets else {}


def _split(options: Options, fields: dict[str, Any]) -> tuple[Options, Options]:
    annotations = {key: field.annotation for name, field in fields.items() for key in (name, field.alias)}
    shown, secrets = {}, {}
    for key, value in options.items():
        annotation = annotations.get(key)
        groups = [each for each in (annotation, *get_args(annotation)) if hasattr(each, "model_fields")]
        if groups and isinstance(value, dict) and get_origin(annotation) is not dict:
            shown[key], secrets[key] = _split(value, cast(Any, groups[0]).model_fields)
        elif _holds_secret(annotation):
            secrets[key] = value
        else:
            shown[key] = value
    return shown, {key: value for key, value in secrets.items() if value}


def _holds_secret(annotation: Any) -> bool:
    nested = [field.annotation for field in getattr(annotation, "model_fields", {}).values()]
    return annotation is SecretStr or any(map(_holds_secret, [*get_args(annotation), *nested]))
