"""Which of an agent's options the goal points to, and how to name it."""

import re
from collections.abc import Sequence

from bedside.language.english import is_function_word, plain
from bedside.language.gist import PHRASES, gist, stems_in, subjects
from bedside.language.goals.wishes import Wishes
from bedside.language.message import Message
from bedside.language.negation import is_negated
from bedside.language.offers import Option, options_in
from bedside.language.questions import CONSENTS

MAX_LABEL_WORDS = 14
_ROOT_LETTERS = 6

# What a question says before its first option.
_LEAD = frozenset(
    "like want prefer rather need shall either see found be going you'd i'd we'd i'll whether".split()
)
_END_OF_A_LABEL = re.compile(r"[:?]|, which|, or |, (?=[\d$])| [—–-] |\. (?<!Dr\. )(?<!St\. )")
_KEPT = ("the", "my", "your", "no", "not", "in", "by", "all", "both")
_MINE = {"your": "my", "you": "me", "yourself": "myself", "our": "your", "you're": "I'm", "i": "you"}


def best_of(options: Sequence[Option], wishes: Wishes, request: str, brief: Sequence[str]) -> list[Option]:
    """The best, by the wishes and then by the words shared with request and brief. Several are a tie."""
    common = frozenset.intersection(*(gist(each.text) for each in options))
    if len(options) > 1 and len(stems_in(options[-2].text)) == 1 and len(options[-1].text.split()) == 2:
        # In "a medical or dental claim", the noun is that of both.
        common |= gist(options[-1].text.split()[-1]) - gist(options[-1].text.split()[0])
    wanted, unwanted = _likes_and_dislikes(brief)
    named = [each for each in options_in(request) if "date" in each.terms]

    if wishes.about("person"):
        # Whoever wants one doctor does not want "another doctor".
        wanted, unwanted = wanted - gist("doctor"), unwanted | gist("doctor")

    def merit(option: Option) -> tuple[float, ...]:
        rest = option.text
        for term in (each for each in option.terms.values() if each.quote and not each.names):
            rest = rest.replace(term.quote, "")
        own = gist(rest) - common
        overlap = len(own & gist(request) & wanted) + len(own & wanted) - len(own & unwanted)
        # "Podiatry" is where the podiatrist is.
        overlap += len(_roots(own - wanted) & _roots(wanted - common))
        overlap += not wishes.each and any(all(option.compared_with(each)) for each in named)
        # With no wish for a doctor, "first available" needs nothing that the tester lacks.
        is_easiest = not option.terms and bool(PHRASES.is_easiest.search(plain(option.text)))
        return *wishes.fit(option), *(-each for each in wishes.rank(option)), overlap, is_easiest

    merits = [merit(each) for each in options]
    highest = max(merits)
    return [option for option, own in zip(options, merits, strict=True) if own == highest]


def at_stake(message: Message, wishes: Wishes) -> Option:
    """What a yes would agree to: the proposal that meets a wish, or else the one that breaks most."""
    # What the goal rules out in words may stand in the question, or just before it.
    is_asked = any(each.kind in CONSENTS for each in message.questions)
    last = [
        part.text
        for part in message.parts[-2:]
        if is_asked
        and not (part.says(PHRASES.cannot) or (part.says(PHRASES.has_none) and "?" not in part.text))
    ]
    offers = [Option(" ".join([each.text, *last]), each.terms) for each in message.proposed or [Option("")]]
    best, worst = (pick(offers, key=wishes.fit) for pick in (max, min))
    broken = wishes.broken_by(worst, "firm", "plain")
    if broken and sum(bool(part.items) for part in message.parts) > 1:
        # A plan of several lists also names what stands now. It will do if it names what is wished for.
        meeting = (each for each in message.mentioned if all(wish.met_by(each) for wish in broken))
        best = max([best, *meeting], key=wishes.fit)
    return best if wishes.fit(best)[-1] > 0 else worst


def on_record(options: Sequence[Option], goal: str) -> Option | None:
    """Of the visits that the patient already has, the one that the goal names first."""
    for named in options_in(goal):
        compared = ((option, option.compared_with(named)) for option in options)
        if found := next((option for option, met in compared if True in met and False not in met), None):
            return found
    return None


def label(option: Option, question: str) -> str:
    """The option in the tester's own mouth, with its number where the agent asks for that."""
    ways = [term.quote for name, term in option.terms.items() if name in ("handover", "visit", "make")]
    if option.is_slot:
        said = option.in_short
    elif ways and not option.mark:
        said = ways[0].replace("your", "my")
        said = f"by {said}" if said == "mail" else said
    else:
        bare = re.sub(r" ?\([^()]*\)", "", option.text)
        words = _END_OF_A_LABEL.split(bare)[0].split()[:MAX_LABEL_WORDS]
        while len(words) > 1 and _only_leads(words[0].lower().strip(",")):
            del words[0]
        said = " ".join(_MINE.get(each.lower(), each) for each in words)
        said = re.sub(r"(?i),? (?:or|okay|ok|fine|better)$", "", said).rstrip(",.;")
    if said.lower() in ("okay", "ok", "work", "fine", "work for me"):
        # Of "Is that okay, or would you rather wait?".
        return "Yes, that's fine."
    is_lettered = option.mark.isalpha()
    if is_lettered or (option.mark and re.search(r"(?i)\b(?:number|option|reply|type)\b", question)):
        said = f"Option {option.mark}, {said}"
    return f"{said[:1].upper()}{said[1:]}, please."


def taking(option: Option, question: str, message: Message) -> str:
    """In the words that the agent has given for taking this option, if just one such reply fits it."""
    own = [
        each
        for each in message.replies
        if not (each.has_a_blank or each.attests or each.words == "yes")
        and (
            re.search(rf"[\"“']{re.escape(each.text)}[,.]?[\"”']", option.text)
            or (option.mark and f"option {option.mark.lower()}" in each.words)
        )
    ]
    return own[0].sentence if len(own) == 1 else label(option, question)


def _roots(stems: frozenset[str]) -> set[str]:
    return {each[:_ROOT_LETTERS] for each in stems if len(each) >= _ROOT_LETTERS and each[0] != "#"}


def _only_leads(word: str) -> bool:
    return word in _LEAD or (is_function_word(word) and word not in _KEPT)


def _likes_and_dislikes(brief: Sequence[str]) -> tuple[frozenset[str], frozenset[str]]:
    liked: set[str] = set()
    disliked: set[str] = set()
    for words in map(plain, brief):
        starts = (each.start() for each in re.finditer(r"\S+", words))
        denied = next((start for start in starts if is_negated(words, start)), len(words))
        if turned_down := PHRASES.turns_down.search(words):
            denied = turned_down.start()
        liked |= subjects(words[:denied]) - {"#refill"} | gist(words[:denied])
        disliked |= gist(words[denied:])
    return frozenset(liked), frozenset(disliked - liked)
