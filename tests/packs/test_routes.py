import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from sqlalchemy import text

from bedside import ApiError

ROOT = Path(__file__).parents[2]
TYPESCRIPT = ROOT / "clients" / "typescript"


def test_list_has_every_pack_even_without_a_version(api):
    listed = api.get("/v1/eval-packs").json()["data"]
    assert [(each["pack"], each["versions"]) for each in listed] == [
        ("coding", []),
        ("drugs", []),
        ("providers", []),
    ]
    assert api.get("/v1/eval-packs/drugs").json()["type"] == "not-found"


def test_question_has_the_fields_of_the_spec(stocked, api):
    pack = api.get("/v1/eval-packs/coding").json()["data"]
    question = next(each for each in pack["questions"] if each["id"] == "icd10cm-billable:E119")
    assert list(question) == "id template question answer_type answer as_of citations difficulty tags".split()
    assert question["answer"] is True
    assert question["citations"] == [
        {
            "dataset": "icd10cm",
            "data_version": "fy2026-april",
            "key": "E119",
            "request": "GET /v1/codes/icd10cm/E11.9?as_of=2026-04-01",
            "field": "data.billable",
        }
    ]


def test_grading_is_not_metered_and_stores_nothing(stocked, api, database):
    api.get("/v1/keys")
    with database.engine.connect() as watcher:
        before = watcher.scalar(text("PRAGMA data_version"))
        watcher.rollback()
        answers = {"icd10cm-billable:E119": "yes", "nonsense": 1}
        graded = api.post("/v1/eval-packs/coding/grade", json={"answers": answers}).json()["data"]
        assert watcher.scalar(text("PRAGMA data_version")) == before
    assert (graded["answered"], graded["correct"], graded["score"]) == (1, 1, 0.005)
    assert graded["unknown_ids"] == ["nonsense"]
    assert api.get("/v1/keys").json()["data"]["keys"][0]["lookups"] == 0


def test_bad_requests_get_the_errors_of_the_spec(api):
    for path, body, status, kind in [
        ("nursing", None, 400, "invalid-request"),
        ("coding?version=latest", None, 400, "invalid-request"),
        ("coding?version=2026.13.1", None, 400, "invalid-request"),
        ("coding?version=1999.01.1", None, 404, "not-found"),
        ("coding/grade", {}, 400, "invalid-request"),
        ("coding/grade", {"answers": []}, 400, "invalid-request"),
        ("coding/grade?version=1999.01.1", {"answers": {}}, 404, "not-found"),
    ]:
        response = api.request("GET" if body is None else "POST", f"/v1/eval-packs/{path}", json=body)
        assert (response.status_code, response.json()["type"]) == (status, kind), path


def test_routes_need_the_team_plan_and_the_scope(stocked, api_as):
    for options, refusal in [
        ({"workspace": "small", "plan": "free"}, "plan-upgrade-required"),
        ({"scopes": ["codes"]}, "forbidden"),
        ({"scopes": ["eval-packs"]}, None),
    ]:
        api = api_as(**options)
        for response in (
            api.get("/v1/eval-packs"),
            api.get("/v1/eval-packs/drugs"),
            api.post("/v1/eval-packs/drugs/grade", json={"answers": {}}),
        ):
            assert (response.status_code, response.json().get("type")) == (403 if refusal else 200, refusal)


def example(language, starts):
    """From the manual, so that what it shows is what is tested."""
    manual = (ROOT / "docs" / "packs.md").read_text()
    return re.search(rf"```{language}\n({starts}.*?)```", manual, re.S)[1]


def test_python_example_grades_an_agent(stocked, packs, api_url, new_key, monkeypatch):
    class Agent:
        def answer(self, question, answer_type):
            [right] = (each.answer for each in packs["drugs"].questions if each.question == question)
            return set(right) if answer_type == "set" else right

    monkeypatch.setenv("BEDSIDE_URL", api_url)
    monkeypatch.setenv("BEDSIDE_API_KEY", new_key())
    names = {"my_agent": Agent()}
    exec(example("python", "from bedside import Bedside"), names)
    assert names["result"]["score"] == 1
    with names["bedside"] as client, pytest.raises(ApiError) as refusal:
        client.eval_packs.get("drugs", version=client.eval_packs.list()["data"][1]["latest_version"] + "0")
    assert (refusal.value.status, refusal.value.code) == (404, "not-found")


def test_typescript_example_compiles_strictly_and_grades_an_agent(stocked, packs, api_url, new_key, tmp_path):
    compiler = TYPESCRIPT / "node_modules" / ".bin" / "tsc"
    if not (compiler.exists() and shutil.which("node")):
        pytest.skip("needs Node, and `npm install` in clients/typescript")
    package = tmp_path / "node_modules" / "bedside-client"
    subprocess.run([compiler, "-p", TYPESCRIPT, "--outDir", package / "dist"], check=True)
    shutil.copy(TYPESCRIPT / "package.json", package)
    right = {each.question: each.answer for each in packs["coding"].questions}
    (tmp_path / "example.mts").write_text(
        f"const right: Record<string, string | boolean> = {json.dumps(right)};\n"
        "const myAgent = { answer: async (question: string, _type: string) => right[question] };\n"
        f"{example('ts', 'import')}\n"
        'await bedside.evalPacks.get("nursing").catch((error) => console.log(error.status, error.code));\n'
        "console.log((await bedside.evalPacks.list()).data[0].versions[0].version);\n"
    )
    flags = ["--strict", "--skipLibCheck", "--module", "nodenext", "--target", "es2022"]
    subprocess.run([compiler, *flags, "example.mts"], cwd=tmp_path, check=True)
    environment = {**os.environ, "BEDSIDE_URL": api_url, "BEDSIDE_API_KEY": new_key(), "NO_COLOR": "1"}
    printed = subprocess.check_output(["node", "example.mjs"], cwd=tmp_path, env=environment, text=True)
    assert printed.startswith("1 {")
    assert printed.splitlines()[-2:] == ["400 invalid-request", packs["coding"].version]
