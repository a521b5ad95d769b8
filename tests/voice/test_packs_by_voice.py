from bedside.packs.question import Citation, Pack, Question
from bedside.service.packs.runs import run_pack
from bedside.service.workspaces.operations import default_workspace
from bedside.suite import Noise, SuiteAgent
from tests.standins.simulated_time import in_simulated_time
from tests.standins.voice_agents import voice_agent

CITATION = Citation(dataset="icd10cm", data_version="1", key="k", request="GET /", field="data")


def question(text, kind, answer):
    fields = {
        "template": "t",
        "as_of": "2026-01-01",
        "citations": [CITATION],
        "difficulty": "easy",
        "tags": [],
    }
    return Question(id=text, question=text, answer_type=kind, answer=answer, **fields)


QUESTIONS = [
    question("Is E11.9 billable?", "boolean", True),
    question("Is E11 billable?", "boolean", False),
    question("Which code is for hypertension?", "code", "I10"),
]
PACK = Pack(pack="coding", version="1", description="", question_count=3, datasets=[], questions=QUESTIONS)


@in_simulated_time
async def test_pack_is_asked_aloud_on_a_clean_line_and_in_noise(speech, database):
    async def eager(agent):
        await agent.say("No waiting today.")
        await agent.say("Yes." if "billable?" in await agent.listen() else "It is I one zero.")

    async with voice_agent(eager, speech, "twilio") as agent:
        runs = [
            await run_pack(
                default_workspace(database),
                PACK,
                SuiteAgent(type="twilio", url=agent.url, pauseSeconds=0.5),
                noise=noise,
            )
            for noise in (None, Noise(type="static", level="light"))
        ]

    assert [run.noise for run in runs] == [None, "static:light"]
    assert [[result.correct for result in run.results] for run in runs] == [[True, False, True]] * 2
    assert [call.frames[0].any() for call in agent.calls] == [False] * 3 + [True] * 3
    assert speech.spoken[0]["input"] == "Is E, one one, point, nine billable?"
