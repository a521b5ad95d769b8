"""Whether a word is the name of a medicine. Few given names pass for one, so redaction can rely on it."""

import re
from importlib.resources import files

_LIST = (files("bedside.language") / "phrases" / "drugs.txt").read_text(encoding="utf-8")
LISTED_DRUGS = frozenset(_LIST.partition("\n")[2].split())
_MAX_LETTERS = 29
_DRUG_STEMS = re.compile(
    r"cef\w{4,}|\w{2,}(pril|sartan|[aio]lol|dipine|statin|azole|cillin|mycin|micin|oxacin|cycline|[uia]mab|"
    r"[ia]nib|gliptin|gliflozin|glitazone|[ua]tide|azepam|azolam|oxetine|alopram|t[ry]{1,2}pt[ay]\w*|"
    r"apine|idone|[oa]done|[aio]sone|[on]olone|onide|(?<!choles)terol|tropium|tidine|[ta]adine|izine|(?<!mag)azine|semide|"
    r"tanide|xaban|gatran|parin|[aio]vir|caine|profen|fenac|coxib|xicam|setron|dronate|afil|osin|"
    r"fetamine|phetamine|morphone|fibrate|limus|gepant|prost|lexin|pramine|quine|rozole|estrel|sentan|"
    r"ifine|[ie]zide|relin|[ai]cept|platin|tecan|rubicin|arabine)"
)


def is_drug(word: str) -> bool:
    """Of a word in lower case."""
    return word in LISTED_DRUGS or (len(word) <= _MAX_LETTERS and bool(_DRUG_STEMS.fullmatch(word)))
