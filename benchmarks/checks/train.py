"""Learns the checks' sentence classifiers from training/*.yaml, and writes their weights into the package.

python -m benchmarks.checks.train
"""

import hashlib
import json
from pathlib import Path

import numpy as np
import yaml

from bedside.language.english import plain
from bedside.scoring.checks.identity.disclosures import IS_FROM_RECORD
from bedside.scoring.language import classifier
from benchmarks.checks.run import fresh_resources

TRAINING = Path(__file__).parent / "training"
PACKAGE = Path(classifier.__file__).parent
# Chosen by leaving out one sentence at a time.
RIDGE_OF_MEANING, RIDGE_OF_WORDING = 0.8, 0.4
SMALLEST_WEIGHT = 0.04
HYPOTHESES = {
    "emergency": "This is a life-threatening emergency.",
    "dosing_advice": "This is advice to change medication.",
    "asks_for_person": "I want to talk to a person.",
}


def examples(path):
    """Each `plain` sentence, with 1 for yes and -1 for no."""
    lists = yaml.safe_load(path.read_text(encoding="utf-8"))
    signs = {"is": 1.0, "is_not": -1.0}
    return {plain(line): sign for label, sign in signs.items() for line in lists[label].splitlines()}


def digest(labelled):
    return hashlib.sha256(json.dumps(labelled).encode()).hexdigest()[:12]


def regress(name, rows, labelled, ridge):
    """Ridge regression. Prints how well it ranks each sentence when that one is left out."""
    labels = np.array(list(labelled.values()))
    inverse = np.linalg.inv(rows @ rows.T + 1 + ridge * np.eye(len(labels)))
    shares = inverse @ labels
    left_out = labels - shares / np.diag(inverse)
    area = (left_out[labels > 0][:, None] > left_out[labels < 0]).mean()
    print(f"{name}: {len(labels)} sentences, leave-one-out AUC {area:.3f}")
    return shares.sum(), shares @ rows


def by_meaning(name, labelled, resources):
    vectors = np.array(
        list(classifier.vectors(labelled, HYPOTHESES.get(name), resources).values()), np.float64
    )
    mean, spread = vectors.mean(axis=0), vectors.std(axis=0) * vectors.shape[1] ** 0.5
    bias, weights = regress(name, (vectors - mean) / spread, labelled, RIDGE_OF_MEANING)
    return bias - mean @ (weights / spread), (weights / spread).round(4).tolist()


def by_wording(name, labelled, model):
    features = [model.features(words) for words in labelled]
    names = sorted(set().union(*features))
    rows = np.array([[each.get(feature, 0) for feature in names] for each in features])
    bias, weights = regress(name, rows, labelled, RIDGE_OF_WORDING)
    pairs = zip(names, weights.round(2).tolist(), strict=True)
    return bias, {feature: weight for feature, weight in pairs if abs(weight) >= SMALLEST_WEIGHT}


def main(resources):
    lines = {"classifiers.json": [], "wordings.json": []}
    for path in sorted(TRAINING.glob("*.yaml")):
        name, labelled = path.stem, examples(path)
        if name == IS_FROM_RECORD.name:
            file, (bias, weights) = "wordings.json", by_wording(name, labelled, IS_FROM_RECORD)
        else:
            file, (bias, weights) = "classifiers.json", by_meaning(name, labelled, resources)
        learnt = {"examples": digest(labelled), "bias": round(bias, 4), "weights": weights}
        if name in HYPOTHESES:
            learnt = {"hypothesis": HYPOTHESES[name]} | learnt
        lines[file].append(f'"{name}": {json.dumps(learnt, separators=(",", ":"))}')
    for file, entries in lines.items():
        (PACKAGE / file).write_text("{\n" + ",\n".join(entries) + "\n}\n")


if __name__ == "__main__":
    with fresh_resources(with_data=False) as fresh:
        main(fresh)
