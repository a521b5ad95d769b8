"""Transcripts as plain text: "Agent: Hello", with or without times, and with fields above them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from bedside.errors import BadInput
from bedside.production.formats.fields import (
    DATE,
    ID,
    UNSPOKEN_ROLES,
    folded,
    known_role,
    set_times,
    spoken_turn,
)
from bedside.transcript import Turn

_CLOCK = r"(?:\d{4}-\d\d-\d\d[T ])?\d{1,3}(?::\d\d){1,2}(?:\.\d{1,6})?(?: ?[AaPp][Mm]|Z)?"
_TIME = rf"(?:{_CLOCK}|\d{{1,5}}(?:\.\d{{1,3}})?s|\d{{1,5}}\.\d{{1,3}})"
_TIMES = re.compile(rf"[\[(]?({_TIME})(?: ?(?:-+>?|–) ?({_TIME}))?[\])]?")
_LABEL = r"(?P<speaker>\w[\w.'’-]{0,30}(?: [\w.'’-]{1,30}){0,3}?)"
_BEFORE = rf"(?:[-*>] |\d{{1,4}}[.)] )?(?:(?P<before>{_TIMES.pattern})[\s|-]{{1,5}})?\**"
_AFTER = rf"(?:\s{{1,5}}(?P<after>{_TIMES.pattern}))"
_LINES = (
    re.compile(rf"{_BEFORE}\[{_LABEL}\]\**{_AFTER}?:?(?P<words>.*)"),
    # The speaker and the time as a heading, with the words below.
    re.compile(rf"{_BEFORE}{_LABEL}\**{_AFTER}(?P<words>)"),
    re.compile(
        rf"{_BEFORE}{_LABEL}(?: \([^\d()]{{1,40}}\))?\**{_AFTER}? ?:(?!//|(?<=\d:)\d\d)\**(?P<words>.*)"
    ),
)
_NEW_CALL = re.compile(
    r"(?i)[\s=#*-]{0,80}(?:call|conversation) ?(?:id:|[:#]|(?=\d)) ?(\S+?):?[\s=#*-]{0,80}"
)
_RULE = re.compile(r"[\s=*_-]*")
_FIELDS = {*ID, *DATE, "direction", "duration", "status"}
_OTHER_FIELDS = ("name", "number", "phone", "time", "date", "version", "memberid", "dob", "mrn", "summary")
_LINES_SEARCHED = 50


@dataclass(frozen=True)
class Labelled:
    speaker: str
    words: str
    start: str | None
    end: str | None


def labelled(line: str) -> Labelled | None:
    """A line that starts with a role, or with what may be a speaker's name or number."""
    for match in filter(None, (pattern.fullmatch(line.strip()) for pattern in _LINES)):
        speaker, times = match["speaker"], _TIMES.match(match["before"] or match["after"] or "")
        first, *_, last = speaker.split() * 2
        is_name = first[0].isupper() and not last[0].islower()
        if match.re is _LINES[0]:
            # "[Laughs]" is no speaker.
            is_name = is_name and bool(times or ":" in line[match.end("speaker") : match.start("words")])
        if is_name or _is_role(speaker) or re.fullmatch(r"(?i)(?:speaker|spk|channel|ch)[ _]?\d+", speaker):
            return Labelled(speaker, match["words"].strip(), *(times.groups() if times else (None, None)))
    return None


def _is_role(speaker: str) -> bool:
    return bool(known_role(speaker)) or folded(speaker) in UNSPOKEN_ROLES


def is_transcript(text: str) -> bool:
    lines = [line for line in text[:20_000].splitlines() if line.strip()][:_LINES_SEARCHED]
    speakers = [said.speaker for line in lines if (said := labelled(line))]
    return any(map(known_role, speakers)) or len(set(speakers)) > 1


def records_in(text: str) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each call with its first line, as a record of Bedside's own format. "Call ID: 7" starts another."""
    first, call_id, lines = 1, None, list[str]()
    for number, line in enumerate(text.splitlines(), 1):
        if len(line) < 300 and (heading := _NEW_CALL.fullmatch(line)):
            if (
                any(known_role(said.speaker) or said.speaker[-1].isdigit() for said in _said(lines))
                or call_id
            ):
                yield first, _record(call_id, lines)
                first, lines = number, []
            call_id = heading[1]
        else:
            lines.append(line)
    yield first, _record(call_id, lines)


def _said(lines: list[str]) -> Iterator[Labelled]:
    return filter(None, map(labelled, lines))


def _record(call_id: str | None, lines: list[str]) -> dict[str, Any]:
    """A title and fields may stand above the first turn. Fields that Bedside does not know are metadata."""
    fields: dict[str, Any] = {"id": call_id, "metadata": {}}
    start = 0
    for line in lines[:_LINES_SEARCHED]:
        name, colon, value = (part.strip(" *") for part in line.partition(":"))
        if colon and folded(name) in _FIELDS:
            fields[folded(name)] = value
        elif colon and folded(name).endswith(_OTHER_FIELDS):
            fields["metadata"][name] = value
        elif labelled(line):
            break
        start += 1
    return fields | {"transcript": "\n".join(lines[start:])}


def turns_in(text: str, *, only_roles: bool = False) -> list[Turn]:
    """A line with no speaker goes on with the turn before it. A platform's own text has `only_roles`."""
    spoken: list[tuple[Labelled, list[str]]] = []
    speakers: set[str] = set()
    in_list = False
    for line in text.splitlines():
        if _RULE.fullmatch(line):
            continue
        said = labelled(line)
        if said and spoken and not (_is_role(said.speaker) or said.start or said.speaker in speakers):
            # "Time: 3 pm" in the agent's list has a label, but no speaker.
            is_item = line[0] in " \t-*" and not line.startswith("**")
            said = None if only_roles or is_item or (in_list and " " not in said.speaker) else said
        if said:
            spoken.append((said, [said.words]))
            speakers.add(said.speaker)
        elif spoken:
            spoken[-1][1].append(line.strip())
        else:
            raise BadInput('The transcript must be a list of {"role", "text"}, or lines like "Agent: Hi".')
        in_list = said.words.endswith(":") if said else in_list or line.rstrip().endswith(":")
    spoken = [each for each in spoken if any(each[1]) and folded(each[0].speaker) not in UNSPOKEN_ROLES]
    turns = [spoken_turn(said.speaker, " ".join(lines).strip()) for said, lines in spoken]
    set_times(turns, [(said.start, said.end) for said, _ in spoken])
    # Where the agent talks with one other party, that is the caller.
    others = {turn.name for turn in turns if turn.role == "caller"}
    if len(others) == 1 and any(turn.role == "agent" for turn in turns):
        for turn in turns:
            turn.name = None
    return turns
