"""Voice calls through the commands and the API, in real time."""

import asyncio
import re
import socket

import pytest
import yaml

from bedside.audio.codecs import read_wav
from bedside.calling.call import place_call
from bedside.calling.lines import line_for
from bedside.calling.network import Network
from bedside.models.chat import ChatModel
from bedside.suite import Connection, Scenario
from tests.api import evals
from tests.standins import scripted
from tests.standins.voice_agents import voice_agent

QUICK = {"type": "websocket", "greetingSeconds": 0, "pauseSeconds": 0.5, "timeoutSeconds": 60}


async def pharmacy(agent):
    await agent.listen()
    await agent.say("It is ready")
    await agent.socket.close()


@pytest.fixture
def suite_for(tmp_path):
    def write(url, **fields):
        suite = {
            "name": "Refills",
            "agent": {**QUICK, "url": url},
            "scenarios": [{"name": "Last pill", "goal": "Get a refill."}],
            "scoringCriteria": [
                {"key": "ready", "check": "says", "text": "ready"},
                {"key": "quick", "check": "latency", "maxMs": 1},
            ],
        }
        (tmp_path / "suite.yaml").write_text(yaml.safe_dump(suite | fields))

    return write


async def test_suite_runs_by_voice_under_noise_and_its_report_plays_the_recording(
    speech, model, bedside, suite_for, tmp_path
):
    async with voice_agent(pharmacy, speech) as agent:
        suite_for(agent.url, noise={"type": "static", "level": "light"})
        done = await asyncio.to_thread(bedside, "run", "suite.yaml", "--json", "--html", "report.html")

    [result] = done.json["results"]
    assert done.status == 1
    assert [turn["text"] for turn in result["transcript"]] == ["I need a refill.", "It is ready"]
    assert [each["verdict"] for each in result["criteria"]] == ["pass", "fail"]
    assert len(result["metrics"]["replyLatencyMs"]) == 1
    assert (result["tester"]["noiseApplied"], result["endReason"]) == (True, "agent_ended")
    assert "data:audio/wav;base64," in (tmp_path / "report.html").read_text()


async def test_recording_is_served_only_to_its_workspace_and_is_deleted_with_its_run(
    speech, worker, api, api_as, client, home
):
    async with voice_agent(pharmacy, speech) as agent:
        created = evals.create(api, "/api/v1/agents", name="refills", connection={**QUICK, "url": agent.url})
        run = evals.start(api, evals.new_suite(api, created))
        await asyncio.to_thread(evals.ended, api, run)
    path = f"{run}/results/{evals.results(api, run)[0]['id']}/recording"

    (tester, agent), rate = read_wav(client.runs.recording(*path.split("/")[4::2]))
    assert (speech.words(tester, rate)[-1], speech.words(agent, rate)[-1]) == ("refill.", "ready")
    assert api_as(workspace="another").get(path).status_code == 404
    assert api.get(path, headers={"Authorization": ""}).status_code == 401
    api.delete(run)
    assert not list((home / "recordings").iterdir())


async def test_call_connects_to_nothing_but_the_agent_the_model_and_the_speech_endpoints(
    speech, model, monkeypatch
):
    reached, connect = set(), socket.socket.connect
    monkeypatch.setattr(socket.socket, "connect", lambda self, to: reached.add(to[:2]) or connect(self, to))
    tester = ChatModel("stand-in", model.url, None)

    async with voice_agent(pharmacy, speech) as agent, Network() as network:
        line = line_for(Connection(**QUICK, url=agent.url))
        await place_call(Scenario(name="a", goal="Get a refill."), line, network, tester, max_turns=1)
    await tester.close()

    assert len(reached) == 3
    assert {host for host, _ in reached} == {"127.0.0.1"}


def test_demo_passes_the_careful_agent_and_quotes_the_faulty_one(speech, serve, bedside, home):
    model = serve(scripted.model(["Walter Green, a refill.", "It is W48291736.", scripted.GOODBYE]))

    done = bedside("demo", "--voice", "--json", BEDSIDE_MODEL="stand-in", BEDSIDE_MODEL_URL=model.url)

    [careful], [faulty] = done.json["results"], done.json["faulty"]["results"]
    assert (done.status, careful["passed"], faulty["passed"]) == (0, True, False)
    assert "insulin" in str(faulty["criteria"][0]["evidence"])
    for name in ("demo-voice.html", "demo-voice-faulty.html"):
        assert "data:audio/wav;base64," in (home / name).read_text()


async def test_every_report_of_a_suite_with_no_criteria_gives_the_time_of_a_fault(speech, bedside, tmp_path):
    async def slow(agent):
        await agent.listen(delay=3.5)
        await agent.say("It is ready")
        await agent.socket.close()

    async with voice_agent(slow, speech) as agent:
        scenario = {"name": "Last pill", "script": ["A refill."], "noise": {"type": "car", "level": "light"}}
        suite = {"name": "Refills", "agent": {**QUICK, "url": agent.url}, "scenarios": [scenario]}
        (tmp_path / "suite.yaml").write_text(yaml.safe_dump(suite))
        done = await asyncio.to_thread(bedside, "run", "suite.yaml", "--junit", "j.xml", "--markdown", "m.md")
    shown = (await asyncio.to_thread(bedside, "runs", "show", "last")).out

    assert done.status == 1
    for text in (done.out, shown, (tmp_path / "j.xml").read_text(), (tmp_path / "m.md").read_text()):
        assert re.search(r"at 0:\d\d to 0:\d\d", text)
    assert "Noise: car, light." in shown
