"""RxNorm's prescribable subset: term types and ingredients."""

from collections import defaultdict
from collections.abc import Iterator

from bedside.packs.drafting import Draft, Group, Shelf, Template, Topic, shuffled, singly
from bedside.packs.question import Difficulty
from bedside.reference.drugs import look_up_rxnorm
from bedside.reference.tables import rxnorm_concepts, rxnorm_relations

_TERM_TYPES: dict[str, Difficulty] = {
    "IN": "easy",
    "BN": "easy",
    "SCD": "medium",
    "SBD": "medium",
    "PIN": "hard",
    "SCDC": "hard",
    "SBDC": "hard",
    "MIN": "medium",
    "GPCK": "hard",
    "BPCK": "hard",
}


class Questions:
    def __init__(self, shelf: Shelf) -> None:
        self.opening = f"In the RxNorm release of {shelf.day},"
        concepts = shelf.rows(shelf.select(rxnorm_concepts, "rxcui", "tty", "name"))
        self.types: dict[str, str] = {row.rxcui: row.tty for row in concepts}
        self.names: dict[str, str] = {row.rxcui: row.name for row in concepts}
        self.links: dict[tuple[str, str], set[str]] = defaultdict(set)
        wanted = rxnorm_relations.c.relation.in_(("consists_of", "has_ingredient", "has_precise_ingredient"))
        query = shelf.select(rxnorm_relations, "rxcui", "relation", "target").where(wanted)
        for rxcui, relation, target in shelf.rows(query):
            self.links[rxcui, relation].add(target)
        drugs = (rxcui for rxcui, tty in self.types.items() if tty in ("SCD", "SBD"))
        self.ingredients = {rxcui: found for rxcui in drugs if (found := self._ingredients(rxcui))}

    def term_type(self) -> Iterator[Group]:
        def drafts(tty: str) -> Iterator[Draft]:
            for rxcui in shuffled((key for key, its in self.types.items() if its == tty), "tty"):
                text = (
                    f'{self.opening} what is the term type (TTY) of RxCUI {rxcui}, "{self.names[rxcui]}"? '
                    "Answer with the term type's abbreviation only."
                )
                yield Draft(rxcui, text, tty, _TERM_TYPES[tty], premises={"name": self.names[rxcui]})

        return singly(*map(drafts, _TERM_TYPES))

    def all_ingredients(self) -> Iterator[Group]:
        def drafts(trap: str | None) -> Iterator[Draft]:
            for rxcui, difficulty, tags in self._drugs(trap, "ingredients"):
                text = (
                    f"{self.opening} which ingredients (term type IN) does RxCUI {rxcui} have? "
                    "Answer with their RxCUIs, separated by commas."
                )
                yield Draft(rxcui, text, self.ingredients[rxcui], difficulty, tags)

        return singly(*map(drafts, (None, "brand", "salt", "combination")))

    def ingredient_name(self) -> Iterator[Group]:
        def drafts(trap: str | None) -> Iterator[Draft]:
            for rxcui, difficulty, tags in self._drugs(trap, "ingredient"):
                if len(ingredients := self.ingredients[rxcui]) == 1:
                    text = (
                        f"{self.opening} what is the ingredient (term type IN) of RxCUI {rxcui}? "
                        "Answer with the ingredient's RxNorm name only."
                    )
                    premises = {"ingredients[].rxcui": ingredients}
                    yield Draft(rxcui, text, self.names[ingredients[0]], difficulty, tags, premises=premises)

        return singly(*map(drafts, (None, "brand", "salt")))

    def _drugs(self, trap: str | None, seed: str) -> Iterator[tuple[str, Difficulty, tuple[str, ...]]]:
        for rxcui in shuffled(self.ingredients, seed):
            traps = self._traps(rxcui)
            if trap in traps or not (trap or traps):
                yield rxcui, "hard" if traps else "medium", traps

    def _traps(self, drug: str) -> tuple[str, ...]:
        parts = self._linked(drug, "consists_of", "SCDC")
        found = {
            "brand": self.types[drug] == "SBD",
            "salt": any(self._linked(part, "has_precise_ingredient", "PIN") for part in parts),
            "combination": len(self.ingredients[drug]) > 1,
        }
        return tuple(trap for trap, applies in found.items() if applies)

    def _ingredients(self, drug: str) -> list[str]:
        """Through the components: a branded drug's own `has_ingredient` leads to its brand name."""
        parts = [
            self._linked(part, "has_ingredient", "IN") for part in self._linked(drug, "consists_of", "SCDC")
        ]
        # The name has one piece for each component, so it shows when an excerpt lacks one.
        is_whole = all(parts) and len(parts) == self.names[drug].count(" / ") + 1
        return sorted({rxcui for part in parts for rxcui in part}) if is_whole else []

    def _linked(self, rxcui: str, relation: str, tty: str) -> list[str]:
        return [target for target in self.links.get((rxcui, relation), ()) if self.types.get(target) == tty]


def templates(shelf: Shelf) -> list[Template]:
    questions = Questions(shelf)
    return [
        Template("rxnorm-tty", "code", "tty", "term-type", 4, questions.term_type()),
        Template(
            "rxnorm-ingredients", "set", "ingredients[].rxcui", "ingredients", 3, questions.all_ingredients()
        ),
        Template(
            "rxnorm-ingredient-name",
            "text",
            "ingredients[0].name",
            "ingredients",
            2,
            questions.ingredient_name(),
        ),
    ]


TOPIC = Topic(templates, look_up_rxnorm, "/v1/drugs/rxnorm/{}", speaks_for="day")
