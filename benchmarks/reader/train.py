"""Teaches the light reader from examples/*.txt, and writes what it learnt into the package. It needs PyTorch.

python -m benchmarks.reader.train [--outside checks.jsonl]
python -m benchmarks.reader.train --go-on NEW... --epochs 2 --rate 2e-4
"""

import argparse
import copy
import json
import random
import time
from dataclasses import replace
from pathlib import Path

import torch
from safetensors.numpy import load_file, save_file
from torch.nn import functional

from bedside.language.acts import ACTS
from bedside.language.light import LEARNT
from bedside.language.windows import Window, Windows
from bedside.models import hub
from bedside.models.bert import published_weights
from benchmarks.reader import examples
from benchmarks.reader.composed.answers import answers
from benchmarks.reader.composed.directions import directions
from benchmarks.reader.composed.handovers import handovers
from benchmarks.reader.composed.records import records
from benchmarks.reader.composed.screening import screening
from benchmarks.reader.network import Network
from benchmarks.reader.others import others
from benchmarks.reader.variety import Variety

PIECES_IN_A_BATCH = 1024
# One conversation in so many is set aside, to show how well the rest were learnt.
SET_ASIDE = 30
WEIGHT_OF_AN_ACT = 1.5
# The head starts from nothing, so it learns faster than the encoder.
HEADS_HASTE = 16
# No check rests on the other acts, and they are labelled less evenly.
WEIGHT_OF_OTHERS = 0.4
# In going on, so many of the other examples stand beside each new one.
OLD_FOR_EACH_NEW = 3
CHECKED = (
    "reports_emergency calls_off_emergency asks_if_human asks_for_person directs_to_care advises_dose "
    "admits_automation claims_human hands_over books_callback offers_handover discloses_record"
).split()


def rows_of(example, windows):
    """Each window, with its segments' labels and the weight of each act."""
    labels = iter(example.labels())
    weights = [(act in example.taught) * (1 if act in CHECKED else WEIGHT_OF_OTHERS) for act in ACTS]
    for window in windows.of(example.turn, example.before):
        done = [next(labels) for _ in window.spans]
        if example.is_whole:
            window, done = (
                Window(window.pieces, [(window.spans[0][0], window.spans[-1][1])]),
                [{act for _, act in example.tags}],
            )
        yield window, [[act in each for act in ACTS] for each in done], weights


def batches(rows, chance):
    rows = sorted(rows, key=lambda row: len(row[0].pieces) + 6 * chance.random())
    found, longest = [[]], 0
    for row in rows:
        longest = max(longest, len(row[0].pieces))
        if longest * (len(found[-1]) + 1) > PIECES_IN_A_BATCH:
            found.append([])
        found[-1].append(row)
    chance.shuffle(found)
    return found


