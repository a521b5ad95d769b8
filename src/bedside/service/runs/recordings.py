"""A result's recording."""

from bedside.audio.recordings import Recordings, recording_of
from bedside.errors import NotFound
from bedside.service.runs.tables import ResultRow
from bedside.transcript import Metrics


def read_recording(result: ResultRow) -> bytes:
    """Takes the row, since only a workspace's own scope can have found it."""
    name = recording_of(Metrics.model_validate((result.transcript or {}).get("metrics", {})))
    if name is None:
        raise NotFound("This result has no recording. Only a finished call on a voice line has one.")
    return Recordings.load().read(name)
