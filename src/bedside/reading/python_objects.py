"""The user's own Python, named as a module or as file.py."""

import sys
from functools import cache
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from types import ModuleType

from bedside.errors import BadInput

# The name under which a module that was read from a file has a digest of its source.
SOURCE_DIGEST = "__bedside_source__"


def load_module(place: str, folder: Path) -> ModuleType:
    """Raises what the module raises, or `BadInput` with words that continue a sentence about it."""
    if not place.lower().endswith(".py"):
        _import_from(folder)
        return import_module(place)
    path = (folder / Path(place).expanduser()).resolve()
    if not path.is_file():
        raise BadInput(f"is in {path}, which is not a file. Put it beside the suite file")
    _import_from(path.parent)
    return _executed(path, path.read_bytes())


def _import_from(folder: Path) -> None:
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))


@cache
def _executed(path: Path, source: bytes) -> ModuleType:
    """It is not imported by name: two suites may each have a checks.py, and a notebook must see an edit."""
    module = ModuleType(f"bedside_local_{sha256(bytes(path) + source).hexdigest()[:12]}")
    # Line endings vary with the checkout.
    digest = sha256(source.replace(b"\r", b"")).hexdigest()
    vars(module).update({"__file__": str(path), SOURCE_DIGEST: digest})
    sys.modules[module.__name__] = module
    exec(compile(source, path, "exec"), vars(module))
    return module
