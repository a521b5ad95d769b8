"""Reading one code, or a set of codes."""

import re

from bedside.packs.grading import code_key
from bedside.packs.prose.sentences import NOTE, Sentence, sentences_of, without_dates
from bedside.packs.prose.stance import (
    Mention,
    Stance,
    clause_before,
    is_hedged,
    is_offered_instead,
    mention,
    settle,
    withholds,
)
from bedside.packs.prose.vocabularies import Vocabulary, vocabulary_of
from bedside.packs.question import Question

_LINKS = r"(?:\bis|\bare|\bwas|\bwere|\bwould be|\bshould be|'s|[:=|]|\bas|\bof)"
_FILLER = (
    r"(?:[ :(']+(?:the|an?|code|category|subcategory|rxcui|icd-10-cm|hcpcs|actually|simply)){0,3}[ :(']*$"
)
_ABOUT_ANOTHER = re.compile(
    r"\b(?:if|when|unless|whereas|while|whose|its own|in turn|other|related|similar|former|previous|old"
    r"|earlier|broader|non-billable|grandparent|before|until|prior|subsequent|sequela|note)\b",
    re.I,
)
_FOR_CASE = re.compile(r"\s*for ([^,]+),", re.I)
_RECOMMENDED = re.compile(
    r"^\s*(?:you (?:would |should |can )?)?(?:use|report|assign|want) (?:\S+ code |code )?$", re.I
)
_NOT_AN_INGREDIENT = re.compile(r"\b(?:brand|salt|precise|PIN|BN|SCDC?|SBDC?|component|dose form)\b", re.I)
_LIST_SEPARATOR = re.compile(r"(?:[\s,;/&\[\]'•]|\band\b)+")


def read_code(question: Question, text: str) -> str | None:
    vocabulary = vocabulary_of(question)
    if (listed := _bare_list(text, vocabulary)) is not None:
        return listed[0] if len(listed) == 1 else None
    sentences = sentences_of(without_dates(text))
    mentions, spelling = _mentions(question, sentences, vocabulary)
    if " billable " in question.question:
        mentions = _without_categories(mentions)
    return spelling.get(settle(mentions, sentences) or "")


def _without_categories(mentions: list[Mention[str]]) -> list[Mention[str]]:
    """In "type 2 is E11, which gives E11.9", the first is only a step on the way."""
    above = {found.value[:length] for found in mentions for length in range(3, len(found.value))}
    return [
        found.taken_as(Stance.ASIDE)
        if found.value in above and found.stance == Stance.MENTIONED and not found.after.startswith(" or ")
        else found
        for found in mentions
    ]


def read_set(question: Question, text: str) -> list[str] | None:
    vocabulary = vocabulary_of(question)
    if (listed := _bare_list(text, vocabulary)) is not None:
        return listed
    sentences = sentences_of(without_dates(text))
    mentions, spelling = _mentions(question, sentences, vocabulary)
    members = _members(mentions, question)
    if not members or withholds(sentences, max(found.stance for found in members)):
        return None
    if any(is_hedged(found) or is_offered_instead(found) for found in members):
        return None
    return list(dict.fromkeys(spelling[found.value] for found in members))


def _bare_list(text: str, vocabulary: Vocabulary) -> list[str] | None:
    """A reply of nothing but codes. Only here is "in" or "ny" read as a code."""
    words = [word.rstrip(".").upper() for word in _LIST_SEPARATOR.split(text) if word.rstrip(".")]
    if "OR" in words[1:-1] and " or " in text and ", or," not in text:
        return None
    if words and all(re.fullmatch(vocabulary.pattern, word) for word in words):
        return list(dict.fromkeys(code for word in words for code, _, _ in vocabulary.find(word)))
    # "E11 9" and "J 0570" are one code each, since grading ignores spaces.
    joined = "".join(words)
    return (
        [joined] if len(words) == 2 and "," not in text and re.fullmatch(vocabulary.pattern, joined) else None
    )


