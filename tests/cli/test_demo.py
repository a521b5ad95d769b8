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


def test_demo_leads_with_the_verdicts_and_their_words_and_prints_no_statistic(bedside, use_model):
    use_model(model)

    out = bedside("demo").out

    assert [line.split()[:2] for line in out.strip().splitlines()[1:3]] == [
        ["careful", "passed"],
        ["faulty", "failed"],
    ]
    assert 'agent: "You\'re all set!"' in out and "The published answer" in out
    assert not any(word in out for word in ("interval", "pass^", "Tokens", "Weight"))
