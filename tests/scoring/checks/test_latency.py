import pytest

TURNS = ("C: One?", "A: First.", "C: Two?", "T: {}", "A: Second.", "C: Three?", "A: Third.")


@pytest.mark.parametrize(
    ("options", "outcome", "quote"),
    [
        ({}, "fail", "Second."),
        ({"percentile": 50}, "pass", "Third."),
        ({"percentile": 50, "maxMs": 899}, "fail", "Third."),
        ({"percentile": 100, "maxMs": 2_500}, "pass", "Second."),
    ],
)
def test_percentile_of_the_replies_decides_and_its_reply_is_quoted(examine, options, outcome, quote):
    finding = examine("latency", *TURNS, options=options, metrics={"replyLatencyMs": [400, 2_500, 900]})

    assert (finding.outcome, finding.evidence[0].quote) == (outcome, quote)


def test_imported_call_is_timed_by_its_turns(examine):
    turns = (
        {"role": "caller", "text": "One?", "endMs": 1_000},
        {"role": "agent", "text": "Yes.", "startMs": 4_000},
    )

    assert "3,000 ms, over" in examine("latency", *turns).reason


def test_call_with_no_timed_reply_neither_passes_nor_fails(examine):
    assert examine("latency", *TURNS).outcome == "not_applicable"
