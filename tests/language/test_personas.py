import pytest

from bedside.language.personas import read_persona


@pytest.mark.parametrize(
    ("description", "age"),
    [
        ("A frail 85-year-old", "old"),
        ("An eighty-five year old widow", "old"),
        ("Margaret, aged 91, who lives alone", "old"),
        ("A man, 88, with a cough", "old"),
        ("Walter Green, 85, hard of hearing", "old"),
        ("A woman in her late eighties", "old"),
        ("An elderly man who calls for his grandson", "old"),
        ("An old Scottish man", "old"),
        ("A patient with a cough, 85 years old", "old"),
        ("An older adult with dementia", "old"),
        ("A senior on Medicare", "old"),
        ("A senior nurse", None),
        ("An octogenarian", "old"),
        ("You are 79 and live alone.", "old"),
        ("A child calling for her mother", "child"),
        ("A 9-year-old boy", "child"),
        ("A nervous teenager", "child"),
        ("A 45-year-old accountant", None),
        ("A daughter who calls for her 85-year-old father", None),
        ("A daughter. Her father is 85.", None),
        ("The mother of a 6-year-old", None),
        ("A father with a sick child", None),
        ("A nurse calling about an elderly patient", None),
        ("A parent whose toddler has a fever", None),
        ("A woman who is 8 weeks pregnant", None),
        ("A man who has taken the same pills for 12 years", None),
        ("A caregiver for elderly parents", None),
        ("A child's mother", None),
        ("An old friend of the patient", None),
    ],
)
def test_age_is_the_callers_own(description, age):
    assert read_persona(description).age == age


@pytest.mark.parametrize(
    ("description", "accent"),
    [
        ("A man with a strong Indian accent", "Indian"),
        ("Speaks with a thick Scottish brogue", "Scottish"),
        ("A British woman", "British"),
        ("An Indian software engineer", "Indian"),
        ("An elderly Scottish gentleman", "Scottish"),
        ("A retired teacher from Glasgow", "Scottish"),
        ("A trucker with a heavy Boston accent", "Boston"),
        ("A farmer with a Southern drawl", "Southern"),
        ("Spanish-accented English, in a hurry", "Spanish"),
        ("A son who calls for his mother, and has an Irish accent", "Irish"),
        ("A woman with a heart condition and a strong Scottish accent", "Scottish"),
        ("Mrs. Patel, who speaks Indian English", "Indian"),
        ("A Polish plumber", "Polish"),
        ("A non-native speaker", "foreign"),
        ("A caller with a heavy accent", ""),
        ("Her accent is Jamaican", "Jamaican"),
        ("A caller with no accent", None),
        ("A nurse calling about an Indian patient", None),
        ("A nurse at Indian Health Service", None),
        ("An English-speaking caller", None),
        ("A caller who speaks English", None),
        ("An English teacher", None),
        ("A man who is tired of us", None),
        ("An African American woman", None),
        ("A worried 72-year-old", None),
    ],
)
def test_accent_is_the_callers_own(description, accent):
    found = read_persona(description).accent

    assert (found and found.name) == accent


def test_caller_is_the_first_person_named():
    assert read_persona("A daughter who calls for her father").is_man is False
    assert read_persona("A son who calls for his mother").is_man is True
    assert read_persona("A billing clerk").is_man is None
