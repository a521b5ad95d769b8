"""`turn_taking` is among the default criteria where a call is in sound, and nowhere else."""

import asyncio

import pytest
import yaml
from aiohttp import web

import bedside
from bedside.demo import STARTER_SUITE
from bedside.suite import Scenario, Suite
from tests.api import evals
from tests.standins.simulated_time import in_simulated_time
from tests.standins.voice_agents import listening, voice_agent

TEXT = ["accuracy", "outcome", "identity", "facts"]
VOICE = [*TEXT, "turn_taking"]
SCENARIOS = [{"name": "Refill", "script": ["I would like to have my refill today if you can do it please."]}]


def keys(report):
    return [each.criterion_key for each in report.results[0].criteria]


async def polite(agent):
    await agent.listen()
    await agent.say("May I have your name?")


async def cuts_in(agent):
    await agent.tester_starts()
    await asyncio.sleep(0.8)
    await agent.say("Let me stop you since we are open from nine until five")


async def slow(agent):
    await agent.listen(delay=4)
    await agent.say("May I have your name?")


async def pauses(agent):
    await agent.listen()
    await agent.say("Let us see what I have")
    await agent.hush(4)
    await agent.say("May I have your name?")


async def talks_on(agent):
    await agent.say(" ".join(f"word{number}" for number in range(70)))
    await polite(agent)


async def never_stops(agent):
    await agent.listen()
    await agent.say(" ".join(["Our hours are nine to five."] * 200))


async def run(script, speech, suite):
    async with voice_agent(script, speech) as agent:
        return await bedside.arun(suite, {"type": "websocket", "url": agent.url})


@pytest.mark.parametrize("script", [polite, cuts_in, slow, pauses, talks_on, never_stops])
@in_simulated_time
async def test_bad_turn_taking_fails_the_call_and_the_gate_under_the_defaults(speech, script):
    scenario = Scenario(**SCENARIOS[0], interrupts=script is talks_on)
    report = await run(script, speech, Suite(name="Refills", scenarios=[scenario]))

    verdict = "pass" if script is polite else "fail"
    [result] = report.results
    assert (keys(report), result.criteria[-1].verdict) == (VOICE, verdict)
    assert [result.passed is False, report.gate.verdict == "failed"] == [verdict == "fail"] * 2


@in_simulated_time
async def test_its_key_alone_names_it_and_a_suite_with_other_criteria_does_not_get_it(speech):
    own = {"key": "turn_taking", "weight": 3, "maxSilenceMs": 5_000}
    named = await run(slow, speech, {"scenarios": SCENARIOS, "scoringCriteria": [own]})
    other = await run(slow, speech, {"scenarios": SCENARIOS, "scoringCriteria": [{"key": "identity"}]})

    assert [(it.check, it.weight, it.verdict) for it in named.results[0].criteria] == [
        ("turn_taking", 3, "pass")
    ]
    assert keys(other) == ["identity"]


@in_simulated_time
async def test_starter_suite_has_it_only_by_voice(speech):
    suite = yaml.safe_load(STARTER_SUITE.read_text()) | {"scenarios": SCENARIOS}

    assert (await run(slow, speech, suite)).gate.verdict == "failed"
    assert "turn_taking" not in keys(await bedside.arun(suite, lambda message: "It is ready."))


async def test_text_line_and_twilio_played_as_text_do_not_get_it():
    async def gather(request):
        said = "It is ready." if "SpeechResult" in await request.post() else "Hello."
        return web.Response(text=f'<Response><Gather input="speech"><Say>{said}</Say></Gather></Response>')

    async with listening(web.post("/", gather)) as address:
        by_twilio = await bedside.arun(
            {"scenarios": SCENARIOS}, {"type": "twilio", "url": f"http://{address}/"}
        )

    assert keys(by_twilio) == TEXT
    assert keys(await bedside.arun({"scenarios": SCENARIOS}, lambda message: "It is ready.")) == TEXT


def test_stored_suites_defaults_follow_its_agents_line_until_they_are_changed(client):
    by_voice, in_text = (
        {"type": "websocket", "url": "ws://127.0.0.1:9"},
        {"type": "openai", "url": evals.NOWHERE},
    )
    agent = client.agents.create("refills", by_voice)["data"]["id"]
    client.suites.create(agent, "Made")
    client.suites.import_yaml(agent, "name: Uploaded")
    client.suites.create(agent, "Own", scoring_criteria=[{"key": "identity"}])

    def stored():
        suites = client.suites.list(agent)["data"]["evals"]
        return [[each["key"] for each in suite["scoringCriteria"]] for suite in suites]

    assert stored() == [VOICE, VOICE, ["identity"]]
    client.agents.update(agent, connection=in_text)
    assert stored() == [TEXT, TEXT, ["identity"]]
    client.agents.update(agent, connection=by_voice)
    assert stored() == [VOICE, VOICE, ["identity"]]
