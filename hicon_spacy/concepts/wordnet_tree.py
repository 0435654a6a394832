"""WordNet's nouns as one tree, with everyday names and today's frequencies."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from pathlib import Path

from ..words import singulars
from .concept import PERSON
from .labels import LITERAL, ClassLabel, SenseLabel
from .taxonomy import Entry, Taxonomy, fold
from .wordnet import (
    HYPERNYM,
    INSTANCE_OF,
    Sense,
    Synset,
    read_adjectives,
    read_irregular_plurals,
    read_senses,
)

TWIN_SIZE, TOP_FIELD = 60, 3
# The weight of the model-labelled shares, against SemCor's counts.
LABELLED_SHARE = 0.6
# A word's estimated shares weigh as much as this many labelled uses.
ESTIMATE_USES = 15
# Unless it is labelled, "a big fish" is this often a fish.
LITERAL_SHARE = 0.3
# What is left of a sense with a capital ("March") where the word has one without.
CAPITAL_WEIGHT = 0.1
# The chance that a name means one of the bearers that WordNet lists.
LISTED_BEARER = 0.7
# "Lincoln" alone is the famous one, "Thompson" is not.
FAMOUS_COUNT = 3
Weights = dict[Synset, float]


def wordnet_taxonomy(
    path: Path, classes: Mapping[str, ClassLabel], shares: Mapping[str, list[SenseLabel]]
) -> Taxonomy:
    senses = read_senses(path, "noun")
    counts = Counter[Synset]()
    for own in senses.values():
        counts.update({sense.synset: sense.count for sense in own})
    synsets = sorted(counts, key=lambda synset: synset.name)
    parents = {synset: _parent(synset, counts) for synset in synsets}
    labels = {s: classes.get(s.id) or ClassLabel("", is_everyday=False) for s in synsets}
    twins = _twins(parents, labels)
    nouns = _by_synset(_noun_weights(path, senses, shares), twins)
    names = _by_synset(_name_chances(senses, parents), twins)
    entries = [
        Entry(
            synset.id,
            labels[synset].name or _commonest_word(synset, senses),
            parent.id if (parent := parents[synset]) else None,
            nouns[synset],
            names[synset],
            labels[synset].is_everyday,
            labels[synset].is_ceiling,
        )
        for synset in synsets
        if synset not in twins
    ]
    return Taxonomy.empty().extended(entries, {twin.id: kept.id for twin, kept in twins.items()})


def _by_synset(
    words: Mapping[str, Weights], twins: Mapping[Synset, Synset]
) -> dict[Synset, dict[str, float]]:
    found: dict[Synset, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for word, weights in words.items():
        for synset, weight in weights.items():
            found[twins.get(synset, synset)][word] += weight
    return found


def _scaled(weights: Mapping[Synset, float], total: float) -> Weights:
    return {synset: total * weight / sum(weights.values()) for synset, weight in weights.items()}


def _mixed(first: Weights, second: Weights, share: float) -> Weights:
    """The second has this share."""
    if not first or not second:
        return _scaled(first or second, 1)
    first, second = _scaled(first, 1 - share), _scaled(second, share)
    return {synset: first.get(synset, 0) + second.get(synset, 0) for synset in first | second}


def _noun_weights(
    path: Path, senses: Mapping[str, list[Sense]], shares: Mapping[str, list[SenseLabel]]
) -> dict[str, Weights]:
    """Each noun's senses, with their chances out of context."""
    listed: dict[str, Weights] = defaultdict(lambda: defaultdict(float))
    for word, own in senses.items():
        has_plain = any(word in sense.synset.words for sense in own)
        is_name = any(INSTANCE_OF in sense.synset.links for sense in own)
        for sense in own:
            if word in sense.synset.words or not is_name:
                is_rival = has_plain and word not in sense.synset.words
                listed[fold(word)][sense.synset] += sense.weight * (CAPITAL_WEIGHT**is_rival)
    irregular, adjectives = read_irregular_plurals(path), read_adjectives(path)
    labels = {fold(word): {own.sense: own for own in rows} for word, rows in shares.items()}
    nouns = {}
    for word, weights in listed.items():
        forms = [irregular.get(word, word), *singulars(word)]
        singular = next((form for form in forms if form in listed and form != word), None)
        counted = Counter(weights) + Counter(listed[singular] if singular else {})
        labelled = {
            synset: ESTIMATE_USES * label.share + len(label.uses)
            for synset in counted
            if (label := labels.get(word, {}).get(synset.id))
        }
        nouns[word] = _mixed(dict(counted), labelled, LABELLED_SHARE)
    for word, weights in nouns.items():
        if head := _literal_head(word, nouns, adjectives):
            label = labels.get(word, {}).get(LITERAL)
            share = label.share if label else LITERAL_SHARE
            nouns[word] = _mixed(weights, nouns[head], share) if share else weights
    # Taggers take "larvae" and "geese" for singulars.
    return {fold(word): nouns[own] for word, own in irregular.items() if own in nouns} | nouns


