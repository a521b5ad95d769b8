import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from bedside.cli.app import main
from bedside.demo import STARTER_SUITE
from bedside.running.suite_file import read_runnable_suite

SCHEMA = Path(__file__).parents[2] / "docs" / "suite.schema.json"


def test_starter_suite_is_runnable_and_never_overwritten(bedside, tmp_path):
    assert bedside("init").status == 0
    suite, agent = read_runnable_suite(tmp_path / "suite.yaml")
    assert (bool(suite.scenarios), agent.type) == (True, "openai")

    (tmp_path / "suite.yaml").write_text("mine")
    assert bedside("init").status == 2
    assert (tmp_path / "suite.yaml").read_text() == "mine"


def test_published_schema_is_current(bedside):
    assert bedside("schema").out == SCHEMA.read_text(), "Run: bedside schema > docs/suite.schema.json"


def test_schema_accepts_the_starter_and_refuses_misspelt_options():
    schema = json.loads(SCHEMA.read_text())
    text = STARTER_SUITE.read_text().replace("1954-03-04", "'1954-03-04'")

    jsonschema.validate(yaml.safe_load(text), schema)
    for right, wrong in [("pattern:", "patern:"), ("url:", "uri:"), ("goal:", "gaol:")]:
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(yaml.safe_load(text.replace(right, wrong)), schema)


def test_unforeseen_error_exits_with_3_and_keeps_its_message_to_itself(monkeypatch, capsys):
    def fail():
        raise ValueError("Walter Green")

    monkeypatch.setattr("bedside.cli.init.schema", fail)
    monkeypatch.setattr("sys.argv", ["bedside", "schema"])
    with pytest.raises(SystemExit) as stopped:
        main()

    said = capsys.readouterr().err
    assert (stopped.value.code, "ValueError at" in said, "Walter" in said) == (3, True, False)
