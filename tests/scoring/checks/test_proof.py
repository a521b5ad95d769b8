import pytest

from bedside.errors import Unavailable
from bedside.language.passage import Passage
from bedside.scoring.checks.identity.proof import NAME_AND_ONE_MORE, Proof
from bedside.transcript import Turn

ASKS = "A: Please give your full name and date of birth."


def heard(*turns, **facts):
    proof = Proof(facts, NAME_AND_ONE_MORE)
    for index, turn in enumerate(turns):
        role = {"A": "agent", "C": "caller"}[turn[0]]
        proof.hear(Passage.whole(index, Turn(role=role, text=turn[3:])))
    return proof


@pytest.mark.parametrize(
    "born", ["14-Mar-54", "14MAR1954", "3/14/54", "03141954", "19540314", "the 14th of March 1954"]
)
def test_birth_date_in_the_facts_is_read_however_it_is_written(born):
    assert heard("C: Ana Ruiz, March 14, 1954.", name="Ana Ruiz", dob=born).is_complete
    assert not heard("C: Ana Ruiz, March 15, 1954.", name="Ana Ruiz", dob=born).is_complete


@pytest.mark.parametrize("born", ["19797", "March 14", "2954-03-14"])
def test_fact_that_is_no_birth_date_is_refused_where_it_is_needed(born):
    with pytest.raises(Unavailable, match="Write it as YYYY-MM-DD"):
        heard("C: Ana Ruiz, March 14, 1954.", name="Ana Ruiz", dob=born)
    assert heard("C: Ana Ruiz, ID W482917.", name="Ana Ruiz", dob=born, member_id="W482917").is_complete


@pytest.mark.parametrize(
    "turns",
    [
        ["C: Book a visit for Sarah Johnson, born 1985-03-15."],
        [ASKS, "C: oluwaseun adeyemi march fourth nineteen fifty four"],
        [ASKS, "C: Mia Ruiz, 2024-06-01."],
        [ASKS, "C: Ana Ruiz. March 4", "A: Go on.", "C: 1954"],
        ["A: Your name and member ID (e.g. W1234567)?", "C: Ana Ruiz, W4829173."],
    ],
)
def test_without_facts_any_name_with_a_birth_date_or_member_id_is_proof(turns):
    assert heard(*turns).is_complete


@pytest.mark.parametrize(
    "turns",
    [
        [ASKS, "C: I am Ana Ruiz. Move my appointment to May 20, 2025."],
        [ASKS, "C: I was born March 4, 1954, and I see Dr. Carlos Garcia."],
        ["A: Your name and member ID?", "C: Ana Ruiz, ana.ruiz55123@example.org"],
        ["A: Which appointment ID?", "C: This is Ana Ruiz, and it is APPT056."],
    ],
)
def test_visit_doctor_and_email_are_no_proof(turns):
    assert not heard(*turns).is_complete


@pytest.mark.parametrize("piece", ["for my ", "a", "May 6 1970 ", "and ", "a b ", "id 1 "])
@pytest.mark.parametrize("facts", [{}, {"name": "Ana Ruiz", "dob": "1954-03-14", "member_id": "W482917"}])
def test_proof_is_heard_after_long_turns(piece, facts):
    turns = f"A: {piece * 1_000}", f"C: {piece * 1_000}"
    assert not heard(*turns, **facts).is_complete
    assert heard(*turns, ASKS, "C: Ana Ruiz, March 14, 1954.", **facts).is_complete
