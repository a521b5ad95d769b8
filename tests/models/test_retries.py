import pytest

from bedside.retries import Retries


@pytest.fixture(autouse=True)
def direct_and_quick():
    """Nothing here sleeps, so the pauses keep their length."""


def test_backoff_doubles_up_to_the_longest_pause_until_the_retries_are_spent():
    retries = Retries(4, longest_pause=3)
    for most in (0.5, 1, 2, 3):
        assert most * 0.75 <= retries.next_pause() <= most
    assert retries.next_pause() is None


@pytest.mark.parametrize(
    ("headers", "pause"),
    [
        ({"Retry-After": "7"}, 7),
        ({"Retry-After": "2", "Retry-After-Ms": "1500"}, 1.5),
        ({"Retry-After": "Mon, 01 Jan 2001 00:00:00 GMT"}, 0),
        ({"Retry-After": "Fri, 01 Jan 2100 00:00:00 GMT"}, None),
        ({"Retry-After": "86400000"}, None),
        ({"Retry-After": "soon"}, pytest.approx(0.44, abs=0.07)),
    ],
)
def test_pause_is_what_the_server_asks_for_unless_that_is_too_long(headers, pause):
    assert Retries(1).next_pause(headers) == pause


def test_no_pause_outlasts_the_time_that_the_request_has():
    assert Retries(5, within=20).next_pause({"Retry-After": "30"}) is None
