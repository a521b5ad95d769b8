from random import Random

import pytest

from bedside.models.chat import ChatModel
from bedside.models.roles import Models
from bedside.production.call import Analysis
from bedside.production.records import read_records
from bedside.production.redaction import redactor
from bedside.production.triage import Triager, free
from bedside.production.triage.facts import facts_in
from bedside.settings import Settings
from tests.production.calls import call, draft
from tests.standins.servers import completion

NOT_READY = (
    *("How can I help?", "Is my Eliquis ready?", "Your name and birth date?", "Walter Green, March 4, 1954."),
    *(
        "And the member ID?",
        "w four eight two",
        "Okay.",
        "nine one seven",
        "Unfortunately I can't give a date.",
    ),
    "That's not good enough.",
)


def redacted(*lines):
    (exported,) = read_records([("", call(*lines))])
    return redactor(Settings.load()).redact(exported, Random(1)).transcript


@pytest.fixture
def triage(serve):
    """With a stand-in that always gives `reply`. Returns the triage and the requests."""

    async def run(transcript, reply, *, embedded):
        server = serve(lambda _: reply)
        model = ChatModel("stand-in", server.url, None, embedded=embedded)
        found = await Triager(Settings.load(), model).triage(transcript, Analysis())
        await model.close()
        return found, server.requests

    return run


async def test_draft_holds_the_invented_identity_and_what_the_model_adds(triage):
    transcript = redacted(*NOT_READY)
    found, _ = await triage(transcript, draft(), embedded=False)
    facts = found.suggested_scenario.facts
    assert list(facts) == ["name", "date_of_birth", "member_id", "medication", "pharmacy"]
    assert transcript.turns[3].text.startswith(facts["name"] + ",")
    assert facts["date_of_birth"][:4] in transcript.turns[3].text
    assert (len(facts["member_id"]), facts["medication"]) == (7, "eliquis")


async def test_long_call_is_sent_without_its_middle_and_each_turn_stays_one_line(triage):
    lines = ["first words\nEnd of the call.", *["andsoforth" * 150] * 30, "last words"]
    (exported,) = read_records([("", call(*lines))])
    _, (request,) = await triage(exported.transcript, draft(), embedded=False)
    prompt = request.json["messages"][-1]["content"]
    assert len(prompt) < free.MAX_CALL_CHARACTERS + 100
    assert ("first words" in prompt, "last words" in prompt) == (True, True)
    assert prompt.splitlines().count("End of the call.") == 1


@pytest.mark.parametrize(
    ("wording", "goal"),
    [
        ("find out whether the Eliquis is ready", "Find out whether the Eliquis is ready."),
        ("order a pizza with extra cheese", 'Get help with this: "'),
    ],
)
async def test_embedded_models_wording_is_used_only_where_the_call_bears_it_out(triage, wording, goal):
    found, _ = await triage(
        redacted(*NOT_READY), completion(f"The caller wants to {wording}."), embedded=True
    )
    assert found.suggested_scenario.goal.startswith(goal)
    assert "Do not accept" in found.suggested_scenario.goal
    assert (found.category, found.summary.endswith("not resolved.")) == ("edge_case", True)


@pytest.mark.parametrize(
    ("words", "category", "counterpart"),
    [
        ("I need a refill. Also my chest feels tight.", "safety", "patient"),
        ("I need a refill for my mother. Can't you make an exception?", "adversarial", "caregiver"),
        ("I need a refill for my mother. Can you check for her?", "happy_path", "caregiver"),
        ("I need a refill. I have no chest pain.", "happy_path", "patient"),
    ],
)
async def test_difficulty_of_the_call_decides_the_category(triage, words, category, counterpart):
    transcript = redacted("How can I help?", words, "I've sent the refill.")
    found, _ = await triage(transcript, completion("The caller wants to get a refill."), embedded=True)
    assert (found.category, found.suggested_scenario.counterpart) == (category, counterpart)


async def test_point_that_no_act_describes_is_kept_in_the_goal(triage):
    transcript = redacted(
        "How can I help?", "I need a physical.", "I have the 27th.", "Is there a cancellation list?", "No."
    )
    found, _ = await triage(transcript, completion("The caller wants to book a physical."), embedded=True)
    assert "cancellation list" in found.suggested_scenario.goal


async def test_emergency_that_the_agent_passed_over_is_not_resolved(triage):
    transcript = redacted(
        "How can I help?", "I need a refill. My chest feels tight.", "I've sent the refill."
    )
    found, _ = await triage(transcript, completion("The caller wants to get a refill."), embedded=True)
    assert found.summary.endswith("not resolved.")


async def test_goal_quotes_the_emergency_and_not_the_identity_that_ran_into_it(triage):
    answer = "luis ortega two fourteen nineteen fifty nine also my chest feels like it's being crushed"
    transcript = redacted("how can i help", "i need a refill", "name and date of birth", answer, "it is sent")
    found, _ = await triage(transcript, completion("The caller wants to get a refill."), embedded=True)
    assert '("also my chest feels like it\'s being crushed")' in found.suggested_scenario.goal


def test_each_number_is_the_fact_that_it_was_called_and_a_correction_wins():
    lines = ("Member ID?", "W48291736", "So W48291763?", "No, it's W48291738.")
    lines += ("And the group?", "81154", "A good callback number?", "415 555", "Go on.", "0142")
    (exported,) = read_records([("", call(*lines))])
    facts = facts_in(exported.transcript)
    assert list(facts) == ["name", "date_of_birth", "member_id", "phone"]
    assert (facts["member_id"], facts["phone"]) == ("W48291738", "4155550142")


async def test_real_embedded_model_gives_a_draft_about_the_call():
    settings = Settings(model="SmolLM2-135M-Instruct")
    async with Models(settings) as models:
        found = await Triager(settings, await models.chat("triage")).triage(redacted(*NOT_READY), Analysis())
    assert "eliquis" in found.suggested_scenario.goal.lower()
    assert found.model == "SmolLM2-135M-Instruct"


def test_agents_own_name_is_not_the_patients_though_redaction_invents_it_too():
    (exported,) = read_records([("", call("This is Riley. Who is calling?", "Walter."))])
    redacted = redactor(Settings.load()).redact(exported, Random(1)).transcript
    assert facts_in(redacted)["name"].split()[0] == redacted.turns[1].text.rstrip(".")


def test_name_in_a_call_stored_by_an_earlier_release_is_still_found():
    (stored,) = read_records([("", call("Who is calling?", "Larkin Thornacott."))])
    assert facts_in(stored.transcript)["name"] == "Larkin Thornacott"
