"""Releases, and the rows of each. Published data belongs to no workspace.

Rows are written in bulk and never changed, so they are plain tables. Their dates are ISO text.
"""

from datetime import date, datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy.orm import Mapped, mapped_column

from bedside.store.table import Table, now


class ReleaseRow(Table):
    __tablename__ = "releases"
    # An id is never used again, so it can key a cache.
    __table_args__ = (sa.UniqueConstraint("dataset", "version"), {"sqlite_autoincrement": True})

    id: Mapped[int] = mapped_column(primary_key=True)
    dataset: Mapped[str]
    version: Mapped[str]
    effective: Mapped[date]
    first_day: Mapped[date]
    last_day: Mapped[date]
    complete: Mapped[bool]
    rows: Mapped[int]
    sha256: Mapped[str]
    files: Mapped[list[Any]]
    license_terms: Mapped[str]
    notes: Mapped[list[Any]]
    # What one dataset's look-up must know about the release as a whole.
    details: Mapped[dict[str, Any]]
    loaded_at: Mapped[datetime] = mapped_column(default=now)


def _rows(name: str, /, *indexed: str, **columns: type[sa.types.TypeEngine[Any]]) -> sa.Table:
    return sa.Table(
        name,
        Table.metadata,
        sa.Column("release_id", sa.Integer, nullable=False),
        *(sa.Column(column, kind) for column, kind in columns.items()),
        *(sa.Index(f"ix_{name}_{column}", "release_id", column) for column in indexed),
    )


Text, Flag = sa.String, sa.Boolean

# Codes have no dot. `synonyms` are the tabular list's inclusion terms, one to a line.
icd10cm_codes = _rows(
    "icd10cm_codes", "code", code=Text, description=Text, billable=Flag, parent=Text, synonyms=Text
)

# Two characters are a modifier. `terminated` is the last valid day; `changed` the latest change.
hcpcs_codes = _rows(
    "hcpcs_codes",
    "code",
    code=Text,
    description=Text,
    short_description=Text,
    coverage=Text,
    added=Text,
    changed=Text,
    terminated=Text,
    reactivated=Flag,
)

# `ndc9` and `ndc11` are the padded 5-4 and 5-4-2 forms. Neither is unique.
ndc_products = _rows(
    "ndc_products",
    "ndc9",
    "product_id",
    product_id=Text,
    ndc9=Text,
    ndc=Text,
    labeler=Text,
    brand_name=Text,
    generic_name=Text,
    dosage_form=Text,
    substances=Text,
    strengths=Text,
    marketing_category=Text,
    dea_schedule=Text,
    marketing_start=Text,
    marketing_end=Text,
    expired=Flag,
    finished=Flag,
)
ndc_packages = _rows(
    "ndc_packages", "ndc11", product_id=Text, ndc11=Text, ndc=Text, description=Text, marketing_end=Text
)

rxnorm_concepts = _rows("rxnorm_concepts", "rxcui", rxcui=Text, tty=Text, name=Text)
# Read left to right: `rxcui` `relation` `target`.
rxnorm_relations = _rows("rxnorm_relations", "rxcui", rxcui=Text, relation=Text, target=Text)

# One row is one company's package. `name_key` is the name without case, spacing or punctuation.
shortages = _rows(
    "shortages",
    "name_key",
    name_key=Text,
    name=Text,
    status=Text,
    company=Text,
    presentation=Text,
    ndc=Text,
    availability=Text,
    updated=Text,
)

# No provider's name, birth date or address is stored.
enrollments = _rows("enrollments", "npi", npi=Text, enrollment_id=Text, type_code=Text, state=Text)
provider_types = _rows("provider_types", "code", code=Text, description=Text)

opt_outs = _rows(
    "opt_outs", "npi", npi=Text, specialty=Text, state=Text, starts=Text, ends=Text, may_order_and_refer=Flag
)

# `listed` is the day up to which the row's file speaks.
exclusions = _rows(
    "exclusions",
    "npi",
    npi=Text,
    type=Text,
    state=Text,
    excluded=Text,
    reinstated=Text,
    waived=Text,
    waiver_state=Text,
    listed=Text,
)
