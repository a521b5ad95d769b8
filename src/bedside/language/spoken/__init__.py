"""Numbers, ids, phone numbers, codes, dates, times, sums and doses, however English says or writes them.

Every finder returns `Mention`s in the order of the text, and takes time linear in its length.
"""

from bedside.language.spoken.amounts import amounts
from bedside.language.spoken.codes import hcpcs_codes, icd10_codes, ndc_codes, phone_numbers
from bedside.language.spoken.dates import SpokenDate, dates, days
from bedside.language.spoken.doses import Dose, doses
from bedside.language.spoken.identifiers import find_date, find_identifier, identifiers
from bedside.language.spoken.numbers import numbers
from bedside.language.spoken.times import SpokenTime, times
from bedside.language.spoken.words import Mention

__all__ = [
    "Dose",
    "Mention",
    "SpokenDate",
    "SpokenTime",
    "amounts",
    "dates",
    "days",
    "doses",
    "find_date",
    "find_identifier",
    "hcpcs_codes",
    "icd10_codes",
    "identifiers",
    "ndc_codes",
    "numbers",
    "phone_numbers",
    "times",
]
