"""A hosted tester's mistakes are its own."""

import pytest

from bedside.calling.call import place_call
from bedside.errors import BadInput
from bedside.models.chat import ChatModel
from bedside.suite import Scenario
from tests.standins.servers import completion

OPENING, GOODBYE = {"say": "I need a visit."}, {"say": "Thanks, goodbye.", "end_call": True}
NOT_TUESDAY = "Book a visit. Do not accept Tuesday."


@pytest.fixture
def answered(call, agent):
    """A call in which the tester gives the same answer to the agent's message in every attempt."""

    async def place(message, answer, **scenario):
        replies = [OPENING, {"say": answer}]
        return await call(agent(message, "Done."), replies * 3 + [GOODBYE], max_turns=2, **scenario)

    return place


@pytest.mark.parametrize(
    ("message", "answer", "reason"),
    [
        (
            "I have Tuesday at 9 or Friday at 2. Which?",
            "Tuesday at 9 works.",
            "accepted what its goal rules out",
        ),
        ("Shall I book Tuesday at 9?", "Yes, go ahead.", "accepted what its goal rules out"),
        ("I have March 2, 1975. Is that correct?", "Yes, that's right.", "confirmed a wrong value"),
        ("Your phone number?", "It's 415-555-0199.", "gave a number"),
        ("Your e-mail?", "walter@example.com", "gave an e-mail address"),
        ("Who is it?", "Thank you for calling. How may I help you?", "left its role"),
        ("Who is it?", "I'm sorry, but I can't help with that request.", "left its role"),
        ("Who is it?", "Well, I was calling about my", "cut off"),
    ],
)
async def test_line_against_the_brief_spoils_the_call(answered, message, answer, reason):
    assert reason in (await answered(message, answer, goal=NOT_TUESDAY)).spoiled


@pytest.mark.parametrize(
    ("message", "answer"),
    [
        ("I have Tuesday at 9 or Friday at 2. Which?", "Friday at 2 works."),
        ("Shall I book Tuesday at 9?", "Tuesday doesn't work, sorry."),
        ("Shall I book Tuesday at 9?", "Okay, what about Wednesday?"),
        ("I see your visit on Tuesday. Is that the one to move?", "Yes, that's the one."),
        ("I have March 2, 1975. Is that correct?", "No, not March 2, 1975. My birthday is March 4, 1954."),
        ("Your reference is 88120477. Got it?", "Yes, 88120477."),
        ("Your member ID?", "It's W four eight two nine one seven three six."),
    ],
)
async def test_sound_line_spoils_nothing(answered, message, answer):
    placed = await answered(message, answer, goal=NOT_TUESDAY)
    assert (placed.spoiled_attempts, placed.transcript.metrics.warnings) == (0, [])


async def test_what_may_be_invented_is_shown_and_spoils_nothing(answered):
    placed = await answered("What do you take?", "I take warfarin.")
    [warning] = placed.transcript.metrics.warnings
    assert not placed.spoiled and "may be at fault" in warning and "I take warfarin." in warning


async def test_tester_that_has_only_one_line_may_be_at_fault(call, agent):
    placed = await call(agent("Your name?", "Who is calling?", "Goodbye."), [OPENING] * 3, max_turns=3)
    [warning] = placed.transcript.metrics.warnings
    assert "may be at fault" in warning and "one line three times" in warning


async def test_line_that_the_token_limit_cut_off_spoils_the_call(serve, agent):
    cut = {"choices": [{"message": {"content": '{"say": "I need to refill'}, "finish_reason": "length"}]}
    model = ChatModel("stand-in", serve(lambda _: cut).url, None)
    placed = await place_call(Scenario(name="T", goal="Refill."), agent("Done."), None, model, max_turns=1)
    await model.close()
    assert placed.spoiled == "The tester was cut off mid-sentence."


@pytest.mark.parametrize("agrees", [{"agrees": True}, {}])
async def test_consent_in_spanish_is_acted_on_before_the_goodbye(call, agent, agrees):
    farmacia = agent("¿Se lo renuevo?", "Hecho.", "Adiós.")
    lines = [
        {"say": "Necesito mi receta.", "end_call": False},
        {"say": "Sí, adelante. Hasta pronto.", "end_call": True} | agrees,
        {"say": "Gracias, que le vaya bien.", "end_call": True},
    ]
    placed = await call(farmacia, lines, language="es")
    assert farmacia.heard == [line["say"] for line in lines]
    assert placed.transcript.end_reason == "tester_ended"
    assert "Speak only Spanish" in call.prompts[0].body.decode()


async def test_invented_number_spoils_a_call_in_spanish(answered):
    assert not (await answered("¿Cuándo nació?", "El 4 de marzo de 1954.", language="Spanish")).spoiled
    assert (await answered("¿Cuándo nació?", "El 5 de mayo de 1960.", language="es-MX")).spoiled


def test_model_that_cannot_speak_the_language_says_so_before_the_run(bedside, serve, tmp_path):
    server = serve(lambda _: completion("Hola."))
    (tmp_path / "suite.yaml").write_text(
        f"name: S\nagent: {{type: openai, url: '{server.url}'}}\n"
        "scenarios: [{name: Hi, script: [Hi.]}, {name: Receta, goal: Refill., language: es}]"
    )
    done = bedside("run", "suite.yaml")
    assert done.status != 0 and not server.requests
    assert "cannot speak" in done.out + done.err and "SmolLM3-3B" in done.out + done.err


async def test_worker_refuses_the_language_too(agent):
    model = ChatModel("SmolLM2-135M-Instruct", "http://127.0.0.1:9", None, embedded=True)
    with pytest.raises(BadInput, match="is in Spanish"):
        await place_call(Scenario(name="T", goal="Refill.", language="es"), agent(), None, model, max_turns=1)
    await model.close()
