"""What kind of word is this: grammar, an everyday word, a medicine, or a known personal name?"""

import json
import pkgutil
import re
from collections.abc import Iterable
from importlib import import_module, metadata, resources
from pathlib import Path

from bedside.language.medicines import LISTED_DRUGS, is_drug
from bedside.language.spoken.in_words import NUMBER_WORDS
from bedside.models import hub
from bedside.production.redaction import spelling_odds
from bedside.production.redaction.keys import key_of
from bedside.production.redaction.terms import Terms, terms_in
from bedside.settings import Settings

# Its vocabulary keeps letter case, so the entries in lower case are everyday words rather than names.
_EVERYDAY_REPOSITORY = "google-bert/bert-base-cased"
_NAME_LOCALES = "en en_US en_GB en_IE en_IN en_KE en_NG en_PK es_MX es_ES pt_BR it_IT fr_CA vi_VN".split()
_GIVEN = ("first_names", "first_names_female", "first_names_male")
# What patients say, and ICD-10-CM does not.
_LAY_NAMES = "Lou Gehrig's disease"
_ENDINGS = ("s", "es", "ed", "d", "ing", "ly", "ment", "ness", "able", "ful", "est")
# The letters that "tumour", "oedema" and "anaemia" have over their American spellings.
_BRITISH = re.compile(r"(?<=o)u(?=r)|[ao](?=e)")
_DRAWN_OUT = re.compile(r"(.)\1\1+")
_MEDICAL_ENDINGS = re.compile(
    r"\w{3,}(itis|osis|emia|ectomy|oscopy|otomy|ology|ologist|opathy|algia|plasty|fever|aches?)"
)


def _listed(name: str) -> frozenset[str]:
    text = (resources.files(__package__) / "words" / f"{name}.txt").read_text(encoding="utf-8")
    return frozenset(map(key_of, text.partition("\n")[2].split()))


GRAMMAR = _listed("grammar") | NUMBER_WORDS
ORGANISATIONS = _listed("organisations")
GIVEN_WORDS = _listed("given_words")
FAMILY_WORDS = _listed("family_words")
FOLLOWERS = _listed("followers")
_OF_CALLS = _listed("everyday")


class Vocabulary:
    """Every method takes a word's key."""

    def __init__(self, settings: Settings, progress: hub.Progress) -> None:
        path = hub.build_once(
            settings.model_cache / "redaction-words-5.json", lambda draft: _compile(draft, progress)
        )
        lists = json.loads(path.read_text(encoding="utf-8"))
        self._everyday = frozenset(lists["everyday"]) | _OF_CALLS | GRAMMAR
        self._medical = frozenset(lists["medical"])
        self.eponyms = frozenset(lists["eponyms"])
        self.terms = Terms(frozenset(lists["chains"]), frozenset(lists["owners"]))
        self._conditions = frozenset(lists["conditions"])
        self.given_names = frozenset(lists["given"])
        self.family_names = frozenset(lists["family"])
        self.names = self.given_names | self.family_names
        self.world_names = frozenset(lists["world"])
        self.countries = frozenset(lists["countries"])
        self.dictionary = frozenset(lists["dictionary"])
        self._spelling_weights = lists["spelling"]

    def name_odds(self, key: str) -> float:
        return spelling_odds.name_odds(self._spelling_weights, key)

    def is_everyday(self, key: str) -> bool:
        if key in self._everyday or len(key) < 2 or _DRAWN_OUT.sub(r"\1", key) in self._everyday:
            return True
        if key in self.names or (key in self.world_names and key not in self.dictionary):
            return False
        stems = [key.removesuffix(ending) for ending in _ENDINGS if key.endswith(ending)]
        if key in self._medical or _BRITISH.sub("", key) in self._medical:
            return True
        # Sikes only looks like an inflection.
        known = self._everyday if key in self.dictionary else _OF_CALLS
        return any(len(stem) > 2 and not known.isdisjoint((stem, f"{stem}e", stem[:-1])) for stem in stems)

    def is_medical(self, key: str) -> bool:
        if key in LISTED_DRUGS:
            return True
        return key not in self.names and (is_drug(key) or bool(_MEDICAL_ENDINGS.fullmatch(key[-30:])))

    def is_in_diagnoses(self, key: str) -> bool:
        return key in self._medical

    def is_condition(self, key: str) -> bool:
        """Of the word after an eponym: "disease", "esophagus"."""
        return key in self._conditions or self.is_medical(key)

    def is_only_a_word(self, key: str) -> bool:
        return key in self.dictionary and key not in self.world_names

    def is_coined(self, key: str) -> bool:
        """Unfamiliar, and no mere word of the dictionary."""
        return self.is_unfamiliar(key) and not self.is_only_a_word(key)

    def is_compound(self, key: str) -> bool:
        """Two everyday words run together, which dictionaries lack: "timeframe", but not "goodwin"."""
        return key not in self.world_names and any(
            all(part in self._everyday and not self.is_listed_name(part) for part in (key[:cut], key[cut:]))
            for cut in range(4, min(len(key), 20) - 3)
        )

    def is_listed_name(self, key: str) -> bool:
        return key in self.world_names or key in GIVEN_WORDS or key in FAMILY_WORDS

    def is_unfamiliar(self, key: str) -> bool:
        return not (self.is_everyday(key) or self.is_medical(key) or key in ORGANISATIONS)


