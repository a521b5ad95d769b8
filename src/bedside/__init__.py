"""Bedside examines healthcare AI agents, chat and voice."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from bedside.calling.line import CallSetup, Conversation, Exchange, Line, Unreachable
    from bedside.calling.network import Network
    from bedside.client import ApiError, Bedside
    from bedside.errors import BadInput, BedsideError, Unavailable
    from bedside.library.examining import arun, ascore, run, score
    from bedside.library.report import Report
    from bedside.record import Record
    from bedside.running.report import Result
    from bedside.scoring.check import Check, Resources
    from bedside.scoring.gate import Gate
    from bedside.scoring.verdict import Evidence, Finding, Verdict
    from bedside.suite import Criterion, Scenario, Suite
    from bedside.transcript import Metrics, Transcript, Turn

__version__ = "0.1.0"
__all__ = [
    "ApiError",
    "BadInput",
    "Bedside",
    "BedsideError",
    "CallSetup",
    "Check",
    "Conversation",
    "Criterion",
    "Evidence",
    "Exchange",
    "Finding",
    "Gate",
    "Line",
    "Metrics",
    "Network",
    "Record",
    "Report",
    "Resources",
    "Result",
    "Scenario",
    "Suite",
    "Transcript",
    "Turn",
    "Unavailable",
    "Unreachable",
    "Verdict",
    "arun",
    "ascore",
    "run",
    "score",
]

# Each is imported on first use, so that commands and pytest do not pay for them all.
_MODULES = {
    "calling.line": ("CallSetup", "Conversation", "Exchange", "Line", "Unreachable"),
    "calling.network": ("Network",),
    "client": ("ApiError", "Bedside"),
    "errors": ("BadInput", "BedsideError", "Unavailable"),
    "library.examining": ("arun", "ascore", "run", "score"),
    "library.report": ("Report",),
    "record": ("Record",),
    "running.report": ("Result",),
    "scoring.check": ("Check", "Resources"),
    "scoring.gate": ("Gate",),
    "scoring.verdict": ("Evidence", "Finding", "Verdict"),
    "suite": ("Criterion", "Scenario", "Suite"),
    "transcript": ("Metrics", "Transcript", "Turn"),
}


def __getattr__(name: str) -> Any:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"bedside.{module}"), name)
    raise AttributeError(f"module 'bedside' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
