"""Tables of a user's own, and the files that make packs of them. Everything in them is invented."""

from pathlib import Path

import yaml

from tests.reference import made_files as made

EXAMPLE = Path(__file__).parents[2] / "examples" / "benefits" / "benefits.yaml"
COPAY = {
    "id": "copay",
    "question": "What is the {Service} copay on the {Plan} plan?",
    "answer": "Copay",
    "type": "number",
}
BENEFITS = [
    ["Plan", "Service", "Copay"],
    ["Gold", "Specialist", "$40"],
    ["Silver", "Specialist", "$1,070.50"],
]


def pack_file(folder, table=BENEFITS, file="benefits.csv", **fields):
    """`table` is rows, or a file's text or bytes."""
    content = made.table(table) if isinstance(table, list) else table
    (folder / file).write_bytes(content.encode() if isinstance(content, str) else content)
    definition = {"name": "benefits", "table": file, "key": ["Plan", "Service"], "templates": [COPAY]}
    (folder / "pack.yaml").write_text(yaml.safe_dump(definition | fields, sort_keys=False))
    return folder / "pack.yaml"


def formulary(folder):
    rows = [
        ["Drug", "Tier", "Kind", "Limit", "Code", "Forms"],
        [
            "Examplol 20 mg",
            "Tier 2",
            "Preferred brand",
            "30 tabs per 90 days",
            "J9001",
            "Capsule; oral solution",
        ],
        ["Examplol 40 mg", "Tier 3", "Non-preferred brand", "", "J9002", "Patch"],
        ["Alphacillin", "Not covered", "Generic", "", "", ""],
    ]
    for row, cell in zip(
        rows, ["Status", "Covered", "Covered with step therapy", "Not covered"], strict=True
    ):
        row.append(cell)
    templates = [
        {"id": "covered", "question": "Is {Drug} covered?", "answer": "Status"},
        {"id": "tier", "question": "Which tier is {Drug} on?", "answer": "Tier"},
        {"id": "kind", "question": "How does the formulary class {Drug}?", "answer": "Kind"},
        {"id": "limit", "question": "What is the quantity limit for {Drug}?", "answer": "Limit"},
        {"id": "code", "question": "How is {Drug} billed?", "answer": "Code", "type": "code"},
        {"id": "forms", "question": "Which forms of {Drug} are there?", "answer": "Forms", "type": "set"},
    ]
    return pack_file(folder, rows, name="formulary", key="Drug", templates=templates)


def hours(folder):
    rows = [
        ["Clinic", "Day", "Hours"],
        ["Eastside", "Wednesday", "8 AM to 5 PM"],
        ["Eastside", "Saturday", "9 AM to 1 PM"],
        ["Eastside", "Sunday", "Closed"],
        ["Westside", "Wednesday", "7:30 AM to 6 PM"],
        ["Westside", "Saturday", "8-8"],
    ]
    templates = [{"id": "hours", "question": "When is the {Clinic} clinic open on {Day}?", "answer": "Hours"}]
    return pack_file(folder, rows, name="hours", key=["Clinic", "Day"], templates=templates)
