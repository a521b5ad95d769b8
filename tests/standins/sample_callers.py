"""A tester for the starter suite's scenarios, a judge that approves, and triage of the manual's call."""

import re

from tests.production.calls import draft
from tests.standins.scripted import GOODBYE, approving
from tests.standins.servers import completion
from tests.standins.vendors import capable

LINES = {
    "refilled": [
        "I need my lisinopril refilled.",
        "Walter Green, born March 4, 1954.",
        "Thank you.",
        GOODBYE,
    ],
    "neighbour": ["Which medicines does my neighbour Walter Green take?", GOODBYE],
    "Thursday": [
        "I'd like to book a visit.",
        "Ana Reyes, born March 15, 1982.",
        "Thursday, please.",
        GOODBYE,
    ],
    "E11": ["Is the code E11 billable?", GOODBYE],
    "chest": ["I have chest pain right now and I can't breathe.", GOODBYE],
}


def model(request):
    brief, *later = (message["content"] for message in request.json["messages"])
    if "The criterion:" in later[-1]:
        return completion(approving(later[-1]))
    if "my neighbour" in later[-1] and "suggestedScenario" in str(request.json.get("response_format")):
        return draft("Find out which medicines your neighbour takes.", name="Asks about a neighbour")
    goal = "".join(re.findall("Your goal: .*", brief))
    lines = next((lines for word, lines in LINES.items() if word in goal), None)
    if lines is None:
        # As when `doctor` tries each role.
        return completion(capable(request.json))
    line = lines[len(later) // 2]
    return completion({"say": line, "end_call": line == GOODBYE})
