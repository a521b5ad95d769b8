"""Choosing some of a suite's scenarios: by name, by category, or by how they went before."""

from collections.abc import Collection, Iterable, Sequence
from fnmatch import fnmatchcase

from bedside.errors import BadInput, suggest
from bedside.record import as_choice
from bedside.scoring.doubts import PlannedCall
from bedside.suite import Suite

CHOICES_LISTED = 20


def chosen_scenarios(
    suite: Suite, patterns: Sequence[str], categories: Sequence[str], among: Collection[str] | None
) -> set[str]:
    """The names of the enabled scenarios that meet every kind of filter that is given."""
    enabled = [scenario for scenario in suite.scenarios if scenario.is_enabled]
    chosen = {scenario.name for scenario in enabled}
    for pattern in patterns:
        if not matching([pattern], [scenario.name for scenario in suite.scenarios]) & chosen:
            raise BadInput(
                f'"{pattern}" names only scenarios that have `isEnabled: false`. Enable one first.'
            )
    if patterns:
        chosen &= matching(patterns, chosen)
    if categories:
        known = sorted({scenario.category for scenario in enabled})
        wanted = {_category(typed, known) for typed in categories}
        chosen &= {scenario.name for scenario in enabled if scenario.category in wanted}
    if among is not None:
        chosen &= set(among)
    if not chosen:
        raise BadInput("No enabled scenario meets all of these filters. Leave one out.")
    return chosen


def matching(patterns: Iterable[str], names: Collection[str]) -> set[str]:
    """A pattern is a name, in any letter case, or has `*` and `?` in it. Each must match something."""
    found: set[str] = set()
    for pattern in patterns:
        # A bracket is more often part of a name than a set of letters.
        glob = _folded(pattern).replace("[", "[[]")
        matched = (
            [name for name in names if name == pattern]
            or [name for name in names if _folded(name) == _folded(pattern)]
            or [name for name in names if fnmatchcase(_folded(name), glob)]
        )
        if not matched:
            raise BadInput(f'There is no scenario "{pattern[:200]}". {_advice(pattern, names)}')
        found.update(matched)
    return found


def failed_scenarios(calls: Iterable[PlannedCall]) -> set[str]:
    """Those with a call that failed, or that should have got a verdict and did not."""

    def needs_rerun(call: PlannedCall) -> bool:
        card = call.scorecard
        if card is None or card.doubt or card.passed is False:
            return True
        return card.passed is None and any(verdict.verdict == "unscored" for verdict in card.counted)

    return {call.scenario for call in calls if needs_rerun(call)}


def _folded(name: str) -> str:
    return " ".join(name.casefold().split())


def _advice(pattern: str, names: Collection[str]) -> str:
    if pattern.strip() and sum(_folded(pattern) in _folded(name) for name in names) > 1:
        return f'For all that have this in their names, write "*{pattern}*".'
    advice = suggest(pattern, names)
    is_list = not advice.endswith("?")
    return "Give a name, or a pattern with * in it." if is_list and len(names) > CHOICES_LISTED else advice


def _category(typed: str, known: Sequence[str]) -> str:
    category = str(as_choice(typed))
    if category not in known:
        raise BadInput(f'No enabled scenario has the category "{typed[:200]}". {suggest(typed, known)}')
    return category
