"""FDA's drug shortages: current or not, on the day of the snapshot and no other."""

from collections import defaultdict
from collections.abc import Iterator

from bedside.packs.drafting import TRUE_OR_FALSE, Draft, Group, Shelf, Template, Topic, paired, shuffled
from bedside.packs.question import Difficulty
from bedside.reference.drugs import look_up_shortage
from bedside.reference.tables import shortages


def is_current(shelf: Shelf) -> Iterator[Group]:
    """Only listed names are asked about: an absent drug may be listed under another name."""
    by_name = defaultdict(list)
    for row in shelf.rows(shelf.select(shortages, "name_key", "name", "status", "availability")):
        by_name[row.name_key].append(row)

    def drafts(current: bool) -> Iterator[Draft]:
        for key in shuffled(by_name, "current"):
            rows = by_name[key]
            # A drug with one package in shortage and another being discontinued is left out.
            if any((row.status == "Current") != current for row in rows):
                continue
            name = min(row.name for row in rows)
            text = f'On {shelf.day}, did FDA list "{name}" as a current shortage? {TRUE_OR_FALSE}'
            trap = _trap({row.status for row in rows}, {(row.availability or "").lower() for row in rows})
            difficulty: Difficulty = "hard" if trap else "medium"
            yield Draft(name, text, current, difficulty, trap, subject=key.replace(" ", "-"))

    return paired(drafts(True), drafts(False)) if shelf.release.complete else iter(())


def _trap(statuses: set[str], availability: set[str]) -> tuple[str, ...]:
    if "Current" in statuses:
        return ("available-but-current",) if availability == {"available"} else ()
    return ("resolved",) if "Resolved" in statuses else ("discontinued",)


def templates(shelf: Shelf) -> list[Template]:
    return [Template("shortage-current", "boolean", "current", "current-shortage", 5, is_current(shelf))]


TOPIC = Topic(templates, look_up_shortage, "/v1/drugs/shortages?name={}", speaks_for="day")
