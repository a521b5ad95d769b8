"""Building a pack from a user's table, and using it."""

import io
import json
import shutil
import subprocess

import pytest
from openpyxl import Workbook

from bedside.errors import BadInput, TooLarge
from bedside.packs.exports import export
from bedside.packs.own import rows
from bedside.service.packs.operations import diff_versions, get_pack, list_packs
from bedside.service.packs.own import build_own_pack
from bedside.service.workspaces.operations import create_workspace, default_workspace
from tests.packs.own_tables import BENEFITS, COPAY, EXAMPLE, pack_file
from tests.reference import made_files as made
from tests.standins.servers import completion

HEADER, GOLD, SILVER = BENEFITS


@pytest.fixture
def workspace(database):
    return default_workspace(database)


@pytest.fixture
def build(workspace, tmp_path):
    return lambda *table, size=None, **fields: build_own_pack(
        workspace, pack_file(tmp_path, *table, **fields), size=size
    )


@pytest.fixture
def answers(build, workspace):
    def of_cells(*cells, heading="Copay", **template):
        table = [["Plan", "Service", heading], *([f"P{n}", "X", cell] for n, cell in enumerate(cells))]
        build(table, templates=[COPAY | {"answer": heading} | template])
        return [each.written_answer for each in get_pack(workspace, "benefits").questions]

    return of_cells


def test_question_has_an_id_from_its_key_and_cites_its_file_and_row(build, workspace):
    build([["Benefits 2027"], [], *BENEFITS], tags="Plan")
    gold, silver = get_pack(workspace, "benefits").questions
    assert (gold.id, gold.question) == (
        "copay:gold:specialist",
        "What is the Specialist copay on the Gold plan?",
    )
    assert (silver.answer, silver.unit, silver.tags) == (1070.5, "$", ["copay", "silver"])
    [cited] = silver.citations
    assert (cited.dataset, cited.row, cited.field, cited.key) == (
        "benefits.csv",
        5,
        "Copay",
        "Silver / Specialist",
    )


def test_total_under_the_table_is_not_asked_about(build, workspace):
    built = build([*BENEFITS, ["Total:", "", "$1,110.50"]])
    assert [each.answer for each in get_pack(workspace, "benefits").questions] == [40, 1070.5]
    assert "Left out, as no part of the table: row 4." in built.notes


def test_table_that_was_only_saved_again_makes_no_version(build):
    first = build()
    for file, content in {
        "semicolons.csv": made.table([["Title"], [], *BENEFITS, ["", "", ""], ["* A note"]], ";").encode(
            "utf-8-sig"
        ),
        "unicode.txt": made.table([[" PLAN", "service", "copay "], SILVER, GOLD, GOLD], "\t").encode(
            "utf-16"
        ),
        "numbers.xlsx": made.workbook([HEADER, [*GOLD[:2], 40], [*SILVER[:2], 1070.5]]),
    }.items():
        again = build(content, file)
        assert (again.version, again.changed) == (first.version, False), file


def test_every_sheet_with_the_columns_is_read_and_a_percentage_stays_one(build, workspace):
    book, saved = Workbook(), io.BytesIO()
    book.active.append(["Read me"])
    for plan, copay, style in (("Gold", 40, '"$"0.00'), ("Silver", 0.07, "0%")):
        sheet = book.create_sheet(plan)
        sheet.append(HEADER)
        sheet.append([plan, "MRI", copay])
        sheet["C2"].number_format = style
    book.save(saved)
    build(saved.getvalue(), "plans.xlsx")
    assert [
        (each.written_answer, each.citations[0].request) for each in get_pack(workspace, "benefits").questions
    ] == [
        ("$40", 'plans.xlsx, sheet "Gold", row 2'),
        ("7%", 'plans.xlsx, sheet "Silver", row 2'),
    ]


