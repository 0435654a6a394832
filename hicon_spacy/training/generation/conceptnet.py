"""Four subsets of English ConceptNet, merged and cleaned."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from spacy.lang.en.stop_words import STOP_WORDS

from ...concepts.wordnet import Sense
from ...generation.knowledge import LONGEST, key_of
from ...generation.relations import NUMBERS
from ...words import singulars, word_set
from .plausibility import Lexicon, Senses, lineage, weight_of

Triple = tuple[str, str, str]
# The other relations are about words and their origins, or are too rare to learn.
FOLDED = {
    "usedfor": "used for", "atlocation": "at location", "capableof": "capable of",
    "notcapableof": "not capable of", "madeof": "made of", "partof": "part of", "hasa": "has",
    "hasproperty": "has property", "nothasproperty": "lacks property",
    "receivesaction": "receives action", "hasprerequisite": "needs", "causes": "causes",
    "hassubevent": "involves", "hasfirstsubevent": "involves", "haslastsubevent": "involves",
    "entails": "involves", "motivatedbygoal": "motivated by", "causesdesire": "makes want",
    "desires": "desires", "notdesires": "shuns", "createdby": "created by", "isa": "is a",
    "instanceof": "is a", "mannerof": "related to", "antonym": "differs from",
    "distinctfrom": "differs from", "synonym": "similar to", "similarto": "similar to",
    "relatedto": "related to", "locatednear": "related to",
}  # fmt: skip
PEOPLE = word_set("person people")
PRONOUNS = word_set("i you he she it we they me him them us one someone something")
HUBS = word_set("human object thing")
LEAST_CONFIDENCE = 0.5
# WordNet's usage domains of abuse, and its classes of people that attract stereotypes.
USAGE, ABUSE = ";u", word_set("disparagement.n.01 ethnic_slur.n.01 obscenity.n.02")
THINGS = {5, 6, 13}  # the files of animals, artifacts and foods
GROUPS = word_set(
    """female.n.02 male.n.02 homosexual.n.01 religious_person.n.01 person_of_color.n.01
    black.n.05 white.n.01 inhabitant.n.01 jew.n.01 african.n.01 native.n.01 national.n.01"""
)


def read_assertions(assets: Path) -> Iterator[Triple]:
    def rows(*names: str, delimiter: str = "\t") -> Iterator[list[str]]:
        for name in names:
            with (assets / name).open(encoding="utf8", newline="") as lines:
                quoting: Any = csv.QUOTE_MINIMAL if delimiter == "," else csv.QUOTE_NONE
                yield from csv.reader(lines, delimiter=delimiter, quoting=quoting)

    for relation, head, tail in rows(
        "conceptnet.tsv", "conceptnet-valid.tsv", "conceptnet-test.tsv"
    ):
        yield head, relation, tail
    for head, relation, tail in rows("twc-train.tsv", "twc-valid.tsv"):
        yield head, relation, tail
    for head, relation, tail in rows("storyendgen.txt", delimiter=" "):
        yield head, relation.removeprefix("/r/"), tail
    entities, relations = (
        {number: name for name, number in rows(f"cn15k-{part}.csv", delimiter=",")}
        for part in ("entities", "relations")
    )
    for head, relation, tail, confidence in rows("cn15k-val.tsv", "cn15k-test.tsv"):
        if float(confidence) >= LEAST_CONFIDENCE:
            yield entities[head], relations[relation], entities[tail]


def cleaned(assertions: Iterable[Triple], lexicon: Lexicon) -> list[tuple[str, int, str]]:
    """Distinct edges between concepts' names, with one spelling for each concept."""
    nouns, adjectives = lexicon.senses["noun"], lexicon.senses["adj"]
    unfit = {w.replace("_", " ") for w in nouns if _is_unfit(nouns[w], adjectives.get(w, []))}
    unfit |= {word.replace("_", " ") for word in lexicon.words_about("sexual")}
    spellings: Counter[str] = Counter()
    edges = set()
    for head, relation, tail in assertions:
        names = [_name(head, nouns), _name(tail, nouns)]
        first, second = keys = [key_of(name.split()) for name in names]
        folded = FOLDED.get(relation.lower())
        if not folded or first == second or not all(_is_concept(k, unfit, lexicon) for k in keys):
            continue
        if not lexicon.is_plausible(first, folded, second):
            if not all(map(lexicon.is_listed, keys)):
                continue
            folded = "related to"  # so much is still true
        spellings.update(names)
        edges.add((first, NUMBERS[folded], second))
    spelled = {key_of(name.split()): name for name, _ in reversed(spellings.most_common())}
    return sorted((spelled[head], relation, spelled[tail]) for head, relation, tail in edges)


def _name(text: str, nouns: Senses) -> str:
    name = " ".join(text.lower().replace("_", " ").split())
    name = re.sub(r"^(?:(?:in|on|at) )?(?:(?:an?|the|some|to) )?", "", name)
    if " " in name or name in nouns:
        return name
    return next((word for word in singulars(name) if word in nouns), name)


def _is_concept(key: str, unfit: set[str], lexicon: Lexicon) -> bool:
    words = key.split()
    if not re.fullmatch(r"[a-z ]{2,}", key) or len(words) > LONGEST or key in unfit:
        return False
    is_fragment = words[0] in STOP_WORDS and not (lexicon.is_act(key) or lexicon.is_listed(key))
    if is_fragment or words[-1] in PEOPLE or not PRONOUNS.isdisjoint(words):
        return False
    is_clean = all(unfit.isdisjoint([word, *singulars(word)]) for word in words)
    return is_clean and any(word not in STOP_WORDS and word not in HUBS for word in words)


def _is_unfit(senses: list[Sense], as_adjective: list[Sense]) -> bool:
    """Whether the word mostly abuses people, or names a group of them."""
    is_thing = not senses[0].count and any(own.synset.lexical_file in THINGS for own in senses)
    if is_thing or weight_of(as_adjective) > 2 * weight_of(senses):
        return False
    synset = senses[0].synset
    is_abuse = any(usage.name in ABUSE for usage in synset.links.get(USAGE, []))
    return is_abuse or any(own.name in GROUPS for own in lineage(synset))
