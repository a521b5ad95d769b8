"""Production calls with their full-text index, their sources, and imports."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_NUMBER = sa.BigInteger().with_variant(sa.Integer, "sqlite")

_FULL_TEXT = {
    "sqlite": [
        "CREATE VIRTUAL TABLE call_search USING fts5(words, tokenize = 'porter unicode61', columnsize = 0)",
        "CREATE TRIGGER call_search_delete AFTER DELETE ON calls "
        "BEGIN DELETE FROM call_search WHERE rowid = old.number; END",
    ],
    # English stems, but no stop words: "not" and "no" are worth searching for, and SQLite keeps them too.
    "postgresql": [
        "CREATE TEXT SEARCH DICTIONARY call_stems (TEMPLATE = snowball, Language = english)",
        "CREATE TEXT SEARCH CONFIGURATION call_words (COPY = simple)",
        "ALTER TEXT SEARCH CONFIGURATION call_words ALTER MAPPING FOR asciiword, word WITH call_stems",
        "CREATE TABLE call_search (rowid bigint PRIMARY KEY REFERENCES calls (number) ON DELETE CASCADE, "
        "words tsvector NOT NULL)",
        "CREATE INDEX call_search_words ON call_search USING gin (words)",
    ],
}


def _child(table: str, column: str, parent: str, on_delete: str = "CASCADE") -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [parent], f"fk_{table}_{column}", ondelete=on_delete)


def _owned(table: str, **parents: str) -> list[sa.schema.SchemaItem]:
    return [
        sa.Column("id", sa.String, nullable=False, primary_key=table != "calls"),
        sa.Column("workspace_id", sa.String, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        _child(table, "workspace_id", "workspaces.id"),
        *(_child(table, column, f"{parent}.id") for column, parent in parents.items()),
    ]


def upgrade() -> None:
    _create_calls()
    _create_imports()
    for statement in _FULL_TEXT[op.get_bind().dialect.name]:
        op.execute(statement)


def _create_calls() -> None:
    op.create_table(
        "sources",
        sa.Column("agent_id", sa.String, nullable=False),
        sa.Column("type", sa.String, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("direction", sa.String),
        sa.Column("retention_days", sa.Integer),
        sa.Column("calls_version", sa.BigInteger, nullable=False),
        sa.Column("analysis_version", sa.BigInteger, nullable=False),
        *_owned("sources", agent_id="agents"),
        sa.UniqueConstraint("agent_id", "type", "name", name="uq_sources_agent_id_type_name"),
    )
    op.create_table(
        "calls",
        sa.Column("number", _NUMBER, primary_key=True),
        sa.Column("source_id", sa.String, nullable=False),
        sa.Column("fingerprint", sa.String, nullable=False),
        sa.Column("external_id", sa.String),
        sa.Column("format", sa.String, nullable=False),
        sa.Column("completed", sa.Boolean, nullable=False),
        sa.Column("started_at", sa.DateTime, nullable=False),
        sa.Column("direction", sa.String, nullable=False),
        sa.Column("duration_seconds", sa.Double),
        sa.Column("sentiment", sa.String),
        sa.Column("caller_intent", sa.String),
        sa.Column("resolved", sa.Boolean),
        sa.Column("awaits_analysis", sa.Boolean, nullable=False, index=True),
        *_owned("calls", source_id="sources"),
        sa.UniqueConstraint("id", name="uq_calls_id"),
        sa.UniqueConstraint("source_id", "fingerprint", name="uq_calls_source_id_fingerprint"),
    )
    order = ["source_id", "completed", "started_at", "number"]
    filters = ["direction", "duration_seconds", "sentiment", "resolved", "caller_intent"]
    op.create_index("ix_calls_listed", "calls", [*order, *filters])
    op.create_table(
        "call_contents",
        sa.Column("number", _NUMBER, primary_key=True, autoincrement=False),
        sa.Column("transcript", sa.JSON, nullable=False),
        sa.Column("details", sa.JSON, nullable=False),
        sa.Column("vendor_fields", sa.JSON, nullable=False),
        _child("call_contents", "number", "calls.number"),
    )


def _create_imports() -> None:
    op.create_table(
        "imports",
        sa.Column("suite_id", sa.String, nullable=False, index=True),
        sa.Column("source_id", sa.String, nullable=False, index=True),
        sa.Column("label", sa.String, nullable=False),
        *_owned("imports", suite_id="suites", source_id="sources"),
    )
    op.create_table(
        "imported_calls",
        sa.Column("import_id", sa.String, nullable=False, index=True),
        sa.Column("suite_id", sa.String, nullable=False),
        sa.Column("call_id", sa.String, nullable=False, index=True),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("claimed_by", sa.String),
        sa.Column("claimed_until", sa.DateTime),
        sa.Column("triage", sa.JSON),
        sa.Column("error", sa.String),
        sa.Column("scenario_id", sa.String, index=True),
        *_owned("imported_calls", import_id="imports", suite_id="suites", call_id="calls"),
        _child("imported_calls", "scenario_id", "scenarios.id", "SET NULL"),
        sa.UniqueConstraint("suite_id", "call_id", name="uq_imported_calls_suite_id_call_id"),
    )
    op.add_column("scenarios", sa.Column("source_call_id", sa.String))
