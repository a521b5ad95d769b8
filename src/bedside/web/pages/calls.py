"""One call of a run."""

import re
from contextlib import suppress

from fastapi import APIRouter, Response

from bedside.audio.recordings import recording_of
from bedside.errors import BedsideError
from bedside.presenting.annotation import anchor
from bedside.scoring.review import Ruling
from bedside.service.access.operations import log_access
from bedside.service.reviews.overruling import overrule
from bedside.service.runs.listing import list_outlines, result_of
from bedside.service.runs.recordings import read_recording
from bedside.service.runs.replays import as_yaml, replay_of_result
from bedside.service.runs.snapshot import Snapshot
from bedside.service.runs.tables import RunRow
from bedside.service.runs.views import result_view, run_detail
from bedside.service.suites.scenarios import add_scenario
from bedside.service.suites.tables import SuiteRow
from bedside.web.forms import checked
from bedside.web.grid import failures_first, needs_attention
from bedside.web.visit import Editor, Reader, Visit, download
from bedside.web.waveform import waveform_of

router = APIRouter(prefix="/runs/{run_id}/calls/{result_id}")


@router.get("")
def call_page(visit: Reader, run_id: str, result_id: str) -> Response:
    with visit.workspace.read() as scope:
        row = scope.get(RunRow, run_id)
        stored = result_of(scope, row, result_id)
        result, run = result_view(stored), run_detail(scope, row).run
        scenario = Snapshot.model_validate(row.snapshot).scenarios[result.eval_scenario_id]
        failures = list(filter(needs_attention, failures_first(list_outlines(scope, row))))
    log_access(visit.caller, "transcript", result_id)
    recording = None
    if has_recording := bool(recording_of(result.metrics)):
        with suppress(BedsideError):
            recording = f"{visit.request.url.path}/recording.wav", waveform_of(read_recording(stored))
    place = next((index for index, each in enumerate(failures) if each.id == result_id), -1)
    return visit.page(
        "call.html",
        run=run,
        result=result,
        scenario=scenario,
        recording=recording,
        recording_is_gone=has_recording and not recording,
        failures=failures,
        place=place,
    )


@router.post("")
def rule_on_verdict(visit: Editor, run_id: str, result_id: str) -> Response:
    with visit.on_error(lambda: call_page(visit, run_id, result_id)), visit.workspace.write() as scope:
        ruling = typed_ruling(visit)
        result = overrule(scope, run_id, result_id, ruling)
    verdict = next(each for each in result.criteria if each.criterion_key == ruling.criterion_key)
    return visit.redirect(f"/runs/{run_id}/calls/{result_id}#{anchor(result, verdict)}")


def typed_ruling(visit: Visit) -> Ruling:
    typed = {name: visit.typed(name) for name in ("criterionKey", "verdict", "note")}
    return checked(Ruling, typed | {"reviewer": visit.caller.key_name}, "the ruling")


@router.get("/script.yaml")
def script_file(visit: Reader, run_id: str, result_id: str) -> Response:
    with visit.workspace.read() as scope:
        replay = replay_of_result(scope, result_of(scope, scope.get(RunRow, run_id), result_id))
    log_access(visit.caller, "transcript", result_id)
    return download(as_yaml(replay), "script.yaml")


@router.post("/script")
def add_as_script(visit: Editor, run_id: str, result_id: str) -> Response:
    with visit.workspace.write() as scope:
        run = scope.get(RunRow, run_id)
        replay = replay_of_result(scope, result_of(scope, run, result_id))
        added = add_scenario(scope, scope.get(SuiteRow, run.suite_id), replay, renumber=True)
    return visit.redirect(f"/suites/{added.eval_id}/scenarios", "The call is added as a scripted scenario.")


@router.get("/recording.wav")
def recording_file(visit: Reader, run_id: str, result_id: str) -> Response:
    """Browsers seek only in sound that is served in ranges."""
    with visit.workspace.read() as scope:
        stored = result_of(scope, scope.get(RunRow, run_id), result_id)
    wav = read_recording(stored)
    log_access(visit.caller, "recording", result_id)
    headers = {"Accept-Ranges": "bytes"}
    wanted = re.fullmatch(r"bytes=(\d{1,12})-(\d{0,12})", visit.request.headers.get("range", ""))
    part = range(len(wav))[int(wanted[1]) : int(wanted[2] or len(wav)) + 1] if wanted else None
    if not part:
        return Response(wav, 200, headers, "audio/wav")
    headers["Content-Range"] = f"bytes {part[0]}-{part[-1]}/{len(wav)}"
    return Response(wav[part.start : part.stop], 206, headers, "audio/wav")
