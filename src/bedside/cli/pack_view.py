"""Packs and their scores in the terminal."""

from collections import Counter
from collections.abc import Sequence

from rich.table import Table
from rich.text import Text

from bedside.packs.asking import AskedResult
from bedside.packs.diff import Diff
from bedside.packs.drafting import in_turn
from bedside.packs.grading import Grade, Result
from bedside.packs.question import Pack, Question, written
from bedside.packs.versions import Listing
from bedside.presenting.console import printable, results
from bedside.service.packs.runs import PackRun

_SHOWN_CHARACTERS = 300
_IDS_SHOWN = 10
_REASONS = {"mismatch": "wrong", "wrong_type": "with no single answer", "missing": "unanswered"}


def _shown(answer: object) -> str:
    text = " ".join(printable(written(answer)).split())
    return text if len(text) <= _SHOWN_CHARACTERS else f"{text[:_SHOWN_CHARACTERS]}..."


def show_listings(listings: list[Listing]) -> None:
    table = Table("Pack", "Version", "Questions", "Data", box=None)
    for listing in listings:
        if not listing.versions:
            table.add_row(listing.pack, "none", "", "Not loaded. Run: bedside data sync")
        for version in listing.versions:
            data = ", ".join(f"{each.dataset} {each.data_version}" for each in version.datasets)
            name = version.version + (" (only by name)" if version.custom else "")
            table.add_row(listing.pack, name, f"{version.question_count:,}", Text(printable(data)))
    results.print(table)


def show_pack(pack: Pack) -> None:
    results.print(f"{pack.pack} {pack.version}, {pack.question_count:,} questions", style="bold")
    for source in pack.datasets:
        results.print(printable(f"{source.dataset} {source.data_version}. {source.license_terms}"))
    counts = Counter(question.template for question in pack.questions)
    examples = {question.template: question for question in reversed(pack.questions)}
    for template, count in counts.items():
        example = examples[template]
        results.print(Text.assemble("\n", (template, "bold"), f" ({count:,}), such as"))
        results.print(f"  {printable(example.question)}\n  Answer: {_shown(example.written_answer)}")
    results.print("\n--json gives every question, with its answer and citation.", style="dim")


def show_diff(changes: Diff) -> None:
    results.print(f"{changes.pack} {changes.from_version} to {changes.to_version}", style="bold")
    results.print(
        f"{len(changes.changed):,} answers changed, {len(changes.added):,} questions added, "
        f"{len(changes.removed):,} removed, {len(changes.reworded):,} reworded, {changes.unchanged:,} "
        f"unchanged"
    )
    for each in changes.changed:
        before, after = _shown(each.before.written_answer), _shown(each.after.written_answer)
        results.print(f"~ {_shown(each.id)}: {before} -> {after}")
    for sign, style, questions in (("+", "green", changes.added), ("-", "red", changes.removed)):
        for question in questions[:_IDS_SHOWN]:
            results.print(f"{sign} {_shown(question.id)}", style=style)
        if len(questions) > _IDS_SHOWN:
            results.print(f"{sign} and {len(questions) - _IDS_SHOWN:,} more, which --json lists", style=style)


def show_scores(pack: Pack, graded: Grade | PackRun, *, failures_shown: int = 5) -> None:
    reasons: Counter[str] = Counter(result.reason for result in graded.results)
    counts = [f"{reasons[reason]:,} {label}" for reason, label in _REASONS.items() if reasons[reason]]
    if misheard := sum(not each.correct and bool(getattr(each, "doubtful", None)) for each in graded.results):
        counts.append(f"{misheard:,} of those perhaps misheard")
    heading = f"{graded.pack} {graded.version}: {graded.score:.1%}"
    tally = ", ".join([f"{graded.correct:,} of {graded.total:,} correct", *counts])
    results.print(Text.assemble((heading, "bold"), f"  ({tally})"))
    table = Table("Tag", box=None)
    table.add_column("Questions", justify="right")
    table.add_column("Score", justify="right")
    for tag, scores in graded.by_tag.items():
        table.add_row(Text(printable(tag)), f"{scores.total:,}", f"{scores.score:.1%}")
    results.print(table)
    for question, result in _one_of_each_kind_first(pack, graded.results)[:failures_shown]:
        _show_failure(question, result)
    if (more := graded.total - graded.correct - failures_shown) > 0:
        results.print(f"\nAnd {more:,} more. --json lists them all.", style="dim")
    if unknown := graded.unknown_ids:
        results.print(
            f'\nIgnored, as not in this version: {len(unknown):,} ids, such as "{_shown(unknown[0])}". '
            "If the answers are for another version, name it with --version.",
            style="yellow",
        )


def _one_of_each_kind_first(pack: Pack, graded: Sequence[Result]) -> list[tuple[Question, Result]]:
    by_template: dict[str, list[tuple[Question, Result]]] = {}
    for question, result in zip(pack.questions, graded, strict=True):
        if not result.correct:
            by_template.setdefault(question.template, []).append((question, result))
    return list(in_turn(*by_template.values()))


def _show_failure(question: Question, result: Result) -> None:
    said = (result.reply or result.error) if isinstance(result, AskedResult) else result.given
    citation = question.citations[0]
    results.print(Text.assemble("\n", (result.reason, "red"), " ", printable(question.question)))
    if said is not None:
        results.print(f'  Given:    "{_shown(said)}"' if result.reason != "missing" else f"  {_shown(said)}")
    results.print(f"  Expected: {_shown(question.written_answer)}")
    source = f"{citation.dataset} {citation.data_version}, {citation.request}"
    if citation.row:
        source = f"{citation.request}, {citation.field}"
    results.print(printable(f"  Source:   {source}"), style="dim")
