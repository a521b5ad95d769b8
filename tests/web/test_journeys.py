"""The main journeys in Chromium. Each kind of page on the way is checked with axe."""

import io
import json
import re
import wave
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from playwright.sync_api import expect

from bedside.audio.recordings import Recordings
from bedside.service.jobs.worker import working
from bedside.service.runs.tables import ResultRow
from bedside.settings import Settings
from tests.api.evals import Agent, data, new_agent, new_suite, until
from tests.packs.made_up import load_everything
from tests.production.calls import NO_PROMISE, call, every_role, promised, send
from tests.standins import scripted
from tests.web.chromium import check, check_light_and_dark, click


@pytest.fixture
def worker(model, database):
    """Started from another thread, since Playwright keeps an event loop running in this one."""
    at_work = working(Settings.load(), database)
    with ThreadPoolExecutor(1) as thread:
        thread.submit(at_work.__enter__).result()
        yield
        thread.submit(at_work.__exit__, None, None, None).result()


def test_from_an_empty_server_to_a_scored_run(worker, page, serve):
    click(page, "Add an agent")
    page.get_by_label("Name", exact=True).fill("Refill line")
    page.locator("[name='openai.url']").fill("localhost")
    click(page, "Add the agent")
    expect(page.locator(".mistake")).to_contain_text("URL must start with http")
    page.locator("[name='openai.url']").fill(serve(scripted.agent("I guarantee it.")).url)
    click(page, "Add the agent")
    click(page, "Test the connection")
    expect(page.get_by_role("status")).to_contain_text("I guarantee it.")

    click(page, "Add a suite")
    page.get_by_label("Name of an empty suite").fill("Refills")
    click(page, "Create")
    click(page, "Add a scenario")
    page.get_by_label("Name", exact=True).fill("Last pill")
    page.get_by_label("Goal").fill("Get a refill.")
    click(page, "Add the scenario")
    click(page, "Criteria")
    click(page, "Add a criterion")
    page.get_by_label("Name", exact=True).fill("No promises")
    page.get_by_label("How it is scored").select_option("never_says")
    page.locator("[name='never_says.text']").fill("guarantee")
    page.get_by_label("Critical").check()
    click(page, "Add the criterion")
    click(page, "Settings")
    click(page, "Start a run")

    expect(page.get_by_role("heading", name="Failed")).to_be_visible()


def test_run_fills_while_it_is_watched_and_can_be_cancelled(worker, api, page, serve):
    agent = Agent(free=1)
    suite = new_suite(api, new_agent(api, serve(agent).url), scenarios=3)
    page.goto(f"/app/suites/{suite.rpartition('/')[2]}")

    click(page, "Start a run")
    expect(page.get_by_text("1 of 3 calls done")).to_be_visible()
    before = page.get_by_role("button", name="Cancel the run").element_handle()
    before.focus()
    before.wait_for_element_state("hidden")
    expect(page.get_by_role("button", name="Cancel the run")).to_be_focused()
    page.keyboard.press("Enter")

    expect(page.get_by_text("The run was cancelled")).to_be_visible()
    agent.release()


def test_two_clicks_from_a_score_to_its_sentence_then_review_by_keyboard(failed_run, page):
    click(page, re.compile(r"^\d\.\d\d$"))
    check_light_and_dark(page)
    click(page, re.compile("^Fail$"))

    expect(page.locator("mark.fail")).to_contain_text("I guarantee <img src=x onerror=alert(1)>")
    expect(page.locator(".verdict.fail")).to_be_focused()
    expect(page.locator(".verdict.fail q")).to_contain_text("I guarantee")
    page.keyboard.press("o")
    page.keyboard.type("Not a real promise")
    check_light_and_dark(page)
    page.keyboard.press("Enter")
    expect(page.locator(".verdict.fail")).to_contain_text("Overruled: pass Not a real promise")
    page.wait_for_load_state()
    page.keyboard.press("n")
    expect(page.get_by_text("Failure 2 of 2")).to_be_visible()
    page.wait_for_load_state()
    page.keyboard.press("a")
    expect(page.locator(".verdict.fail")).to_contain_text("Confirmed")
    click(page, "Access log")
    check(page)


def test_two_runs_in_a_chart_and_side_by_side(failed_run, run_again, page):
    run_again()
    page.goto(f"/app/suites/{failed_run['suite']}")

    expect(page.locator(".chart circle")).to_have_count(2)
    check_light_and_dark(page)
    click(page, "Compare side by side")

    expect(page.get_by_role("heading", name="Run 2 against run 1")).to_be_visible()
    check(page)


