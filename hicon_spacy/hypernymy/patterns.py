"""Wordings that call one noun a kind of another: "X and other Y", "an X is a Y"."""

from collections.abc import Iterator

from ..reading.phrases import child
from ..reading.tree import Word
from ..words import word_set
from .mentions import NOUN_TAGS

OTHER, SUCH_AS, LIKE, INCLUDING, KIND_OF, DEFINITION, COPULA, CALLED, APPOSITION = PATTERNS = (
    "and other", "such as", "like", "including", "kind of", "definition", "copula", "called",
    "apposition",
)  # fmt: skip
KINDS = word_set(
    "breed class example form genre genus kind sort species style subspecies subtype type variety"
)
# "a group of birds" is no bird, but "Herons are a group of birds".
GROUPS = word_set("category family group order")
SINGLING_OUT = word_set("chiefly especially mainly mostly notably particularly e.g. eg")
NAMING = word_set("call name term")
LOOKS = word_set("be become feel look seem smell sound taste")
DENIALS = word_set("no not n't n’t never neither nor hardly former fake false")
INDEFINITE = word_set("a an any")

Found = tuple[Word, Word, str]  # a hyponym, its hypernym, and the pattern


def find_patterns(words: list[Word]) -> Iterator[Found]:
    for word in words:
        reader = READERS.get(word.lemma_.lower()) or (_appositive if word.dep_ == "appos" else None)
        for low, high, pattern in reader(word) if reader else ():
            if high.tag_ in NOUN_TAGS and not _is_denied(high):
                high, is_kind = _named_class(high)
                pattern = KIND_OF if is_kind and pattern in (DEFINITION, COPULA) else pattern
                yield from ((own, high, pattern) for own in _listed(low, high, pattern))


def _listed(first: Word, high: Word, pattern: str) -> Iterator[Word]:
    """The nouns of a list. A parser takes some of its items for appositions."""
    waiting = [first]
    while waiting and (word := waiting.pop()) is not high:
        if word.tag_ in NOUN_TAGS and not _is_denied(word) and not _has(word, "other"):
            yield _named_class(word)[0]
        if pattern != OTHER:
            has_list = pattern not in (KIND_OF, DEFINITION, COPULA)
            waiting += (w for w in word.rights if w.dep_ == "conj" or has_list and _is_item(w))


def _is_item(word: Word) -> bool:
    return word.dep_ == "appos" and not child(word, "det")


def _has(noun: Word, modifier: str) -> bool:
    return any(word.lower_ == modifier for word in noun.lefts)


def _is_denied(word: Word) -> bool:
    return any(own.lower_ in DENIALS for own in word.children)


def _object_of(word: Word, preposition: str) -> Word | None:
    joint = next((own for own in word.rights if own.lower_ == preposition), None)
    return child(joint, "pobj") if joint else None


def _named_class(noun: Word) -> tuple[Word, bool]:
    """ "bird" in "a kind of bird", and whether it was so introduced."""
    content = _object_of(noun, "of") if KINDS & {noun.lemma_, noun.lower_} else None
    return (content, True) if content and content.tag_ in NOUN_TAGS else (noun, False)


def _noun_before(marker: Word, start: Word) -> Word | None:
    """The noun that a phrase from `start` on goes with. A parser often hangs it on the verb."""
    if marker.head.tag_ == "NNS" and marker.head < marker:
        return marker.head
    for word in reversed(marker.doc[max(start.i - 2, 0) : start.i]):
        if word.text not in ",(":
            return word if word.tag_ in NOUN_TAGS else None
    return None


def _other(other: Word) -> Iterator[Found]:
    """ "X and other Y", and "X, like other Y"."""
    high = item = other.head
    if other.dep_ != "amod":
        return
    while item.dep_ == "conj":
        yield (item := item.head), high, OTHER
    if high.dep_ == "pobj" and high.head.lower_ in ("like", "unlike"):
        owner = high.head.head
        if low := owner if owner.tag_ in NOUN_TAGS else child(owner, "nsubj", "nsubjpass"):
            yield low, high, OTHER


