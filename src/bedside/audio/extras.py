"""The optional parts of an installation."""

import shlex
import sys
from importlib.util import find_spec

from bedside.models.chat import ModelRefused


def require_extra(extra: str, module: str, job: str, alternative: str | None = None) -> None:
    """Every call would fail alike without the extra, so the error is one that stops a run."""
    if find_spec(module) is None:
        raise ModelRefused(
            f'{job} needs the extra "{extra}". In your clone of Bedside, run:\n'
            f"{shlex.quote(sys.executable)} -m pip install --editable '.[{extra}]'"
            + (f"\nOr {alternative}." if alternative else "")
        )
