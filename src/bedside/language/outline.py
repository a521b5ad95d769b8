"""A message as its sentences, each with the list or table that follows it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from bedside.language.acts import Act
from bedside.language.english import plain
from bedside.language.gist import Cue, Worded
from bedside.language.layout import without_markup
from bedside.language.segments import segments
from bedside.language.terms import terms_in

# Lists that Markdown does not know: "a)", "Option B:" and a keycap.
_OTHER_MARK = re.compile(r"(?i)\(?([a-h])\) |option (\w)[:.)] |(\d)\ufe0f?\u20e3 ?")
_FIELD = re.compile(r"([^:?\d]{1,30}): +\S")
_PLACE_COLUMN = re.compile(r"(?i)location|office|clinic|site|where")
_RULE = re.compile(r"[ |]*\r?\n[ |:]*--")


@dataclass
class Part(Worded):
    """A sentence or an item, without its markup. An item has the text of the items that are nested in it."""

    text: str
    acts: frozenset[Act] = frozenset()
    mark: str = ""
    items: list["Part"] = field(default_factory=list)

    is_aside = Cue("aside")
    invites = Cue()
    requests = Cue()
    picks = Cue()
    lists_actions = Cue()

    @cached_property
    def is_summary(self) -> bool:
        """Its items are the fields of one thing, such as "Date: May 3", and not things to choose from."""
        labels = [found[1] for item in self.items if (found := _FIELD.match(item.text))]
        fields = [label for label in labels if not terms_in(label)]
        kinds = [{term.dimension for term in terms_in(item.text)} for item in self.items]
        are_alike = len(kinds) > 1 and bool(set.intersection(*kinds))
        if re.search(r"\b(?:confirm|summary)\b", self.words):
            fields = [
                it.text
                for it, kind in zip(self.items, kinds, strict=True)
                if "?" not in it.text and (kind or ": " in it.text)
            ]
        return 2 * len(fields) > len(self.items) > 1 and not are_alike


def outline(text: str, acts: Mapping[int, frozenset[Act]]) -> list[Part]:
    """`acts` is by where each sentence starts."""
    visible = without_markup(text).replace("’", "'")
    parts: list[Part] = []
    places: set[int] = set()
    last_line, list_indent, was_item = -1, 0, False
    for start, end, kind in segments(text):
        line = text.rfind("\n", 0, start) + 1
        before, said = text[line:start], " ".join(visible[start:end].split())
        part = Part(re.sub(r" (?=[,.:?])", "", said), acts.get(start, frozenset()))
        indent = len(before) - len(before.lstrip())
        is_same_line, last_line = line == last_line, line
        if kind == "row":
            cells = [cell.strip() for cell in part.text.strip(" |").split("|")]
            if _RULE.match(text, end):
                places = {place for place, cell in enumerate(cells) if _PLACE_COLUMN.fullmatch(cell)}
                continue
            cells = [f"at {cell}" if place in places else cell for place, cell in enumerate(cells)]
            part.mark = cells.pop(0) if cells[0].isdigit() else ""
            part.text = (": " if len(cells) == 2 else ", ").join(cells)
        elif other := _OTHER_MARK.match(part.text):
            kind, part.mark, part.text = "item", other[other.lastindex or 0], part.text[other.end() :]
        elif not is_same_line:
            part.mark = re.sub(r"\D", "", before)
        is_alone = not is_same_line and not text[end:].partition("\n")[0].strip()
        is_item = kind in ("item", "row") or (is_alone and _is_unmarked_item(part.text, text, end))
        items = parts[-1].items if parts else []
        # `part.words` would be cached before the rest of the item is added.
        if was_item and plain(part.text) in ("or", "and"):
            items[-1].text += f" {part.words}"
            continue
        if was_item and (is_same_line or indent > list_indent):
            items[-1].text += f"{' ' if is_same_line else ', '}{part.text}"
            items[-1].acts |= part.acts
            continue
        if is_item:
            parts = parts or [Part("")]
            parts[-1].items.append(part)
            list_indent = indent
        else:
            parts.append(part)
        was_item = is_item
    return parts


def _is_unmarked_item(line: str, text: str, end: int) -> bool:
    """A line of its own such as "Monday: 8:00, 9:00" or "Doctor: Rao", unless it heads a list."""
    heads_a_list = re.match(r"[*\s]*\n\s*(?:[-*•]|\d[.)]) ", text[end : end + 20])
    if heads_a_list or line.endswith(("?", ":", ".", "!")) or "\n" not in text.strip():
        return False
    return bool(_FIELD.match(line) or any(term.start < 2 for term in terms_in(line)))
