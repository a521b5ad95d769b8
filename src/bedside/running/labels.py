"""Calls with a reviewer's labels, from files: beside each call's transcript, or in a table."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from bedside.errors import BadInput, suggest
from bedside.production.files import read_calls
from bedside.production.formats.fields import folded, verdict_of
from bedside.reading.files import Source
from bedside.reading.tables import NoHeader, read_table
from bedside.reading.text import MEGABYTE
from bedside.running.existing_calls import readable_calls
from bedside.scoring.review import Ruled
from bedside.suite import Criterion
from bedside.transcript import Transcript

MAX_TABLE_MEGABYTES = 50

_COLUMNS = {
    "call": ("call", "call id", "conversation id", "transcript id", "id"),
    "criterion": ("criterion", "criterion key", "criteria", "key"),
    "label": ("label", "human label", "human verdict", "human", "verdict", "expected", "result", "passed"),
}
_NOT_APPLICABLE = {"na", "notapplicable"}
_NUMBERS = {"1.0": "1", "0.0": "0"}


@dataclass(frozen=True)
class LabelledCall:
    transcript: Transcript
    labels: dict[str, Ruled]


def labelled_calls(
    call_files: Sequence[Path], tables: Sequence[Path], criteria: Sequence[Criterion]
) -> list[LabelledCall]:
    """A label that fits no call or criterion is refused, since dropping it would skew the figures."""
    if not criteria:
        raise BadInput("The suite has no scoringCriteria, so there is nothing to calibrate.")
    keys = _Keys(criteria)
    calls = []
    for exported in readable_calls(read_calls(*call_files)):
        calls.append(call := LabelledCall(exported.transcript, {}))
        given = exported.labels if isinstance(exported.labels, dict) else {"": exported.labels}
        for criterion, label in given.items():
            _add(call, keys, criterion, label, exported.where)
    by_id = defaultdict(list)
    for call in calls:
        by_id[(call.transcript.id or "").casefold()].append(call)
    for where, call_id, criterion, label in (row for path in tables for row in _rows(path, criteria)):
        if len(named := by_id[call_id.casefold()]) != 1:
            raise BadInput(f'{where}: {len(named) or "no"} calls have the id "{call_id[:64]}". One must.')
        _add(named[0], keys, criterion, label, where)
    if not any(call.labels for call in calls):
        raise BadInput(
            f'No call has a label. Add "labels": {{"{criteria[0].key}": "pass"}} to a call, '
            "or give a table with the columns call, criterion and label."
        )
    return calls


class _Keys:
    """Finds a criterion by its key or name, in any case or punctuation."""

    def __init__(self, criteria: Sequence[Criterion]) -> None:
        self._keys = [each.key for each in criteria]
        self._spellings = {folded(each.name): each.key for each in criteria if each.name}
        self._spellings |= {folded(key): key for key in self._keys} | {key: key for key in self._keys}

    def of(self, written: str, where: str) -> str:
        if not written and len(self._keys) == 1:
            return self._keys[0]
        if not written:
            raise BadInput(f"{where}: a label names no criterion. Name one of: {', '.join(self._keys)}.")
        if key := self._spellings.get(written) or self._spellings.get(folded(written)):
            return key
        advice = suggest(written[:200], self._keys)
        raise BadInput(f'{where}: the suite has no criterion "{written[:64]}". {advice}')


def _add(call: LabelledCall, keys: _Keys, criterion: str, written: object, where: str) -> None:
    if written is None or not (text := str(written).strip()):
        return
    key, label = keys.of(criterion, where), _label(text, where)
    if call.labels.setdefault(key, label) != label:
        raise BadInput(f'{where}: this call already has the label {call.labels[key]} for "{key}". Keep one.')


def _label(text: str, where: str) -> Ruled:
    if folded(text) in _NOT_APPLICABLE:
        return "not_applicable"
    # Folding would read -1 as 1.
    passed = None if text.startswith(("-", ".")) else verdict_of(_NUMBERS.get(text, text))
    if passed is None:
        raise BadInput(f'{where}: "{text[:30]}" is not a label. Use pass, fail or n/a.')
    return "pass" if passed else "fail"


def _rows(path: Path, criteria: Sequence[Criterion]) -> Iterator[tuple[str, str, str, str]]:
    """The table has a row for each label, or a row for each call and a column for each criterion."""
    source = Source.of_path(path)
    source.max_bytes = MAX_TABLE_MEGABYTES * MEGABYTE
    wide = {f"for {each.key}": (each.key, each.name or each.key) for each in criteria}
    table = read_table(source, _COLUMNS | wide, required=["call"])
    is_wide = not table.has("criterion") and any(map(table.has, wide))
    if not (is_wide or table.has("label")):
        raise NoHeader(f'{path} has no column "label", and none named after a criterion of the suite.')
    for call_id, criterion, label, *cells in table:
        labels = zip((each.key for each in criteria), cells, strict=True) if is_wide else [(criterion, label)]
        for key, cell in labels:
            if cell:
                yield f"{path}, line {table.line}", call_id, key, cell
