import os
import sys

import pytest

from bedside.language.light import FILES, about
from tests.api.evals import create
from tests.standins import scripted, vendors
from tests.standins.servers import Response, completion


@pytest.fixture(autouse=True)
def no_models_yet(tmp_path, monkeypatch):
    monkeypatch.setenv("BEDSIDE_MODEL_CACHE", str(tmp_path / "models"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")


def by_status(done, status):
    findings = done.json["findings"]
    return {each["subject"]: each["message"] for each in findings if each["status"] == status}


def test_sound_set_up_has_no_problem_and_says_how_to_load_data(bedside, use_model, write_suite):
    model = use_model(lambda request: completion(vendors.capable(request.json)))
    agent = write_suite(scripted.agent("Hello."))

    done = bedside("doctor", "suite.yaml", "--json")

    assert (done.status, len(agent.requests), len(model.requests)) == (0, 1, 3)
    assert {"database", "model for tester, judge, triage", "agent refills"} <= set(by_status(done, "ok"))
    assert "bedside data sync ndc" in by_status(done, "note")["data ndc"]


def test_every_problem_is_reported_at_once_with_its_fix(bedside, use_model, write_suite):
    use_model(lambda request: Response(status=401))
    write_suite(scripted.agent("Hello.")).stop()

    done = bedside("doctor", "suite.yaml", "--json", BEDSIDE_HOME="suite.yaml/home")

    database, model, agent = by_status(done, "problem").values()
    assert done.status == 3
    assert ("BEDSIDE_HOME" in database, "BEDSIDE_MODEL_KEY" in model, "`url`" in agent) == (True, True, True)


def test_models_that_are_not_there_yet_are_not_downloaded(bedside):
    done = bedside("doctor", "--json", BEDSIDE_READER_MODEL="SmolLM3-3B")

    notes = by_status(done, "note")
    assert done.status == 0
    assert notes["light reader"].startswith(about()["repository"])
    for subject in ("model for tester, triage", "light reader", "model for reader"):
        assert "is downloaded on first use" in notes[subject]


def test_model_that_answers_but_cannot_do_a_role_is_a_problem_for_that_role(bedside, use_model):
    url = use_model(lambda request: completion("No.")).url

    done = bedside("doctor", "--json", BEDSIDE_READER_MODEL_URL=url, BEDSIDE_TTS_URL=url, BEDSIDE_STT_URL=url)

    roles = {subject.removeprefix("model for ") for subject in by_status(done, "problem")}
    assert (done.status, roles) == (3, {"judge", "reader", "hearing", "speaking"})
    assert "model for triage" in by_status(done, "note")


def test_missing_library_is_named_and_no_model_file_is_blamed(bedside, tmp_path):
    (tmp_path / "xllamacpp.py").write_text("raise ImportError('libgomp.so.1: cannot open shared object')")
    (tmp_path / "own.gguf").write_bytes(b"GGUF")
    path = os.pathsep.join([str(tmp_path), *sys.path])

    done = bedside("doctor", "--json", PYTHONPATH=path, BEDSIDE_TESTER_MODEL="own.gguf")

    assert "libgomp1" in by_status(done, "problem")["model for tester, triage"]


@pytest.mark.parametrize(
    ("files", "status", "words"),
    [
        (("model.safetensors", "tokenizer.json"), "note", "is not used"),
        ((), "problem", "vocab.txt"),
        (FILES, "problem", "damaged"),
    ],
)
def test_users_copy_of_the_light_readers_encoder_is_checked(
    bedside, use_model, tmp_path, files, status, words
):
    use_model()
    for name in files:
        (tmp_path / name).touch()

    assert words in by_status(bedside("doctor", "--json", BEDSIDE_CHECK_MODEL="."), status)["light reader"]


def test_lost_secret_key_is_a_problem_and_no_new_one_is_made(bedside, use_model, api, home):
    use_model()
    connection = {"type": "openai", "url": "http://127.0.0.1:9/v1", "apiKey": "k"}
    agent = create(api, "/api/v1/agents", name="a", connection=connection)
    create(api, f"{agent}/evals", name="A", backend={"apiKey": "of-staging"})
    assert "secret key" in by_status(bedside("doctor", "--json"), "ok")

    (home / "secret.key").unlink()
    missing = bedside("doctor", "--json")
    assert (missing.status, (home / "secret.key").exists()) == (3, False)
    assert "missing, so 2 of the 2 stored secrets" in by_status(missing, "problem")["secret key"]

    other = bedside("doctor", "--json", BEDSIDE_SECRET_KEY="x" * 32)
    assert "not the one" in by_status(other, "problem")["secret key"]
