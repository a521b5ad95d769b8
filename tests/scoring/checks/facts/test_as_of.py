import pytest

import bedside
from bedside.errors import BadInput

CALL = {"date": "2021-01-05", "transcript": [{"role": "agent", "text": "E11 is billable."}]}


def verdict(criterion=None, **settings):
    suite = {"scoringCriteria": [{"key": "facts", "check": "facts"} | (criterion or {})], **settings}
    return bedside.score([CALL], suite).results[0].criteria[0].verdict


def test_suites_date_replaces_the_calls_and_a_criterions_own_replaces_both():
    assert verdict() == "unscored"
    assert verdict(asOf="April 1, 2026") == "fail"
    assert verdict({"asOf": "2020-01-01"}, asOf="2026-04-01") == "unscored"


@pytest.mark.parametrize("written", ["04/01/2026", "April 2026", "soon"])
def test_date_that_is_not_one_day_is_refused(written):
    with pytest.raises(BadInput, match=r"asOf.*YYYY-MM-DD"):
        verdict(asOf=written)
