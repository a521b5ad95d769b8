"""The identifiers that a brief says not to give, or not to give right."""

import re
from dataclasses import dataclass, field

from bedside.language.gist import identifiers_meant
from bedside.language.goals.first_person import pattern

_WITHHOLDS = pattern(
    r"\b(?:(?:refus|declin|unwilling|reluctant)\w*(?: to)?|withh\w+|avoids?"
    r"|never|not|won't|don't|doesn't|without)"
    r" (?:giv|provid|shar|say|tell|confirm|verif|identif|reveal|disclos|your|her|his|any|all)"
)
_LACKS = pattern(r"(?:not|n't|cannot) (?:know|have|remember|recall|find)|\b(?:forg[eo]t\w*|lost)\b")
_ERRS = pattern(r"\b(?:wrong|incorrect(?:ly)?|false|fake|mis(?:read|speak|state|remember)s?|transpos\w+)\b")
_AT_FIRST = pattern(r"\b(?:at first|initially|until|unless|only (?:if|after|when|once))\b")
_RELENTS = pattern(r"(?:\w+ ){0,2}(?:corrects?|relents?|gives? (?:it|in|them|the (?:right|correct|real)))\b")


@dataclass
class Reticence:
    withheld: set[str] = field(default_factory=set)
    lacking: set[str] = field(default_factory=set)
    misstated: set[str] = field(default_factory=set)
    # The truth comes out in the end.
    relents: bool = False

    def note(self, clause: str, condition: str = "") -> bool:
        """Whether the clause is about giving identifiers, and so is not something to say."""
        kinds = identifiers_meant(clause)
        if (self.withheld or self.misstated) and (relenting := _RELENTS.match(clause)):
            is_denied = re.search(r"(?i)never|not|n't|refuse", relenting[0])
            self.relents = not is_denied or bool(_AT_FIRST.search(clause))
            return True
        if self.misstated and re.match(r"(?i)(?:stick|keep) (?:to|with)\b", clause):
            return True
        if not kinds and re.fullmatch(r"(?i)(?:refuse|decline)s?", clause):
            self.withheld.update(kinds := identifiers_meant(condition))
            return bool(kinds)
        for cue, noted in (_LACKS, self.lacking), (_WITHHOLDS, self.withheld), (_ERRS, self.misstated):
            found = cue.search(clause)
            if found and (kinds := identifiers_meant(clause if cue is _ERRS else clause[found.start() :])):
                if cue is _ERRS and re.search(r"(?i)on file|record|the agent|reads?\b.* back", clause):
                    return False
                noted.update(kinds)
                self.relents |= bool(_AT_FIRST.search(clause))
                # "Get the results without giving your name" is also something to ask for.
                return not found[0].lower().startswith("without")
        return False
