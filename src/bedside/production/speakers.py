"""Which of a call's speakers is the agent, where the export only numbers or names them."""

import re

from bedside.errors import BadInput
from bedside.production.formats.fields import folded
from bedside.transcript import Turn

_NUMBERED = re.compile(r"(?:speaker|spk|channel|ch|s)?0*(\d{1,3})")


class WhichSpeaker(BadInput):
    """The call can be read once the user says which speaker is the agent."""


def assign_roles(turns: list[Turn], agent_speaker: str | None) -> None:
    """Until now, a spoken turn with a `name` is by a speaker of that label, whose role is not known."""
    labelled = [(_key(turn.name), turn) for turn in turns if turn.role != "tool" and turn.name is not None]
    if not labelled:
        return
    labels = list(dict.fromkeys(label for label, _ in labelled))
    agent = None if agent_speaker is None else _key(agent_speaker)
    if agent not in labels and not any(turn.role == "agent" for turn in turns):
        raise WhichSpeaker(_question(labels, is_answered=agent is not None))
    for label, turn in labelled:
        turn.role, turn.name = "agent" if label == agent else "caller", None


def _key(label: str) -> str:
    """The same speaker may be written as "spk_0", "Speaker 0" or "0"."""
    return match[1] if (match := _NUMBERED.fullmatch(folded(label))) else folded(label)


def _question(labels: list[str], *, is_answered: bool) -> str:
    """A name is not repeated, since it may be a patient's."""
    are_numbers = all(_NUMBERED.fullmatch(label) for label in labels)
    problem = "The agent that you gave never speaks in it." if is_answered else "Which speaker is the agent?"
    known = f"numbered {', '.join(labels[:10])}, in order of speaking" if are_numbers else "named"
    return (
        f"{problem} Its speakers are only {known}. Give the agent's {'number' if are_numbers else 'name'} "
        "as --agent-speaker (agentSpeaker in a request, agent_speaker in Python)."
    )
