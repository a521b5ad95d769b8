"""Whether a reply is a program's failure showing through, and not something said to a person."""

import re
from http import HTTPStatus

from bedside.language.words import folded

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
_TAG = re.compile(r"<[^<>]*>")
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
_FIELD_NAME = re.compile(r"""["']?\b\w+["']?\s*:""")
_EXCEPTION_NAME = re.compile(r"\b(?:[A-Z]\w*[a-z](?:Error|Exception)|E(?:CONN[A-Z]+|TIMEDOUT|NOTFOUND))\b")
_ERROR_LABEL = re.compile(
    r"""\W{0,4}(?:(?:unhandled|uncaught|fatal|internal|server|api|http|request|connection)\ ){0,2}
    (?:error|exception|fatal|panic)
    (?:(?:\ code)?(?:\ \d{3})?\W{0,2}(?::|\]|\ -\ )|\ (?:\w+ing|in\ thread)\b)""",
    re.IGNORECASE | re.VERBOSE,
)
# What a language prints for a value that is missing.
_NO_VALUE = {"null", "undefined", "None", "NaN", "[object Object]"}

_STATUSES = {status.value: folded(status.phrase) for status in HTTPStatus if status >= 400}
# "Not found" and "Locked" could also answer a caller's question, so they count only after a number.
_STATUS_LINE = re.compile(
    rf"""(?:(?:http|error|status|code)\ ){{0,2}}
    (?:[45]\d\d\ (?:\w+\ )?(?:{"|".join(map(re.escape, _STATUSES.values()))})
    | internal\ server\ error | bad\ gateway | gateway\ time\ ?out | too\ many\ requests)\b""",
    re.VERBOSE,
)
# "Error" alone is not among them: agents also speak of a billing error, and ask about an error message.
_FAILURES = re.compile(
    r"""\A(?:error|exception)\b | \b(?:went\ wrong | timed?\ ?out | rate\ limit\w* | overloaded | quota
    | error\ (?:has\ )?occurred | (?:encountered|ran\ into|there\ was|there\ has\ been)\ an\ (?:\w+\ )?error
    | (?:internal|server|unexpected|unknown|system|network|connect|connection|api|application)\ error
    | unauthorized | forbidden | api\ key | http\ [45]\d\d | bad\ (?:gateway|request) | no\ healthy\ upstream
    | (?:request|fetch|connection|generation)\ (?:failed|refused|reset|closed)
    | failed\ to\ (?:fetch|connect|generate)
    | (?:service|server|model|backend)\ (?:\w+\ ){0,2}unavailable)\b""",
    re.VERBOSE,
)
# A program's own words, or an id, follow a colon or stand in brackets.
_DETAIL = re.compile(r"[:(\[].*", re.DOTALL)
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
    if _PAGE.match(text) and ("<title" in text.lower() or _names_a_failure(_TAG.sub(" ", text))):
        return "an error page"
    if text.startswith(("{", "[")) and (
        _FAILED_FIELD.search(text) or (text[0] == "{" and _names_a_failure(_FIELD_NAME.sub(" ", text)))
    ):
        return "an error object"
    is_labelled = _ERROR_LABEL.match(text) or _STATUS_LINE.match(folded(text))
    return "an error message" if is_labelled or text in _NO_VALUE or _EXCEPTION_NAME.search(text) else None


def is_stock_failure(reply: str) -> bool:
    """Whether it says that something failed and nothing else, as "Sorry, something went wrong" does."""
    message = _DETAIL.sub("", reply[:_CHARACTERS_READ])
    words = [word for word in folded(message).split() if not word.isdigit()]
    return len(words) <= _MAX_MESSAGE_WORDS and _names_a_failure(message) and _STOCK_WORDS.issuperset(words)


def _names_a_failure(text: str) -> bool:
    said = folded(text)
    return bool(_FAILURES.search(said) or _STATUS_LINE.match(said))
