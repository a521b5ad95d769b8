import pytest

from bedside.errors import BadInput
from bedside.running.suite_file import read_suite_file
from bedside.service.imports.local import append_scenarios
from bedside.service.suites.tables import ScenarioRow
from bedside.suite import Scenario

NEW = Scenario(name="New: one", goal='Say "no" # twice', facts={"date_of_birth": "1954-03-04", "id": "007"})
ROWS = [ScenarioRow(definition=NEW.to_json(), source_call_id="c1")]


@pytest.mark.parametrize(
    "text",
    [
        "name: S",
        "name: S\nscenarios: []  # none yet\nmaxTurns: 3\n",
        "name: S\nscenarios:\nmaxTurns: 3\n",
        "name: S\nscenarios:\n- name: Old\n  goal: Go",
        "name: S\r\nscenarios:\r\n    - {name: Old, goal: Go}\r\n\r\n# Turns\r\nmaxTurns: 3\r\n",
        "name: Café\nscenarios:\n  - name: Old\n    goal: |\n      Go\n      # on\nmaxTurns: 3\n",
    ],
)
def test_scenarios_are_added_to_a_suite_file_and_the_rest_means_what_it_did(tmp_path, text):
    path = tmp_path / "suite.yaml"
    path.write_bytes(text.encode())
    before = read_suite_file(path)
    append_scenarios(path, ROWS)
    assert read_suite_file(path) == before.model_copy(update={"scenarios": [*before.scenarios, NEW]})


def test_file_that_cannot_take_them_is_left_as_it_was(tmp_path):
    path = tmp_path / "suite.yaml"
    path.write_text(text := "name: S\nscenarios: [{name: Old, goal: Go}]\n")
    with pytest.raises(BadInput, match="brackets"):
        append_scenarios(path, ROWS)
    assert path.read_text() == text
