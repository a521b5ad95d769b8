"""What is said around a name. A pattern that ends in `$` is for the text before a word."""

import re

_FILLERS = r"(?:[\s,.:=\"'-]|\b(?:uh+|um+|er|is|it's|its|it is|that's|actually|just|like|yeah|now)\b)*$"
NAMED = re.compile(
    r"(?:(?<!brand )(?<!drug )(?<!generic )(?<!medication )(?<!pharmacy )(?<!plan )"
    r"\b(?:sur|first|last)?name(?:'s| is| was| would be|\"?'? ?[:=])|\b(?:first|last|middle|maiden) name|"
    rf"\bnamed|\bgo(?:es)? by|\bme llamo|\bnombre es|\b(?:mr|mrs|ms|mx|mister|missus|senora?)\b){_FILLERS}"
)
TITLE = re.compile(
    r"\b(?:mr|mrs|ms|mx|miss|mister|missus|dr|doctor|nurse|last name(?: is)?|surname(?: is)?)\.? $"
)
_RELATIVES = (
    "husband|wife|son|daughter|mother|father|mom|mum|dad|brother|sister|spouse|partner|child|baby|kid|boy|"
    r"girl|grand\w+|aunt|uncle|niece|nephew|cousin|friend|neighbou?r|caregiver|law|patient|member|client|"
    "pt|roommate|aide|fiancee?|twins?|step\\w+|guardian|toddler|year old"
)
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
BUSINESS = re.compile(
    r"(?:'s)?(?: \w+)? (?:health|healthcare|pharmacy|clinic|medical|hospital|insurance|drugs?|pediatrics|"
    r"dental|labs?|associates|center|street|avenue|road|boulevard)\b"
)
THEN_BIRTH = re.compile(r",? (?:d\.? ?o\.? ?b|date of birth|born|birthday)\b")
PERSON_DOES = re.compile(r" (?:speaking|available|here|said|told|needs|takes|has been)\b")
PLACE_BEFORE = re.compile(r"\b(?:in|from|to|near|at|of|on|visiting|los|las|san|santa|fort) $")
