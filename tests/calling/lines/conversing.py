from dataclasses import dataclass

from bedside.calling.line import CallSetup
from bedside.calling.lines import line_for
from bedside.calling.network import Network
from bedside.suite import Connection, Scenario


@dataclass
class Call:
    # The opening, and one for each message.
    exchanges: list
    metrics: object

    @property
    def lines(self):
        return [f"{turn.name or turn.role}: {turn.text}" for each in self.exchanges for turn in each.turns]

    @property
    def ended(self):
        return self.exchanges[-1].ended

    @property
    def detail(self):
        return self.exchanges[-1].detail


async def call(connection, *messages, between=None, allow_private=True, **scenario):
    """Says the messages in one call, for as long as it lasts. `between` is awaited before each."""
    scenario = Scenario(name="One", goal="Ask.", **scenario)
    setup = CallSetup(scenario)
    line = line_for(Connection(**connection)) if isinstance(connection, dict) else connection
    async with Network(allow_private=allow_private) as network, line.dial(setup, network) as conversation:
        exchanges = [await conversation.opening()]
        for message in messages:
            if not exchanges[-1].ended:
                if between:
                    await between()
                exchanges.append(await conversation.say(message))
    return Call(exchanges, conversation.metrics())


async def converse(connection, *messages, **scenario):
    """The exchange that each message led to."""
    return (await call(connection, *messages, **scenario)).exchanges[1:]
