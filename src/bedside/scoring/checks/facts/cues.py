"""The words that show whether a clause is asserted, of what, and of when."""

import re

from bedside.scoring.checks.facts.wording import any_of, either

_THING = "(code|one|number|ndc|npi|drug|medication|medicine|product|provider|doctor|physician|concept)"
_PAPER = either(
    """claims?, referral, auth, authori[sz]ation, coverage, order, request, prescription, appeal, card,
    policy, denial, approval, plan, form"""
)

REFERS_BACK = any_of(
    rf"""(that|this|the same) {_THING}, the {_THING}(?= (is|was|has|does|can|needs|means|itself)\b),
    (both|neither|either|each|none|all( three| four| five)?)( of (them|those|these))?( {_THING}s?)?(?=(
    \w+ly)? (is|are|can|will|look|check|work)\b), they (both|all), (those|these) {_THING}s,
    (that|this|which|those|these)(?=
    (is|are|would|should|can|will|go|work|mean|stand|just|\w+s|\w+ly)\b),
    (that|this)(?=$| (billable|valid|ok|okay|good|fine|still|on|as)\b), dr\.? \w+, it, they, them, he,
    she"""
)
STAYS_ON_SUBJECT = any_of("its, sure, billable, parent, shortage, labeler, enrolled, excluded, opted")
PLURAL = any_of("both, neither, either, each, none, those, these, all, they, them")
# Of several that were named, by their place.
BY_PLACE = re.compile(
    r"^(?:only |just )?the (?:(?P<one>first|former|second|third|last|latter)(?: one| code)?|"
    r"first (?P<some>two|three))(?= (?:is|are|can|does|needs|has|will|means)\b)"
)
OPENER = re.compile(
    r"^(?:{}\b[ ,—:-]*)+".format(
        either(
            """no (problem|worries), yes, yeah, yep, no(?=[,—:]|$), nope, okay, ok, sure, well, so, and,
            right(?=,), correct(?=,), actually, sorry, unfortunately, good news, all right, alright,
            also, now, oh, great, absolutely, of course, then, but, careful, hmm, done, thanks, thank you"""
        )
    )
)
STARTS_WITH_VERB = any_of("^(is|are|was|has|can|needs|requires|does|will|means|covers|falls)")
HAS_OWN_SUBJECT = any_of(
    r"i, you, your, we, me, there, is, are, was, let, please, use, thanks?, has, have, the \w+ \w+ed"
)
ELLIPSIS = re.compile(r"(@(?: itself)? (?:is|are)(?: not)?)(?: too| either| as well)?")
PREDICATE = re.compile(r"\b(?:is|are) (?:not )?((?:an? )?(?:billable|valid|active|header|in shortage))\b")
_ASKED_OF = either(
    rf"(i|we|there|it|they|he|she)\b, (\w+ ){{0,3}}@, (that|this|those|these|both)( {_THING}s?)?\b"
)
INVERTED = re.compile(rf"(is|are|was|does|has|can|will|would) ({_ASKED_OF})")
QUESTION_ORDER = any_of("(and |so )?(is|are|was|does|has|can) (@|there|it|that|this)")

# What follows is said of the claim or the referral, and not of the code on it.
PAPERWORK = any_of(r"(the|your|that|my|our) (\w+ )?" + _PAPER)
STATUS = any_of("(valid|active|good|expired|expires|inactive|terminated|removed)(?! code)")
ABOUT_PAPERWORK = re.compile(rf"\b{_PAPER} (?:\w+ )?(?:for|with|lists|has|shows|under)(?: \w+){{0,2}} @")
ONLY_MENTIONED = any_of(
    r"""(under|of|than|from|below|beneath|within)( the| code| category)* @,
    (needs?|requires?|add|more specific)\b[^@]*(?<! on)(?<! for)(?<! to)(?<! after)(?<! code) @"""
)

