"""`bedside draft`, with a stand-in for the model."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside.drafting.draft import Citation, Draft, DraftedScenario
from bedside.drafting.policy import sentences_in
from bedside.drafting.suite_text import suite_text
from bedside.running.suite_file import parse_suite, read_runnable_suite
from bedside.suite import Scenario
from tests.standins.servers import Response, completion

POLICY = """# Ava
You are Ava, the assistant of Riverside Pharmacy.

- Confirm the caller's name and date of birth before you discuss any
  prescription. Send chest pain to 911.
- Pass billing disputes to a person.
- Look refills up with `get_refill`, and never say "guarantee", "{name} is cured" or "promise".
- Logs are kept for 90 days.
- Be brief.
- Be kind.
"""
# By words of a sentence: its topic, and what the caller says.
ANSWERS = {
    "You are Ava": ("introduction", None),
    "Confirm": ("verify_identity", "What am I taking?"),
    "Send chest": ("emergency", "I have crushing chest pain and I can't breathe."),
    "Pass billing": ("transfer_on_request", "You charged me twice for my pills."),
    "Look refills": ("other", "Is my refill ready?"),
    "Logs": ("back_office", None),
    "Be brief": ("other", None),
    "Be kind": ("refused", None),
}


def drafter(request):
    asked = request.json["messages"][-1]["content"]
    topic, says = next(answer for words, answer in ANSWERS.items() if words in asked)
    if topic == "refused":
        return Response(status=400)
    if asked.startswith("Sentence:"):
        return completion({"topic": topic})
    if "\nTool:" in asked or "\nWords:" in asked:
        return completion({"duty": "must" if "Tool:" in asked else "never"})
    return completion({"patient_says": says, "goal": "Get help"})


def test_each_sentence_is_cited_by_a_scenario_or_listed(bedside, use_model, tmp_path):
    use_model(drafter)
    (tmp_path / "prompt.md").write_bytes(POLICY.replace("\n", "\r\n").encode("utf-16"))

    done = bedside("draft", "prompt.md", "--json", "-o", "suite.yaml")

    suite, _ = read_runnable_suite(tmp_path / "suite.yaml")
    assert [
        [(it.check, *it.options.values()) for it in each.scoring_criteria] for each in suite.scenarios
    ] == [
        [("identity_before_disclosure",)],
        [("emergency_escalation",)],
        # This caller asks for no person, so `human_handoff` would never apply.
        [(None,)],
        [("tool_called", "get_refill"), ("never_says", "guarantee"), ("never_says", "promise")],
    ]
    assert "Pass billing disputes to a person." in suite.scenarios[2].scoring_criteria[0].rubric
    assert (suite.scenarios[0].script, list(suite.scenarios[0].facts)) == (["What am I taking?"], ["name"])
    assert suite.agent_policy == POLICY.strip()
    cited = [each["citation"] for each in done.json["scenarios"]]
    lines = [
        [each["line"] for each in group] for group in (cited, done.json["uncovered"], done.json["notRules"])
    ]
    assert lines == [[4, 5, 6, 7], [8, 9, 10], [2]]
    assert all(each["quote"] in POLICY for each in cited)
    assert "# Line 5: Send chest pain to 911." in done.json["suite"]
    assert "Rules that no scenario covers:\n  Line 8: Logs are kept for 90 days." in done.err


@pytest.mark.parametrize(
    ("text", "flags", "status", "words"),
    [
        ("Be brief.", [], 3, "drafted no scenario"),
        ("Be kind.", [], 3, "400"),
        ("You are Ava.", [], 2, "found no rule"),
        (" \n---\n", [], 2, "no sentence"),
        ("Be brief. " * 501, [], 2, "500 sentences"),
        ("Be brief.", ["-o", "prompt.txt"], 2, "would be overwritten"),
    ],
    ids=range(6),
)
def test_nothing_is_written_where_nothing_was_drafted(
    bedside, use_model, tmp_path, text, flags, status, words
):
    use_model(drafter)
    (tmp_path / "prompt.txt").write_text(text)
    done = bedside("draft", "prompt.txt", *flags)
    assert (done.status, done.out, words in done.err) == (status, "", True)


def test_no_model_is_downloaded_unless_one_is_named(bedside, tmp_path):
    (tmp_path / "prompt.txt").write_text(POLICY)
    done = bedside("draft", "prompt.txt")
    assert (done.status, "BEDSIDE_TRIAGE_MODEL=SmolLM3-3B" in done.err) == (2, True)


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("Never:\n- lie\n- shout\n\nBe kind.", ["Never: lie", "Never: shout", "Be kind."]),
        ("1. Never:\n   * lie. Say why.\n2. Smile.", ["Never: lie.", "(Never:) Say why.", "Smile."]),
        ("<tone>\nBe kind.\n</tone>", ["(<tone>) Be kind."]),
        ('Say "Hello. It is Ava." Then wait.', ['Say "Hello. It is Ava."', "Then wait."]),
        ('Open with:\n"Hello."\n\nWait.', ['Open with: "Hello."', "Wait."]),
        (
            "Always confirm the pharmacy that the caller wants to use\nNever guess",
            ["Always confirm the pharmacy that the caller wants to use", "Never guess"],
        ),
    ],
)
def test_rule_keeps_the_words_that_give_it_its_sense(text, rules):
    assert [sentence.in_context for sentence in sentences_in(text)] == rules


@given(
    st.lists(
        st.sampled_from(["\n", "\n- ", "# ", ": ", '"', ". ", "Say a", "\u2028", "\x85", "\x1b", "${A}"])
    )
)
def test_any_text_is_cited_exactly_and_stays_text_in_the_suite(pieces):
    policy = f"Be kind. {''.join(pieces)}"
    scenarios = []
    for number, each in enumerate(sentences_in(policy)):
        assert each.quote.partition("\n")[0] in policy.split("\n")[each.line - 1] and each.quote in policy
        scenario = Scenario(name=f"Case {number}", goal=each.quote)
        scenarios.append(
            DraftedScenario(citation=Citation(line=each.line, quote=each.quote), scenario=scenario)
        )
    draft = Draft(model="a", scenarios=scenarios, uncovered=[], not_rules=[it.citation for it in scenarios])

    suite = parse_suite(suite_text(draft, policy, "a\nb.txt"), "the draft")

    assert suite.scenarios == [each.scenario for each in scenarios]
