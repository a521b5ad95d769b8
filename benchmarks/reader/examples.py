"""Reads examples/*.txt, whose format is in examples/README.md."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

from bedside.language.acts import ACTS, ACTS_OF
from bedside.language.reading import TURNS_OF_CONTEXT
from bedside.language.segments import segments
from bedside.transcript import Turn

FOLDER = Path(__file__).parent / "examples"
ROLES = {"c": "caller", "a": "agent"}
TAG = re.compile(r" ?\{([a-z_]+(?:, ?[a-z_]+)*)\}")


@dataclass(frozen=True)
class Example:
    """One turn. `tags` has each act with the place in the text that its tag followed."""

    turn: Turn
    before: tuple[Turn, ...]
    tags: tuple[tuple[int, str], ...]
    taught: frozenset[str]
    source: str
    # The same for all turns of one conversation, so that they are set aside together.
    group: int
    # Its tags are of the turn, and nobody said which sentence earns them.
    is_whole: bool = False

    def labels(self):
        """For each segment, its acts."""
        found = segments(self.turn.text)
        labels = [set() for _ in found]
        for place, act in self.tags if found else ():
            labels[max((at for at, each in enumerate(found) if each.start < place), default=0)].add(act)
        return labels


def untagged(text):
    parts = TAG.split(text)
    plain, tags = parts[0], []
    for acts, following in zip(parts[1::2], parts[2::2], strict=True):
        tags += [(len(plain), act.strip()) for act in acts.split(",")]
        plain += following
    return plain, tuple(tags)


def read(path):
    text = re.sub(r"(?m)^#.*\n", "", path.read_text(encoding="utf-8"))
    header = re.match(r"\s*acts:(.*)\n", text)
    taught = frozenset(header[1].split() if header else ACTS)
    for block in re.split(r"\n\n+(?=[ACac]:)", text[header.end() if header else 0 :].strip()):
        yield from conversation(block, taught, path.stem)


def conversation(block, taught, source):
    before = []
    group = int(hashlib.sha256(TAG.sub("", block).encode()).hexdigest()[:8], 16)
    for written in re.split(r"\n(?=[ACac]:)", block):
        assert written[1:2] == ":", f"{source}: no speaker in {written[:60]!r}"
        role = ROLES[written[0].lower()]
        said, tags = untagged(written[2:].strip().replace("\n  ", "\n"))
        unknown = {act for _, act in tags} - ACTS_OF[role]
        assert not unknown, f"{source}: {unknown} is no act of the {role}'s, in {written[:60]!r}"
        turn = Turn(role=role, text=said)
        if written[0].isupper():
            yield Example(
                turn, tuple(before[-TURNS_OF_CONTEXT:]), tags, ACTS_OF[role] & taught, source, group
            )
        before.append(turn)


def everything():
    return [example for path in sorted(FOLDER.glob("*.txt")) for example in read(path)]


def digest():
    texts = (path.read_text(encoding="utf-8") for path in sorted(FOLDER.glob("*.txt")))
    return hashlib.sha256("".join(texts).encode()).hexdigest()[:12]
