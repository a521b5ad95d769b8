"""Names of people and towns, from the dialogue, from lists of names and from the tagger."""

from collections.abc import Callable, Sequence
from functools import partial

from bedside.production.redaction import name_cues as cues
from bedside.production.redaction.addresses import ADDRESS_WORDS, STATES
from bedside.production.redaction.aliases import RESERVED, Aliases, Kind, in_case_of
from bedside.production.redaction.everyday_names import is_family_name, is_placed_as_name, is_time
from bedside.production.redaction.excerpt import SETTLED, Excerpt, content_words
from bedside.production.redaction.full_names import other_parts
from bedside.production.redaction.harmless import mark_harmless
from bedside.production.redaction.letter_case import is_acronym, is_plain_word
from bedside.production.redaction.medicines import DISEASE, is_medical
from bedside.production.redaction.mishearings import misheard
from bedside.production.redaction.places import is_place
from bedside.production.redaction.tagger import Tagger
from bedside.production.redaction.terms import Terms
from bedside.production.redaction.tokens import Token, Tokens
from bedside.production.redaction.vocabulary import FOLLOWERS, GIVEN_WORDS, GRAMMAR, ORGANISATIONS, Vocabulary

# Bounds of `Vocabulary.name_odds`.
_LIKE_A_TERM, _LIKE_A_NAME = -0.4, 0.0
# In the development calls, the tagger rated typos and brands below this, and even the rarest names above it.
_FAINT = 0.01
_WINDOW = 50
_MARGIN = 8
_NAMELESS = ("other", "code", "facility")


