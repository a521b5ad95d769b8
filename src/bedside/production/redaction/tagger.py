"""A small model that marks people and places. It ignores letter case, which speech recognition lacks."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bedside.models import hub
from bedside.settings import Settings

REPOSITORY = "dslim/bert-base-NER-uncased"
_MAX_TOKENS = 512
_MAX_LETTERS = 30
_BATCH = 16
_REMEMBERED = 10_000
# Columns of the model's output, from its config.json: the first word of an entity, and the later ones.
_PERSON, _ORGANISATION, _PLACE = [3, 4], [5, 6], [7, 8]


class Tag(NamedTuple):
    """How likely a word is to belong to each kind of name."""

    person: float = 0
    place: float = 0
    organisation: float = 0


class Tagger:
    """Safe to share between threads. The first one on a machine downloads 440 MB and keeps 110 MB."""

    def __init__(self, settings: Settings, progress: hub.Progress) -> None:
        from tokenizers.models import WordPiece

        from bedside.models.bert import Bert

        self._model = Bert(REPOSITORY, "int8", settings, progress)
        self._remembered: dict[int, list[Tag]] = {}
        self._pieces = WordPiece.from_file(str(self._model.folder / "vocab.txt"), unk_token="[UNK]")

    def tag(self, sentences: Sequence[Sequence[str]]) -> list[list[Tag]]:
        """A tag for each word. Words are in lower case, without accents; a sentence has at most 60."""
        # An agent says the same sentences in call after call. Only a hash of each is kept.
        keys = [hash(tuple(sentence)) for sentence in sentences]
        known = {key: tags for key in keys if (tags := self._remembered.get(key))}
        new = {key: sentence for key, sentence in zip(keys, sentences, strict=True) if key not in known}
        known |= zip(new, self._tag(list(new.values())), strict=True)
        if len(self._remembered) > _REMEMBERED:
            self._remembered = {}
        self._remembered |= known
        return [known[key] for key in keys]

    def _tag(self, sentences: Sequence[Sequence[str]]) -> list[list[Tag]]:
        tags: list[list[Tag]] = [[] for _ in sentences]
        by_length = sorted(range(len(sentences)), key=lambda row: len(sentences[row]))
        for start in range(0, len(sentences), _BATCH):
            rows = by_length[start : start + _BATCH]
            encoded = [self._encode(sentences[row]) for row in rows]
            odds = self._odds([ids for ids, _ in encoded])
            for row, (_, firsts), of_pieces in zip(rows, encoded, odds, strict=True):
                kinds = (of_pieces[firsts][:, kind].sum(axis=1) for kind in (_PERSON, _PLACE, _ORGANISATION))
                tags[row] = [Tag(*map(float, word)) for word in zip(*kinds, strict=True)]
        return tags

    def _odds(self, batch: list[list[int]]) -> Any:
        import numpy as np

        head = self._model.head
        scores = self._model.states(batch) @ head["weight"].T + head["bias"]
        odds = np.exp(scores - scores.max(axis=2, keepdims=True))
        return odds / odds.sum(axis=2, keepdims=True)

    def _encode(self, words: Sequence[str]) -> tuple[list[int], list[int]]:
        """The ids of the pieces, and where each word's first piece is."""
        ids, firsts = self._ids("[CLS]"), []
        for word in words:
            firsts.append(len(ids))
            ids += self._ids(word[:_MAX_LETTERS] or "[UNK]")[: (_MAX_TOKENS - 2) // len(words)]
        return ids + self._ids("[SEP]"), firsts

    def _ids(self, word: str) -> list[int]:
        return [piece.id for piece in self._pieces.tokenize(word)]
