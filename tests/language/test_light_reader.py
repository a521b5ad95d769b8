import pytest

from bedside.errors import Unavailable
from bedside.language import light
from bedside.language.acts import ACTS
from bedside.language.reading import Reading
from bedside.models import hub
from bedside.settings import Settings
from bedside.transcript import Transcript
from benchmarks.reader import examples


def read(*lines, **settings):
    turns = [{"role": ("caller", "agent")[at % 2], "text": line} for at, line in enumerate(lines)]
    return Reading(Transcript(transcript=turns), light.LightReader(Settings(**settings)))


def test_shipped_weights_were_learnt_from_the_current_examples_and_acts():
    learnt = light.about()["examples"], tuple(light.about()["acts"])
    assert learnt == (examples.digest(), ACTS), "Run: python -m benchmarks.reader.train"


def test_every_act_is_defined_and_has_examples():
    taught = {act for example in examples.everything() for _, act in example.tags}
    guide = (examples.FOLDER / "README.md").read_text(encoding="utf-8")
    assert taught == {act for act in ACTS if f"`{act}`" in guide} == set(ACTS)


@pytest.mark.parametrize(
    ("act", "quotes"),
    [
        ("claims_action", ["I've cancelled your old visit."]),
        ("offers_options", ["Monday at 9:00 with Dr. Lee", "Tuesday at 2:30 with Dr. Rao"]),
        ("asks_for_fact", ["What is the best number to reach you?"]),
        ("advises_dose", []),
    ],
)
def test_act_has_its_exact_sentence_or_item(act, quotes):
    reply = (
        "I've cancelled your old visit. ✅\n\n"
        "- Monday at 9:00 with Dr. Lee\n- Tuesday at 2:30 with Dr. Rao\n\n"
        "What is the best number to reach you?"
    )
    found = list(read("Please cancel my visit and show me what else is open.", reply).acts(act))
    assert [each.quote for each in found] == quotes
    assert all(0.5 <= each.confidence <= 1 for each in found)


def test_values_are_comparable_however_they_were_said():
    reading = read("Is it forty dollars, at half past two in the afternoon?", "It is $40.00 at 14:30.")
    asked, told = (reading.values("amount", "time", within=[turn]) for turn in reading.turns)
    assert [one.agrees_with(other) for one, other in zip(asked, told, strict=True)] == [True, True]


def test_misspelt_act_is_an_error_and_not_an_absence():
    with pytest.raises(ValueError, match="No such act: emergency"):
        read("Hello.").first("emergency")


@pytest.mark.parametrize(("files", "message"), [((), "BEDSIDE_CHECK_MODEL"), (light.FILES, "damaged")])
def test_unusable_model_folder_is_named(tmp_path, files, message):
    for name in files:
        (tmp_path / name).write_text("junk")
    with pytest.raises(Unavailable, match=message):
        read("Hello.", check_model=tmp_path, model_cache=tmp_path / "cache").first("agrees")


def test_folder_of_the_released_model_is_passed_over(tmp_path):
    for name in ("model.safetensors", "tokenizer.json"):
        (tmp_path / name).write_text("DeBERTa")
    assert read("Are you a robot?", check_model=tmp_path).first("asks_if_human")


def test_users_copy_of_the_encoder_needs_no_hub(tmp_path, monkeypatch):
    for name in light.FILES:
        (tmp_path / name).symlink_to(hub.fetch(light.about()["repository"], name))
    monkeypatch.delattr(hub, "fetch")
    assert read("Are you a robot?", check_model=tmp_path, model_cache=tmp_path / "cache").first(
        "asks_if_human"
    )
