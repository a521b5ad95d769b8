import base64
import json
import re
import tracemalloc
from datetime import UTC, datetime

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic.alias_generators import to_snake

from bedside.language.tool_results import has_failed, is_handover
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
    def written(content, name="calls.json", encoding="utf-8", **options):
        path = tmp_path / name
        path.write_bytes((content if isinstance(content, str) else json.dumps(content)).encode(encoding))
        return list(read_calls(path, **options))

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


@pytest.mark.parametrize(
    "export",
    [exports.OPENAI, exports.VAPI, exports.RETELL, exports.ELEVENLABS, exports.LIVEKIT, exports.TRACES],
)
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
OUTPUTS = {f"id-{name}": {"name": name, "result": value} for name, value in OWN_FIELDS.items()}
COLLECTED = {"data_collection_results": {name: {"value": value} for name, value in OWN_FIELDS.items()}}


@pytest.mark.parametrize(
    "export",
    [
        exports.VAPI["message"] | {"analysis": {"structuredData": OWN_FIELDS}},
        exports.RETELL["call"] | {"call_analysis": {"custom_analysis_data": OWN_FIELDS}},
        exports.ELEVENLABS["data"] | {"analysis": COLLECTED},
        exports.VAPI["message"]
        | {"analysis": {}, "structuredOutputs": {"a1": {"name": "All", "result": OWN_FIELDS}}},
        {"artifact": {"transcript": "AI: Hi", "structured_outputs": OUTPUTS}},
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
    assert 'line 2 (id "b"): Which speaker is the agent?' in role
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


def times(exported):
    return [(turn.start_ms, turn.end_ms) for turn in exported.transcript.turns if turn.role != "tool"]


@pytest.mark.parametrize("name", exports.NUMBERED)
def test_numbered_speakers_are_asked_about_and_then_read(read, name):
    (asked,) = read(exports.NUMBERED[name])
    assert asked.needs_speaker
    assert "they are 1, 0" in asked.cause
    for answer in ("1", "spk_1", "Speaker 1"):
        (exported,) = read(exports.NUMBERED[name], agent_speaker=answer)
        assert (spoken(exported), times(exported)) == (exports.SPOKEN, exports.TIMES)
    assert "never speaks" in read(exports.NUMBERED[name], agent_speaker="2")[0].cause


def test_words_of_one_channel_stay_together_while_the_other_talks_over_them(read):
    said = [[("My", 0), ("chest", 0.5), ("hurts.", 1)], [("Go", 0.2), ("on.", 0.7)]]
    channels = [
        {"alternatives": [{"words": [{"word": w, "start": at, "end": at + 0.3} for w, at in each]}]}
        for each in said
    ]
    (exported,) = read({"results": {"channels": channels}}, agent_speaker="1")
    assert spoken(exported) == [("caller", "My chest hurts."), ("agent", "Go on.")]
    assert "diarize=true" in read({"results": {"channels": channels[:1]}})[0].cause


@pytest.mark.parametrize(
    ("content", "starts"),
    [
        ("Agent: Hi, Ann.\r\nCaller: At 3:30,\r\nplease.", [None, None]),
        ("[6.0s] AGENT: Hi, Ann.\n[8.5s] CALLER: At 3:30, please.", [6000, 8500]),
        (
            "Transcript\nDate: 2026-09-14\n\n**Agent** (0:06): Hi, Ann.\n\n"
            "**Patient** (0:08): At 3:30, please.",
            [6000, 8000],
        ),
        ("Agent  0:06\nHi, Ann.\n\nCaller  0:08\nAt 3:30, please.", [6000, 8000]),
        ("[2026-09-14 10:00:06] Bot: Hi, Ann.\n[2026-09-14 10:00:08] User: At 3:30, please.", [0, 2000]),
        ("System: Be kind.\nAgent: Hi, Ann.\nMrs Pike: At 3:30, please.", [None, None]),
        (
            "WEBVTT\n\nNOTE a\n\nx\n00:06.000 --> 00:07.000 line:0\n<v Agent>Hi, <b>Ann</b>.</v>\n\n"
            "00:08.000 --> 00:09.000\n<v.loud Caller>At 3:30,\n\n00:09.000 --> 00:10.000\nplease&#46;",
            [6000, 8000],
        ),
        (
            "1\n00:00:06,000 --> 00:00:07,000\nAgent: Hi, Ann.\n\n"
            "2\n00:00:08,000 --> 00:00:09,000\nCaller: At 3:30, please.",
            [6000, 8000],
        ),
    ],
)
def test_text_and_captions_give_the_same_call_however_they_are_laid_out(read, content, starts):
    (exported,) = read(content, "call.txt", "utf-8-sig")
    assert spoken(exported) == [("agent", "Hi, Ann."), ("caller", "At 3:30, please.")]
    assert [start for start, _ in times(exported)] == starts


def test_third_speaker_in_a_text_is_never_joined_to_the_agents_turn(read):
    content = "Caller: Hello.\nAgent: Your visit:\nDate: May 4\nMrs Pike: I have chest pain"
    (refused,) = read(content, "call.txt")
    assert refused.needs_speaker
    assert "Pike" not in str(refused)
    (exported,) = read(content, "call.txt", agent_speaker="agent")
    assert spoken(exported)[1:] == [("agent", "Your visit: Date: May 4"), ("caller", "I have chest pain")]


def test_text_may_hold_several_calls_under_headings(read):
    content = "Call ID: 7\nPhone: 555 0142\n\nAva: Hi\nAnn: Hello\n\n=== Call 8 ===\nAva: Yes?\nBo: Bye"
    first, second = read(content, "calls.txt", agent_speaker="ava")
    assert (first.transcript.id, first.metadata) == ("7", {"Phone": "555 0142"})
    assert (second.transcript.id, spoken(second)) == ("8", [("agent", "Yes?"), ("caller", "Bye")])


@pytest.mark.parametrize(
    "content",
    [
        "role,text,start,end\ncaller,Hi,0,1.5\nagent,Yes?,4,5\n",
        "role,text,Start Time,End Time\ncaller,Hi,0:00,0:01.5\nagent,Yes?,0:04,0:05\n",
        '[{"role": "caller", "text": "Hi", "start": 0, "end": 1500}, '
        '{"role": "agent", "text": "Yes?", "start": 4000, "end": 5000}]',
    ],
)
def test_start_and_end_of_turns_are_kept(read, content):
    assert times(read(content, "call.txt")[0]) == [(0, 1500), (4000, 5000)]


def test_every_sheet_of_a_workbook_is_read_and_one_without_calls_is_named(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    for month in range(12):
        sheet = book.create_sheet()
        sheet.append(["Call", "Role", "Text"])
        sheet.append([1, "caller", f"Month {month}"])
    book.save(tmp_path / "calls.xlsx")
    notes, *calls = read_calls(tmp_path / "calls.xlsx")
    assert notes.ignored
    assert notes.where.endswith("sheet 1")
    assert [spoken(each) for each in calls] == [[("caller", f"Month {month}")] for month in range(12)]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (
            '1,caller,"I missed a dose\n1,agent,Take two pills.\n2,caller,She said "no"',
            "takes in the rows below",
        ),
        ("1.23457E+15,caller,I am Ann\n1.23457E+15,caller,I am Bo", "rounded its id"),
        ("1,agent,Hi,1\n1,caller,I am Ann,2\n1,agent,Hi,1\n1,caller,I am Bo,2", "start again"),
    ],
)
def test_table_that_would_merge_calls_is_refused(read, rows, cause):
    (outcome,) = read(f"call_id,role,text,turn\n{rows}\n", "calls.csv")
    assert cause in outcome.cause


@pytest.mark.parametrize(
    "content",
    [
        "call_id,role,text\nWalter Green,agent,Hi\nWalter Green,Walter Green,Hello",
        "call_id,role,text\nwalter,agent,Hi,there",
        "call_id,role,text,date\n1,agent,Hi,Walter Green",
        *(
            json.dumps(call(id="WalterGreen_0301", **{name: "Walter"}))
            for name in ("date", "direction", "duration")
        ),
    ],
)
def test_refusal_repeats_no_name(read, content):
    (outcome,) = read(content, "calls.txt")
    assert isinstance(outcome, BadRecord)
    assert "walter" not in str(outcome).lower()


RETELL = exports.RETELL["call"]


@pytest.mark.parametrize(
    "export",
    [
        *(call(status=status) for status in ("Hung up", "abandoned", "failed")),
        RETELL | {"call_status": "error", "call_analysis": None},
        exports.ELEVENLABS["data"] | {"status": "failed", "analysis": None},
    ],
)
def test_call_that_went_badly_is_finished_and_unresolved(read, export):
    (exported,) = read(export)
    assert (exported.completed, exported.analysis.resolved) == (True, False)


@pytest.mark.parametrize(
    "export",
    [
        call(status="in-progress"),
        {"name": "look_up", "call": {"transcript_object": RETELL["transcript_with_tool_calls"]}},
    ],
)
def test_call_that_is_going_on_is_not_finished(read, export):
    assert not read(export)[0].completed


def test_retells_scrubbed_calls_and_chats_are_read(read):
    entries = RETELL["transcript_with_tool_calls"]
    chat = {
        "chat_id": "c",
        "chat_status": "ended",
        "message_with_tool_calls": entries,
        "chat_analysis": {"chat_successful": True},
    }
    scrubbed, chat = read(
        [
            {"call_status": "ended", "scrubbed_transcript_with_tool_calls": entries},
            {"event": "chat_analyzed", "chat": chat},
        ]
    )
    assert spoken(scrubbed) == spoken(chat) == exports.SPOKEN
    assert (chat.transcript.id, chat.completed, chat.analysis.resolved) == ("c", True, True)


def test_retells_transfer_is_kept_and_the_agent_answers_for_nothing_after_it(read):
    later = [
        {"role": "transfer_target", "content": "This is the nurse."},
        {"role": "user", "content": "Good."},
    ]
    entries = RETELL["transcript_with_tool_calls"] + later
    (exported,) = read(
        RETELL | {"transcript_with_tool_calls": entries, "disconnection_reason": "call_transfer"}
    )
    nurse, caller, transfer = exported.transcript.turns[-3:]
    assert (spoken(exported), nurse.text, caller.text) == (exports.SPOKEN, "This is the nurse.", "Good.")
    assert is_handover(transfer)
    assert not has_failed(transfer)


@pytest.mark.parametrize("result", ["", "Transferring the call", '{"status": "ok"}'])
def test_tool_that_the_platform_marks_as_an_error_has_failed(read, result):
    used = {"tool_name": "transfer_to_number", "result_value": result, "is_error": True}
    turn = {"role": "agent", "time_in_call_secs": 1, "tool_calls": [used], "tool_results": [used]}
    (tool,) = read({"transcript": [turn]})[0].transcript.turns
    assert has_failed(tool)


def test_vapis_call_in_snake_case_is_read_like_the_call(read):
    text = json.dumps(exports.VAPI["message"] | {"type": "outboundPhoneCall", "endedReason": "hangup"})
    snake = re.sub(r'"\w+":', lambda name: to_snake(name[0]), text)
    assert read(snake) == read(text)


def test_livekits_report_gives_its_id_and_the_times_of_speech(read):
    (exported,) = read({"job_id": "AJ_1", "chat_history": exports.LIVEKIT})
    assert (exported.transcript.id, times(exported)) == ("AJ_1", exports.TIMES)
    assert exported.started_at == datetime(2026, 9, 14, 15, tzinfo=UTC)
    assert spoken(read(exports.LIVEKIT["items"])[0]) == exports.SPOKEN


def test_file_past_the_limit_is_refused_without_being_read(tmp_path):
    with (tmp_path / "calls.json").open("wb") as file:
        file.truncate(600 * 2**20)
    tracemalloc.start()
    (outcome,) = read_calls(tmp_path / "calls.json")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "larger than the limit of 500 MB" in outcome.cause
    assert peak < 10 * 2**20


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["role", "text", "id"]), inner)
    ),
    max_leaves=6,
)


@given(
    st.sampled_from(
        [
            *exports.VENDORS.values(),
            *exports.NUMBERED.values(),
            exports.LIVEKIT,
            exports.TRACES,
            exports.OPENAI,
            call(date="2026-01-01"),
        ]
    ),
    JSON,
    st.data(),
)
def test_any_value_in_any_field_gives_a_call_or_a_bad_record(export, value, data):
    export = holder = json.loads(json.dumps(export))
    while True:
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not (isinstance(holder[key], dict | list) and holder[key] and data.draw(st.booleans())):
            break
        holder = holder[key]
    holder[key] = value
    assert all(isinstance(each, ExportedCall | BadRecord) for each in read_sent([export]))
