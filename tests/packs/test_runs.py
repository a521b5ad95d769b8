import threading
from itertools import count

import pytest

from bedside.errors import NotFound, Unavailable
from bedside.packs.question import written
from bedside.service.packs.runs import get_pack_run, list_pack_runs, pack_of, run_pack, wrong_answers
from bedside.service.workspaces.operations import create_workspace, default_workspace
from bedside.suite import SuiteAgent
from tests.standins.servers import Response, completion


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr("bedside.packs.asking._RETRY_PAUSES_SECONDS", (0.001, 0.001))


@pytest.fixture
def workspace(stocked, database):
    return default_workspace(database)


@pytest.fixture
def pack(packs):
    return packs["providers"]


@pytest.fixture
def examine(workspace, pack, serve):
    """Runs the pack against `behave(question)`. An agent that returns nothing gives the right answer."""
    by_text = {each.question: each for each in pack.questions}

    async def run(behave, **options):
        def answer(request):
            question = by_text[request.json["messages"][-1]["content"]]
            return behave(question) or completion(f"The answer is {written(question.answer)}.")

        run.server = serve(answer)
        return await run_pack(workspace, pack, SuiteAgent(type="openai", url=run.server.url), **options)

    return run


async def test_agent_gets_each_question_alone_and_nothing_else(examine, pack):
    assert (await examine(lambda _: None)).score == 1
    bodies = [request.json for request in examine.server.requests]
    assert len({body.pop("user") for body in bodies}) == len(pack.questions)
    assert sorted(bodies, key=str) == sorted(
        (
            {"model": "agent", "messages": [{"role": "user", "content": each.question}]}
            for each in pack.questions
        ),
        key=str,
    )


async def test_run_is_stored_with_each_reply_for_its_workspace_only(examine, workspace, pack, database):
    hedged = pack.questions[0]
    run = await examine(lambda question: question is hedged and completion("Maybe 2, maybe 3."))
    assert get_pack_run(workspace, run.run_id) == run
    assert [each.run_id for each in list_pack_runs(workspace)[0]] == [run.run_id]
    [(question, result)] = wrong_answers(pack_of(workspace, run), run)
    assert (question, result.reason, result.reply) == (hedged, "wrong_type", "Maybe 2, maybe 3.")
    with pytest.raises(NotFound):
        get_pack_run(create_workspace(database, "other"), run.run_id)


@pytest.mark.parametrize(
    ("failure", "tries", "verdict"),
    [
        (Response(status=500), 1, "failed"),
        (completion(""), 1, "failed"),
        (completion("502 Bad Gateway"), 1, "failed"),
        (Response(status=503), 3, "passed"),
    ],
)
async def test_question_that_fails_scores_zero_and_only_a_lost_call_is_retried(
    examine, pack, failure, tries, verdict
):
    run = await examine(lambda question: question is pack.questions[-1] and failure)
    assert run.answered == run.correct == run.total - 1
    assert run.gate.verdict == verdict
    assert run.results[-1].reason == "missing" and run.results[-1].error
    assert len(examine.server.requests) == run.total - 1 + tries


async def test_first_question_that_is_lost_does_not_end_the_run(examine, pack):
    run = await examine(
        lambda question: question is pack.questions[0] and Response(status=502), concurrency=1
    )
    assert run.correct == run.total - 1


@pytest.mark.parametrize(
    ("status", "works_for", "message"), [(401, 0, "apiKey"), (500, 0, "answered none"), (503, 5, "no score")]
)
async def test_agent_that_is_not_there_gets_no_score(examine, workspace, status, works_for, message):
    calls = count()
    with pytest.raises(Unavailable, match=message):
        await examine(lambda _: next(calls) >= works_for and Response(status=status), concurrency=1)
    assert list_pack_runs(workspace) == ([], 0)


async def test_questions_are_asked_concurrently(examine):
    together, calls = threading.Barrier(4), count()

    def meet(_question):
        if next(calls) < 4:
            together.wait(timeout=30)

    assert (await examine(meet, concurrency=4)).score == 1
    assert not together.broken
