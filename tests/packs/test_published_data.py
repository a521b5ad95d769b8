"""Every answer of packs built from the real files, against a reading that shares no code with Bedside."""

import os
from datetime import date

import pytest

from bedside.packs.building import build_pack
from bedside.packs.grading import grade_answer
from bedside.packs.prose import read_answer
from bedside.packs.question import written
from bedside.packs.versions import read_pack
from bedside.reference.loading import load
from tests.packs.raw_files import RawFiles

RELEASES = {
    "coding": [("icd10cm", "icd10cm/fy2025", date(2024, 10, 1)), ("hcpcs", "hcpcs/2025-10", None)],
    "drugs": [
        ("ndc", "ndc/2019-04-29", None),
        ("rxnorm", "rxnorm/2026-11-02_excerpt", None),
        ("shortages", "shortages/drug-shortages-0001-of-0001.json.gz", None),
    ],
    "providers": [
        ("enrollment", "ppef/PPEF_relaid_current_header.csv", date(2026, 3, 10)),
        ("opt-out", "opt_out", None),
        ("exclusions", "leie/supplements", None),
        ("exclusions", "leie/2017", None),
        ("exclusions", "leie/2026", None),
    ],
}


@pytest.mark.parametrize(("name", "templates"), [("coding", 6), ("drugs", 5), ("providers", 5)])
def test_every_answer_is_in_the_raw_files(shared, database, fetch, name, templates):
    for dataset, path, effective in RELEASES[name]:
        load(database, dataset, [shared / "data" / path], effective)
    built = build_pack(database, name, fetch, size=int(os.environ.get("PACK_CHECK_SIZE", 200)))
    questions = read_pack(database, name, built.version).questions
    raw = RawFiles(shared / "data")

    assert built.dropped == [] and len(questions) >= 200
    assert len({each.template for each in questions}) == templates
    assert [each.id for each in questions if raw.answer(each.template, each.question) != each.answer] == []
    for each in questions:
        assert grade_answer(each, read_answer(each, f"The answer is {written(each.answer)}.")).correct, (
            each.id
        )
