"""Whether an arriving call is one that its source already has.

The stored words are redacted, so they are compared by digests. Those are keyed, or anyone could test guesses
at what was redacted.
"""

from dataclasses import dataclass
from typing import Literal

from bedside.production.call import ExportedCall
from bedside.service.calls.full_text import plain
from bedside.service.calls.tables import CallContentRow, CallRow
from bedside.service.vault import Vault

# A platform gives no two calls one id, though it may word the same call differently from body to body.
_PLATFORMS = {"vapi", "retell", "elevenlabs", "bland", "contact_lens", "twilio"}
_MARK = 9
_NO_DATE = "-" * _MARK

# The arriving call adds no turn; holds the stored one and more; holds its next turns; or is another call.
Relation = Literal["same", "longer", "sequel", "other"]


@dataclass(frozen=True)
class Likeness:
    # The first call with an id is stored under it, and any other under the id together with its words.
    fingerprint: str
    fingerprint_of_namesake: str
    # A short digest of the call's date, and then one of each turn.
    marks: str


def likeness_of(call: ExportedCall, vault: Vault) -> Likeness:
    def mark(text: str) -> str:
        return f"{vault.digest(text)[: _MARK - 1]}."

    transcript = call.transcript
    # A tool's result may arrive only with a later record.
    said = (it.name if it.role == "tool" else plain(it.text) for it in transcript.turns)
    marks = "".join(mark(f"{it.role} {words}") for it, words in zip(transcript.turns, said, strict=True))
    marks = (mark(str(call.started_at.date())) if call.started_at else _NO_DATE) + marks
    fingerprint = vault.digest(transcript.id or f"{call.started_at} {transcript.model_dump_json()}")[:32]
    return Likeness(fingerprint, vault.digest(fingerprint + marks)[:32], marks)


def relation(row: CallRow, content: CallContentRow, call: ExportedCall, marks: str) -> Relation:
    """Of a call that has the fingerprint of `row`."""
    if not call.transcript.id or (call.format == row.format and call.format in _PLATFORMS):
        return "same"
    if content.marks is None:
        return "same" if call.may_continue or _has_most_words_of(content, call) else "other"
    old, new = content.marks[_MARK:], marks[_MARK:]
    if call.may_continue:
        return "same" if new in old else "longer" if new.startswith(old) else "sequel"
    if len({content.marks[:_MARK], marks[:_MARK]} - {_NO_DATE}) > 1:
        return "other"
    # The last turn of a call that is going on may be half said.
    if old.startswith(new if call.completed else new[:-_MARK]):
        return "same"
    return "longer" if new.startswith(old if row.completed else old[:-_MARK]) else "other"


def joined(stored_marks: str, marks: str) -> tuple[str, int]:
    """The marks of a call with its sequel, and how many of the sequel's turns the call already ends with."""
    new = marks[_MARK:]
    shared = next(size for size in range(len(new), -1, -_MARK) if stored_marks.endswith(new[:size]))
    return stored_marks + new[shared:], shared // _MARK


def _has_most_words_of(content: CallContentRow, call: ExportedCall) -> bool:
    """For a call that was stored without marks. Redaction leaves most of what its caller said."""
    stored = " ".join(turn["text"] for turn in content.transcript["transcript"] if turn["role"] == "caller")
    old = set(plain(stored).split())
    new = set(plain(" ".join(turn.text for _, turn in call.transcript.spoken_by("caller"))).split())
    return 2 * len(old & new) >= len(old)
