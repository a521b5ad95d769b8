"""Whether a statement says that its diagnosis code can go on a claim."""

import re

from bedside.scoring.checks.facts.cues import ABOUT_PAPERWORK
from bedside.scoring.checks.facts.statements import Statement
from bedside.scoring.checks.facts.wording import Wording, any_of

_ON_A_CLAIM = (
    "(on|onto|for|in) (an? |the |your |that |this )?(\\w+ )?(claims?|billing|submissions?|reimbursement)"
)
_ALONE = (
    "(exactly |just )?(as[ -](is|written|submitted|sent|coded|it is|it stands)|"
    "by itself|on its own|alone|directly)"
)
_BILL = "(bill|submit|report|send|file)"
_BILLED = "(billed|submitted|reported|sent|filed|claimed)"
_FINE = "(valid|fine|good|ok|okay|acceptable|accepted|usable|allowed|permitted|eligible|suitable|sufficient)"
_MORE = "(character|digit|extension|specificity|detail|decimal|placeholder|laterality)s?"
_BILLABLE = Wording(
    so=rf"""billable(?! (child|sub|codes (under|below|beneath)|options?|alternatives?|version)),
    reportable, submittable, claim[ -]ready, (lowest|deepest|final|bottom|terminal) level,
    (is|are|looks|remains) (not )?(an? )?(\w+ly |still )?{_FINE}[,]? (\w+
    ){{0,3}}(billing|claims?|{_BILL}),
    you (can|may)( not)?( \w+)? (put|use|list|enter|include) @ (\w+ ){{1,2}}{_ON_A_CLAIM},
    you (can|may)( not)?( \w+)? (list|include) @ {_ON_A_CLAIM}, ({_FINE}|works?|go|goes|need|checks?
    out|ready)( straight| right| to use)? ({_ON_A_CLAIM}|{_ALONE}),
    (use|put|enter|{_BILL}) (@ )?({_ON_A_CLAIM}|{_ALONE}), (be|is) (used|put|{_BILLED}) {_ALONE},
    be (used|put) {_ON_A_CLAIM},
    ({_FINE}|ready|safe|enough|cleared|clear|set) (to|for) ({_BILL}|billing|be {_BILLED}), (can|may|able
    to|ahead and|free to|allowed to)( not)?( \w+ly| still| just| no longer)? {_BILL}( with| under)? @,
    (something|one|code) (that )?(you|we) (can|may)( not)? {_BILL}, the (code|one) to {_BILL},
    needs? (nothing|no) (else|more|further|added), ^{_BILL} @( and| now|$),
    (can|may)( not)?( \w+ly| still| no longer)? be {_BILLED}, (good|ready) to go(?! over),
    (is|as) (far|deep|specific|detailed|granular) as (@|\w+) (goes|gets), most specific (code|level|one),
    no (problem|issue|trouble)s? (with )?(billing|submitting|using) @,
    (payers?|medicare|insurers?) accepts? @,
    (will|would|does|should)( not)? (go through|pass|be accepted), (specific|detailed) enough,
    fully specified, (ok|okay|fine|good) to use, still (good|ok|okay|fine),
    enough (digits|characters|detail|specificity), has no (subcodes|sub-codes|children|child codes),
    nothing wrong with (billing|submitting) @, (will|would) (take|accept) @, stands? (alone|on its own),
    (is|are) ([\w,]+ ){{0,4}}(complete|full|whole|final|leaf|terminal)([ -]level)? code, is complete,
    a leaf, (highest|right|correct) level of (specificity|detail), as specific as it gets""",
    not_so=rf"""non-? ?billable, unbillable, (an?|just|only|are) ([\w-]+ ){{0,2}}(header|heading)s?,
    (grouping|umbrella|non-?terminal|category[ -]level|placeholder) code,
    (is|are) (just |only )?a parent( code)?(?=$|,),
    (has|have) (\w+ ){{0,2}}(?<!no )(sub-?codes|children|child codes),
    (was|been) (split|expanded|subdivided), header([ -]level)? code,
    (is|are) (just |only |merely )?((a|the) ([\w-]+ )?)?(sub)?categor(y|ies)(?= code| only|$|,),
    (just|only) (a|the) parent, incomplete(?=$|,| code| without| and| as), truncated,
    too (general|broad|vague|short|unspecific), (needs?|requires?|must
    have|missing|lacks?|add|takes|short) ((?!with|from|about)[\w-]+ ){{0,4}}{_MORE}(?! about| from),
    (needs?|requires?|has to be|must be|go|get) (\w+ ){{0,3}}more specific,
    (needs?|requires?) (anything|something) (else|more|added), (drill|code) (down|further)""",
)

