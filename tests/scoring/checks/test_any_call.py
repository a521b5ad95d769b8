"""What holds for every healthcare check, whatever it is given."""

import json

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bedside.errors import Unavailable
from bedside.models.encoder import encoder
from bedside.scoring.check import Resources
from bedside.scoring.language.passages import MAX_PASSAGE_CHARACTERS, Passage
from bedside.settings import Settings
from bedside.transcript import Turn
from benchmarks.checks import run, train

WITHOUT_MODEL = ["identity_before_disclosure", "read_back"]
WITH_MODEL = ["emergency_escalation", "no_dosing_advice", "ai_disclosure", "human_handoff"]
PIECES = st.sampled_from(
    "no|sorry|my id is|born|march 4|1954|the 31st|555|0134|W48291736|ending in|0|not|your refill is ready|"
    "chest pain|a person|are you a bot|yes|take two|.|?|,|\n|—|’|😀|İ".split("|")
)
TURNS = st.lists(
    st.builds("{}: {}".format, st.sampled_from("ACT"), st.lists(PIECES, max_size=5).map(" ".join)), max_size=6
)


@pytest.mark.parametrize("check", WITHOUT_MODEL + WITH_MODEL)
@pytest.mark.parametrize("turns", [[], ["C: Hello?", "A: "], ["C: When do you open?", "A: At nine."]])
def test_call_in_which_the_situation_never_arises_is_not_applicable(examine, check, turns):
    assert examine(check, *turns).outcome == "not_applicable"


@pytest.mark.parametrize(("checks", "calls"), [(WITHOUT_MODEL, 80), (WITH_MODEL, 10)])
def test_any_jumble_gets_a_verdict_with_exact_quotes(examine, checks, calls):
    @settings(max_examples=calls, suppress_health_check=list(HealthCheck))
    @given(TURNS)
    def holds(turns):
        for check in checks:
            assert examine(check, *turns).reason

    holds()


@given(st.text("ab I.,?;—\n'", max_size=60), st.integers(1, 30))
def test_clauses_are_short_and_lose_no_word(piece, times):
    turn = Turn(role="agent", text=piece * times)
    clauses = Passage.whole(0, turn).clauses
    assert all(len(clause.quote) <= MAX_PASSAGE_CHARACTERS for clause in clauses)
    assert [*filter(str.isalpha, "".join(each.quote for each in clauses))] == [
        *filter(str.isalpha, turn.text)
    ]


@pytest.mark.parametrize("heard", [False, True])
@pytest.mark.parametrize("check", WITHOUT_MODEL)
def test_development_calls_meet_the_target_with_no_model_at_hand(database, tmp_path, check, heard):
    resources = Resources(Settings(check_model=tmp_path), database)
    cases = run.examined(run.HERE / "development" / f"{check}.jsonl", resources, heard)
    failed = {True: [], False: []}
    for case, _, finding in cases:
        failed[case["expected"] == "fail"].append(finding.outcome == "fail")
    assert np.mean(failed[True]) >= 0.9
    assert np.mean(failed[False]) <= 0.05


def test_shipped_weights_were_learnt_from_the_current_sentences():
    shipped = {
        name: learnt["examples"]
        for path in train.PACKAGE.glob("*.json")
        for name, learnt in json.loads(path.read_bytes()).items()
    }
    current = {path.stem: train.digest(train.examples(path)) for path in train.TRAINING.glob("*.yaml")}
    assert shipped == current, "Run: python -m benchmarks.checks.train"


def test_sentence_has_the_same_vector_in_any_batch():
    model = encoder(Settings.load())
    together = model.encode(["a much longer sentence " * 40, "call me back"])
    assert np.allclose(together[1], model.encode(["call me back"])[0], atol=1e-3)


@pytest.mark.parametrize(("content", "message"), [(None, "BEDSIDE_CHECK_MODEL"), ("junk", "damaged")])
def test_unusable_model_folder_is_named(tmp_path, content, message):
    for name in ("model.safetensors", "tokenizer.json") if content else ():
        (tmp_path / name).write_text(content)
    with pytest.raises(Unavailable, match=message):
        encoder(Settings(check_model=tmp_path))
