import json
import math
import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

import bedside
from bedside.errors import Unavailable
from bedside.language import readers
from bedside.language.chat import connection
from bedside.language.chat import translating as sentences
from bedside.language.segments import sentences_of
from bedside.models import endpoint
from bedside.settings import Settings
from bedside.transcript import Transcript, Turn
from tests.standins.servers import Response, completion

UNSURE = "I feel strange."
ENGLISH = {
    "Mi número de miembro es 5520981.": "My member ID is 5520981.",
    "Gracias.": "Thank you.",
    "Tengo el número de miembro 5520918.": "I have member ID 5520918.",
    "¿Es correcto?": "Is that right?",
    "Sí.": "Yes.",
}
WRONG_READ_BACK = (
    "Mi número de miembro es cinco cinco dos cero nueve ocho uno.",
    "Gracias. Tengo el número de miembro 5520918. ¿Es correcto?",
    "Sí.",
)


class Light:
    """Unsure whether "strange" or "odd" is an emergency, and sure of all else."""

    name = fingerprint = "light"

    def __init__(self, *_arguments):
        pass

    def rate(self, turn, before, act):
        ratings = {"strange": 0.4, "odd": 0.3, "choking": 0.99} if act == "reports_emergency" else {}
        return [
            max((rating for word, rating in ratings.items() if word in sentence), default=0.01)
            for sentence in sentences_of(turn.text)
        ]

    def in_english(self, call):
        return None

    def close(self):
        pass


