"""From a reply as it was typed to the plain sentences that the agent itself wrote."""

import re
import unicodedata
from dataclasses import dataclass

_TYPOGRAPHY = str.maketrans(
    {"‘": "'", "’": "'", "“": '"', "”": '"', "‐": "-", "‑": "-", "−": "-", "–": " - ", "—": " - ", "\r": "\n"}
)
_STRUCK_OUT = re.compile(r"~~[^~\n]{1,200}~~")
_TAGGED_ANSWER = re.compile(r"<answer>|\\boxed\b", re.I)
_LINK = re.compile(r"\]\([^()\s]{1,500}\)|https?://\S+|(?<=[a-z.])\[\^?\d{1,2}\]")
_MARKUP = re.compile(r"</?[a-z]{1,12} ?/?>|```[a-z]{0,12}\n|\\(?:text\w{0,2}|math\w{2})|\\[\[\]()]", re.I)
_DECORATION = re.compile(r"[*`#$\\{}\"]|(?<!\w)_+|(?<!_)_+(?!\w)|[\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]")
_BULLET = re.compile(r"^[ \t]{0,12}(?:[*+•-]|\d{1,2}[.)])[ \t]+(?=\S)", re.M)
_ABBREVIATION = r"(?<!\b[A-Z]\.[A-Z]\.)(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bvs\.)(?<!\b[DM]r\.)(?<!\bSt\.)"
_SENTENCE_END = re.compile(rf"(?<=[.!?]){_ABBREVIATION} ")
_ASKS = re.compile(r"\W*(?:question\W+)?(?:is|was|are|were|does|did|what|which|who|how|on|as of|in)\b", re.I)
_DOUBTS = re.compile(r"\W*(?:is|was) it\b", re.I)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DATE = re.compile(rf"\b(?:{_MONTH} (?:\d\d?(?:st|nd|rd|th)?,? )?|\d\d? {_MONTH} )\d{{4}}\b", re.I)
_ITEM = "\u2022"
_NOTE = re.compile(r"\W{0,3}(?:note|disclaimer|source|caveat):", re.I)
# The lead-in of every sentence of a closing remark.
NOTE = "note:"


@dataclass(frozen=True)
class Sentence:
    text: str
    lead_in: str = ""
    """The heading, or the sentence ending in a colon, that introduces it."""
    is_item: bool = False


def own_words(reply: str, question: str) -> str:
    """The reply without markup, and without any sentence of the question that it repeats."""
    text = _plain(reply)
    for asked in _SENTENCE_END.split(_plain(question)):
        text = text.replace(asked, "\n")
    return text


def without_dates(text: str) -> str:
    """The figures in "April 1, 2026" are neither codes nor counts."""
    return _DATE.sub("that day", text)


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY)
    text = _TAGGED_ANSWER.sub("\nAnswer: ", _STRUCK_OUT.sub("", text))
    text = _BULLET.sub(_ITEM, _MARKUP.sub(" ", _LINK.sub("", text)))
    return "\n".join(" ".join(line.split()) for line in _DECORATION.sub("", text).split("\n"))


def sentences_of(text: str) -> list[Sentence]:
    """Questions are left out: restating one, or offering more help, answers nothing."""
    found = []
    lead_in, in_list = "", False
    for line in filter(None, (line.strip(" >|") for line in text.split("\n"))):
        is_item = line.startswith(_ITEM)
        if in_list and not is_item:
            lead_in = ""
        pieces = _SENTENCE_END.split(line.lstrip(_ITEM + " "))
        for position, piece in enumerate(pieces):
            if not (piece.endswith("?") and _ASKS.match(piece) and not _DOUBTS.match(piece)):
                led_by = NOTE if _NOTE.match(line) else "" if position else lead_in
                found.append(Sentence(piece, led_by, is_item))
        in_list = is_item
        if pieces[-1].endswith(":") or pieces[-1].lower() in ("answer", "final answer"):
            lead_in, in_list = pieces[-1].removesuffix(":")[-200:] + ":", False
        elif not is_item:
            lead_in = ""
    return found