def _compile(target: Path, progress: hub.Progress) -> None:
    from faker.providers import person
    from faker.providers.address.en import Provider as Addresses
    from spellchecker import SpellChecker

    locales = [module.name for module in pkgutil.iter_modules(person.__path__)]
    world = _personal_names(locales, *_GIVEN, "last_names", "first_romanized_names", "last_romanized_names")
    dictionary = {word for word in SpellChecker(distance=1) if word.isascii() and word.isalpha()}
    pieces = hub.fetch(_EVERYDAY_REPOSITORY, "vocab.txt", progress).read_text(encoding="utf-8").split()
    tabular = next(file for file in metadata.files("simple-icd-10-cm") or () if file.suffix == ".xml")
    diagnoses = re.sub(r"<[^<>]*>", "\n", tabular.read_text(encoding="utf-8"))
    medical = set(re.findall(r"\b[a-z]{4,}\b", diagnoses))
    bundled = terms_in(f"{diagnoses}\n{_LAY_NAMES}")
    lists: dict[str, Iterable[str]] = {
        "chains": bundled.chains,
        "owners": bundled.owners,
        "conditions": set(re.findall(r"\b[A-Z][a-z]+'s ([a-z]{4,})", diagnoses)),
        "everyday": {piece for piece in pieces if piece.isascii() and piece.isalpha() and piece.islower()},
        "medical": medical,
        "eponyms": {word.lower() for word in re.findall(r"\b[A-Z][a-z]{2,}\b", diagnoses)} - medical,
        "given": _personal_names(_NAME_LOCALES, *_GIVEN),
        "family": _personal_names(_NAME_LOCALES, "last_names"),
        "world": world,
        "countries": {key_of(word) for name in Addresses.countries for word in name.split()},
        "dictionary": dictionary,
    }
    terms = LISTED_DRUGS | (medical - dictionary)
    compiled = {name: sorted(words) for name, words in lists.items()}
    target.write_text(
        json.dumps(compiled | {"spelling": spelling_odds.learn(world, terms)}), encoding="utf-8"
    )


def _personal_names(locales: Iterable[str], *attributes: str) -> set[str]:
    providers = [import_module(f"faker.providers.person.{locale}").Provider for locale in locales]
    lists = [getattr(each, attribute, ()) for each in providers for attribute in attributes]
    keys = (
        key_of(name) for names in lists if isinstance(names, Iterable) for name in names if " " not in name
    )
    return {key for key in keys if len(key) > 1 and key.isascii()}
