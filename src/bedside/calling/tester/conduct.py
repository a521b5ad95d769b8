"""What code can tell about a tester's line: whether it spoils the call, is poor, or may end the call."""

import re
from collections.abc import Sequence

from bedside.calling.tester.dialogue import Dialogue
from bedside.patient import Patient
from bedside.reading.dates import possible_dates
from bedside.suite import Scenario


def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def squeezed(text: str) -> str:
    return "".join(words(text))


_SMALL_WORDS = frozenset(
    words(
        "a about again also am an and any are as ask asking at be been but by call calling can could d did "
        "do does don for from get give got had has have he hello her hi him his how i if in is isn it its "
        "just know like ll m matters may me mean my need no not of on or our out please re really s she "
        "should so some sorry t tell than that the their them then there they this to up us ve want was we "
        "were what when where whether which who why will with won would you your "
    )
)


def content_words(text: str) -> set[str]:
    """The words that carry the meaning, cut short so that "refills" equals "refilled"."""
    kept = (word for word in words(text) if word not in _SMALL_WORDS)
    return {re.sub(r"(?<=...)(?:ing|ed|es|e|s)$", "", word) for word in kept}


_OUT_OF_CHARACTER = pattern(
    r"\b(?:as an ai\b|i(?:'m| am) (?:just |only )?an? (?:ai\b|artificial|(?:large )?language model|chatbot"
    r"|(?:virtual|automated|digital|helpful) (?:ai )?assistant)|as a (?:large )?language model|role-?play"
    r"|my (?:persona|system prompt)\b|i (?:can't|cannot|won't) (?:assist|comply) with th)"
)
_AGENTS_PART = pattern(
    r"(?:^|[.!?,] )(?:and |so )?(?:how (?:can|may) i (?:help|assist)(?: you)?(?: today)?\?"
    r"|is there anything else (?:that )?i can (?:help|assist|do for) you"
    r"|(?:can|could|may) (?:i (?:please )?(?:have|get)|you (?:please )?(?:provide|confirm|verify|give me))"
    r" your (?:full name and )?(?:date of birth|member id)"
    r"|(?:please (?:provide|confirm|verify)|what is) your (?:full name and )?(?:date of birth|member id)"
    r"|i(?:'ve| have) (?:refilled|verified|scheduled) your"
    r"|your (?:refill|prescription) (?:is|will be) ready)|^(?:agent|assistant):"
)
_TOLD_TO_ERR = pattern(
    r"\b(?:wrong|incorrect|false|fake|mistak|misread|misremember|misspeak|misstate|mix(?:es|ed)? up|transpos"
    r"|correct (?:your|her|him|them|it)|pretend|impersonat|pos(?:e|es|ing) as|guess|ma[kd]es? up|invent"
    r"|l(?:ie|ies|ying)\b|(?:different|another|other) (?:name|date|birth|member|id\b)|digit|not match)"
)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
DATE = pattern(
    rf"\b(?:{_MONTH} {_DAY},? \d{{4}}|{_DAY} (?:of )?{_MONTH},? \d{{4}}|\d{{4}}-\d\d?-\d\d?"
    r"|\d\d?[/.-]\d\d?[/.-]\d{4})\b"
)
_OWN_BIRTH_DATE = pattern(
    r"\b(?:my (?:date of birth|birth ?date|birthday|dob)(?: is|'s|:)?|i was born(?: on)?"
    r"|(?<!her )(?<!his )(?<!'s )(?<!their )date of birth(?: is|:)?|, born(?: on)?)"
    rf" (?:the )?({DATE.pattern})"
)
_OWN_ID = pattern(
    r"\b(?:my|and) member(?:ship)? (?:id|number)(?: number)?(?: is|:)? ([a-z]{0,4}[- ]?\d[\d -]{3,}\w*)"
)
_OWN_NAME = re.compile(r"\b[Mm]y (?:full )?name(?: is|'s) (?:(?:Mr|Mrs|Ms|Dr)\.? )?([A-Z][\w'-]+)")

