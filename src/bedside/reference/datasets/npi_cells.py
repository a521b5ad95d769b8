"""The NPI column of a provider file."""

import re

from bedside.reading.tables import Table
from bedside.reference.identifiers import npi_number


def npi_in(table: Table, cell: str) -> str | None:
    """None where the row has none, which OIG writes as ten zeros."""
    if len(cell) == 10 and cell.isascii() and cell.isdecimal() and cell[0] != "0":
        return cell
    digits = re.sub(r"[,.'\s]", "", re.sub(r"[.,]0{1,2}$", "", cell))
    if not digits.strip("0"):
        return None
    if npi := npi_number(digits):
        return npi
    # Written in full, 1.053656744E+09 has lost nothing.
    if whole := re.fullmatch(r"(\d{10})0*e\+?0?9", digits, re.IGNORECASE):
        return whole[1]
    if "e" in cell.lower() and cell[0].isdecimal():
        raise table.error(
            f'a spreadsheet has rounded the NPI to "{cell[:20]}", and its digits are lost. '
            "Load the publisher's own file."
        )
    raise table.error(f'"{cell[:20]}" is not an NPI, which has ten digits.')
