"""Bedside examines healthcare AI agents, chat and voice."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from bedside.client import ApiError, Bedside

__version__ = "0.1.0"
__all__ = ["ApiError", "Bedside"]


def __getattr__(name: str) -> Any:
    # The client is imported on first use, so that commands do not pay for it.
    if name in __all__:
        return getattr(import_module("bedside.client"), name)
    raise AttributeError(f"module 'bedside' has no attribute {name!r}")
