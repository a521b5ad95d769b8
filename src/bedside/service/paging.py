"""One page of a list."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from pydantic import Field
from sqlalchemy import Select, func, select

from bedside.record import Record
from bedside.service.workspaces.scope import Scope

Row = TypeVar("Row")

DEFAULT_PAGE_SIZE = 25
MAX_PAGE_SIZE = 100
MAX_PAGE = 1_000_000


@dataclass(frozen=True)
class Page:
    """Numbered from 1. Without a size, it is the whole list."""

    number: int = 1
    size: int | None = None

    def of(self, scope: Scope, query: Select[Row]) -> tuple[Sequence[Row], int]:
        """This page's rows of an ordered query, and how many rows the query has in all."""
        if self.size is None:
            rows = scope.session.scalars(query).all()
            return rows, len(rows)
        total = scope.session.scalar(select(func.count()).select_from(query.order_by(None).subquery()))
        return scope.session.scalars(
            query.offset((self.number - 1) * self.size).limit(self.size)
        ).all(), total or 0


EVERYTHING = Page()


class Listing(Record):
    total: int = Field(description="How many there are on all pages.")
