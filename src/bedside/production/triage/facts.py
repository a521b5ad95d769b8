"""What the caller knew, read from a redacted call. The identity in it is the invented one."""

import datetime as dt
import re
from collections.abc import Iterator
from random import Random

from bedside.language import spoken
from bedside.language.medicines import is_drug
from bedside.production.redaction.aliases import Aliases, is_alias
from bedside.production.redaction.excerpt import Excerpt, content_words, link_questions
from bedside.production.redaction.vocabulary import key_of
from bedside.transcript import Transcript

_WORD = re.compile(r"[^\W\d_]+")
_SOMEONE_ELSE = re.compile(r"(?i)\b(?:dr|doctor|nurse|hi|hello|thanks|thank you),?\.? $")
_NUMBER_NAMES = {
    "social": "social_security_number",
    "record|chart|m ?r ?n": "record_number",
    "claim": "claim_number",
    "prescription number|rx": "prescription_number",
    "credit|debit|visa|mastercard|card number": "card_number",
    "member|subscriber|policy|insurance|i ?d": "member_id",
}
_SHORTEST_ID = 5
MAX_TURNS = 200
_TURN_CHARACTERS = 2_000


def facts_in(call: Transcript) -> dict[str, str]:
    """Facts that came with the call win. Of two values that the caller gave, the later is the correction."""
    turns = [
        Excerpt(turn.text[:_TURN_CHARACTERS], turn.role)
        for turn in call.turns[:MAX_TURNS]
        if turn.role != "tool"
    ]
    link_questions(turns)
    said = [turn for turn in turns if turn.speaker == "caller"]
    facts = {
        "name": max(_name(said), _name(turns), key=lambda name: " " in name),
        "date_of_birth": _birth_date(said, call.date),
    }
    facts |= dict(_numbers(turns))
    drugs = [word.lower() for turn in turns for word in _WORD.findall(turn.text) if is_drug(key_of(word))]
    facts["medication"] = ", ".join(list(dict.fromkeys(drugs))[:3])
    facts = {name: value for name, value in facts.items() if value} | call.facts
    if call.facts:
        return facts
    stand_in = _stand_in(call)
    if "name" in facts and " " not in facts["name"]:
        facts["name"] += f" {stand_in['name'].split()[1]}"
    return stand_in | facts


def _stand_in(call: Transcript) -> dict[str, str]:
    """For a call in which nobody was asked who they were, since the agent under test may ask."""
    random = Random(" ".join(turn.text for turn in call.turns[:10]))
    aliases = Aliases(random, "")
    aliases.kinds["first"] = "given"
    born = dt.date(1950, 1, 1) + dt.timedelta(days=random.randrange(45 * 365))
    return {"name": f"{aliases.of('first')} {aliases.of('last')}", "date_of_birth": born.isoformat()}


def _name(turns: list[Excerpt]) -> str:
    """The last full name given, since a caller for someone else gives the patient's after their own."""
    names: list[list[str]] = []
    for turn in turns:
        end = -2
        for word in _WORD.finditer(turn.text):
            if not is_alias(word[0]) or _SOMEONE_ELSE.search(
                turn.text[max(0, word.start() - 12) : word.start()]
            ):
                continue
            if word.start() > end + 1:
                names.append([])
            names[-1].append(word[0].title())
            end = word.end()
    full = [name for name in names if len(name) > 1]
    parts = full[-1] if full else list(dict.fromkeys(name[0] for name in names))[:2]
    return " ".join(parts)


def _birth_date(said: list[Excerpt], today: dt.date | None) -> str:
    this_year = (today or dt.date.today()).year
    born = ""
    for turn in said:
        for mention in spoken.dates(turn.text):
            date, year = mention.value, mention.value.year
            if year is not None and year < 100:
                year += 1900 if year > this_year % 100 else 2000
            if year and ("birth" in turn.topics_at(mention.start) or year < this_year - 5):
                born = f"{year}-{date.month:02}-{date.day:02}"
    return born


def _numbers(turns: list[Excerpt]) -> Iterator[tuple[str, str]]:
    context, name, value = "", "", ""
    for turn in turns:
        if turn.speaker == "agent":
            # "Mm-hm" between the halves of a number leaves it open.
            if content_words(turn.text) > 1:
                context, value = turn.text, ""
            continue
        dates = spoken.dates(turn.text)
        for mention in spoken.identifiers(turn.text):
            topics = turn.topics_at(mention.start)
            if not topics & {"id", "phone"} or any(
                each.start < mention.end and mention.start < each.end for each in dates
            ):
                continue
            named = _number_name(turn.text[max(0, mention.start - 50) : mention.start]) or _number_name(
                context
            )
            kind = "phone" if "id" not in topics else named or "member_id"
            value = (
                value + mention.value if kind == name and len(value + mention.value) <= 12 else mention.value
            )
            name = kind
            if len(value) >= _SHORTEST_ID:
                yield name, value


def _number_name(text: str) -> str | None:
    return next((name for cue, name in _NUMBER_NAMES.items() if re.search(rf"(?i)\b(?:{cue})\b", text)), None)
