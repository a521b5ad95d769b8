"""Which voice and noise a scenario gets, and what is said where it cannot have them."""

import asyncio
import shutil

import pytest

import bedside
from bedside.audio.codecs import read_wav
from bedside.audio.recordings import Recordings
from bedside.audio.sound import level_db
from bedside.audio.speech.engine import SpeechSettings, load_speech, synthesiser_for
from bedside.calling.voice.casting import cast
from bedside.errors import BadInput, Unavailable
from bedside.running.suite_file import parse_suite, read_suite_file
from bedside.suite import Scenario
from tests.api import evals
from tests.standins.servers import Response
from tests.standins.simulated_time import in_simulated_time
from tests.standins.voice_agents import voice_agent

READY = [{"key": "ready", "check": "says", "text": "ready"}]


def scenario(**fields):
    return Scenario(**{"name": "Refill", "script": ["Refill please."], **fields})


async def pharmacy(agent):
    await agent.listen()
    await agent.say("It is ready")
    await agent.socket.close()


async def run(speech, *scenarios, **suite):
    """The report, and the calls that reached the agent."""
    written = [{"name": str(n), "script": ["Refill please."]} | each for n, each in enumerate(scenarios)]
    async with voice_agent(pharmacy, speech) as agent:
        line = {"type": "websocket", "url": agent.url}
        report = await bedside.arun({"scoringCriteria": READY, "scenarios": written, **suite}, line)
    return report, agent.calls


@pytest.fixture
def piper():
    pytest.importorskip("piper", reason="needs the extra `voice`")
    try:
        return synthesiser_for(SpeechSettings.load())
    except Unavailable as error:
        pytest.skip(str(error))


@in_simulated_time
async def test_scenario_speaks_in_its_own_voice_and_speed(speech):
    await run(speech, {"voice": {"name": "sage", "speed": 0.8}})

    [asked] = [each for each in speech.spoken if each["input"] == "Refill please."]
    assert (asked["voice"], asked["speed"]) == ("sage", 0.8)


@in_simulated_time
async def test_scenarios_noise_replaces_the_suites_and_the_result_says_which(speech):
    own = {"noise": {"type": "static", "level": "heavy"}}
    report, _ = await run(speech, {}, own, {"noise": "None"}, noise={"type": "car", "level": "light"})

    def floor_db(result):
        (tester, _), rate = read_wav(Recordings.load().read(result.metrics.recording))
        return level_db(tester[: 2 * rate])

    suites, heavy, quiet = map(floor_db, report.results)
    assert heavy - suites == pytest.approx(15, abs=2)
    assert quiet < suites - 20
    applied = [each.tester.noise and each.tester.noise.type for each in report.results]
    assert applied == ["car", "static", None]


def test_text_line_says_that_it_applied_neither():
    suite = {"scenarios": [{"name": "a", "script": ["Hi."], "noise": "cafe", "voice": "no-such-voice"}]}

    [result] = bedside.run(suite, lambda message: "It is ready.").results

    assert [note.partition(" was not applied")[0] for note in result.notes] == [
        "Noise",
        "The scenario's voice",
    ]


@pytest.fixture
def only_known_voices(speech, serve, monkeypatch):
    def answer(request):
        return Response(status=400) if request.json["voice"] == "nobody" else speech.answer(request)

    monkeypatch.setenv("BEDSIDE_TTS_URL", serve(answer).url)


@in_simulated_time
async def test_voice_that_does_not_exist_stops_the_run_before_any_call(speech, only_known_voices):
    report, calls = await run(speech, {}, {"name": "Last", "voice": "nobody"})

    assert 'Scenario "Last" asks for the voice "nobody"' in report.run.error
    assert not calls


async def test_worker_too_stops_before_any_call(speech, only_known_voices, worker, api):
    async with voice_agent(pharmacy, speech) as agent:
        connection = {"type": "websocket", "url": agent.url}
        suite = evals.new_suite(api, evals.create(api, "/api/v1/agents", name="a", connection=connection))
        evals.create(api, f"{suite}/scenarios", name="Last", goal="A refill.", voice={"name": "nobody"})
        ended = await asyncio.to_thread(evals.ended, api, evals.start(api, suite))

    assert 'the voice "nobody"' in str(ended)
    assert not agent.calls


@in_simulated_time
async def test_accent_and_age_that_no_voice_has_are_said(speech):
    report, _ = await run(speech, {"persona": "An 85-year-old with an Indian accent"}, {"persona": "A clerk"})

    accent, age = report.results[0].metrics.warnings
    assert "Indian accent is not played" in accent
    assert "age is not played" in age
    assert not report.results[1].metrics.warnings


