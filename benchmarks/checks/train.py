"""Learns the checks' sentence classifiers from training/*.yaml, and writes their weights into the package.

python -m benchmarks.checks.train
"""

import hashlib
import json
from pathlib import Path

import numpy as np
import yaml

from bedside.scoring.language import classifier
from bedside.scoring.language.wording import plain
from benchmarks.checks.run import fresh_resources

TRAINING = Path(__file__).parent / "training"
WEIGHTS = Path(classifier.__file__).with_name("classifiers.json")
RIDGE = 0.8


def examples(path):
    """Each `plain` sentence, with 1 for yes and -1 for no."""
    lists = yaml.safe_load(path.read_text(encoding="utf-8"))
    signs = {"is": 1.0, "is_not": -1.0}
    return {plain(line): sign for label, sign in signs.items() for line in lists[label].splitlines()}


def digest(labelled):
    return hashlib.sha256(json.dumps(labelled).encode()).hexdigest()[:12]


def learn(vectors, labels):
    """Ridge regression. Also gives the score that each example gets when it is left out."""
    mean, spread = vectors.mean(axis=0), vectors.std(axis=0) * vectors.shape[1] ** 0.5
    scaled = (vectors - mean) / spread
    inverse = np.linalg.inv(scaled @ scaled.T + 1 + RIDGE * np.eye(len(labels)))
    shares = inverse @ labels
    weights = shares @ scaled / spread
    return shares.sum() - mean @ weights, weights, labels - shares / np.diag(inverse)


def main(resources):
    lines = []
    for path in sorted(TRAINING.glob("*.yaml")):
        labelled = examples(path)
        labels = np.array(list(labelled.values()))
        vectors = np.array(list(classifier.vectors(labelled, resources).values()), np.float64)
        bias, weights, left_out = learn(vectors, labels)
        area = (left_out[labels > 0][:, None] > left_out[labels < 0]).mean()
        print(f"{path.stem}: {len(labels)} sentences, leave-one-out AUC {area:.3f}")
        learnt = {"examples": digest(labelled), "bias": round(bias, 4), "weights": weights.round(4).tolist()}
        lines.append(f'"{path.stem}": {json.dumps(learnt, separators=(",", ":"))}')
    WEIGHTS.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    with fresh_resources(with_data=False) as fresh:
        main(fresh)
