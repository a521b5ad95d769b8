"""Whether a candidate is worse than its baseline, over the scenarios or questions that both have."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Literal, Self

from pydantic import Field

from bedside.record import Record
from bedside.scoring.doubts import MIN_SCORED_PERCENT, Doubts, PlannedCall
from bedside.scoring.scorecard import Scorecard, tidy, weighted_mean
from bedside.scoring.statistics import MIN_PAIRS, Interval, Pair, paired_difference
from bedside.scoring.verdict import MAX_SCORE, Verdict

# A difference of this share of the scale is never called "unchanged", though it may be chance.
NOTABLE_SHARE = 0.1
NAMES_SHOWN = 5
_OTHER_FINGERPRINT = "The fingerprints differ: other rules, models or prompts gave the verdicts of"

ComparisonVerdict = Literal["regressed", "improved", "unchanged", "inconclusive"]


class Change(Record):
    verdict: ComparisonVerdict
    pairs: int
    baseline: float | None = None
    candidate: float | None = None
    difference: float | None = Field(default=None, description="Candidate minus baseline.")
    interval: Interval | None = None

    @classmethod
    def of(cls, pairs: Sequence[Pair], scale: float, **fields: object) -> Self:
        if not pairs:
            return cls.model_validate({"verdict": "inconclusive", "pairs": 0, **fields})
        difference, interval = paired_difference(pairs, scale)
        if interval.high < 0 or interval.low > 0:
            verdict = "regressed" if difference < 0 else "improved"
        elif len(pairs) < MIN_PAIRS or abs(difference) >= NOTABLE_SHARE * scale:
            verdict = "inconclusive"
        else:
            verdict = "unchanged"
        measured = {
            "verdict": verdict,
            "pairs": len(pairs),
            "baseline": tidy(fmean(fmean(before) for before, _ in pairs)),
            "candidate": tidy(fmean(fmean(after) for _, after in pairs)),
            "difference": difference,
            "interval": interval,
        }
        return cls.model_validate(measured | fields)


class CriterionChange(Change):
    criterion_key: str
    advisory: bool


class TagChange(Change):
    tag: str


class Drop(Record):
    """A scenario, or a question by its id, that got worse."""

    name: str
    baseline: float
    candidate: float
    criteria: list[str] = Field(default_factory=list, description="The keys of those that fell.")


class Move(Record):
    """A scenario in which criteria, named by their keys, scored otherwise. Its own score may be the same."""

    name: str
    fell: list[str] = Field(default_factory=list)
    rose: list[str] = Field(default_factory=list)


class Comparison(Change):
    baseline_run: str
    candidate_run: str
    unit: Literal["scenario", "question"]
    partial: bool = Field(default=False, description="One of the runs, or both, took only part of its suite.")
    criteria: list[CriterionChange] = Field(default_factory=list)
    tags: list[TagChange] = Field(default_factory=list)
    worse: list[Drop] = Field(description="The largest drop first.")
    moved: list[Move] = Field(default_factory=list)
    notes: list[str] = Field(default_factory=list)


@dataclass(frozen=True)
class SuiteRun:
    label: str
    judge: str | None
    tester: str | None
    calls: Sequence[PlannedCall]
    # Its calls were scored, not placed, and so have no scenarios.
    pooled: bool = False
    # In words, how it falls short of its suite.
    partial: str | None = None


@dataclass(frozen=True)
class PackRun:
    """`scores` are from 0 to 1, by question id."""

    label: str
    version: str
    scores: Mapping[str, float]
    tags: Mapping[str, Sequence[str]]
    # Why it says nothing about the agent, if its gate was inconclusive.
    doubts: Sequence[str] = ()


def compare_suite_runs(baseline: SuiteRun, candidate: SuiteRun) -> Comparison:
    before, after = _cards_by_scenario(baseline), _cards_by_scenario(candidate)
    overall: dict[str, Pair] = {}
    by_criterion: defaultdict[str, dict[str, Pair]] = defaultdict(dict)
    advisory: set[str] = set()
    names = {
        it.criterion_key: it.name
        for cards in [*before.values(), *after.values()]
        for it in _verdicts(cards[:1])
    }
    lost = []
    differences = _CriteriaDifferences()
    for name in (name for name in after if before.get(name) and after[name]):
        old, new = _first_verdicts(before[name]), _first_verdicts(after[name])
        differences.add(old, new)
        shared = [key for key in new if key in old]
        gating = {key: new[key] for key in shared if not (old[key].advisory or new[key].advisory)}
        advisory.update(key for key in shared if key not in gating)
        if all(pair := (_call_scores(before[name], gating), _call_scores(after[name], gating))):
            overall[name] = pair
        elif pair[0]:
            lost.append(name)
        old_scores, new_scores = _scores_by_key(before[name]), _scores_by_key(after[name])
        for key in (key for key in new_scores if key in old_scores):
            by_criterion[key][name] = old_scores[key], new_scores[key]

    moves = _moves(by_criterion)
    comparison = Comparison.of(
        list(overall.values()),
        MAX_SCORE,
        baseline_run=baseline.label,
        candidate_run=candidate.label,
        unit="scenario",
        partial=bool(baseline.partial or candidate.partial),
        criteria=[
            CriterionChange.of(list(pairs.values()), MAX_SCORE, criterion_key=key, advisory=key in advisory)
            for key, pairs in by_criterion.items()
        ],
        worse=_drops(overall, moves),
        moved=list(moves.values()),
    )
    by_heading = {
        "The criteria differ. In one run only, and so left out": differences.unshared,
        "The criteria differ. With another rubric, check or option": differences.redefined,
        "The criteria differ. Weighed in both runs as in the candidate": differences.reweighted,
        _OTHER_FINGERPRINT: _scored_otherwise(baseline, candidate),
        "Advisory, and so left out of the verdict": advisory,
    }
    notes = [
        *_unpaired_notes("Scenarios", before, after),
        *_listed(
            "Worse on one criterion and better on another",
            (it.name for it in moves.values() if it.fell and it.rose),
        ),
        *(
            note
            for heading, keys in by_heading.items()
            for note in _listed(heading, map(names.__getitem__, keys))
        ),
        *_changed("judge", baseline.judge, candidate.judge),
        *_changed("tester", baseline.tester, candidate.tester),
    ]
    sides = {"The baseline": baseline, "The candidate": candidate}
    gaps = [f"{side}: {reason}" for side, run in sides.items() for reason in _gaps(run)]
    # A part says nothing of the rest, so it is compared in earnest only with the same part.
    is_same_part = baseline.partial and candidate.partial and before.keys() == after.keys()
    (notes if is_same_part else gaps)[:0] = [
        f"{side}: {run.partial} This does not compare the whole suite."
        for side, run in sides.items()
        if run.partial
    ]
    # An agent that does less makes fewer criteria apply, which must not pass for being unchanged.
    is_much_lost = 100 * len(overall) < MIN_SCORED_PERCENT * (len(overall) + len(lost))
    (gaps if is_much_lost else notes).extend(_listed("Scored in the baseline only", lost))
    return _qualified(comparison, MAX_SCORE, gaps, notes)


def compare_pack_runs(baseline: PackRun, candidate: PackRun) -> Comparison:
    before, after = baseline.scores, candidate.scores
    pairs: dict[str, Pair] = {name: ([before[name]], [after[name]]) for name in after if name in before}
    by_tag = defaultdict(list)
    for name, pair in pairs.items():
        for tag in candidate.tags.get(name) or baseline.tags.get(name, ()):
            by_tag[tag].append(pair)
    comparison = Comparison.of(
        list(pairs.values()),
        1,
        baseline_run=baseline.label,
        candidate_run=candidate.label,
        unit="question",
        tags=[TagChange.of(tagged, 1, tag=tag) for tag, tagged in sorted(by_tag.items())],
        worse=_drops(pairs, {}),
    )
    notes = [
        *_unpaired_notes("Questions", before, after),
        *_changed("pack's version", baseline.version, candidate.version),
    ]
    if pairs and not by_tag:
        notes.append("No figures per tag: these files hold no tags, and this machine lacks their version.")
    gaps = [f"{run.label}: {doubt}" for run in (baseline, candidate) for doubt in run.doubts]
    return _qualified(comparison, 1, gaps, notes)


@dataclass
class _CriteriaDifferences:
    unshared: set[str] = field(default_factory=set)
    redefined: set[str] = field(default_factory=set)
    reweighted: set[str] = field(default_factory=set)

    def add(self, old: Mapping[str, Verdict], new: Mapping[str, Verdict]) -> None:
        self.unshared |= old.keys() ^ new.keys()
        for key in old.keys() & new.keys():
            if old[key].criterion_hash != new[key].criterion_hash:
                self.redefined.add(key)
            if (old[key].weight, old[key].critical) != (new[key].weight, new[key].critical):
                self.reweighted.add(key)


def _scored_otherwise(baseline: SuiteRun, candidate: SuiteRun) -> set[str]:
    before, after = _fingerprints(baseline), _fingerprints(candidate)
    return {key for key in before.keys() & after.keys() if before[key] != after[key]}


def _fingerprints(run: SuiteRun) -> dict[str, set[str | None]]:
    """By criterion. A verdict from before there were fingerprints has none, and so differs from any other."""
    found = defaultdict(set)
    for card in (card for cards in _cards_by_scenario(run).values() for card in cards):
        for verdict in (each for each in card.criteria if each.verdict != "unscored"):
            found[verdict.criterion_key].add(verdict.fingerprint)
    return found


def _cards_by_scenario(run: SuiteRun) -> dict[str, list[Scorecard]]:
    cards: dict[str, list[Scorecard]] = {call.scenario: [] for call in run.calls}
    for call in run.calls:
        if call.scorecard and not call.scorecard.doubt:
            cards[call.scenario].append(call.scorecard)
    return cards


def _verdicts(cards: Sequence[Scorecard]) -> list[Verdict]:
    return [verdict for card in cards for verdict in card.criteria]


def _first_verdicts(cards: Sequence[Scorecard]) -> dict[str, Verdict]:
    """Every call of a scenario has the same criteria, so the first stands for them all."""
    return {verdict.criterion_key: verdict for verdict in cards[0].criteria}


def _call_scores(cards: Sequence[Scorecard], gating: Mapping[str, Verdict]) -> list[float]:
    """A call that fails whatever its mean counts as 0: silence would otherwise score well."""
    scores = []
    for card in cards:
        verdicts = [
            verdict.model_copy(update={"weight": like.weight, "critical": like.critical})
            for verdict in card.criteria
            if (like := gating.get(verdict.criterion_key))
        ]
        overridden = card.model_copy(update={"criteria": verdicts}).overriding_failures
        if (score := 0.0 if overridden else weighted_mean(verdicts)) is not None:
            scores.append(score)
    return scores


def _scores_by_key(cards: Sequence[Scorecard]) -> dict[str, list[float]]:
    scores = defaultdict(list)
    for verdict in _verdicts(cards):
        if verdict.score is not None:
            scores[verdict.criterion_key].append(verdict.score)
    return scores


def _fell(pair: Pair) -> bool:
    return tidy(fmean(pair[1])) < tidy(fmean(pair[0]))


def _moves(by_criterion: Mapping[str, Mapping[str, Pair]]) -> dict[str, Move]:
    moves: dict[str, Move] = {}
    for key, pairs in by_criterion.items():
        for name, (before, after) in pairs.items():
            if _fell((before, after)):
                moves.setdefault(name, Move(name=name)).fell.append(key)
            elif _fell((after, before)):
                moves.setdefault(name, Move(name=name)).rose.append(key)
    return moves


def _drops(overall: Mapping[str, Pair], moves: Mapping[str, Move]) -> list[Drop]:
    fallen = defaultdict(list, {name: move.fell for name, move in moves.items()})
    drops = [
        Drop(name=name, baseline=tidy(fmean(pair[0])), candidate=tidy(fmean(pair[1])), criteria=fallen[name])
        for name, pair in overall.items()
        if _fell(pair)
    ]
    return sorted(drops, key=lambda drop: drop.candidate - drop.baseline)


def _gaps(run: SuiteRun) -> list[str]:
    """What would keep a run from passing its gate also keeps it from being called unchanged."""
    return Doubts(run.calls, pooled=run.pooled).reasons()


def _qualified(comparison: Comparison, scale: float, gaps: list[str], notes: list[str]) -> Comparison:
    """As in the gate, a regression outranks a doubt, and a doubt outranks good news."""
    verdict = "inconclusive" if gaps and comparison.verdict != "regressed" else comparison.verdict
    notes = [*gaps, *_size_notes(comparison, scale), *notes]
    return comparison.model_copy(update={"verdict": verdict, "notes": notes})


def _size_notes(comparison: Comparison, scale: float) -> list[str]:
    unit, interval = comparison.unit, comparison.interval
    if interval is None:
        return [f"No {unit} has a score that can be compared in both runs."]
    if comparison.pairs < MIN_PAIRS:
        return [f"Too small to tell: it takes {MIN_PAIRS} {unit}s in both runs, not {comparison.pairs}."]
    if comparison.verdict == "inconclusive":
        return [f"Too small to tell this difference from chance. Add {unit}s."]
    if comparison.verdict == "unchanged" and -interval.low >= NOTABLE_SHARE * scale:
        return [f"With {comparison.pairs} {unit}s, a drop of up to {-interval.low:.2g} could go unseen."]
    return []


def _unpaired_notes(things: str, before: Collection[str], after: Collection[str]) -> list[str]:
    return [
        *_listed(f"{things} only in the baseline", (name for name in before if name not in after)),
        *_listed(f"{things} only in the candidate", (name for name in after if name not in before)),
    ]


def _changed(what: str, before: str | None, after: str | None) -> list[str]:
    if before == after:
        return []
    return [f"The {what} differs ({before}, then {after}), which can move scores by itself."]


def _listed(heading: str, names: Iterable[str]) -> list[str]:
    quoted = [f'"{name}"' for name in sorted(names)]
    more = f" and {len(quoted) - NAMES_SHOWN:,} more" if len(quoted) > NAMES_SHOWN else ""
    return [f"{heading}: {', '.join(quoted[:NAMES_SHOWN])}{more}."] if quoted else []