def _literal_head(word: str, nouns: Mapping[str, Weights], adjectives: set[str]) -> str | None:
    """The head of a phrase such as "hot water" or "cup of tea", if WordNet has only the idiom."""
    first, *rest = word.split("_")
    head = first if rest[:1] == ["of"] else rest[-1] if rest and first in adjectives else ""
    if head not in nouns:
        return None
    above = list(nouns[word])
    for synset in above:
        above += synset.links.get(HYPERNYM, [])
    return head if nouns[head].keys().isdisjoint(above) else None


def _name_chances(
    senses: Mapping[str, list[Sense]], parents: Mapping[Synset, Synset | None]
) -> dict[str, Weights]:
    def is_namesake(word: str, sense: Sense) -> bool:
        synset = sense.synset
        is_person = INSTANCE_OF in synset.links and any(
            above.id == PERSON for above in _lineage(synset, parents)
        )
        is_short = "_" not in word and len(synset.words) > 1
        return is_person and is_short and sense.count < FAMOUS_COUNT

    def capitalised(word: str, own: list[Sense]) -> Weights:
        written = (s for s in own if any(w.lower() == word != w for w in s.synset.words))
        return {sense.synset: sense.weight for sense in written if not is_namesake(word, sense)}

    return {word: _scaled(capitalised(word, own), LISTED_BEARER) for word, own in senses.items()}


def _commonest_word(synset: Synset, senses: Mapping[str, list[Sense]]) -> str:
    """The word that is used most for this concept and least for others."""

    def usage(word: str) -> float:
        own = senses.get(word.lower(), [])
        count = sum(sense.count for sense in own if sense.synset is synset)
        # WordNet's own first word wins unless another is clearly better.
        return count**2 / (sum(sense.count for sense in own) + 1) + 2 * (word == synset.words[0])

    return max(synset.words, key=usage).replace("_", " ")


def _parent(synset: Synset, counts: Mapping[Synset, int]) -> Synset | None:
    """Of several, the commonest in the same field: alcohol is a beverage before it is a drug."""
    return min(
        synset.parents,
        key=lambda parent: (parent.lexical_file != synset.lexical_file, -counts[parent]),
        default=None,
    )


def _lineage(synset: Synset, parents: Mapping[Synset, Synset | None]) -> list[Synset]:
    lineage = [synset]
    while parent := parents[lineage[-1]]:
        lineage.append(parent)
    return lineage


def _twins(
    parents: Mapping[Synset, Synset | None], labels: Mapping[Synset, ClassLabel]
) -> dict[Synset, Synset]:
    """Each everyday class that WordNet files twice, with the one that absorbs it.

    Twins are large siblings or cousins in one field. They have the same word, or the same but for
    their parents' words: "electronic device" and "electronic equipment".
    """
    lineages = {synset: _lineage(synset, parents) for synset in parents}
    sizes = Counter(above for lineage in lineages.values() for above in lineage)
    kept: dict[str, list[Synset]] = defaultdict(list)
    twins = {}
    large = [synset for synset in parents if sizes[synset] >= TWIN_SIZE and parents[synset]]
    for synset in sorted(large, key=lambda synset: not labels[synset].is_everyday):
        above = lineages[synset][1:]
        word = synset.words[0].removesuffix(f"_{above[0].words[0]}")
        for other in kept[word]:
            fields = {synset.lexical_file, other.lexical_file} - {TOP_FIELD}
            is_near = len(fields) < 2 and {*lineages[other][1:3]} & {*above[:2]}
            if is_near and len(lineages[other]) == len(lineages[synset]):
                twins[synset] = other
        if labels[synset].is_everyday and synset not in twins:
            kept[word].append(synset)
    return twins
