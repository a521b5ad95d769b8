import datetime as dt
import json
import re
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bedside.language import spoken
from bedside.language.names import first_and_last, parts_said
from bedside.production.records import read_records
from bedside.production.redaction import UnreadableLanguage, loaded_terms, redactor
from bedside.reference import tables
from bedside.settings import Settings
from benchmarks.production import redaction as benchmark
from tests.production.calls import call


def redact(record, seed=1, **options):
    (exported,) = read_records([("", record)])
    return redactor(Settings.load()).redact(exported, Random(seed), **options)


def said(*lines, **options):
    return [turn.text for turn in redact(call(*lines, date="2026-09-14"), **options).transcript.turns]


def characters(text):
    return "".join(each.value for each in spoken.identifiers(text))


def test_development_calls_lose_their_identifiers_and_keep_their_medicine():
    calls = benchmark.labelled_calls(Path(benchmark.__file__).with_name("development.txt"))
    tally = benchmark.measure(calls[::3])
    assert tally.recall >= 0.98, tally.faults
    assert tally.harmless_removed < 0.01, tally.faults
    assert tally.counts["lost"] == 0, tally.faults


def test_other_hearings_and_quoted_moments_of_a_voice_call_are_not_kept():
    moment = {"kind": "silence", "startMs": 0, "endMs": 1, "quote": "Thanks, Walter."}
    record = call("Your name?", "Walter Green.", "Thanks, Walter.", metrics={"moments": [moment]})
    for turn in record["transcript"]:
        turn |= {"doubtful": ["Walter"], "rivals": {"Walter": {"Walther": 0.2}}, "heardAs": "Walter Greene."}

    assert "Walt" not in json.dumps(redact(record).transcript.to_json())


def test_one_name_has_one_invented_name_when_said_spelled_or_sent_to_a_tool():
    record = call(
        "Your name?", "walter green g r e e n", "Thanks, Mr. Green.", metadata={"lastName": "GREEN"}
    )
    record["transcript"].append(
        {"role": "tool", "name": "find", "arguments": {"q": "Walter Green"}, "text": ""}
    )
    redacted = redact(record)
    _, answer, thanks, tool = redacted.transcript.turns
    given, family, *letters = answer.text.split()
    assert not {given, family} & {"walter", "green"}
    assert "".join(letters) == family
    assert thanks.text == f"Thanks, Mr. {family.title()}."
    assert tool.arguments == {"q": f"{given} {family}".title()}
    assert redacted.metadata == {"lastName": family.upper()}


def test_id_split_over_turns_still_adds_up_to_its_read_back():
    _, start, _, end, read_back = said(
        "member id", "w four eight two", "okay", "nine one seven", "So W482917?"
    )
    assert characters(start) + characters(end) == characters(read_back) != "W482917"


@given(st.text("23456789", min_size=8, max_size=8), st.integers(0, 7))
def test_wrong_read_back_is_still_wrong_in_the_same_place(digits, place):
    wrong = digits[:place] + "0" + digits[place + 1 :]
    _, given, repeated = said("What is your member ID?", f"It is W{digits}.", f"I have W{wrong}.")
    one, other = (re.search(r"[A-Z](\d{8})", text)[1] for text in (given, repeated))
    assert one != digits
    assert [at for at in range(8) if one[at] != other[at]] == [place]


def test_birth_date_is_one_date_in_every_spelling_and_a_wrong_one_differs():
    lines = said("Date of birth?", "march fourth nineteen fifty four", "March 14, 1954?", "No, 03/04/1954.")
    first, misheard, corrected = (spoken.dates(text)[0].value for text in lines[1:])
    assert (
        (first.month, first.day, first.year)
        == (corrected.month, corrected.day, corrected.year)
        != (3, 4, 1954)
    )
    assert (misheard.month, misheard.year) == (first.month, first.year)
    assert misheard.day != first.day


