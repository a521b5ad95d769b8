"""What a value is, as told by the words before it, the question that it answers, or its field's name."""

import re
from typing import Literal

from bedside.language.spoken.in_words import NUMBERS

# The last three are only ever fields.
# "code" is a published code, and "other" anything else that identifies nobody. Both end an earlier topic.
Topic = Literal[
    "name", "birth", "phone", "address", "email", "id", "code", "other", "password", "age", "facility"
]

_NUMBERED = (
    "member|membership|subscriber|policy|group|account|record|chart|patient|insurance|medicare|medicaid|"
    "claim|case|reference|confirmation|authorization|auth|order|tracking|prescription|rx|script|card|"
    "routing|license|passport|ticket|invoice|plan|beneficiary|customer|serial|verification|security|access|"
    "file|visit|accession|specimen|encounter|hospital|nhs|badge"
)
_NUMBER = "|".join(NUMBERS)
_CUES: dict[Topic, str] = {
    "email": r"e ?-?mail(?: address)?",
    "birth": r"date of birth|birth ?(?:date|day|year|month)|(?:year|month|day) of birth|d\.? ?o\.? ?b|born|"
    r"fecha de nacimiento|nac[ií]|turn(?:s|ed|ing)? [\w -]{1,14} on|"
    rf"(?:s?he|i)(?:'ll| will) be (?:\d\d?|(?:{_NUMBER})\w*(?: \w+)?) on",
    "address": r"address(?:es)?|zip(?: ?code)?|postal code|post ?code|apartment|apt|suite|unit(?! of)|"
    r"p\.? ?o\.? box|(?:live|lives|living|reside|staying) (?:at|on|in|over)|where do you live|"
    r"(?:we|i|she|he|they) (?:just |recently )?moved(?! it| my| the)|"
    r"my (?:new )?(?:place|house|home) (?:is|at|on)|"
    r"moved? to(?! a\b| the\b)|(?:house|street|lot|building|room) number|"
    rf"(?:room|route|highway)(?= (?:\d|{_NUMBER}))|^(?:city|town|street)|"
    r"(?:county|state|farm) (?:road|route|highway)|rural route|block of|"
    r"(?:what|which|the|and|your) (?:city|town|street)|(?:mail|ship|deliver)\w* (?:it |them |that )?to",
    "phone": r"(?:tele|cell ?)?phone(?: number)?|cell|mobile|landline|call ?-?back(?: number)?|fax|"
    r"area code|extension|ext|(?:best|good|contact|home|work|my|new) number|number to (?:reach|call|text)|"
    r"(?:reach|call|text) (?:me|you|her|him|them) (?:back )?(?:at|on)",
    "id": rf"(?:{_NUMBERED}) ?(?:number|num|no|id|#)|(?:confirmation|verification|security|access) code|"
    r"(?:account|acct|chart|policy|member|group|record|claim)(?=:? #?[a-z]{0,3}\d)|"
    r"(?:confirmation|reference)(?= is| was)|(?:code|numbers?|digits) on the back|card code|"
    r"c ?v ?[vc] code|numbers? (?:on|at) (?:the|top|my|it|here)|"
    r"i\.? ?d|identification|identifier|m ?r ?n|s ?s ?n|"
    r"mbi|social(?: security)?|last (?:four|4|three|3|two|2)(?: digits)?(?! (?:days|weeks|months|years))|"
    r"digits?|(?:end|ends|ending|starts|starting|begins|beginning) (?:in|with)|ending|"
    r"(?:credit|debit|the|your|my) card|visa|mastercard|amex|c ?v ?[vc]|exp(?:iration|iry)?(?: date)?|pin",
    "code": r"c ?p ?t|i ?c ?d(?:[ -]?(?:10|ten))?|hcpcs|hick ?picks|n ?d ?c|n ?p ?i|rxcui|rxnorm|modifier|"
    r"(?:diagnos\w+|procedure|billing|billed)(?: codes?| as| under| with)?|codes?|coded",
    "name": r"(?<!brand )(?<!drug )(?<!generic )(?<!medication )(?<!pharmacy )(?<!plan )(?:sur)?names?"
    r"(?! of (?:the|your|that|this) (?!patient|member|person|doctor|child|caller|account|policy|subscriber))|"
    r"who(?:m| am i| is| ?'s| do i have| are you| should| would| will| was)|spell(?:ing)?",
    "other": r"appointment|copay|deductible|balance|costs?|price|dose|dosage|how (?:many|much|long|old)|"
    r"what (?:time|day)|date of service|service date|blood pressure|weigh[ts]?|scale of|"
    r"(?:which|what) (?:medication|medicine|drug|prescription|pharmacy)",
}
CUE = re.compile(
    r"(?<![^\W_])(?:" + "|".join(f"(?P<{topic}>{cue})" for topic, cue in _CUES.items()) + r")(?![^\W\d_])",
    re.IGNORECASE,
)

