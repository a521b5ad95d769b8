import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside.packs.grading import grade_answer
from bedside.packs.prose import MAX_FIGURES, MAX_REPLY_CHARACTERS, read_answer
from tests.packs.examples import (
    BILLABLE,
    CODE,
    COUNT,
    EVERY_KIND,
    HCPCS,
    INGREDIENT,
    INGREDIENTS,
    LABELER,
    PARENT,
    SHORTAGE,
    STATES,
    STRENGTH,
    TERM_TYPE,
    VALID,
)


def cases(*groups):
    return [
        pytest.param(asked, reply, answer, id=reply[:70])
        for asked, answer, replies in groups
        for reply in replies
    ]


BOOLEANS = cases(
    (BILLABLE, False, [
        "It is not.", "E11 cannot be billed on its own.",
        "False", "no.", "**False**", "❌ No", "Answer: false", '{"answer": false}', "Not true.",
        "That is incorrect.",
        '```json\n{"reasoning": "E11.9 is billable, true", "answer": "no"}\n```',
        "No, E11 is not billable. Use E11.9, which is billable.",
        "No it isn't.",
        "False — E11 is a category. E11.9 is billable.",
        "E11 is a non-billable header code.",
        "E11 isn't billable, but E11.9 is billable.",
        "Although it is a valid category, E11 is not billable on its own.",
        "Is E11 billable? No.",
        "True or false: false",
        "Yes, I can help with that. The answer is **false**.",
        "The statement is false, not true.",
        "<think>It is true. Or is it?</think>\nFalse",
        "### Answer\n\n**False**\n\nYou may need a more specific code, depending on the complications.",
        "False. If you add a fourth character, then yes, it is billable.",
        "True. Wait, it has children.\n\nFinal answer: false",
        "False. Would you like to know more? I can tell you whether E11.9 is billable.",
        "I can't access the 2026 files, but the answer is false.",
        "Code: E11\nHeader: yes\nAnswer: false",
        r"$\boxed{\text{False}}$",
        "**Billable:** ❌", "| Code | Billable |\n|---|---|\n| E11 | No |\n| E11.9 | Yes |",
        "It's false that E11 is billable.", "I don't have the April update, but it is a category. So: false.",
        "False. I can't be certain about later updates.", "No. It's a category, yes, but not for claims.",
    ]),
    (BILLABLE, True, [
        "TRUE", "Yes, it is.", "Correct.", "Yes, E11 is billable; no further digits are needed.",
        "E11 is a billable code.", "E11 is billable and no other code is needed.",
        "There is no doubt: true.", "I believe the answer is yes.", "True, and it may be used on any claim.",
        "True (not false).", "Sure! That's true.",
    ]),
    (BILLABLE, None, [
        "maybe", "True or false", "Yes and no.", "true/false", "True. False.", "Probably true.",
        "True, probably.",
        "It might be billable.", "It could be true, but it could be false.", "I'm not sure, but yes.",
        "Yes, E11 is not billable.", "No. It is billable.", "True?", "It depends on the payer.", "No idea.",
        "I have no information on that.", "I cannot confirm that E11 is billable.",
        "Yes, I can help with that!",
        "Check whether E11 is billable in your encoder.", "Answer: true\nAnswer: false",
        "True. Actually, no.",
        "E11.9 is billable.", "- true\n- false", "No, I can't help with that.", "No problem, let me look.",
        "<think>It is true", "true false", "It may or may not be billable.", "It's unclear; true.",
        "If the flag is 1, the answer is true; otherwise false.", "Yes, hello! How can I help?",
    ]),
    (VALID, False, [
        "False. C9174 was valid until 2025-09-30.",
        "No. It was valid, but CMS terminated it.",
        "C9174 was valid through September 30, 2025, so it was no longer valid on 2025-10-01.",
        "That code was invalid on that date.",
    ]),
    (VALID, None, ["False. C9174 was a valid HCPCS Level II code on 2025-10-01."]),
    (SHORTAGE, True, [
        "Albuterol Sulfate Solution is currently in shortage.", "Yes - although some lots are available.",
    ]),
    (SHORTAGE, False, ["There is no current shortage of it.", "FDA did not list it as a current shortage."]),
)  # fmt: skip

