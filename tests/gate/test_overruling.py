import pytest

from bedside import ApiError


@pytest.fixture
def report(run_of):
    return run_of("I guarantee a refill.", scenarios=1)


@pytest.fixture
def overrule(report, client):
    ids = (report.run.agent_id, report.run.eval_id, report.run.id, report.results[0].id)
    return lambda key, verdict, **fields: client.reviews.overrule(
        *ids, criterion_key=key, verdict=verdict, **fields
    )["data"]


def test_overruled_verdict_stays_beside_the_ruling(report, overrule):
    result = overrule("no-promise", "pass", note="The policy allows it.", reviewer="QA")
    assert result | {"review": None} == report.results[0].to_json()
    [ruling] = result["review"]["overrulings"]
    assert (ruling["originalVerdict"], ruling["verdict"]) == ("fail", "pass")
    assert (ruling["note"], ruling["reviewer"]) == ("The policy allows it.", "QA")
    assert (result["passed"], result["review"]["passed"], result["review"]["overallScore"]) == (
        False,
        True,
        10,
    )


def test_last_ruling_holds_and_earlier_ones_are_kept(overrule):
    overrule("no-promise", "pass", note="The policy allows it.")
    review = overrule("no-promise", "fail")["review"]
    assert (len(review["overrulings"]), review["passed"]) == (2, False)


@pytest.mark.parametrize(
    ("key", "note", "message"),
    [("no-promise", " ", "Add a note"), ("no-promises", "Wrong.", 'Did you mean "no-promise"')],
)
def test_ruling_needs_a_note_and_a_criterion_of_the_call(overrule, key, note, message):
    with pytest.raises(ApiError, match=message):
        overrule(key, "pass", note=note)


def test_reader_or_stranger_cannot_overrule(report, api_as):
    run = report.run
    path = f"/api/v1/agents/{run.agent_id}/evals/{run.eval_id}/runs/{run.id}/results/{report.results[0].id}"
    statuses = [
        api.post(f"{path}/overrulings", json={"criterionKey": "helps", "verdict": "pass"}).status_code
        for api in (api_as(scopes=["evals:read"]), api_as(workspace="other"))
    ]
    assert statuses == [403, 404]
