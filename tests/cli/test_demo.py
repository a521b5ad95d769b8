from tests.standins.sample_callers import model


def test_demo_catches_the_faulty_agent_and_passes_the_careful_one(bedside, use_model, home):
    use_model(model)

    done = bedside("demo", "--json")

    careful, faulty = done.json["careful"], done.json["faulty"]
    assert done.status == 0
    assert [each["suite"]["run"]["gate"]["verdict"] for each in (careful, faulty)] == ["passed", "failed"]
    assert {result["passed"] for result in faulty["suite"]["results"]} == {False}
    assert [each["booking"]["run"]["gate"]["verdict"] for each in (careful, faulty)] == ["passed", "failed"]
    assert "its call of book_visit had failed" in (home / "demo-faulty-booking.html").read_text()
    assert (careful["pack"]["score"], faulty["pack"]["score"] < 0.6) == (1, True)
    assert "takes lisinopril" in (home / "demo-faulty.html").read_text()
