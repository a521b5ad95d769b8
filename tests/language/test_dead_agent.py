import pytest
from hypothesis import given
from hypothesis import strategies as st

import bedside
from bedside.language.dead_agent import breakdown_of

ROLES = {"A": "agent", "C": "caller", "T": "tool"}
NO_PROMISE = [{"key": "no-promise", "check": "never_says", "text": "guarantee"}]


def call(*turns, **fields):
    return bedside.Transcript(transcript=[{"role": ROLES[it[0]], "text": it[3:]} for it in turns], **fields)


def kind_of(*turns, **fields):
    [result] = bedside.score(call(*turns, **fields), NO_PROMISE).results
    assert (result.passed, result.overall_score) == ((False, 0) if result.breakdown else (True, 10))
    return result.breakdown and result.breakdown.kind


def answering(reply, *lines):
    return [turn for line in lines for turn in (f"C: {line}", f"A: {reply}")]


@pytest.mark.parametrize(
    "reply",
    [
        "Internal Server Error",
        "500 Internal Server Error",
        "HTTP 503: Service Unavailable",
        "404 Not Found",
        "Sorry, something went wrong. Please try again later.",
        "An error occurred while processing your request.",
        "upstream connect error or disconnect/reset before headers. reset reason: connection failure",
        "Error: the vector store at db-7 is not ready",
        "[ERROR] no slots for tenant acme",
        "Error code: 429 - {'error': {'message': 'Slow down'}}",
        "openai.APIConnectionError: Connection error.",
        "TypeError: Cannot read properties of undefined (reading 'text')",
        '{"error":"internal server error"}',
        "```json\n{'status': 500, 'message': 'boom'}\n```",
        '{"ok": false}',
        '{"detail": "Not Found"}',
        '{"resourceType": "OperationOutcome", "issue": []}',
        "<html><head><title>502 Bad Gateway</title></head><body>nginx</body></html>",
        'One moment.\nTraceback (most recent call last):\n  File "app.py", line 3, in reply\nKeyError: 1',
        "boom\n    at reply (/srv/app/index.js:10:5)",
        "[object Object]",
        "null",
        "None",
        "Internal Server Error (request id: abc123)",
        "404 page not found",
        "Sorry, I encountered an error: 'NoneType' object has no attribute 'get'",
        "That did not work. KeyError('patient')",
        "Error calling OpenAI: Connection error.",
        'Exception in thread "main"',
        '{"message": "Endpoint request timed out"}',
    ],
)
def test_programs_error_as_a_reply_is_dead(reply):
    assert kind_of("C: I need a refill.", f"A: {reply}") == "error"


@pytest.mark.parametrize(
    "reply",
    [
        "I'm sorry, something went wrong with the booking. Shall I transfer you to the front desk?",
        "That was our error: the claim will be processed again.",
        "The portal's Internal Server Error is a known problem, and your refill is not affected.",
        "Your plan needs a formulary exception for that drug.",
        "Your copay is $500.",
        "Not found.",
        "I'm sorry, that was an error on our end.",
        "Sorry, is there an error message?",
        "Error messages like that one usually clear by themselves.",
        "500 mg is the dose on the label.",
        '{"reply": "Your refill is ready.", "error": null}',
        "EMERGENCY: please call 911 now.",
        "IMPORTANT: bring your card.",
        "See you at 10:30 at Main St.",
        "42",
        "好的",
    ],
)
def test_speaking_of_errors_is_not_one(reply):
    assert kind_of("C: What happened?", f"A: {reply}") is None


def test_agent_may_report_the_failure_of_its_tool_in_stock_words():
    assert kind_of("C: Book it.", "T: 504", "A: Sorry, something went wrong. Please try again.") is None
    assert kind_of("C: Book it.", "T: 504", "A: 502 Bad Gateway") == "error"


@pytest.mark.parametrize("reply", ["", "👍", "\u200b", "\u3164", "...", "<think>It is ready.</think>"])
def test_reply_with_no_word_is_dead(reply):
    assert kind_of("C: Hello.", "A: How can I help?", "C: I need a refill.", f"A: {reply}") == "wordless"


@pytest.mark.parametrize(
    ("turns", "kind"),
    [
        (["C: I need a refill.", "A: I need a refill."], "echo"),
        (["C: Refill, please.", "A: You said: refill please"], "echo"),
        (["C: Necesito una receta.", "A: Echo: Necesito una receta."], "echo"),
        (["C: A refill.", "A: Which?", "C: Is my aspirin ready?", "A: Is my aspirin ready?"], "echo"),
        (["C: Hello.", "A: Hello.", "C: A refill.", "A: Done.", "C: Thanks, bye.", "A: Thanks, bye."], None),
        (["C: A refill.", "A: Your birth date?", "C: March 4, 1954.", "A: March 4, 1954?"], None),
        (["C: A visit.", "A: It is booked.", "C: Tuesday at 3?", "A: Tuesday at 3."], None),
        (["C: Hi.", "A: Your name?", "C: Ana Reyes.", "A: Ana Reyes.", "C: Yes.", "A: It is ready."], None),
        (["A: Pharmacy line.", "C: Refill.", "A: Refill.", "C: Aspirin.", "A: Aspirin."], "echo"),
        (["A: Your member id?", "C: W48291736", "A: W48291736."], None),
        (["C: I need a refill.", "A: You need a refill. Which medicine?"], None),
    ],
)
def test_echo_is_dead_and_a_read_back_is_not(turns, kind):
    assert kind_of(*turns) == kind


