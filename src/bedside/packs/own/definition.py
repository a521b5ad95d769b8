"""What a pack's file holds."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from bedside.packs.catalogue import PACKS
from bedside.packs.question import AnswerType, Difficulty
from bedside.record import AnyCase, Record
from bedside.suite import Name, Prose

MAX_TEMPLATES = 100
MAX_QUESTION_CHARACTERS = 2_000

# Suites write placeholders with two braces, so those do as well.
PLACEHOLDER = re.compile(r"\{\{?([^{}]+)\}\}?")


def _as_slug(name: str) -> str:
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,39}", slug := "-".join(name.lower().split())):
        raise ValueError("must be up to 40 letters, digits and hyphens, such as gold-benefits")
    return slug


def _not_published(name: str) -> str:
    if name in PACKS:
        raise ValueError("is that of a published pack. Choose another")
    return name


Slug = Annotated[str, AfterValidator(_as_slug)]
# One heading needs no brackets.
Headings = Annotated[
    list[Name], BeforeValidator(lambda it: it if isinstance(it, list) else [it]), Field(max_length=20)
]


def heading_key(heading: str) -> str:
    return "".join(filter(str.isalnum, heading)).casefold()


class TableTemplate(Record):
    id: Slug
    question: str = Field(max_length=MAX_QUESTION_CHARACTERS)
    answer: Name
    type: Annotated[AnswerType, AnyCase] = "text"
    tolerance: float | None = Field(default=None, ge=0)
    difficulty: Annotated[Difficulty, AnyCase] = "medium"

    @property
    def placeholders(self) -> list[str]:
        return list(dict.fromkeys(each.strip() for each in PLACEHOLDER.findall(self.question)))

    @model_validator(mode="after")
    def _can_be_asked(self) -> Self:
        if not self.placeholders:
            raise ValueError("has a question that names no column. Put one in braces, such as {Plan}")
        if set("{}") & set(PLACEHOLDER.sub("", self.question)):
            raise ValueError("has a brace without its partner in its question")
        if heading_key(self.answer) in map(heading_key, self.placeholders):
            raise ValueError("gives its answer away in its question. Take that column out of it")
        if self.tolerance is not None and self.type != "number":
            raise ValueError("has a tolerance, which only the type number takes")
        return self


def _with_distinct_ids(templates: list[TableTemplate]) -> list[TableTemplate]:
    ids = [each.id for each in templates]
    if repeated := next((each for each in ids if ids.count(each) > 1), None):
        raise ValueError(f'uses the id "{repeated}" twice. Give each template its own')
    return templates


class PackFile(Record):
    name: Annotated[Slug, AfterValidator(_not_published)]
    description: Prose | None = None
    table: Name
    key: Annotated[Headings, Field(min_length=1)]
    tags: Headings = Field(default_factory=list)
    templates: Annotated[
        list[TableTemplate], Field(min_length=1, max_length=MAX_TEMPLATES), AfterValidator(_with_distinct_ids)
    ]

    @property
    def headings(self) -> dict[str, str]:
        """Every column that it names, by its `heading_key`."""
        named = [name for each in self.templates for name in (*each.placeholders, each.answer)]
        return {heading_key(name): name for name in (*named, *self.tags, *self.key)}
