"""Building a version: drafts from each template in its share, verified, and published if anything changed."""

from dataclasses import dataclass
from datetime import date
from pkgutil import resolve_name

from bedside.errors import NotFound
from bedside.packs.catalogue import DEFAULT_SIZE, check_size, pack_named
from bedside.packs.drafting import Group, Shelf, Template, Topic
from bedside.packs.question import Question, Source
from bedside.packs.verifying import Dropped, Fetch, Verifier, question_id
from bedside.packs.versions import publish
from bedside.reference.loading import load_bundled
from bedside.reference.releases import Published, Release, best_first, releases
from bedside.store.database import Database

# When this many of a template's drafts fail in a row, so will the rest, and trying them would take hours.
_MISSES_IN_A_ROW = 25


class NothingToAsk(NotFound):
    """No loaded release gives the pack a question."""


class Build(Published):
    pack: str
    version: str
    changed: bool
    question_count: int
    datasets: list[Source]
    missing_datasets: list[str]
    dropped: list[Dropped]


@dataclass
class _Supply:
    template: Template
    verifier: Verifier
    taken: int = 0
    misses_in_a_row: int = 0


def build_pack(
    database: Database, name: str, fetch: Fetch, *, size: int | None = None, as_of: date | None = None
) -> Build:
    """With a `size` or an `as_of`, the version is used only where it is named."""
    kind = pack_named(name)
    check_size(size)
    if "icd10cm" in kind.datasets:
        load_bundled(database)
    wanted = size or DEFAULT_SIZE
    verifiers = {dataset: _verifier(database, dataset, fetch, as_of, wanted) for dataset in kind.datasets}
    missing = [dataset for dataset, verifier in verifiers.items() if verifier is None]
    supplies = [
        _Supply(template, verifier)
        for verifier in filter(None, verifiers.values())
        for template in verifier.topic.templates(verifier.shelf)
    ]
    questions, dropped = _pick(supplies, wanted)
    if not questions:
        raise NothingToAsk(_why_empty(name, missing, as_of, dropped))
    sources = _sources(database, questions)
    custom = size is not None or as_of is not None
    version, changed = publish(database, name, questions, sources, custom=custom)
    return Build(
        pack=name,
        version=version.version,
        changed=changed,
        question_count=version.question_count,
        datasets=version.datasets,
        missing_datasets=missing,
        dropped=dropped,
    )


def _verifier(
    database: Database, dataset: str, fetch: Fetch, as_of: date | None, size: int
) -> Verifier | None:
    """None if no loaded release speaks for the day."""
    topic: Topic = resolve_name(f"bedside.packs.templates.{dataset.replace('-', '_')}:TOPIC")
    loaded = releases(database, dataset)
    usable = best_first(loaded, as_of)
    if topic.speaks_for == "history":
        usable = [each for each in usable if as_of is None or as_of <= each.last_day]
    else:
        usable = [each for each in usable if as_of is None or each.covers(as_of)]
        # A whole release gives more questions than a newer excerpt.
        usable.sort(key=lambda each: not each.complete)
    if not usable:
        return None
    release = usable[0]
    day = as_of if as_of and topic.speaks_for != "day" else release.effective
    return Verifier(topic, Shelf(database, release, day, loaded[: loaded.index(release)], size), fetch)


def _pick(supplies: list[_Supply], size: int) -> tuple[list[Question], list[Dropped]]:
    """The template that is furthest behind its share goes next. One that runs out leaves it to the others."""
    questions: list[Question] = []
    dropped: list[Dropped] = []
    seen: set[str] = set()
    while supplies and len(questions) < size:
        # The last place goes to a question that needs no partner, if there is one.
        last = len(questions) == size - 1
        supply = min(
            supplies,
            key=lambda each: (
                last and each.template.answer_type == "boolean",
                each.taken / each.template.weight,
            ),
        )
        group = next(supply.template.groups, None)
        if group is None or supply.misses_in_a_row >= _MISSES_IN_A_ROW:
            supplies.remove(supply)
        elif seen.isdisjoint(names := _names(supply.template, group)):
            seen |= names
            checked = [supply.verifier.verify(supply.template, draft) for draft in group]
            dropped += [each for each in checked if isinstance(each, Dropped)]
            kept = [each for each in checked if isinstance(each, Question)]
            if len(kept) == len(group):
                questions += kept
                supply.taken += len(kept)
                supply.misses_in_a_row = 0
            else:
                supply.misses_in_a_row += 1
    return sorted(questions[:size], key=lambda question: question.id), dropped


def _names(template: Template, group: Group) -> set[str]:
    """Two kinds of case can hold the same subject, or word the same question under two ids."""
    return {name for draft in group for name in (question_id(template, draft), draft.text)}


def _sources(database: Database, questions: list[Question]) -> list[Source]:
    cited = {(each.dataset, each.data_version) for question in questions for each in question.citations}
    return [_source(each) for each in releases(database) if (each.dataset, each.version) in cited]


def _source(release: Release) -> Source:
    return Source(
        dataset=release.dataset,
        data_version=release.version,
        effective_date=release.effective.isoformat(),
        license_terms=release.license_terms,
    )


def _why_empty(name: str, missing: list[str], as_of: date | None, dropped: list[Dropped]) -> str:
    if dropped:
        return f"No question of {name} passed verification. {dropped[0].id}: {dropped[0].reason}"
    if as_of:
        return (
            f"No loaded release gives {name} a question for {as_of}. `bedside data list` shows their dates."
        )
    advice = f"bedside data sync {' '.join(missing)}".strip()
    return f"The loaded data gives {name} no question. Run `{advice}`, or `bedside data load`."
