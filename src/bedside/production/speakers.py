"""Which of a call's speakers is the agent, where the export only numbers or names them."""

import re

from bedside.errors import BadInput
from bedside.production.formats.fields import folded, known_role
from bedside.transcript import Turn

_NUMBERED = re.compile(r"(?:speaker|spk|channel|ch|s)?0*(\d{1,3}|[a-d])")
_OPTION = "--agent-speaker (agentSpeaker in a request, agent_speaker in Python)"


class WhichSpeaker(BadInput):
    """The call can be read once the user says which speaker is the agent."""


def assign_roles(turns: list[Turn], agent_speaker: str | None) -> None:
    """Readers leave the label of a speaker without a role in the turn's `name`. Every other is the caller."""
    labelled = [(_key(turn.name), turn) for turn in turns if turn.role != "tool" and turn.name is not None]
    if not labelled:
        return
    labels = list(dict.fromkeys(label for label, _ in labelled))
    agent = None if agent_speaker is None else _key(agent_speaker)
    has_agent = any(turn.role == "agent" for turn in turns)
    if agent not in labels and not (has_agent and known_role(agent) == "agent"):
        first = next(number for number, turn in enumerate(turns, 1) if turn is labelled[0][1])
        raise WhichSpeaker(_stranger(first) if has_agent else _question(labels, agent is not None))
    for label, turn in labelled:
        turn.role, turn.name = "agent" if label == agent else "caller", None


def _key(label: str) -> str:
    """The same speaker may be written as "spk_0", "Speaker 0" or "0"."""
    return match[1] if (match := _NUMBERED.fullmatch(folded(label))) else folded(label)


def _question(labels: list[str], is_answered: bool) -> str:
    """A name is not repeated, since it may be a patient's."""
    problem = "The agent that you gave never speaks in it." if is_answered else "Which speaker is the agent?"
    if all(_NUMBERED.fullmatch(label) for label in labels):
        numbers = ", ".join(labels[:10])
        return f"{problem} In order of speaking they are {numbers}. Give the agent's number as {_OPTION}."
    return f"{problem} Write the roles agent and caller, or give the agent's name as {_OPTION}."


def _stranger(number: int) -> str:
    return (
        f"Turn {number}: its speaker is not a role. Use agent, caller or tool; in text, indent a line that "
        f'goes on with a turn. To take every other speaker for the caller, give "agent" as {_OPTION}.'
    )