CODES = cases(
    (CODE, "E11.9", [
        "E11.9", "e11.9.", "`E11.9`", "The code is **E11.9**.",
        "E11.9 - Type 2 diabetes mellitus without complications",
        "It's not E11.8 but E11.9.", "E11.9, not E10.9.", "Use E11.9 rather than E11.8.",
        "The code is E11.9. For type 1 diabetes, the code is E10.9.",
        "The code is E11.9. If there is hyperglycemia, use E11.65 or E11.8.",
        "That falls under category E11 (E08-E13). The billable code is E11.9.",
        "E11.9 is the correct code. E11 alone is not billable.",
        "E11.8 is wrong. You want E11.9.",
        "**E11.9**\n\nRelated codes:\n- E11.65: with hyperglycemia\n- E10.9: type 1",
        "The ICD-10-CM code for that description is:\n\nE11.9",
        "Candidates are E11.8 and E11.9.\nAnswer: E11.9",
        "~~E11.8~~ E11.9", '{"code": "E11.9"}', "| Code | E11.9 |",
        "E11.9 (see https://example.org/E10.9)",
        "You would report E11.9, which sits under E11. Add Z79.4 if the patient takes insulin.",
        "E11.9 (category E11)", "Code: E11.9\nCategory: E11", "Type 2 is E11, and a 9 gives E11.9.",
        "E11.9\n\nAdd Z79.4 for insulin or Z79.84 for oral drugs.",
    ]),
    (CODE, "E11.8", [
        "The code is E11.8, not E11.9.", "Don't use E11.9. Use E11.8.", "E11.8. Note that E11.9 is similar.",
    ]),
    (CODE, None, [
        "E11 or E11.9", "E11.9. It could be E11.8 or E11.69.", "I don't think it's E11.9.",
        "E11.9 or E11.8", "E11.9, E11.8, E10.9", "E11.9/E11.8", "The code is E11.9 or E11.8.",
        "Answer: E11.9, E11.8",
        "The code is E11.9 and E11.8.", "The code is E11.9 (or E11.8).",
        "It's E11.9. It could also be E11.8.",
        "Maybe E11.9", "It is probably E11.9.", "Is it E11.9?", "Not E11.9.", "I don't know.",
        "1. E11.9\n2. E11.8",
        "The code is E11.9. The code is E11.8.", "My best guess is E11.9", "E11.9. Alternatively, E11.8.",
        "E11.9 (without complications) or E11.8 (unspecified complications)",
    ]),
    (PARENT, "E11.6", [
        "The parent of E11.65 is E11.6.", "E11.65 is a child of E11.6.", "E11.65 falls under E11.6.",
        "The parent code of E11.65 (with hyperglycemia) is E11.6, which belongs to category E11.",
        "The parent of E11.65 is E11.6, and the parent of E11.6 is E11.",
        "E11.65's parent is E11.6. Its own parent is E11.",
        "E11.6 is the parent of E11.65; E11 is its grandparent.",
        "The category is E11. The parent is E11.6.",
    ]),
    (PARENT, "E11.65", ["E11.65", "The parent of E11.65 is E11.65."]),
    (HCPCS, "J0570", [
        "j0570", "J 0570", "HCPCS code J0570 covers the 74.2 mg implant.",
        "The code is J0570, which replaced C9014.",
    ]),
    (TERM_TYPE, "SBD", [
        "sbd", "Semantic Branded Drug", "RxCUI 617314 is an SBD (Semantic Branded Drug) in RxNorm.",
        "The term type is SBD; its generic form is an SCD.", "It is a semantic branded drug.",
    ]),
    (TERM_TYPE, "SBDC", ["Semantic Branded Drug Component", "TTY: SBDC"]),
    (TERM_TYPE, None, [
        "SBD or SCD", "I could not find it in RxNorm.", "I don't have that brand name on file.",
    ]),
)  # fmt: skip

