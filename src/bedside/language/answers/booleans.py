"""Reading true or false: a verdict where the reply gives one, or else what it states of the subject."""

import re
from collections.abc import Iterator
from dataclasses import replace

from bedside.language.answers.stance import Candidate, Reply, Stance, book
from bedside.language.clauses import clauses
from bedside.language.english import plain
from bedside.language.layout import MarkedSentence
from bedside.language.negation import is_hedged, polarity

# Each names a list of phrases, and with "not_" its opposite.
_PREDICATES = ("billable", "valid", "shortage", "opted_out", "excluded", "enrolled")
_CODE_OR_YEAR = re.compile(r"\b(?:[a-z]\d\w[\w.]*|\d{10}|(?:19|20)\d\d)\b")
_FIELD = re.compile(r"(?:^|; )(?!so |thus |hence |therefore )[\w ]{1,30} :$")


def read_boolean(question: str, text: str) -> bool | None:
    reply: Reply[bool] = Reply(text)
    sentences = [each for each, _ in reply.sentences]
    if len(sentences) == 1 and book.short_answer.match(sentences[0].words):
        return not sentences[0].words.endswith("not")
    verdicts = [each for sentence, lead_in in reply.sentences for each in _verdicts(sentence, lead_in)]
    if not any(each.stance > Stance.MENTIONED for each in verdicts):
        stated = set(_stated(question, sentences))
        if stated or not verdicts:
            return stated.pop() if len(stated) == 1 and not reply.withholds(Stance.MENTIONED) else None
    verdict = reply.settle(verdicts)
    if verdict is None or any(each.stance == Stance.FINAL for each in verdicts):
        return verdict
    if any(each.value != verdict and each.stance >= Stance.ASSERTED for each in verdicts):
        return None
    # "Yes, it is not billable." Only a sentence that says nothing else can contradict a verdict.
    bare = [each for each in sentences if book.plain_statement.match(each.words)]
    return None if bare and (not verdict) in set(_stated(question, bare)) else verdict


def _verdicts(sentence: MarkedSentence[bool], lead_in: str) -> Iterator[Candidate[bool]]:
    sentence = replace(sentence, words=book.choices.sub("", sentence.words).strip())
    for word in book.verdict.finditer(sentence.words):
        found = Candidate(bool(book.yes.match(word[0])), sentence, lead_in, *word.span())
        before, after = found.before, found.after
        if not (book.ends_verdict.match(after) or (found.opens and book.runs_on.match(after))):
            continue
        is_concession = before.endswith(",") and after.startswith(", but")
        if is_concession or (word[0] in ("yes", "no") and book.courtesy.match(after)):
            continue
        found.weighed(lambda each: book.calls_verdict.search(each.before))
        if before.split()[-1:] == ["not"] and word[0] in ("true", "false", "correct"):
            found.value, found.stance = not found.value, Stance.ASSERTED
        elif found.opens and not found.is_listed:
            found.stance = max(found.stance, Stance.ALONE)
        elif word[0].endswith("correct") and not before.endswith("that is"):
            continue
        elif found.stance == Stance.ASSERTED and (found.is_listed or _FIELD.search(before)):
            found.stance = Stance.MENTIONED  # a detail, such as "Header: no"
        yield found


def _stated(question: str, sentences: list[MarkedSentence[bool]]) -> Iterator[bool | None]:
    """What each clause says of what was asked, as "E11 is not billable" does. A hedge says None."""
    asked = plain(question)
    for name in [each for each in _PREDICATES if getattr(book, each).search(asked)][:1]:
        for sentence, clause in ((each, part) for each in sentences for part in clauses(each.words)):
            value = polarity(clause, getattr(book, name), getattr(book, f"not_{name}"))
            # A row's other cells say which code it is about.
            subjects = _CODE_OR_YEAR.findall(sentence.words if sentence.kind == "row" else clause)
            others = {*subjects, *book.conditional.findall(clause)}.difference(asked.split())
            if value is not None and not others and not sentence.words.endswith("?"):
                yield None if is_hedged(clause) or " or not" in clause else value