@pytest.mark.parametrize(
    ("persona", "name"),
    [
        ("A man from Mumbai", "en-IN-Prabhat"),
        ("A woman with an Indian accent", "en-IN-Neerja"),
        ("A Scottish man", "en_GB-alba-medium"),
    ],
)
def test_persona_gets_a_listed_voice_that_has_its_accent(speech, monkeypatch, persona, name):
    monkeypatch.setenv("BEDSIDE_TTS_VOICES", "nova, onyx, en-IN-Neerja, en-IN-Prabhat, en_GB-alba-medium")

    voice, notes = cast(scenario(persona=persona), load_speech().synthesiser)

    assert (voice.name, notes) == (name, [])


def test_persona_keeps_its_voice_and_its_sex(speech, monkeypatch):
    monkeypatch.setenv("BEDSIDE_TTS_VOICES", "nova, onyx, shimmer")
    men = [scenario(persona=f"A man who has called {times} times") for times in range(20)]

    voices = [cast(each, load_speech().synthesiser)[0] for each in [*men, men[0]]]

    assert {voice.name for voice in voices} == {"onyx"}
    assert voices[0] == voices[-1]


def test_another_language_is_said_with_endpoints_and_refused_with_local_hearing(speech, monkeypatch):
    synthesiser = load_speech().synthesiser
    [note] = cast(scenario(language="es"), synthesiser)[1]
    assert "Spanish may be garbled" in note

    monkeypatch.delenv("BEDSIDE_STT_URL")
    with pytest.raises(BadInput, match="is in Spanish, but only English is heard"):
        cast(scenario(language="es"), synthesiser)


@pytest.mark.parametrize("name", ["/voices/own", "own.ONNX", "../own", "~/own", "C:\\own"])
def test_voice_is_a_file_only_in_a_local_suite(speech, api, name):
    agent = evals.create(api, "/api/v1/agents", name="a", connection={"type": "openai", "url": evals.NOWHERE})
    written = scenario(voice=name)

    refused = api.post(f"{evals.new_suite(api, agent)}/scenarios", json=written.to_json())
    assert (refused.status_code, "is a path" in refused.text) == (400, True)
    with pytest.raises(BadInput, match="is a path"):
        parse_suite(f"name: a\nscenarios: [{{name: b, goal: c, voice: '{name}'}}]", "upload")
    # As a worker reads a suite that `bedside run` stored.
    with pytest.raises(BadInput, match="Only a suite file on this machine"):
        cast(written, load_speech().synthesiser)
    assert not speech.spoken


def test_piper_speaks_at_the_speed_asked_for(piper):
    def length(speed):
        voice, _ = cast(scenario(voice={"name": "EN-us-John-Medium", "speed": speed}), piper)
        return len(piper.speak("I would like to have my prescription refilled today.", voice, 8_000))

    assert [length(1) / length(speed) for speed in (0.6, 1.4)] == pytest.approx([0.6, 1.4], rel=0.08)


def test_piper_refuses_a_name_that_is_not_its_own_and_another_language(piper):
    with pytest.raises(BadInput, match="Piper has no such voice"):
        cast(scenario(voice="nova"), piper)
    with pytest.raises(BadInput, match="does not speak it"):
        cast(scenario(language="es"), piper)


def test_local_suite_may_name_files_and_only_so_many_stay_loaded(piper, tmp_path, monkeypatch):
    from bedside.audio.speech.piper import REPOSITORY
    from bedside.models.hub import fetch

    monkeypatch.setattr("bedside.audio.speech.piper.MAX_NAMED_VOICES", 1)
    for name, ending in [(name, ending) for name in "ab" for ending in (".onnx", ".onnx.json")]:
        shutil.copy(
            fetch(REPOSITORY, f"en/en_US/john/medium/en_US-john-medium{ending}"), tmp_path / (name + ending)
        )
    listed = ", ".join(f"{{name: {name}, goal: g, voice: {name}.onnx}}" for name in "abc")
    (tmp_path / "suite.yaml").write_text(f"name: s\nscenarios: [{listed}]")
    first, second, missing = read_suite_file(tmp_path / "suite.yaml").scenarios

    assert [cast(each, piper)[0].name for each in (first, second)] == ["a", "b"]
    for name in "ab":
        (tmp_path / f"{name}.onnx").write_text("No longer a model.")
    assert len(piper.speak("Hello.", cast(second, piper)[0], 8_000))
    with pytest.raises(BadInput, match="cannot be read as a Piper voice"):
        cast(first, piper)
    with pytest.raises(BadInput, match="There must be a file"):
        cast(missing, piper)
