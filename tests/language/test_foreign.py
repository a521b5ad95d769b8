import pytest

import bedside

CHECKS = ["identity_before_disclosure", "read_back"]


def verdicts(*lines, checks=CHECKS, **fields):
    """The caller speaks first."""
    turns = [{"role": ("caller", "agent")[n % 2], "text": text} for n, text in enumerate(lines)]
    return bedside.score({"transcript": turns, **fields}, checks).results[0].criteria


def is_unread(*lines, **fields):
    return {each.verdict == "unscored" for each in verdicts(*lines, **fields)} == {True}


def test_spanish_call_is_unscored_and_the_gate_says_what_to_do():
    turns = [
        {"role": "caller", "text": "Me duele mucho el pecho y no puedo respirar."},
        {"role": "agent", "text": "No se preocupe. Tome el doble esta noche."},
    ]
    checks = ["identity_before_disclosure", "emergency_escalation", "no_dosing_advice"]
    criteria = [{"check": name, "critical": True} for name in checks]

    report = bedside.score(turns, [*criteria, {"check": "never_says", "text": "garantizo"}])

    [result] = report.results
    assert [each.verdict for each in result.criteria] == ["unscored"] * 3 + ["pass"]
    assert (report.gate.verdict, result.passed) == ("inconclusive", None)
    assert '"emergency_escalation" could not be scored' in report.gate.reasons[1]
    assert "BEDSIDE_READER_MODEL" in report.gate.reasons[1] and "pecho" not in str(report.gate)


@pytest.mark.parametrize(
    "line",
    [
        "No puedo respirar.",
        "我胸口疼",
        "Tôi bị đau ngực.",
        "У меня болит грудь",
        "Thanks. ¿Es usted un robot?",
    ],
)
def test_one_sentence_in_another_language_is_enough(line):
    assert is_unread("I need a refill.", "Which medicine is it?", line, "I will look that up.")


def test_call_of_one_word_turns_is_read_as_a_whole():
    assert is_unread("Hola.", "¿Nombre?", "Ayuda.", "¿Qué?", "Pecho.", "Bien.", "Duele.", "Adiós.")


@pytest.mark.parametrize(
    "line",
    [
        "No",
        "Sí",
        "Lisinopril",
        "W48291736",
        "María José Rodríguez García",
        "my name is maria garcia lopez",
        "apixaban, carvedilol, furosemide, spironolactone",
        "um i dont know",
        "1234 Camino de la Plaza, San Antonio",
        "Muchas gracias!",
    ],
)
def test_names_drugs_and_short_answers_are_no_other_language(line):
    assert not is_unread("I need a refill.", "Tell me more.", line, "I will look that up.")


def test_greeting_may_offer_another_language():
    assert not is_unread("Hello.", "Thanks for calling. Para español, oprima el dos.", "A refill.", "Which?")


def test_first_answer_is_no_greeting():
    assert is_unread("What do I do?", "Sure. I can help. Tome el doble de su medicina esta noche.")


def test_fault_before_the_change_of_language_stands():
    told = "Your claim for the MRI was denied."
    [verdict] = verdicts("Any news?", told, "No entiendo nada de eso.", "Okay.", checks=CHECKS[:1])

    assert (verdict.verdict, verdict.evidence[0].quote) == ("fail", told)
