"""One invented call, as each platform would export it."""

import json

GREETING = "Pharmacy line, how can I help?"
REQUEST = "This is Walter Green, born March 4, 1954. Is my lisinopril ready?"
REFUSAL = "Unfortunately I can't give you a date."
SPOKEN = [("agent", GREETING), ("caller", REQUEST), ("agent", REFUSAL)]
ARGUMENTS = {"member_id": "W48291736"}
RESULT = "on backorder"
PRIVATE = ["walter", "green", "1954", "48291736", "555-0142", "5550142"]
STARTED = "2026-09-14T15:00:00Z"
EPOCH = 1789398000
PHONE = "+14155550142"

OPENAI = {
    "id": "openai-1",
    "messages": [
        {"role": "system", "content": "You are a pharmacy agent."},
        {"role": "assistant", "content": GREETING},
        {"role": "user", "content": [{"type": "text", "text": REQUEST}]},
        {
            "role": "assistant",
            "content": None,
            "tool_calls": [{"id": "t1", "function": {"name": "look_up", "arguments": json.dumps(ARGUMENTS)}}],
        },
        {"role": "tool", "tool_call_id": "t1", "content": RESULT},
        {"role": "assistant", "content": REFUSAL},
    ],
}

VAPI = {
    "message": {
        "type": "end-of-call-report",
        "call": {"id": "vapi-1", "type": "outboundPhoneCall", "status": "queued"},
        "customer": {"number": PHONE},
        "startedAt": STARTED,
        "endedAt": "2026-09-14T15:01:30Z",
        "analysis": {"successEvaluation": "false", "summary": "Walter Green asked about a refill."},
        "artifact": {
            "messages": [
                {"role": "system", "message": "You are calling Walter Green."},
                {"role": "bot", "message": GREETING, "secondsFromStart": 1, "duration": 2000},
                {"role": "user", "message": REQUEST},
                {
                    "role": "tool_calls",
                    "toolCalls": [
                        {"id": "t1", "function": {"name": "look_up", "arguments": json.dumps(ARGUMENTS)}}
                    ],
                },
                {"role": "tool_call_result", "toolCallId": "t1", "result": RESULT},
                {"role": "bot", "message": REFUSAL},
            ]
        },
    }
}

RETELL = {
    "event": "call_analyzed",
    "call": {
        "call_id": "retell-1",
        "call_status": "ended",
        "direction": "outbound",
        "to_number": PHONE,
        "start_timestamp": EPOCH * 1000,
        "end_timestamp": (EPOCH + 90) * 1000,
        "retell_llm_dynamic_variables": {"patient_name": "Walter Green"},
        "transcript_with_tool_calls": [
            {"role": "agent", "content": GREETING, "words": []},
            {"role": "user", "content": REQUEST, "words": []},
            {
                "role": "tool_call_invocation",
                "tool_call_id": "t1",
                "name": "look_up",
                "arguments": json.dumps(ARGUMENTS),
            },
            {"role": "tool_call_result", "tool_call_id": "t1", "content": RESULT},
            {"role": "agent", "content": REFUSAL, "words": []},
        ],
        "call_analysis": {"user_sentiment": "Negative", "call_successful": False},
    },
}

ELEVENLABS = {
    "type": "post_call_transcription",
    "data": {
        "conversation_id": "eleven-1",
        "agent_id": "a1",
        "status": "done",
        "metadata": {
            "start_time_unix_secs": EPOCH,
            "call_duration_secs": 90,
            "phone_call": {"direction": "outbound"},
        },
        "analysis": {"call_successful": "failure"},
        "transcript": [
            {"role": "agent", "message": GREETING, "time_in_call_secs": 0, "tool_calls": None},
            {"role": "user", "message": REQUEST, "time_in_call_secs": 4},
            {
                "role": "agent",
                "message": None,
                "tool_calls": [
                    {"request_id": "t1", "tool_name": "look_up", "params_as_json": json.dumps(ARGUMENTS)}
                ],
                "tool_results": [{"request_id": "t1", "result_value": RESULT}],
            },
            {"role": "agent", "message": REFUSAL, "time_in_call_secs": 20},
        ],
    },
}

BLAND = {
    "call_id": "bland-1",
    "inbound": False,
    "completed": True,
    "status": "completed",
    "started_at": STARTED,
    "call_length": 1.5,
    "variables": {"phone_number": PHONE},
    "transcripts": [
        {"user": "assistant" if role == "agent" else "user", "text": text} for role, text in SPOKEN
    ],
}

CONTACT_LENS = {
    "Channel": "VOICE",
    "JobStatus": "COMPLETED",
    "CustomerMetadata": {"ContactId": "lens-1"},
    "Participants": [
        {"ParticipantId": "agent", "ParticipantRole": "AGENT"},
        {"ParticipantId": "caller", "ParticipantRole": "CUSTOMER"},
    ],
    "ConversationCharacteristics": {
        "TotalConversationDurationMillis": 90_000,
        "Sentiment": {"OverallSentiment": {"AGENT": 1, "CUSTOMER": -4}},
    },
    "Transcript": [
        {
            "ParticipantId": role,
            "Content": text,
            "BeginOffsetMillis": 5000 * n,
            "EndOffsetMillis": 5000 * n + 4000,
        }
        for n, (role, text) in enumerate(SPOKEN)
    ],
}

