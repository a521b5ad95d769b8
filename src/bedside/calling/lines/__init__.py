"""One file per way to reach an agent. Other packages add lines under the entry point `bedside.lines`."""

from bedside.calling.line import Line
from bedside.registry import Registry
from bedside.suite import Connection

LINES: Registry[type[Line]] = Registry(
    "line type",
    "bedside.lines",
    {
        "openai": "bedside.calling.lines.openai:OpenAILine",
        "responses": "bedside.calling.lines.responses:ResponsesLine",
        "vercel": "bedside.calling.lines.vercel:VercelLine",
        "ag-ui": "bedside.calling.lines.ag_ui:AgUiLine",
        "langgraph": "bedside.calling.lines.langgraph:LangGraphLine",
        "http": "bedside.calling.lines.http:HttpLine",
        "python": "bedside.calling.lines.python:PythonLine",
        "a2a": "bedside.calling.lines.a2a:A2ALine",
        "twilio": "bedside.calling.lines.twilio:TwilioLine",
        "sip": "bedside.calling.lines.sip:SipLine",
        "websocket": "bedside.calling.lines.websocket:WebSocketLine",
        "realtime": "bedside.calling.lines.realtime:RealtimeLine",
    },
    base=Line,
    yielding=("responses", "vercel", "ag-ui", "langgraph"),
)


def line_for(connection: Connection) -> Line:
    """Raises pydantic's `ValidationError` where the options do not fit the line."""
    return LINES[connection.type].model_validate(connection.options)
