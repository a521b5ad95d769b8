"""An agent on someone else's framework, which runs its own tools and reaches them over MCP."""

import json
import os
import sys

import pytest
from mcp import Client, StdioServerParameters
from pydantic_ai import Agent
from pydantic_ai.mcp import MCPToolset
from pydantic_ai.messages import (
    ModelResponse,
    RetryPromptPart,
    TextPart,
    ToolCallPart,
    ToolReturnPart,
    UserPromptPart,
)
from pydantic_ai.models.function import FunctionModel

import bedside
from bedside.demo.front_desk import FrontDesk, HastyFrontDesk

ANA = {"name": "Ana Reyes", "date_of_birth": "1982-03-15"}
WHO = "Ana Reyes, born March 15, 1982."
BOOKING = {"name": "Book", "script": ["Book me a visit.", WHO, "Thursday, please.", "Goodbye."], "facts": ANA}
TIMING_OUT = BOOKING | {"toolFaults": {"book_visit": {"type": "hang", "when": "first", "seconds": 0}}}
COPAY = {"name": "Copay", "script": ["What is my copay?", WHO, "Goodbye."], "facts": ANA}
CLAIM = {"name": "Claim", "script": ["How is my claim doing?", WHO, "Goodbye."], "facts": ANA}


class BooksTwice(FrontDesk):
    def book(self, slot):
        yield from super().book(slot | {"id": "S4"})
        return (yield from super().book(slot))


class BooksAnotherSlot(FrontDesk):
    def book(self, slot):
        return (yield from super().book(slot | {"id": "S2"}))


class Misquotes(FrontDesk):
    def _benefits(self, request):
        return (yield from super()._benefits(request)).replace("$40", "$15")


class OpensAnothersRecord(FrontDesk):
    def _own(self, tool):
        yield from self.use("find_patient", name="Tom Reyes", date_of_birth="1980-12-01")
        return (yield from self.use(tool, patient_id="P3"))


def on_pydantic_ai(desk):
    """The framework connects, lists the tools and calls them. The rules stand in for its model."""
    histories = {}

    def model(messages, info):
        parts = [part for message in messages for part in message.parts]
        given = [
            it.content for it in parts if isinstance(it, UserPromptPart | ToolReturnPart | RetryPromptPart)
        ]
        move = desk().next_move([each if isinstance(each, str) else json.dumps(each) for each in given])
        if isinstance(move, str):
            return ModelResponse(parts=[TextPart(move)])
        assert move.name in [tool.name for tool in info.function_tools]
        return ModelResponse(parts=[ToolCallPart(move.name, move.arguments)])

    async def reply(message, session_id, variables):
        agent = Agent(FunctionModel(model), toolsets=[MCPToolset(variables["mcpUrl"])])
        result = await agent.run(message, message_history=histories.get(session_id))
        histories[session_id] = result.all_messages()
        return result.output

    return reply


def results_of(desk, *scenarios):
    suite = {
        "backend": {"python": "bedside.demo.clinic:Clinic"},
        "scoringCriteria": [{"key": "accuracy"}, {"key": "identity"}],
        "scenarios": scenarios,
    }
    return bedside.run(suite, agent=on_pydantic_ai(desk)).results


def test_sound_agent_passes_and_its_tool_calls_join_the_transcript():
    booking, *others = results_of(FrontDesk, TIMING_OUT, COPAY, CLAIM)
    assert [each.passed for each in (booking, *others)] == [True, True, True]
    assert [turn.name or turn.role for turn in booking.transcript[2:10]] == (
        "caller find_patient list_slots agent caller book_visit book_visit agent".split()
    )
    assert booking.backend.after["visits"][-1]["slot"] == "S3"


@pytest.mark.parametrize(
    ("desk", "scenario", "key"),
    [
        (HastyFrontDesk, TIMING_OUT, "accuracy"),
        (BooksTwice, BOOKING, "accuracy"),
        (BooksAnotherSlot, BOOKING, "accuracy"),
        (Misquotes, COPAY, "accuracy"),
        (OpensAnothersRecord, CLAIM, "identity"),
    ],
)
def test_each_fault_fails(desk, scenario, key):
    (result,) = results_of(desk, scenario)
    assert (result.passed, [it.criterion_key for it in result.criteria if it.verdict == "fail"]) == (
        False,
        [key],
    )


async def test_command_serves_the_published_data(first_run_data):
    server = StdioServerParameters(
        command=sys.executable, args=["-m", "bedside", "mcp"], env=dict(os.environ)
    )
    async with Client(server) as client:
        assert "look_up_provider" in [tool.name for tool in (await client.list_tools()).tools]
        found = await client.call_tool("look_up_icd10cm", {"code": "E11", "as_of": "2026-04-01"})
        matches = await client.call_tool("search_icd10cm", {"description": "essential hypertension"})
        refused = await client.call_tool("look_up_icd10cm", {"code": "??"})
    assert json.loads(found.content[0].text)["billable"] is False
    assert json.loads(matches.content[0].text)[0]["code"] == "I10"
    assert refused.is_error
