import pytest

from bedside.production.analysis import analyser
from bedside.production.call import Analysis
from bedside.production.records import read_records
from bedside.settings import Settings
from tests.production.calls import call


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
    (exported,) = read_records([("", call("How can I help?", *lines))])
    assert analyser(Settings.load()).analyse(exported.transcript) == expected
