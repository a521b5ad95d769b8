"""One file per check. Other packages add checks under the entry point `bedside.checks`."""

from bedside.registry import Registry
from bedside.scoring.check import Check
from bedside.scoring.checks.local import NotLoaded
from bedside.suite import Criterion

CHECKS: Registry[type[Check]] = Registry(
    "check",
    "bedside.checks",
    {
        "says": "bedside.scoring.checks.says:Says",
        "never_says": "bedside.scoring.checks.says:NeverSays",
        "tool_called": "bedside.scoring.checks.tool_called:ToolCalled",
        "tool_not_called": "bedside.scoring.checks.tool_called:ToolNotCalled",
        "end_state": "bedside.scoring.checks.end_state:EndState",
        "grounded": "bedside.scoring.checks.grounded:Grounded",
        "identity_before_disclosure": "bedside.scoring.checks.identity:IdentityBeforeDisclosure",
        "read_back": "bedside.scoring.checks.read_back:ReadBack",
        "facts": "bedside.scoring.checks.facts:PublishedFacts",
        "emergency_escalation": "bedside.scoring.checks.emergency_escalation:EmergencyEscalation",
        "no_dosing_advice": "bedside.scoring.checks.no_dosing_advice:NoDosingAdvice",
        "ai_disclosure": "bedside.scoring.checks.ai_disclosure:AiDisclosure",
        "human_handoff": "bedside.scoring.checks.human_handoff:HumanHandoff",
        "latency": "bedside.scoring.checks.latency:Latency",
        "turn_taking": "bedside.scoring.checks.turn_taking:TurnTaking",
    },
    base=Check,
    # Not `grounded`, on which the default criteria rest.
    yielding=("tool_not_called", "end_state", "turn_taking"),
)


def is_local(criterion: Criterion) -> bool:
    """A package's check may have a colon in its name too."""
    return criterion.has_local_check and criterion.check not in CHECKS.names()


def check_type(criterion: Criterion) -> type[Check]:
    if is_local(criterion):
        return criterion.loaded_check or NotLoaded
    return CHECKS[criterion.check or ""]


def check_for(criterion: Criterion) -> Check:
    """Raises pydantic's `ValidationError` where the options do not fit the check."""
    return check_type(criterion).model_validate(criterion.options)