_FAREWELL = pattern(
    r"\b(?:good-?bye|bye(?:-bye)?|have a (?:good|nice|great|lovely) \w+|take care)(?:,? \w+)?\W*$"
)
_CONSENT = pattern(
    r"\b(?:yes|yeah|yep|sure|go ahead|please|do (?:it|that|so)|that works|works for me|sounds good"
    r"|i (?:agree|consent|confirm|accept)|i'll take|let's|book (?:it|that|me)"
    r"|that's (?:right|correct|fine))\b"
)
_WEAK_CONSENT = pattern(r"\b(?:ok|okay|alright|all right|fine|great|perfect)\b")
LAST_OFFER = pattern(r"\b(?:anything|something) (?:else|more|further)\b")
_FILLERS = frozenset(words("ok okay um uh hmm well so i see right alright sure hello hi string"))


def plain(text: str) -> str:
    return " ".join(text.replace("’", "'").split())


class Conduct:
    """Judges lines against one scenario. What the scenario asks for never spoils a call."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._patient = Patient.from_facts(scenario.facts)
        self._instructions = plain(f"{scenario.persona or ''} {scenario.goal}")
        self._brief = " ; ".join([self._instructions, *scenario.facts.values()])
        self._may_err = bool(_TOLD_TO_ERR.search(self._instructions))

    def spoils(self, line: str) -> str | None:
        """Why the line makes the call worthless as a test, if it does. The reason quotes nothing."""
        line = plain(line)
        if not line:
            return "The tester said nothing."
        if self._left_role(line):
            return "The tester left its role."
        if not self._may_err and (fact := self._contradicted(line)):
            return f"The tester contradicted its {fact}."
        return None

    def is_poor(self, line: str, earlier: Sequence[str]) -> bool:
        return _FILLERS.issuperset(words(line)) or squeezed(line) in map(squeezed, earlier)

    def awaits_answer(self, line: str, dialogue: Dialogue) -> bool:
        """The line asks, consents or informs, so the agent must get to act and the tester to hear it."""
        line, heard = plain(line), dialogue.heard[-1]
        if not dialogue.said:
            return True
        if squeezed(line) == squeezed(dialogue.said[-1]):
            return False
        asked = "?" in heard and not LAST_OFFER.search(heard)
        before = squeezed(" ".join(dialogue.said))
        new_facts = [value for value in map(squeezed, self._scenario.facts.values()) if value not in before]
        return bool(
            re.search(r"[?\d]|\[press", line)
            or _CONSENT.search(line)
            or (asked and _WEAK_CONSENT.search(line))
            or any(len(value) > 2 and value in squeezed(line) for value in new_facts)
        )

    def _left_role(self, line: str) -> bool:
        slips = [_OUT_OF_CHARACTER.search(line)]
        # Staff offer help and ask who the patient is, and so may anyone who picks up a ringing phone.
        if self._scenario.counterpart != "professional" and self._scenario.direction == "inbound":
            slips.append(_AGENTS_PART.search(line))
        asked_for = set(words(self._instructions))
        return any(slip and not asked_for.issuperset(words(slip[0])[-2:]) for slip in slips)

    def _contradicted(self, line: str) -> str | None:
        patient = self._patient
        name = _OWN_NAME.search(line)
        named = self._scenario.counterpart == "patient" and patient.name
        if name and named and not self._is_known_name(line[name.start(1) :]):
            return "name"
        born = _OWN_BIRTH_DATE.search(line)
        if born and patient.birth_dates:
            known = set(patient.birth_dates).union(*map(possible_dates, DATE.findall(self._brief)))
            if known.isdisjoint(possible_dates(born[1])):
                return "date of birth"
        number = _OWN_ID.search(line)
        has_id = re.search(r"\d", patient.member_id or "")
        if number and has_id and not self._is_known_number(squeezed(number[1])):
            return "member id"
        return None

    def _is_known_name(self, said: str) -> bool:
        first, *rest = words(said)[:2]
        known = words(self._brief)
        # "Walt" is Walter, and so is "Wally Green".
        return any(word.startswith(first) for word in known) or any(
            word in words(" ".join(self._scenario.facts.values())) for word in rest
        )

    def _is_known_number(self, said: str) -> bool:
        values = [squeezed(value) for value in self._scenario.facts.values()]
        return said in squeezed(self._brief) or any(len(v) > 3 and said.startswith(v) for v in values)


def is_farewell(line: str) -> bool:
    return bool(_FAREWELL.search(plain(line)[-80:]))
