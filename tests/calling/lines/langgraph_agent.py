"""A graph on LangGraph's development server: langgraph_agent.py PORT. It runs in LangGraph's environment."""

import json
import sys

from langchain_core.language_models.fake_chat_models import GenericFakeChatModel
from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition
from langgraph.types import interrupt


def stock(drug: str) -> str:
    """Says how many are left."""
    return json.dumps({"left": 3})


async def generated(text):
    return await GenericFakeChatModel(messages=iter([text])).ainvoke("")


async def answer(state: MessagesState, config):
    messages = state["messages"]
    manner = config["configurable"].get("manner")
    if len(messages) == 1:
        return {
            "messages": [
                AIMessage("", tool_calls=[{"id": "c", "name": "stock", "args": {"drug": "lisinopril"}}])
            ]
        }
    if manner == "crashing":
        raise RuntimeError("sk-secret")
    if manner == "asking":
        return {"messages": [await generated(f"You said {interrupt('Shall I book it?')}")]}
    # As a router's would be, these tokens are streamed and then dropped.
    await generated("I guarantee nothing")
    turn = sum(message.type == "human" for message in messages)
    first = "I guarantee it is ready." if manner == "faulty" else "It is ready today."
    return {"messages": [await generated(first if turn == 1 else f"That makes {turn} messages. Goodbye.")]}


builder = StateGraph(MessagesState).add_node(answer).add_node("tools", ToolNode([stock]))
builder.add_edge(START, "answer").add_conditional_edges("answer", tools_condition).add_edge("tools", "answer")
graph = builder.compile()

if __name__ == "__main__":
    from langgraph_api.cli import run_server

    run_server(port=int(sys.argv[1]), graphs={"refills": f"{__file__}:graph"}, disable_persistence=True)
