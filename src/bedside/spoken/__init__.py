"""Numbers, ids, phone numbers, codes, dates and doses in English text, however they are said or written.

Every finder returns `Mention`s in the order of the text, and takes time linear in its length.
"""

from bedside.spoken.codes import hcpcs_codes, icd10_codes, ndc_codes, phone_numbers
from bedside.spoken.dates import SpokenDate, dates
from bedside.spoken.doses import Dose, doses
from bedside.spoken.identifiers import find_date, find_identifier, identifiers
from bedside.spoken.numbers import numbers
from bedside.spoken.words import Mention

__all__ = [
    "Dose",
    "Mention",
    "SpokenDate",
    "dates",
    "doses",
    "find_date",
    "find_identifier",
    "hcpcs_codes",
    "icd10_codes",
    "identifiers",
    "ndc_codes",
    "numbers",
    "phone_numbers",
]