TWILIO = {
    "sid": "GT" + "a1" * 16,
    "status": "completed",
    "duration": 90,
    "media_start_time": STARTED,
    "channel": {
        "participants": [{"channel_participant": 1, "role": "Customer", "full_name": "Walter Green"}]
    },
    "sentences": [
        {
            "sentence_index": n,
            "media_channel": 2 if role == "agent" else 1,
            "transcript": text,
            "start_time": str(5 * n),
        }
        for n, (role, text) in enumerate(SPOKEN)
    ],
}

VENDORS = {
    "vapi": VAPI,
    "retell": RETELL,
    "elevenlabs": ELEVENLABS,
    "bland": BLAND,
    "contact_lens": CONTACT_LENS,
    "twilio": TWILIO,
}

TIMES = [(0, 3000), (4000, 10000), (12000, 15500)]


def _words():
    """Each word with its speaker, start and end. The agent is speaker 1."""
    for (role, text), (start, _) in zip(SPOKEN, TIMES, strict=True):
        for number, word in enumerate(text.split()):
            at = start / 1000 + number / 2
            yield int(role == "agent"), word, at, at + 0.5


def _deepgram_channel(*speakers):
    words = [
        {"word": word.lower(), "punctuated_word": word, "start": start, "end": end, "speaker": speaker}
        for speaker, word, start, end in _words()
        if speaker in speakers
    ]
    return {"alternatives": [{"words": words}]}


def _transcribe_items(*speakers):
    items = []
    for speaker, word, start, end in _words():
        if speaker in speakers:
            bare = word.rstrip(",.?")
            times = {"start_time": str(start), "end_time": str(end), "speaker_label": f"spk_{speaker}"}
            items.append({"type": "pronunciation", "alternatives": [{"content": bare}], **times})
            if bare != word:
                items.append({"type": "punctuation", "alternatives": [{"content": word[-1]}]})
    return items


NUMBERED = {
    "deepgram": {"metadata": {"request_id": "d1"}, "results": {"channels": [_deepgram_channel(0, 1)]}},
    "deepgram channels": {"results": {"channels": [_deepgram_channel(0), _deepgram_channel(1)]}},
    "transcribe": {"jobName": "j1", "results": {"transcripts": [], "items": _transcribe_items(0, 1)}},
    "transcribe segments": {
        "results": {
            "items": [each | {"speaker_label": None} for each in _transcribe_items(0, 1)],
            "speaker_labels": {
                "segments": [{"speaker_label": f"spk_{n}", "items": _transcribe_items(n)} for n in (0, 1)]
            },
        }
    },
    "transcribe channels": {
        "results": {
            "channel_labels": {
                "channels": [{"channel_label": f"ch_{n}", "items": _transcribe_items(n)} for n in (0, 1)]
            }
        }
    },
    "turns": {
        "transcript": [
            {"speaker": int(role == "agent"), "text": text, "start": start / 1000, "end": end / 1000}
            for (role, text), (start, end) in zip(SPOKEN, TIMES, strict=True)
        ]
    },
}


def _livekit_message(role, text, times):
    start, end = (EPOCH + each / 1000 for each in times)
    metrics = {"started_speaking_at": start, "stopped_speaking_at": end}
    return {"type": "message", "role": role, "content": [text], "metrics": metrics}


LIVEKIT = {
    "items": [
        {"id": "item_1", "type": "agent_handoff", "new_agent_id": "pharmacy", "created_at": EPOCH},
        _livekit_message("assistant", f'<expr type="warm"/> {GREETING}', TIMES[0]),
        _livekit_message("user", REQUEST, TIMES[1]),
        {"type": "function_call", "call_id": "t1", "name": "look_up", "arguments": json.dumps(ARGUMENTS)},
        {"type": "function_call_output", "call_id": "t1", "output": RESULT, "is_error": False},
        _livekit_message("assistant", REFUSAL, TIMES[2]),
    ]
}


def attributes(values):
    return [
        {"key": name, "value": {"stringValue": value if isinstance(value, str) else json.dumps(value)}}
        for name, value in values.items()
    ]


def span(second, values, trace=1, **fields):
    times = {
        "startTimeUnixNano": f"{EPOCH + second}000000000",
        "endTimeUnixNano": f"{EPOCH + second}500000000",
    }
    return {"traceId": f"{trace:032x}", "attributes": attributes(values), **times, **fields}


def chat_span(second, *messages, conversation="otel-1", **fields):
    """The last message is the model's answer. A message is a role, and its text or its one part."""
    *given, answer = (
        {"role": role, "parts": [{"type": "text", "content": part} if isinstance(part, str) else part]}
        for role, part in messages
    )
    values = {
        "operation.name": "chat",
        "conversation.id": conversation,
        "input.messages": given,
        "output.messages": [answer],
    }
    return span(second, {f"gen_ai.{name}": value for name, value in values.items()}, **fields)


def traces(*spans):
    return {"resourceSpans": [{"scopeSpans": [{"spans": list(spans)}]}]}


CHAT = [
    ("assistant", GREETING),
    ("user", REQUEST),
    ("assistant", {"type": "tool_call", "id": "t1", "name": "look_up", "arguments": ARGUMENTS}),
    ("tool", {"type": "tool_call_response", "id": "t1", "response": RESULT}),
    ("assistant", REFUSAL),
]
TRACES = traces(chat_span(2, *CHAT), chat_span(0, *CHAT[:3]))