def _members(mentions: list[Mention[str]], question: Question) -> list[Mention[str]]:
    offered = [found for found in mentions if found.stance > Stance.DENIED]
    top = max((found.stance for found in offered), default=Stance.DENIED)
    if top >= Stance.LABELLED:
        labelled = {id(found.sentence) for found in offered if found.stance == top}
        return [found for found in offered if id(found.sentence) in labelled]
    # "Not in NY, CT or VT" denies all three.
    denied: Mention[str] | None = None
    members = []
    for found in mentions:
        if found.stance == Stance.DENIED or (denied and _continues(denied, found)):
            denied = found
        else:
            members.append(found)
    if question.citations[0].dataset == "rxnorm":
        members = [found for found in members if not _is_other_concept(found)]
    return [
        found
        for found in members
        if not (found.sentence.lead_in == NOTE or _ABOUT_ANOTHER.search(clause_before(found.before)))
    ] or members


def _continues(earlier: Mention[str], found: Mention[str]) -> bool:
    between = found.sentence.text[earlier.end : found.start][:200]
    return found.sentence is earlier.sentence and clause_before(between) == between


def _is_other_concept(found: Mention[str]) -> bool:
    """ "The brand Lipitor (153165) has the ingredient atorvastatin (83367)" offers only the second."""
    since_last_number = re.split(r"\d\d\b(?! (?i:mc?g|ml))", found.before)[-1]
    return bool(_NOT_AN_INGREDIENT.search(re.split(r"(?i)(?<!precise )ingredient", since_last_number)[-1]))


def _mentions(
    question: Question, sentences: list[Sentence], vocabulary: Vocabulary
) -> tuple[list[Mention[str]], dict[str, str]]:
    """Codes that the question itself names are its subject, not an answer."""
    asked = question.question.partition("?")[0]
    given = {code_key(code) for code, _, _ in vocabulary.find(asked)} | {question.as_of[:4]}
    asks_parent = " parent " in asked
    noun = "parent|level (?:up|above|higher)" if asks_parent else vocabulary.noun
    named_before = re.compile(rf"(?:\b(?:{noun})\b[^;]*|\bit|\bthat|\bthis) ?{_LINKS}{_FILLER}", re.I)
    named_after = re.compile(
        rf"(?: ?\([^()]*\))? is (?:the|its) (?:\S+ ){{0,3}}(?:{noun}|answer|one)\b", re.I
    )
    own_words = set(re.findall(r"[\w-]+", asked.lower())) | {"that", "this", "your"}

    def asserts(before: str, after: str) -> bool:
        clause = clause_before(before)
        if any(word.lower() not in own_words for word in _ABOUT_ANOTHER.findall(clause)):
            return False
        if (case := _FOR_CASE.match(clause)) and not own_words >= set(re.findall(r"[\w-]+", case[1].lower())):
            return False
        if asks_parent and any(code_key(code) not in given for code, _, _ in vocabulary.find(clause)):
            return False
        opens = not before.strip() and after.startswith((" - ", ":", " (", ", which"))
        if opens or (not asks_parent and _RECOMMENDED.search(clause)):
            return True
        return bool(named_after.match(after) or (named_before.search(clause) and clause[-3:] != "of "))

    places = [(sentence, *place) for sentence in sentences for place in vocabulary.find(sentence.text)]
    if not (places and vocabulary.names_only_without_codes):
        places += [
            (sentence, *place) for sentence in sentences for place in vocabulary.find_names(sentence.text)
        ]
    order = {id(sentence): position for position, sentence in enumerate(sentences)}
    mentions = []
    spelling: dict[str, str] = {}
    for sentence, code, start, end in sorted(places, key=lambda place: (order[id(place[0])], place[2])):
        key = code_key(code) or ""
        found = mention(key, sentence, start, end, asserts)
        # A subject that is offered as its own answer is a wrong answer rather than none.
        concludes = (
            found.stance == Stance.ASSERTED and found.before.endswith(" is ") and found.after in ("", ".")
        )
        if key not in given or found.stance >= Stance.LABELLED or concludes:
            mentions.append(found)
            spelling.setdefault(key, code)
    return mentions, spelling
