"""A question for each template and row, with an id that the row's key decides."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date

from bedside.errors import BadInput, TooLarge
from bedside.language.answers.cells import same_cell
from bedside.packs.catalogue import MAX_SIZE
from bedside.packs.drafting import shuffled
from bedside.packs.own.answers import AnswerColumn, Cell, Unreadable
from bedside.packs.own.definition import PLACEHOLDER, PackFile, TableTemplate, heading_key
from bedside.packs.own.rows import Row, Rows
from bedside.packs.question import Citation, Question, Source

_ROWS_NAMED = 5
_VERSION_CHARACTERS = 12


@dataclass
class Drafted:
    """`notes` say which rows gave no question, or one of another type."""

    source: Source
    questions: list[Question] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def note(self, what: str, rows: Sequence[Row]) -> None:
        if rows:
            more = f" and {len(rows) - _ROWS_NAMED:,} more" if len(rows) > _ROWS_NAMED else ""
            self.notes.append(f"{what}: {', '.join(each.place for each in rows[:_ROWS_NAMED])}{more}.")


def draft_questions(definition: PackFile, table: Rows, day: date, size: int | None = None) -> Drafted:
    """Sorted by id. A `size` picks that many, and the same ones from a table that has grown."""
    source = Source(
        dataset=table.file,
        data_version=table.sha256[:_VERSION_CHARACTERS],
        effective_date=day.isoformat(),
        license_terms="The workspace's own data.",
    )
    drafted = Drafted(source)
    drafted.note("Left out, as no part of the table", table.left_out)
    for template in definition.templates:
        drafted.questions += _Asker(definition, template, table, drafted).questions()
        if len(drafted.questions) > MAX_SIZE:
            raise TooLarge(f"{table.file} gives more questions than the limit of {MAX_SIZE:,}. Split it.")
    if not drafted.questions:
        raise BadInput(f"{table.file} has no row with an answer, so there is nothing to ask.")
    by_id = {question.id: question for question in drafted.questions}
    drafted.questions = [by_id[name] for name in sorted(list(shuffled(by_id, definition.name))[:size])]
    return drafted


class _Asker:
    """One template's questions."""

    def __init__(self, definition: PackFile, template: TableTemplate, table: Rows, drafted: Drafted) -> None:
        self._template, self._table, self._drafted = template, table, drafted
        self._answer = heading_key(template.answer)
        self._named = list(dict.fromkeys(map(heading_key, template.placeholders)))
        self._tags = list(map(heading_key, definition.tags))
        key = list(dict.fromkeys(map(heading_key, definition.key)))
        # A question about the plan alone is asked once, however many services the plan has.
        self._key = [each for each in key if each in self._named] if set(self._named) <= set(key) else key
        self._unnamed = [table.headings[each] for each in key if each not in self._named]

    def questions(self) -> Iterator[Question]:
        by_id: dict[str, tuple[Row, Cell]] = {}
        for row, cell in self._answered():
            self._refuse_rival(by_id.setdefault(self._id(row), (row, cell)), row, cell)
        by_wording: dict[str, tuple[Row, Cell]] = {}
        for name in sorted(by_id):
            row, cell = by_id[name]
            first = by_wording.setdefault(self._wording(row).casefold(), (row, cell))
            self._refuse_rival(first, row, cell)
            if first[0] is row:
                yield self._question(name, row, cell)

    def _answered(self) -> list[tuple[Row, Cell]]:
        rows, heading = self._table.rows, self._table.headings[self._answer]
        column = AnswerColumn(self._template, heading, (row.cells[self._answer] for row in rows))
        answered, empty = list[tuple[Row, Cell]](), list[Row]()
        for row in rows:
            written = row.cells[self._answer]
            try:
                cell = column.read(written if self._template.type == "set" else _on_one_line(written))
            except Unreadable as error:
                raise self._error(row, f'"{written[:80]}" under "{heading}" {error}.') from None
            if cell is None:
                empty.append(row)
                continue
            if lacking := next((each for each in (*self._key, *self._named) if not row.cells[each]), None):
                advice = "Fill it in on every row, also where cells were merged."
                raise self._error(row, f'"{self._table.headings[lacking]}" is empty. {advice}')
            answered.append((row, cell))
        as_text = [row for row, cell in answered if cell.type != self._template.type]
        self._drafted.note(f'{self._template.id}: not asked, with nothing under "{heading}"', empty)
        self._drafted.note(f"{self._template.id}: graded as text, being more than an amount", as_text)
        return answered

    def _refuse_rival(self, first: tuple[Row, Cell], row: Row, cell: Cell) -> None:
        if _agree(first[1], cell):
            return
        answers = " but ".join(
            f'"{each.cells[self._answer][:80]}" in {each.place}'
            for each in sorted((first[0], row), key=lambda each: each.number)
        )
        is_one_key = self._id(first[0]) == self._id(row) and not self._unnamed
        column = f"{{{self._unnamed[0]}}}" if self._unnamed else "a column that tells them apart"
        advice = "`key` and the question" if is_one_key else "the question"
        raise BadInput(
            f'{self._table.file}: "{self._subject(row)}" has two answers under '
            f'"{self._table.headings[self._answer]}", {answers}. Keep one, or add {column} to {advice}.'
        )

    def _error(self, row: Row, problem: str) -> BadInput:
        return BadInput(f"{self._table.file}, {row.place}: {problem}")

    def _id(self, row: Row) -> str:
        return ":".join([self._template.id, *(_slug(row.cells[each]) for each in self._key)])

    def _subject(self, row: Row) -> str:
        return " / ".join(_on_one_line(row.cells[each]) for each in self._key)

    def _wording(self, row: Row) -> str:
        filled = PLACEHOLDER.sub(lambda name: row.cells[heading_key(name[1])], self._template.question)
        return _on_one_line(filled)

    def _question(self, name: str, row: Row, cell: Cell) -> Question:
        source, template = self._drafted.source, self._template
        citation = Citation(
            dataset=source.dataset,
            data_version=source.data_version,
            key=self._subject(row),
            request=f"{source.dataset}, {row.place}",
            field=self._table.headings[self._answer],
            row=row.number,
        )
        tags = [template.id, *(_slug(row.cells[each]) for each in self._tags if row.cells[each])]
        return Question(
            id=name,
            template=template.id,
            question=self._wording(row),
            answer_type=cell.type,
            answer=cell.answer,
            tolerance=(template.tolerance or 0) if cell.type == "number" else None,
            unit=cell.unit,
            subject=[_on_one_line(row.cells[each]) for each in self._named],
            as_of=source.effective_date,
            citations=[citation],
            difficulty=template.difficulty,
            tags=list(dict.fromkeys(tags)),
        )


def _agree(one: Cell, other: Cell) -> bool:
    if one == other:
        return True
    if isinstance(one.answer, list) and isinstance(other.answer, list):
        return set(map(str.casefold, one.answer)) == set(map(str.casefold, other.answer))
    return (
        isinstance(one.answer, str) and isinstance(other.answer, str) and same_cell(one.answer, other.answer)
    )


def _on_one_line(text: str) -> str:
    return " ".join(text.split())


def _slug(cell: str) -> str:
    """Other signs stay, since "Gold+" is not "Gold"."""
    return "-".join(cell.casefold().removesuffix(".").replace(":", " ").split())
