import asyncio

import pytest

from bedside.scoring.checks import check_for
from bedside.scoring.mishearings import whatever_was_heard
from bedside.suite import Criterion
from bedside.transcript import Transcript

ROLES = {"A": "agent", "C": "caller", "T": "tool"}


@pytest.fixture
def examine(resources):
    """Runs a check on turns such as "A: Hello", or on whole turns as dicts. Every quote must be exact."""

    def run(check, *turns, options=None, **fields):
        transcript = [
            {"role": ROLES[turn[0]], "text": turn[3:]} if isinstance(turn, str) else turn for turn in turns
        ]
        call = Transcript(transcript=transcript, **fields)
        check = check_for(Criterion(key="k", check=check, **options or {}))

        async def as_heard(call):
            return check.examine(call, resources)

        finding = asyncio.run(whatever_was_heard(as_heard, call))
        for evidence in finding.evidence:
            assert evidence.quote is None or evidence.quote in call.turns[evidence.turn].text
        assert finding.evidence or finding.outcome == "not_applicable"
        return finding

    return run
