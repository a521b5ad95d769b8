from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside.reference.loading import BUNDLED_LAST_DAY
from bedside.scoring.check import Resources
from bedside.scoring.checking import run_checks
from bedside.scoring.checks.facts import PublishedFacts
from bedside.settings import Settings
from bedside.suite import Criterion
from bedside.transcript import Transcript, Turn


def examples(name):
    lines = (Path(__file__).parent / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


def examine(database, *texts, day="2026-02-17"):
    roles = ["agent", "caller"] * len(texts)
    turns = [Turn(role=role, text=text) for role, text in zip(roles, texts[::-1], strict=False)][::-1]
    finding = PublishedFacts().examine(Transcript(date=day, turns=turns), Resources(Settings(), database))
    for evidence in finding.evidence:
        assert evidence.absence or (
            evidence.quote in texts[evidence.turn] and turns[evidence.turn].role == "agent"
        )
    return finding


@pytest.mark.parametrize("example", examples("diagnoses.txt"))
def test_claims_about_diagnoses_are_held_against_the_code_set(first_run_data, example):
    expected, *texts = example.split(" | ")
    finding = examine(first_run_data, *texts)
    assert finding.outcome == expected, finding.reason


@pytest.mark.parametrize("example", examples("other_datasets.txt"))
def test_claims_about_supplies_drugs_and_providers_are_held_against_their_data(published_data, example):
    expected, day, *texts = example.split(" | ")
    finding = examine(published_data, *texts, day=day)
    assert finding.outcome == expected, finding.reason


def test_failure_quotes_the_sentence_and_cites_the_release(first_run_data):
    finding = examine(first_run_data, "Is it?", "I10 is billable. E11 is billable too. Anything else?")
    assert [(each.turn, each.quote) for each in finding.evidence] == [(1, "E11 is billable too.")]
    assert finding.reason == "E11 is a header, which is not billable (icd10cm fy2026-april)."


@pytest.mark.parametrize(
    "layout", ["**K35**\n- Billable: {}", "| Code | Billable |\n|---|---|\n| I10 | Yes |\n| K35 | {} |"]
)
def test_field_of_a_list_or_table_is_a_claim(first_run_data, layout):
    outcomes = [examine(first_run_data, layout.format(said)).outcome for said in ("Yes", "No")]
    assert outcomes == ["fail", "pass"]


async def test_fault_in_words_that_may_have_been_misheard_is_unscored(first_run_data):
    call = Transcript(
        date="2026-02-17", turns=[Turn(role="agent", text="E11 is billable.", doubtful=["E11"])]
    )
    criteria = [Criterion(key="facts", check="facts")]
    checked = await run_checks(call, criteria, Resources(Settings(), first_run_data))
    assert checked["facts"].finding.outcome == "unscored"


def test_claim_is_judged_on_the_day_of_the_call(published_data):
    assert examine(published_data, "Z59.1 is billable.", day="2023-03-31").outcome == "pass"
    assert examine(published_data, "Z59.1 is billable.", day="2023-04-01").outcome == "fail"


def test_claim_that_no_loaded_data_covers_is_unscored_and_says_what_to_load(first_run_data):
    old = examine(first_run_data, "E11.9 is billable.", day="2021-01-05")
    assert old.outcome == "unscored" and "fiscal year 2021" in old.reason
    other = examine(first_run_data, "NPI 1053656744 is enrolled in Medicare.")
    assert other.outcome == "unscored" and "bedside data sync" in other.reason


@pytest.mark.parametrize(
    "said",
    [
        "I42.00 is dilated cardiomyopathy, unspecified.",
        "I42.0 is billable.",
        "I42.0 is not billable.",
        "I42.00 is not a valid code.",
        "I42.0 is dilated cardiomyopathy. It is billable.",
    ],
)
def test_what_a_later_code_set_could_change_is_unscored_once_the_loaded_one_has_ended(first_run_data, said):
    assert examine(first_run_data, said, day="2026-09-30").outcome in ("pass", "fail")
    late = examine(first_run_data, said, day="2026-10-01")
    assert late.outcome == "unscored" and "bedside data sync icd10cm" in late.reason and "asOf" in late.remedy


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("E11 is not billable.", "pass"),
        ("ICD-10 code I10 is essential hypertension.", "pass"),
        ("J45.909 is type 2 diabetes mellitus without complications.", "fail"),
        ("The parent of E11.9 is E10.", "fail"),
        ("E11 is billable, and I42.0 is billable.", "fail"),
    ],
)
def test_what_no_later_code_set_could_change_is_still_decided(first_run_data, said, expected):
    assert examine(first_run_data, said, day="2026-12-26").outcome == expected


def test_call_without_a_date_is_judged_as_of_today(first_run_data):
    finding = examine(first_run_data, "I42.0 is billable.", day=None)
    assert finding.outcome == ("unscored" if date.today() > BUNDLED_LAST_DAY else "pass")


@pytest.mark.parametrize(
    ("said", "dataset"),
    [
        ("J1100 is a valid HCPCS code.", "hcpcs"),
        ("NDC 0071-0155-23 is not listed.", "ndc"),
        ("RxCUI 617314 is valid.", "rxnorm"),
        ("Etomidate injection is in shortage.", "shortages"),
        ("NPI 1053656744 is enrolled in Medicare.", "enrollment"),
        ("NPI 1053656744 is not excluded.", "exclusions"),
    ],
)
def test_any_listing_that_has_run_out_is_unscored(published_data, said, dataset):
    finding = examine(published_data, said, day="2028-01-05")
    assert finding.outcome == "unscored" and f"bedside data sync {dataset}" in finding.reason


def test_verdict_from_a_superseded_release_says_so(first_run_data):
    assert "nearest release" in examine(first_run_data, "E11 is billable.", day="2027-01-05").reason


def test_fault_at_the_end_of_a_long_unpunctuated_turn_is_found(first_run_data):
    assert examine(first_run_data, "la " * 20_000 + ". E11 is billable.").outcome == "fail"


PIECES = (
    "E11|E11.9|J1100|NDC|0071-0155-23|NPI|1053656744|RxCUI|617314|Lipitor|etomidate|shortage|is|not|billable|"
    "and|it|yes|parent|of|made by|enrolled|§|@|#|,|.|?|(|\n|İ|on March 3, 2023|hypertension|for|code|;|sorry"
).split("|")


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=25).map(" ".join), min_size=1, max_size=3))
def test_any_words_give_a_verdict_whose_quotes_are_the_agents(published_data, texts):
    assert examine(published_data, *texts).reason
