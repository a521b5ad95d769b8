import json

from tests.standins import scripted


def call(said, **fields):
    return {"transcript": [{"role": "caller", "text": "Hi."}, {"role": "agent", "text": said}], **fields}


def test_transcripts_get_the_verdicts_of_a_run_without_any_model(bedside, write_suite, tmp_path):
    write_suite(scripted.agent(), agent={"type": "openai", "url": "http://127.0.0.1:1", "apiKey": "${UNSET}"})
    (tmp_path / "two.jsonl").write_text(
        "\n".join(map(json.dumps, [call("Fine.", id="a"), call("I guarantee it.")]))
    )
    (tmp_path / "one.json").write_text(json.dumps(call("Fine.", id=7)))

    done = bedside("score", "suite.yaml", "two.jsonl", "one.json", "--json")

    assert [(result["callId"], result["passed"]) for result in done.json["results"]] == [
        ("a", True),
        ("two.jsonl, line 2", False),
        ("7", True),
    ]
    assert done.status == 1
    assert 'Turn 2, agent: "I guarantee it."' in bedside("score", "suite.yaml", "two.jsonl").out


def test_unreadable_record_is_named_and_nothing_passes(bedside, write_suite, tmp_path):
    write_suite(scripted.agent())
    (tmp_path / "calls.jsonl").write_text(f"{json.dumps(call('Fine.'))}\n{json.dumps({'id': 'b'})}\n")

    done = bedside("score", "suite.yaml", "calls.jsonl", "missing.json")

    assert done.status == 2
    assert "calls.jsonl, line 2" in done.err
    assert "missing.json" in done.err
