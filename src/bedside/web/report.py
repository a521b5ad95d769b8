"""A run as one HTML file that loads nothing else."""

from base64 import b64encode
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256

from markupsafe import Markup

from bedside.audio.recordings import Recordings, recording_of
from bedside.errors import BedsideError
from bedside.running.report import Result, RunReport
from bedside.web.grid import failures_first, grid_of
from bedside.web.rendering import STATIC, templates
from bedside.web.waveform import Waveform, waveform_of

# Past this, a browser is slow to open the file. Failed calls get the room first.
MAX_RECORDING_BYTES = 60_000_000


def report_html(report: RunReport) -> str:
    style, script = (
        "".join((STATIC / name).read_text(encoding="utf-8") for name in names)
        for names in (("base.css", "scores.css", "call.css"), ("call.js",))
    )
    results = failures_first(report.results)
    return templates.get_template("report.html").render(
        run=report.run,
        aggregates=report.aggregates,
        grid=grid_of(report.aggregates, report.results),
        results=results,
        recordings=_recordings(results),
        style=Markup(style),
        script=Markup(script),
        # Without an icon of its own, Chromium asks the server of the page before for one.
        icon=b64encode((STATIC / "icon.svg").read_bytes()).decode(),
        policy="default-src 'none'; img-src data:; media-src data:; "
        f"style-src {_hash(style)}; script-src {_hash(script)}",
    )


def _hash(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"


def _recordings(results: Sequence[Result]) -> dict[str, tuple[str, Waveform]]:
    """By result id, the recording's address and its waveform."""
    embedded, room = {}, MAX_RECORDING_BYTES
    for result in results:
        if (name := recording_of(result.metrics)) and room > 0:
            # The scores are worth reading even where a recording is gone.
            with suppress(BedsideError):
                wav = Recordings.load().read(name)
                embedded[result.id] = f"data:audio/wav;base64,{b64encode(wav).decode()}", waveform_of(wav)
                room -= len(wav)
    return embedded
