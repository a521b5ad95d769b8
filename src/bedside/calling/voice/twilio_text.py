"""A Twilio call in which Twilio would do the hearing and speaking: <Gather> and <ConversationRelay>."""

import re
from collections.abc import Awaitable, Callable
from typing import Any
from uuid import uuid4
from xml.etree.ElementTree import Element

from bedside.calling.events import Event
from bedside.calling.line import Disrupted
from bedside.calling.socket import HOLD_SECONDS, TextSocket
from bedside.calling.text import Reply, TextConversation
from bedside.calling.timer import now
from bedside.calling.voice.line import VoiceLine
from bedside.calling.voice.twiml import Webhook, speak
from bedside.calling.voice.voicing import KEYS
from bedside.language.waiting import asks_to_wait
from bedside.transcript import Metrics

# Long enough for an `end` that was sent right after the last token.
_AFTER_A_QUESTION_SECONDS = 0.25

# Opens the socket that a <ConversationRelay> names. It also gives the custom parameters.
Connect = Callable[[Element], Awaitable[tuple[TextSocket, dict[str, str]]]]


class TextCall(TextConversation):
    def __init__(self, line: VoiceLine, webhook: Webhook, connect: Connect, said: str, verb: Element) -> None:
        super().__init__(
            self._respond,
            line.timeout_seconds,
            greet=self._begin,
            catch_up=self._take_late,
            warnings=webhook.warnings,
        )
        self._line, self._webhook, self._connect, self._said = line, webhook, connect, said
        # The <Gather> or <Connect> at which the call waits.
        self._verb = verb
        self._socket: TextSocket | None = None
        self._end: dict[str, Any] | None = None

    def metrics(self) -> Metrics:
        return Metrics.model_validate(super().metrics().to_json() | {"asText": True})

    async def _begin(self, reply: Reply) -> None:
        reply.text = self._said
        await self._arrive(self._verb, reply)

    async def _respond(self, text: str, reply: Reply) -> None:
        keys = "".join(re.findall(r"[0-9*#]", "".join(KEYS.findall(text))))
        words = " ".join(KEYS.sub(" ", text).split())
        skipped = self._webhook.recordings_skipped
        if self._socket:
            await self._prompt(self._socket, words, keys, reply)
        else:
            await self._gather(words, keys, reply)
        reply.end_message()
        if not (reply.text or reply.hung_up):
            if self._webhook.recordings_skipped > skipped:
                raise Disrupted(
                    "The agent answers with recordings, which Bedside cannot read as text. Use `sip`."
                )
            if self._socket:
                raise TimeoutError

    async def _take_late(self, reply: Reply) -> None:
        await self._listen(reply, 0)

    async def _arrive(self, verb: Element | None, reply: Reply) -> None:
        if verb is None:
            reply.hung_up = True
            return
        self._verb = verb
        if verb.tag == "Gather":
            return
        if (relay := verb.find("ConversationRelay")) is None:
            raise self._webhook.cannot_play(verb[0].tag if len(verb) else verb.tag)
        with reply.timer.stopped():
            self._socket, parameters = await self._connect(relay)
        self._session_id, self._began = f"VX{uuid4().hex}", now()
        form = self._webhook.form
        named = {
            name[0].lower() + name[1:]: form[name]
            for name in ("AccountSid", "CallSid", "From", "To", "Direction")
        }
        blank = dict.fromkeys(("parentCallSid", "forwardedFrom", "callerName"), "")
        await self._socket.send(
            {"type": "setup", "sessionId": self._session_id, "callType": "PSTN", "callStatus": "IN-PROGRESS"}
            | named
            | blank
            | {"customParameters": parameters}
        )
        speak(welcome := relay.get("welcomeGreeting", ""), reply)
        reply.end_message()
        await self._listen(reply, 0 if welcome else self._line.greeting_seconds)

    async def _gather(self, words: str, keys: str, reply: Reply) -> None:
        verb, fields = self._verb, {}
        takes = verb.get("input", "dtmf").lower()
        if "speech" not in takes and re.fullmatch(r"[0-9*#, -]+\.?", words):
            keys, words = keys + re.sub(r"[^0-9*#]", "", words), ""
        if "dtmf" in takes and keys:
            finish, most = verb.get("finishOnKey", "#"), verb.get("numDigits", "")
            digits = keys.partition(finish)[0] if finish else keys
            fields = {"Digits": digits[: int(most) if most.isdecimal() and len(most) < 5 else None]}
        elif "speech" in takes and words:
            fields = {"SpeechResult": words, "Confidence": "1.0", "Language": verb.get("language", "en-US")}
        else:
            self._webhook.warn("A <Gather> got no input: it takes only keys, or only speech.")
        if fields or verb.get("actionOnEmptyResult", "").lower() == "true":
            await self._webhook.ask(verb.get("action", ""), reply, fields, verb.get("method", "POST"))
        await self._arrive(await self._webhook.play(reply), reply)

    async def _prompt(self, socket: TextSocket, words: str, keys: str, reply: Reply) -> None:
        relay = self._verb.findall("ConversationRelay")[0]
        if keys and relay.get("dtmfDetection", "").lower() != "true":
            self._webhook.warn(
                "Twilio would drop the tester's keys: <ConversationRelay> lacks dtmfDetection."
            )
        else:
            for key in keys:
                await socket.send({"type": "dtmf", "digit": key})
        if words:
            language = relay.get("transcriptionLanguage") or relay.get("language", "en-US")
            await socket.send({"type": "prompt", "voicePrompt": words, "lang": language, "last": True})
        await self._listen(reply, self._line.timeout_seconds)

    async def _listen(self, reply: Reply, wait: float) -> None:
        """Once the agent ends its relay session, the call goes on in TwiML."""
        if self._socket:
            await self._socket.listen(reply, lambda event: self._take(event, reply), wait)
        if not self._socket or (end := self._end) is None:
            return
        reply.end_message()
        with reply.timer.stopped():
            await self._socket.aclose()
        self._socket, self._end, reply.hung_up = None, None, False
        if action := self._verb.get("action"):
            fields = {"SessionId": self._session_id, "SessionStatus": "ended"}
            fields["SessionDuration"] = str(round(now() - self._began))
            if data := end.get("handoffData"):
                fields["HandoffData"] = str(data)
            await self._webhook.ask(action, reply, fields, self._verb.get("method", "POST"))
        await self._arrive(await self._webhook.play(reply), reply)

    def _take(self, event: Event, reply: Reply) -> float | None:
        fields = event.fields
        if event.kind == "end":
            self._end, reply.hung_up = fields, True
        elif event.kind == "play":
            self._webhook.skip_recording()
        elif event.kind == "text" and isinstance(fields.get("token"), str):
            speak(fields["token"], reply)
            if fields.get("last"):
                reply.end_message()
            if not (said := reply.last_words.rstrip()):
                return None
            if fields.get("last") and said.endswith("?"):
                return _AFTER_A_QUESTION_SECONDS
            return max(self._line.pause_seconds, HOLD_SECONDS if asks_to_wait(said) else 0)
        elif event.kind not in ("sendDigits", "language"):
            self._webhook.warn(
                "Some of the agent's messages were dropped: they are not in the line's protocol."
            )
        return None
