"""Event shards with a Parquet row for each content word, and each noun's links to the others."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import pyarrow as pa
from spacy.tokens import Doc

from ..graph.shards import parquet_of
from ..reading.events import ARGS, CORE_ROLES, EVENTS, MENTION
from ..reading.tree import Sentence, Tree, Word
from ..records import Item, stored_items
from ..words import one_line
from .mentions import ADJECTIVE, EMPTY_ADJECTIVES, VERB, Mention, is_universal, mention_of
from .patterns import find_patterns

SCHEMA = pa.schema(
    [
        ("sentence", pa.string()),  # on the first row of each
        ("word", pa.string()),
        ("kind", pa.int8()),
        ("written", pa.string()),
        ("modifier", pa.string()),
        ("is_universal", pa.bool_()),
        ("relations", pa.list_(pa.string())),  # roles, prepositions, dependencies and patterns
        ("steps", pa.list_(pa.int32())),  # for each, the rows from this one to the linked one
    ]
)
PATTERN = "="  # starts the relation from a hyponym to its hypernym
BEARER, CONJUNCT = "ARG1", "conj"
# A longer one is a table or a list that was taken for a sentence.
LONGEST_SENTENCE = 150

Link = tuple[Word, str, Word]  # a noun, a relation, and another word


def shard_of(docs: Iterable[tuple[Doc, Callable[[int], bool]]]) -> bytes:
    rows = []
    for doc, is_new in docs:
        tree = Tree.from_doc(doc)
        for sentence in tree.sents:
            origin = sentence.words[0].idx
            middle = origin + len(sentence.text) // 2  # "Gen." alone may count as a repeat
            if len(sentence.words) <= LONGEST_SENTENCE and is_new(middle):
                rows += _rows(sentence, stored_items(doc, EVENTS, origin, sentence.text))
        tree.release()
    columns = list(zip(*rows, strict=True)) or [()] * len(SCHEMA)
    return parquet_of(pa.table(columns, schema=SCHEMA))


def _rows(sentence: Sentence, events: Iterable[Item]) -> list[list[Any]]:
    words, is_shouted = sentence.words, sentence.text.isupper()
    rows: dict[Word, list[Any]] = {
        word: [None, *mention, is_universal(word), [], []]
        for word in words
        if (mention := mention_of(word, is_shouted=is_shouted))
    }
    nouns, predicates = set(rows), dict[Word, Mention]()
    links = [*_arguments(words, events, predicates), *_attachments(rows, predicates)]
    links += ((low, PATTERN + name, high) for low, high, name in find_patterns(words))
    numbers = {word: number for number, word in enumerate(rows)}
    for noun, relation, other in dict.fromkeys(links):
        if noun in nouns and other not in rows and other in predicates:
            numbers[other], rows[other] = len(rows), [None, *predicates[other], False, [], []]
        if noun in nouns and other in rows and other is not noun:
            rows[noun][-2].append(relation)
            rows[noun][-1].append(numbers[other] - numbers[noun])
    found = list(rows.values())
    if found:
        found[0][0] = one_line(sentence.text)
    return found


def _arguments(
    words: list[Word], events: Iterable[Item], predicates: dict[Word, Mention]
) -> Iterator[Link]:
    """Each conjunct has the role of the first."""
    at = {word.idx - words[0].idx: word for word in words}
    for event in events:
        verb, lemma = at[event[0]], event[1]
        if lemma == "be" or not verb.tag_.startswith("VB"):
            continue
        is_state = lemma.startswith("be ")
        predicates[verb] = Mention(lemma.removeprefix("be "), ADJECTIVE if is_state else VERB)
        for argument in event[ARGS]:
            role, root, nouns = argument[0], at[argument[3]], [at[argument[MENTION]]]
            if role not in CORE_ROLES and root.dep_ != "prep":
                continue
            for noun in nouns:
                nouns += (word for word in noun.rights if word.dep_ == CONJUNCT)
                yield noun, role if role in CORE_ROLES else root.lower_, verb


def _attachments(nouns: Iterable[Word], predicates: dict[Word, Mention]) -> Iterator[Link]:
    for noun in nouns:
        for word in noun.lefts:
            is_telling = word.text.isalpha() and word.lower_ not in EMPTY_ADJECTIVES
            if (
                word.dep_ == "amod"
                and is_telling
                and word.text[1:].islower()
                and word not in predicates
            ):
                predicates[word] = Mention(word.lower_, ADJECTIVE)
                yield noun, BEARER, word
        if noun.dep_ == "pobj" and noun.head.head.pos_ in ("NOUN", "PROPN"):
            yield noun, noun.head.lower_, noun.head.head
        elif noun.dep_ in ("compound", "poss"):
            yield noun, noun.dep_, noun.head
        item = noun
        while item.dep_ == CONJUNCT:
            yield noun, CONJUNCT, (item := item.head)
