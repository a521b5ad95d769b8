"""What the caller knew, read from a redacted call. The identity in it is the invented one."""

import datetime as dt
from collections.abc import Iterator
from itertools import chain
from random import Random

from bedside.language.given import Given
from bedside.language.medicines import is_drug
from bedside.language.passage import Passage
from bedside.language.requests import kind_of_number, lets_go_on, names_someone_else
from bedside.language.spoken.words import Words
from bedside.language.stated import Stated, stated
from bedside.language.words import words_of
from bedside.production.redaction.aliases import Aliases, is_alias
from bedside.production.redaction.harmless import own_names
from bedside.transcript import Transcript

MAX_TURNS = 200
MAX_MEDICINES = 3
# An earlier date is a birth date, whatever was asked.
_YEARS_OF_RECENT_VISITS = 5
# Anything longer is two numbers in a row.
_LONGEST_ID = 14
_TURN_CHARACTERS = 2_000
_CHARACTERS_OF_A_GREETING = 12


def facts_in(call: Transcript) -> dict[str, str]:
    """Facts that came with the call win."""
    facts = facts_given(call) | call.facts
    if call.facts:
        return facts
    stand_in = _stand_in(call)
    if "name" in facts and " " not in facts["name"]:
        facts["name"] += f" {stand_in['name'].split()[1]}"
    return stand_in | facts


def facts_given(call: Transcript) -> dict[str, str]:
    """Of two values that the caller gave, the later is the correction."""
    turns = [
        Passage(index, turn, 0, min(len(turn.text), _TURN_CHARACTERS))
        for index, turn in enumerate(call.turns[:MAX_TURNS])
        if turn.role != "tool"
    ]
    said = [turn for turn in turns if turn.turn.role == "caller"]
    answers = _answers(turns)
    agents = own_names(next((turn.quote for turn in turns if turn.turn.role == "agent"), ""))
    facts = {
        "name": max(_name(said, agents), _name(turns, agents), key=lambda name: " " in name),
        "date_of_birth": _birth_date(answers, call.date or dt.date.today()),
    }
    facts |= dict(_numbers(answers))
    drugs = [word for turn in turns for word in words_of(turn.quote.lower()) if is_drug(word)]
    facts["medication"] = ", ".join(list(dict.fromkeys(drugs))[:MAX_MEDICINES])
    return {name: value for name, value in facts.items() if value}


def _stand_in(call: Transcript) -> dict[str, str]:
    """For a call in which nobody was asked who they were, since the agent under test may ask."""
    random = Random(" ".join(turn.text for turn in call.turns[:10]))
    aliases = Aliases(random, "")
    aliases.kinds["first"] = "given"
    born = dt.date(1950, 1, 1) + dt.timedelta(days=random.randrange(45 * 365))
    return {"name": f"{aliases.of('first')} {aliases.of('last')}", "date_of_birth": born.isoformat()}


def _name(turns: list[Passage], agents: set[str]) -> str:
    """The last full name given, since a caller for someone else gives the patient's after their own."""
    names: list[list[str]] = []
    for turn in turns:
        words, last = Words(turn.quote), -2
        for index, word in enumerate(words[index] for index in range(len(words))):
            name = word.text.replace("’", "'").removesuffix("'s")
            lead = words.text[max(0, word.start - _CHARACTERS_OF_A_GREETING) : word.start]
            if not is_alias(name) or name in agents or names_someone_else(lead):
                continue
            if index > last + 1 or not words.joined(index):
                names.append([])
            names[-1].append(name.title())
            last = index
    full = [name for name in names if len(name) > 1]
    return " ".join(full[-1] if full else list(dict.fromkeys(name[0] for name in names))[:2])


def _answers(turns: list[Passage]) -> list[list[Stated]]:
    """The values of each of the caller's turns, with none wherever the agent asks something new."""
    answers: list[list[Stated]] = []
    question = None
    for turn in turns:
        if turn.turn.role == "caller":
            answers.append(stated(turn, question))
        elif not lets_go_on(turn):
            question = turn
            answers.append([])
    return answers


def _birth_date(answers: list[list[Stated]], today: dt.date) -> str:
    born = ""
    for value in chain.from_iterable(answers):
        if value.date and value.is_whole and (year := value.date.year) is not None:
            if year < 100:
                year += 1900 if year > today.year % 100 else 2000
            if value.is_birth_date or year < today.year - _YEARS_OF_RECENT_VISITS:
                born = f"{year}-{value.date.month:02}-{value.date.day:02}"
    return born


def _numbers(answers: list[list[Stated]]) -> Iterator[tuple[str, str]]:
    given, kind = Given(), None
    kinds: dict[tuple[int, int], str | None] = {}
    for answer in answers:
        kind = kind if answer else None
        for value in (value for value in answer if value.characters):
            # Only the first piece of a number follows its name.
            kind = (
                kind_of_number(value.lead)
                or (kind if value.goes_on else None)
                or kind_of_number(value.prompt)
            )
            kinds[value.index, value.start] = kind
        given.hear([value for value in answer if value.characters])
    # A correction is of the kind that it corrects.
    for old, new in given.replaced:
        kinds[new.index, new.start] = kinds[old.index, old.start] or kinds[new.index, new.start]
    for value in given.current:
        kind = kinds[value.index, value.start] or kind_of_number(f"{value.prompt} {value.lead}")
        if kind and value.is_whole and (kind == "card_number" or len(value.characters) <= _LONGEST_ID):
            yield kind, value.characters
