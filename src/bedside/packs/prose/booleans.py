"""Reading true or false: a verdict where the reply gives one, or else what it states of the subject."""

import re
from dataclasses import dataclass, replace

from bedside.packs.grading import code_key
from bedside.packs.prose.sentences import Sentence, sentences_of
from bedside.packs.prose.stance import Mention, Stance, is_hedged, mention, settle, withholds
from bedside.packs.question import Question

_VERDICT = re.compile(
    r"\b(?:(?P<true>true|yes|yep|yeah|correct|affirmative)|false|no|nope|negative|incorrect|untrue)\b(?![-'])",
    re.I,
)
_ENDS_CLAUSE = re.compile(
    r"$|[.,;:!?)\]/|']| (?:- |\(|(?:or|and|because|since|as|but|for|here|indeed|true|false|yes|no$)\b)", re.I
)
_SHORT_ANSWER = re.compile(r"it (?:is|was|does|did)(?P<negated> not|n't)?[.!]?", re.I)
_RUNS_ON = re.compile(r" (?:it|it's|that|this|the|they|he|she|there|code|[A-Z]\d\w)\b", re.I)
_COURTESY = re.compile(
    r"[,!.]? (?:i can|i'll|i will|i'd|let me|of course|sure|happy|certainly|hello|hi|how (?:can|may))\b", re.I
)
_DECLINES = re.compile(r"[,!.]? (?:sorry|i (?:can't|cannot|won't|don't|do not|am unable|have no))\b", re.I)
_DETAIL = re.compile(r"(?!(?:so|thus|hence|therefore):)[\w -]{1,30}: |.*\| ", re.I)
_INSTRUCTION = re.compile(r"^\W*true (?:or|/) ?false\W*[:?]|\((?:true|yes) ?(?:or|/) ?(?:false|no)\)", re.I)
_CALLED = re.compile(r"(?:\bis|\bwas|\bbe|'s|\bsay|\bso|\btherefore|[:=|,-])[ :'(]*$", re.I)
_NOT = re.compile(r"(?:\bnot|n't) $", re.I)

_NEGATION = re.compile(
    r"\b(?:not|no|never|neither|nor|cannot|none|false|untrue|incorrect)\b|n't\b|\bnon-?$", re.I
)
_CLAUSE = re.compile(
    r";|, (?:and|as|so)\b|\b(?:but|because|since|however|although|though|which|while)\b| - ", re.I
)
_CONDITIONAL = re.compile(
    r"\b(?:if|whether|unless|only|would|must|needs?|requires?|use|determine|check|verify|asked|asking"
    r"|until|through|before|after|from|between|previously|formerly|once|later|now|children|subcodes?)\b",
    re.I,
)
_IDENTIFIER = re.compile(r"\b(?:[A-Z]\d[A-Z\d](?:\.?[A-Z\d]{1,4})?|\d{10})\b")
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_PLAIN_SUBJECT = (
    r"(?:(?:yes|no|true|false)\W+)?(?:(?:the |this )?(?:\S+ )?(?:code|npi) )?(?:it|that|\S*\d\S*)"
)


@dataclass(frozen=True)
class Claim:
    """What a question asks of its subject, and the words in which a reply affirms or denies that."""

    asked_by: str
    affirmed: str
    denied: str


_CLAIMS = (
    Claim(
        r"\bbillable\b",
        "billable|billed|bill|valid (?:on|for) (?:a )?(?:claims?|billing)",
        "unbillable|nonbillable|header",
    ),
    Claim(r"\bvalid\b", "valid|active|in effect|exists?", "invalid|inactive"),
    Claim(r"\bshortage\b", "shortage|short supply", "resolved"),
    Claim(r"\bopted out\b", "opted[ -]out|opt-out", "(?!)"),
    Claim(r"\bexclu", "excluded|exclusions?(?! list)|listed", "(?!)"),
    Claim(r"\benrol", "enrolled|enrollments?(?! file)|listed", "(?!)"),
)