def test_changed_table_makes_a_version_and_leaves_the_old_one_as_it_was(build, workspace):
    first = build()
    before = get_pack(workspace, "benefits")
    second = build([HEADER, ["Bronze", "Specialist", "$90"], [*GOLD[:2], "40%"]])
    changes = diff_versions(workspace, "benefits")
    assert (changes.from_version, changes.to_version) == (first.version, second.version)
    assert [[each.id for each in some] for some in (changes.added, changes.changed, changes.removed)] == [
        [f"copay:{plan}:specialist"] for plan in ("bronze", "gold", "silver")
    ]
    assert get_pack(workspace, "benefits", first.version) == before


def test_sample_is_used_only_by_name(build, workspace):
    whole, sample = build(), build(size=1)
    assert (sample.question_count, get_pack(workspace, "benefits").version) == (1, whole.version)


def test_amounts_are_read_as_people_write_them(answers):
    written = ["$25", "25", "25.00", "$ 25", "25 USD", "$25 copay", "$25/visit", "twenty-five dollars", "25*"]
    assert answers(*written) == ["$25"] * len(written)
    assert answers("$1,500.50", "1 500", "$1.5k", ".5") == ["$1,500.50", "$1,500", "$1,500", "$0.50"]
    assert answers("25,50", "1.500,00 $", "25") == ["$25.50", "$1,500", "$25"]
    assert answers("No charge", "Free", "None", "$0") == ["$0"] * 4
    assert answers("20% coinsurance", "$20") == ["20%", "$20"]
    assert answers("20", heading="Coinsurance", question="What do I pay on {Plan}?") == ["20%"]
    assert answers("20 visits", heading="Limit", question="How many visits does {Plan} pay for?") == ["20"]


def test_cell_that_is_more_than_an_amount_is_text_and_one_that_is_empty_is_not_asked(build, workspace):
    cells = ["Not covered", "20% after deductible", "$10 to $20", "", "N/A"]
    built = build([HEADER, *([f"P{n}", "X", cell] for n, cell in enumerate(cells))])
    asked = get_pack(workspace, "benefits").questions
    assert [(each.answer_type, each.answer) for each in asked] == [("text", cell) for cell in cells[:3]]
    assert [note.rpartition(": ")[2] for note in built.notes] == ["row 5, row 6.", "row 2, row 3, row 4."]


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        *(([cell], "is not an amount") for cell in ("TBD", "$2O", "<25", "(25)", "25+", "1.2E+15")),
        (["#REF!"], "spreadsheet's error"),
        (["$1.500"], "thousands or decimals"),
        (["1,500", "25,50"], "thousands or decimals"),
        (["20", "$25", "10%"], "dollars or a percentage"),
        (["20", "10%"], "dollars or a percentage"),
        (["0.2", "10%"], "0.2% or 20%"),
    ],
)
def test_amount_that_is_unclear_is_refused_with_its_row(answers, cells, cause):
    with pytest.raises(BadInput, match=f'benefits.csv, row 2: .* under "Copay" .*{cause}'):
        answers(*cells)


