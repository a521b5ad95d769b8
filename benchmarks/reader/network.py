"""The light reader's network in PyTorch, for training: a frozen encoder, low-rank changes, and a head."""

import math

import torch
from torch import nn
from torch.nn import functional

from bedside.language.acts import ACTS
from bedside.models.bert import DISTANCE_BIAS, MAX_DISTANCE, MPNETS_FIRST_POSITION

QUERY_KEY_VALUE = [f"attention.self.{part}" for part in ("query", "key", "value")]
# Half precision is quicker only on a processor that is built for it.
PRECISION = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


class Adapted(nn.Module):
    """One or more of the publisher's matrices, side by side, with a change of low rank."""

    def __init__(self, weights, names, rank):
        super().__init__()
        self.names = names
        self.weight, self.bias = (
            torch.cat([weights[f"{name}.{part}"] for name in names]).to(PRECISION)
            for part in ("weight", "bias")
        )
        rows, columns = self.weight.shape
        self.down = nn.Parameter(torch.randn(rank, columns) / columns**0.5)
        self.up = nn.Parameter(torch.zeros(rows, rank))

    def forward(self, states):
        change = functional.linear(states, self.down.to(PRECISION))
        return torch.addmm(functional.linear(states, self.weight, self.bias), change, self.up.to(PRECISION).T)

    def changes(self):
        for name, up in zip(self.names, self.up.chunk(len(self.names)), strict=True):
            yield f"{name}.weight.up", up
            yield f"{name}.weight.down", self.down


class Network(nn.Module):
    def __init__(self, config, weights, layers, rank):
        super().__init__()
        self.config = config
        self.weights = {name: torch.from_numpy(each.copy()) for name, each in weights.items()}
        parts = (QUERY_KEY_VALUE, ["attention.output.dense"], ["intermediate.dense"], ["output.dense"])
        self.layers = nn.ModuleList(
            nn.ModuleList(
                Adapted(self.weights, [f"encoder.layer.{number}.{name}" for name in names], rank)
                for names in parts
            )
            for number in range(layers)
        )
        self.head = nn.Linear(config["hidden_size"], len(ACTS))
        # Most sentences do no act.
        nn.init.constant_(self.head.bias, -4)

    def forward(self, pieces, is_padding):
        """For each piece, the logit of each act."""
        size, length = pieces.shape
        heads = self.config["num_attention_heads"]
        states, bias = self.embedded(pieces)
        bias = (bias - 1e4 * is_padding[:, None, None, :]).to(PRECISION)
        for number, (projection, mixing, widening, narrowing) in enumerate(self.layers):
            at = f"encoder.layer.{number}"
            query, key, value = projection(states).view(size, length, 3, heads, -1).permute(2, 0, 3, 1, 4)
            shares = (query / query.shape[-1] ** 0.5 @ key.transpose(-1, -2) + bias).softmax(-1)
            attended = (shares @ value).transpose(1, 2).reshape(size * length, -1)
            states = self.normalised(states + mixing(attended), f"{at}.attention.output")
            states = self.normalised(states + narrowing(functional.gelu(widening(states))), f"{at}.output")
        return self.head(functional.dropout(states.float(), 0.1, self.training)).view(size, length, -1)

    def embedded(self, pieces):
        length = pieces.shape[1]
        positions = self.weights["embeddings.position_embeddings.weight"]
        if DISTANCE_BIAS in self.weights:
            added = positions[MPNETS_FIRST_POSITION:][:length]
            bias = self.weights[DISTANCE_BIAS][distance_buckets(length)].permute(2, 0, 1)
        else:
            added, bias = positions[:length] + self.weights["embeddings.token_type_embeddings.weight"][0], 0
        states = self.weights["embeddings.word_embeddings.weight"][pieces] + added
        states = self.normalised(states.flatten(0, 1), "embeddings")
        return functional.dropout(states, 0.1, self.training).to(PRECISION), bias

    def normalised(self, states, name):
        weight, bias = (self.weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(states, weight.shape, weight, bias, self.config["layer_norm_eps"])

    def recall(self, learnt):
        """Goes on from what `learnt` once gave."""
        stored = {name: torch.from_numpy(each).float() for name, each in learnt.items()}
        with torch.no_grad():
            for name, part in self.parts().items():
                part.copy_(stored[name])

    def learnt(self):
        return {name: each.detach().half().numpy().copy() for name, each in self.parts().items()}

    def parts(self):
        found = dict(each for layer in self.layers for part in layer for each in part.changes())
        return found | {"head.weight": self.head.weight, "head.bias": self.head.bias}


def distance_buckets(length):
    """As in T5: sixteen for each direction, exact up to eight and logarithmic from there."""
    places = torch.arange(length)
    ahead = places[None, :] - places[:, None]
    distance = ahead.abs()
    far = 8 + (torch.log(distance.clamp(min=1) / 8) / math.log(MAX_DISTANCE / 8) * 8).long()
    return 16 * (ahead > 0) + torch.where(distance < 8, distance, far.clamp(max=15))
