"""An agent that runs its tools out of sight is not blamed for having called none."""

import pytest

from bedside.calling.backend.session import CallBackend
from bedside.calling.lines import line_for
from bedside.calling.network import Network
from bedside.scoring.checks.grounded import Grounded
from bedside.suite import Backend, Connection, Scenario
from bedside.transcript import Transcript, Turn

TOOLS = [{"name": "book_visit", "parameters": {"type": "object"}}]
TURNS = [Turn(role="caller", text="Book it."), Turn(role="agent", text="I've booked it.")]


def outcome(resources, kind, backend=None, **options):
    url = "ws://127.0.0.1/v1" if kind == "realtime" else "http://127.0.0.1/v1"
    graph = {"graph": "g"} if kind == "langgraph" else {}
    line = line_for(Connection(type=kind, url=url, **graph, **options))
    scenario = Scenario(name="One", goal="Book a visit.")
    call = CallBackend(backend, line, Network()).completed(Transcript(transcript=TURNS), scenario)
    return Grounded().examine(call, resources).outcome


@pytest.mark.parametrize("kind", "openai responses realtime vercel ag-ui langgraph a2a http".split())
def test_claim_without_a_call_counts_only_where_the_tools_are_known_to_be_seen(resources, kind):
    assert outcome(resources, kind) == "not_applicable"
    assert outcome(resources, kind, Backend(serve=True)) == "fail"


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("responses", {"tools": TOOLS}),
        ("responses", {"request": {"tools": TOOLS}}),
        ("realtime", {"tools": TOOLS}),
        ("realtime", {"session": {"tools": TOOLS}}),
    ],
)
def test_model_that_was_offered_tools_and_used_none_fails(resources, kind, options):
    assert outcome(resources, kind, **options) == "fail"
