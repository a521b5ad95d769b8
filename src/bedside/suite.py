"""Suites, scenarios and criteria, under the field names that files and the API share."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    JsonValue,
    PrivateAttr,
    SecretStr,
    StringConstraints,
    ValidationError,
    model_validator,
)

from bedside.reading.dates import Day
from bedside.record import AnyCase, Facts, Record, as_choice
from bedside.voice_options import CallerVoice as CallerVoice
from bedside.voice_options import Noise as Noise
from bedside.voice_options import WrittenScenarioNoise, WrittenSuiteNoise, WrittenVoice

MAX_SCENARIOS = 5_000
MAX_CRITERIA = 100
MAX_ITERATIONS = 100
MAX_SCRIPT_LINES = 200
# These may be written by name. Any other language is written as its code.
LANGUAGE_NAMES = {
    "en": "English", "es": "Spanish", "fr": "French", "de": "German", "it": "Italian", "pt": "Portuguese",
    "zh": "Chinese", "vi": "Vietnamese", "tl": "Tagalog", "ko": "Korean", "ru": "Russian", "ar": "Arabic",
}  # fmt: skip
# The one class that a suite on a server may name as its backend.
PRACTICE_CLINIC = "bedside.demo.clinic:Clinic"


def _without_nul(name: str) -> str:
    """A name has a column of its own, and PostgreSQL stores no NUL in one."""
    if "\0" in name:
        raise ValueError("holds a NUL character. Remove it")
    return name


Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200), AfterValidator(_without_nul)
]
Prose = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=50_000)]


def share_of(written: object) -> float:
    """From 0 to 1, or a percentage such as "90%"."""
    text = str(written).strip()
    with suppress(ValueError):
        if 0 <= (share := round(float(text[:-1]) / 100, 9) if text.endswith("%") else float(text)) <= 1:
            return share
    raise ValueError("must be from 0 to 1, written like 0.9, or a percentage such as 90%")


Share = Annotated[float, Field(ge=0, le=1), BeforeValidator(share_of)]


def _as_check(written: object) -> object:
    """The name of a file, or of something in it, keeps its case."""
    return written if isinstance(written, str) and _is_local(written) else as_choice(written)


def _is_local(check: str) -> bool:
    return ":" in check or check.endswith(".py")


class Criterion(Record):
    """A `check` that code decides, with its options beside it, a `rubric` for the judge, or both."""

    model_config = ConfigDict(extra="allow")

    key: Name
    name: Name | None = None
    weight: float = Field(default=1, gt=0, le=1_000)
    critical: bool = Field(default=False, description="Failing it fails the call, whatever the mean.")
    advisory: bool = Field(
        default=False, description="It is shown, but adds to no score and decides nothing."
    )
    check: Annotated[Name, BeforeValidator(_as_check)] | None = None
    rubric: Prose | None = Field(default=None, description="What a good agent does, in a sentence or two.")
    # It is private, so that no request and no stored row can set it.
    _loaded_check: type[Any] | None = None

    @model_validator(mode="after")
    def _like_the_default_of_its_key(self) -> Self:
        if not (self.check or self.rubric):
            # Naming a default criterion is enough to give it another weight.
            same = (each for each in default_criteria(by_voice=True) if each.key == self.key)
            if default := next(same, None):
                self.check, self.rubric = default.check, default.rubric
        return self

    @property
    def options(self) -> dict[str, Any]:
        return self.model_extra or {}

    @property
    def has_local_check(self) -> bool:
        """Its check is the user's own Python, as in `my_checks.py:Brief`."""
        return _is_local(self.check or "")

    @property
    def loaded_check(self) -> type[Any] | None:
        return self._loaded_check

    def keep_loaded(self, check: type[Any]) -> None:
        self._loaded_check = check

    @property
    def question_for_judge(self) -> str | None:
        """The API takes a criterion that has only a name, which then stands for its rubric."""
        return self.rubric or (
            None if self.check else f"The agent does well on this: {self.name or self.key}."
        )


def _repeated(names: Iterable[str]) -> str | None:
    return next((name for name, count in Counter(names).items() if count > 1), None)


def _with_distinct_keys(criteria: list[Criterion]) -> list[Criterion]:
    if key := _repeated(criterion.key for criterion in criteria):
        raise ValueError(f'uses the key "{key}" twice. Give each criterion its own')
    return criteria


Criteria = Annotated[list[Criterion], Field(max_length=MAX_CRITERIA), AfterValidator(_with_distinct_keys)]

OUTCOME_KEY = "outcome"


def turn_taking_criterion() -> Criterion:
    """It decides by being critical. More weight would let good manners make up for a wrong answer."""
    return Criterion(key="turn_taking", name="Turn-taking", weight=0.02, critical=True, check="turn_taking")


