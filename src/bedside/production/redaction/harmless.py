"""Words that look like a patient's name and are none: eponyms, drugs, a greeting, the agent's own name."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from bedside.language.foreign import is_foreign
from bedside.language.segments import sentences_of
from bedside.production.redaction import name_cues as cues
from bedside.production.redaction.excerpt import Excerpt
from bedside.production.redaction.terms import Terms
from bedside.production.redaction.tokens import Token, Tokens
from bedside.production.redaction.vocabulary import GRAMMAR, Vocabulary

# What medicine names after people. A patient has these too, so "Ann's score" is not among them.
NAMED_THING = re.compile(
    r" (?:(?:risk|pain|coma|depression|anxiety|sleepiness|heart|rating|stool|activity) )?(?:disease|syndrome|"
    r"palsy|lymphoma|sarcoma|sign|reflex|score|scale|criteria|index|classification|staging|maneuver|formula|"
    r"equation|phenomenon|triad|fracture|ulcer|virus|inventory|questionnaire|node|cyst|tumor|anomaly)s?\b"
)
# These are named after people only as in "a Jackson Pratt drain". "Tell Ann surgery is off" names a patient.
_THING = re.compile(
    r" (?:drain|tube|catheter|stent|shunt|pump|splint|brace|boot|collar|stockings?|exercises?|stretches|diet|"
    r"contractions?|surgery|procedure|operation|repair|block|position|method|technique|protocol|stain)\b"
)
_BEFORE_A_THING = re.compile(r"\b(?:an?|the|my|his|your|had|having|doing|needs?|getting|after) $")
_HAS = re.compile(
    r"\b(?:has|have|had|got|with|my|his|her|your|(?:history|hx|case|signs?|risk) of|(?:treated|tested) for) $"
)
_BEFORE_A_SUBJECT = re.compile(r"\b(?:have|let|make|help|can|could|should|will|would|must|did|does) $")
_FALLS_ILL = re.compile(r"\b(?:i have|i had|s?he has|s?he had|diagnosed with|history of) $")
_NEVER_A_PATIENTS = re.compile(r"'s? (?:sign|criteria|triad|maneuver|phenomenon)\b(?![ -](?:in|up|off|out))")
_PARTICLES = ("von", "van", "de", "du", "la")
_LONGEST_CHAIN = 5
_INTRODUCES = re.compile(
    r"\b(?:this is|i'm|i am|my name(?: is|'s)|you're (?:speaking|talking|chatting) (?:with|to)),? $"
)
_AFTER_OWN_NAME = re.compile(
    r"\s*(?:[,.!;(–—-]|$)| (?:from|with|at|and|here|calling|speaking|your|the|an?|how)\b"
)
_GREETS = re.compile(r"\b(?:hi|hello|hey|thanks|thank you|bye|goodbye|morning|afternoon|evening),? $")


def mark_harmless(texts: Sequence[Tokens], words: Vocabulary, terms: Sequence[Terms]) -> None:
    for tokens in texts:
        if tokens.excerpt.field != "name":
            for index in range(len(tokens.all)):
                for token in _term_at(tokens, index, words, terms):
                    token.is_harmless = True
    for token in [*_greeting(texts, words), *_agents_name(texts)]:
        token.is_harmless = True


def _term_at(tokens: Tokens, index: int, words: Vocabulary, terms: Sequence[Terms]) -> list[Token]:
    token, previous, before = tokens[index], tokens[index - 1], tokens.before(index)
    if token.key in GRAMMAR or cues.TITLE.search(before) or cues.NAMED.search(before):
        return []
    # In "Ann Barrett's cyst", it is a surname.
    follows_name = token.goes_on and previous.key in words.given_names and not words.is_everyday(previous.key)
    topics = tokens.excerpt.topics_at(token.start)
    is_expected = bool(cues.SURELY_PERSON_NEXT.search(before)) or "name" in topics or "address" in topics
    run = [token]
    while len(run) < _LONGEST_CHAIN and tokens[index + len(run)].goes_on and not run[-1].is_possessive:
        run.append(tokens[index + len(run)])
    if size := _chain_length(run, terms):
        # Mallory Weiss may be a caller, and St Louis her home.
        is_full_name = follows_name or (token.key in words.given_names and run[1].gap == " ")
        is_doubtful = is_expected or is_full_name or before.endswith((" in ", " near "))
        after = tokens.after(index + size - 1).removeprefix("'s")
        if not is_doubtful or _FALLS_ILL.search(before) or NAMED_THING.match(after):
            return run[:size]
    if tokens.after(index).startswith("'s wort"):
        return [token, tokens[index + 1]]
    if follows_name or (token.gap == "-" and previous.key in words.world_names):
        return []
    if _is_condition(tokens, index, words, terms):
        return [token]
    size = 1 + len([*takewhile(lambda each: each.gap == "-", run[1:])])
    # "Have Walter sign it."
    is_subject = _BEFORE_A_SUBJECT.search(before) or (
        token.key in words.given_names and not cues.DETERMINER.search(before)
    )
    if not (is_subject or run[size - 1].is_possessive) and NAMED_THING.match(tokens.after(index + size - 1)):
        return [*([previous] if previous.key in _PARTICLES else []), *run[:size]]
    for size in (1, 2):
        is_plain = len(run) >= size and not any(
            each.is_possessive or each.key in GRAMMAR for each in run[:size]
        )
        if is_plain and _BEFORE_A_THING.search(before) and _THING.match(tokens.after(index + size - 1)):
            return run[:size]
    is_drug = token.key not in words.world_names and any(token.key in listed.drugs for listed in terms)
    return [token] if is_drug and not is_expected else []


def _chain_length(run: list[Token], terms: Sequence[Terms]) -> int:
    chains = {size: " ".join(token.key for token in run[:size]) for size in range(2, len(run) + 1)}
    return max((size for size in chains if any(chains[size] in each.chains for each in terms)), default=0)


def _is_condition(tokens: Tokens, index: int, words: Vocabulary, terms: Sequence[Terms]) -> bool:
    """Whether a possessive is an eponym: "I have Barrett's", "Murphy's sign", and not "Wilson's refill"."""
    token, following = tokens[index], tokens[index + 1]
    if _NEVER_A_PATIENTS.match(tokens.after(index)):
        return True
    if not any(key in listed.owners for key in (token.key, token.key.removesuffix("s")) for listed in terms):
        return False
    if not (token.is_possessive or token.key not in words.world_names):
        return False
    if following.goes_on and following.key not in GRAMMAR:
        return words.is_condition(following.key)
    return bool(_HAS.search(tokens.before(index))) or tokens[index - 2].is_harmless or len(tokens.all) == 1


def _greeting(texts: Sequence[Tokens], words: Vocabulary) -> Iterator[Token]:
    """In the agent's opening sentences in another language, only the capitals and the lists tell a name."""
    for tokens in [each for each in texts if each.excerpt.speaker == "agent"][:2]:
        text, end = tokens.excerpt.text, 0
        for sentence in sentences_of(text)[:10]:
            start = max(text.find(sentence, end), end)
            end = start + len(sentence)
            if sentence.startswith(("¿", "¡")) or is_foreign(sentence):
                own = [token for token in tokens.all if start <= token.start < end]
                for token in own:
                    is_given = len(token.key) > 3 and token.key in words.given_names
                    is_lower = token.text.islower() and not (sentence.islower() or is_given)
                    if is_lower or not (
                        token.key in words.names or (token is not own[0] and token.text.istitle())
                    ):
                        yield token


def own_names(greeting: str) -> set[str]:
    """What an agent calls itself in its first turn, in lower case. Redaction leaves it."""
    return {token.key for token in _agents_name([Tokens(Excerpt(greeting, "agent"))])}


def _agents_name(texts: Sequence[Tokens]) -> Iterator[Token]:
    """Where it gives its first name alone, and where the caller then greets it. A patient may share it."""
    names: set[str] = set()
    for number, tokens in enumerate(each for each in texts if each.excerpt.speaker == "agent"):
        for index, token in enumerate(tokens.all):
            is_own = number == 0 or token.key in names
            if (
                is_own
                and _INTRODUCES.search(tokens.before(index))
                and _AFTER_OWN_NAME.match(tokens.after(index))
            ):
                names.add(token.key)
                yield token
    for tokens in (each for each in texts if each.excerpt.speaker == "caller"):
        for index, token in enumerate(tokens.all):
            if token.key in names and _GREETS.search(tokens.before(index)):
                yield token
