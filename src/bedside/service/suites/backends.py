"""A stored suite's backend. Its secrets are stored sealed, in their places, and are never shown."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from bedside.errors import BadInput
from bedside.running.backends import backend_mistakes, why_local
from bedside.running.environment import variable_for
from bedside.running.mistakes import refuse
from bedside.service.deployment import Deployment
from bedside.service.vault import Vault
from bedside.suite import Backend

Stored = dict[str, Any] | None

# How a secret is shown, and all that a local run stores of one.
_HIDDEN = "**********"


def sealed(backend: Backend | None, deployment: Deployment, before: Stored = None) -> Stored:
    """Of a key's holder. A secret that comes back hidden is kept, but never follows to another host."""
    if backend is None:
        return None
    _check(backend, deployment)
    earlier = Backend.model_validate(before or {})
    kept = _secrets_of(earlier) if _origins(backend) <= _origins(earlier) else {}

    def seal(name: str, secret: str) -> str:
        if secret == _HIDDEN and name not in kept:
            raise BadInput(f"Give the backend's `{name}` again. A secret is not kept for another address.")
        return kept[name] if secret == _HIDDEN else deployment.vault.seal(secret)

    return _with_secrets(backend, seal)


def unsealed(stored: Stored, vault: Vault) -> Backend | None:
    if stored is None:
        return None
    return Backend.model_validate(
        _with_secrets(Backend.model_validate(stored), lambda _, it: vault.unseal(it))
    )


def sealed_secrets(stored: Stored) -> list[str]:
    return [each for each in _secrets_of(Backend.model_validate(stored or {})).values() if each != _HIDDEN]


def with_variables(backend: Backend) -> dict[str, Any]:
    """For a file, in which the secret "headers.X-Token" is ${BACKEND_HEADERS_X_TOKEN}."""
    return _with_secrets(backend, lambda name, _: variable_for("backend", name))


def without_variables(backend: Backend | None, before: Stored) -> Backend | None:
    """In an exported file that comes back to its suite, each variable stands for the stored secret."""
    if not (backend and before):
        return backend
    return Backend.model_validate(
        _with_secrets(
            backend, lambda name, secret: _HIDDEN if secret == variable_for("backend", name) else secret
        )
    )


def check_callable(stored: Stored, deployment: Deployment) -> None:
    """A local run may have stored what the server must not, or cannot, call."""
    backend = Backend.model_validate(stored or {})
    _check(backend, deployment)
    if _HIDDEN in _secrets_of(backend).values():
        raise BadInput("This suite's backend keeps its secrets in a suite file. Run that with `bedside run`.")


def _check(backend: Backend, deployment: Deployment) -> None:
    if reason := why_local(backend):
        raise BadInput(f"The backend {reason}, which only a suite file run by `bedside run` may do.")
    refuse(backend_mistakes(backend), backend, "the suite")
    for step in backend.steps.values():
        deployment.refuse_forbidden(urlsplit(step.url).hostname or "")


def _origins(backend: Backend) -> set[tuple[str, ...]]:
    return {urlsplit(step.url)[:2] for step in backend.steps.values()}


def _secrets_of(backend: Backend) -> dict[str, str]:
    secrets = {f"headers.{name}": each for name, each in backend.headers.items()} | {
        "apiKey": backend.api_key
    }
    return {name: each.get_secret_value() for name, each in secrets.items() if each}


def _with_secrets(backend: Backend, change: Callable[[str, str], str]) -> dict[str, Any]:
    fields = backend.revealed()
    for name, secret in _secrets_of(backend).items():
        group, _, header = name.partition(".")
        (fields["headers"] if header else fields)[header or group] = change(name, secret)
    return fields