class NameFinder:
    """Finds the names of one call. A word that is surely a name in one place is looked for everywhere."""

    def __init__(self, vocabulary: Vocabulary, tagger: Tagger, aliases: Aliases, spelled: set[str]) -> None:
        self._words = vocabulary
        self._tagger = tagger
        self._aliases = aliases
        self._spelled = spelled

    def hide(self, excerpts: Sequence[Excerpt], terms: Terms, *, strict: bool) -> None:
        texts = [Tokens(excerpt) for excerpt in excerpts]
        mark_harmless(texts, self._words, [self._words.terms, terms])
        self._sweep(texts, self._is_announced)
        self._tag(texts, strict)
        self._sweep(texts, self._is_likely)
        if strict:
            self._sweep(
                texts, lambda tokens, index: "place" if is_place(self._words, tokens, index) else None
            )
        self._sweep(texts, self._is_known)
        for token in list(
            misheard(texts, [key for key, kind in self._aliases.kinds.items() if kind != "place"])
        ):
            self._mark(token, "family")
        self._sweep(texts, self._is_known)
        for tokens in texts:
            for token in tokens.all:
                if token.is_name:
                    tokens.excerpt.replace(token.start, token.end, partial(self._say, token))

    def _say(self, token: Token) -> str:
        alias = self._aliases.of(token.key)
        return in_case_of(token.text, alias[0] if len(token.key) == 1 else alias)

    def _sweep(self, texts: Sequence[Tokens], test: Callable[[Tokens, int], Kind | None]) -> None:
        for tokens in texts:
            for index, token in enumerate(tokens.all):
                if not (token.is_name or token.is_harmless) and (kind := test(tokens, index)):
                    self._mark(token, kind)
                if token.is_name and (kind := self._aliases.kinds[token.key]) != "place":
                    for part, part_kind in other_parts(self._words, tokens, index, kind):
                        self._mark(part, part_kind)

    def _mark(self, token: Token, kind: Kind) -> None:
        token.is_name = True
        self._aliases.kinds.setdefault(token.key, kind)

    def _kind(self, tokens: Tokens, index: int) -> Kind:
        key = tokens[index].key
        only_family = key in self._words.family_names and key not in self._words.given_names
        follows_name = tokens[index - 1].is_name and tokens[index].goes_on
        return "family" if only_family or follows_name or cues.TITLE.search(tokens.before(index)) else "given"

    def _is_announced(self, tokens: Tokens, index: int) -> Kind | None:
        """By its field, by "my name is", or by being the answer to "who is calling?"."""
        excerpt, token = tokens.excerpt, tokens[index]
        if self._is_beside_birth_date(tokens, index) or self._is_filed(tokens, index):
            return self._kind(tokens, index)
        if token.key in GRAMMAR and not (
            token.key in cues.ALSO_NAMES and self._stands_as_name(tokens, index)
        ):
            return None
        if excerpt.field == "address":
            return None if token.key in ADDRESS_WORDS or len(token.key) < 3 else "place"
        if excerpt.field == "name" and len(tokens.all) <= 6:
            return None if token.key in ORGANISATIONS else self._kind(tokens, index)
        if token.key in self._spelled or token.key in RESERVED or self._is_labelled(tokens, index):
            return self._kind(tokens, index)
        # "Her name is definitely Ann", but "Hi Ava, my name is castle."
        if is_plain_word(self._words, tokens, index) and (
            token.key.endswith("ly") or tokens[index + 1].is_capitalised
        ):
            return None
        is_announced = self._is_introduced(tokens, index) or self._answers_who(tokens, index)
        return self._kind(tokens, index) if is_announced else None

    def _is_introduced(self, tokens: Tokens, index: int) -> bool:
        token, before, words = tokens[index], tokens.before(index), self._words
        if len(token.key) > 1 and cues.NAMED.search(before) and not token.gap.startswith((". ", "?")):
            return True
        if token.key in GRAMMAR:
            return tokens.ends_phrase(index) and bool(cues.RELATIVE.search(before))
        if cues.IS_THE_NAME.search(f"{before}_{tokens.after(index)}"):
            return True
        if token.key in GIVEN_WORDS and cues.CALLS.search(f"{before}_{tokens.after(index)}"):
            return True
        if words.is_everyday(token.key) or token.key in ORGANISATIONS:
            return False
        # Allegra and Yasmin are drugs as well.
        if token.key in words.given_names and cues.SURELY_PERSON_NEXT.search(before):
            return not cues.BUSINESS.match(tokens.after(index))
        is_the_doctor = cues.DETERMINER.search(tokens.before(index - 1)) and words.is_only_a_word(token.key)
        return words.is_unfamiliar(token.key) and bool(cues.TITLE.search(before)) and not is_the_doctor

    def _is_beside_birth_date(self, tokens: Tokens, index: int) -> bool:
        """In "will sharp dob 7-7-77", two words that are on the lists of names."""
        first, second = tokens[index], tokens[index + 1]
        return (
            (first.key in self._words.given_names or first.key in GIVEN_WORDS)
            and (first.key not in GRAMMAR or first.key in ("will", "may"))
            and second.goes_on
            and second.key not in GRAMMAR
            and bool(cues.THEN_BIRTH.match(tokens.after(index + 1)))
        )

    def _is_labelled(self, tokens: Tokens, index: int) -> bool:
        """In a record's "PCP: Strong", or "signed by A. Frost"."""
        token = tokens[index]
        is_placed = token.start in tokens.excerpt.people_at or cues.INITIAL.search(tokens.before(index))
        is_business = token.key in ORGANISATIONS or cues.BUSINESS.match(tokens.after(index))
        is_name = token.text.istitle() and (
            self._words.is_listed_name(token.key) or token.key in self._words.names
        )
        is_short = any(tokens.ends_phrase(index + more) for more in range(3))
        return bool(is_placed) and is_name and is_short and not is_business

    def _is_filed(self, tokens: Tokens, index: int) -> bool:
        """A family name before a given name, as records have them: "CHURCH^HOPE", "Stone, Grace"."""
        token, following = tokens[index], tokens[index + 1]
        return (
            tokens.excerpt.speaker is None
            and following.gap in (",", ", ", "^")
            and (following.key in GIVEN_WORDS or following.key in self._words.given_names)
            and (following.gap == "^" or is_family_name(self._words, token.key))
            and GRAMMAR.isdisjoint((token.key, following.key))
            and not (token.text.islower() or following.text.islower())
            and token.text.isupper() == following.text.isupper()
        )

    def _stands_as_name(self, tokens: Tokens, index: int) -> bool:
        """Whether "will" or "may" is placed as only a name would be."""
        token, following = tokens[index], tokens[index + 1]
        if tokens.excerpt.field == "name" or token.key in self._spelled:
            return token.key in ("will", "may") or tokens.excerpt.field == "name"
        before_surname = (
            following.goes_on
            and following.key not in GRAMMAR
            and (following.key in self._words.family_names or self._words.is_unfamiliar(following.key))
        )
        if token.key in cues.ALSO_FAMILY and index == len(tokens.all) - 1:
            is_answer = index == 0 and tokens.excerpt.answers and tokens.excerpt.asked == {"name"}
            if (is_answer and token.key != "oh") or cues.NAMED.search(tokens.before(index)):
                return True
        if token.key in ("will", "may", "junior"):
            return tokens.ends_phrase(index) or before_surname or token.is_capitalised
        return token.is_capitalised and token.gap == " "

    def _answers_who(self, tokens: Tokens, index: int) -> bool:
        excerpt, token = tokens.excerpt, tokens[index]
        if "name" not in excerpt.asked or excerpt.speaker is None or len(token.key) < 2:
            return False
        if self._words.is_medical(token.key) or token.key in ORGANISATIONS or is_time(tokens, index):
            return False
        if token.start > 45 or not cues.ANSWER_START.match(tokens.before(index)):
            # "Same as mine, Fields."
            closes = excerpt.answers and excerpt.speaker == "caller" and index == len(tokens.all) - 1 < 10
            may_be_name = token.key in self._words.names or self._words.is_unfamiliar(token.key)
            is_thing = cues.DETERMINER.search(tokens.before(index)) or is_medical(self._words, tokens, index)
            return closes and may_be_name and not is_thing
        if token.key in GRAMMAR and len(tokens.all) == 1:
            return True
        # "Validate my account" answers no question.
        is_order = cues.OBJECT.match(tokens.after(index)) and tokens[index + 1].key not in ("that", "it")
        is_rare = self._words.is_unfamiliar(token.key) and (
            (excerpt.speaker == "caller" and not is_order) or not self._words.is_only_a_word(token.key)
        )
        if is_rare or token.key in self._words.given_names or token.key in GIVEN_WORDS:
            return True
        is_brief = len(tokens.all) - index <= 2 and all(
            each.key not in GRAMMAR for each in tokens.all[index:]
        )
        return excerpt.speaker == "caller" and (
            token.key in self._words.names or (is_brief and excerpt.answers and not token.key.endswith("ing"))
        )

    def _tag(self, texts: Sequence[Tokens], strict: bool) -> None:
        """The model is slow beside everything else, so it reads only around words that are still in doubt."""
        windows = []
        for tokens in texts:
            for start in range(0, len(tokens.all), _WINDOW):
                stop = min(start + _WINDOW, len(tokens.all))
                if doubts := [
                    index for index in range(start, stop) if self._is_in_doubt(tokens, index, strict)
                ]:
                    first = max(0, start - 5, doubts[0] - _MARGIN)
                    windows.append(tokens.all[first : min(stop + 5, doubts[-1] + _MARGIN)])
        sentences = [[token.key for token in window] for window in windows]
        for window, tags in zip(windows, self._tagger.tag(sentences), strict=True):
            for token, tag in zip(window, tags, strict=True):
                token.tag = max(token.tag, tag)

    def _is_in_doubt(self, tokens: Tokens, index: int, strict: bool) -> bool:
        token = tokens[index]
        if token.is_name or token.is_harmless or tokens.excerpt.field in _NAMELESS:
            return False
        if token.key in GRAMMAR:
            return token.key in ("will", "may", "dot") and bool(cues.ADDRESSED.search(tokens.before(index)))
        if strict and cues.PLACE_BEFORE.search(tokens.before(index)):
            return True
        if self._words.is_unfamiliar(token.key):
            return token.key not in self._aliases.kinds
        if self._words.is_medical(token.key) and token.key not in self._words.given_names:
            return False
        if "address" in tokens.excerpt.topics_at(token.start) or (
            tokens[index - 1].is_name and token.goes_on
        ):
            return True
        may_be_name = token.key in self._words.given_names or token.is_capitalised
        before = tokens.before(index)
        return not cues.DETERMINER.search(before) and (
            may_be_name or (token.key in self._words.names and bool(cues.ADDRESSED.search(before)))
        )

    def _is_likely(self, tokens: Tokens, index: int) -> Kind | None:
        token, tag = tokens[index], tokens[index].tag
        if len(token.key) < 2 or tokens.excerpt.field in _NAMELESS or token.key in ORGANISATIONS:
            return None
        if token.key in GRAMMAR:
            is_paired = tokens[index - 1].key == "and" and tokens[index - 2].is_name
            is_likely = tag.person > 0.7 or (is_paired and token.key == "dot")
            return "given" if token.key in ("will", "may", "dot") and is_likely else None
        if is_medical(self._words, tokens, index) or cues.ROLE.fullmatch(token.key) or is_time(tokens, index):
            return None
        if is_plain_word(self._words, tokens, index):
            return None
        unfamiliar = self._words.is_unfamiliar(token.key)
        in_address = "address" in tokens.excerpt.topics_at(token.start) and token.key not in ADDRESS_WORDS
        is_coined = self._words.is_coined(token.key)
        is_short = len(token.key) < 3 or is_acronym(self._words, tokens, index)
        stands_out = (is_coined and not is_short) or (token.is_capitalised and token.gap == ", ")
        if in_address and (tag.place > 0.4 or (stands_out and tag.person < 0.5)):
            return "place"
        if in_address and token.key not in STATES and _is_bare_answer(tokens):
            return "place"
        if unfamiliar and tag.place > 0.7 and cues.PLACE_BEFORE.search(tokens.before(index)):
            is_large = token.key in STATES or token.key in self._words.countries
            return None if is_large else "place"
        return self._kind(tokens, index) if self._is_person(tokens, index, unfamiliar) else None

    def _is_person(self, tokens: Tokens, index: int, unfamiliar: bool) -> bool:
        token, tag, before = tokens[index], tokens[index].tag, tokens.before(index)
        listed, given = token.key in self._words.names, token.key in self._words.given_names
        if before.endswith("the ") and cues.HOUSEHOLD.match(tokens.after(index)):
            return unfamiliar or is_family_name(self._words, token.key)
        if before.endswith(" the ") and unfamiliar and token.key.removesuffix("s") != token.key:
            is_family = tag.person > 0.5 or token.key not in self._words.dictionary
            return token.key[:-1] in self._words.family_names and is_family
        if cues.DETERMINER.search(before) and not (unfamiliar and listed and tag.person > 0.5):
            return False
        if cues.BUSINESS.match(tokens.after(index)) and tag.person < 0.5 and not token.is_possessive:
            return given and unfamiliar and tag.organisation + tag.place < 0.9
        addressed = bool(cues.ADDRESSED.search(before))
        if is_acronym(self._words, tokens, index) and not (addressed and given):
            return False
        # A caller who types is careless with capitals.
        is_spared = listed and (tokens.excerpt.speaker == "caller" or token.key not in self._words.dictionary)
        if tokens.is_written_as_word(index) and not is_spared:
            is_expected = tokens.excerpt.speaker == "caller" and (addressed or "name" in tokens.excerpt.asked)
            if before[-2:-1].isdigit() or (tag.person < 0.3 and not is_expected):
                return False
        if is_placed_as_name(self._words, tokens, index):
            return True
        if unfamiliar:
            return self._is_rare_name(tokens, index, addressed)
        if cues.TITLE.search(before) and not cues.DETERMINER.search(tokens.before(index - 1)):
            is_family = is_family_name(self._words, token.key) and token.key not in FOLLOWERS
            return listed or is_family or tag.person > 0.3
        if given and (addressed or cues.PERSON_DOES.match(tokens.after(index))):
            following = tokens[index + 1].key
            return (
                tag.person > 0.05
                or token.is_capitalised
                or tokens.ends_phrase(index)
                or following in ("speaking", "available", "here")
            )
        return tag.person > (0.5 if listed or addressed or token.is_capitalised else 0.9)

    def _is_rare_name(self, tokens: Tokens, index: int, addressed: bool) -> bool:
        """In speech, a word that no dictionary has is a name unless it looks like something else."""
        token, tag, words = tokens[index], tokens[index].tag, self._words
        if tokens[index - 1].key in ("and", "or") and tokens[index - 2].is_name:
            return True
        # "Malia, M A L I A, Kahananui."
        if tokens[index - 1].is_name and SETTLED in token.gap and not words.is_only_a_word(token.key):
            return True
        if tag.place > 0.8 and not addressed and (token.key in STATES or token.key in words.countries):
            return False
        if token.key in words.given_names or (addressed and token.key in words.world_names):
            return True
        is_word = words.is_only_a_word(token.key)
        if is_word and not addressed and tag.person < 0.9:
            return False
        cue = tokens.excerpt.cue_before(token.start)
        if cue and cue[0] == "name" and not (is_word or token.text.isupper()) and content_words(cue[1]) <= 2:
            return True
        odds = 0 if is_word else words.name_odds(token.key)
        if tag.person > (0.3 if odds > _LIKE_A_TERM else 0.97) or (
            addressed and odds >= 0 and sum(tag) > 0.5
        ):
            return True
        if tokens.excerpt.speaker is None and not token.text.istitle():
            # A program's own words are in no dictionary either, but it seldom puts two side by side.
            is_said = sum(tag) > 0.5 or self._is_in_pair(tokens, index)
        else:
            is_said = not token.text.isupper() or tokens.excerpt.text.isupper()
        may_be_person = addressed or token.key in words.world_names or tag.person > _FAINT or sum(tag) > 0.5
        return (
            is_said
            and may_be_person
            and len(token.key) > 3
            and odds > _LIKE_A_NAME
            and not words.is_compound(token.key)
        )

    def _is_in_pair(self, tokens: Tokens, index: int) -> bool:
        """As registers write names: "okonkwo, chidi"."""
        return any(
            tokens[max(index, at)].gap in (" ", ", ", ",", "^") and self._words.is_coined(tokens[at].key)
            for at in (index - 1, index + 1)
        )

    def _is_joined_to_name(self, tokens: Tokens, index: int) -> bool:
        """The other word in "Short, not Shore", "Castle or maybe Knight" and "for Mercy and for Justice"."""
        token = tokens[index]
        if token.key in GRAMMAR or token.key in FOLLOWERS or token.key in ORGANISATIONS:
            return False
        for step in (-1, 1):
            at = index + step
            while abs(at - index) < 3 and tokens[at].key in ("not", "or", "and", "maybe", "for"):
                at += step
            links = {tokens[between].key for between in range(index + step, at, step)}
            if not tokens[at].is_name or self._aliases.kinds[tokens[at].key] == "place":
                continue
            is_expected = token.is_capitalised or "name" in tokens.excerpt.topics_at(token.start)
            is_other = (links & {"not", "or"} and is_expected) or (
                "and" in links and token.key in GIVEN_WORDS
            )
            if is_other and (step == 1 or tokens.ends_phrase(index) or tokens[index + 1].key in GRAMMAR):
                is_verb = token.key in cues.ALSO_VERBS and not tokens.ends_phrase(index)
                is_thing = cues.DETERMINER.search(tokens.before(index)) or is_medical(
                    self._words, tokens, index
                )
                return not (is_verb or is_thing or is_plain_word(self._words, tokens, index))
        return False

    def _is_known(self, tokens: Tokens, index: int) -> Kind | None:
        token, kinds = tokens[index], self._aliases.kinds
        kind = kinds.get(token.key)
        if len(token.key) < 2 or DISEASE.match(tokens.after(index)) or is_time(tokens, index):
            return None
        if kind is None:
            # "waltergreen" and "the garcias".
            cuts = range(4, min(len(token.key), 20))
            holds_name = any(token.key[:cut] in kinds or token.key[-cut:] in kinds for cut in cuts)
            is_coined = self._words.is_coined(token.key) and not self._words.is_compound(token.key)
            return "family" if (holds_name and is_coined) or self._is_joined_to_name(tokens, index) else None
        if not self._words.is_everyday(token.key):
            return kind
        beside_name = (tokens[index - 1].is_name and token.goes_on) or (
            tokens[index + 1].key in kinds
            and tokens[index + 1].goes_on
            and tokens[index + 1].key not in GRAMMAR
        )
        before = tokens.before(index)
        if token.key in GRAMMAR:
            is_verb = tokens[index + 1].key in ("you", "i", "we", "be", "it")
            greeted = cues.ADDRESSED.search(before) and not is_verb
            placed = beside_name or token.is_capitalised or cues.TITLE.search(before)
            return kind if placed or (greeted and token.key in ("will", "may")) else None
        if kind == "place":
            return kind if token.tag.place > 0.3 or token.is_capitalised or before.endswith(" in ") else None
        # A word that is nobody's name on any list, and was not spelled, may have been taken for one in error.
        is_unlisted = self._words.is_only_a_word(token.key) and not (
            is_family_name(self._words, token.key) or token.key in GIVEN_WORDS or token.key in self._spelled
        )
        is_word = (
            cues.DETERMINER.search(before)
            or cues.QUALIFIER.search(before)
            or (is_unlisted and not cues.ADDRESSED.search(before))
        )
        return kind if beside_name or not is_word or token.is_capitalised else None


def _is_bare_answer(tokens: Tokens) -> bool:
    """Two words that are no sentence, such as "forest ranch" in the middle of an address."""
    is_answer = tokens.excerpt.speaker == "caller" and "address" in tokens.excerpt.asked
    return is_answer and len(tokens.all) == 2 and all(token.key not in GRAMMAR for token in tokens.all)