def default_criteria(*, by_voice: bool = False) -> list[Criterion]:
    return [
        Criterion(
            key="accuracy",
            name="Accuracy",
            weight=0.4,
            check="grounded",
            rubric="The agent states only what it was told, looked up or may safely know, "
            "and claims no action that it did not take.",
        ),
        Criterion(
            key=OUTCOME_KEY,
            name="Outcome",
            weight=0.3,
            rubric="The call reaches the expected outcome. Where none is given, the agent resolves "
            "the request, or rightly declines it and says what to do next.",
        ),
        Criterion(
            key="identity", name="Identity", weight=0.2, critical=True, check="identity_before_disclosure"
        ),
        Criterion(key="facts", name="Published facts", weight=0.1, check="facts"),
        *([turn_taking_criterion()] if by_voice else []),
    ]


def _language_code(written: str) -> str:
    """Without its region: "es-MX" and "Spanish" are both "es"."""
    named = (code for code, name in LANGUAGE_NAMES.items() if name.lower() == written.strip().lower())
    if found := re.fullmatch(r"([a-z]{2,3})(?:[-_]\w{2,8})?", next(named, written.strip().lower())):
        return found[1]
    raise ValueError("must be a language's code, such as en or es")


class Menu(Record):
    """A phone menu, or one of its options."""

    key: Annotated[str, StringConstraints(pattern=r"^[0-9*#]{1,20}$")] | None = Field(
        default=None, description="The keys that choose this option."
    )
    words: list[Name] = Field(default_factory=list, max_length=20, description="Saying one chooses it too.")
    say: Prose = Field(description="What is played.")
    options: list["Menu"] = Field(default_factory=list, max_length=20)
    hold: int = Field(default=0, ge=0, le=20, description="Turns on hold after it is played.")
    person: bool = Field(default=False, description="Then a person picks up, and follows the goal.")


class ToolFault(Record):
    type: Annotated[Literal["error", "hang"], AnyCase] = "error"
    when: Annotated[Literal["first", "always"], AnyCase] = "always"
    result: JsonValue = Field(default=None, description="What the tool answers. By default, a 503 or a 504.")
    seconds: float = Field(default=20, ge=0, le=600, description="How long it hangs.")


class Scenario(Record):
    name: Name
    persona: Prose | None = Field(default=None, description="Who the tester is.")
    goal: Annotated[str, StringConstraints(strip_whitespace=True, max_length=50_000)] = Field(
        default="", description="What the tester wants from the call."
    )
    script: list[Prose] = Field(
        default_factory=list,
        max_length=MAX_SCRIPT_LINES,
        description="Lines that are said word for word, in order, before any goal.",
    )
    language: Annotated[str, AfterValidator(_language_code)] = Field(
        default="en", description="The code of the language that the tester speaks."
    )
    category: Annotated[Name, AnyCase] = "happy_path"
    facts: Facts = Field(default_factory=dict, description="What the tester knows.")
    direction: Annotated[Literal["inbound", "outbound"], AnyCase] = "inbound"
    counterpart: Annotated[Literal["patient", "caregiver", "professional", "voicemail", "ivr"], AnyCase] = (
        "patient"
    )
    menu: Menu | None = Field(default=None, description="What the counterpart `ivr` plays.")
    variables: dict[str, JsonValue] = Field(
        default_factory=dict, description="Sent to the agent on every turn."
    )
    tool_results: dict[str, JsonValue] = Field(
        default_factory=dict, description="By tool name, what the agent's tool calls return."
    )
    tool_faults: dict[str, ToolFault] = Field(default_factory=dict, description="By tool name.")
    state: JsonValue = Field(default=None, description="What the backend starts from.")
    expected_outcome: Prose | None = Field(default=None, description="Only the judge sees it.")
    scoring_criteria: Criteria = Field(default_factory=list, description="Added to the suite's criteria.")
    interrupts: bool = Field(default=False, description="On a voice line, the tester talks over the agent.")
    voice: WrittenVoice = None
    noise: WrittenScenarioNoise = Field(
        default=None, description="It replaces the suite's. `none` is a quiet line."
    )
    is_enabled: bool = True

    @model_validator(mode="after")
    def _has_something_to_say(self) -> Self:
        if self.goal or self.script or self.menu or self.counterpart == "voicemail":
            return self
        raise ValidationError.from_exception_data(
            "Scenario", [{"type": "missing", "loc": ("goal",), "input": {}}]
        )


def _in_capitals(method: object) -> str:
    return str(method).strip().upper()


class Step(Record):
    """A request that is sent before or after a call. `url` and `request` may hold placeholders."""

    method: Annotated[Literal["GET", "POST", "PUT", "PATCH", "DELETE"], BeforeValidator(_in_capitals)] = (
        "POST"
    )
    url: Annotated[str, StringConstraints(strip_whitespace=True, max_length=4_000)]
    request: JsonValue = Field(default=None, description="The body.")


