from collections import Counter

import jmespath
import pytest

from bedside.packs.grading import grade, grade_answer
from bedside.packs.prose import read_answer
from bedside.packs.question import written
from tests.packs.made_up import npi


@pytest.fixture(scope="session")
def questions(packs):
    return [question for pack in packs.values() for question in pack.questions]


@pytest.fixture
def answers(questions):
    """Of one template, by the rest of the id."""
    return lambda template: {
        each.id.partition(":")[2]: each.answer for each in questions if each.template == template
    }


def test_packs_use_all_five_answer_types_and_every_difficulty(packs, questions):
    assert {each.answer_type for each in questions} == {"code", "boolean", "text", "set", "number"}
    assert {each.difficulty for each in questions} == {"easy", "medium", "hard"}
    assert packs["coding"].question_count == 200
    assert (
        len({each.id for each in questions}) == len({each.question for each in questions}) == len(questions)
    )


def test_always_saying_true_scores_half_of_every_boolean_template(questions):
    tally = Counter((each.template, each.answer) for each in questions if each.answer_type == "boolean")
    assert len(tally) == 16
    assert all(tally[template, True] == tally[template, False] for template, _ in tally)


def test_each_question_states_its_day_and_how_to_answer(questions):
    for each in questions:
        assert each.as_of in each.question or each.template == "exclusion-type"
        assert " Answer " in each.question


def test_each_citation_shows_its_answer_from_a_listed_release(stocked, api, packs):
    for pack in packs.values():
        listed = {(each.dataset, each.data_version) for each in pack.datasets if each.license_terms}
        for question in {each.template: each for each in pack.questions}.values():
            [citation] = question.citations
            response = api.request(*citation.request.split(" ")).json()
            assert jmespath.search(citation.field, response) == question.answer
            assert (citation.dataset, citation.data_version) in listed


@pytest.mark.parametrize(
    "reply", ["{}", "The answer is {}.", "{question}\n\nAnswer: **{}**\n\nAnything else?"]
)
def test_each_right_answer_is_read_from_prose(questions, reply):
    for each in questions:
        said = reply.format(written(each.answer), question=each.question)
        assert grade_answer(each, read_answer(each, said)).correct, said


def test_repeating_the_question_earns_nothing(packs):
    for pack in packs.values():
        assert grade(pack, {each.id: read_answer(each, each.question) for each in pack.questions}).score == 0


def test_seventh_characters_are_asked_about_in_every_icd_template(questions):
    templates = {each.template for each in questions if "seventh-character" in each.tags}
    assert templates == {"icd10cm-billable", "icd10cm-code", "icd10cm-parent", "icd10cm-valid"}


def test_hcpcs_is_asked_on_each_side_of_a_start_and_a_termination(answers):
    valid = answers("hcpcs-valid")
    assert valid["C9014:2026-03-31"] and valid["J0567:2026-04-01"]
    assert not valid["C9014:2026-04-01"] and not valid["J0567:2026-03-31"]
    assert not any(key.startswith("J0570") for key in valid), "its gap is not in the file"


def test_description_that_two_codes_share_is_not_asked(answers):
    assert set(answers("hcpcs-code")) == {"A0021", "V5364"}


def test_labeler_is_asked_only_where_the_directory_gives_one_name(answers):
    assert answers("ndc-labeler") == {
        "0001-0001": "Acme Labs, Inc.",
        "00001000110": "Acme Labs, Inc.",
        "99999-001": "Zenith Remedies",
        "99999000110": "Zenith Remedies",
    }


def test_ingredients_are_neither_salts_nor_brands_and_never_incomplete(answers):
    assert answers("rxnorm-ingredients") == {"301": ["101"], "302": ["101", "102"]}
    assert answers("rxnorm-ingredient-name") == {"301": "alphamine"}


def test_only_current_is_a_shortage_and_mixed_statuses_are_not_asked(answers):
    assert answers("shortage-current") == {
        "alphamine-5-%-injection": True,
        "alphamine-50-%-injection": False,
        "betazole-buffered-tablet": True,
        "gammacin-tablet": False,
    }


def test_repeated_state_counts_as_an_enrollment_but_is_listed_once(answers):
    assert answers("enrollment-states")[npi(1)] == ["CT", "NY"]
    assert answers("enrollment-count")[npi(1)] == 3


def test_opt_out_is_not_asked_on_an_end_date_or_after_one_that_may_have_renewed(answers):
    opted_out = answers("opt-out-on-date")
    assert opted_out[f"{npi(12)}:2024-02-17"] and not opted_out[f"{npi(12)}:2024-02-19"]
    assert {key for key in opted_out if npi(13) in key} == {f"{npi(13)}:2024-05-19", f"{npi(13)}:2024-05-20"}


def test_reinstated_provider_is_asked_about_but_no_waiver_or_empty_period(answers):
    excluded = answers("exclusion-on-date")
    assert excluded[f"{npi(23)}:2026-05-10"] and not excluded[f"{npi(23)}:2026-05-12"]
    assert not any(npi(22) in key or f"{npi(24)}:" in key or "0000000000" in key for key in excluded)
    assert [key for key, recorded in answers("exclusion-recorded").items() if recorded] == [npi(21)]
