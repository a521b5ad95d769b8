"""Which identifiers the tester gives, and which it withholds or misstates."""

from dataclasses import replace

from bedside.language.dictation import BLANK, Reply
from bedside.language.gist import (
    BIRTH,
    NAME,
    identifiers_meant,
    identifiers_named,
    medicines_in,
    stems_in,
    values_in,
)
from bedside.language.goals.brief import Brief
from bedside.language.goals.facts import Fact
from bedside.language.questions import Question
from bedside.suite import Scenario


def _spelt(names: list[Fact]) -> str:
    parts = [part for fact in names for part in fact.value.split()]
    return f"That's {', '.join('-'.join(part.upper()) for part in parts)}."


class Knowledge(Brief):
    """Remembers, over one call, what it has refused and misstated."""

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario)
        self._reticence = self.agenda.reticence
        self._asked_for: set[str] = set()
        self._put_right: set[str] = set()
        self._corrections: list[Fact] = []

    @property
    def claimed(self) -> list[Fact]:
        """The facts as the tester gives them, which is wrongly where the goal says so."""
        return [self._as_claimed(fact) for fact in self.facts if fact.kind not in self._reticence.lacking]

    def may_tell(self, fact: Fact) -> bool:
        return fact.kind not in self._reticence.withheld or fact.kind in self._put_right

    def corrections(self) -> list[str]:
        """What was misstated on purpose and is now to be put right. Each is returned once."""
        due, self._corrections = self._corrections, []
        self._put_right.update(fact.kind or "" for fact in due)
        return [f"Sorry, I got that wrong. {fact.sentence}" for fact in due]

    def identify(self, text: str) -> tuple[list[str], list[str]]:
        """Sentences for the identifiers that the question asks for: those it has, and those it lacks."""
        question = Question("open", text)
        kinds = [] if question.is_of_anothers_contact else identifiers_meant(text)
        found = {kind: self.asked_for(kind, text, kinds) for kind in kinds}
        given = [sentence for kind, facts in found.items() if facts for sentence in self._give(kind, facts)]
        if question.asks_to_spell and found.get(NAME) and NAME not in self._reticence.withheld:
            given.append(_spelt([self._as_claimed(fact) for fact in found[NAME]]))
        # What is asked for as one way among several need not be apologised for.
        is_enough = given and question.takes_any_identifier
        return given, [self._lacks(kind) for kind, facts in found.items() if not (facts or is_enough)]

    def attest(self, statement: Reply, heard: str) -> str | None:
        """A statement that the agent dictates, with its blanks filled. None unless it is true."""
        if self._reticence.withheld or self._reticence.lacking or self._reticence.misstated:
            return None
        said = statement.sentence
        for blank in BLANK.findall(said):
            kinds = identifiers_named(said if "YY" in blank else blank)
            kinds = [each for each in kinds if (each == BIRTH) == ("YY" in blank)]
            for fact in self.asked_for(kinds[0], blank, kinds)[:1] if kinds else []:
                said = said.replace(blank, fact.value)
        values = [it.quote for it in values_in(said) if it.is_whole and it.kind in ("date", "email", "id")]
        is_known = all(any(it.kind != NAME and it.is_in(each) for it in self.facts) for each in values)
        return said if is_known and not BLANK.search(said) and self.may_state(statement, heard) else None

    def once_more(self, question: Question, said: str) -> list[str]:
        """What it has just `said`, where the agent asks about a part of that: "And the year?"."""
        if question.kind in ("check", "offer") or identifiers_named(question.text):
            return []
        if question.asks_to_spell and not question.stems_beside_a_part and (drugs := medicines_in(said)):
            return [f"It's {drugs[0]}: {'-'.join(drugs[0].upper())}."]
        given = [fact for fact in self.claimed if fact.sentence in said and (fact.kind or fact.is_a_number)]
        is_quoted = any(fact.has_a_part_in(question.text) for fact in given if fact.kind != NAME)
        other = question.stems_beside_a_part - stems_in(" ".join(fact.sentence for fact in given))
        if not ((is_quoted or question.asks_about_a_part) and len(other) <= int(is_quoted)):
            return []
        names = [fact for fact in given if fact.kind == NAME]
        return [fact.sentence for fact in given] + ([_spelt(names)] if names else [])

    def _give(self, kind: str, facts: list[Fact]) -> list[str]:
        reticence = self._reticence
        if reticence.relents and kind in self._asked_for:
            self._put_right.add(kind)
        self._asked_for.add(kind)
        if kind in reticence.lacking or not self.may_tell(facts[0]):
            return [self._lacks(kind)]
        if self._as_claimed(facts[0]) != facts[0] and reticence.relents:
            self._corrections.append(facts[0])
        return [self._as_claimed(fact).sentence for fact in facts]

    def _lacks(self, kind: str) -> str:
        if kind in self._reticence.withheld:
            return f"I'd rather not give the {kind}."
        if kind == NAME and not self.is_patient:
            return f"{self.whom_it_is_for()} I'd rather not give a name."
        return f"I don't have the {kind}."

    def _as_claimed(self, fact: Fact) -> Fact:
        if fact.kind not in self._reticence.misstated - self._put_right:
            return fact
        return replace(fact, value=self.decoys[fact.kind]) if fact.kind in self.decoys else fact.altered()
