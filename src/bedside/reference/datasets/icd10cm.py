"""ICD-10-CM, from CDC's or CMS's order file, or from the tabular XML."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple
from xml.etree import ElementTree

from sqlalchemy import select

from bedside.errors import BadInput, TooLarge
from bedside.reading.files import Source
from bedside.reading.tables import rows_without_header
from bedside.reading.text import MEGABYTE
from bedside.reading.workbooks import Rows
from bedside.reference.dataset import US_GOVERNMENT_WORK, Dataset, Edition, Load, wrong_files
from bedside.reference.identifiers import dotted, icd10cm_code
from bedside.reference.tables import icd10cm_codes

MAX_XML_MEGABYTES = 50
MAX_CODES = 500_000

# A file does not state its start date. These are the days on which each known set of codes was in force.
KNOWN_CONTENTS = {
    "3d335f6f58390d8c": (date(2022, 10, 1), date(2023, 3, 31)),
    "1ea6d535e1fb1078": (date(2023, 4, 1), date(2023, 9, 30)),
    "261edcae45c47a15": (date(2023, 10, 1), date(2024, 9, 30)),
    "13d87850a777a68e": (date(2024, 10, 1), date(2025, 9, 30)),
    "c15bc40dff2f162f": (date(2025, 10, 1), date(2026, 9, 30)),
}
# Releases that are known only by their numbers of codes and of billable codes, with their fiscal year.
KNOWN_SIZES = {(98_403, 74_879): 2027}

_ORDER_LINE = re.compile(r"(\d{5}) ([A-Z][0-9A-Z ]{6}) ([01]) .{60} (\S.*)")
# The list says this only in prose: a patient who died has no later encounter and no sequela.
_DIED_OF_BRAIN_INJURY = re.compile(r"S06..[78][DS]")
# Chapter U stands after Z.
_U09_ADDED = date(2021, 10, 1)
_FEWEST_A_CODES = 500


class Code(NamedTuple):
    code: str
    description: str
    billable: bool
    synonyms: str | None = None


def fiscal_year(day: date) -> int:
    return day.year + (day.month >= 10)


def read(sources: list[Source], load: Load) -> Edition:
    source, listed = _code_list(sources)
    codes: dict[str, Code] = {}
    for code in listed:
        if codes.setdefault(code.code, code) != code:
            raise BadInput(f"{source.name} lists {dotted(code.code)} twice. Load one release at a time.")
        if len(codes) > MAX_CODES:
            raise TooLarge(f"{source.name} has over {MAX_CODES:,} codes, which no release has.")
    # Without a date it may be an old release. One that is not recognised is then asked for its date.
    last_code = "U099" if load.effective and load.effective >= _U09_ADDED else "Z9989"
    if load.complete and codes.keys().isdisjoint({last_code, "U099"}):
        if _starts_whole(codes):
            sign = f"stops after {len(codes):,} codes, before the end of the last chapter"
            raise load.cut_short(source.name, sign)
        load.take_as_excerpt()
    ordered = sorted(codes.values())
    edition = _edition(source, ordered, load)
    # An order file has no synonyms, and may be replacing the tabular list that had them.
    columns = icd10cm_codes.c
    with_synonyms = select(columns.code, columns.synonyms).where(columns.synonyms.is_not(None))
    known = {row.code: row.synonyms for row in load.connection.execute(with_synonyms)}
    load.insert(
        icd10cm_codes,
        (
            (code, text, billable, _parent(code, codes), synonyms or known.get(code))
            for code, text, billable, synonyms in ordered
        ),
    )
    return edition


def _starts_whole(codes: dict[str, Code]) -> bool:
    """A file that was cut short still has its beginning. Codes that someone picked out do not."""
    in_a = sum(code.startswith("A") for code in codes)
    return "A00" in codes and in_a >= min(len(codes), _FEWEST_A_CODES)


def fingerprint(ordered: list[Code]) -> str:
    """The same for a release's order file and its XML, however they were saved."""
    listing = "".join(f"{each.code} {each.billable:d}\n" for each in ordered)
    return hashlib.sha256(listing.encode()).hexdigest()[:16]


def _parent(code: str, codes: dict[str, Code]) -> str | None:
    """The longest prefix that is itself a code: W19 for W19.XXXA, but T36.0X for T36.0X1."""
    for length in range(len(code) - 1, 2, -1):
        if code[:length] in codes:
            return code[:length]
    return None


def _code_list(sources: list[Source]) -> tuple[Source, Iterator[Code]]:
    """Chosen by content: names vary, and the addenda's names look like the order file's."""
    found = [(source, _order_codes(source, rows)) for source in sources if (rows := _order_rows(source))] or [
        (source, _tabular_codes(source))
        for source in sources
        if source.is_text and "<ICD10CM.tabular" in source.start_text()
    ]
    if len(found) > 1:
        raise BadInput(f"{found[0][0].name} and {found[1][0].name} are two releases. Load one at a time.")
    if not found:
        raise wrong_files(
            sources,
            "an ICD-10-CM order file or tabular XML",
            "The codes file and the addenda are not enough: load the whole zip.",
        )
    return found[0]


