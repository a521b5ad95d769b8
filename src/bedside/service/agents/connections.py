"""An agent's connection, its secrets, and what a key's holder may put in one."""

import json
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, get_args, get_origin
from urllib.parse import urlsplit

from pydantic import SecretStr

from bedside.calling.line import Line
from bedside.calling.lines import LINES, line_for
from bedside.errors import BadInput
from bedside.record import Record
from bedside.running.environment import VARIABLE
from bedside.running.mistakes import connection_mistakes, refuse
from bedside.service.agents.tables import AgentRow
from bedside.suite import Connection

if TYPE_CHECKING:
    from bedside.service.deployment import Deployment
    from bedside.service.vault import Vault

Options = dict[str, Any]
Fields = dict[str, Any]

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
    both = [key for key in shown.keys() & secrets.keys() if isinstance(shown[key], dict)]
    return shown | secrets | shown | {key: joined(shown[key], secrets[key]) for key in both}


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
    if keeps_some and kept and _has_same_servers(kept, kept | named, _fields(kept)):
        kept = joined(kept, _respelt(_unsealed(agent.sealed_secrets, vault), _fields(kept)))
    nullable = nullable_options(_fields(named))
    return {key: value for key, value in (kept | named).items() if value is not None or key in nullable}


def with_saved_secrets(agent: AgentRow, typed: Options, vault: "Vault", *, forget: bool) -> Options:
    """A whole connection from a form, which cannot show secrets, with those that were not typed again.

    A header with no value is removed. Raises `BadInput` rather than lose a secret without a word.
    """
    before, fields = spelt_as_in_files(agent.connection), _fields(typed)
    named = {_folded(name) for name in names_of(split_secrets(typed)[1])}
    saved = [] if forget or not agent.sealed_secrets else agent.secret_names
    wanted = [name for name in saved if _folded(name) not in named]
    if typed["type"] != before.get("type"):
        lost = wanted
    else:
        wanted = [name for name in wanted if _has_place(name, typed, fields)]
        lost = [name for name in wanted if not _stays_with_its_server(name, before, typed, fields)]
    if lost:
        raise BadInput(
            f"Secrets are never sent to another address, so saving this would remove {', '.join(lost)}. "
            'Type them again, or tick "Remove the saved secrets".'
        )
    secrets = _only(wanted, _unsealed(agent.sealed_secrets, vault)) if wanted else {}
    return _without_empty_headers(joined(typed, _respelt(secrets, fields)), fields)


def spelt_as_in_files(connection: Options) -> Options:
    return _respelt(connection, _fields(connection))


def check_remote_connection(options: Options, deployment: "Deployment") -> None:
    connection = Connection.model_validate(options)
    if reason := _why_local(options):
        raise BadInput(f"This connection {reason}, which only a suite file run by `bedside run` may do.")
    refuse(connection_mistakes(connection), connection, "the connection")
    for host in _hosts(options, _fields(options)):
        deployment.refuse_forbidden(host)


def check_callable(agent: AgentRow, deployment: "Deployment") -> None:
    """Raises `BadInput` unless the server may call the agent on behalf of a key's holder."""
    if not agent.connection:
        raise BadInput(f'The agent "{agent.name}" has no connection yet. Give it one first.')
    keeps_secrets = agent.is_local and agent.secret_names and "keeps its secrets in a suite file"
    if reason := _why_local(agent.connection) or keeps_secrets:
        raise BadInput(f'The agent "{agent.name}" {reason}. Run its suite file with `bedside run`.')
    for host in _hosts(agent.connection, _fields(agent.connection)):
        deployment.refuse_forbidden(host)


def _why_local(connection: Options) -> str | None:
    if connection["type"] in LINES.names() and LINES[connection["type"]].local_only:
        return "runs code on Bedside's machine"
    return "reads a ${VARIABLE} from the environment" if VARIABLE.search(json.dumps(connection)) else None


def _respelt(options: Options, fields: Fields) -> Options:
    respelt = {}
    for key, value in options.items():
        group = group_at(key, fields)
        alias = fields[key].alias if key in fields else None
        respelt[alias or key] = (
            _respelt(value, group.model_fields) if group and isinstance(value, dict) else value
        )
    return respelt


def group_at(key: str, fields: Fields) -> type[Record] | None:
    """The record that an option such as `oauth` or `trigger` holds."""
    annotation = _annotation_at(key, fields)
    inside = () if get_origin(annotation) is dict else get_args(annotation)
    return next((each for each in (annotation, *inside) if hasattr(each, "model_fields")), None)


