"""The background job that gives each call what its vendor did not: sentiment, intent and resolution."""

import logging
from collections import defaultdict
from dataclasses import asdict

from sqlalchemy import func, select, update

from bedside.errors import BedsideError
from bedside.models.hub import Progress, no_progress
from bedside.production.analysis import Analyser
from bedside.production.call import Analysis
from bedside.service.calls.sources import mark_changed
from bedside.service.calls.tables import CallContentRow, CallRow
from bedside.service.failures import describe_failure
from bedside.service.workspaces.scope import Workspace
from bedside.settings import Settings
from bedside.store.database import Database
from bedside.transcript import Transcript

BATCH = 25

log = logging.getLogger(__name__)


def analyse_some(database: Database, settings: Settings, progress: Progress = no_progress) -> bool:
    """Analyses a batch, and says whether there was one. Workers that take the same batch agree on it."""
    waiting = select(CallRow, CallContentRow.transcript).join(CallContentRow).where(CallRow.awaits_analysis)
    with database.read() as session:
        rows = session.execute(waiting.order_by(CallRow.number.desc()).limit(BATCH)).all()
    by_source: dict[tuple[str, str], dict[str, Analysis]] = defaultdict(dict)
    for call, transcript in rows:
        analyse = Analyser(settings, progress).analyse
        try:
            found = analyse(Transcript.model_validate(transcript))
        except BedsideError:
            raise
        except Exception as error:
            # Tried again, it would hold up every call behind it.
            log.error("Call %s cannot be analysed: %s", call.id, describe_failure(error))
            found = Analysis()
        by_source[call.workspace_id, call.source_id][call.id] = found
    for (workspace_id, source_id), analyses in by_source.items():
        with Workspace(database, workspace_id).write() as scope:
            mark_changed(scope, source_id, only_analysis=True)
            for call_id, analysis in analyses.items():
                gaps = {
                    name: func.coalesce(getattr(CallRow, name), each)
                    for name, each in asdict(analysis).items()
                }
                scope.session.execute(
                    update(CallRow).where(CallRow.id == call_id).values(**gaps, awaits_analysis=False)
                )
    return bool(rows)


def analyse_all(database: Database, settings: Settings, progress: Progress = no_progress) -> None:
    """For the command line, where no worker may be running."""
    with database.read() as session:
        total = session.scalar(select(func.count()).where(CallRow.awaits_analysis)) or 0
    if total:
        Analyser(settings, progress)
    with progress("Analysing calls") as show:
        for done in range(0, total, BATCH):
            analyse_some(database, settings)
            show(min(done + BATCH, total), total)