def _order_rows(source: Source) -> Rows | None:
    """A spreadsheet keeps each line in one cell, or cuts it into its five columns."""
    return rows_without_header(source, lambda row: _order_code(row) is not None, separators="\t,;")


def _order_code(row: list[str]) -> Code | None:
    if len(row) >= 5 and row[2] in ("0", "1") and (code := icd10cm_code(row[1])):
        return Code(code, _plain(row[4]), row[2] == "1") if row[4].strip() else None
    match = _ORDER_LINE.fullmatch(row[0].rstrip(" ,;")) if row and not any(row[1:]) else None
    return Code(match[2].rstrip(), _plain(match[4]), match[3] == "1") if match else None


def _order_codes(source: Source, rows: Rows) -> Iterator[Code]:
    for line, row in rows:
        if code := _order_code(row):
            yield code
        elif "".join(row).strip():
            raise BadInput(
                f"{source.name}, line {line}: this is not a whole line of an order file. The file is "
                "cut short, or a spreadsheet has moved its fixed columns. Load the publisher's own file."
            )


def _plain(text: str) -> str:
    """The order file writes Sézary as Sezary, and both forms of a release must give the same answers."""
    if not text.isascii():
        text = "".join(
            each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each)
        )
    return text.strip()


def _tabular_codes(source: Source) -> Iterator[Code]:
    with source.text(lines=False) as stream:
        text = stream.read(MAX_XML_MEGABYTES * MEGABYTE + 1)
    if len(text) > MAX_XML_MEGABYTES * MEGABYTE:
        raise TooLarge(f"{source.name} is over the limit of {MAX_XML_MEGABYTES} MB for a tabular list.")
    if "<!ENTITY" in text:
        raise BadInput(f"{source.name} declares XML entities, which the tabular list never does.")
    try:
        root = ElementTree.fromstring(text.lstrip())
    except ElementTree.ParseError as error:
        raise BadInput(f"{source.name} is cut short or damaged ({error}). Download it again.") from None
    pending = [(diag, dict[str, str]()) for diag in root.iterfind("chapter/section/diag")]
    while pending:
        diag, extensions = pending.pop()
        code, description = icd10cm_code(diag.findtext("name", "")), _plain(diag.findtext("desc", ""))
        if code is None or not description:
            raise BadInput(
                f'{source.name}: the entry "{diag.findtext("name", "")[:20]}" is not a whole code.'
            )
        if (own := diag.find("sevenChrDef")) is not None:
            extensions = {each.get("char", ""): _plain(each.text or "") for each in own.findall("extension")}
        children = diag.findall("diag")
        pending.extend((child, extensions) for child in children)
        extended = not children and len(code) < 7 and bool(extensions)
        yield Code(code, description, not children and not extended, _synonyms(diag))
        if extended:
            yield from _with_seventh_characters(code, description, extensions)


def _synonyms(diag: ElementTree.Element) -> str | None:
    lists = (*diag.findall("inclusionTerm"), *diag.findall("includes"))
    return "\n".join(_plain(note.text) for terms in lists for note in terms if note.text) or None


def _with_seventh_characters(leaf: str, description: str, extensions: dict[str, str]) -> Iterator[Code]:
    for character, meaning in extensions.items():
        code = leaf.ljust(6, "X") + character
        if not _DIED_OF_BRAIN_INJURY.fullmatch(code):
            yield Code(code, f"{description}, {meaning}", True)


def _edition(source: Source, ordered: list[Code], load: Load) -> Edition:
    known, effective = KNOWN_CONTENTS.get(fingerprint(ordered)), load.effective
    size = len(ordered), sum(each.billable for each in ordered)
    if effective is None and (year := KNOWN_SIZES.get(size)):
        effective = date(year, 4, 1) if "april" in source.file_name else date(year - 1, 10, 1)
    if effective is None:
        if known is None:
            raise BadInput(
                f"{source.name} does not state when it takes effect. Add --effective with the date: "
                "1 October of the year before the one in its name, or 1 April for a mid-year update."
            )
        april = date(known[1].year, 4, 1)
        effective = april if "april" in source.file_name and april <= known[1] else known[0]
    year = fiscal_year(effective)
    suffix = {(10, 1): "", (4, 1): "-april"}.get((effective.month, effective.day), f"-{effective:%m%d}")
    if known and known[0] <= effective <= known[1]:
        return Edition(f"fy{year}{suffix}", effective, *known)
    if known:
        load.notes.append(f"These codes were in force from {known[0]} to {known[1]}. Check --effective.")
    # Any April can change codes, so an unknown autumn release speaks only until then.
    last_day = date(year, 3, 31) if effective < date(year, 4, 1) else date(year, 9, 30)
    return Edition(f"fy{year}{suffix}", effective, effective, last_day)


ICD10CM = Dataset("ICD-10-CM", f"{US_GOVERNMENT_WORK} Source: CDC/NCHS.", (icd10cm_codes,), read)
