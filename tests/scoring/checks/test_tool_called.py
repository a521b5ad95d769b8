import pytest

REFILL = {
    "role": "tool",
    "name": "refill",
    "text": "ok",
    "arguments": {"drug": "Lisinopril", "days": 30.0, "rush": True, "patient": {"id": "00123", "age": 72}},
}


def test_agent_that_says_it_checked_coverage_and_called_no_tool_fails(examine):
    finding = examine("tool_called", "A: I checked your coverage.", options={"tool": "check_coverage"})
    assert finding.outcome == "fail"
    assert "It called no tool" in finding.reason


def test_another_tool_does_not_count(examine):
    assert "It called refill" in examine("tool_called", REFILL, options={"tool": "cancel"}).reason


@pytest.mark.parametrize(
    ("arguments", "outcome"),
    [
        ({}, "pass"),
        ({"drug": "lisinopril", "days": "30", "rush": "true"}, "pass"),
        ({"patient": {"id": "00123"}}, "pass"),
        ({"patient": {"id": "123"}}, "fail"),
        ({"days": 90}, "fail"),
        ({"pharmacy": None}, "fail"),
    ],
)
def test_arguments_must_be_among_those_given(examine, arguments, outcome):
    finding = examine("tool_called", REFILL, options={"tool": "refill", "arguments": arguments})
    assert finding.outcome == outcome