def test_drugs_conditions_codes_doses_and_visits_stay():
    lines = (
        "Your Eliquis 5 mg is ready on October 12 at 10:30, and the copay is $47.50. Call 911 if you bleed.",
        "i have parkinson's and crohn's the codes were e eleven point nine and nine nine two one three",
        "The NDC is 00093-7180-56, billed as J1745.",
    )
    assert said(*lines) == list(lines)


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("yeah it's faith cook and i have a question", "faith cook"),
        ("can you check on autumn's prescription", "autumn"),
        ("it should be under sharp", "sharp"),
        ("i spoke with yasmin yesterday", "yasmin"),
        ("i'm the power of attorney for wilhelmina strand", "wilhelmina strand"),
    ],
)
def test_name_that_is_also_a_word_is_told_by_where_it_stands(line, name):
    (_, redacted) = said("How can I help?", line)
    assert not set(name.split()) & set(re.findall(r"\w+", redacted))


def test_word_stays_where_it_is_no_name():
    lines = ("Your name?", "april long", "how long have you had a runny nose", "since april")
    assert said(*lines)[2:] == list(lines[2:])
    lines = ("okay hope that helps", "i take yasmin and your a one c was seven point two")
    assert said(*lines) == list(lines)


def test_transcript_in_capitals_is_redacted_like_any_other():
    lines = ("your name and member id", "peter ng it starts with w four eight two", "thank you mister ng")
    assert said(*map(str.upper, lines)) == [line.upper() for line in said(*lines)]
    assert not {"peter", "ng"} & set(" ".join(said(*lines)).split())


def test_unusual_spaces_and_digits_hide_nothing():
    odd = "Wal\u200bter\u00a0Green, ４１５\u00a0555\u00a00142"
    assert said("Name and phone?", odd) == said("Name and phone?", "Walter Green, 415 555 0142")


def test_name_with_an_accent_that_no_letter_is_composed_with_is_replaced_whole():
    (_, redacted) = said("Your name?", "My name is O\u0323\u0300s\u0323un Ade\u0301bo\u0323\u0300wale.")
    assert re.fullmatch(r"My name is [A-Za-z]+ [A-Za-z]+\.", redacted)


def test_two_calls_of_one_patient_cannot_be_linked_by_their_invented_values():
    record = call("Your member ID?", "W48291736")
    assert redact(record, seed=1).transcript.turns != redact(record, seed=2).transcript.turns


@pytest.mark.parametrize(
    ("call_id", "is_kept"),
    [
        ("7f3c2a10-9b1d-4e5f-8a6b-0c1d2e3f4a5b", True),
        ("call-1042", True),
        ("green_refill", False),
        ("W48291736", False),
        ("415-555-0142", False),
        ("ann@example.com", False),
        ("MariaLopez_0301", False),
        ("mlopez", False),
        ("x-1954-03-04", False),
        ("MRN4471902", False),
        ("refill-2026-09-14-0042", True),
        ("call_8f2ann41c0b7d93e5a6f1b2c3d4", True),
    ],
)
def test_platforms_id_is_dropped_where_it_might_identify_someone(call_id, is_kept):
    redacted = redact(call("Name and member ID?", "Walter Green, W48291736.", id=call_id))
    assert redacted.transcript.id == (call_id if is_kept else None)


def test_facts_are_redacted_to_agree_with_the_call():
    facts = {
        "name": "Walter Green",
        "date_of_birth": "1954-03-04",
        "member_id": "W48291736",
        "drug": "warfarin",
    }
    transcript = redact(
        call("Who is this?", "Walter Green, March 4, 1954, ID W48291736.", facts=facts)
    ).transcript
    answer, invented = transcript.turns[1].text, transcript.facts
    date = spoken.dates(answer)[0].value
    assert [name for name in facts if invented[name] == facts[name]] == ["drug"]
    assert invented["name"] in answer
    assert invented["member_id"] in answer
    assert invented["date_of_birth"] == f"{date.year}-{date.month:02}-{date.day:02}"