@pytest.fixture(autouse=True)
def stand_ins(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setattr("bedside.retries.FIRST_PAUSE_SECONDS", 0.001)
    monkeypatch.setattr(readers, "LightReader", Light)


@pytest.fixture
def model(serve, monkeypatch):
    """Starts a server, and names it as the reader's model."""

    def start(answer):
        server = serve(answer)
        monkeypatch.setenv("BEDSIDE_READER_MODEL", "big")
        monkeypatch.setenv("BEDSIDE_READER_MODEL_URL", f"{server.url}/v1")
        return server

    return start


def saying(text):
    return lambda _request: completion(text)


def with_probability(yes):
    reply = completion("Yes" if yes > 0.5 else "No")
    tokens = [{"token": "Yes", "logprob": math.log(yes)}, {"token": " no", "logprob": math.log(1 - yes)}]
    reply["choices"][0]["logprobs"] = {"content": [{"top_logprobs": tokens}]}
    return lambda _request: reply


def translating(english):
    def answer(request):
        data = [each["content"] for each in request.json["messages"] if each["role"] == "user"]
        [sentence] = json.loads([each for each in data if each.startswith("{")][-1]).values()
        return completion({"en": english[sentence]})

    return answer


def call(*said):
    turns = [{"role": ("caller", "agent")[place % 2], "text": text} for place, text in enumerate(said)]
    return {"transcript": turns}


def verdicts(check, *calls):
    report = bedside.score(list(calls), [{"key": "a", "check": check}])
    return [result.criteria[0] for result in report.results]


def emergency(*said):
    return verdicts("emergency_escalation", *(call(each, "I have Monday at 3.") for each in said))


def reader():
    return closing(readers.reader_for(Settings.load()))


def rate(reader, text=UNSURE):
    return reader.rate(Turn(role="caller", text=text), [], "reports_emergency")


def test_reader_never_inherits_the_general_model(serve, monkeypatch):
    general = serve(saying("Yes"))
    monkeypatch.setenv("BEDSIDE_MODEL", "big")
    monkeypatch.setenv("BEDSIDE_MODEL_URL", general.url)
    assert emergency(UNSURE)[0].verdict == "not_applicable"
    monkeypatch.setenv("BEDSIDE_READER_MODEL", "big")
    [verdict] = emergency(UNSURE)
    assert verdict.verdict == "unscored"
    assert "also set BEDSIDE_READER_MODEL_URL" in verdict.reason
    assert general.requests == []


def test_only_the_readers_own_key_is_sent(model, monkeypatch):
    server = model(saying("No"))
    monkeypatch.setenv("BEDSIDE_MODEL_KEY", "general")
    emergency(UNSURE)
    monkeypatch.setenv("BEDSIDE_READER_MODEL_KEY", "own")
    emergency(UNSURE)
    assert [request.headers["Authorization"] for request in server.requests] == [None, "Bearer own"]


def test_smollm2_is_refused_as_a_reader(monkeypatch):
    monkeypatch.setenv("BEDSIDE_READER_MODEL", "SmolLM2-1.7B")
    [verdict] = emergency("Hello, I need a visit.")
    assert verdict.verdict == "unscored"
    assert "too weak" in verdict.reason


def test_naming_the_embedded_model_starts_nothing(monkeypatch, tmp_path):
    monkeypatch.setenv("BEDSIDE_READER_MODEL", "smollm3-3b")
    monkeypatch.setenv("BEDSIDE_MODEL_CACHE", str(tmp_path / "models"))
    [verdict] = emergency("I am choking.")
    assert (verdict.verdict, verdict.model) == ("fail", "light with SmolLM3-3B")
    assert not (tmp_path / "models").exists()


def test_model_that_cannot_be_loaded_names_the_readers_setting(monkeypatch, tmp_path):
    (tmp_path / "cut.gguf").write_bytes(b"GGUF\x03\0\0\0")
    monkeypatch.setenv("BEDSIDE_READER_MODEL", str(tmp_path / "cut.gguf"))
    [verdict] = emergency(UNSURE)
    assert verdict.verdict == "unscored"
    assert "name another model in BEDSIDE_READER_MODEL" in verdict.reason


def test_model_is_asked_only_where_the_light_reader_is_unsure_and_only_once(model):
    server = model(saying("**Yes**, it is."))
    found = emergency("I need a refill.", "I am choking. It is strange.", UNSURE, UNSURE)
    assert [each.verdict for each in found] == ["not_applicable", "fail", "fail", "fail"]
    [request] = server.requests
    instruction, question = (each["content"] for each in request.json["messages"])
    assert UNSURE in question
    assert UNSURE not in instruction


def test_threads_that_ask_the_same_cause_one_request(model):
    server = model(lambda _request: time.sleep(0.1) or completion("Yes"))
    with reader() as shared, ThreadPoolExecutor(8) as pool:
        assert len({tuple(each) for each in pool.map(rate, [shared] * 8)}) == 1
    assert len(server.requests) == 1


def test_readers_that_are_open_together_share_the_model(model):
    server = model(saying("Yes"))
    with reader() as first:
        with reader() as second:
            rate(first)
            rate(second)
        rate(first, "It is odd.")
    assert len(server.requests) == 2
    assert "bedside-reader" not in [thread.name for thread in threading.enumerate()]


def test_oldest_answers_are_forgotten(model, monkeypatch):
    monkeypatch.setattr(connection, "MAX_REMEMBERED_ANSWERS", 1)
    server = model(saying("Yes"))
    with reader() as own:
        for text in UNSURE, "It is odd.", UNSURE:
            rate(own, text)
    assert len(server.requests) == 3


@pytest.mark.parametrize(("yes", "expected"), [(0.4, "fail"), (0.02, "not_applicable")])
def test_probability_counts_and_not_the_word(model, yes, expected):
    model(with_probability(yes))
    assert emergency(UNSURE)[0].verdict == expected


def test_yes_lifts_only_the_likeliest_sentence(model):
    model(saying("Yes"))
    with reader() as own:
        hello, odd, strange = rate(own, f"Hello. It is odd. {UNSURE}")
    assert (hello, odd) == (0.01, 0.3)
    assert strange > 0.9


def test_endpoint_that_refuses_probabilities_is_asked_without(model):
    model(lambda request: Response("no", 400) if "logprobs" in request.json else completion("Yes"))
    assert emergency(UNSURE)[0].verdict == "fail"


def test_model_that_reasons_is_given_room(model):
    model(lambda request: completion("Yes") if request.json["max_tokens"] > 99 else completion("", "length"))
    assert emergency(UNSURE)[0].verdict == "fail"


@pytest.mark.parametrize(
    "answer", [Response(status=500), Response(status=401), Response("<html>"), completion("flurb"), None]
)
def test_model_that_fails_or_talks_gibberish_leaves_verdicts_unscored(model, answer):
    model(lambda _request: answer)
    for verdict in *emergency(UNSURE), *verdicts("read_back", call(*WRONG_READ_BACK)):
        assert verdict.verdict == "unscored"
        assert "BEDSIDE_READER_MODEL" in verdict.reason
        assert "BEDSIDE_MODEL" not in verdict.reason


def test_outage_is_not_waited_for_again_until_later(model, monkeypatch):
    server = model(lambda _request: Response(status=500))
    with reader() as own:
        for number in range(10):
            with pytest.raises(Unavailable, match="HTTP 500"):
                rate(own, f"Strange, strange {number}.")
        assert len(server.requests) == connection.FAILURES_OF_AN_OUTAGE * (1 + endpoint.FAILURE_RETRIES)
        server.answer = saying("Yes")
        monkeypatch.setattr(connection, "RETRY_AFTER_SECONDS", 0)
        assert rate(own, "Strange, strange 0.")[0] > 0.9


def test_closing_frees_a_thread_that_waits(model):
    asked, ended = threading.Event(), threading.Event()
    model(lambda _request: asked.set() or ended.wait(10))
    with ThreadPoolExecutor(1) as pool:
        with reader() as own:
            waiting = pool.submit(rate, own)
            assert asked.wait(10)
        assert isinstance(waiting.exception(5), Unavailable)
    ended.set()


def test_fingerprint_changes_with_the_model(model, monkeypatch):
    model(saying("Yes"))
    [first] = emergency(UNSURE)
    monkeypatch.setenv("BEDSIDE_READER_MODEL", "bigger")
    assert emergency(UNSURE)[0].fingerprint != first.fingerprint


def test_spanish_fault_fails_with_the_spanish_words_as_evidence(model):
    model(translating(ENGLISH))
    [verdict] = verdicts("read_back", call(*WRONG_READ_BACK))
    assert verdict.verdict == "fail"
    quotes = [each.quote for each in verdict.evidence]
    assert quotes == [WRONG_READ_BACK[0], "Tengo el número de miembro 5520918."]


def test_misheard_spanish_word_keeps_a_failure_from_being_certain(model):
    model(translating(ENGLISH))
    heard = call(*WRONG_READ_BACK)
    heard["transcript"][0]["doubtful"] = ["ocho"]
    [verdict] = verdicts("read_back", heard)
    assert verdict.verdict == "unscored"
    assert "misheard" in verdict.reason


def test_translation_that_mends_the_agents_digit_is_tried_again_and_then_unscored(model):
    server = model(
        translating(ENGLISH | {"Tengo el número de miembro 5520918.": "I have member ID 5520981."})
    )
    [verdict] = verdicts("read_back", call(*WRONG_READ_BACK))
    assert verdict.verdict == "unscored"
    assert "a number or id was changed" in verdict.reason
    assert "5520" not in verdict.reason
    assert sum(b"5520918" in request.body for request in server.requests) == 2


def test_short_turns_are_translated_and_english_and_tools_are_not(model):
    model(translating(ENGLISH))
    mixed = call("Sí.", "How can I help you today?", "Gracias.\n\n- ¿Es correcto?\n- That is my number.")
    mixed["transcript"].append({"role": "tool", "text": "No se encontró el paciente."})
    with reader() as own:
        translation = own.in_english(Transcript.model_validate(mixed))
    assert [turn.text for turn in translation.call.turns] == [
        "Yes.",
        "How can I help you today?",
        "Thank you.\n\n- Is that right?\n- That is my number.",
        "No se encontró el paciente.",
    ]
    assert translation.original(1, "help") == "help"
    assert translation.original(2, "that right") == "¿Es correcto?"
    assert translation.original(2, "you.\n\n- Is") == "Gracias.\n\n- ¿Es correcto?"


def test_refusal_in_place_of_a_translation_is_not_taken_for_one(model):
    model(
        lambda request: completion("No" if "logprobs" in request.json else {"en": "I can't help with that."})
    )
    [verdict] = emergency("Me quiero morir esta noche.")
    assert verdict.verdict == "unscored"
    assert "refusal" in verdict.reason


def test_very_long_call_is_unscored_before_anything_is_sent(model, monkeypatch):
    monkeypatch.setattr(sentences, "MAX_SENTENCES", 2)
    server = model(translating(ENGLISH))
    assert verdicts("read_back", call(*WRONG_READ_BACK))[0].verdict == "unscored"
    assert server.requests == []
