"""Hearing drug names. All names that sound like the words compete for them, whichever the call expects."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bedside.audio.speech.drug_likeness import DrugLikeness, Fit, is_odd_word, span_of
from bedside.audio.speech.drug_names import drug_named, respellings
from bedside.audio.speech.hearing import Word
from bedside.audio.speech.rivals import Stretch, in_place_of, likeliest, same_words, shares

# The weights of a logistic fit, on 350 sentences in three voices, with and without a drug in them.
_LIKELIHOOD, _FIRST_LIKENESS, _SECOND_LIKENESS, _COMMON, _LETTER = 0.26, 12.1, 8.7, 2.1, 0.48
_EVERYDAY_WORDS, _NO_DRUG = -5.6, 20.8
# A less likely name stays out of the transcript. The words are then doubtful, unless they are likely.
_LIKELY_NAME, _LIKELY_WORDS = 0.7, 0.9
_NAMES_FROM_SECOND_HEARING = 2
# Words beside a drug's are taken for part of its name, unless they are so much like another.
_A_DRUG_OF_ITS_OWN = 0.85
_WORDS_AFTER = 2


@dataclass(frozen=True)
class _Candidate:
    first: Fit
    second: Fit
    # The words of the place, with the name in them.
    texts: list[str]
    is_everyday: bool

    @property
    def prior(self) -> float:
        """Its score before the recogniser has listened for it."""
        name = self.first.name
        score = _FIRST_LIKENESS * self.first.likeness + _SECOND_LIKENESS * self.second.likeness
        score += _LETTER * len(name) + (_COMMON if respellings()[name] else 0)
        return score + (_EVERYDAY_WORDS if self.is_everyday else 0)


def with_drug_names(words: list[Word], stretch: Stretch) -> list[Word]:
    first = DrugLikeness(words)
    if not (places := list(first.places())):
        return words
    # Once it has seen some names, it spells a drug like one, even if that drug was not among them.
    again = stretch.text(sorted({fit.name for fits in places for fit in fits})).split()
    same = same_words([word.text for word in words], again) | {-1: -1, len(words): len(again)}
    found: list[tuple[slice, list[_Candidate]]] = []
    for fits in places:
        start, stop = span_of(fits)
        if any(_overlap(slice(start, stop), taken) for taken, _ in found):
            continue
        before, after = max(it for it in same if it < start), min(it for it in same if it >= stop)
        wide = slice(before + 1, after)
        others = [
            slice(*span_of(it)) for it in places if it is not fits and it[0].likeness >= _A_DRUG_OF_ITS_OWN
        ]
        if any(_overlap(wide, other) for other in (*others, *(taken for taken, _ in found))):
            found.append((slice(start, stop), _candidates(words, slice(start, stop), first, fits, None)))
        else:
            second = [Word(text) for text in again[same[before] + 1 : same[after]]]
            found.append((wide, _candidates(words, wide, first, fits, second)))
    # From the last place to the first, so that the places keep their numbers.
    for place, candidates in sorted(found, key=lambda each: -each[0].start):
        words = _decided(words, place, candidates, stretch)
    return words


def _overlap(one: slice, other: slice) -> bool:
    return bool(one.start < other.stop and other.start < one.stop)


def _candidates(
    words: Sequence[Word],
    place: slice,
    first: DrugLikeness,
    fits: Sequence[Fit],
    again: Sequence[Word] | None,
) -> list[_Candidate]:
    """A name goes into the hearing that it fits better, since "clonidine to" may be heard "Clonid into"."""
    second = DrugLikeness(again or [])
    more = {fit.name for fit in second.best()[:_NAMES_FROM_SECOND_HEARING]} - {fit.name for fit in fits}
    found = []
    for fit in (*fits, *(first.fit(name, place.start, place.stop) for name in sorted(more))):
        other = second.fit(fit.name) if again else fit
        is_reframed = other.likeness > fit.likeness
        texts = _with_name(again or [], other, slice(None)) if is_reframed else _with_name(words, fit, place)
        found.append(_Candidate(fit, other, texts, not any(map(is_odd_word, words[fit.start : fit.stop]))))
    return found


def _with_name(words: Sequence[Word], fit: Fit, place: slice) -> list[str]:
    texts = [word.text for word in words]
    name = in_place_of(words[fit.start : fit.stop], fit.name)
    return [*texts[place.start : fit.start], name, *texts[fit.stop : place.stop]]


def _decided(words: list[Word], place: slice, candidates: list[_Candidate], stretch: Stretch) -> list[Word]:
    texts, likest = [word.text for word in words], candidates[0].first
    options = [(each.texts, each.prior) for each in candidates]
    if not any(drug_named(word.bare) for word in words[likest.start : likest.stop]):
        options.append((texts[place], _NO_DRUG))
    likelihoods = stretch.likelihoods(
        [
            " ".join([*texts[: place.start], *each, *texts[place.stop :][:_WORDS_AFTER]])
            for each, _ in options
        ],
        sorted(each.first.name for each in candidates),
    )
    likely = shares([prior + _LIKELIHOOD * it for (_, prior), it in zip(options, likelihoods, strict=True)])
    best = max(range(len(candidates)), key=likely.__getitem__)
    if likely[best] >= _LIKELY_NAME:
        heard = likeliest(
            [(each, share) for (each, _), share in zip(options, likely, strict=True)], words[place]
        )
        return [*words[: place.start], *heard, *words[place.stop :]]
    if sum(likely[len(candidates) :]) >= _LIKELY_WORDS:
        return words
    fit = candidates[best].first
    return [
        replace(word, doubtful=True) if fit.start <= at < fit.stop else word for at, word in enumerate(words)
    ]
