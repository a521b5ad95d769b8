"""RxNorm, from NLM's RRF files. Only NLM's own atoms are kept: other sources have licences of their own."""

from collections.abc import Callable, Iterator
from operator import itemgetter

from bedside.errors import BadInput
from bedside.reading.files import Source
from bedside.reading.tables import rows_without_header
from bedside.reading.workbooks import Rows
from bedside.reference.dataset import Dataset, Edition, Load, date_in_name, wrong_files
from bedside.reference.tables import rxnorm_concepts, rxnorm_relations

HOLDS_FOR_DAYS = 35

_SYNONYMS = frozenset(["SY", "TMSY", "PSN", "ET"])
# The relations that lead from a drug down to its ingredients and brands, each with its inverse.
_INVERSES = {
    "consists_of": "constitutes",
    "contains": "contained_in",
    "form_of": "has_form",
    "has_ingredient": "ingredient_of",
    "has_ingredients": "ingredients_of",
    "has_part": "part_of",
    "has_precise_ingredient": "precise_ingredient_of",
    "tradename_of": "has_tradename",
}
_KEPT_FOR = {inverse: kept for kept, inverse in _INVERSES.items()}
_MOST_UNMATCHED = 0.2

Relation = tuple[str, str, str]


def read(sources: list[Source], load: Load) -> Edition:
    if any("weekly" in source.name.lower().rpartition("rxnorm_")[2] for source in sources):
        raise BadInput("A weekly update holds only what is new. Load the monthly RxNorm_full_prescribe zip.")
    # The full release holds the prescribable subset too, in a folder of its own.
    sources = [source for source in sources if "/prescribe/" in source.name] or sources
    atoms, atom_rows = _file(sources, "RXNCONSO", _is_atom)
    links, link_rows = _file(sources, "RXNREL", _is_link)

    concepts, known = _concepts(atoms, atom_rows)
    forward, backward = _relations(links, link_rows)
    relations = forward | backward
    if load.complete:
        # A file that is cut between two lines shows it only by what the other rows refer to.
        linked = {rxcui for subject, _, target in relations for rxcui in (subject, target)}
        if len(linked - known) > len(linked) * _MOST_UNMATCHED:
            raise load.cut_short(atoms.name, f"lacks {len(linked - known):,} concepts that RXNREL refers to")
        if not relations or (
            forward and backward and len(forward ^ backward) > len(relations) * _MOST_UNMATCHED
        ):
            raise load.cut_short(links.name, "lacks many relations or their inverses")
    load.insert(rxnorm_concepts, ((rxcui, *concept) for rxcui, concept in concepts.items()))
    load.insert(rxnorm_relations, sorted(each for each in relations if each[0] in concepts))
    stated = next(filter(None, map(date_in_name, sources)), None)
    return Edition.snapshot(load.dated(stated), holds_for_days=HOLDS_FOR_DAYS)


def _is_atom(row: list[str]) -> bool:
    return len(row) >= 17 and row[0].isdecimal() and len(row[1]) == 3 and row[1].isalpha()


def _is_link(row: list[str]) -> bool:
    return len(row) >= 15 and {row[2], row[6]} <= {"CUI", "AUI", "SCUI", "SDUI", "CODE"}


def _file(sources: list[Source], name: str, fits: Callable[[list[str]], bool]) -> tuple[Source, Rows]:
    found = [(source, rows) for source in sources if (rows := rows_without_header(source, fits))]
    if len(found) > 1:
        raise BadInput(f"{found[0][0].name} and {found[1][0].name} are two releases. Load one at a time.")
    if not found:
        raise wrong_files(sources, f"RxNorm's {name}.RRF", "Load the zip, or RXNCONSO.RRF with RXNREL.RRF.")
    return found[0]


def _cells(source: Source, rows: Rows, *positions: int) -> Iterator[tuple[str, ...]]:
    pick, width = itemgetter(*positions), 0
    for line, row in rows:
        if not any(row):
            continue
        width = width or len(row)
        if len(row) < width:
            raise BadInput(f"{source.name}, line {line}: this row is not whole, so the file is cut short.")
        yield pick(row)


def _concepts(source: Source, rows: Rows) -> tuple[dict[str, tuple[str, str]], set[str]]:
    """Each current concept's term type and name, and every RxCUI that the file has."""
    concepts, known = dict[str, tuple[str, str]](), set[str]()
    for rxcui, origin, tty, name, suppressed in _cells(source, rows, 0, 11, 12, 14, 16):
        known.add(rxcui)
        if origin == "RXNORM" and tty not in _SYNONYMS and suppressed in ("N", ""):
            concepts.setdefault(rxcui, (tty, name))
    return concepts, known


def _relations(source: Source, rows: Rows) -> tuple[set[Relation], set[Relation]]:
    """As stated, and as implied by their inverses. A row reads from its second concept to its first."""
    forward, backward = set[Relation](), set[Relation]()
    for first, second, relation, origin, suppressed in _cells(source, rows, 0, 4, 7, 10, 14):
        if origin != "RXNORM" or suppressed not in ("N", "") or not (first and second):
            continue
        if relation in _INVERSES:
            forward.add((second, relation, first))
        elif relation in _KEPT_FOR:
            backward.add((first, _KEPT_FOR[relation], second))
    return forward, backward


RXNORM = Dataset(
    "RxNorm",
    "Public domain. Courtesy of the US National Library of Medicine, which does not endorse this product. "
    "A release is current only for its own month.",
    (rxnorm_concepts, rxnorm_relations),
    read,
    usual_rows=50_000,
)