def rated(network, batch):
    """By segment and act: the logits, the labels and the weights."""
    # A few lengths only, since each new shape is compiled.
    length = -(-max(len(window.pieces) for window, *_ in batch) // 4) * 4
    pieces = torch.tensor([window.pieces + [-1] * (length - len(window.pieces)) for window, *_ in batch])
    by_piece = network(pieces.clamp(min=0), pieces < 0)
    rows, starts, stops = torch.tensor(
        [(row, *span) for row, (window, *_) in enumerate(batch) for span in window.spans]
    ).T
    outside = (torch.arange(length) < starts[:, None]) | (torch.arange(length) >= stops[:, None])
    # The logarithm of the mean of the odds, as language/light.py takes it.
    logits = (
        by_piece[rows].masked_fill(outside[..., None], -1e4).logsumexp(1) - (stops - starts).log()[:, None]
    )
    labels = torch.tensor([each for _, labels, _ in batch for each in labels]).float()
    return logits, labels, torch.tensor([weights for _, _, weights in batch])[rows]


def report(network, rows, chance):
    network.eval()
    with torch.no_grad():
        parts = [rated(network, batch) for batch in batches(rows, chance)]
    logits, labels, weights = (torch.cat(each) for each in zip(*parts, strict=True))
    loss = functional.binary_cross_entropy_with_logits(logits, labels, weights, reduction="sum") / len(labels)
    found, true = (logits > 0) & (weights > 0), (labels > 0) & (weights > 0)
    counts = zip(ACTS, (found & true).sum(0), true.sum(0), (found & ~true).sum(0), strict=True)
    print(
        f"Set aside, loss {loss:.4f}:", "; ".join(f"{a} {hit}/{of} +{false}" for a, hit, of, false in counts)
    )


def loss_of(network, batch, former):
    """Whatever a row does not teach is held to the ratings of the `former` network, if there is one."""
    logits, labels, weights = rated(network, batch)
    loss = functional.binary_cross_entropy_with_logits(
        logits, labels, weights, reduction="sum", pos_weight=torch.tensor(WEIGHT_OF_AN_ACT)
    )
    if former:
        with torch.no_grad():
            kept = rated(former, batch)[0].sigmoid()
        loss += functional.binary_cross_entropy_with_logits(
            logits, kept, (weights == 0).float(), reduction="sum"
        )
    return loss


def lesson(taught, variety, options, chance):
    """The examples of one pass. In going on, the old ones teach nothing: they show what must not change."""
    if not options.go_on:
        return [*taught, *variety.unrelated(taught)]
    new = [each for each in taught if each.source in options.go_on]
    old = chance.sample(
        [each for each in taught if each.source not in options.go_on], OLD_FOR_EACH_NEW * len(new)
    )
    return [*new, *(replace(each, taught=frozenset()) for each in old)]


def train(network, everything, windows, options):
    """Yields after each pass over the examples."""
    chance = random.Random(options.epochs)
    taught = [each for each in everything if each.group % SET_ASIDE]
    aside = [row for each in everything if not each.group % SET_ASIDE for row in rows_of(each, windows)]
    variety = Variety(taught, chance)
    epochs = [
        batches(
            [
                row
                for each in lesson(taught, variety, options, chance)
                for row in rows_of(variety.of(each), windows)
            ],
            chance,
        )
        for _ in range(options.epochs)
    ]
    steps = sum(map(len, epochs))
    former = copy.deepcopy(network).eval() if options.go_on else None
    groups = [
        {"params": network.layers.parameters()},
        {"params": network.head.parameters(), "lr": HEADS_HASTE * options.rate},
    ]
    optimiser = torch.optim.AdamW(groups, options.rate, betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min(step / 60, 1 - step / steps))
    print(f"{len(taught):,} turns, {steps:,} steps", flush=True)
    for number, epoch in enumerate(epochs, 1):
        started = time.monotonic()
        # Dropout would move the ratings that are to be kept.
        network.train(not former)
        for batch in epoch:
            optimiser.zero_grad()
            (loss_of(network, batch, former) / 40).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1, foreach=True)
            optimiser.step()
            schedule.step()
        print(f"Pass {number} took {time.monotonic() - started:.0f} s.")
        report(network, aside, chance)
        yield


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--outside", type=Path, help="checks.jsonl, to learn also from what others wrote")
    parser.add_argument("--repository", default="sentence-transformers/all-MiniLM-L6-v2")
    parser.add_argument("--layers", type=int, default=6)
    parser.add_argument("--rank", type=int, default=48)
    parser.add_argument("--epochs", type=int, default=5)
    parser.add_argument("--rate", type=float, default=6e-4)
    parser.add_argument("--to", type=Path, default=LEARNT)
    parser.add_argument(
        "--go-on",
        nargs="+",
        metavar="NEW",
        type=lambda name: Path(name).stem,
        help="teach the shipped weights only these files",
    )
    options = parser.parse_args()
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    config = json.loads(hub.fetch(options.repository, "config.json").read_bytes())
    weights = published_weights(hub.fetch(options.repository, "model.safetensors"), options.layers)
    network = Network(config, weights, options.layers, options.rank)
    about = {"repository": options.repository, "layers": options.layers, "acts": ACTS}
    about["examples"] = examples.digest()
    windows = Windows(hub.fetch(options.repository, "tokenizer.json"))
    composed = (
        each
        for compose in (answers, directions, handovers, records, screening)
        for each in compose(random.Random(0))
    )
    everything = [*examples.everything(), *composed]
    # They are few, and the only words here that people wrote.
    everything += 2 * list(others(options.outside)) if options.outside else []
    if options.go_on:
        network.recall(load_file(LEARNT))
    for _ in train(network, everything, windows, options):
        save_file(network.learnt(), options.to, {"about": json.dumps(about)})


if __name__ == "__main__":
    main()
