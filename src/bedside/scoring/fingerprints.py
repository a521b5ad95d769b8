"""What gave a verdict, as a short hash: the rules, the weights, the models' revisions and the prompts."""

import sys
from functools import cache
from hashlib import sha256
from pathlib import Path

from bedside.reading.python_objects import SOURCE_DIGEST

_SCORING = Path(__file__).parent
_LANGUAGE = _SCORING.parent / "language"
_RULES = (".py", ".yaml", ".txt")


@cache
def check_fingerprint(check: type, reader: str) -> str:
    """`reader` is the reader's own fingerprint, where the check may rest on one."""
    module = sys.modules.get(check.__module__)
    source = getattr(module, "__file__", None)
    if source is None:
        # Typed into a notebook.
        return _hash(check.__qualname__, reader)
    path = Path(source)
    is_ours = path.is_relative_to(_SCORING)
    rules = path.parent if is_ours and path.name == "__init__.py" else path
    own = getattr(module, SOURCE_DIGEST, None) or _rules_in(rules)
    return _hash(own, _rules_in(_LANGUAGE) if is_ours or reader else "", reader)


def judge_fingerprint(model: str, of_check: str | None) -> str:
    return _hash(_rules_in(_SCORING / "judge"), model, of_check or "")


@cache
def _rules_in(path: Path) -> str:
    files = sorted(path.rglob("*")) if path.is_dir() else [path]
    # Line endings vary with the checkout.
    texts = (
        each.read_bytes().replace(b"\r", b"") for each in files if each.suffix in _RULES and each.is_file()
    )
    return sha256(b"".join(texts)).hexdigest()


def _hash(*parts: str) -> str:
    return sha256("\n".join(parts).encode()).hexdigest()[:12]
