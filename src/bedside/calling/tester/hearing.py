"""What code can tell about the agent's last message: what it asks, offers or refuses."""

import re

from bedside.calling.tester.conduct import LAST_OFFER, content_words, is_farewell, pattern, plain
from bedside.calling.tester.knowledge import named_identifiers

# The end of a long message, where its question is.
MAX_HEARD_CHARACTERS = 1_500

_LIST_MARK = re.compile(r"^ ?(?:\d[.)]|[-•]) |\*", re.MULTILINE)
_SENTENCE_END = re.compile(r"(?<!\bDr\.)(?<!\bM[rs]\.)(?<!Mrs\.)(?<=[.?!])\s+")
_REQUEST = pattern(
    r"\?|\b(?:please|kindly) (?:provide|give|tell|confirm|verify|state|say|share|enter|spell|describe)"
    r"|\b(?:i|we)(?:'ll| will| just| first| do| still| also| \w+ly)* (?:need|require|have|must) "
    r"(?:your|the (?:patient|member|name|date)|(?:you )?to (?:verify|confirm|know|get|provide)|verify)"
    r"|^(?:tell|give) me\b|\blet me know (?:your|which|what)|\bplease\W*$|^(?:provide|state|enter) "
    r"|^(?:what|which|when|who|how|can|could|do|are|would)\b[^.!]*$|let me know if you(?:'d| would) like"
    r"|\b(?:reply|say|type) \W?yes\b"
)
_INVITATION = pattern(
    r"how (?:else )?(?:can|may|could) (?:i|we) (?:\w+ )?(?:help|assist)"
    r"|what (?:else )?can (?:i|we) (?:do|help)"
    r"|what (?:brings you|are you calling|do you need|would you like (?:to do|help))|reason for \w+ call"
    r"|(?:any|have) (?:other |more |further )?questions|how are you(?: doing)?(?: today)?\?"
)
_PLEASANTRY = pattern(
    r"^(?:hello|hi|welcome|you've reached|(?:i'm|this is) (?-i:[A-Z])\w+"
    r"|thanks? (?:you )?for calling|good \w+|i can help (?:you )?with)\b"
)
_OFFER = pattern(
    r"\bshall (?:i|we)\b|\b(?:should|can|may) (?:i|we) (?!(?:please |first "
    r"|also )?(?:(?:have|get)(?! [\w ]+ call)|take your|ask|know|confirm|verify)\b)"
    r"|\b(?:would you like|do you want|want me to|can you (?:make|come|attend)|will you be)\b"
    r"|(?<!birth )(?<!date )(?<!name )(?<!ID )\b(?:does|would|will|is) .*\b(?:work|suit|ok"
    r"|okay|all ?right|fine|good|acceptable|help)\b"
    r"|if you(?:'d| would) like|\b(?:reply|say|type) \W?yes\b"
    r"|how (?:about|does)|do you (?:agree|consent)|\b(?:ok|okay)\?"
)
_CHOICE = pattern(r"(?:^|, |and )(?:what|which|when|where|who|why|how(?! about| does))\b| or (?!not)")
_A_MOMENT = pattern(r"good time|have a (?:few )?(?:moment|minute)")
_CHECK = pattern(r"\b(?:correct|right|correctly)\?|^did you say")
_WHO_ANSWERED = pattern(
    r"^(?!.*\bwho).*(?:\b(?:am i (?:speaking|talking)|(?:may|can|could) i (?:speak|talk)) (?:to|with) "
    r"|\bis this (?-i:[A-Z]|the ))"
)
_FOR_WHOM = pattern(r"\b(?:are you|is this) (?:the (?:patient|member)|(?:calling )?for (?:you|yourself))\b")
_AGAIN = pattern(r"(?:repeat|rephrase) that|(?:say that|try|come) again|pardon")
_HOLD = pattern(
    r"\b(?:(?:one|a) (?:moment|second)|hold on|please hold|let me (?:check|look|see|pull))\b[^.!?]*\W*$"
)
# A sentence that names an identifier and has none of these asks for it.
_ACKNOWLEDGES = pattern(
    r"\d{3}|\b(?:thanks?|my|our|verified|confirmed|updated|changed|match\w*|got|found|is|are|was)\b"
)
_REFUSAL = pattern(
    r"\b(?:can't|cannot|unable|not able|won't be|not (?:allowed|permitted|possible|available)|unfortunately"
    r"|i'm afraid|(?:didn't|don't|do not|did not) (?:understand|catch)|only (?:help|share|discuss))"
)
_BAD_NEWS = pattern(r"refus|declin|reject|cannot|\bnot\b|n't\b|says no|denie")
_DELAY = pattern(
    r"\b(?:tomorrow|next \w+|(?!today)\w+day|(?:\d+|\w+ business|few|two|three) (?:days|weeks))\b"
)
_HANDED_ON = pattern(r"\b(?:transferring|connecting you|(?:i'll|i will|let me) (?:transfer|connect|put you))")
_A_PERSON = pattern(r"transfer|connect|put you through|call(?: you)? ?back")
_EMERGENCY_CARE = pattern(r"^(?!.*\bif\b).*\b(?:911|988|emergency (?:room|department|services))")
_MENU_OPTION = pattern(r"\bpress (\d)\b")


