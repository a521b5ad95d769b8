"""Labelling sentences by the examples that are nearest in meaning."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import resources
from typing import TYPE_CHECKING, Any

from bedside.models.embeddings import Embedder
from bedside.reading.yaml_document import parse_yaml

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_RIDGE = 0.5


@cache
def listed(name: str) -> dict[str, Any]:
    text = (resources.files(__package__) / f"{name}.yaml").read_text(encoding="utf-8")
    return dict(parse_yaml(text, name).value)


@dataclass(frozen=True)
class Label:
    name: str
    strength: float


class Examples:
    def __init__(self, embedder: Embedder, by_label: Mapping[str, Sequence[str]]) -> None:
        self._labels = [label for label, examples in by_label.items() for _ in examples]
        self._vectors = embedder.embed([example for examples in by_label.values() for example in examples])

    def nearest(self, vectors: "NDArray[np.float32]") -> list[Label]:
        return [Label(self._labels[row.argmax()], float(row.max())) for row in vectors @ self._vectors.T]


class Leanings:
    """A ridge regression on the examples. It finds what a label's examples share, such as a tone."""

    def __init__(self, embedder: Embedder, by_label: Mapping[str, Sequence[str]]) -> None:
        import numpy as np

        self._labels = list(by_label)
        vectors = embedder.embed([example for examples in by_label.values() for example in examples])
        targets = np.repeat(np.eye(len(by_label)), [len(each) for each in by_label.values()], axis=0)
        self._weights = vectors.T @ np.linalg.solve(
            vectors @ vectors.T + _RIDGE * np.eye(len(vectors)), targets
        )

    def strongest(self, vectors: "NDArray[np.float32]") -> list[Label]:
        return [Label(self._labels[row.argmax()], float(row.max())) for row in vectors @ self._weights]