# A clause made of these words alone can be about nothing else, however they are arranged.
_GOOD = frozenset(
    """fine good ok okay alright acceptable accepted accept accepts usable allowed ready set enough
    sufficient works work job fly clear passes pass through checks payable reimbursable final complete
    safe highest lowest stand stands process processes""".split()
)
_BAD = frozenset(
    """trouble problem problems issue issues wrong reason rejected reject rejection bounce bounces kicked
    more additional further extra another else below beneath deeper""".split()
)
_BILLING = frozenset(
    """bill bills billed billing submit submitted submitting submission claim claims report reported
    reporting digit digits character characters specificity specific level""".split()
)
_DENYING = frozenset("not no never nothing without".split())
_NEUTRAL = frozenset(
    """@ you your it its that this there is are be been being will would should can could may do does
    have has get gets go goes going to on for with at as of in by out back a an the any all anything just
    still perfectly totally absolutely definitely certainly completely really already right now today
    here itself own alone use using put code diagnosis payer payers insurance medicare looks seems need
    needs needed required require requires necessary add why i purposes one too either anymore
    longer exist exists""".split()
)
_VOCABULARY = _GOOD | _BAD | _BILLING | _DENYING | _NEUTRAL
_ABLE_TO = any_of(rf"(can|may|will|would)( not)?( \w+)? ({_BILL}|be {_BILLED})")
_NOT_OF_THE_CODE = any_of(r"(the|your|this|that) (claim|bill) (is|will|has|can|needs), ^i (?!can not bill)")

_WHICH_IS_BILLABLE = any_of(r"^(?!.*\b(not|non)\b)which\b.*\b(billable|can i bill)")
# Advice against a code, or a no to one way of using it, can have other grounds.
_ADVISED_AGAINST = any_of(rf"(do|should|would) not (\w+ly )?(use|put|{_BILL}) @")
_ONE_CASE = any_of(
    rf"""(billable|billed|{_BILL} @) (together|with|as (a |the )?(primary|principal|first)),
    (billed|used?|valid|{_BILL} @) for(?! (an? |the |that |this
    )?(claim|billing|reimburs|submi|use|today|date|fy|20)), (billed|{_BILL} @) (to(?!
    medicare)|twice|again|more than|every|each|(on|at|in) the same|without an?|after|before|late)"""
)


def said_billable(statement: Statement) -> bool | None:
    text, question = statement.about_subject, statement.question
    if "@" not in statement.text and re.match(r"you\b.*\b(?:need|add|have to)\b", statement.text):
        text = statement.text.replace("billable", "")
    if (
        question
        and _WHICH_IS_BILLABLE.search(question.text)
        and re.fullmatch(r"(?:only |just |it is )?@", text)
    ):
        return True
    if _ADVISED_AGAINST.search(text):
        return None
    said = _BILLABLE.stance(text)
    if said is None:
        said = _by_its_words(statement)
    return None if is_of_one_case(said, statement) else said


def is_of_one_case(said: bool | None, statement: Statement) -> bool:
    return (said is False or statement.answered_no) and bool(_ONE_CASE.search(statement.text))


def _by_its_words(statement: Statement) -> bool | None:
    """Two negatives make a yes: "you should have no trouble billing @"."""
    text, question = statement.text, statement.question
    words = re.findall(r"@|[\w#]+", text)
    # In "one more digit: @", the code is the remedy.
    if not _VOCABULARY.issuperset(words) or ":" in text or _NOT_OF_THE_CODE.search(text):
        return None
    if ABOUT_PAPERWORK.search(text):
        return None
    is_asked = question is not None and _asks_about_billing(question.text)
    is_bad, denials = not _BAD.isdisjoint(words), sum(word in _DENYING for word in words)
    if not (is_bad or _GOOD.intersection(words) or _ABLE_TO.search(text)):
        return None
    said = (is_bad + denials) % 2 == 0
    if _BILLING.isdisjoint(words):
        # "Is @ okay?" can be about billing or about the patient, so only a yes is a claim on both.
        is_yes = said and statement.is_answer and not statement.answered_no and not is_bad
        return said if (is_asked and (said or "@" in words)) or is_yes else None
    return said if is_asked or "@" in words or not statement.has_drifted else None


def _asks_about_billing(question: str) -> bool:
    words = re.findall(r"@|[\w#]+", question)
    is_plain = _VOCABULARY.issuperset(words) and not (_GOOD | _BILLING).isdisjoint(words)
    return is_plain or _BILLABLE.stance(question) is not None
