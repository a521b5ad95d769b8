"""The three published packs, and the datasets behind each."""

from collections.abc import Iterable
from dataclasses import dataclass

from bedside.errors import BadInput, suggest

DEFAULT_SIZE = 200
MAX_SIZE = 50_000


@dataclass(frozen=True)
class PackKind:
    description: str
    datasets: tuple[str, ...]
    """Each has a module of the same name in `bedside.packs.templates`."""


PACKS = {
    "coding": PackKind(
        "ICD-10-CM and HCPCS Level II: the code for a description, billable or not, a code's parent, "
        "valid on a date",
        ("icd10cm", "hcpcs"),
    ),
    "drugs": PackKind(
        "NDC Directory, RxNorm and FDA shortages: labelers, term types, ingredients, current shortage or not",
        ("ndc", "rxnorm", "shortages"),
    ),
    "providers": PackKind(
        "By NPI: Medicare enrollment and its states, Medicare opt-out on a date, OIG exclusions recorded",
        ("enrollment", "opt-out", "exclusions"),
    ),
}


def check_size(size: int | None) -> None:
    if size is not None and not 1 <= size <= MAX_SIZE:
        raise BadInput(f"A pack holds 1 to {MAX_SIZE:,} questions. Change --size.")


def unknown_pack(name: str, others: Iterable[str] = ()) -> BadInput:
    return BadInput(f'There is no pack "{name[:40]}". {suggest(name[:40], [*PACKS, *others])}')


def pack_named(name: str) -> PackKind:
    if name not in PACKS:
        raise unknown_pack(name)
    return PACKS[name]