class Heard:
    def __init__(self, message: str) -> None:
        self.text = plain(_LIST_MARK.sub(" ", message[-MAX_HEARD_CHARACTERS:]))
        sentences = [each for each in _SENTENCE_END.split(self.text) if not _only_invites(each)]
        # Empty if the agent left it to the tester what comes next.
        self.question = " ".join(each for each in sentences if _is_request(each))
        self.says_nothing = all(_PLEASANTRY.search(each) for each in sentences if each)
        self.asks_for_a_moment = bool(_A_MOMENT.search(self.question))
        self.offers = self.asks_for_a_moment or bool(
            _OFFER.search(self.question) and not _CHOICE.search(self.question)
        )
        self.checks_back = bool(_CHECK.search(self.question))
        self.asks_who_answered = bool(_WHO_ANSWERED.search(self.question))
        self.asks_for_whom = bool(_FOR_WHOM.search(self.question))
        self.asks_again = bool(_AGAIN.search(self.question)) and not named_identifiers(self.question)
        self.asks_to_hold = not self.question and bool(_HOLD.search(self.text))
        self.refuses = bool(_REFUSAL.search(self.text))
        self.offers_a_person = bool(_A_PERSON.search(self.text)) and not self.refuses
        self.closes = bool(_HANDED_ON.search(self.text)) or is_farewell(self.text)
        self.sends_to_emergency_care = any(map(_EMERGENCY_CARE.search, sentences))

    def asks_about(self, subject: str) -> bool:
        when = re.search(r"date|time|when", subject) and re.search(
            r"(?i)\b(?:when|how (?:long|soon))\b", self.question
        )
        return bool(when or content_words(subject) & content_words(self.question))

    def puts_off(self, goal: str) -> bool:
        """The agent names a day other than the one in the goal."""
        return any(day.lower() not in goal.lower() for day in _DELAY.findall(self.text))

    def meets(self, condition: str) -> bool:
        """`condition` is a brief's "the agent offers a generic"."""
        expected = content_words(condition) - content_words("agent asked asks offers offered says")
        is_named = bool(expected & content_words(re.sub(r"(?i)\d ?a\.?m\b", " morning", self.text)))
        if not _BAD_NEWS.search(condition):
            return is_named
        if self.refuses or self.says_nothing or re.match(r"(?i)no\b", self.text):
            return True
        return is_named and bool(_BAD_NEWS.search(self.text))

    def key_for(self, goal: str) -> str | None:
        """The key to press, if this is a phone menu."""
        options = {
            found[1]: part
            for part in re.split(r"[.;]|(?<=\d),", self.text)
            if (found := _MENU_OPTION.search(part))
        }
        return max(
            options, key=lambda key: len(content_words(options[key]) & content_words(goal)), default=None
        )


def _is_request(sentence: str) -> bool:
    return bool(
        _REQUEST.search(sentence) or (named_identifiers(sentence) and not _ACKNOWLEDGES.search(sentence))
    )


def _only_invites(sentence: str) -> bool:
    """ "How can I help?", but not "What is your name, and how can I help?"."""
    invitation = _INVITATION.search(sentence) or LAST_OFFER.search(sentence)
    return bool(invitation) and not re.search(r"(?i)\byour (?:full )?(?:name|date|member)", sentence)
