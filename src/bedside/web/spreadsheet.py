"""A run's results as CSV: a row for each verdict."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from bedside.scoring.wording import evidence_words, ruling_words
from bedside.service.runs.views import ResultView
from bedside.web.grid import standing

COLUMNS = (
    "scenario iteration call call_score end_reason error criterion verdict score weight critical advisory "
    "reason evidence overruled_as note result_id breakdown reviewer rulings"
).split()

# Also after a semicolon, tab or line break, where a spreadsheet set to another separator starts a cell.
_FORMULA_START = re.compile(r"""(^|[;\t\r\n])(?=[ "\x00-\x08\ufeff]*+[=+\-@＝＋－＠]|(?<![\s\S])[\t\r])""")


def results_csv(results: Iterable[ResultView]) -> bytes:
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS, quoting=csv.QUOTE_ALL)
    writer.writeheader()
    for result in results:
        writer.writerows({name: _inert(cell) for name, cell in row.items()} for row in _rows(result))
    # Without the byte order mark, Excel misreads every accent.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _inert(cell: object) -> object:
    return _FORMULA_START.sub(r"\1'", cell) if isinstance(cell, str) else cell


def _rows(result: ResultView) -> Iterator[dict[str, object]]:
    call: dict[str, object] = {
        "scenario": result.scenario_name,
        "iteration": result.iteration_number,
        "call": standing(result),
        "call_score": result.overall_score,
        "end_reason": result.end_reason,
        "error": result.failure and result.failure.message,
        "result_id": result.id,
        "breakdown": result.breakdown and result.breakdown.reason,
    }
    if not result.criteria:
        yield call
    for verdict in result.criteria:
        rulings = result.rulings_on(verdict)
        ruling = rulings[-1] if rulings else None
        yield call | {
            "criterion": verdict.criterion_key,
            **verdict.model_dump(include={"verdict", "score", "weight", "critical", "advisory", "reason"}),
            "evidence": " ".join(evidence_words(each, result.transcript) for each in verdict.evidence),
            "overruled_as": ruling.verdict if ruling and ruling.verdict != verdict.verdict else None,
            "reviewer": ruling and ruling.reviewer,
            "rulings": "\n".join(map(ruling_words, rulings)),
            "note": ruling and ruling.note,
        }