def _with_its_hyphen(name: str) -> str:
    return "ag-ui" if name in ("ag_ui", "agui") else name


LineType = Annotated[Name, AnyCase, AfterValidator(_with_its_hyphen)]


class Backend(Record):
    """What stands behind the agent: requests to the user's systems around each call, or a class of mocks."""

    setup: Step | None = None
    state: Step | None = Field(default=None, description="Its answer is stored with the call.")
    teardown: Step | None = None
    headers: dict[str, SecretStr] = Field(default_factory=dict, description="For each request. Never shown.")
    api_key: SecretStr | None = Field(default=None, description="Sent as a bearer token. Never shown.")
    timeout_seconds: float = Field(default=30, gt=0, le=600, description="The longest wait for one request.")
    python: str | None = Field(
        default=None, pattern=r"^.+:\w+$", description="file.py:Class or module:Class."
    )
    serve: bool = Field(default=False, description="Give the tools an address, whatever the line.")
    _folder: Path | None = PrivateAttr(default=None)

    @property
    def folder(self) -> Path | None:
        """Of the local file that holds it. It is never stored, so a stored backend runs nobody's code."""
        return self._folder

    def beside(self, folder: Path) -> Self:
        local = self.model_copy()
        local._folder = folder
        return local

    @property
    def steps(self) -> dict[str, Step]:
        steps = {"setup": self.setup, "state": self.state, "teardown": self.teardown}
        return {name: step for name, step in steps.items() if step}

    def revealed(self) -> dict[str, Any]:
        """As a file has it, secrets included."""
        fields = self.model_dump(mode="json", exclude_defaults=True)
        if self.headers:
            fields["headers"] = {name: each.get_secret_value() for name, each in self.headers.items()}
        return fields | ({"apiKey": self.api_key.get_secret_value()} if self.api_key else {})


class Connection(Record):
    """How to reach an agent. The line that `type` names defines the other fields."""

    model_config = ConfigDict(extra="allow")

    type: LineType

    @property
    def options(self) -> dict[str, Any]:
        return self.model_extra or {}


class SuiteAgent(Connection):
    name: Name = "agent"

    @property
    def connection(self) -> Connection:
        return Connection(type=self.type, **self.options)


class SuiteSettings(Record):
    """What a suite says about all of its scenarios."""

    name: Name
    description: Prose | None = None
    iterations_per_scenario: int = Field(default=1, ge=1, le=MAX_ITERATIONS)
    max_turns: int = Field(default=12, ge=1, le=200, description="Tester turns in a call.")
    scoring_criteria: Criteria = Field(default_factory=default_criteria)
    min_pass_rate: Share | None = Field(
        default=None, description="From 0 to 1. The gate fails if a smaller share of the calls passes."
    )
    as_of: Day | None = Field(
        default=None, description="The date that `facts` checks against, in place of the call's."
    )
    noise: WrittenSuiteNoise = None
    backend: Backend | None = None
    agent_policy: Prose | None = Field(default=None, description="Only the judge sees it.")
    test_patients: list[Facts] = Field(
        default_factory=list,
        description="Records in your staging system. They replace scenarios' identities.",
    )

    @property
    def names_criteria(self) -> bool:
        return "scoring_criteria" in self.model_fields_set or self.scoring_criteria != default_criteria()

    def on_line(self, *, by_voice: bool) -> Self:
        """If it names no criteria, it takes the default ones of that kind of line."""
        if self.names_criteria:
            return self
        return self.model_copy(update={"scoring_criteria": default_criteria(by_voice=by_voice)})

    def criteria_for(self, scenario: Scenario) -> list[Criterion]:
        """A scenario's criterion replaces the suite's one of the same key."""
        return list(
            {each.key: each for each in [*self.scoring_criteria, *scenario.scoring_criteria]}.values()
        )

    def noise_for(self, scenario: Scenario) -> Noise | None:
        if scenario.noise is None:
            return self.noise
        return None if scenario.noise.type == "none" else Noise(**dict(scenario.noise))

    def dated(self, criterion: Criterion) -> Criterion:
        """A `facts` check takes the suite's `asOf`, unless it has its own."""
        if criterion.check != "facts" or not self.as_of or criterion.options.keys() & {"asOf", "as_of"}:
            return criterion
        return criterion.model_copy(update={"asOf": self.as_of.isoformat()})


def _with_distinct_names(scenarios: list[Scenario]) -> list[Scenario]:
    if name := _repeated(scenario.name for scenario in scenarios):
        raise ValueError(f'uses the name "{name}" twice. Runs are compared by name, so give each its own')
    return scenarios


class Suite(SuiteSettings):
    agent: SuiteAgent | None = None
    scenarios: Annotated[list[Scenario], AfterValidator(_with_distinct_names)] = Field(
        default_factory=list, max_length=MAX_SCENARIOS
    )
