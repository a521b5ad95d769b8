"""A source's criteria and redaction, and its calls' verdicts with their queue, failures and tallies."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_NUMBER = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    _add_columns()
    order = ["source_id", "completed", "started_at", "number"]
    filters = ["direction", "duration_seconds", "sentiment", "resolved", "caller_intent"]
    op.drop_index("ix_calls_listed", "calls")
    op.create_index("ix_calls_listed", "calls", [*order, *filters, "agent_version", "passed"])
    _create_tables()


def _add_columns() -> None:
    added: dict[str, list[sa.Column[Any]]] = {
        "sources": [
            sa.Column("redaction", sa.String, nullable=False, server_default="standard"),
            # A stored source is not scored until it is given criteria.
            sa.Column("scoring_criteria", sa.JSON, nullable=False, server_default="[]"),
            sa.Column("rubric_sample", sa.Double, nullable=False, server_default="0"),
            sa.Column("daily_judge_requests", sa.Integer, nullable=False, server_default="200"),
            sa.Column("judge_day", sa.String, nullable=False, server_default=""),
            sa.Column("judge_requests", sa.Integer, nullable=False, server_default="0"),
        ],
        "calls": [
            sa.Column("agent_version", sa.String),
            sa.Column("passed", sa.Boolean),
        ],
        "call_contents": [
            sa.Column("redaction", sa.String, nullable=False, server_default="standard"),
            sa.Column("marks", sa.String),
            sa.Column("had_outage", sa.Boolean, nullable=False, server_default=sa.false()),
            *(sa.Column(name, sa.JSON) for name in ("scorecard", "overrulings", "outcomes")),
        ],
        "imported_calls": [sa.Column("is_rejected", sa.Boolean, nullable=False, server_default=sa.false())],
    }
    for table, columns in added.items():
        for column in columns:
            op.add_column(table, column)


def _of_a_call(table: str) -> list[sa.schema.SchemaItem]:
    return [
        sa.Column("number", _NUMBER, primary_key=True, autoincrement=False),
        sa.ForeignKeyConstraint(["number"], ["calls.number"], f"fk_{table}_number", ondelete="CASCADE"),
    ]


def _create_tables() -> None:
    op.create_table(
        "call_scorings",
        *_of_a_call("call_scorings"),
        sa.Column("source_id", sa.String, nullable=False, index=True),
        sa.Column("due_at", sa.DateTime, nullable=False, index=True),
        sa.Column("claim", sa.String),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("alerts", sa.Boolean, nullable=False),
    )
    op.create_table(
        "call_failures",
        *_of_a_call("call_failures"),
        sa.Column("criterion_key", sa.String, primary_key=True),
        sa.Column("source_id", sa.String, nullable=False),
        sa.Column("started_at", sa.DateTime, nullable=False),
        sa.Column("vector", sa.LargeBinary),
        sa.Column("intent", sa.String),
        sa.Index("ix_call_failures_listed", "source_id", "criterion_key", "started_at", "number"),
    )
    key = ("source_id", "day", "agent_version", "criterion_key", "outcome")
    op.create_table(
        "call_tallies",
        *(sa.Column(name, sa.String, primary_key=True) for name in key),
        sa.Column("calls", sa.Integer, nullable=False),
        sa.ForeignKeyConstraint(
            ["source_id"], ["sources.id"], "fk_call_tallies_source_id", ondelete="CASCADE"
        ),
    )