_PEOPLE = (
    "patient|member|caller|customer|user|subscriber|contact|guardian|caregiver|spouse|dependent|person|"
    "holder|cardholder|policyholder|insured|beneficiary|doctor|physician|prescriber|provider|participant|"
    "who|by|pcp|husband|wife|son|daughter|pt|passenger|parent|mother|father|child|client|recipient|callee|kin|"
    "assignee|owner|author|nurse|therapist|pharmacist|partner|relative|guarantor|proxy|attendee|rep"
)
_THINGS = (
    "drug|medication|medicine|med|rx|prescription|pharmacy|plan|product|brand|generic|clinic|facility|"
    "hospital|tool|function|campaign|company|org|organization|payer|insurer|insurance|test|lab|condition|"
    "diagnosis|procedure|service|department|queue|file|event|model|vaccine|allergy|allergies|item|location"
)
# The first that fits the end of a field's path decides.
_FIELDS: list[tuple[Topic | None, str]] = [
    ("password", r"pass ?(?:word|phrase|code)|pwd|secret|token|api key|security answer"),
    ("id", r"(?:security|verification|access|confirmation|card) code|otp|cv[vc] ?2?|csc|cid"),
    ("age", r"age"),
    ("facility", r"(?:pharmacy|clinic|facility|hospital|location|site|practice)(?: name)?"),
    ("email", r"e ?mail(?: address)?"),
    ("birth", r"dob|born|birth(?: ?(?:date|day|year|month))?|(?:dob|birth ?(?:date)?) (?:year|month|day)"),
    ("code", r"(?:ndc|npi|cpt|icd|hcpcs|rxcui|rxnorm|loinc|snomed|dx|diagnos\w+|procedure)[ \w]{0,12}"),
    ("other", rf"(?:{_THINGS})s? (?:display )?name"),
    (
        "address",
        r"address\w*(?: line)?(?: \d)?|addr|street(?: \w+)?|line ?\d|city|town|county|apt|apartment",
    ),
    ("address", r"locality|municipality|suburb|village|postal|(?:ship|deliver|mail) to"),
    ("address", r"home|residence|address (?:line|unit|text)|zip(?: ?code| 5)?|post(?:al)? ?code"),
    ("name", r"(?:first|last|middle|full|given|family|maiden|sur|nick|user|display|[fl]) ?names?|login"),
    ("name", rf"(?:{_PEOPLE})s?(?: names?)?|name (?:first|last|middle|given|family|text)|name on \w+"),
    ("phone", r"(?:tele)?phone|mobile|cell|fax|tel|ani|callback|from|to"),
    (
        "id",
        r"ids?|identifier|number|num|no|mrn|ssn|mbi|last ?(?:4|four)|cv[vc]|pin|card|account|policy|exp\w*|"
        r"acct|chart|encounter|csn|accession|ref|reference",
    ),
    ("other", r"amount|price|cost|total|copay|balance|deductible|quantity|time(?:stamp)?|at|ms|duration"),
    ("other", r"date|time ?zone|language|locale"),
]
_FIELD_PATTERNS = [(topic, re.compile(rf"(?:^| )(?:{pattern})$")) for topic, pattern in _FIELDS]
_FIELD_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")


def topic_of_field(*path: str) -> Topic | None:
    """`path` is the names of the objects that hold the field, and then its own."""
    words = " ".join(_FIELD_WORD.findall(" ".join(name[-60:] for name in path[-2:]))).lower()
    return next((topic for topic, pattern in _FIELD_PATTERNS if pattern.search(words)), None)
