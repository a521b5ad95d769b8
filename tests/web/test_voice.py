"""What the pages add for voice: a scenario's voice and noise, and evidence that plays."""

from playwright.sync_api import expect

from bedside.service.runs.tables import ResultRow
from tests.api.evals import create, data, new_agent, new_suite
from tests.web.chromium import check, click
from tests.web.test_forms import page_of
from tests.web.test_journeys import page_and_report, with_a_recording

VOICE = {"name": "en_GB-cori-high", "speed": 0.8, "spellsSlowly": True, "backchannels": False}
NOISE = {"type": "cafe", "level": "heavy", "packetLoss": 0.05}


def test_scenarios_voice_and_noise_outlast_the_form_and_an_export(api, page):
    agent = new_agent(api)
    suite = new_suite(api, agent, scenarios=0, noise="car")
    scenario = create(api, f"{suite}/scenarios", name="One", goal="A refill.", voice=VOICE, noise=NOISE)

    def saved():
        click(page, "Save")
        exported = api.get(f"{suite}/export").text
        api.patch(scenario, json={"voice": None, "noise": "static"})
        api.post(f"{agent}/evals/import", content=exported)
        page.goto(page_of(scenario))
        stored = data(api.get(scenario))
        return stored["voice"], stored["noise"]

    page.goto(page_of(scenario))
    assert saved() == (VOICE, NOISE)

    page.get_by_label("Speed").fill("fast")
    click(page, "Save")
    expect(page.locator(".mistake")).to_contain_text("must be a number")
    page.get_by_label("Speed").fill("1.2")
    page.get_by_label("Packet loss").fill("")
    page.get_by_label("Noise").select_option("None")
    voice, noise = saved()
    assert (voice, noise["type"]) == (VOICE | {"speed": 1.2}, "none")

    page.get_by_label("Noise").select_option("The suite's")
    assert saved()[1] is None


def test_criteria_page_says_when_a_voice_suite_lacks_turn_taking_and_the_form_adds_it(api, visitor):
    connection = {"type": "websocket", "url": "ws://127.0.0.1:9"}
    suite = new_suite(api, create(api, "/api/v1/agents", name="a", connection=connection))
    assert "No criterion here checks turn-taking" in visitor.get(f"{page_of(suite)}/criteria").text

    form = {"name": "Manners", "check": "turn_taking", "turn_taking.maxSilenceMs": "5000"}
    listed = visitor.submit(f"{page_of(suite)}/criterion", **form).text

    assert data(api.get(suite))["scoringCriteria"][-1]["maxSilenceMs"] == 5_000
    assert "No criterion here checks turn-taking" not in listed


def test_evidence_plays_its_moment_and_stops_on_the_page_and_in_the_report(
    failed_run, database, page, tmp_path
):
    with_a_recording(database, failed_run["result"])
    with database.write() as session:
        row = session.get(ResultRow, failed_run["result"])
        failed, *others = row.scorecard["criteria"]
        evidence = [failed["evidence"][0] | {"startMs": 65_000, "endMs": 66_000}]
        row.scorecard = row.scorecard | {"criteria": [failed | {"evidence": evidence}, *others]}
        caller, agent, *rest = row.transcript["transcript"]
        doubt = {"doubtful": ["guarantee", "it"], "rivals": {"guarantee": {"<b>warranty": 0.31}}}
        turns = [caller | {"heardAs": "I need a reveal."}, agent | doubt, *rest]
        metrics = row.transcript["metrics"] | {
            "longestSilenceMs": 4_200,
            "holdMs": 9_000,
            "testerDelayMs": [900],
        }
        row.transcript = row.transcript | {"transcript": turns, "metrics": metrics}

    for address in page_and_report(page, failed_run["run"], tmp_path):
        page.goto(address)
        expect(page.locator(".heard")).to_have_text(
            [
                'A recogniser heard: "I need a reveal."',
                '"guarantee" may have been "<b>warranty" (31%)',
                "Possibly misheard: it",
            ]
        )
        for timing in ("Longest silence4.2 s", "On hold9.0 s", "median delay0.9 s"):
            expect(page.locator(".timings")).to_contain_text(timing)
        check(page)
        audio = page.locator("audio")
        page.get_by_role("button", name="Play the moment at 1:05 to 1:06").click()
        audio.evaluate("audio => new Promise((stopped) => audio.addEventListener('pause', stopped))")

        start, end = audio.evaluate("audio => [audio.played.start(0), audio.played.end(0)]")
        assert (round(start, 1), 67.5 <= end < 75) == (63.5, True)
