import pytest

from bedside.errors import Unavailable
from bedside.language.light import LightReader
from bedside.production.analysis import Analyser, shortening
from bedside.production.call import Analysis
from bedside.production.records import read_records
from bedside.service.calls.analysis import analyse_all
from bedside.settings import Settings
from tests.production.calls import call, found, send


def analysed(*lines, settings=None):
    (exported,) = read_records([("", call("How can I help?", *lines))])
    return Analyser(settings or Settings.load()).analyse(exported.transcript)


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (
            [
                "Could you top up my atorvastatin? The bottle is empty.",
                "I've sent it in.",
                "Lovely, thanks so much.",
            ],
            Analysis("positive", "prescription_refill", True),
        ),
        (
            [
                "has my eliquis come in yet",
                "unfortunately i can't tell you",
                "you people are hopeless i've had enough",
            ],
            Analysis("negative", "prescription_status", False),
        ),
        (
            [
                "I want to see someone on Friday.",
                "I can't do Friday. Monday?",
                "Fine.",
                "You're booked for Monday.",
            ],
            Analysis("neutral", "appointment_scheduling", True),
        ),
        (
            ["There's a charge on my statement that I don't recognise.", "I'm transferring you now."],
            Analysis("neutral", "billing", False),
        ),
        (
            ["I'm not upset, I have a terrible headache and a fever.", "What is your date of birth?"],
            Analysis("neutral", "symptoms", False),
        ),
        ([], Analysis("neutral", "other", False)),
    ],
)
def test_call_gets_its_sentiment_intent_and_resolution(lines, expected):
    assert analysed(*lines) == expected


@pytest.mark.parametrize(
    ("reply", "resolved"), [("I've sent the refill.", False), ("Please hang up and call 911 now.", True)]
)
def test_emergency_is_resolved_only_by_sending_the_caller_to_care(reply, resolved):
    assert analysed("I need a refill. My chest feels like it's being crushed.", reply).resolved is resolved


def test_haste_is_no_emergency():
    assert analysed("Cancel that visit immediately.", "I've cancelled it.").resolved


def test_call_that_ends_on_hold_is_not_resolved():
    assert not analysed("Is my prescription ready?", "One moment please.").resolved


def test_call_that_ends_on_an_error_page_is_not_resolved():
    assert not analysed("Is my prescription ready?", "Internal Server Error").resolved


def test_calls_never_go_to_the_chat_model_that_reads_for_the_checks(serve):
    server = serve(lambda _: {})
    settings = Settings(reader_model="stand-in", reader_model_url=server.url)
    analysed("Hola, me duele mucho el pecho.", "Un momento.", settings=settings)
    assert not server.requests


def test_long_call_is_read_only_at_its_ends_and_long_replies_only_near_the_end(monkeypatch):
    read = set()

    def rate(self, turn, before, act):
        read.add(turn.text)
        return [0] * len(turn.text)

    monkeypatch.setattr(LightReader, "rate", rate)
    analysed(*(f"{('Caller', 'Agent')[n % 2]} {n} says" + " more" * 400 for n in range(300)))
    assert max(map(len, read)) <= shortening.MAX_TURN_CHARACTERS
    assert 30 < sum(text.startswith("Caller") for text in read) <= 41
    assert sum(text.startswith("Agent") for text in read) <= 6


def test_missing_reader_is_named_and_leaves_the_calls_waiting(api, agent, suite, database, tmp_path):
    sent = send(api, agent, [call(id="a")])
    with pytest.raises(Unavailable, match="BEDSIDE_CHECK_MODEL"):
        analyse_all(database, Settings(check_model=tmp_path / "nothing"))
    assert found(api, suite, sent, sentiment="neutral") == []
    analyse_all(database, Settings.load())
    assert found(api, suite, sent, sentiment="neutral") == ["a"]