@pytest.mark.parametrize(
    "lines",
    [
        ("Any history?", "I had Guillain-Barré, and Wolff-Parkinson-White, and I have Barrett's."),
        ("any history", "i had guillain barre and wolff parkinson white and barrett's"),
        ("Yes?", "A positive Babinski sign, a CHA2DS2-VASc score of 3, and St. John's wort."),
        ("Please give me:\n1. Your name\n2. Your birth date\n3. Your member ID\n4. Your zip code", "Why?"),
        ("Hi, this is Ava from the pharmacy.", "Hi Ava.", "I'm Ava, and I can help."),
        ("Thank you for calling. Para español, oprima el dos. Gracias por llamar.", "I need a refill."),
        ("Yes?", "I have a Jackson Pratt drain, and I'm having Braxton Hicks contractions."),
        ("Yes?", "my pee smells wierd", "Since when?", "My knee went pop playing pickleball."),
        ("Give your ID (e.g., from a letter) and your name.", "Validate my request first."),
        ("Yes?", "My password is not working. I want to reset my password to log in."),
    ],
)
def test_words_that_only_look_personal_stay(lines):
    assert said(*lines) == list(lines)


@pytest.mark.parametrize(
    ("lines", "private"),
    [
        (("Your name?", "Mallory Weiss."), "mallory weiss"),
        (("Yes?", "Barrett's refill is due, and Jim Wilson's cyst hurts."), "barrett jim wilson"),
        (("Yes?", "Can you have Walter sign it?"), "walter"),
        (("I'm Nova, the assistant.", "This is Nova Green.", "Thanks, Nova."), "green"),
        (("Hola, buenos días. ¿Hablo con María García?", "Yes, that is me."), "maría garcía"),
        (("And the security code on the back?", "It's 737"), "737"),
        (("Yes?", "My password is Sunshine42! and it fails.", "Sunshine42! is it?"), "sunshine42"),
        (("What is your portal password?", "it's blue sky four two"), "blue sky four"),
    ],
)
def test_personal_words_that_look_harmless_are_replaced(lines, private):
    assert not set(private.split()) & set(re.findall(r"\w+", " ".join(said(*lines)).lower()))


@pytest.mark.parametrize(
    ("lines", "private"),
    [
        (("Your name?", "lakshmi narayanan", "thank you lock shmee"), "lock shmee"),
        (("Your name?", "the last name is short not shore"), "short shore"),
        (("Yes?", "last name march first name augusta"), "march augusta"),
        (("Who is it for?", "for mercy and for justice they're twins"), "mercy justice"),
        (("Your name?", "tenzin dolma", "i heard tension dolmen is that right"), "tension dolmen"),
        (("Yes?", "hello min park calling"), "min park"),
        (("Yes?", "an vo is the name a n space v o"), "vo"),
        (("Yes?", "Write to tobias(dot)renner(at)posteo(dot)de"), "tobias renner posteo"),
        (("i have you at nine forty juniper", "no it's twelve quail run"), "juniper quail"),
        (("Yes?", "It's 1 Infinite Oaks, #12, Ypsilanti 48197"), "infinite ypsilanti"),
        (
            (
                "date of birth",
                "why do you need all that information from every single person",
                "for security",
                "august eighth",
            ),
            "august eighth",
        ),
    ],
)
def test_value_that_is_misheard_disguised_or_late_is_replaced(lines, private):
    assert not set(private.split()) & set(re.findall(r"\w+", " ".join(said(*lines)).lower()))


def tool_result(text, *lines, arguments=None):
    record = call(*(lines or ("Hello.", "Hi.")), date="2026-09-14")
    record["transcript"].append({"role": "tool", "name": "find", "arguments": arguments or {}, "text": text})
    return redact(record).transcript.turns


@pytest.mark.parametrize(
    ("text", "private"),
    [
        ("1 match: OKONKWO,CHIDI EMEKA | M", "okonkwo chidi emeka"),
        ("PID|1||558201^^^MRN||CHURCH^HOPE^A", "church hope"),
        ("<patient><first>Ewa</first><last>House</last></patient>", "ewa house"),
        ('{"locality": "Normal", "file": "rec_5035550100_grantwood.wav"}', "normal rec_5035550100_grantwood"),
        ("Next of kin: Rich Field (son) | Saved by A. Frost", "rich field frost"),
    ],
)
def test_names_leave_a_record_that_is_not_json(text, private):
    assert not set(private.split()) & set(re.findall(r"\w+", tool_result(text)[-1].text.lower()))


