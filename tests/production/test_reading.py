import base64
import json
from datetime import UTC, datetime

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside.production import records
from bedside.production.call import Analysis, BadRecord, ExportedCall
from bedside.production.files import read_calls, read_sent
from tests.production import exports
from tests.production.calls import call

TABLE = """\
call_id,date,direction,speaker,text,patient_name
a,2026-09-14,outbound,agent,"Hello, is this Ann?",Ann Lee
b,2026-09-03,inbound,Customer,I need a refill.,
a,2026-09-14,outbound,caller,Yes.,Ann Lee
"""


@pytest.fixture
def read(tmp_path):
    def written(content, name="calls.json", encoding="utf-8"):
        path = tmp_path / name
        path.write_bytes((content if isinstance(content, str) else json.dumps(content)).encode(encoding))
        return list(read_calls(path))

    return written


def spoken(exported):
    return [(turn.role, turn.text) for turn in exported.transcript.turns if turn.role != "tool"]


@pytest.mark.parametrize("vendor", exports.VENDORS)
def test_vendors_export_is_recognised_by_its_shape(read, vendor):
    (exported,) = read(exports.VENDORS[vendor])
    assert (exported.format, exported.completed, exported.transcript.duration_seconds) == (vendor, True, 90)
    assert spoken(exported) == exports.SPOKEN
    assert exported.started_at == (
        None if vendor == "contact_lens" else datetime(2026, 9, 14, 15, tzinfo=UTC)
    )
    assert exported.direction == (None if vendor in ("contact_lens", "twilio") else "outbound")


@pytest.mark.parametrize("export", [exports.OPENAI, exports.VAPI, exports.RETELL, exports.ELEVENLABS])
def test_tool_call_and_its_result_are_one_turn(read, export):
    (exported,) = read(export)
    tools = [(turn.name, turn.arguments, turn.text) for _, turn in exported.transcript.spoken_by("tool")]
    assert tools == [("look_up", exports.ARGUMENTS, exports.RESULT)]
    assert spoken(exported) == exports.SPOKEN


@pytest.mark.parametrize(
    ("vendor", "analysis"),
    [
        ("vapi", Analysis(resolved=False)),
        ("retell", Analysis("negative", resolved=False)),
        ("elevenlabs", Analysis(resolved=False)),
        ("contact_lens", Analysis("negative")),
        ("bland", Analysis()),
    ],
)
def test_vendors_own_analysis_is_taken(read, vendor, analysis):
    assert read(exports.VENDORS[vendor])[0].analysis == analysis


OWN_FIELDS = {"Sentiment": "negative", "intent": "billing", "issue_resolved": False}
COLLECTED = {"data_collection_results": {name: {"value": value} for name, value in OWN_FIELDS.items()}}


@pytest.mark.parametrize(
    "export",
    [
        exports.VAPI["message"] | {"analysis": {"structuredData": OWN_FIELDS}},
        exports.RETELL["call"] | {"call_analysis": {"custom_analysis_data": OWN_FIELDS}},
        exports.ELEVENLABS["data"] | {"analysis": COLLECTED},
        exports.BLAND | {"analysis": OWN_FIELDS},
        call(analysis=OWN_FIELDS),
    ],
)
def test_analysis_fields_that_the_customer_defined_are_taken(read, export):
    assert read(export)[0].analysis == Analysis("negative", "billing", resolved=False)


def test_elevenlabs_sentiment_is_taken(read):
    analysis = {"sentiment_analysis": {"overall_label": "positive"}}
    assert read(exports.ELEVENLABS["data"] | {"analysis": analysis})[0].analysis.sentiment == "positive"


def test_own_format_is_not_taken_for_a_vendors_by_one_extra_field(read):
    outcomes = read([call(assistantId="a1"), call(call_status="ended")])
    assert [each.format for each in outcomes] == ["bedside", "bedside"]


def test_published_samples_of_each_vendor_hold_calls_and_no_bad_record(shared):
    for folder in (shared / "data/calls/vendors").iterdir():
        outcomes = list(read_calls(*sorted(folder.glob("*.json"))))
        assert [each for each in outcomes if isinstance(each, BadRecord) and not each.ignored] == []
        assert any(isinstance(each, ExportedCall) and each.transcript.turns for each in outcomes), folder.name


def test_event_without_a_conversation_is_ignored_and_not_blamed(read):
    (outcome,) = read({"message": {"type": "status-update"}})
    assert outcome.ignored


def test_bad_lines_are_named_with_their_cause_and_cost_no_other_call(read):
    lines = [
        call(id="a"),
        {"id": "b", "transcript": [{"role": "narrator", "text": "Hi"}]},
        {"x": 1},
        call(id="c"),
    ]
    outcomes = read("\n".join([*map(json.dumps, lines), "{broken"]), "calls.jsonl")
    assert [each.transcript.id for each in outcomes if isinstance(each, ExportedCall)] == ["a", "c"]
    role, shape, syntax = (str(each) for each in outcomes if isinstance(each, BadRecord))
    assert 'line 2 (id "b"): Turn 1: "narrator" is not a role' in role
    assert "line 3: This is not a call" in shape
    assert "line 5: This line is not valid JSON" in syntax


