from tests.standins import scripted
from tests.standins.servers import Response


def by_status(done, status):
    findings = done.json["findings"]
    return {each["subject"]: each["message"] for each in findings if each["status"] == status}


def test_sound_set_up_has_no_problem_and_says_how_to_load_data(bedside, use_model, write_suite):
    use_model()
    agent = write_suite(scripted.agent("Hello."))

    done = bedside("doctor", "suite.yaml", "--json")

    assert (done.status, len(agent.requests)) == (0, 1)
    assert {"database", "model for tester, judge, triage", "agent refills"} <= set(by_status(done, "ok"))
    assert "bedside data sync ndc" in by_status(done, "note")["data ndc"]


def test_every_problem_is_reported_at_once_with_its_fix(bedside, use_model, write_suite):
    use_model(lambda request: Response(status=401))
    write_suite(scripted.agent("Hello.")).stop()

    done = bedside("doctor", "suite.yaml", "--json", BEDSIDE_HOME="suite.yaml/home")

    database, model, agent = by_status(done, "problem").values()
    assert done.status == 3
    assert ("BEDSIDE_HOME" in database, "BEDSIDE_MODEL_KEY" in model, "`url`" in agent) == (True, True, True)


def test_model_that_is_not_there_yet_is_not_downloaded(bedside, tmp_path):
    done = bedside("doctor", BEDSIDE_MODEL_CACHE=str(tmp_path / "models"), HF_HUB_OFFLINE="1")

    assert (done.status, "is downloaded on first use" in done.out) == (0, True)
