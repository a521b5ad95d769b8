"""Reading a draft's answer again, from the database and from the response that its citation names."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

import jmespath

from bedside.errors import BedsideError
from bedside.packs.drafting import Draft, Shelf, Template, Topic
from bedside.packs.question import Citation, Question
from bedside.reference.releases import Published

# Takes "GET /v1/..." and returns the response's JSON.
Fetch = Callable[[str], Any]


class Dropped(Published):
    id: str
    reason: str


@dataclass(frozen=True)
class Verifier:
    topic: Topic
    shelf: Shelf
    fetch: Fetch

    def verify(self, template: Template, draft: Draft) -> Question | Dropped | None:
        """None where the look-up says that the data cannot settle it, which is no disagreement."""
        name = question_id(template, draft)
        day = draft.day or self.shelf.day
        path = self.topic.path.format(quote(self.topic.written(draft.key), safe=""))
        request = f"GET {path}{'&' if '?' in path else '?'}as_of={day}"
        field = template.field
        try:
            stored = self.topic.look_up(self.shelf.database, draft.key, day).to_json()
        except BedsideError as error:
            return Dropped(id=name, reason=f"The database cannot answer: {error}")
        if jmespath.search(field, stored) is None:
            return None
        served = jmespath.search("data", self.fetch(request))
        for place, expected in {field: draft.answer, **draft.premises}.items():
            for reader, data in (("the database", stored), (request, served)):
                if not _same(found := jmespath.search(place, data), expected):
                    return Dropped(
                        id=name, reason=f"{place} is {expected!r} in the rows, but {found!r} in {reader}."
                    )
        dataset = self.shelf.release.dataset
        citation = Citation(
            dataset=dataset,
            data_version=jmespath.search(self.topic.version_field, stored),
            key=draft.key,
            request=request,
            field=f"data.{field}",
        )
        return Question(
            id=name,
            template=template.name,
            question=draft.text,
            answer_type=template.answer_type,
            answer=draft.answer,
            tolerance=0 if template.answer_type == "number" else None,
            as_of=day.isoformat(),
            citations=[citation],
            difficulty=draft.difficulty,
            tags=[dataset, template.tag, *draft.tags],
        )


def question_id(template: Template, draft: Draft) -> str:
    return ":".join(str(part) for part in (template.name, draft.subject or draft.key, draft.day) if part)


def _same(found: Any, expected: Any) -> bool:
    """Stricter than grading, except that order is no part of a set."""
    if isinstance(found, list) and isinstance(expected, list):
        return set(found) == set(expected)
    return bool(found == expected) and isinstance(found, bool) == isinstance(expected, bool)
