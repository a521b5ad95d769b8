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
