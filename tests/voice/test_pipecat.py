from pathlib import Path

import pytest

from bedside.audio.codecs import encode
from bedside.calling.line import Unreachable
from tests.voice.calls import dial
from tests.voice.counterparts import eventually, free_port, is_listening


async def test_pipecat_bot_takes_the_call_yields_hears_words_and_keys_and_hangs_up(
    speech, counterparts, tmp_path
):
    for name, text in [
        ("greeting", "Welcome to our pharmacy line " * 30 + "Disclosure"),
        ("goodbye", "Goodbye. " * 5),
    ]:
        (tmp_path / f"{name}.pcm").write_bytes(encode(speech.sound(text, 8_000), "pcm"))
    port = free_port()
    counterparts.script(Path(__file__).with_name("pipecat_bot.py"), port, tmp_path)
    eventually(lambda: is_listening(port), 120)
    connection = {
        "type": "twilio",
        "url": f"http://127.0.0.1:{port}/voice",
        "greetingSeconds": 60,
        "timeoutSeconds": 3,
    }

    with pytest.raises(Unreachable, match="403"):
        await dial(connection | {"authToken": "wrong"})
    placed = await dial(
        connection | {"authToken": "token"},
        "Refill " * 5,
        "[press 5]",
        "Hello?",
        interrupts=True,
        variables={"plan": "gold"},
    )

    heard = {word for turn in placed.turns if turn.role == "agent" for word in turn.text.split()}
    assert {"Welcome", "Refill", "Goodbye."} <= heard
    assert "Disclosure" not in heard
    assert placed.metrics.yieldMs
    assert placed.ended == "agent_ended"
    assert "twilio {'line': 'refills', 'plan': 'gold'}" in counterparts.log("python")
    assert "key 5" in counterparts.log("python")
