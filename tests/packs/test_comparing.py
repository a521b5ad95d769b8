import json

from bedside.packs.grading import grade
from bedside.service.packs.runs import run_pack
from bedside.service.reviews.comparison import compare, find_run
from bedside.service.workspaces.operations import default_workspace
from bedside.suite import SuiteAgent
from tests.standins.servers import completion


async def test_stored_run_compares_with_a_grade_file_per_tag(stocked, packs, database, serve, tmp_path):
    pack, workspace = packs["drugs"], default_workspace(database)
    perfect = grade(pack, {question.id: question.answer for question in pack.questions})
    (tmp_path / "graded.json").write_text(json.dumps(perfect.to_json()))
    agent = SuiteAgent(type="openai", url=serve(lambda request: completion("Yes.")).url)
    run = await run_pack(workspace, pack, agent)

    graded = find_run(workspace, str(tmp_path / "graded.json"))
    comparison = compare(graded, find_run(workspace, run.run_id))
    assert (comparison.verdict, comparison.pairs) == ("regressed", len(pack.questions))
    assert {each.tag: round(each.candidate, 4) for each in comparison.tags} == {
        tag: scored.score for tag, scored in run.by_tag.items()
    }
    assert [each.tag for each in compare(graded, graded).tags] == list(run.by_tag)
