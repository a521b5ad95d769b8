"""E-mail addresses, written or spoken, and links, which lead to recordings and records."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from bedside.language.spoken.numbers import DIGITS, TEENS, TENS
from bedside.language.spoken.words import Words
from bedside.production.redaction.aliases import Aliases
from bedside.production.redaction.passage import SETTLED, Passage, content_words
from bedside.production.redaction.vocabulary import GRAMMAR, key_of

_WRITTEN = re.compile(r"(?<![\w.+%-])[\w.+%'-]{1,64} ?@ ?[\w-]{1,63}(?:\.[\w-]{1,63}){0,5}")
_LINK = re.compile(r"(?i)\b(?:https?|wss?|s3)://[^\s\"'<>]*[^\s\"'<>.,;)]")
_HOSTS = "g ?mail|yahoo|hot ?mail|outlook|i ?cloud|a ?o ?l|proton ?mail|comcast"
_DOMAIN = re.compile(
    r"(?i)\bat,? (?:u[hm]+,? )?(?:(?:(?!at\b)[\w-]{1,30}[ .]){1,12}?(?:dot |(?<=\.))"
    r"(?:com|org|net|edu|gov|io|co|us|me|info|biz|c o m|(?<=dot )[a-z]{2})"
    rf"(?:(?: dot |\.)(?:uk|au|mx|in))?|{_HOSTS})\b"
)
_JOINERS = {"dot", "period", "underscore", "dash", "hyphen", "plus"}
_NUMBER_WORDS = {*DIGITS, *TEENS, *TENS, "oh", "hundred", "thousand", "double"}
_BEFORE_AN_ADDRESS = {"send", "sent", "use", "file", "mail", "online", "website", "portal", "visit", "site"}
_LONGEST_MAILBOX = 40


def hide_emails(passages: Sequence[Passage], aliases: Aliases) -> None:
    for passage in passages:
        for match in _LINK.finditer(passage.text):
            # A page that the agent reads out is public unless its address holds a number or a query.
            if passage.speaker is None or re.search(r"[?\d]", match[0]):
                passage.replace(*match.span(), lambda: "https://example.com/removed")
        if "@" in passage.text:
            for match in _WRITTEN.finditer(passage.rest()):
                _hide(passage, *match.span(), match[0].partition("@")[0], aliases, "{}@example.com")
        _hide_spoken(passage, aliases)
    turns = [passage for passage in passages if passage.speaker == "caller"]
    for turn, following in pairwise(turns):
        has_domain = _DOMAIN.search(following.text) or _DOMAIN.match(f"at {following.text[:100]}")
        if "email" in turn.asked and "email" in following.asked and has_domain:
            _hide_first_half(turn, aliases)


def _hide_first_half(passage: Passage, aliases: Aliases) -> None:
    said = passage.rest().rstrip(" .,?!").removesuffix(" at")
    start = _mailbox_start(said)
    if SETTLED not in said and start < len(said) and content_words(said) <= 4:
        _hide(passage, start, len(said), said[start:], aliases, "{}")


def _hide_spoken(passage: Passage, aliases: Aliases) -> None:
    text = passage.rest()
    domains = list(_DOMAIN.finditer(text))
    for domain in domains:
        window = max(0, domain.start() - 250)
        start = window + _mailbox_start(text[window : domain.start()])
        if mailbox := text[start : domain.start()].strip():
            _hide(passage, start, domain.end(), mailbox, aliases, "{} at example dot com")
        elif "email" in passage.asked:
            passage.replace(*domain.span(), lambda: "at example dot com")
    # The domain may come in a later turn.
    if not domains and "email" in passage.asked and passage.speaker and content_words(text) <= 4:
        said = text.rstrip(" .,?!").removesuffix(" at")
        start = _mailbox_start(said)
        if re.search(r"(?i)\w (?:dot|underscore) \w", said[start:]):
            _hide(passage, start, len(said), said[start:], aliases, "{}")


def _mailbox_start(text: str) -> int:
    words = Words(text)
    index = len(words)
    while index and len(words) - index < _LONGEST_MAILBOX:
        word, before = words[index - 1], words[index - 2]
        if word.text == "in" and before.text == "as":
            index -= 2
            continue
        if word.text == "number" and before.text == "the":
            index -= 2
            continue
        belongs = len(word.text) == 1 or word.text in _JOINERS or word.text in _NUMBER_WORDS
        joined = words[index].text in _JOINERS or before.text in _JOINERS or word.gap in (".", "")
        if not (belongs or joined) and (key_of(word.text) in GRAMMAR or word.text in _BEFORE_AN_ADDRESS):
            break
        index -= 1
        if word.gap.strip() not in ("", ".", "-", ",") or (word.gap == ". " and len(word.text) > 1):
            break
    return words[index].start if index < len(words) else len(text)


def _hide(passage: Passage, start: int, end: int, mailbox: str, aliases: Aliases, form: str) -> None:
    """Spoken and written, one mailbox has one alias."""
    words = re.sub(r"(?i) as in \w+", "", mailbox).lower().replace("-", " ").split()
    spelled = "".join(str((DIGITS | TEENS | TENS).get(word, word)) for word in words if word not in _JOINERS)
    key = "@" + re.sub(r"0(?=\d)", "", key_of(spelled))
    passage.replace(start, end, partial(_invent, form, aliases, key))


def _invent(form: str, aliases: Aliases, key: str) -> str:
    return form.format(aliases.of(key).lower())
