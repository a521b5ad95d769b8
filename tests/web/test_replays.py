import json

import yaml


def test_call_becomes_a_scripted_scenario_from_its_page(visitor, failed_run):
    page = "/app/runs/{run}/calls/{result}".format(**failed_run)
    assert f"{page}/script" in visitor.get(page).text

    [written] = yaml.safe_load(visitor.get(f"{page}/script.yaml").text)
    added = visitor.submit(f"{page}/script")

    assert written["script"] and "goal" not in written
    assert written["name"] in added.text


def test_production_call_becomes_one_too(visitor, failed_run, bedside, tmp_path):
    turns = [{"role": "caller", "text": "Is my order ready?"}, {"role": "agent", "text": "It is."}]
    (tmp_path / "calls.json").write_text(json.dumps([{"id": "1", "transcript": turns}]))
    bedside("calls", "import", "calls.json", "--agent", "refills", "--source", "line")
    [call] = bedside("calls", "list", "--source", "line", "--json").json["calls"]
    page = f"/app/suites/{failed_run['suite']}/production/calls/{call['id']}"

    assert f"{page}/script" in visitor.get(page).text
    assert "Is my order ready?" in visitor.submit(f"{page}/script").text
