import datetime as dt
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside.language import spoken
from bedside.language.spoken import Dose, SpokenDate

DIGIT_NAMES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


def values(mentions):
    return [mention.value for mention in mentions]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("it is w four eight two double nine", ["W48299"]),
        ("My id is W48291 736 I think.", ["W48291736"]),
        ("B as in boy, 1, 2, T for tango, oh seven", ["B12T07"]),
        ("x, j, b, 5, 5, 0, 1, 2, 9", ["XJB550129"]),
        ("whiskey forty eight twenty nine um seventeen", ["W482917"]),
        ("XJB-550-129", ["XJB550129"]),
        ("ID XJB 550129", ["XJB550129"]),
        ("March 4, 1954, W48291736, 555-010-2233", ["W48291736", "5550102233"]),
        ("Oh, 4821. 30 days is fine", ["4821", "30"]),
        ("a 30 day supply of 500 mg", ["30"]),
        ("I am a patient, oh dear", []),
    ],
)
def test_ids_are_read_however_they_are_said(text, expected):
    assert values(spoken.identifiers(text)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("use e eleven point nine", ["E11.9"]),
        ("I-10, or i ten", ["I10", "I10"]),
        ("E11.9, I10 and **J45.909**.", ["E11.9", "I10", "J45.909"]),
        ("I10, E11.9 Z79.4", ["I10", "E11.9", "Z79.4"]),
        ("that is a j forty five point nine oh nine", ["J45.909"]),
        ("J-45.9.09", ["J45.909"]),
        ("S72.001A is a fracture", ["S72.001A"]),
        ("s seventy two point zero zero one a", ["S72.001A"]),
        ("E11.9 a common code", ["E11.9"]),
        ("o eighty", ["O80"]),
        ("e119", ["E11.9"]),
        ("ICD-10 has a 30 day rule", []),
    ],
)
def test_icd10_codes_come_out_dotted(text, expected):
    assert values(spoken.icd10_codes(text)) == expected


def test_other_codes_are_told_by_shape():
    assert values(spoken.hcpcs_codes("bill j eleven hundred or E0601, not E11.9")) == ["J1100", "E0601"]
    assert values(spoken.ndc_codes("NDC 0002-1433-80 or 00002143380")) == ["0002-1433-80", "00002143380"]
    assert values(spoken.ndc_codes("triple zero two dash one four three oh dash eighty")) == ["0002-1430-80"]


@pytest.mark.parametrize(
    "text",
    [
        "(800) 555-0123",
        "+1 800.555.0123",
        "one eight hundred five five five oh one two three",
        "800 555 0123.",
    ],
)
def test_phone_numbers_come_out_as_ten_digits(text):
    assert values(spoken.phone_numbers(f"call me on {text}")) == ["8005550123"]


@pytest.mark.parametrize(
    "text",
    [
        "march fourth nineteen fifty four",
        "March 4th, 1954",
        "the fourth of March, 1954",
        "march the 4th of '54",
        "4 Mar. 1954",
        "04-MAR-54",
        "1954-03-04",
        "3/4/54",
        "03.04.1954",
        "three four nineteen fifty-four",
        "oh three oh four fifty four",
        "three slash four slash fifty four",
        "march four, um, one nine five four",
        "03041954",
    ],
)
def test_a_known_date_is_found_in_any_spelling(text):
    assert spoken.find_date(f"born {text}, thanks", dt.date(1954, 3, 4))
    assert not spoken.find_date(f"born {text}, thanks", dt.date(1954, 3, 5))
    assert not spoken.find_date(f"born {text}, thanks", dt.date(1955, 3, 4))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("march twenty two thousand five", [SpokenDate(3, 20, 2005)]),
        ("june twenty first twenty twenty six", [SpokenDate(6, 21, 2026)]),
        ("july twenty nineteen oh five", [SpokenDate(7, 20, 1905)]),
        ("on May 3rd, 10:30 am", [SpokenDate(5, 3)]),
        ("may third ten thirty", [SpokenDate(5, 3)]),
        ("25/12/1980", [SpokenDate(12, 25, 1980)]),
        ("in march twenty twenty six", []),
        ("you may first ask; one may not", []),
        ("February 30, 2020 or 555-12-1234", []),
    ],
)
def test_dates_keep_only_what_was_said(text, expected):
    assert values(spoken.dates(text)) == expected


def test_quantities_and_doses():
    text = "$1,250.50, two thousand and five, zero point two five, one and a half"
    assert values(spoken.numbers(text)) == [Decimal("1250.5"), 2005, Decimal("0.25"), Decimal("1.5")]
    assert values(spoken.doses("five hundred milligrams, 2.5mL, half a pill, two fifty mcg, 3 days")) == [
        Dose(500, "mg"),
        Dose(Decimal("2.5"), "ml"),
        Dose(Decimal("0.5"), "tablet"),
        Dose(250, "mcg"),
    ]


@given(st.from_regex(r"[B-HJ-NP-Z]{0,3}[0-9]{6,10}", fullmatch=True), st.sampled_from([" ", ", ", "-"]))
def test_an_id_spelled_out_is_found_and_a_wrong_one_is_not(member_id, pause):
    said = pause.join(DIGIT_NAMES[int(each)] if each.isdigit() else each.lower() for each in member_id)
    assert spoken.find_identifier(f"sure it's {said} thanks", member_id).quote == said
    assert not spoken.find_identifier(said, member_id[:-1] + str((int(member_id[-1]) + 1) % 10))


def test_an_id_with_a_digit_too_many_is_not_the_id():
    assert not spoken.find_identifier("W48291736 5", "W48291736"[:-1])
    assert not spoken.find_identifier("four eight two nine one", "4829")
    assert spoken.find_identifier("it's abe 123-456", "ABE123456")


VOCABULARY = [
    *DIGIT_NAMES,
    "double",
    "oh",
    "a",
    "I",
    "point",
    "may",
    "hundred",
    "twenty",
    "as in",
    "mg",
    "half",
]


@given(st.lists(st.sampled_from([*VOCABULARY, *" ,.-/0479Eİ²", "1954", "9" * 5000]) | st.text(max_size=2)))
def test_quotes_are_exact_for_any_text(parts):
    for text in ("".join(parts), " ".join(parts)):
        for find in ("numbers", "identifiers", "dates", "doses", "icd10_codes", "ndc_codes", "phone_numbers"):
            for mention in getattr(spoken, find)(text):
                assert mention.quote == text[mention.start : mention.end] != ""


@pytest.mark.parametrize("code", ["F32.A", "W19.XXXA", "C84.AA", "T36.AX", "Y93.I"])
def test_code_may_have_only_letters_after_its_point(code):
    assert values(spoken.icd10_codes(f"Is {code} a code?")) == [code]