@pytest.mark.parametrize(
    ("table", "fields", "cause"),
    [
        ([*BENEFITS, ["gold ", "SPECIALIST", "$45"]], {}, r'"\$40" in row 2 but "\$45" in row 4'),
        (
            [*BENEFITS, ["\N{FULLWIDTH LATIN CAPITAL LETTER G}old.", "Specialist", "$45"]],
            {},
            "row 2 but .* row 4",
        ),
        ([*BENEFITS, [*GOLD[:2], "40%"]], {}, "row 2 but .* row 4"),
        (
            BENEFITS,
            {"templates": [COPAY | {"question": "{Service}?"}]},
            "row 2 .* row 3.* add {Plan} to the q",
        ),
        ([*BENEFITS, ["", "MRI", "$5"]], {}, 'row 4: "Plan" is empty'),
        ([*BENEFITS, ["Gold", "MRI", "$1", "500"]], {}, "line 4: this row has 4 cells"),
        ([HEADER], {}, "no row with an answer"),
        (BENEFITS, {"key": ["Plans", "Service"]}, 'Did you mean "Plan"'),
        (BENEFITS, {"name": "Coding"}, "line 1: `name` of the pack is that of a published pack"),
        (BENEFITS, {"name": "a/b"}, "letters, digits and hyphens"),
        (BENEFITS, {"templates": [COPAY, COPAY]}, 'the id "copay" twice'),
        (BENEFITS, {"templates": [COPAY | {"type": "numbr"}]}, 'line 10: .* Did you mean "number"'),
        (BENEFITS, {"templates": [COPAY | {"type": "boolean"}]}, "row 2: .* neither a yes nor a no"),
        (BENEFITS, {"templates": [COPAY | {"question": "Is {Plan} {Copay}?"}]}, "gives its answer away"),
        (BENEFITS, {"templates": [COPAY | {"question": "How much?"}]}, "names no column"),
    ],
)
def test_mistake_is_refused_with_its_place_and_nothing_is_stored(build, workspace, table, fields, cause):
    with pytest.raises(BadInput, match=cause):
        build(table, **fields)
    assert len(list_packs(workspace)) == 3


def test_table_past_a_limit_is_refused(build, monkeypatch):
    with pytest.raises(TooLarge, match="1,000 characters"):
        build([HEADER, ["Gold", "x" * 1001, "$1"]])
    monkeypatch.setattr(rows, "MAX_SIZE", 1)
    with pytest.raises(TooLarge, match="more rows than the limit"):
        build()


def test_pack_is_served_to_its_workspace_alone(build, database, api, api_as, tmp_path):
    build()
    other = api_as(workspace="other")
    assert [each["pack"] for each in api.get("/v1/eval-packs").json()["data"]][3:] == ["benefits"]
    body = {"answers": {"copay:gold:specialist": "$40", "copay:silver:specialist": 107050}}
    assert api.post("/v1/eval-packs/benefits/grade", json=body).json()["data"]["score"] == 0.5
    assert "benefits" not in other.get("/v1/eval-packs").text
    assert other.get("/v1/eval-packs/benefits").status_code == 400
    assert other.post("/v1/eval-packs/benefits/grade", json=body).status_code == 400
    assert "benefits" not in other.get("/v1/eval-packs/benefit").text
    build_own_pack(create_workspace(database, "third"), pack_file(tmp_path, [HEADER, GOLD]))
    assert api.get("/v1/eval-packs/benefits").json()["data"]["question_count"] == 2


def test_example_is_built_and_run_and_a_wrong_answer_shows_its_row(bedside, workspace, serve):
    assert "Built benefits" in bedside("pack", "build", EXAMPLE).out
    known = {each.question: each.written_answer for each in get_pack(workspace, "benefits").questions}
    known["What is the specialist copay on the Gold plan?"] = "It is $70, not $40."
    agent = serve(lambda request: completion(known[request.json["messages"][-1]["content"]]))
    run = bedside("pack", "run", "benefits", "--agent-url", agent.url, "--min-score", "1")
    assert run.status == 1 and "24 of 25 correct, 1 wrong" in run.out
    assert "Expected: $40" in run.out and "benefits.csv, row 4, Copay" in run.out


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_promptfoo_assertions_mind_the_signs(build, workspace):
    build([HEADER, GOLD, [*SILVER[:2], "2.5% after deductible"]])
    tests = [json.loads(line) for line in export(get_pack(workspace, "benefits"), "promptfoo").splitlines()]
    replies = [["$40.00", "40%"], ["2.5% After deductible.", "25% after deductible"]]
    cases = json.dumps([[test["assert"][0], given] for test, given in zip(tests, replies, strict=True)])
    script = f"""console.log(JSON.stringify({cases}.map(([{{value, config}}, replies]) =>
        replies.map((reply) => new Function("output", "context", value)(reply, {{config}})))))"""
    assert json.loads(subprocess.check_output(["node", "-e", script])) == [[True, False]] * 2