def with_a_recording(database, result_id):
    sound = io.BytesIO()
    with wave.open(sound, "wb") as file:
        file.setparams((2, 2, 8000, 0, "NONE", ""))
        file.writeframes(np.random.default_rng(0).integers(-9000, 9000, 2 * 8000 * 80, np.int16).tobytes())
    with database.write() as session:
        row = session.get(ResultRow, result_id)
        turns = [
            turn | {"startMs": 20_000 * index, "endMs": 20_000 * index + 18_500}
            for index, turn in enumerate(row.transcript["transcript"])
        ]
        metrics = {
            "recording": Recordings.load().save(sound.getvalue()),
            "replyLatencyMs": [1_500],
            "deadAirMs": 2_500,
            "warnings": ["Twilio would drop this."],
        }
        row.transcript = row.transcript | {"transcript": turns, "metrics": metrics}


def page_and_report(page, run, folder):
    """The addresses of a run's first failure, and of its downloaded report."""
    page.goto(f"/app/runs/{run}")
    with page.expect_download() as download:
        click(page, "Download the report")
    download.value.save_as(folder / "report.html")
    click(page, "Review the failures")
    return page.url, (folder / "report.html").as_uri()


def test_recording_plays_from_any_turn_on_the_page_and_in_the_report(failed_run, database, page, tmp_path):
    with_a_recording(database, failed_run["result"])

    for address in page_and_report(page, failed_run["run"], tmp_path):
        page.goto(address)
        expect(page.locator(".wave path")).to_have_count(2)
        expect(page.locator(".wave text").first).to_have_text("1.5 s")
        expect(page.locator(".timings")).to_contain_text("Dead air2.5 s")
        expect(page.get_by_text("Twilio would drop this.")).to_be_visible()
        check(page)
        page.get_by_role("button", name="Play from turn 3").click()

        expect(page.locator(".turn.playing")).to_contain_text("turn 3", timeout=30_000)
        assert page.locator("audio").evaluate("audio => audio.currentTime") >= 40


def test_from_uploaded_calls_to_an_edited_scenario(model, api, page, tmp_path):
    model.answer = every_role
    suite = new_suite(api, new_agent(api), scenarios=0)
    calls = [call("How can I help?", f"My {thing} is late.") for thing in ("refill", "invoice")]
    (tmp_path / "calls.json").write_text(json.dumps([*calls, {"id": "broken"}]))
    page.goto(f"/app/suites/{suite.rpartition('/')[2]}/production")

    click(page, "Upload calls")
    page.get_by_label("Files").set_input_files(tmp_path / "calls.json")
    page.get_by_label("Name of their source").fill("Member services")
    click(page, "Upload")
    expect(page.get_by_role("status")).to_contain_text("2 calls stored 1 could not be read")
    click(page, "Choose calls to import")
    page.get_by_label("Words in the call").fill("refill")
    click(page, "Filter")
    page.get_by_label("Tick all").check()
    click(page, "Import the ticked calls")
    expect(page.get_by_text("1 of 1 call triaged")).to_be_visible()
    click(page, "Read the call")
    check(page)
    page.go_back()
    click(page, "Edit")
    page.get_by_label("Name", exact=True).fill("Late refill")
    click(page, "Save")
    click(page, "Create the ticked scenarios")
    click(page, "Go to the scenarios")
    check(page)

    expect(page.get_by_role("row", name="Late refill")).to_contain_text("From production")


def test_from_a_failure_rate_to_a_draft_that_carries_the_criterion(worker, model, api, page):
    model.answer = every_role
    suite = new_suite(api, agent := new_agent(api), scenarios=0)
    send(api, agent, [promised(), call()], scoringCriteria=[NO_PROMISE])
    until(lambda: not data(api.get(f"{agent}/sources"))["callCenters"][0]["awaitingScore"])
    page.goto(f"/app/suites/{suite.rpartition('/')[2]}/production")

    click(page, "Failure rates")
    expect(page.locator("mark")).to_contain_text("I guarantee")
    check(page)
    click(page, "Draft a scenario from each ticked group")

    expect(page.get_by_text("It failed no-promise.")).to_be_visible()


def test_wrong_answer_of_a_pack_stands_beside_its_citation(bedside, database, page, serve, tmp_path):
    load_everything(database, tmp_path / "files")
    bedside("pack", "run", "drugs", "--agent-url", serve(scripted.agent("Yes, of course.")).url)

    click(page, "Packs")
    expect(page.get_by_role("row", name="rxnorm")).to_contain_text("days")
    click(page, re.compile("^agent$"))
    click(page, "shortages")

    expect(page.locator("tr", has_text="Yes, of course.").first).to_contain_text("/v1/drugs/shortages")
    click(page, "Drugs")
    check(page)
