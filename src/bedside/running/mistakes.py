"""Finding what is wrong with a suite or a connection, and saying it in the user's terms."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from bedside.calling.lines import LINES
from bedside.errors import BadInput, suggest
from bedside.reading.yaml_document import Location
from bedside.record import Record
from bedside.scoring.checks import CHECKS, check_type
from bedside.scoring.checks.local import ONLY_LOCAL, load_check
from bedside.suite import Connection, Criterion, Scenario, SuiteAgent
from bedside.voice_options import VOICE_FILES_ARE_LOCAL, CallerVoice, NoiseType

Model = TypeVar("Model", bound=BaseModel)

_QUESTIONS = {
    "goal": "what does the caller want?",
    "name": "what should reports call it?",
    "key": "a short word that identifies it in results.",
    "type": f"how is it reached ({', '.join(LINES.names())})?",
    "url": "where does the agent listen?",
}
_WHICH_NOISE = f"what is heard ({', '.join(get_args(NoiseType))})?"
_SHAPES = {
    "string_type": "text. Put it in quotes",
    "list_type": 'a list. Start each item with "- "',
    "dict_type": "a set of fields, each written as name: value",
    "model_type": "a set of fields, each written as name: value",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "int_from_float": "a whole number",
    "float_parsing": "a number, written like 0.4",
    "float_type": "a number, written like 0.4",
    "bool_parsing": "true or false",
    "bool_type": "true or false",
}
_NOUNS = {"scenarios": "scenario", "scoringCriteria": "criterion", "testPatients": "test patient"}


@dataclass(frozen=True)
class Mistake:
    """`complaint` continues a sentence whose subject is the thing at `about`."""

    about: Location
    complaint: str
    field: str | None = None

    @property
    def location(self) -> Location:
        return (*self.about, self.field) if self.field else self.about

    def sentence(self, data: Any, whole: str) -> str:
        """For instance: scenario "Last pill" has no goal. Add one: what does the caller want?"""
        owner, fields = whole, list[str]()
        for step in self.about:
            try:
                data = data[step]
            except (LookupError, TypeError):
                data = None
            if isinstance(step, int) and fields and fields[-1] in _NOUNS:
                label = data.get("key") or data.get("name") if isinstance(data, dict) else None
                noun = _NOUNS[fields[-1]]
                named = noun != "test patient" and isinstance(label, str | int)
                owner, fields = f'{noun} "{str(label)[:80]}"' if named else f"{noun} {step + 1}", []
            elif step == "agent" and owner == whole and not fields:
                owner = "the agent"
            else:
                fields.append(str(step))
        subject = f"`{'.'.join(fields)}` of {owner}" if fields else owner
        return f"{subject} {self.complaint}" + ("" if self.complaint.endswith((".", "?")) else ".")


class Mistakes(Exception):
    def __init__(self, found: Sequence[Mistake]) -> None:
        self.found = found


class Refused(BadInput):
    """It says the first mistake, and keeps them all for a form to show beside its fields."""

    def __init__(self, found: Sequence[Mistake], data: Any, whole: str) -> None:
        sentence = found[0].sentence(data, whole)
        super().__init__(sentence[0].upper() + sentence[1:])
        self.found, self.data, self.whole = found, data, whole


def validated(model: type[Model], data: Any, at: Location = (), also: Iterable[str] = ()) -> Model:
    """Raises `Mistakes`. `also` names fields that sit beside the model's own."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        problems = error.errors(include_url=False)
    explained = [_explained(problem, model, at, tuple(also)) for problem in problems[:200]]
    # A misspelt field is also a missing one. Say it once.
    meant = {(each.about, each.complaint.rpartition("mean ")[2]) for each in explained if each.field}
    raise Mistakes(
        [
            mistake
            for problem, mistake in zip(problems, explained, strict=False)
            if problem["type"] != "missing" or (mistake.about, f'"{problem["loc"][-1]}"?') not in meant
        ]
    )


def connection_mistakes(connection: Connection, at: Location = ()) -> Iterator[Mistake]:
    if connection.type not in LINES.names():
        advice = suggest(connection.type, LINES.names())
        yield Mistake(at, f'has the unknown type "{connection.type}". {advice}', "type")
    else:
        yield from _option_mistakes(LINES[connection.type], connection.options, at, SuiteAgent)