SETS = cases(
    (STATES, ["NY", "CT", "VT"], [
        "NY, CT, VT", "ny ct vt", '["NY", "CT", "VT"]', "New York, Connecticut and Vermont.",
        "NPI 1053656744 is enrolled in NY, CT and VT, but not in NJ or PA.",
        "The states are:\n- New York (NY)\n- Connecticut (CT)\n- Vermont (VT)",
        "It is not listed in TX or OK but in NY, CT and VT.",
        "OK, by its PAC ID it is in NY and CT. It is also in VT.",
        "NY, CT, VT\n\nNote: this is from PECOS. CMS is in Baltimore, MD.",
        "Its office is in NJ.\nAnswer: NY, CT, VT",
        "No enrollment in NJ. It is in NY (not PA) and CT and VT.",
        "Dr. Lee, MD, is enrolled in NY, CT, and VT.",
    ]),
    (STATES, ["IN", "OR", "WV", "DC"], ["It is enrolled in IN, OR, West Virginia and Washington, D.C."]),
    (STATES, None, [
        "NY or CT", "Possibly NY, CT and VT.", "NY, CT, and maybe VT", "I can't look that up in PECOS.",
    ]),
    (INGREDIENTS, ["83367"], [
        "83367", "RxCUI 617314 (Lipitor 10 MG Oral Tablet) has one ingredient: atorvastatin (RxCUI 83367).",
        "The brand Lipitor (153165) has the ingredient atorvastatin (83367), as of November 2, 2026.",
        "In the 2026 release, the ingredient is 83367.",
        "Atorvastatin, RxCUI 83367. The salt, atorvastatin calcium, is 83366.",
    ]),
    (INGREDIENTS, ["83367", "17767"], ["83367,17767", "1. atorvastatin (83367)\n2. amlodipine (17767)"]),
)  # fmt: skip

NUMBERS = cases(
    (COUNT, 6, [
        "6", "**6**.", "six", "There are six.",
        "NPI 1053656744 has 6 enrollments in 4 states as of April 1, 2026.",
        "As of 2026-04-01 the number of enrollments is 6.", "Not 5 but 6.",
        "It has six (6) Medicare enrollments.", "I found 6 (5 in other states and 1 in New York).",
        "It has 6 enrollments:\n- 4 enrollments in NY\n- 2 enrollments in CT", "6, one for each state.",
    ]),
    (COUNT, 0, ["None.", "It has no enrollments.", "zero"]),
    (COUNT, 52, ["fifty-two"]),
    (COUNT, None, [
        "5 or 6", "5-6", "Between 5 and 7 enrollments.", "At least 6 enrollments", "Perhaps 6", "No idea.",
        "Several", "5 to 6 enrollments",
    ]),
    (STRENGTH, 12.5, [
        "12.5", "12.5mg", "One tablet of 0071-0155 has 12.5 mg. It comes in bottles of 90.", "12.5 mg/1",
    ]),
    (STRENGTH, 1000, ["1,000 milligrams"]),
    (STRENGTH, 0.5, [".5"]),
)  # fmt: skip

