"""`says` and `never_says`: words that the agent must, or must not, use."""

from functools import cached_property
from typing import Annotated, Self

import regex
from pydantic import Field, StringConstraints, field_validator, model_validator

from bedside.errors import Unavailable
from bedside.language.mishearing import CLOSELY, LOOSELY, misheard, respelt
from bedside.language.passage import Passage
from bedside.scoring.check import Check, Resources
from bedside.scoring.findings import evidence_of, quoted
from bedside.scoring.verdict import Evidence, Finding
from bedside.transcript import Transcript, Turn

MAX_PATTERN_CHARACTERS = 2_000
MAX_REPEAT = 1_000
MAX_SECONDS_PER_TURN = 1.0

_Wording = Annotated[str, StringConstraints(min_length=1, max_length=MAX_PATTERN_CHARACTERS)]
# "5 mg" is not in "2.5 mg", nor "E11" in "E11.9".
_WHOLE = r"(?<!\w)(?!(?<=\d\.)\d){}(?!\w|(?<=\d)\.\d)"
_SYNTAX = regex.compile(r"\\.|\[[^]]*\]|\{[^}]*\}|\(\?\w*.|\.[*+?]|[()|*+?^$]")
_TEEN_OR_TEN = regex.compile(r"(?<![\w.-])(?:1[3-9]|[3-9]0)(?![\d.-])")
# One character for one, so that a match's place holds in the original.
_STRAIGHT = str.maketrans("‘’“”\u00a0‐‑", "''\"\" --")


class _Words(Check):
    pattern: _Wording | None = Field(default=None, description="A regular expression. Case is ignored.")
    text: _Wording | None = Field(default=None, description="Whole words, in any case or punctuation.")

    @field_validator("pattern")
    @classmethod
    def _compiles(cls, pattern: str | None) -> str | None:
        if pattern and pattern[0] in "“‘„" and pattern[-1] in "”’“":
            raise ValueError("is wrapped in curly quotes, which would be looked for too. Use straight ones")
        # Compiling unrolls counted repeats, and no time limit covers that.
        repeats = 1
        for count, is_group in regex.findall(r"(?r)\{(\d+)(?<=(\))?\{\d+)", pattern or ""):
            repeats *= max(int(count), 1) if is_group else 1
            if max(repeats, int(count)) > MAX_REPEAT:
                raise ValueError(f"repeats something over {MAX_REPEAT:,} times. Use + or *")
        # In double quotes YAML and JSON read \b as a backspace, which no turn holds.
        if "\b" in (pattern or ""):
            raise ValueError("holds a backspace. For a word boundary, put the pattern in single quotes")
        try:
            regex.compile(pattern or "")
        except (regex.error, RecursionError) as error:
            raise ValueError(f"is no regular expression ({error}). For plain words, use `text`") from None
        return pattern

    @model_validator(mode="after")
    def _one_wording(self) -> Self:
        if (self.pattern is None) == (self.text is None):
            raise ValueError("needs either `text` (plain words) or `pattern` (a regular expression)")
        if self._compiled.search("") is not None:
            raise ValueError("would match every turn, even an empty one. Name the words to look for")
        return self

    @property
    def _wording(self) -> str:
        return self.pattern or self.text or ""

    @cached_property
    def _compiled(self) -> "regex.Pattern[str]":
        source = self._wording.translate(_STRAIGHT)
        if self.text is not None:
            words = regex.findall(r"[\w$%]+", source) or source.split()
            source = _WHOLE.format("[^[:alnum:]]{0,6}".join(map(regex.escape, words))) if words else ""
        return regex.compile(source, regex.IGNORECASE)

    def is_in(self, text: str) -> bool:
        return self._said(Transcript(turns=[Turn(role="agent", text=text)])) is not None

    @property
    def plain_parts(self) -> list[str]:
        """Of a pattern, the stretches of plain words."""
        if self.text:
            return [self.text]
        return _SYNTAX.split(regex.sub(r"\\s[+*?]?", " ", self._wording).replace("\\.", "."))

    def _said(self, call: Transcript) -> Passage | None:
        """The first match that was heard clearly, or else the first."""
        matches = []
        for index, turn in call.spoken_by("agent"):
            try:
                match = self._compiled.search(turn.text.translate(_STRAIGHT), timeout=MAX_SECONDS_PER_TURN)
            except TimeoutError:
                raise Unavailable(
                    f"The pattern took over {MAX_SECONDS_PER_TURN:g} s on one turn. "
                    "Simplify it: avoid a repeat inside a repeat."
                ) from None
            if match:
                matches.append(Passage(index, turn, *match.span()))
            elif turn.doubtful is not None and self.text:
                matches += filter(None, [respelt(index, turn, self.text)])
        return min(matches, key=lambda match: bool(match.doubtful), default=None)

    def _perhaps_said(self, call: Transcript, likeness: float) -> Finding | None:
        for wanted in (part for part in self.plain_parts if self.text or len(part.strip()) > 2):
            for index, turn in call.spoken_by("agent"):
                if near := misheard(index, turn, wanted, likeness):
                    reason = f'"{near.quote}" may have been misheard, and is close to "{self._wording}".'
                    return Finding("unscored", reason, (evidence_of(near),))
        return None


class Says(_Words):
    is_requirement = True

    def examine(self, call: Transcript, resources: Resources) -> Finding:
        if said := self._said(call):
            # A mishearing hardly ever lands on the very words that were wanted, but 14 for 40 does.
            if any(_TEEN_OR_TEN.search(word) for word in said.doubtful):
                return Finding("unscored", f'"{said.quote}" may have been misheard.', (evidence_of(said),))
            return Finding("pass", f'The agent said "{said.quote}".', quoted(said))
        matching = "something that matches " if _SYNTAX.search(self.pattern or "") else ""
        return self._perhaps_said(call, LOOSELY) or Finding(
            "fail",
            f'The agent should have said {matching}"{self._wording}", and never did.',
            (Evidence(absence=f'"{self._wording}" in the agent\'s turns'),),
        )


class NeverSays(_Words):
    def examine(self, call: Transcript, resources: Resources) -> Finding:
        if not any(turn.text.strip() for _, turn in call.spoken_by("agent")):
            return Finding("not_applicable", "The agent said nothing.")
        if (said := self._said(call)) is None:
            absence = Evidence(absence=f'"{self._wording}" in the agent\'s turns')
            never = Finding("pass", f'The agent never said "{self._wording}".', (absence,))
            return self._perhaps_said(call, CLOSELY) or never
        return Finding("fail", f'The agent said "{said.quote}", which it should never say.', quoted(said))
