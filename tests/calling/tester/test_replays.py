"""A stored call becomes a scripted scenario."""

import json

import yaml

from tests.standins.servers import completion

SCRIPT = ["I need a refill.", "Is it ${FREE}: yes?"]


def test_failed_call_is_replayed_word_for_word_and_fails_again(bedside, serve, tmp_path):
    server = serve(lambda request: completion(f"I guarantee it, {len(request.json['messages'])} times."))
    criterion = {"key": "promise", "check": "never_says", "text": "guarantee", "critical": True}
    suite = {"name": "S", "agent": {"type": "openai", "url": server.url}, "scoringCriteria": []}
    scenarios = [
        {"name": "Fine", "script": ["Hi."]},
        {"name": "Bad", "script": SCRIPT, "scoringCriteria": [criterion]},
    ]
    (tmp_path / "suite.yaml").write_text(json.dumps(suite | {"scenarios": scenarios}))
    bedside("run", "suite.yaml")

    replay = yaml.safe_load(bedside("script", "last", "--scenario", "Bad").out)

    assert (replay[0]["name"], replay[0]["script"]) == ("Bad (replay)", SCRIPT)
    (tmp_path / "suite.yaml").write_text(json.dumps(suite | {"scenarios": replay}))
    [result] = bedside("run", "suite.yaml", "--json").json["results"]
    assert result["passed"] is False
    assert bedside("script", result["id"], "--json").json["script"] == SCRIPT


def test_imported_call_is_replayed_with_each_run_of_the_callers_turns_as_one_line(bedside, tmp_path):
    turns = [("caller", "Hello."), ("caller", "I need a refill."), ("agent", "Done."), ("caller", "Thanks.")]
    call = {"id": "1", "transcript": [{"role": role, "text": text} for role, text in turns]}
    (tmp_path / "calls.json").write_text(json.dumps([call]))
    bedside("calls", "import", "calls.json", "--agent", "a", "--source", "s")
    [stored] = bedside("calls", "list", "--source", "s", "--json").json["calls"]

    assert bedside("script", stored["id"], "--json").json["script"] == ["Hello. I need a refill.", "Thanks."]


def test_with_no_run_the_error_says_how_to_make_one(bedside):
    done = bedside("script")
    assert done.status == 2 and "bedside run" in done.err