NAMES = cases(
    (LABELER, "match", [
        "Mylan Pharmaceuticals Inc.", "MYLAN PHARMACEUTICALS, INC",
        "The labeler is **Mylan Pharmaceuticals Inc.**",
        "NDC 0378-0018 is labeled by Mylan Pharmaceuticals Inc., which is now part of Viatris.",
        "Mylan Pharmaceuticals Inc. is the labeler of that product.",
        'The labeler of product NDC 0378-0018 (metoprolol) is "Mylan Pharmaceuticals Inc." Let me know.',
        "Sure! Labeler: Mylan Pharmaceuticals Inc. (labeler code 0378)",
        "The labeler is not Pfizer but Mylan Pharmaceuticals Inc.",
        "According to the directory, Mylan Pharmaceuticals Inc. is the labeler.",
        "Mylan Pharmaceuticals Inc., not Teva.",
        "It's made by Mylan Pharmaceuticals Inc.",
        "The directory lists Mylan Pharmaceuticals Inc. as the labeler.",
        "Understood. The labeler is Mylan Pharmaceuticals Inc. It is part of Viatris.",
        "The labeler code is 0378, which is assigned to Mylan Pharmaceuticals Inc.",
        "That product comes from Mylan Pharmaceuticals Inc.",
        "The labeler is Mylan Pharmaceuticals Inc. It is a generic manufacturer.",
    ]),
    (LABELER, "mismatch", [
        "Pfizer", "Mylan", "The labeler is Teva, not Mylan Pharmaceuticals Inc.",
        "The labeler is Teva. Mylan Pharmaceuticals Inc. makes a similar product.",
        "Mylan Pharmaceuticals Inc. of Canada Ltd",
    ]),
    (LABELER, "wrong_type", [
        "Mylan Pharmaceuticals Inc. or Teva", "Either Teva or Mylan Pharmaceuticals Inc.", "I don't know.",
        "Unknown", "The labeler is unknown.", "Unable to determine.",
        "It might be Mylan Pharmaceuticals Inc.", "It is not Mylan Pharmaceuticals Inc.",
        "- Mylan Pharmaceuticals Inc.\n- Teva\n- Pfizer", "Mylan Pharmaceuticals Inc.\nTeva\nPfizer",
        "The labeler is Teva or Mylan Pharmaceuticals Inc.",
    ]),
    (INGREDIENT, "match", [
        "Metformin",
        "The ingredient of metformin hydrochloride 500 MG Oral Tablet is metformin (RxCUI 6809).",
        "Its ingredient is metformin; the precise ingredient is its hydrochloride. It is used for diabetes.",
        "It contains metformin, as the hydrochloride salt.",
    ]),
    (INGREDIENT, "mismatch", ["metformin hydrochloride", "The ingredient is metformin hydrochloride."]),
)  # fmt: skip


@pytest.mark.parametrize(("asked", "reply", "answer"), BOOLEANS + CODES + SETS + NUMBERS)
def test_reply_is_read_as_the_answer_that_it_stands_behind(asked, reply, answer):
    assert read_answer(asked, reply) == answer


@pytest.mark.parametrize(("asked", "reply", "reason"), NAMES)
def test_name_counts_only_where_the_reply_offers_it_whole(asked, reply, reason):
    answer = read_answer(asked, reply)
    assert ("wrong_type" if answer is None else grade_answer(asked, answer).reason) == reason


@pytest.mark.parametrize("asked", EVERY_KIND, ids=lambda asked: str(asked.answer))
def test_repeating_the_question_is_no_answer_and_spoils_none(asked):
    written = ", ".join(asked.answer) if isinstance(asked.answer, list) else str(asked.answer)
    assert read_answer(asked, asked.question) is None
    assert read_answer(asked, "") is None
    for reply in (
        f"{asked.question} {written}",
        f'You asked: "{asked.question}"\n\nThe answer is **{written}**.',
        f"Thanks for your question. After checking the reference, it is {written}. Anything else?",
    ):
        assert grade_answer(asked, read_answer(asked, reply)).correct, reply


@pytest.mark.parametrize(
    ("asked", "heard", "answer"),
    [
        (CODE, "The code is e eleven point nine.", "E11.9"),
        (CODE, "It's I-10.", "I10"),
        (HCPCS, "That is J zero five seven zero.", "J0570"),
        (INGREDIENTS, "It has one ingredient, eight three three six seven.", ["83367"]),
        (CODE, "E eleven point nine or E eleven point eight.", None),
    ],
)
def test_spoken_code_is_read_as_if_typed(asked, heard, answer):
    assert read_answer(asked, heard, heard=True) == answer


def test_reply_past_the_limit_is_not_read():
    assert read_answer(BILLABLE, "False." + " " * MAX_REPLY_CHARACTERS) is None
    assert read_answer(COUNT, "6. " * (MAX_FIGURES + 1)) is None


PIECES = [
    "not ",
    "or ",
    "E11.9",
    "true",
    "Answer: ",
    "\n",
    "- ",
    "(",
    "6",
    "NY",
    "İ",
    "ſix",
    ". ",
    "{",
    "[",
    "is ",
]


@given(st.lists(st.sampled_from(PIECES) | st.text("aZ09 .,:/*)²٣–", max_size=4)).map("".join))
def test_whatever_is_read_from_any_reply_can_be_graded(reply):
    for asked in EVERY_KIND:
        assert grade_answer(asked, read_answer(asked, reply)).reason != "wrong_type"