def _as(marker: Word) -> Iterator[Found]:
    """ "Y such as X", "such Y as X", and "Y known as X"."""
    before, owner = marker.doc[marker.i - 1], marker.head
    if (low := child(marker, "pobj")) is None:
        return
    if before.lower_ == "such" and (high := _noun_before(marker, before)):
        yield low, high, SUCH_AS
    elif _has(before, "such"):
        yield low, before, SUCH_AS
    elif owner.lower_ == "known" and owner.dep_ == "acl" and _is_indefinite(owner.head):
        yield low, owner.head, CALLED


def _like(marker: Word) -> Iterator[Found]:
    low, high = child(marker, "pobj"), _noun_before(marker, marker)
    is_simile = marker.head.lemma_ in LOOKS or (low and child(low, "det", "poss"))
    if low and high and high.tag_ == "NNS" and not is_simile:
        yield low, high, LIKE


def _include(verb: Word) -> Iterator[Found]:
    """ "Y, including X", and "Y include X"."""
    high = _noun_before(verb, verb) if verb.lower_ == "including" else child(verb, "nsubj")
    low = child(verb, "pobj", "dobj")
    if low and high and high.tag_ in ("NNS", "NNPS") and not _is_denied(verb):
        yield low, high, INCLUDING


def _especially(adverb: Word) -> Iterator[Found]:
    low = adverb.head
    if low.dep_ == "appos" and low.head.tag_ == "NNS":
        yield low, low.head, INCLUDING


def _called(verb: Word) -> Iterator[Found]:
    low = child(verb, "oprd")
    if low and verb.dep_ == "acl" and _is_indefinite(verb.head) and not _is_denied(verb):
        yield low, verb.head, CALLED


def _be(verb: Word) -> Iterator[Found]:
    low, high = child(verb, "nsubj"), child(verb, "attr")
    if not low or not high or high < low or _is_denied(verb) or child(verb, "aux"):
        return
    if child(high, "nummod"):  # "is 90 km away"
        return
    if low.lower_ in ("which", "that") and verb.dep_ == "relcl":
        low = verb.head
    if low.lemma_.lower() == "example":  # "Examples of Y are X"
        if content := _object_of(low, "of"):
            yield high, content, SUCH_AS
        return
    if verb.tag_ not in ("VBZ", "VBP") and low.pos_ != "PROPN":
        return
    is_one_of = high.lower_ in ("one", "any") or (
        high.lemma_ in GROUPS and low.tag_ in ("NNS", "NNPS")
    )
    if is_one_of and (content := _object_of(high, "of")):
        yield low, content, COPULA if high.lower_ == "one" else KIND_OF
    elif _is_indefinite(high):
        is_generic = _is_indefinite(low) or not child(low, "det", "poss", "nummod")
        is_generic = is_generic or low.left_edge.is_sent_start and _has(low, "the")
        yield low, high, DEFINITION if is_generic and verb.dep_ == "ROOT" else COPULA
    elif any(own.tag_ in ("JJS", "RBS") for word in high.lefts for own in word.subtree):
        yield low, high, COPULA  # "the largest city"


def _appositive(noun: Word) -> Iterator[Found]:
    """ "apixaban, an anticoagulant"."""
    is_in_list = child(noun, "conj", "appos") or noun.head.dep_ in ("conj", "appos")
    is_described = _has(noun, "a") or _has(noun, "an")
    if is_described and not is_in_list and not _is_indefinite(noun.head, bare=False):
        yield noun.head, noun, APPOSITION


def _is_indefinite(noun: Word, *, bare: bool = True) -> bool:
    determiner = child(noun, "det", "poss")
    return determiner.lower_ in INDEFINITE if determiner else bare and noun.tag_ == "NNS"


READERS = {
    "other": _other,
    "as": _as,
    "like": _like,
    "include": _include,
    "including": _include,
    "be": _be,
    **dict.fromkeys(SINGLING_OUT, _especially),
    **dict.fromkeys(NAMING, _called),
}
