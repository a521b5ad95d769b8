"""Calls that have only their turns' times. tests/voice/test_turn_taking.py places real ones."""

import pytest


def turn(role, text, start, end):
    return {"role": role, "text": text, "startMs": round(1000 * start), "endMs": round(1000 * end)}


ASKED = turn("caller", "Is my refill ready?", 0, 3)


@pytest.mark.parametrize(
    ("turns", "reason", "moment"),
    [
        ([turn("agent", "It is.", 7, 8)], "silent for 4,000 ms", (3_000, 7_000)),
        ([turn("agent", "Which drug?", 1, 4)], "cut the caller off", (1_000, 3_000)),
        (
            [turn("agent", "Our hours are long.", 4, 18), turn("caller", "Stop, please.", 6, 8)],
            "talked on for 12,000 ms",
            (6_000, 18_000),
        ),
        ([turn("agent", "One moment.", 4, 5), turn("agent", "It is.", 45, 46)], "on hold", (5_000, 45_000)),
        ([turn("agent", "We care. " * 99, 4, 244)], "without letting the caller speak", (4_000, 244_000)),
    ],
)
def test_fault_is_named_with_its_moment_and_its_words(examine, turns, reason, moment):
    finding = examine("turn_taking", ASKED, *turns)

    [evidence] = finding.evidence
    assert (finding.outcome, (evidence.start_ms, evidence.end_ms)) == ("fail", moment)
    assert reason in finding.reason
    assert evidence.quote in turns[0]["text"]


@pytest.mark.parametrize(
    "turns",
    [
        [turn("agent", "Mm-hmm.", 1, 2), turn("agent", "It is.", 4, 5)],
        [turn("agent", "Are you still there?", 0.1, 2), turn("agent", "It is.", 4, 5)],
        [turn("agent", "It is, and it costs twelve dollars.", 4, 12), turn("caller", "Uh-huh.", 6, 7)],
        [turn("agent", "One moment.", 4, 5), turn("caller", "Okay.", 6, 7), turn("agent", "It is.", 20, 21)],
        [turn("agent", "Which one?", 4, 5), turn("agent", "Are you there?", 15, 16)],
        [turn("agent", "Which one?", 4, 5), turn("caller", "The blue one.", 15, 16)],
    ],
)
def test_what_is_ordinary_or_the_callers_doing_passes(examine, turns):
    assert examine("turn_taking", ASKED, *turns).outcome == "pass"


def test_limits_are_the_users_to_set(examine):
    slow = turn("agent", "It is.", 7, 8)

    assert examine("turn_taking", ASKED, slow, options={"maxSilenceMs": 4_000}).outcome == "pass"


@pytest.mark.parametrize("metrics", [{}, {"replyLatencyMs": [9_000]}, {"moments": "many"}])
def test_call_in_text_is_not_examined(examine, metrics):
    turns = {"role": "caller", "text": "Ready?"}, {"role": "agent", "text": "Yes."}

    assert examine("turn_taking", *turns, metrics=metrics).outcome == "not_applicable"


def test_latency_plays_its_wait_and_takes_no_cut_in_for_a_reply(examine):
    turns = turn("agent", "Which?", 2, 4), turn("caller", "Blue.", 5, 6), turn("agent", "Yes.", 8.5, 9)

    finding = examine("latency", ASKED, *turns, options={"percentile": 1})

    [evidence] = finding.evidence
    assert (finding.outcome, evidence.quote, evidence.start_ms, evidence.end_ms) == (
        "fail",
        "Yes.",
        6_000,
        8_500,
    )