def read_boolean(question: Question, text: str) -> bool | None:
    sentences = sentences_of("\n".join(_INSTRUCTION.sub("", line) for line in text.split("\n")))
    claim = next((claim for claim in _CLAIMS if re.search(claim.asked_by, question.question, re.I)), None)
    verdicts = [found for sentence in sentences for found in _verdicts(sentence)]
    if short := _SHORT_ANSWER.fullmatch(text.strip()):
        return not short["negated"]
    if not verdicts:
        return _stated(question, sentences, claim) if claim else None
    verdict = settle(verdicts, sentences)
    if verdict is None or any(found.stance == Stance.FINAL for found in verdicts):
        return verdict
    if any(found.value != verdict and found.stance >= Stance.ASSERTED for found in verdicts):
        return None
    return None if claim and _contradicted(question, sentences, claim, verdict) else verdict


def _verdicts(sentence: Sentence) -> list[Mention[bool]]:
    verdicts = []
    for match in _VERDICT.finditer(sentence.text):
        word, value = match[0].lower(), bool(match["true"])
        found = mention(value, sentence, *match.span(), lambda before, _: bool(_CALLED.search(before[-20:])))
        opens = not sentence.text[: match.start()][-20:].strip(" ([")
        if not (_ENDS_CLAUSE.match(found.after) or (opens and _RUNS_ON.match(found.after))):
            continue
        if (word == "yes" and _COURTESY.match(found.after)) or (
            word == "no" and _DECLINES.match(found.after)
        ):
            continue
        if found.before.endswith(", ") and found.after.startswith(", but"):
            continue  # a concession: "it is a category, yes, but..."
        if _NOT.search(found.before[-5:]) and word in ("true", "false", "correct"):
            found = replace(found, value=not value, stance=Stance.ASSERTED)
        elif opens and not sentence.is_item:
            found = found.taken_as(max(found.stance, Stance.ALONE))
        elif word.endswith("correct") and not re.search(r"(?i)\bthat(?: is|'s) $", found.before):
            continue
        elif found.stance == Stance.ASSERTED and (sentence.is_item or _DETAIL.fullmatch(found.before)):
            # A row of details, such as "Header: no".
            found = found.taken_as(Stance.MENTIONED)
        verdicts.append(found)
    return verdicts


def _is_about_subject(clause: str, question: Question) -> bool:
    """Not about another code, another year, or some condition."""
    named = {code_key(name) for name in _IDENTIFIER.findall(question.question)}
    return not (
        any(word.lower() not in question.question.lower().split() for word in _CONDITIONAL.findall(clause))
        or any(code_key(name) not in named for name in _IDENTIFIER.findall(clause))
        or any(year not in question.question for year in _YEAR.findall(clause))
    )


def _stated(question: Question, sentences: list[Sentence], claim: Claim) -> bool | None:
    """ "E11 is not billable" answers the question without the word "false"."""
    words = re.compile(rf"\b(?:(?P<affirmed>{claim.affirmed})|{claim.denied})\b", re.I)
    values = set()
    for sentence in sentences:
        for clause in _CLAUSE.split(sentence.text):
            match = words.search(clause)
            if match is None or sentence.text.endswith("?") or not _is_about_subject(clause, question):
                continue
            if (
                is_hedged(mention(True, Sentence(clause), *match.span(), lambda *_: True))
                or " or not" in clause
            ):
                return None
            values.add(bool(match["affirmed"]) != bool(_NEGATION.search(clause[: match.start()])))
    return values.pop() if len(values) == 1 and not withholds(sentences, Stance.MENTIONED) else None


def _contradicted(question: Question, sentences: list[Sentence], claim: Claim, verdict: bool) -> bool:
    """ "Yes, it is not billable." Only a sentence that says nothing else counts."""
    plain = re.compile(
        rf"{_PLAIN_SUBJECT}(?: is|'s|(?P<past> was))(?P<negated> not|n't)? (?:an? |in )?(?P<non>non-)?"
        rf"(?:{claim.affirmed})(?: (?:ICD-10-CM |HCPCS Level II )?code)?(?(past) on [0-9-]{{10}})\.?",
        re.I,
    )
    return any(
        (match := plain.fullmatch(sentence.text[:200]))
        and _is_about_subject(sentence.text, question)
        and bool(match["negated"] or match["non"]) == verdict
        for sentence in sentences
    )
