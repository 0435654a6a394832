"""Sentences whose nouns are tagged with senses: SemCor, the WSD benchmarks, and our examples."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from spacy.tokens import Doc, Token

from ...concepts.labels import SenseLabel
from ...concepts.wordnet import Sense
from ...errors import HiconError
from ...storage.archives import members

Senses = Mapping[str, list[Sense]]
MARKS = {"``": '"', "''": '"', "-LRB-": "(", "-RRB-": ")"}
CLINGS_LEFT = re.compile(r"[.,;:!?%)\]]+|''|-RRB-|n't|'(s|re|ve|d|ll|m)?")
CLINGS_RIGHT = ("``", "(", "[", "-LRB-", "$")


class Tag(NamedTuple):
    start: int
    end: int
    lemma: str
    senses: frozenset[str]  # concept ids, any of which is right

    def token(self, doc: Doc) -> Token:
        """The word that heads the tagged noun."""
        return doc.char_span(self.start, self.end, alignment_mode="expand").root  # type: ignore[union-attr]


class Tagged(NamedTuple):
    text: str
    tags: list[Tag]
    source: str  # its document


def _tagged(words: Iterable[tuple[str, str, frozenset[str]]], source: str) -> Tagged:
    """From each word with its lemma and senses, spaced as people write."""
    text, tags, previous = "", [], CLINGS_RIGHT[0]
    for word, lemma, senses in words:
        if previous not in CLINGS_RIGHT and not CLINGS_LEFT.fullmatch(word):
            text += " "
        written, previous = MARKS.get(word, word).replace("_", " "), word
        if senses:
            tags.append(Tag(len(text), len(text) + len(written), lemma, senses))
        text += written
    return Tagged(text, tags, source)


def _ids_by_key(senses: Senses) -> dict[str, str]:
    return {sense.key: sense.synset.id for own in senses.values() for sense in own}


def read_semcor(path: Path, senses: Senses) -> Iterator[Tagged]:
    """Names, which SemCor tags only as a person, a group or a location, are left untagged."""
    ids = _ids_by_key(senses)

    def read(word: ElementTree.Element) -> tuple[str, str, frozenset[str]]:
        lemma = word.get("lemma", "")
        keys = (f"{lemma}%{rest.rstrip(':')}" for rest in word.get("lexsn", "").split(";"))
        found = frozenset(ids[key] for key in keys if key in ids and "pn" not in word.attrib)
        return word.text or "", lemma, found

    for name, data in members(path, ".xml"):
        sentences = ElementTree.fromstring(data).iter("s")
        yield from (own for s in sentences if (own := _tagged(map(read, s), name)).tags)


def read_benchmark(data: Path, keys: Path, senses: Senses) -> list[Tagged]:
    """The nouns of a set in the format of Raganato et al."""
    ids, gold = _ids_by_key(senses), defaultdict[str, frozenset[str]](frozenset)
    for instance, *own in map(str.split, keys.read_text(encoding="utf8").splitlines()):
        gold[instance] = frozenset(ids[k] for key in own if (k := key.rstrip(":")) in ids)
    sentences = [
        _tagged(
            ((w.text or "", w.get("lemma", "").lower(), gold[w.get("id", "")]) for w in sentence),
            text.get("id", ""),
        )
        for text in ElementTree.parse(data).iter("text")
        for sentence in text
    ]
    if not any(sentence.tags for sentence in sentences):
        raise HiconError(f"{keys} gives no noun of {data} a sense.")
    return sentences


def written_examples(labels: Mapping[str, list[SenseLabel]]) -> Iterator[Tagged]:
    for word, rows in labels.items():
        stem = re.escape(word.removesuffix("y")).replace("_", "[ -]")
        pattern = re.compile(rf"\b{stem}(y|ys|ies|e?s)?\b", re.IGNORECASE)
        for row in rows:
            for text in row.examples:
                if match := pattern.search(text):
                    yield Tagged(text, [Tag(*match.span(), word, frozenset([row.sense]))], text)


def tagged_paragraphs(
    labels: Mapping[str, list[SenseLabel]], blocks: Iterable[str]
) -> Iterator[Tagged]:
    """Those of the corpus sample that hold a labelled use. Another corpus has none."""
    uses: dict[str, dict[tuple[int, str], set[str]]] = defaultdict(lambda: defaultdict(set))
    for word, rows in labels.items():
        for row in rows:
            for checksum, offset in (use.split(":") for use in row.uses):
                uses[checksum][int(offset), word].add(row.sense)
    for text in (paragraph for block in blocks for paragraph in block.split("\n")):
        if own := uses.pop(f"{zlib.crc32(text.encode()):08x}", None):
            tags = [Tag(at, at + 1, word, frozenset(ids)) for (at, word), ids in own.items()]
            yield Tagged(text, tags, text)
