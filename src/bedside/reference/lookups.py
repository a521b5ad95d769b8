"""The look-ups in the published data, as tools for an agent. Each answer cites its release."""

from datetime import date

from sqlalchemy import func, select

from bedside.reference import codes, drugs, providers
from bedside.reference.tables import icd10cm_codes
from bedside.store.database import Database

MAX_MATCHES = 10
_MAX_WORDS = 40


class Lookups:
    def __init__(self, database: Database) -> None:
        self._database = database

    def look_up_icd10cm(self, code: str, as_of: date | None = None) -> codes.Diagnosis:
        """Whether an ICD-10-CM diagnosis code is valid and billable, with its description and its parent."""
        return codes.look_up_icd10cm(self._database, code, as_of)

    def search_icd10cm(self, description: str, as_of: date | None = None) -> list[codes.Diagnosis]:
        """The ICD-10-CM codes whose descriptions have all of these words, the closest first."""
        row, release = icd10cm_codes.c, codes.icd10cm_releases(self._database, as_of)[0]
        words = description.split()[:_MAX_WORDS]
        query = select(row.code).where(row.release_id == release.id)
        query = query.where(*(row.description.icontains(word, autoescape=True) for word in words))
        closest_first = (
            row.description != description,
            func.length(row.description),
            row.billable.desc(),
            row.code,
        )
        query = query.order_by(*closest_first).limit(MAX_MATCHES)
        with self._database.read() as session:
            found = session.scalars(query).all() if words else []
        return [self.look_up_icd10cm(code, as_of) for code in found]

    def look_up_hcpcs(self, code: str, as_of: date | None = None) -> codes.HcpcsCode:
        """Whether a HCPCS Level II code or modifier is valid, with its description and its dates."""
        return codes.look_up_hcpcs(self._database, code, as_of)

    def look_up_ndc(self, ndc: str, as_of: date | None = None) -> drugs.Ndc:
        """A drug product or package in the FDA's National Drug Code directory."""
        return drugs.look_up_ndc(self._database, ndc, as_of)

    def look_up_rxnorm(self, rxcui: str, as_of: date | None = None) -> drugs.Concept:
        """An RxNorm concept, with its ingredients."""
        return drugs.look_up_rxnorm(self._database, rxcui, as_of)

    def look_up_shortage(self, name: str, as_of: date | None = None) -> drugs.Shortage:
        """Whether the FDA lists a drug as in shortage. Give its whole name, with its form."""
        return drugs.look_up_shortage(self._database, name, as_of)

    def look_up_provider(self, npi: str, as_of: date | None = None) -> providers.Provider:
        """A provider's Medicare enrollment, opt-out and OIG exclusions."""
        return providers.look_up_provider(self._database, npi, as_of)
