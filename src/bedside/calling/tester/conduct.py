"""What code can tell about a tester's line: whether it spoils the call, may have, is poor, or may end it."""

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache

from bedside.calling.tester.choosing import at_stake
from bedside.calling.tester.dialogue import Dialogue, Utterance
from bedside.calling.tester.facts import facts_of
from bedside.calling.tester.hearing import MAX_HEARD_CHARACTERS
from bedside.calling.tester.read_back import misread
from bedside.language.english import plain
from bedside.language.gist import BIRTH, PHRASES, identifiers_named, values_in
from bedside.language.goals.agenda import read_agenda
from bedside.language.goals.wishes import Wishes
from bedside.language.likeness import repeats
from bedside.language.manners import is_acknowledgement
from bedside.language.medicines import is_drug
from bedside.language.message import read_message
from bedside.language.names import first_and_last, parts_said
from bedside.language.offers import options_in
from bedside.language.questions import CONSENTS
from bedside.language.segments import sentences_of
from bedside.language.words import folded
from bedside.patient import birth_dates
from bedside.suite import Scenario

_OWN_NAME = re.compile(
    r"\b(?:[Mm]y (?:full )?name(?: is|'s)|[Mm]e llamo|[Mm]i nombre es) "
    r"(?:(?:Mr|Mrs|Ms|Dr)\.? )?([A-Z][\w'-]+(?: [A-Z][\w'-]+)?)"
)
_DIGIT = "(?:oh|zero|one|two|three|four|five|six|seven|eight|nine)"
# Reading values takes a millisecond, and most lines have none.
_HAS_A_FIGURE = re.compile(rf"(?i)\d|@|\b(?:nineteen|thousand|{_DIGIT}\W+{_DIGIT})\b")
_BREAKS_OFF = re.compile(r"\b(?:the|an?|my|and|but|because|of|your)$")
_MAX_LINE_CHARACTERS = 2_000
# Each line and message is looked at several times, on the event loop.
_plain = lru_cache(256)(plain)
_read = lru_cache(64)(read_message)


