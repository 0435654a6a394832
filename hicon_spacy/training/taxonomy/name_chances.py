"""The chance that a name means each of its bearers."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from math import sqrt
from typing import Literal, NamedTuple

from ...concepts.taxonomy import Taxonomy, fold
from ...concepts.wikidata.item import Item
from .mentions import Mentions

Kind = Literal["person", "group", "place", "thing", "work"]
MOST, LEAST, LEAST_FOR_SURNAME = 0.97, 0.1, 0.65
# The share of a bearer's fame that goes to a name other than its label.
SHORT_FORM, ALIAS, ONE_WORD_TITLE = 0.8, 0.3, 0.1
# Only the famous are known by an alias or a title of one word, and the much-named by a surname.
FAMOUS, MUCH_NAMED = 5, 3
# In units of fame: the bearers that no list has, each person with the word for a first name or
# a surname, and each use in lower case for one as a name.
UNLISTED, FIRST_NAME, NAMESAKE, PLAIN_WORD = 0.3, 2.0, 0.7, 1.5
# The fame that WordNet's bearers of a name share, and how much of their chance they always keep.
IN_WORDNET, KEPT = 2, 0.15
# The namesakes that make a name common, and the product of them for one more "John Smith".
COMMON_NAME, FULL_NAMES = 20, 2000
# Each "in Houston" stands for this many mentions of the place, but any name may follow "in".
AS_PLACE, STRAY_PLACES = 3, 0.04
SHORTEST = 3
LEGAL_FORM = re.compile(
    r",? (&|and)? ?(Inc|Incorporated|Corp|Corporation|Company|Co|Ltd|Limited|LLC|plc|PLC|AG|SE|"
    r"GmbH|S\.?A|N\.?V|Group|Holdings?|Motors?|A?\.?F\.?C|C\.?F)\.?$|^(The|F\.?C\.?) "
)
WRITTEN_NAME = re.compile(r"[a-z]?[A-ZÀ-Þ0-9][A-Za-zÀ-ž0-9 .&'’!-]*")  # noqa: RUF001


class Bearer(NamedTuple):
    item: Item
    concept: str  # its id
    kind: Kind
    fame: float


# The bearers of one name, with their weights.
Claims = dict[Bearer, float]


def name_chances(
    bearers: list[Bearer], mentions: Mentions, taxonomy: Taxonomy
) -> dict[str, dict[str, float]]:
    """By key and concept. The bearers that `taxonomy` has for these keys are weighed anew."""
    bearers = list(_with_mentions(bearers, mentions))
    by_concept = {bearer.concept: bearer for bearer in sorted(bearers, key=lambda b: b.fame)}
    claims: dict[str, Claims] = defaultdict(dict)
    surnames: dict[str, Claims] = defaultdict(dict)
    namesakes = defaultdict[str, float](float)
    for bearer in bearers:
        for name, share in _names(bearer, taxonomy):
            claims[fold(name)].setdefault(bearer, bearer.fame * share)
        label = bearer.item.label
        first, *others = map(fold, label.split())
        if bearer.kind == "person" and others:
            namesakes[first] += FIRST_NAME
            namesakes[others[-1]] += NAMESAKE
            if _has_surname(label) and (count := mentions.in_full(fold(label))) >= MUCH_NAMED:
                surnames[others[-1]][bearer] = min(count, bearer.fame)
    common = dict.fromkeys(key for key, count in namesakes.items() if count >= COMMON_NAME)
    found = {}
    for key in claims | surnames | common:
        before = {taxonomy.id(number): chance for number, chance in taxonomy.of_name(key)}
        own = {
            by_concept[concept]: by_concept[concept].fame * chance
            for concept, chance in before.items()
            if concept in by_concept
        } | claims[key]
        by_surname = _shared(sum(surnames[key].values()), surnames[key])
        weights = _weights(key, own, before, mentions, namesakes.get(key, 0))
        least = {bearer.concept: LEAST_FOR_SURNAME for bearer in by_surname if bearer not in own}
        for bearer, weight in by_surname.items():
            weights[bearer.concept] += weight
        total = sum(weights.values()) + _other_uses(key, mentions, namesakes)
        chances = {c: w / total for c, w in weights.items() if w / total >= least.get(c, LEAST)}
        is_claimed = any(bearer.concept in chances for bearer in own | by_surname)
        if len(key) >= SHORTEST and (is_claimed or (before and key in common)):
            chances |= {c: max(chance * KEPT, weights[c] / total) for c, chance in before.items()}
            scale = min(MOST / sum(chances.values()), 1)
            found[key] = {concept: chance * scale for concept, chance in chances.items()}
    return found


def _with_mentions(bearers: list[Bearer], mentions: Mentions) -> Iterator[Bearer]:
    """The mentions of a full name go to its bearers. Those of one word may be of anyone."""
    totals = defaultdict[str, float](float)
    for bearer in bearers:
        totals[bearer.item.label] += bearer.fame
    for bearer in bearers:
        label = bearer.item.label
        count = mentions.in_full(fold(label)) if " " in label and bearer.kind != "work" else 0
        yield bearer._replace(fame=bearer.fame * (1 + count / totals[label]))


def _has_surname(label: str) -> bool:
    """Unlike "Henry VIII" and "Catherine of Aragon"."""
    words = label.split()
    return all(word[0].isupper() for word in words) and not words[-1].isupper()


def _names(bearer: Bearer, taxonomy: Taxonomy) -> Iterator[tuple[str, float]]:
    label, is_famous = bearer.item.label, bearer.fame >= FAMOUS
    if bearer.kind == "work":
        # Most short titles are everyday words, or the names of what the work is about.
        title = fold(label).removeprefix("the_").removeprefix("a_")
        is_phrase = title in taxonomy or "_" not in title
        if is_famous or not is_phrase:
            yield label, ONE_WORD_TITLE if is_phrase else 1
        return
    yield label, 1
    short = label
    while bearer.kind == "group" and (shorter := LEGAL_FORM.sub("", short)) != short:
        short = shorter
        if is_famous or not _is_taken(short, taxonomy):
            yield short, SHORT_FORM
    for alias in bearer.item.aliases:
        is_distinct = WRITTEN_NAME.fullmatch(alias) and not _is_taken(alias, taxonomy)
        if is_distinct and is_famous and (" " in alias or _is_initials(alias, label)):
            yield alias, ALIAS


def _is_taken(name: str, taxonomy: Taxonomy) -> bool:
    key = fold(name).removeprefix("the_")
    return key in taxonomy or taxonomy.has_name(key)


def _is_initials(alias: str, label: str) -> bool:
    return alias == "".join(word[0] for word in label.split() if word[0].isupper())


def _shared(amount: float, claims: Claims) -> Claims:
    """Most goes to the strongest claim."""
    total = sum(claim**2 for claim in claims.values())
    return {bearer: amount * claim**2 / total for bearer, claim in claims.items()}


def _weights(
    key: str, claims: Claims, before: Mapping[str, float], mentions: Mentions, namesakes: float
) -> dict[str, float]:
    uses = mentions.as_name[key]
    known = (IN_WORDNET + sqrt(uses) / 2) / (sum(before.values()) or 1)
    weights = defaultdict(float, {concept: known * chance for concept, chance in before.items()})
    for bearer, weight in _shared(sum(claims.values()), claims).items():
        weights[bearer.concept] += weight
    as_place = AS_PLACE * max(mentions.as_place[key] - uses * STRAY_PLACES, 0)
    # A name that is neither a word nor a person's, and not used as a place's, is a firm's.
    distinctness = uses / (uses + mentions.as_word[key] + 1) / (1 + namesakes)
    as_firm = max(uses - AS_PLACE * as_place, 0) * distinctness**2
    for kinds, amount in ((("place",), as_place), (("group", "thing"), as_firm)):
        fitting = {bearer: claim for bearer, claim in claims.items() if bearer.kind in kinds}
        for bearer, weight in _shared(amount, fitting).items():
            weights[bearer.concept] += weight
    return weights


def _other_uses(key: str, mentions: Mentions, namesakes: Mapping[str, float]) -> float:
    """The weight of all that the name may mean besides its listed bearers."""
    uses, words = mentions.as_name[key], key.removeprefix("the_").split("_")
    if len(words) > 1:
        return UNLISTED + namesakes.get(words[0], 0) * namesakes.get(words[-1], 0) / FULL_NAMES
    plain = PLAIN_WORD * mentions.as_word[words[0]] / (uses + 1)
    # A word that is much used, for all its bearers' obscurity, has other bearers.
    return UNLISTED * sqrt(1 + uses) + plain + namesakes.get(key, 0)
