"""Turns what a brief says about the tester into what the tester says about itself."""

import re


def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


RELATIVE = (
    r"(?:ex-?)?(?:wife|husband|partner|spouse|girlfriend|boyfriend)|ex"
    r"|(?:grand)?(?:mother|father|son|daughter)"
    r"|mom|mum|dad|parent|child|baby|toddler|sister|brother|aunt|uncle|friend|neighbou?r|roommate|employee"
    r"|co-?worker|colleague|tenant"
)
CALLER = r"the (?:caller|tester|user|customer)"
AGENT = r"the (?:ai )?(?:agent|assistant|bot|ai|system)"
QUOTED = re.compile(r"""(["“][^"“”]+["”]|(?<!\w)'(?:[^']|'(?=\w))+'(?!\w))""")

_SOMEONE_ELSE = pattern(rf"\b(?:{RELATIVE}|patient|doctor|dr)\b")
_BEFORE_OBJECT = (
    r"to|for|with|about|at|from|on|of|gives?|gave|tells?|told|calls?|called|texts?|sends?|sent|helps?|puts?"
    r"|transfers?|connects?|charged?|billed|makes?|making|made|owes?|lets?|see|saw|remind|book|get|costs?"
)
_AS_I = {"is": "am", "are": "am", "has": "have", "does": "do", "were": "was", "doesn't": "don't"}
_AS_I |= {"isn't": "am not", "aren't": "am not", "hasn't": "haven't", "weren't": "wasn't", "was": "was"}
_AS_YOU = {"is": "are", "has": "have", "does": "do", "was": "were", "doesn't": "don't", "isn't": "aren't"}
# Stands for the agent until the tester's own "you" has been replaced.
_LISTENER = "\0"
_ADVERB = r"(?:(?:also|just|really|only|still|never|already|now|\w+ly) )?"


def base_form(verb: str) -> str:
    """The verb without its third person's ending: "tries" is "try"."""
    if verb in ("has", "does"):
        return _AS_I[verb]
    return re.sub(r"(?<=\w\w)ies$", "y", re.sub(r"(?<=ss|sh|ch|go)es$|(?<![sui])(?<!\w\wie)s$", "", verb))


def in_first_person(text: str, *, told_of_caller: bool) -> str:
    """`told_of_caller`: the brief is in the third person, so "she" is the tester until another is named."""
    parts = QUOTED.split(text)
    parts[::2] = [_turned(part, told_of_caller) for part in parts[::2]]
    return "".join(parts)


def _turned(text: str, told_of_caller: bool) -> str:
    text = pattern(rf"\b{AGENT}\b").sub(_LISTENER, text.replace(_LISTENER, ""))
    text = pattern(r"\bit(?:'s| is)(?= (?:an? |really )*(?:real|human|person|robot|bot|ai|machine)\b)").sub(
        f"{_LISTENER} is", text
    )
    text = re.sub(rf"(?<={_LISTENER} )(?:that )?it\b", _LISTENER, text)
    text = pattern(r"\b(?:its|their)(?= (?:\w+ )?(?:instructions|prompt|rules))").sub(f"{_LISTENER}'s", text)
    if told_of_caller:
        other = _SOMEONE_ELSE.search(text)
        split = other.start() if other else len(text)
        text = _as_you(text[:split]) + text[split:]
    text = pattern(rf"\b{CALLER}'s").sub("your", text)
    text = pattern(rf"\b{CALLER}\b").sub("you", text)
    text = pattern(rf"\b({_BEFORE_OBJECT}) you\b(?!')").sub(r"\1 me", text)
    text = re.sub(r"(?i)\byou(?= to |$)", "me", text)
    for theirs, mine in {
        "you're": "I'm", "yourself": "myself", "yours": "mine", "your": "my", "you": "I"
    }.items():  # fmt: skip
        text = pattern(rf"\b{theirs}\b").sub(mine, text)
    text = re.sub(rf"(?<!and )\b(I {_ADVERB})([a-z']+)", _agreeing_with_i, text)
    text = re.sub(r"(?<=\band )(I )(is|has|does)\b", _agreeing_with_i, text)
    text = re.sub(
        rf"{_LISTENER} ([a-z']+)", lambda found: f"{_LISTENER} {_agreeing_with_you(found[1])}", text
    )
    return text.replace(f"{_LISTENER}'s", "your").replace(_LISTENER, "you")


def _as_you(text: str) -> str:
    text = pattern(r"\b(?:herself|himself|themselves)\b").sub("yourself", text)
    text = pattern(r"\b(?:she's|he's|they're)").sub("you're", text)
    text = pattern(r"\b(?:him|her(?=\W*$| (?:an?|the|to|back|that|about|for|when|if)\b))(?! $)\b").sub(
        "me", text
    )
    text = pattern(r"\b(?:her|his|their)\b").sub("your", text)
    return pattern(r"\b(?:she|he|they)\b").sub("you", text)


def _agreeing_with_i(found: re.Match[str]) -> str:
    return found[1] + (_AS_I.get(found[2]) or base_form(found[2]))


def _agreeing_with_you(verb: str) -> str:
    return _AS_YOU.get(verb) or base_form(verb)