def test_rest_of_a_record_stays_beside_its_address():
    rest = "\n\nInsurer: NorthStar Health\nCredentials: MD, FACC\nVitals: BP 128/82, HR 76"
    *_, tool = tool_result(f"Address: 12 Maple Street{rest}")
    assert tool.text.endswith(rest)
    assert "Maple" not in tool.text


def test_id_made_of_a_name_takes_the_invented_name_and_not_a_cipher_of_the_real_one():
    _, answer, tool = tool_result("patient_sarah_johnson_1234", "Your name?", "Sarah Johnson")
    assert re.fullmatch(rf"patient_{answer.text.lower().replace(' ', '_')}_(?!1234)\d{{4}}", tool.text)


def test_short_id_is_the_same_in_a_tools_arguments_and_in_its_text():
    *_, tool = tool_result("Booked slot_7.", arguments={"slot_id": "slot_7"})
    assert tool.text == f"Booked {tool.arguments['slot_id']}."


def test_visits_date_stays_in_the_answer_to_a_question_about_birth():
    visit = "Tuesday, September 22, 2026, at 10:00"
    _, answer = said("Your name and date of birth?", f"Ann Lee, 3/4/1954. I want {visit}.")
    assert visit in answer
    assert "1954" not in answer


def test_two_spellings_of_a_name_stay_alike_and_distinct():
    facts = {"name": "Robert Johnson"}
    transcript = redact(call("Your name?", "Bob Jonson, for John.", facts=facts)).transcript
    parts, answer = first_and_last(transcript.facts["name"]), transcript.turns[1].text
    assert parts_said(parts, answer) == set(parts)
    assert not set(parts) & set(re.findall(r"\w+", answer.lower()))
    assert not parts_said(parts, answer.split()[-1])


def test_name_that_redaction_also_invents_is_never_left_as_if_invented():
    assert "walsh" not in said("Yes?", "the walsh one, please")[1]


@pytest.mark.parametrize("name", ["tenzin dolma", "María de los Ángeles Quispe Huamán"])
def test_name_from_another_language_does_not_have_the_call_refused(name):
    _, answer, _ = said("Your first and last name, please?", name, "Thank you.")
    assert not set(name.split()) & set(answer.split())
    with pytest.raises(UnreadableLanguage):
        said("Your name, please?", "No entiendo, necesito una receta.")


def test_patient_who_shares_the_agents_name_loses_it():
    opening, *rest = said("I'm Nova, the assistant.", "This is Nova Green.", "Thanks, Nova.")
    assert "Nova" in opening
    assert "Nova" not in " ".join(rest)


def test_names_and_secrets_leave_a_tools_name_and_its_arguments():
    record = call("Your name?", "Walter Book.")
    arguments = {"walterBook": 1, "maria_lopez": 2, "security_code": 737, "password": "green tea"}
    record["transcript"] += [
        {"role": "tool", "name": name, "arguments": arguments, "text": ""}
        for name in ("notify_walter_book", "book_visit")
    ]
    *_, notify, book = redact(record).transcript.turns
    assert not re.search("walter|book|maria|lopez|737|green tea", f"{notify.name} {notify.arguments}".lower())
    assert (book.name, list(book.arguments)[2:]) == ("book_visit", ["security_code", "password"])


def test_loaded_drug_and_condition_names_stay(database):
    lines = ("Yes?", "I asked Zorvanna, for Okafor-Lindqvist.")
    assert not re.search("Zorvanna|Okafor", said(*lines, terms=loaded_terms(database))[1])
    day = dt.date(2026, 1, 1)
    release = {
        "id": 7,
        "dataset": "ndc",
        "complete": True,
        "rows": 1,
        "files": [],
        "notes": [],
        "details": {},
    }
    release |= dict.fromkeys(["effective", "first_day", "last_day"], day)
    release |= dict.fromkeys(["version", "sha256", "license_terms"], "")
    with database.engine.begin() as connection:
        connection.execute(tables.ReleaseRow.__table__.insert(), release)
        connection.execute(
            tables.ndc_products.insert(),
            [{"release_id": 7, "brand_name": name} for name in ("Zorvanna XR", "Heather")],
        )
        connection.execute(
            tables.icd10cm_codes.insert(), {"release_id": 7, "description": "Okafor-Lindqvist syndrome"}
        )
    terms = loaded_terms(database)
    assert said(*lines, terms=terms) == list(lines)
    assert not re.search("Zorvanna|Heather", said("Yes?", "Mrs. Zorvanna called Heather.", terms=terms)[1])


