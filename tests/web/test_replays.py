import yaml


def test_call_becomes_a_scripted_scenario_from_its_page(visitor, failed_run):
    page = "/app/runs/{run}/calls/{result}".format(**failed_run)
    assert f"{page}/script" in visitor.get(page).text

    [written] = yaml.safe_load(visitor.get(f"{page}/script.yaml").text)
    added = visitor.submit(f"{page}/script")

    assert written["script"] and "goal" not in written
    assert written["name"] in added.text