def _annotation_at(key: str, fields: Fields) -> Any:
    return next((field.annotation for name, field in fields.items() if key in (name, field.alias)), None)


def _groups(options: Options, fields: Fields) -> Iterator[tuple[str, Options, type[Record]]]:
    for key, value in options.items():
        if isinstance(value, dict) and (group := group_at(key, fields)):
            yield key, value, group


def _origins(options: Options, fields: Fields) -> dict[str, tuple[str, str, str]]:
    """Scheme, host and port of each address that these options' secrets can reach, as `start.url` can."""
    found = {
        key: _origin(str(value).strip())
        for key, value in options.items()
        if value and _ADDRESS_OPTION.search(key)
    }
    for key, inner, group in _groups(options, fields):
        if not _holds_secret(group):
            found |= {f"{key}.{name}": each for name, each in _origins(inner, group.model_fields).items()}
    return found


def _hosts(options: Options, fields: Fields) -> Iterator[str]:
    yield from (host for _, host, _ in _origins(options, fields).values())
    for _, inner, group in _groups(options, fields):
        yield from _hosts(inner, group.model_fields)


def _has_same_servers(before: Options, after: Options, fields: Fields) -> bool:
    known = _origins(before, fields)
    return all(
        origin in (known.get(key), known.get("url")) for key, origin in _origins(after, fields).items()
    )


def _stays_with_its_server(name: str, before: Options, after: Options, fields: Fields) -> bool:
    """A group's secret depends on the addresses around the group too: a token is sent to the agent."""
    key, _, rest = name.partition(".")
    group = group_at(key, fields)
    return _has_same_servers(before, after, fields) and (
        not group or _stays_with_its_server(rest, before.get(key) or {}, after[key], group.model_fields)
    )


def _has_place(name: str, options: Options, fields: Fields) -> bool:
    """False for a secret of a group that has been removed."""
    key, _, rest = name.partition(".")
    group = group_at(key, fields)
    return not group or (key in options and _has_place(rest, options[key], group.model_fields))


def _folded(name: str) -> str:
    return name.lower().replace("_", "")


def _only(names: list[str], secrets: Options, prefix: str = "") -> Options:
    inner = {
        key: _only(names, value, f"{prefix}{key}.")
        for key, value in secrets.items()
        if isinstance(value, dict)
    }
    return {
        key: inner.get(key, value)
        for key, value in secrets.items()
        if inner.get(key) or prefix + key in names
    }


def _without_empty_headers(options: Options, fields: Fields) -> Options:
    inner = {
        key: _without_empty_headers(each, group.model_fields) for key, each, group in _groups(options, fields)
    }
    if isinstance(headers := options.get("headers"), dict):
        inner["headers"] = {name: value for name, value in headers.items() if value is not None}
    return options | inner


def _origin(address: str) -> tuple[str, str, str]:
    try:
        parts = urlsplit(address if "://" in address else "//" + re.sub(r"^sips?:|;.*", "", address))
        return parts.scheme.replace("ws", "http"), parts.hostname or "", parts.netloc.rpartition("@")[2]
    except ValueError:
        return "", "", address


def _fields(connection: Options) -> Fields:
    kind = connection.get("type")
    return LINES[kind].model_fields if kind in LINES.names() else {}


def nullable_options(fields: Fields) -> set[str]:
    """Options for which null means "none", not "the default"."""
    return {
        field.alias
        for field in fields.values()
        if field.default is not None and type(None) in get_args(field.annotation)
    }


def _unsealed(sealed_secrets: str | None, vault: "Vault") -> Options:
    return dict(json.loads(vault.unseal(sealed_secrets))) if sealed_secrets else {}


def _split(options: Options, fields: Fields) -> tuple[Options, Options]:
    shown, secrets = {}, {}
    for key, value in options.items():
        if isinstance(value, dict) and (group := group_at(key, fields)):
            shown[key], secrets[key] = _split(value, group.model_fields)
        elif _holds_secret(_annotation_at(key, fields)):
            secrets[key] = value
        else:
            shown[key] = value
    return shown, {key: value for key, value in secrets.items() if value}


def _holds_secret(annotation: Any) -> bool:
    nested = [field.annotation for field in getattr(annotation, "model_fields", {}).values()]
    return annotation is SecretStr or any(map(_holds_secret, [*get_args(annotation), *nested]))
