import struct
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside.audio.codecs import Decoder, encode, read_wav
from bedside.audio.recordings import Recordings
from bedside.audio.sound import firmly_ended, level_db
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


def test_weak_last_sound_is_lifted_to_where_an_agent_hears_it_and_what_is_weaker_is_cut():
    tone = np.sin(np.arange(1_600) * 0.7).astype(np.float32)

    ended = firmly_ended(np.concatenate([0.1 * tone, 0.012 * tone, 0.003 * tone]), 8_000)

    assert len(ended) == 3_200
    assert np.array_equal(ended[:1_500], 0.1 * tone[:1_500])
    assert level_db(ended[-160:]) == pytest.approx(-30, abs=3)


def wav(kind, bits, data, length=None):
    form = struct.pack("<HHIIHH", 0xFFFE if bits == 24 else kind, 2, 8_000, 0, 0, bits)
    form += struct.pack("<8xH14x", kind) * (bits == 24)
    header = b"RIFF\0\0\0\0WAVELIST\1\0\0\0x\0fmt " + struct.pack("<I", len(form)) + form
    return header + b"data" + struct.pack("<I", len(data) if length is None else length) + data


STEREO = np.array([0.5, -0.25] * 3, np.float32)


@pytest.mark.parametrize(
    "content",
    [
        wav(1, 16, encode(STEREO, "pcm")) + b"id3 \4\0\0\0tags",
        wav(1, 16, encode(STEREO, "pcm"), length=0),
        wav(1, 16, encode(STEREO, "pcm") + b"cut", length=2**32 - 1),
        wav(1, 24, b"\0\0\x40\0\0\xe0" * 3),
        wav(3, 32, STEREO.tobytes()),
        wav(7, 8, encode(STEREO, "mulaw")),
    ],
    ids=["tagged", "streamed", "cut short", "24-bit", "floats", "mu-law"],
)
def test_wav_gives_the_same_sound_however_it_was_saved(content):
    (left, right), rate = read_wav(content)

    assert (*left, *right, rate) == pytest.approx([0.5] * 3 + [-0.25] * 3 + [8_000], abs=0.02)


@given(st.integers(0, 60), st.binary(max_size=8), st.integers(0, 70))
def test_damaged_wav_is_read_or_refused(place, damage, length):
    content = wav(1, 16, encode(STEREO, "pcm"))

    with suppress(ValueError):
        channels, _ = read_wav((content[:place] + damage + content[place + len(damage) :])[:length])
        assert len(set(map(len, channels))) == 1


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
