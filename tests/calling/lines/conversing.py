from bedside.calling.line import CallSetup
from bedside.calling.lines import line_for
from bedside.calling.network import Network
from bedside.calling.tools import Tools
from bedside.suite import Connection, Scenario


async def converse(connection, *messages, **scenario):
    """Says the messages in one call, and returns the exchanges."""
    scenario = Scenario(name="One", goal="Ask.", **scenario)
    setup = CallSetup(scenario, tools=Tools(scenario.tool_results))
    async with Network() as network, line_for(Connection(**connection)).dial(setup, network) as conversation:
        return [await conversation.say(message) for message in messages]
