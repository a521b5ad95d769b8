import re

import numpy as np
import pytest

from bedside.audio.codecs import write_wav
from bedside.audio.speech.hosted_recogniser import HostedRecogniser
from bedside.audio.speech.hosted_synthesiser import HostedSynthesiser
from bedside.audio.speech.voices import Voice
from bedside.models.chat import ModelFailure, ModelRefused
from tests.standins.servers import Response
from tests.standins.vendors import error

SOUND = (np.sin(np.arange(4_000) / 3) / 2).astype(np.float32)


def form(request):
    return dict(re.findall(r'name="([^"]+)"\r\n\r\n(\S+)', request.body.decode(errors="replace")))


def successor(request):
    fields = form(request)
    if fields["model"] == "whisper-1":
        return error(404, code="model_not_found")
    if fields["response_format"] != "json" or "language" in fields:
        return error(400, code="unsupported_value")
    return {"text": "Hello.", "logprobs": [{"token": "Hello.", "logprob": -3}]}


@pytest.mark.parametrize("name", [None, "gpt-transcribe", "my-deployment"])
def test_whispers_successor_is_given_languages_and_still_marks_doubt(serve, name):
    server = serve(successor)
    [word] = HostedRecogniser(name, server.url, None).hear(SOUND, 8_000)
    sent = form(server.requests[-1])
    assert (word.doubtful, sent["languages[]"], sent["include[]"]) == (True, "en", "logprobs")
    assert sent["model"] == (name or "gpt-transcribe")


def test_server_that_knows_only_the_released_default_still_hears(serve):
    server = serve(
        lambda request: {"text": "Hello."} if form(request)["model"] == "whisper-1" else error(404)
    )
    assert HostedRecogniser(None, server.url, None).hear(SOUND, 8_000)[0].text == "Hello."
    assert form(server.requests[-1])["response_format"] == "verbose_json"


def test_one_rejected_clip_does_not_end_the_marking_of_doubt(serve):
    server = serve(lambda _: error(400) if len(server.requests) == 2 else {"text": "Hello."})
    recogniser = HostedRecogniser("m", server.url, None)
    recogniser.hear(SOUND, 8_000)
    with pytest.raises(ModelFailure, match="HTTP 400"):
        recogniser.hear(SOUND, 8_000)
    recogniser.hear(SOUND, 8_000)
    assert form(server.requests[-1]) == form(server.requests[0])


@pytest.mark.parametrize("known", [None, "tts-1", "kokoro"])
def test_unnamed_synthesiser_is_the_servers_default_or_else_must_be_named(serve, known):
    def answer(request):
        if (model := request.json.get("model")) == known:
            return Response(write_wav([SOUND], 8_000))
        return error(404, code="model_not_found") if model else error(400, param="model")

    synthesiser = HostedSynthesiser(None, serve(answer).url, None, ["nova"])
    if known == "kokoro":
        with pytest.raises(ModelRefused, match="BEDSIDE_TTS_MODEL"):
            synthesiser.speak("Hello.", Voice(), 8_000)
    else:
        assert len(synthesiser.speak("Hello.", Voice(), 8_000)) == len(SOUND)