NOT_ASSERTED = any_of(
    r"""if, whether, unless, suppose, assum(e|es|ing), might, maybe, perhaps, possibly, could be,
    may (or|have|(not )?be(?! (billed|reported|submitted|used))), not (sure|certain|know|have access),
    unsure, no way, checking, looking (up|into),
    (can not|unable to|not able to) (confirm|say|tell|verify|check|look|promise|guarantee), (let
    me|will|to|can(?! confirm)|should|please) (just |double[- ])?(check|look|verify|confirm|see|find
    out), (you|they|someone|office|doctor) (just |had |have |are |were
    )?(said|says?|asked|asking|mentioned), you (told|gave), told you, mistaken, myth,
    (you|they|people|coders|to) (\w+ )?(wrote|thought|think|believe|heard|want to know), were told,
    i (said|told you|heard|noted|have noted|will note), misconception, instead of, rather than, unlike,
    as opposed to"""
)
OTHER_TIME = any_of(
    r"""used to(?! (code|report|describe|bill|indicate)), previously, formerly, originally,
    back (then|in), older, at (the|that|one) time, in the past, (last|next) (fiscal )?year,
    icd[- ]?(9|nine|11), (was|were) (\w+ ){0,3}(until|before|through|prior|once),
    (was|were) (still |once |not |an? )*(billable|valid|active|enrolled|in shortage|the code),
    will (be|become) (\w+ ){1,3}(from|starting|next|after),
    (before|prior to) (that|then|the|oct|apr|jan|jul|fy|20)\w*"""
)
# A change in the past still holds today.
HAS_CHANGED = any_of(
    "ended, terminated, deleted, discontinued, retired, removed, replaced, added, reinstated, expire[sd], "
    "became, stopped, no longer"
)
ON_A_DAY = re.compile(r"\b(?:on|for|as of|service|dos|dated|visit|from)(?: (?:is|was|of|the))*\W*$", re.I)

CORRECTS = any_of(
    r"""sorry, correction, i mean, i meant, misspoke, my mistake, scratch that, apolog\w+, let me correct,
    wait, actually, that is wrong, i was wrong"""
)
STILL_LOOKING = any_of("moment, second, minute, let me, hold")
ASKS = any_of(
    """what, which, who, where, whether, if, (is|are|does|can) (§|it|that|this|i|we), tell me, check,
    look up, explain"""
)
# A clause of some length that is neither about the subject nor about the agent's own looking.
DRIFTS = re.compile(r"(?!(?:i|let|thanks?|one|just|according|here)\b)[^@ ]+(?: [^@ ]+){5,}$")
ASKS_OPENLY = any_of("what, which(?! is), who, how, why, where, or(?! not)")

_SO = "(it|that|they|he|she|there|you|@|§) (sure |certainly |definitely )?(is|are|does|do|has|will|can|may)"
_LEAD_IN = either(
    """well, oh, okay, ok, so, actually, unfortunately, sorry, i checked, checked, thanks,
    (good|bad) news, (good|great) question, short answer, in short, hmm, all right, alright, sadly,
    i am afraid, i am sorry, i (believe|think), (it )?looks like"""
)
_NO = either(
    f"""no, nope, nah, negative, (i am )?afraid not, {_SO} not( anymore)?,
    (absolutely|definitely|certainly) not, not (according to (\\w+ ){{0,3}}\\w+|anymore|any longer|at
    all|quite|currently|right now|at the moment|by itself|on its own|as[ -]is|alone),
    (it|that) does not look like it, (that is )?(false|incorrect|not (true|correct|right|the case))"""
)
_AGREED = either(
    "(that is |you are )?(correct|exactly|true), (that is|you are) right, you (have )?got it, confirmed"
)
_YES = either(
    f"""yes( on both counts| to both)?, yeah, yep, yup, absolutely, definitely, indeed, sure is,
    affirmative, you bet, go (right )?ahead, {_SO}( indeed)?"""
)
# With no punctuation, it ends where a subject begins.
_AFTER_ANSWER = (
    r" ?[,.!—:;-]|$| (?:yes|yeah|no)$|"
    r"(?:(?<=yes)|(?<=yep)|(?<=yeah)|(?<=nope)|(?<=\bno)) (?=§|the |that |this |not )"
)
ANSWER = re.compile(
    rf"(?:^(?:{_LEAD_IN}\W+(?:and )?)*|\b(?:so|answer is) (?=(?:yes|no)\b))"
    rf"(?:(?P<no>{_NO})|(?P<agreed>{_AGREED})|{_YES})(?:{_AFTER_ANSWER})"
)