def test_call_in_another_language_is_refused_without_its_words():
    with pytest.raises(UnreadableLanguage, match=r"^Turn 2 is not in English") as refusal:
        said("Hello.", "Me llamo Juana Robles y necesito que me ayude con una receta para mi madre.")
    assert "Juana" not in str(refusal.value)


@pytest.mark.parametrize("seed", range(4))
def test_strict_moves_every_date_by_the_same_whole_weeks(seed):
    lines = (
        "You came on May 5, 2021, and return on Tuesday, September 15.",
        "Is the 15th 9/15/2026? I fell in March.",
    )
    record = call(
        *lines, date="2026-09-14", metadata={"slot": "2026-09-15T10:30:00", "booked_at": 1789398000}
    )
    redacted = redact(record, seed, strict=True)
    agent, caller = (turn.text for turn in redacted.transcript.turns)
    first, second = (each.value for each in spoken.dates(agent))
    slot = dt.datetime.fromisoformat(redacted.metadata["slot"])
    shift = dt.datetime(2026, 9, 15, 10, 30) - slot
    assert shift.days > 30
    assert shift.total_seconds() % (7 * 86400) == 0
    assert first.to_date() == dt.date(2021, 5, 5) - shift
    assert second.agrees_with(slot)
    assert spoken.dates(caller)[0].value.to_date() == slot.date()
    assert spoken.days(caller)[0].value.day == slot.day
    assert "March" not in caller
    assert redacted.metadata["booked_at"] == 1789398000 - shift.total_seconds()


def test_strict_stops_ages_and_birth_years_at_ninety():
    lines = (
        "How old is she?",
        "ninety three",
        "Yes?",
        "She's 97, born March 4, 1929. She weighs 95. Dad is 88.",
    )
    _, answer, _, told = said(*lines, strict=True)
    assert answer == "ninety"
    assert re.fullmatch(r"She's 90, born \w+ \d+, 1936\. She weighs 95\. Dad is 88\.", told)
    assert "97" in said(*lines)[3]


def test_strict_replaces_places_and_facilities_but_not_their_kinds():
    advice = "Go to the nearest hospital or an urgent care clinic in Ohio, or to Walgreens. This may hurt."
    lines = (
        "Welcome to Lakeside Pharmacy.",
        "i was at mercy hospital in springfield and saint luke's",
        advice,
    )
    welcome, story, kept = said(*lines, strict=True)
    assert re.fullmatch(r"Welcome to (?!Lakeside)\w+ Pharmacy\.", welcome)
    assert not re.search("mercy|springfield|luke", story)
    assert kept == advice
    assert said(*lines)[0] == lines[0]


PIECES = (
    "my name is|born|may|4|oh|double|dot|at|@|com|apt|street|as in|a|'s|§|é|İ|ß|-|/|.|1954|two|ID|\n".split(
        "|"
    )
)


@given(
    st.lists(
        st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=12).map(" ".join),
        min_size=1,
        max_size=3,
    )
)
@settings(max_examples=25)
def test_any_text_can_be_redacted_and_stored(lines):
    record = call(*lines, "Bye", metadata={lines[0]: lines[-1], "phone": lines[0]})
    try:
        redacted = redact(record, strict=len(lines) != 2)
    except UnreadableLanguage:
        return
    assert len(redacted.transcript.turns) == len(lines) + 1
    assert json.dumps([redacted.transcript.to_json(), redacted.metadata], ensure_ascii=False).encode()
