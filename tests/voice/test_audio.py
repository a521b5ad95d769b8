import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside.audio.codecs import Decoder, encode
from bedside.audio.recordings import Recordings
from bedside.errors import NotFound, Unavailable


def test_mulaw_has_the_values_of_g711_and_every_code_survives_a_round_trip():
    codes = bytes(code for code in range(256) if code != 0x7F)  # 0x7F is a second zero

    assert list(Decoder("mulaw").decode(b"\x00\x80\xff\xfe\xef") * 32768) == [-32124, 32124, 0, 8, 132]
    assert encode(Decoder("mulaw").decode(codes), "mulaw") == codes
    assert encode(np.array([-2, 2], np.float32), "mulaw") == b"\x00\x80"


@given(st.lists(st.binary(max_size=9)))
def test_pcm_may_be_cut_anywhere(chunks):
    decoder, whole = Decoder("pcm"), b"".join(chunks)

    assert b"".join(encode(decoder.decode(chunk), "pcm") for chunk in chunks) == whole[: len(whole) // 2 * 2]


def test_recordings_go_to_any_fsspec_url(monkeypatch, home):
    monkeypatch.setenv("BEDSIDE_RECORDINGS_URL", "memory://calls")
    name = Recordings.load().save(b"RIFF")

    assert Recordings.load().read(name) == b"RIFF"
    assert not home.exists()
    Recordings.load().delete([name, name])
    with pytest.raises(NotFound):
        Recordings.load().read(name)


def test_name_of_a_recording_leads_to_no_other_file(tmp_path):
    (tmp_path / "other.wav").write_bytes(b"private")
    recordings = Recordings(str(tmp_path / "recordings"))
    recordings.check_writable()

    with pytest.raises(NotFound):
        recordings.read("../other.wav")
    recordings.delete(["../other.wav"])
    assert (tmp_path / "other.wav").exists()


def test_store_that_cannot_be_used_names_its_setting(tmp_path):
    (tmp_path / "file").touch()
    for url in ("nosuch://calls", str(tmp_path / "file" / "below")):
        with pytest.raises(Unavailable, match="BEDSIDE_RECORDINGS_URL"):
            Recordings(url).check_writable()
