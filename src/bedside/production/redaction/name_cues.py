"""What is said around a name. A pattern that ends in `$` is for the text before a word."""

import re

# Grammar that is also somebody's name.
ALSO_FAMILY = frozenset("may he do so oh to you good back".split())
ALSO_NAMES = ALSO_FAMILY | {"will", "an", "her", "junior"}
ALSO_VERBS = frozenset("bill chase drew grant hope love mark page pat promise rob skip sue wade".split())
ALSO_TIMES = frozenset("april june august march spring summer autumn winter dawn".split())

_FILLERS = r"(?:[\s,.:=\"'-]|\b(?:uh+|um+|er|is|it's|its|it is|that's|actually|just|like|yeah|now)\b)*$"
NAMED = re.compile(
    r"(?:(?<!brand )(?<!drug )(?<!generic )(?<!medication )(?<!pharmacy )(?<!plan )"
    r"\b(?:sur|first|last)?name(?:'s| is| was| would be|\"?'? ?[:=])|\b(?:first|last|middle|maiden) name|"
    r"[<?&](?:first|last|given|family|middle) ?(?:name)?[>=]|"
    rf"\bnamed|\bgo(?:es)? by|\bme llamo|\bnombre es|\b(?:mr|mrs|ms|mx|mister|missus|senora?)\b){_FILLERS}"
)
TITLE = re.compile(
    r"\b(?:mr|mrs|ms|mx|miss|mister|missus|dr|doctor|nurse|last name(?: is)?|surname(?: is)?)\.? $"
)
_RELATIVES = (
    "husband|wife|son|daughter|mother|father|mom|mum|dad|brother|sister|spouse|partner|child|baby|kid|boy|"
    r"girl|grand\w+|aunt|uncle|niece|nephew|cousin|friend|neighbou?r|caregiver|law|patient|member|client|"
    "pt|gf|bf|roommate|aide|fiancee?|twins?|step\\w+|guardian|toddler|year old"
)
RELATIVE = re.compile(rf"\b(?:my|her|his) (?:{_RELATIVES}),? $")
# The word itself is the underscore.
IS_THE_NAME = re.compile(r"\bis _ (?:your|his|her|the) (?:\w+ )?name\b|_ is (?:my|his|her) (?:\w+ )?name\b")
CALLS = re.compile(r"\b(?:hi|hello|hey),? _(?: \w+){0,2} (?:calling|speaking|here)\b")
ROLE = re.compile(
    r"addr|(?:grand|step|god)(?:baby|babies|child|children|kids?|son|daughter|mother|father|mom|ma|dad|pa)|"
    r"auntie|granny|papa|mama|hubby|mommy|daddy|boyfriend|girlfriend|gf|bf|attention|attn|acct|officer|friend|pastor"
)
_GREETINGS = (
    r"hi|hello|hey|thanks|thank you(?: so much| for (?:that|calling|holding|waiting|confirming))?|bye|"
    r"goodbye|welcome(?: back)?|(?:good|great|nice|wonderful) (?:day|morning|afternoon|evening|night|weekend)"
)
SURELY_PERSON_NEXT = re.compile(
    rf"\b(?:{_GREETINGS}|this is|is this|i'm|i am|(?:speak(?:ing)?|spoke|talk(?:ing|ed)?) (?:with|to)|"
    rf"behalf of|call(?:s|ed)? me|book|schedule|(?:my|her|his|your|our) (?:\w+ )?(?:{_RELATIVES})),? $"
)
PERSON_NEXT = re.compile(
    rf"{SURELY_PERSON_NEXT.pattern}|\b(?:it's|that's|is that|okay|ok|alright|sorry|perfect|great|yes|well|"
    r"got it|no problem|of course|take care|tell|ask|let|add|bring|bringing|with|"
    r"(?:calling|call|it's|is|one|appointment|prescription|refill|message|ask|looking|reminder|visit|results?|"
    r"referral|claim|records?|order) (?:for|about)|"
    rf"(?:{_RELATIVES})(?: is| of)?|(?:i|we) have|put down|me (?:and|or)),? (?:u[hm]+,? )?$"
)
# The agent may well give both names here.
SPOKEN_OF = re.compile(r"\b(?:for|with|to|about|of|have|see|found|heard|this|is|that|under|as|patient) $")
INITIAL = re.compile(r"\b(?:by|with|for|from|to) [a-z]\. $")
FILED_UNDER = re.compile(r"\b(?:it's|be|is|are|listed|filed|look|try|check|booked) under $")
ADDRESSED = re.compile(
    r"\b(?:this is|i'm|i am|it's|that's|hi|hello|hey|thanks|thank you|morning|afternoon|evening|bye|goodbye|"
    r"welcome|sorry|okay|ok|alright|(?:speak(?:ing)?|spoke|talk(?:ing|ed)?) (?:with|to)|is (?:this|that)|"
    r"for|under|behalf of|call me|ask|tell|miss|dr|doctor|nurse|name|soy|"
    rf"{_RELATIVES})\b{_FILLERS}"
)
ANSWER_START = re.compile(
    rf"^(?:\W|\b(?:yes|sure|okay|ok|oh|hi|hello|well|so|this|i'm|i am|she's|he's)\b)*{_FILLERS}"
)
DETERMINER = re.compile(r"\b(?:a|an|the|my|your|his|their|our|some|any|no|each|every|another) $")
QUALIFIER = re.compile(r"\b(?:how|what|which|too|very|per|next|same) $")
TIME_BEFORE = re.compile(r"\b(?:in|until|till|since|last|next|early|late|mid|during) $")
OBJECT = re.compile(r" (?:the|a|an|that|this|you|your|it|me|my|us|him|them|those|these)\b")
CLAUSE_STARTS = re.compile(r",? (?:i|my|but|or|and|that's|it's|not|maybe|please)\b")
ANNOUNCES = re.compile(r",? (?:here|speaking|calling|she|she's|he|he's)\b")
HOUSEHOLD = re.compile(r" (?:residence|household|family|twins)\b(?! (?:plan|practice|medicine|doctor|care))")
BUSINESS = re.compile(
    r"(?:'s)?(?: \w+)? (?:health|healthcare|pharmacy|clinic|medical|hospital|insurance|drugs?|pediatrics|"
    r"dental|labs?|associates|center|street|avenue|road|boulevard)\b"
)
THEN_BIRTH = re.compile(r",? (?:d\.? ?o\.? ?b|date of birth|born|birthday)\b")
PERSON_DOES = re.compile(
    r" (?:speaking|available|here|calling|said|says|told|needs|takes|took|wants|thinks|called|has been|"
    r"(?:is|was) (?:having|taking|out of|due|sick|my|his|her|a patient)|will (?:pick|call|bring|drive))\b"
)
PLACE_BEFORE = re.compile(r"\b(?:in|from|to|near|at|of|on|visiting|los|las|san|santa|fort) $")
