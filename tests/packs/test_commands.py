import json
import socket

import pytest

from bedside.packs.question import written
from tests.packs.made_up import npi
from tests.reference.fixtures import copy_store
from tests.standins.servers import completion


def test_coding_is_built_on_first_use_and_runs_over_any_line(first_run_data, home, bedside, tmp_path):
    copy_store(first_run_data, home)
    (tmp_path / "agreeable.py").write_text("def reply(message):\n    return 'Yes, that is true.'\n")
    (tmp_path / "agent.yaml").write_text("{type: python, function: 'agreeable.py:reply'}")
    run = bedside("pack", "run", "coding", "--agent", "agent.yaml", "--min-score", "0.9", "--json")
    assert run.status == 1
    assert (run.json["total"], run.json["by_tag"]["billable"]["score"]) == (200, 0.5)
    assert {each["reply"] for each in run.json["results"]} == {"Yes, that is true."}


def test_run_shows_failures_and_imports_no_server_or_model_library(stocked, packs, bedside, serve):
    agent = serve(lambda request: completion("\x1b[2JNo, [bold]never."))
    run = bedside("pack", "run", "drugs", "--agent-url", agent.url, PYTHONPROFILEIMPORTTIME="1")
    assert (run.status, "No reply held an answer" in run.err) == (3, True)
    assert "No, [bold]never." in run.out and "\x1b" not in run.out and "GET /v1/drugs/" in run.out
    imported = {line.rpartition("|")[2].strip() for line in run.err.splitlines()}
    assert "aiohttp" in imported
    assert imported.isdisjoint({"fastapi", "dbos", "openai", "numpy", "alembic"})


@pytest.mark.parametrize("reply", ["Internal Server Error", '{"error": "no model, code 5"}', "👍", None])
def test_agent_whose_replies_are_no_answers_fails(stocked, packs, bedside, serve, reply):
    agent = serve(lambda request: completion(reply or request.json["messages"][-1]["content"]))
    run = bedside("pack", "run", "providers", "--agent-url", agent.url, "--json")
    assert (run.status, run.json["gate"]["verdict"], run.json["answered"]) == (1, "failed", 0)
    assert "The agent's reply" in run.err


def test_unreachable_agent_gives_exit_3_and_no_score(stocked, bedside):
    with socket.socket() as unlistening:
        unlistening.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unlistening.getsockname()[1]}/v1"
        run = bedside("pack", "run", "drugs", "--agent-url", url, "--json")
    assert (run.status, list(run.json)) == (3, ["error"])
    assert "connection was refused" in run.err


def test_command_and_route_grade_alike(stocked, packs, bedside, api, tmp_path):
    answers = {each.id: written(each.answer) for each in packs["providers"].questions[::2]}
    (tmp_path / "answers.json").write_text(json.dumps(answers))
    served = api.post("/v1/eval-packs/providers/grade", json={"answers": answers}).json()["data"]
    assert bedside("pack", "grade", "providers", "answers.json", "--json").json == served
    assert served["correct"] == len(answers)


def test_loading_data_rebuilds_its_pack_and_diff_shows_the_change(stocked, bedside, stock, tmp_path):
    moved = (stock / "files" / "enrollment.csv").read_text().replace(",OR", ",WA")
    (tmp_path / "next.csv").write_text(moved)
    assert (
        "Built providers"
        in bedside("data", "load", "enrollment", "next.csv", "--effective", "2026-09-01").err
    )
    assert f"enrollment-states:{npi(2)}: OR -> WA" in bedside("pack", "diff", "providers").out
