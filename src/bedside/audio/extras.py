"""The optional parts of an installation."""

import shlex
import sys
from importlib.util import find_spec
from pathlib import Path

from bedside.models.chat import ModelRefused


def require_extra(extra: str, module: str, job: str, alternative: str | None = None) -> None:
    """Every call would fail alike without the extra, so the error is one that stops a run."""
    if find_spec(module) is None:
        clone = Path(__file__).parents[3]
        is_in_clone = (clone / "pyproject.toml").is_file()
        target = f"{clone if is_in_clone else '.'}[{extra}]"
        raise ModelRefused(
            f'{job} needs the extra "{extra}". {"Run" if is_in_clone else "In your clone of Bedside, run"}:\n'
            + shlex.join([sys.executable, "-m", "pip", "install", *["--editable"] * is_in_clone, target])
            + (f"\nOr {alternative}." if alternative else "")
        )
