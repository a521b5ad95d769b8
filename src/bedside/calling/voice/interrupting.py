"""Which scenarios have the tester talk over the agent."""

import re

from bedside.suite import Scenario

_INTERRUPTS = re.compile(
    r"\b(?:interrupt(?:s|ing)?|barg(?:e|es|ing) in|cut(?:s|ting)? (?:the agent|people|others) off"
    r"|talk(?:s|ing)? over (?:the agent|people|others))\b"
    r"(?! (?:his|her|their|my|your|you|him|treatment|therapy)\b)",
    re.IGNORECASE,
)
_DENIED = re.compile(r"(?:\b(?:not|never|rarely|without|hates?|agent)|n['’]t)(?: \w+){0,2} $", re.IGNORECASE)


def asks_to_interrupt(scenario: Scenario) -> bool:
    """By its flag, or in its own words: "an impatient man who interrupts"."""
    brief = f"{scenario.persona or ''}. {scenario.goal}"
    places = (match.start() for match in _INTERRUPTS.finditer(brief))
    return scenario.interrupts or any(not _DENIED.search(brief[max(0, at - 60) : at]) for at in places)
