"""Releases of the published datasets, and their rows."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_FLAGS = {"billable", "reactivated", "expired", "finished", "may_order_and_refer"}


def _rows(name: str, columns: str, *indexed: str) -> None:
    op.create_table(
        name,
        sa.Column("release_id", sa.Integer, nullable=False),
        *(sa.Column(column, sa.Boolean if column in _FLAGS else sa.String) for column in columns.split()),
        *(sa.Index(f"ix_{name}_{column}", "release_id", column) for column in indexed),
    )


def upgrade() -> None:
    op.create_table(
        "releases",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("dataset", sa.String, nullable=False),
        sa.Column("version", sa.String, nullable=False),
        sa.Column("effective", sa.Date, nullable=False),
        sa.Column("first_day", sa.Date, nullable=False),
        sa.Column("last_day", sa.Date, nullable=False),
        sa.Column("complete", sa.Boolean, nullable=False),
        sa.Column("rows", sa.Integer, nullable=False),
        sa.Column("sha256", sa.String, nullable=False),
        sa.Column("files", sa.JSON, nullable=False),
        sa.Column("license_terms", sa.String, nullable=False),
        sa.Column("notes", sa.JSON, nullable=False),
        sa.Column("details", sa.JSON, nullable=False),
        sa.Column("loaded_at", sa.DateTime, nullable=False),
        sa.UniqueConstraint("dataset", "version", name="uq_releases_dataset_version"),
        sqlite_autoincrement=True,
    )
    _rows("icd10cm_codes", "code description billable parent synonyms", "code")
    _rows(
        "hcpcs_codes",
        "code description short_description coverage added changed terminated reactivated",
        "code",
    )
    _rows(
        "ndc_products",
        "product_id ndc9 ndc labeler brand_name generic_name dosage_form substances strengths "
        "marketing_category dea_schedule marketing_start marketing_end expired finished",
        "ndc9",
        "product_id",
    )
    _rows("ndc_packages", "product_id ndc11 ndc description marketing_end", "ndc11")
    _rows("rxnorm_concepts", "rxcui tty name", "rxcui")
    _rows("rxnorm_relations", "rxcui relation target", "rxcui")
    _rows("shortages", "name_key name status company presentation ndc availability updated", "name_key")
    _rows("enrollments", "npi enrollment_id type_code state", "npi")
    _rows("provider_types", "code description", "code")
    _rows("opt_outs", "npi specialty state starts ends may_order_and_refer", "npi")
    _rows("exclusions", "npi type state excluded reinstated waived waiver_state listed", "npi")
