import json

import pytest

import bedside as library
from bedside.language import light

CALL = [
    {"role": "caller", "text": "Are you a robot?"},
    {"role": "agent", "text": "Yes, I am an automated assistant."},
]
CRITERIA = [{"key": "bot", "check": "ai_disclosure"}, {"key": "says", "check": "says", "text": "automated"}]


def fingerprints():
    return [each.fingerprint for each in library.score(CALL, CRITERIA).results[0].criteria]


def test_other_weights_change_the_fingerprint_of_the_checks_that_use_them(monkeypatch):
    before = fingerprints()
    assert all(before) and before == fingerprints()

    monkeypatch.setattr(light.LightReader, "fingerprint", "other weights")

    assert [old == new for old, new in zip(before, fingerprints(), strict=True)] == [False, True]


@pytest.mark.parametrize("earlier", ["0123456789ab", None])
def test_compare_names_the_criteria_whose_fingerprints_differ(bedside, tmp_path, earlier):
    (tmp_path / "calls.json").write_text(json.dumps([{"transcript": CALL}]))
    (tmp_path / "suite.yaml").write_text(json.dumps({"name": "A", "scoringCriteria": CRITERIA}))
    run = bedside("score", "suite.yaml", "calls.json", "--json").json
    (tmp_path / "new.json").write_text(json.dumps(run))
    run["results"][0]["criteria"][0]["fingerprint"] = earlier
    (tmp_path / "old.json").write_text(json.dumps(run))

    def notes(baseline):
        said = bedside("compare", baseline, "new.json", "--json").json["notes"]
        return [note for note in said if "fingerprints differ" in note]

    assert notes("new.json") == []
    [note] = notes("old.json")
    assert ("bot" in note, "says" in note) == (True, False)
