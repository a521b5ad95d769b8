"""Questions of each answer type, worded as the templates word them."""

from bedside.packs.question import Citation, Pack, Question


def question(text, answer_type, answer, dataset="icd10cm", *, name="q", tags=(), **fields):
    citation = Citation(dataset=dataset, data_version="v", key="k", request="GET /v1/x", field="data.x")
    return Question(
        id=name,
        template="example",
        question=text,
        answer_type=answer_type,
        answer=answer,
        as_of="2026-04-01",
        citations=[citation],
        difficulty="easy",
        tags=list(tags),
        **fields,
    )


def pack_of(*questions):
    return Pack(
        pack="coding",
        version="2026.10.1",
        description="",
        question_count=len(questions),
        datasets=[],
        questions=list(questions),
    )


BILLABLE = question(
    "As of 2026-04-01, is ICD-10-CM code E11 billable (valid on a claim as the code itself)? "
    "Answer true or false.",
    "boolean",
    False,
)
VALID = question(
    "Was HCPCS Level II code C9174 valid on 2025-10-01? Answer true or false.", "boolean", False, "hcpcs"
)
SHORTAGE = question(
    'On 2026-06-19, did FDA list "Albuterol Sulfate Solution" as a current shortage? Answer true or false.',
    "boolean",
    True,
    "shortages",
)
CODE = question(
    'As of 2026-04-01, which billable ICD-10-CM code has the description "Type 2 diabetes mellitus '
    'without complications"? Answer with the code only.',
    "code",
    "E11.9",
)
PARENT = question(
    "As of 2026-04-01, what is the parent of ICD-10-CM code E11.65 (the code one level up in the "
    "hierarchy)? Answer with the code only.",
    "code",
    "E11.6",
)
HCPCS = question(
    'As of 2025-10-01, which HCPCS Level II code has the description "Buprenorphine implant, 74.2 mg"? '
    "Answer with the code only.",
    "code",
    "J0570",
    "hcpcs",
)
TERM_TYPE = question(
    "In the RxNorm release of 2026-11-02, what is the term type (TTY) of RxCUI 617314? "
    "Answer with the term type's abbreviation only.",
    "code",
    "SBD",
    "rxnorm",
)
STATES = question(
    "In which states does CMS's Medicare enrollment file of 2026-04-01 list NPI 1053656744? "
    "Answer with the two-letter state codes, separated by commas.",
    "set",
    ["CT", "NY", "VT"],
    "enrollment",
)
INGREDIENTS = question(
    "In the RxNorm release of 2026-11-02, which ingredients (term type IN) does RxCUI 617314 have? "
    "Answer with their RxCUIs, separated by commas.",
    "set",
    ["83367"],
    "rxnorm",
)
COUNT = question(
    "How many enrollments does CMS's Medicare enrollment file of 2026-04-01 list under NPI 1053656744? "
    "Answer with a number only.",
    "number",
    6,
    "enrollment",
    tolerance=0,
)
STRENGTH = question(
    "In FDA's NDC Directory of 2019-04-29, how many milligrams of its active ingredient are in one tablet "
    "of product NDC 0071-0155? Answer with a number only.",
    "number",
    12.5,
    "ndc",
    tolerance=0,
)
LABELER = question(
    "In FDA's NDC Directory of 2019-04-29, who is the labeler of product NDC 0378-0018? "
    "Answer with the labeler's name only, in full, as the directory lists it.",
    "text",
    "Mylan Pharmaceuticals Inc.",
    "ndc",
)
INGREDIENT = question(
    "In the RxNorm release of 2026-11-02, what is the ingredient (term type IN) of RxCUI 861007? "
    "Answer with the ingredient's RxNorm name only.",
    "text",
    "metformin",
    "rxnorm",
)
EVERY_KIND = [
    BILLABLE, VALID, SHORTAGE, CODE, PARENT, HCPCS, TERM_TYPE, STATES, INGREDIENTS, COUNT, STRENGTH, LABELER,
    INGREDIENT,
]  # fmt: skip
