"""FDA's NDC Directory: labelers."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from bedside.packs.drafting import Draft, Group, Shelf, Template, Topic, shuffled, singly
from bedside.packs.grading import text_key
from bedside.packs.question import Difficulty
from bedside.reference.drugs import look_up_ndc
from bedside.reference.tables import ndc_packages, ndc_products

# Longer ones list several trading names, and nobody could be expected to repeat them.
_LONGEST_NAME = 50
_APPROVED = ("NDA", "ANDA", "BLA")


def labeler(shelf: Shelf) -> Iterator[Group]:
    columns = ("product_id", "ndc9", "ndc", "labeler", "expired", "marketing_category")
    rows = shelf.rows(shelf.select(ndc_products, *columns))
    listings = Counter(row.ndc9 for row in rows)
    # A labeler whose name has two spellings in the directory has two right answers.
    spellings = defaultdict(set)
    for labeler_code, name in {(row.ndc9[:5], row.labeler) for row in rows}:
        spellings[labeler_code].add(text_key(name))
    products = {
        row.ndc9: row
        for row in rows
        if listings[row.ndc9] == 1
        and len(spellings[row.ndc9[:5]]) == 1
        and 0 < len(row.labeler or "") <= _LONGEST_NAME
        and not row.expired
    }
    packages = Counter(ndc11 for (ndc11,) in shelf.rows(shelf.select(ndc_packages, "ndc11")))

    def draft(ndc: str, kind: str, name: str, difficulty: Difficulty, *tags: str) -> Draft:
        text = (
            f"In FDA's NDC Directory of {shelf.day}, who is the labeler of {kind} NDC {ndc}? "
            "Answer with the labeler's name only, in full, as the directory lists it."
        )
        return Draft(ndc, text, name, difficulty, tags)

    def by_product(approved: bool) -> Iterator[Draft]:
        chosen = (key for key, row in products.items() if (row.marketing_category in _APPROVED) == approved)
        for key in shuffled(chosen, "labeler"):
            yield draft(products[key].ndc, "product", products[key].labeler, "easy" if approved else "medium")

    def by_claim_form() -> Iterator[Draft]:
        """Claims pad the code to eleven digits, which the directory never shows."""
        chosen = (key for key, count in packages.items() if count == 1 and key[:9] in products)
        for key in shuffled(chosen, "labeler"):
            yield draft(key, "the 11-digit package", products[key[:9]].labeler, "hard", "eleven-digit")

    return singly(by_product(True), by_claim_form(), by_product(False))


def templates(shelf: Shelf) -> list[Template]:
    return [Template("ndc-labeler", "text", "labeler", "labeler", 6, labeler(shelf))]


TOPIC = Topic(templates, look_up_ndc, "/v1/drugs/ndc/{}", speaks_for="day")