@pytest.mark.parametrize(
    ("table", "encoding"),
    [
        (TABLE, "utf-8"),
        (TABLE.replace("\n", "\r\n"), "utf-8-sig"),
        (TABLE.replace(",", "\t").replace("Hello\t", "Hello,"), "utf-16"),
        (TABLE.replace(",", ";").replace("Hello;", "Hello,"), "cp1252"),
        (
            "Calls of September\n\n" + TABLE.replace("call_id", "Call ID").replace("\nb", "\n\n,,,,,\nb"),
            "utf-8",
        ),
        (TABLE.replace("2026-09-14", "14/09/2026 10:30").replace("2026-09-03", "03/09/2026 08:00"), "utf-8"),
    ],
)
def test_table_with_a_row_per_turn_gives_the_same_calls_however_it_was_saved(read, table, encoding):
    first, second = read(table, "calls.csv", encoding)
    assert spoken(first) == [("agent", "Hello, is this Ann?"), ("caller", "Yes.")]
    assert (first.transcript.id, first.direction, first.metadata) == (
        "a",
        "outbound",
        {"patient_name": "Ann Lee"},
    )
    assert (str(second.transcript.date), spoken(second)) == ("2026-09-03", [("caller", "I need a refill.")])


@pytest.mark.parametrize(
    ("cell", "seconds"),
    [("1.284,5", 1284.5), ("1,284.5", 1284.5), ("84,5", 84.5), ("3:04", 184), ("n/a", None)],
)
def test_duration_is_read_however_a_spreadsheet_writes_it(read, cell, seconds):
    (exported,) = read(f"role;text;duration\nagent;Hi;{cell}\n", "call.csv")
    assert exported.transcript.duration_seconds == seconds


def test_workbook_rows_follow_their_turn_numbers(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Call", "Turn", "Role", "Text"], [7, 10, "caller", "Bye"], [7, 2, "agent", "Hi"]):
        book.active.append(row)
    book.save(tmp_path / "calls.xlsx")
    (exported,) = read_calls(tmp_path / "calls.xlsx")
    assert spoken(exported) == [("agent", "Hi"), ("caller", "Bye")]


def test_date_that_could_be_either_is_refused_for_that_call_alone(read):
    good, bad = read(TABLE.replace("2026-09-03", "03/09/2026"), "calls.csv")
    assert good.transcript.id == "a"
    assert 'line 3 (id "b")' in bad.where
    assert "could be 2026-03-09 or 2026-09-03" in bad.cause


def test_row_with_an_unquoted_separator_costs_only_its_own_call(read):
    good, bad = read(TABLE.replace("I need a refill.,", "Well, yes, a refill, please,"), "calls.csv")
    assert len(good.transcript.turns) == 2
    assert "line 3" in bad.where
    assert "quotes" in bad.cause


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "holds no calls"),
        ("role,text\nagent,\n", "is empty"),
        ("a,b\n1,2\n", "row per turn"),
        ('{"a": ', "not valid JSON"),
    ],
)
def test_file_that_holds_no_calls_says_why(read, content, cause):
    (outcome,) = read(content, "calls.txt")
    assert cause in outcome.cause


def test_missing_file_is_one_bad_record(tmp_path):
    (outcome,) = read_calls(tmp_path / "absent.json")
    assert "cannot be read" in outcome.cause


def test_request_may_hold_rows_the_text_of_a_table_or_a_whole_file():
    rows = [{"call_id": each, "role": "caller", "text": "Hi"} for each in "aba"]
    encoded = {"base64": base64.b64encode(TABLE.encode("utf-16")).decode()}
    for items in (rows, [TABLE], [encoded]):
        assert [(each.transcript.id, len(each.transcript.turns)) for each in read_sent(items)] == [
            ("a", 2),
            ("b", 1),
        ]


def test_call_past_the_limit_of_turns_is_refused(read):
    (outcome,) = read(call(*["Hi"] * (records.MAX_TURNS + 1)))
    assert "over the limit" in outcome.cause


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["role", "text", "id"]), inner)
    ),
    max_leaves=6,
)


@given(st.sampled_from([*exports.VENDORS.values(), exports.OPENAI, call(date="2026-01-01")]), JSON, st.data())
def test_any_value_in_any_field_gives_a_call_or_a_bad_record(export, value, data):
    export = holder = json.loads(json.dumps(export))
    while True:
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not (isinstance(holder[key], dict | list) and holder[key] and data.draw(st.booleans())):
            break
        holder = holder[key]
    holder[key] = value
    assert all(isinstance(each, ExportedCall | BadRecord) for each in read_sent([export]))