def criteria_mistakes(
    criteria: Sequence[Criterion], at: Location = (), folder: Path | None = None
) -> Iterator[Mistake]:
    """Given the `folder` of a local suite file, it loads the user's own checks. Otherwise it refuses them."""
    for index, criterion in enumerate(criteria):
        place = (*at, "scoringCriteria", index)
        if complaint := _check_complaint(criterion, folder):
            yield Mistake(place, complaint, "check")
        else:
            options = check_type(criterion) if criterion.check else Record
            yield from _option_mistakes(options, criterion.options, place, Criterion)


def scenario_mistakes(scenario: Scenario) -> Iterator[Mistake]:
    """Of a scenario that is in no local file."""
    yield from criteria_mistakes(scenario.scoring_criteria)
    yield from voice_mistakes(scenario.voice, (), None)


def voice_mistakes(voice: CallerVoice | None, at: Location, folder: Path | None) -> Iterator[Mistake]:
    """Given the `folder` of a local suite file, it finds a voice's file. Otherwise it refuses one."""
    if voice and folder:
        voice.find_file(folder)
    elif voice and voice.is_path:
        yield Mistake((*at, "voice", "name"), f"is a path. {VOICE_FILES_ARE_LOCAL}")


def _check_complaint(criterion: Criterion, folder: Path | None) -> str | None:
    check = criterion.check
    if not check or check in CHECKS.names():
        return None
    if not criterion.has_local_check:
        return f'has the unknown check "{check}". {suggest(check, CHECKS.names())}'
    if folder is None:
        return f'has the check "{check}". That {ONLY_LOCAL}'
    try:
        criterion.keep_loaded(load_check(check, folder))
    except BadInput as error:
        return f'has the check "{check}", which {error}'
    return None


def refuse(mistakes: Iterable[Mistake], value: Record, whole: str) -> None:
    """For input that has no lines to point at. Raises `Refused` if there is a mistake."""
    if found := list(mistakes):
        raise Refused(found, value.to_json(), whole)


def _option_mistakes(
    model: type[Record], options: dict[str, Any], at: Location, holder: type[Record]
) -> Sequence[Mistake]:
    try:
        validated(model, options, at, also=_field_names(holder, ()))
    except Mistakes as mistakes:
        return mistakes.found
    return ()


def _explained(problem: ErrorDetails, model: type[BaseModel], at: Location, also: tuple[str, ...]) -> Mistake:
    kind, location = problem["type"], tuple(step for step in problem["loc"] if step != "[key]")
    if kind == "missing":
        name = str(location[-1])
        question = _WHICH_NOISE if location[-2:] == ("noise", "type") else _QUESTIONS.get(name)
        advice = f"Add one: {question}" if question else "Add one."
        return Mistake((*at, *location[:-1]), f"has no {name}. {advice}", name)
    if kind == "extra_forbidden":
        name = str(location[-1])
        known = [*_field_names(model, location[:-1]), *(() if location[:-1] else also)]
        return Mistake((*at, *location[:-1]), f'has an unknown field "{name}". {suggest(name, known)}', name)
    return Mistake((*at, *location), _complaint(problem))


def _complaint(problem: ErrorDetails) -> str:
    kind, message = problem["type"], problem["msg"]
    if problem["input"] is None or kind == "string_too_short":
        return "is empty. Give it a value."
    if kind in _SHAPES:
        return f"must be {_SHAPES[kind]}"
    if kind == "literal_error":
        choices = problem["ctx"]["expected"].split("'")[1::2]
        typed = str(problem["input"])[:80]
        return (
            f'cannot be "{typed}". {suggest(typed, choices)}' if choices else message.removeprefix("Input ")
        )
    if kind == "value_error":
        reason = message.removeprefix("Value error, ")
        return reason if reason[:1].islower() else f"cannot be used. {reason}"
    return message.partition(" ")[2] if " should " in message else f"cannot be used: {message}"


def _field_names(model: type[BaseModel], location: Location) -> list[str]:
    for step in location:
        fields = model.model_fields.items()
        field = next((field for name, field in fields if step in (name, field.alias)), None)
        model = (field and _model_in(field.annotation)) or model
    return [field.alias or name for name, field in model.model_fields.items()]


def _model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)
