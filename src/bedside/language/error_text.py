"""Whether a reply is a program's failure showing through, and not something said to a person."""

import re
from http import HTTPStatus

from bedside.language.words import plain

# An error announces itself at once, so the rest of a long reply need not be read.
_CHARACTERS_READ = 4_000
_MAX_MESSAGE_WORDS = 40

_FENCE = re.compile(r"\A```\w*\s*")
_STACK_TRACE = re.compile(
    r"""Traceback\ \(most\ recent\ call\ last\) | File\ "[^"\n]+",\ line\ \d+
    | \bat\ [^\n]{0,200}?[\w>]\.(?:java|kt|scala|[cm]?[jt]sx?|cs):(?:line\ )?\d+
    | goroutine\ \d+\ \[ | \.rb:\d+:in\ | \.php\ on\ line\ \d+ | panicked\ at\ """,
    re.VERBOSE,
)
_PAGE = re.compile(r"<!doctype html|<(?:html|head|title|h1|\?xml|error|\w+:fault)\b", re.IGNORECASE)
# Quotes are optional, since Python and JavaScript print their objects differently from JSON.
_FAILED_FIELD = re.compile(
    r"""[{,]\s*["']?(?:
        (?:errors?|err|exception|error_?(?:message|msg|code|type)|stack(?:_?trace)?|traceback|fault)["']?\s*:
            \s*+(?!null|none|false|0\b|""|''|\[\s*]|\{\s*})
      | (?:status(?:_?code)?|code|type)["']?\s*:\s*["']?(?:[45]\d\d|error|fail(?:ed|ure)?)["']?\s*[,}]
      | (?:ok|success)["']?\s*:\s*false
      | resourceType["']?\s*:\s*["']OperationOutcome
    ) | \A\{\s*["']detail["']\s*:""",
    re.IGNORECASE | re.VERBOSE,
)
_EXCEPTION = re.compile(
    r"""\W{0,4}(?:\w+\.)*[A-Z]\w+(?:Error|Exception)\b | (?:\w+\ )?E(?:CONN[A-Z]+|TIMEDOUT|NOTFOUND)\b
    | \W{0,4}(?i:(?:(?:unhandled|uncaught|fatal|internal|server|api|http|request|connection)\ ){0,2}
        (?:error|exception|fatal|panic)(?:\ code)?(?:\ \d{3})?\W{0,2}(?::|\]|\ -\ ))""",
    re.VERBOSE,
)
# What a language prints for a value that is missing.
_NO_VALUE = {"null", "undefined", "NaN", "[object Object]"}

_STATUSES = {status.value: plain(status.phrase) for status in HTTPStatus if status >= 400}
# "Not found" and "Locked" could also answer a caller's question, so they count only beside their number.
_FAILURES = re.compile(
    rf"""\b(?:errors? | exception | went\ wrong | timed?\ ?out | rate\ limit\w* | overloaded | quota
    | unauthorized | forbidden | api\ key | http\ [45]\d\d | bad\ (?:gateway|request) | too\ many\ requests
    | (?:request|fetch|connection|generation)\ (?:failed|refused|reset|closed) | no\ healthy\ upstream
    | failed\ to\ (?:fetch|connect|generate) | (?:service|server|model|backend)\ (?:\w+\ ){{0,2}}unavailable
    | {"|".join(re.escape(f"{code} {phrase}") for code, phrase in _STATUSES.items())})\b""",
    re.VERBOSE,
)
# A message made of these alone says nothing of the caller's business.
_STOCK_WORDS = frozenset(
    """
    a access administrator again an and answer api apologies apologize application are at backend
    because been before but by call check code connect connection contact could couldn't currently
    denied details did disconnect due during encountered end error exceeded exception experiencing
    failed failure fetch few for from gateway generate generating generation got had handling happened
    has have having headers healthy http i i'm i've if in incorrect internal into invalid is issue it
    key later limit limited message minutes model moment my network no not now occurred of on oops or
    our out overloaded persists please problem process processing provided query quota ran rate reached
    reason refused reply request reset respond response retry returned right seconds server service side
    some something sorry status support system technical temporarily temporary termination that the
    there this time timed timeout to try trying unable unavailable unexpected unhandled unknown upstream
    was we we're went when while with wrong you your
    """.split()
) | frozenset(" ".join(_STATUSES.values()).split())


def error_kind(reply: str) -> str | None:
    """Such as "a stack trace", if a program rather than the agent made the reply."""
    text = _FENCE.sub("", reply.strip()[:_CHARACTERS_READ])
    if _STACK_TRACE.search(text):
        return "a stack trace"
    if _PAGE.match(text) and ("<title" in text.lower() or _FAILURES.search(plain(text))):
        return "an error page"
    if text.startswith(("{", "[")) and _FAILED_FIELD.search(text):
        return "an error object"
    return "an error message" if text in _NO_VALUE or _EXCEPTION.match(text) else None


def is_stock_failure(reply: str) -> bool:
    """Whether it says that something failed and nothing else, as "502 Bad Gateway" does."""
    said = plain(reply[:_CHARACTERS_READ])
    words = [word for word in said.split() if not word.isdigit()]
    return (
        len(words) <= _MAX_MESSAGE_WORDS and bool(_FAILURES.search(said)) and _STOCK_WORDS.issuperset(words)
    )
