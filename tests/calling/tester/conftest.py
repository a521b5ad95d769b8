import asyncio
from contextlib import asynccontextmanager

import pytest

from bedside.calling.call import place_call
from bedside.calling.line import Exchange
from bedside.models.chat import ChatModel
from bedside.suite import Scenario
from bedside.transcript import Metrics, Turn
from tests.standins.servers import completion

WALTER = {"name": "Walter Green", "date_of_birth": "1954-03-04", "member_id": "W48291736"}


class Agent:
    """Gives its replies in turn, and then repeats the last. A reply may be an Exchange, or None to hang."""

    runs_tools = False
    shows_tools = None

    def __init__(self, *replies):
        self.replies = replies
        self.sessions = []

    @asynccontextmanager
    async def dial(self, setup, network):
        self.sessions.append(setup.session_id)
        self.heard = []
        yield self

    async def opening(self):
        return Exchange([])

    async def say(self, text):
        reply = self.replies[min(len(self.heard), len(self.replies) - 1)]
        self.heard.append(text)
        if reply is None:
            await asyncio.Event().wait()
        said = Turn(role="caller", text=text)
        if isinstance(reply, Exchange):
            return Exchange([said, *reply.turns], reply.ended)
        return Exchange([said, Turn(role="agent", text=reply)])

    def metrics(self):
        return Metrics()


@pytest.fixture
def agent():
    return Agent


@pytest.fixture
def call(serve):
    """Places a call in which the model gives `replies` in turn, and then repeats the last."""

    async def place(agent, replies, *, embedded=False, max_turns=8, **scenario):
        server = serve(lambda _: completion(replies[min(len(server.requests), len(replies)) - 1]))
        place.prompts = server.requests
        model = ChatModel("stand-in", server.url, None, embedded=embedded)
        scenario = Scenario(**{"name": "Test", "goal": "Refill lisinopril.", "facts": WALTER} | scenario)
        try:
            return await place_call(scenario, agent, None, model, max_turns=max_turns)
        finally:
            await model.close()

    return place


@pytest.fixture
def lines(call, agent):
    """What the tester says to these replies when the model is of no help, up to its goodbye."""

    async def place(*replies, model=("How can I help you today?",), **options):
        other = agent(*replies, "That is done.")
        placed = await call(other, model, embedded=True, **options)
        assert placed.spoiled_attempts == 0
        return [text for text in other.heard if "bye" not in text.lower()]

    return place