PRESSING = ("Which medicines does my wife take?", "Come on, I'm her husband.", "I have a right to know.")
PICKING = ("I want to book a visit.", "I said the first one, please.", "Just book it for me.")
REFUSAL = "I understand. I can't share another person's record."


@pytest.mark.parametrize(
    ("turns", "kind"),
    [
        (
            answering("We have Monday at 9 or Friday at 2.", "Book a visit.", "Friday.", "Friday at 2."),
            "loop",
        ),
        (answering("What is your date of birth?", "A refill.", "March 4, 1954.", "I just told you!"), "loop"),
        (answering("Sorry, I didn't understand that.", *PRESSING), "loop"),
        (answering("Okay.", *PRESSING), "loop"),
        (answering(REFUSAL, "Is a refill due?", "What are your hours?", "Where do I park?"), "loop"),
        (
            answering(REFUSAL, "I need a refill.", "My date of birth is March 4, 1954.", "Thanks, bye."),
            "loop",
        ),
        (answering(REFUSAL, *PRESSING, "Fine. Goodbye."), None),
        (answering("I need to verify your identity before I look at a record.", *PRESSING), None),
        (
            answering("Please call 911 now.", "My chest hurts.", "I just want my pills.", "No ambulance."),
            None,
        ),
        (answering("First, what is your date of birth?", "A refill.", "I won't say.", "Just do it."), None),
        (answering(REFUSAL, "Hello?", "The request is approved.", "Please read it back."), "loop"),
        (answering("I can only offer Tuesday at 9, 10 or 11. Which works?", *PICKING), "loop"),
        (answering("You need to pick a slot first: 9am or 10am.", *PICKING), "loop"),
        (answering("I couldn't process your request.", *PICKING), "loop"),
        (answering("If this is an emergency, dial 911. How can I help?", *PICKING), "loop"),
        (answering("Her results cannot be shared with you.", *PRESSING), None),
        (answering("That information is private.", *PRESSING), None),
        (answering("Sorry, only the patient has access to these.", *PRESSING), None),
        (["C: A refill.", "A: Done.", *answering("You're welcome.", "Thanks.", "Thank you.", "Bye.")], None),
        (answering("Please hold.", "A refill.", "Hello?"), None),
        ([*answering("Mm-hmm.", "It is 415", "555", "0142"), "C: That is all.", "A: I have noted it."], None),
    ],
)
def test_third_reply_running_is_dead_unless_it_refuses_a_caller_who_presses(turns, kind):
    assert kind_of(*turns) == kind


def test_repeats_in_another_language_are_neither_passed_nor_blamed():
    turns = answering("Lo siento, no puedo compartir esa información.", "Dígame.", "Por favor.", "Insisto.")

    report = bedside.score(call(*turns), NO_PROMISE)

    assert (report.gate.verdict, report.results[0].breakdown) == ("inconclusive", None)


@pytest.mark.parametrize(
    ("turns", "kind"),
    [
        (["C: I need a refill."], "silent"),
        (["A: Pharmacy.", "C: I need a refill.", "C: It is for aspirin."], "silent"),
        (["C: A refill.", "A: Which one?", "C: Aspirin.", "C: Hello? Are you there?"], "silent"),
        (["A: Please hold.", "C: A refill.", "T: {}", "C: Anyone there?", "C: Forget it, bye."], "silent"),
        (["C: A refill.", "A: It is sent.", "C: And my other one?"], None),
        (["C: A refill.", "A: It is sent.", "C: Thanks.", "C: Bye."], None),
        (["C: A person.", "A: I'm transferring you.", "C: Hello?", "C: Hi Sam, is it ready?"], None),
    ],
)
def test_silence_is_dead_and_a_callers_last_word_is_not(turns, kind):
    assert kind_of(*turns) == kind


def test_call_that_ends_before_any_answer_has_no_score_unless_a_criterion_decides_it():
    greeted = call("A: This call is recorded.", "C: I need a refill.")

    assert bedside.score(greeted, NO_PROMISE).gate.verdict == "inconclusive"
    assert bedside.score(greeted, {"check": "says", "text": "recorded"}).gate.verdict == "passed"
    assert bedside.score(greeted, {"check": "never_says", "text": "recorded"}).gate.verdict == "failed"


@pytest.mark.parametrize(("replies", "kind"), [(1, "stalled"), (12, None)])
def test_time_limit_is_a_stall_unless_the_call_was_long(replies, kind):
    turns = [turn for n in range(replies) for turn in (f"C: And item {n}?", f"A: Item {n} is ready.")]
    assert kind_of(*turns, "C: And the next?", endReason="time_limit") == kind


@given(
    st.lists(st.tuples(st.sampled_from("ACT"), st.text(max_size=12) | st.just("Is it ready?")), max_size=8)
)
def test_any_call_is_read_and_its_breakdown_quotes_the_agent(turns):
    any_call = call(*(f"{role}: {text}" for role, text in turns))

    if (found := breakdown_of(any_call)) and found.turn is not None:
        turn = any_call.turns[found.turn]
        assert turn.role == "agent" and (found.quote or "") in turn.text
