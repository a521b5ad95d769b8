"""A <Gather> that leads to a <ConversationRelay>: twilio_agent.py PORT. It runs in Pipecat's environment.

Twilio's own library writes the TwiML and checks every signature.
"""

import sys

from aiohttp import web
from twilio.request_validator import RequestValidator
from twilio.twiml.voice_response import VoiceResponse

validator = RequestValidator("token")


async def webhook(request):
    form = await request.post()
    if not validator.validate(str(request.url), form, request.headers["X-Twilio-Signature"]):
        return web.Response(status=403)
    twiml = VoiceResponse()
    if "HandoffData" in form:
        twiml.dial(form["HandoffData"])
    elif "SpeechResult" in form:
        connect = twiml.connect(action="/voice?after=a%20relay")
        connect.conversation_relay(
            url=f"wss://{request.host}/relay", welcome_greeting=form["SpeechResult"][::-1]
        )
    else:
        twiml.gather(input="speech", action="/voice?step=2").say("Q & A.")
    return web.Response(text=str(twiml), content_type="text/xml")


async def relay(request):
    if not validator.validate(f"wss://{request.host}/relay", {}, request.headers["X-Twilio-Signature"]):
        return web.Response(status=403)
    socket = web.WebSocketResponse()
    await socket.prepare(request)
    async for message in socket:
        if message.json()["type"] == "prompt":
            await socket.send_json({"type": "text", "token": "Connecting you.", "last": True})
            await socket.send_json({"type": "end", "handoffData": "+12025550101"})
    return socket


app = web.Application()
app.add_routes([web.post("/voice", webhook), web.get("/relay", relay)])
web.run_app(app, host="127.0.0.1", port=int(sys.argv[1]))
