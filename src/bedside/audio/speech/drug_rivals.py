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
# Listening costs time. A place is passed over below these, and an option this far behind the best one.
_HOPELESS, _HOPELESS_LIKENESS, _OUTRUN = 19.5, 0.62, 3.5
# How far an option that was passed over usually lies behind, in log-likelihood.
_USUAL_GAP = 8.0


@dataclass(frozen=True)
class _Candidate:
    fit: Fit
    # The words of the place, with the name in them.
    texts: list[str]
    prior: float


def _prior(words: Sequence[Word], fit: Fit, second_likeness: float) -> float:
    """A name's score before the recogniser has listened for it."""
    score = _FIRST_LIKENESS * fit.likeness + _SECOND_LIKENESS * second_likeness
    score += _LETTER * len(fit.name) + (_COMMON if respellings()[fit.name] else 0)
    return score + (0 if any(map(is_odd_word, words[fit.start : fit.stop])) else _EVERYDAY_WORDS)


def _is_hopeful(words: Sequence[Word], fit: Fit) -> bool:
    return fit.likeness >= _HOPELESS_LIKENESS and _prior(words, fit, fit.likeness) > _HOPELESS


def with_drug_names(words: list[Word], stretch: Stretch) -> list[Word]:
    first = DrugLikeness(words)
    if not (places := [fits for fits in first.places() if any(_is_hopeful(words, fit) for fit in fits)]):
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
        found.append(_Candidate(fit, texts, _prior(words, fit, other.likeness)))
    return found


def _with_name(words: Sequence[Word], fit: Fit, place: slice) -> list[str]:
    texts = [word.text for word in words]
    name = in_place_of(words[fit.start : fit.stop], fit.name)
    return [*texts[place.start : fit.start], name, *texts[fit.stop : place.stop]]


def _decided(words: list[Word], place: slice, candidates: list[_Candidate], stretch: Stretch) -> list[Word]:
    texts, likest = [word.text for word in words], candidates[0].fit
    options = [(each.texts, each.prior) for each in candidates]
    if not any(drug_named(word.bare) for word in words[likest.start : likest.stop]):
        if max(each.prior for each in candidates) < _HOPELESS:
            return words
        options.append((texts[place], _NO_DRUG))
    before, after = texts[: place.start], texts[place.stop :][:_WORDS_AFTER]
    sentences = [(" ".join([*before, *each, *after]), prior) for each, prior in options]
    likely = _after_listening(sentences, sorted(each.fit.name for each in candidates), stretch)
    best = max(range(len(candidates)), key=likely.__getitem__)
    if likely[best] >= _LIKELY_NAME:
        heard = likeliest(
            [(each, share) for (each, _), share in zip(options, likely, strict=True)], words[place]
        )
        return [*words[: place.start], *heard, *words[place.stop :]]
    if sum(likely[len(candidates) :]) >= _LIKELY_WORDS:
        return words
    fit = candidates[best].fit
    return [
        replace(word, doubtful=True) if fit.start <= at < fit.stop else word for at, word in enumerate(words)
    ]


def _after_listening(
    options: Sequence[tuple[str, float]], names: Sequence[str], stretch: Stretch
) -> list[float]:
    """From each text's prior score to its probability."""
    least = max(prior for _, prior in options) - _OUTRUN
    close = [text for text, prior in options if prior >= least]
    heard = dict(zip(close, stretch.likelihoods(close, names) if close[1:] else [0.0], strict=True))
    otherwise = max(heard.values()) - _USUAL_GAP
    return shares([prior + _LIKELIHOOD * heard.get(text, otherwise) for text, prior in options])