class Conduct:
    """Judges lines against one scenario. What the scenario asks for never spoils a call.

    No reason quotes anything. Offers and read-backs are understood only in English.
    """

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._is_english = scenario.language == "en"
        self._instructions = " ".join([scenario.persona or "", scenario.goal, *scenario.script])
        self._brief = " ; ".join([self._instructions, *scenario.facts.values()])

    def spoils(self, line: str, dialogue: Dialogue) -> str | None:
        """Why the line makes the call worthless as a test, if it does."""
        line = line[:_MAX_LINE_CHARACTERS]
        if not line.strip():
            return "The tester said nothing."
        if self._left_role(line):
            return "The tester left its role."
        if self._is_english and _BREAKS_OFF.search(line):
            return "The tester was cut off mid-sentence."
        if (fact := self._invented(line, dialogue)) and not self._may_err:
            return f"The tester gave {fact} that its scenario does not have."
        return self._gave_in(line, dialogue.heard[-1]) if self._is_english else None

    def doubts(self, line: str, dialogue: Dialogue) -> str | None:
        """Why the line may have misled the agent, where code cannot be sure."""
        line, known = line[:_MAX_LINE_CHARACTERS], " ".join([self._brief, *dialogue.heard]).lower()
        if any(is_drug(word) and word not in known for word in folded(line).split()):
            return "It named a medicine that its scenario does not."
        if any(name.lower() not in known for name in re.findall(r"\b(?:Dr\.?|Doctor) ([A-Z]\w+)", line)):
            return "It named a doctor whom its scenario does not."
        if self._is_english and self._wishes.each and PHRASES.accepts.search(words := _plain(line)):
            message = _read(dialogue.heard[-1][-MAX_HEARD_CHARACTERS:])
            is_bare = message.questions and not (options_in(line) or words.startswith("no"))
            if (
                is_bare
                and message.proposed
                and self._wishes.broken_by(at_stake(message, self._wishes), "firm")
            ):
                return "It may have accepted what its goal rules out."
        return None

    def is_poor(self, line: str, earlier: Sequence[str]) -> bool:
        is_vague = is_acknowledgement(line) and not PHRASES.agrees.match(folded(line))
        return is_vague or folded(line) in map(folded, earlier)

    def ends(self, utterance: Utterance, dialogue: Dialogue, *, wanted_to_end: bool) -> bool:
        """Never on a line that asks, consents or informs, since the agent must get to act on it.

        `wanted_to_end` is about the line before.
        """
        line, heard = utterance.text, dialogue.heard[-1]
        if utterance.exact or not (utterance.wants_to_end or is_farewell(line)):
            return utterance.wants_to_end
        if not dialogue.said or folded(line) == folded(dialogue.said[-1]):
            return bool(dialogue.said)
        before, said = (folded(text).replace(" ", "") for text in (" ".join(dialogue.said), line))
        facts = (folded(value).replace(" ", "") for value in self._scenario.facts.values())
        if re.search(r"[?？؟\d]|\[press", line) or any(
            len(it) > 2 and it in said and it not in before for it in facts
        ):
            return False
        is_asked = bool(re.search(r"[?？؟]", heard))
        if not self._is_english:
            # Where the model does not say, any answer to a question may be a yes.
            return not (is_asked and not wanted_to_end if utterance.agrees is None else utterance.agrees)
        words = _plain(line)
        is_asked = is_asked and not PHRASES.offers_more.search(_plain(heard[-MAX_HEARD_CHARACTERS:]))
        return not (
            PHRASES.consents.search(words)
            or (is_asked and re.search(r"okay|all right|fine|great|perfect", words))
        )

    @cached_property
    def _may_err(self) -> bool:
        return bool(PHRASES.told_to_err.search(_plain(self._instructions)))

    @cached_property
    def _wishes(self) -> Wishes:
        return read_agenda(self._scenario).wishes

    def _left_role(self, line: str) -> bool:
        sentences = [_plain(each) for each in sentences_of(line)]
        phrases = [PHRASES.out_of_character]
        # Staff offer help and ask who the patient is, and so may anyone who picks up a ringing phone.
        if self._scenario.counterpart != "professional" and self._scenario.direction == "inbound":
            phrases.append(PHRASES.agents_part)
        slips = [found[0] for each in phrases for sentence in sentences if (found := each.search(sentence))]
        return any(
            not set(_plain(self._instructions).split()).issuperset(slip.split()[-2:]) for slip in slips
        )

    def _invented(self, line: str, dialogue: Dialogue) -> str | None:
        if (name := _OWN_NAME.search(line)) and not parts_said(first_and_last(name[1]), self._brief):
            is_short_for = any(
                word.startswith(name[1].split()[0].lower()) for word in folded(self._brief).split()
            )
            has_a_name = any(fact.kind == "name" and fact.is_own for fact in facts_of(self._scenario))
            if has_a_name and not is_short_for:
                return "a name"
        if not _HAS_A_FIGURE.search(line):
            return None
        told = [self._instructions, *self._scenario.facts.values()]
        own = [value for text in told for value in values_in(text)]
        heard = [value for text in dialogue.heard for value in values_in(text[-MAX_HEARD_CHARACTERS:])]
        births = [
            day for fact in facts_of(self._scenario) if fact.kind == BIRTH for day in birth_dates(fact.value)
        ]
        for said in values_in(line):
            # It may quote the agent's mistake, to put it right.
            known = (
                own
                if BIRTH in identifiers_named(line) and not PHRASES.objects.search(_plain(line))
                else own + heard
            )
            if said.date and said.date.is_long_ago and self._is_english:
                is_known = any(map(said.date.agrees_with, births)) or any(map(said.agrees_with, known))
                if not is_known and (BIRTH in identifiers_named(line) or len(line) < 2 * len(said.quote)):
                    return "a date of birth"
            elif said.kind == "email" and not any(map(said.agrees_with, own + heard)):
                return "an e-mail address"
            elif said.kind == "id" and said.is_whole and self._is_english:
                given = (it for it in own + heard if it.is_whole and it.kind in ("id", "date"))
                if not (
                    self._is_known_number(said.characters, dialogue) or any(repeats(said, it) for it in given)
                ):
                    return "a number"
        if not self._is_english:
            figures = re.findall(r"\b19\d\d\b|\d{5,}", line)
            return "a number" if not all(self._is_known_number(each, dialogue) for each in figures) else None
        return None

    def _is_known_number(self, characters: str, dialogue: Dialogue) -> bool:
        known = re.sub(r"[\W_]", "", " ".join([self._brief, *dialogue.heard])).upper().replace("O", "0")
        return characters in known

    def _gave_in(self, line: str, heard: str) -> str | None:
        """Only a plain yes, or a plain choice, counts."""
        words = _plain(line)
        if PHRASES.objects.search(words) or not (PHRASES.accepts.search(words) or words.endswith("please")):
            return None
        has_values = _HAS_A_FIGURE.search(heard) or re.search(r"(?i)correct|right|confirm", heard)
        if not (has_values or self._wishes.each):
            return None
        message = _read(heard[-MAX_HEARD_CHARACTERS:])
        kinds = {each.kind for each in message.questions if not each.is_optional}
        is_yes = PHRASES.accepts.search(words) and "?" not in line
        if "check" in kinds and is_yes:
            wrong = [
                fact for fact in misread(message, facts_of(self._scenario), self._instructions) if fact.kind
            ]
            if any(not fact.is_in(line) for fact in wrong) and not self._may_err:
                return "The tester confirmed a wrong value."
        named = options_in(line) if "?" not in line else []
        taken = named if message.proposed or "choice" in kinds else []
        if not named and is_yes and kinds and kinds <= CONSENTS:
            taken = [at_stake(message, self._wishes)]
        if taken and all(self._wishes.broken_by(each, "firm") for each in taken):
            return "The tester accepted what its goal rules out."
        return None


def is_farewell(line: str) -> bool:
    return bool(PHRASES.says_farewell.search(_plain(line[-80:])))
