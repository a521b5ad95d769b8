"""Every answer of packs built from the real files, against a reading that shares no code with Bedside."""

import os

import pytest

from bedside.packs.building import build_pack
from bedside.packs.grading import grade_answer
from bedside.packs.prose import read_answer
from bedside.packs.question import written
from bedside.packs.versions import read_pack
from tests.packs.raw_files import RawFiles
from tests.reference.fixtures import copy_store


@pytest.fixture
def home(published_data, home):
    copy_store(published_data, home)
    return home


@pytest.mark.parametrize(("name", "templates"), [("coding", 6), ("drugs", 5), ("providers", 5)])
def test_every_answer_is_in_the_raw_files(shared, database, fetch, name, templates):
    built = build_pack(database, name, fetch, size=int(os.environ.get("PACK_CHECK_SIZE", 100)))
    questions = read_pack(database, name, built.version).questions
    raw = RawFiles(shared / "data")

    assert built.dropped == [] and len(questions) >= 100
    assert len({each.template for each in questions}) == templates
    assert [each.id for each in questions if raw.answer(each.template, each.question) != each.answer] == []
    for each in questions:
        assert grade_answer(each, read_answer(each, f"The answer is {written(each.answer)}.")).correct, (
            each.id
        )
