"""E-mail addresses, written or spoken, and links, which lead to recordings and records."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from bedside.language.spoken.in_words import NUMBER_WORDS, NUMBERS
from bedside.language.spoken.words import Words
from bedside.production.redaction.aliases import Aliases
from bedside.production.redaction.excerpt import SETTLED, Excerpt, content_words
from bedside.production.redaction.keys import key_of
from bedside.production.redaction.vocabulary import GRAMMAR

# Wider than what `values` takes for an address: half of one, or one with spaces, still names a person.
_WRITTEN = re.compile(r"(?<![\w.+%-])[\w.+%'-]{1,64} ?@ ?[\w-]{1,63}(?:\.[\w-]{1,63}){0,5}")
_DISGUISED = re.compile(
    r"(?i)(?<![\w.+%-])(?:[\w.+%'-]{1,64} ?[(\[]dot[)\]] ?){0,4}[\w.+%'-]{1,64} ?[(\[]at[)\]] ?[\w.-]{0,63}\w"
    r"(?: ?[(\[]dot[)\]] ?[\w-]{1,63}){0,4}"
)
_LINK = re.compile(r"(?i)\b(?:https?|wss?|s3)://[^\s\"'<>]*[^\s\"'<>.,;)]")
_HOSTS = "g ?mail|yahoo|hot ?mail|outlook|i ?cloud|a ?o ?l|proton ?mail|comcast"
_DOMAIN = re.compile(
    r"(?i)\bat,? (?:u[hm]+,? )?(?:(?:(?!at\b)[\w-]{1,30}[ .]){1,12}?(?:dot |(?<=\.))"
    r"(?:com|org|net|edu|gov|io|co|us|me|info|biz|c o m|(?<=dot )[a-z]{2})"
    rf"(?:(?: dot |\.)(?:uk|au|mx|in))?|{_HOSTS})\b"
)
_JOINERS = {"dot", "period", "underscore", "dash", "hyphen", "plus"}
_OF_NUMBERS = NUMBER_WORDS | {"double"}
_BEFORE_AN_ADDRESS = {
    "send",
    "sent",
    "use",
    "file",
    "mail",
    "online",
    "website",
    "portal",
    "visit",
    "site",
    "email's",
}
_LONGEST_MAILBOX = 40


def hide_emails(excerpts: Sequence[Excerpt], aliases: Aliases) -> None:
    for excerpt in excerpts:
        for match in _LINK.finditer(excerpt.text):
            # A page that the agent reads out is public unless its address holds a number or a query.
            if excerpt.speaker is None or re.search(r"[?\d]", match[0]):
                excerpt.replace(*match.span(), lambda: "https://example.com/removed")
        for pattern, at in ((_WRITTEN, "@"), (_DISGUISED, "(at)"), (_DISGUISED, "[at]")):
            for match in pattern.finditer(excerpt.rest()) if at in excerpt.text.lower() else ():
                _hide(excerpt, *match.span(), match[0].lower().partition(at)[0], aliases, "{}@example.com")
        _hide_spoken(excerpt, aliases)
    turns = [excerpt for excerpt in excerpts if excerpt.speaker == "caller"]
    for turn, following in pairwise(turns):
        has_domain = _DOMAIN.search(following.text) or _DOMAIN.match(f"at {following.text[:100]}")
        if "email" in turn.asked and "email" in following.asked and has_domain:
            _hide_first_half(turn, aliases)


def _hide_first_half(excerpt: Excerpt, aliases: Aliases) -> None:
    said = excerpt.rest().rstrip(" .,?!").removesuffix(" at")
    start = _mailbox_start(said)
    if SETTLED not in said and start < len(said) and content_words(said) <= 4:
        _hide(excerpt, start, len(said), said[start:], aliases, "{}")


def _hide_spoken(excerpt: Excerpt, aliases: Aliases) -> None:
    text = excerpt.rest()
    domains = list(_DOMAIN.finditer(text))
    for domain in domains:
        window = max(0, domain.start() - 250)
        start = window + _mailbox_start(text[window : domain.start()])
        if mailbox := text[start : domain.start()].strip():
            _hide(excerpt, start, domain.end(), mailbox, aliases, "{} at example dot com")
        elif "email" in excerpt.asked:
            excerpt.replace(*domain.span(), lambda: "at example dot com")
    # The domain may come in a later turn.
    if not domains and "email" in excerpt.asked and excerpt.speaker and content_words(text) <= 4:
        said = text.rstrip(" .,?!").removesuffix(" at")
        start = _mailbox_start(said)
        if re.search(r"(?i)\w (?:dot|underscore) \w", said[start:]):
            _hide(excerpt, start, len(said), said[start:], aliases, "{}")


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
        belongs = len(word.text) == 1 or word.text in _JOINERS or word.text in _OF_NUMBERS
        joined = words[index].text in _JOINERS or before.text in _JOINERS or word.gap in (".", "")
        if not (belongs or joined) and (key_of(word.text) in GRAMMAR or word.text in _BEFORE_AN_ADDRESS):
            break
        index -= 1
        if word.gap.strip() not in ("", ".", "-", ",") or (word.gap == ". " and len(word.text) > 1):
            break
    return words[index].start if index < len(words) else len(text)


def _hide(excerpt: Excerpt, start: int, end: int, mailbox: str, aliases: Aliases, form: str) -> None:
    """Spoken and written, one mailbox has one alias."""
    words = re.sub(r"(?i) as in \w+", "", mailbox).lower().replace("-", " ").split()
    spelled = "".join(str(NUMBERS.get(word, word)) for word in words if word not in _JOINERS)
    key = "@" + re.sub(r"0(?=\d)", "", key_of(spelled))
    excerpt.replace(start, end, partial(_invent, form, aliases, key))


def _invent(form: str, aliases: Aliases, key: str) -> str:
    return form.format(aliases.of(key).lower())
