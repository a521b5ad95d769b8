import pytest

from tests.standins.speech import ToneSpeech
from tests.voice.counterparts import Counterparts


@pytest.fixture
def speech(serve, monkeypatch):
    """Stand-in speech endpoints, which Bedside is set to use."""
    tones = ToneSpeech()
    url = f"{serve(tones.answer).url}/v1"
    monkeypatch.setenv("BEDSIDE_STT_URL", url)
    monkeypatch.setenv("BEDSIDE_TTS_URL", url)
    return tones


@pytest.fixture
def counterparts(tmp_path):
    started = Counterparts(tmp_path)
    yield started
    started.stop()
