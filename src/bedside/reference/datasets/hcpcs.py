"""HCPCS Level II, from CMS's fixed-width text or its workbook."""

import re
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from bedside.errors import BadInput
from bedside.reading.files import Source
from bedside.reading.table_dates import TableDates
from bedside.reading.tables import Table, unquoted
from bedside.reference.dataset import US_GOVERNMENT_WORK, Dataset, Edition, Load, tables_in, wrong_files
from bedside.reference.identifiers import hcpcs_code, is_cpt_or_cdt
from bedside.reference.tables import hcpcs_codes

_COLUMNS = {
    "code": ["HCPC", "HCPCS", "HCPCS CODE"],
    "record": ["RECID"],
    "description": ["LONG DESCRIPTION"],
    "short_description": ["SHORT DESCRIPTION"],
    "coverage": ["COV"],
    "added": ["ADD DT"],
    "changed": ["ACT EFF DT"],
    "terminated": ["TERM DT"],
    "action": ["ACTION CD"],
}
_DATES = ("added", "changed", "terminated")
_CONTINUATIONS = ("4", "8")
_TEXT_LINE = re.compile(r"(?:[A-Z0-9]{5}\d{5}[34]| {3}[A-Z0-9]{2}\d{5}[78])")
_QUARTERS = {"jan": 1, "apr": 4, "jul": 7, "oct": 10}
_LAST_CODES = "V536"
_CUT_NOTICED_FROM_CODES = 100


class Record(NamedTuple):
    code: str
    continues: bool
    description: str
    short_description: str = ""
    coverage: str = ""
    added: str | None = None
    changed: str | None = None
    terminated: str | None = None
    reactivated: bool = False


def read(sources: list[Source], load: Load) -> Edition:
    source, records = _records(sources)
    listed = _joined(records, source)
    codes = [record for record in listed if not is_cpt_or_cdt(record.code)]
    if licensed := len(listed) - len(codes):
        load.notes.append(f"{licensed:,} CPT or CDT rows were left out: their descriptions are not free.")
    ends_properly = any(record.code.startswith(_LAST_CODES) for record in codes)
    if load.complete and len(codes) >= _CUT_NOTICED_FROM_CODES and not ends_properly:
        # A file that was cut short still has its beginning, which is the modifiers or the A codes.
        if codes[0].code.startswith("A"):
            raise load.cut_short(source.name, f"stops at {codes[-1].code}, before the end of the V codes")
        load.take_as_excerpt()
    load.insert(hcpcs_codes, ((record.code, *record[2:]) for record in codes))

    newest = max((record.added or "" for record in codes), default="")
    day = load.dated(_quarter_named(source), newest)
    quarter = date(day.year, day.month - (day.month - 1) % 3, 1)
    start = load.effective or quarter
    return Edition(f"{quarter:%Y-%m}", start, start, quarter + relativedelta(months=3) - timedelta(days=1))


def _records(sources: list[Source]) -> tuple[Source, Iterable[Record]]:
    """CMS's zips hold the list twice, and reports of changes that have the same columns."""
    lists = [each for each in sources if not re.search(r"trans|change|correction", each.file_name)]
    texts = [source for source in lists if _is_fixed_width(source)]
    tables = [] if texts else tables_in(lists, _COLUMNS, ["code", "description", *_DATES])
    if len(texts) + len(tables) > 1:
        raise BadInput("These files hold more than one HCPCS release. Load one at a time.")
    if texts:
        return texts[0], _text_records(texts[0])
    if tables:
        return tables[0].source, _table_records(tables[0])
    advice = "Load CMS's zip, or the ANWEB file in it. A table needs HCPC, LONG DESCRIPTION and its dates."
    raise wrong_files(sources, "a HCPCS Level II list", advice)


def _is_fixed_width(source: Source) -> bool:
    return source.is_text and any(_TEXT_LINE.match(unquoted(line)) for line in source.first_lines())


def _text_records(source: Source) -> Iterator[Record]:
    started = False
    with source.text() as text:
        for number, raw in enumerate(text, 1):
            line = unquoted(raw.rstrip("\r\n\t")).ljust(293)
            if not _TEXT_LINE.match(line):
                if started and line.strip(" \t\x1a"):
                    raise _not_a_line(source, number)
                continue
            started = True
            code, description = line[:5].strip(), line[11:91].strip()
            if line[10] in _CONTINUATIONS:
                yield Record(code, True, description)
                continue
            try:
                added, changed, terminated = (_day(line[start : start + 8]) for start in (268, 276, 284))
            except ValueError:
                raise _not_a_line(source, number) from None
            if not line[292].isalpha():
                raise _not_a_line(source, number)
            short, coverage = line[91:119].strip(), line[229].strip()
            yield Record(
                code, False, description, short, coverage, added, changed, terminated, line[292] == "R"
            )


def _day(field: str) -> str | None:
    return date.fromisoformat(field).isoformat() if field.strip() else None


def _not_a_line(source: Source, number: int) -> BadInput:
    return BadInput(
        f"{source.name}, line {number}: this is not a whole HCPCS record. The file is cut short, "
        "or a spreadsheet has moved its fixed columns. Load CMS's own file."
    )


def _table_records(table: Table) -> Iterator[Record]:
    dates = TableDates(table, _DATES)
    for cell, record, description, short, coverage, added, changed, terminated, action in table:
        # A spreadsheet drops the leading zeros of CPT numbers.
        code = cell.zfill(5) if cell.isdecimal() else hcpcs_code(cell) or cell
        if not (hcpcs_code(code) or is_cpt_or_cdt(code)):
            raise table.error(f'"{cell[:20]}" is not a HCPCS code.')
        days = dates[added], dates[changed], dates[terminated]
        yield Record(
            code, record in _CONTINUATIONS, description, short, coverage, *days, action.upper() == "R"
        )


def _joined(records: Iterable[Record], source: Source) -> list[Record]:
    firsts: dict[str, Record] = {}
    pieces: dict[str, list[str]] = {}
    for record in records:
        if record.continues and record.code in firsts:
            pieces[record.code].append(record.description)
        elif record.continues or firsts.setdefault(record.code, record) != record:
            raise BadInput(f"{source.name} lists {record.code} twice or out of order. Load CMS's own file.")
        else:
            pieces.setdefault(record.code, [record.description])
    return [
        each._replace(description=" ".join(" ".join(pieces[code]).split())) for code, each in firsts.items()
    ]


def _quarter_named(source: Source) -> date | None:
    """HCPC2025_OCT_ANWEB is of October. Until 2019 the files were annual."""
    if named := re.search(r"hcpc(20\d\d)_(jan|apr|jul|oct|contr)", source.file_name):
        return date(int(named[1]), _QUARTERS.get(named[2], 1), 1)
    return None


HCPCS = Dataset(
    "HCPCS Level II",
    f"{US_GOVERNMENT_WORK} Source: CMS. CPT and CDT (D) codes are left out.",
    (hcpcs_codes,),
    read,
    usual_rows=8_000,
)
