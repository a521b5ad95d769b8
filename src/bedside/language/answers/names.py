"""Reading a name, such as a labeler's or an ingredient's.

A name has no fixed form and may hold full stops and commas, so the expected one is used to find where
it ends. It earns nothing by merely appearing: it is weighed like any other name in the reply.
"""

import re
from collections.abc import Iterator

from bedside.language.answers.stance import Reply, Stance, book
from bedside.language.clauses import marked
from bedside.language.english import plain
from bedside.language.layout import without_markup
from bedside.language.segments import segments
from bedside.language.spoken import Mention

_MAX_NAME_WORDS = 8
_REACH = 40
_MARK = re.compile(r'[(;|\[:"!?\n—–]| - |(?<=xx)\.\s|\.?\s*$')
_OPENS = re.compile(r"[^\w\x00-\x1f]*")


def read_name(expected: str, text: str) -> str | None:
    letters = r"[\W_]{0,3}".join(re.escape(each) for each in expected if each.isalnum())
    closing = r"\)?" if expected.endswith(")") else r"(?:\.(?= +[a-z(-]|,))?"
    written = re.compile(rf"(?<!\w)(?i:{letters})(?!\w){closing}")
    visible = without_markup(text)
    if written.fullmatch(visible.strip(" .\n")):
        return visible.strip()
    # With the expected name as one word, none of its own words or marks can end it.
    held = written.sub(lambda name: "X".ljust(len(name[0]), "x"), visible)
    spans = dict(sorted(_spans(held, text, is_capitalised=not expected.islower())))
    for start, end in (name.span() for name in written.finditer(visible)):
        before = marked(held[max(0, start - _REACH) : start].rpartition("\n")[2])
        if _end_of_name(held, start, end + _REACH) == end and book.opens_name.search(before):
            spans.setdefault((start, end), False)
    called = {visible[start:end] for (start, end), is_called in spans.items() if is_called}
    names = [Mention(visible[start:end], start, end, "") for start, end in spans if plain(held[start:end])]
    reply = Reply(text, names)
    found = reply.candidates(lambda each: each.value in called or book.is_the_name.match(each.after))
    # After a comma it may be the second of a list.
    found = [each for each in found if each.stance >= Stance.ASSERTED or not each.before.endswith(",")]
    # "Understood." is no rival to a name that the reply goes on to give.
    if called:
        found = [
            each for each in found if each.value in called or each.is_listed or written.match(each.value)
        ]
    name = reply.settle(found)
    return None if any(each.value == name and book.another_name.match(each.after) for each in found) else name


def _spans(held: str, text: str, is_capitalised: bool) -> Iterator[tuple[tuple[int, int], bool]]:
    """Where a name may stand, and whether the words around call it the one that was asked for."""
    for number, (first, last, kind) in enumerate(segments(text)):
        sentence, words = held[first:last], _blanked(held[first:last])
        for start in _after_calling(sentence, words, is_capitalised):
            span = _name_from(held, first + start, last)
            if not book.no_name_follows.match(words, span[0] - first):
                yield span, True
        after_preamble = max(0, sentence.find(",")) if book.preamble.match(words) else 0
        start, end = _name_from(held, first + after_preamble, last)
        said, rest = plain(held[start:end]), held[end:last].strip()
        stands_apart = number == 0 or kind == "item" or not sentence.rstrip().endswith((".", "!", "?"))
        is_remark = len(said.split()) > _MAX_NAME_WORDS or book.no_name.search(f"{said} {plain(rest[:4])}")
        if book.is_the_name.match(plain(rest)):
            yield (start, end), True
        elif stands_apart and not is_remark and kind != "heading" and not re.search("^:|[:!]$", rest):
            yield (start, end), False


def _after_calling(sentence: str, words: str, is_capitalised: bool) -> Iterator[int]:
    """The end of each "the labeler is", "Labeler:" or "it's"."""
    yield from (each.end() for each in book.calls_name.finditer(words))
    labels = re.finditer(r"[^:|.!]{1,40}[:|]", sentence)
    yield from (each.end() for each in labels if book.name_noun.search(_blanked(each[0])))
    for each in book.may_call_name.finditer(words):
        following = sentence[each.end() :].lstrip()
        if not (following[:1].islower() if is_capitalised else book.remark.match(_blanked(following))):
            yield each.end()


def _blanked(text: str) -> str:
    """In lower case with spaces for marks, and as long as before."""
    return re.sub(r"[^a-z\d';]", " ", text.replace("İ", "I").lower())


def _name_from(held: str, start: int, last: int) -> tuple[int, int]:
    opening = _OPENS.match(held, start, last)
    start = opening.end() if opening else start
    return start, _end_of_name(held, start, last)


def _end_of_name(held: str, start: int, last: int) -> int:
    mark = _MARK.search(held, start, last)
    name = held[start : mark.start() if mark else last]
    word = book.ends_name.search(_blanked(name), 1)
    return start + len(name[: word.start() if word else None].rstrip(" ,.'"))
