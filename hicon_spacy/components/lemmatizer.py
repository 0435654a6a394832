"""`hicon_lemmatizer`: coarse tags, morphology and lemmas, from the network's tags and parse.

In `en_core_web_*` these follow from the word, its tag and its dependency, by matching rules
against every token. Here the same mapping is learned as a table and looked up.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from struct import Struct
from typing import Any

import numpy as np
import spacy
import srsly
from spacy.attrs import LEMMA, MORPH, POS
from spacy.lang.en.lemmatizer import EnglishLemmatizer
from spacy.language import Language
from spacy.lookups import Lookups
from spacy.parts_of_speech import IDS as POS_IDS
from spacy.pipeline import Pipe
from spacy.scorer import Scorer
from spacy.tokens import Doc, Token
from spacy.training import Example

from ..network.encoder import mixed
from ..storage.tables import Buffer
from ..words import word_set
from .base import not_initialized, require
from .parts import Saved
from .verb_stems import VerbStems

RULE_TABLES = ("lemma_rules", "lemma_exc", "lemma_index")
INFLECTED = word_set("NNS VBD VBG VBN VBP VBZ JJR JJS RBR RBS")
# The cache maps one hash of the word, its tag and its dependency to three packed hashes.
KEY_FACTORS, ROW = mixed(np.arange(3)) | np.uint64(1), Struct("3Q")
CACHE_SIZE = 50_000
# An exception to a more general entry must be seen this often.
LEAST_COUNT = 2


def _plain(word: str) -> str:
    return word.replace("’", "'")


def _contexts(word: str, tag: str, dep: str) -> list[str]:
    """Table keys, from general to specific."""
    return [tag, f"{tag} {dep}", f"{tag}  {word}", f"{tag} {dep} {word}"]


class Lemmatizer(Saved, Pipe):
    def __init__(self, nlp: Language, name: str) -> None:
        self.vocab, self.name = nlp.vocab, name
        self._load({"analyses": {}, "lemmas": {}, "rules": {}})

    def _load(self, tables: dict[str, Any]) -> None:
        self.tables = tables
        self._cache: dict[int, bytes] = {}
        self._rules = EnglishLemmatizer(self.vocab, None, mode="rule")
        self._rules.lookups = Lookups()
        for name, table in tables["rules"].items():
            is_index = name == "lemma_index"  # as lists, these would be searched word by word
            self._rules.lookups.add_table(
                name, {k: set(v) if is_index else v for k, v in table.items()}
            )
        self._stems = VerbStems(self._rules.lookups.get_table("lemma_index", {}).get("verb", ()))
        # An analysis outlives a memory zone, so its strings must not be met first inside one.
        for morph in {morph for _, morph in tables["analyses"].values()}:
            self.vocab.morphology.add(morph)

    def __call__(self, doc: Doc) -> Doc:
        if not self.tables["analyses"]:
            raise not_initialized(self.name)
        require(self.name, doc, attributes=["TAG"])
        if len(self._cache) > CACHE_SIZE:
            self._cache.clear()
            self._rules.cache.clear()
        keys = (doc.to_array(["ORTH", "TAG", "DEP"]) @ KEY_FACTORS).tolist()
        rows = [self._cache.get(key) or self._analyse(doc[i], key) for i, key in enumerate(keys)]
        if rows:
            table = np.frombuffer(bytearray().join(rows), np.uint64).reshape(-1, 3)
            doc.from_array([POS, MORPH, LEMMA], table)
        return doc

    @contextmanager
    def memory_zone(self, pool: Any = None) -> Iterator[None]:
        """The strings that the cache's hashes stand for are freed when the zone ends."""
        try:
            yield
        finally:
            self._cache.clear()
            self._rules.cache.clear()  # which is otherwise emptied only when ours is full

    def _analyse(self, token: Token, key: int) -> bytes:
        word, tag, add = _plain(token.lower_), token.tag_, self.vocab.strings.add
        pos, morph = (
            ("SPACE", "") if token.is_space else self._analysis(_contexts(word, tag, token.dep_))
        )
        if not (lemma := self.tables["lemmas"].get(f"{tag} {word}")):
            lemma = self._rule_lemma(token, tag, pos, morph)
            if pos == "VERB":
                lemma = self._stems.corrected(word, lemma)
        found = self._cache[key] = ROW.pack(POS_IDS[pos], add(morph or "_"), add(lemma))
        return found

    def _analysis(self, contexts: list[str]) -> tuple[str, str]:
        table = self.tables["analyses"]
        for key in reversed(contexts):
            if key in table:
                return table[key][0], table[key][1]
        return "X", ""

    def _rule_lemma(self, token: Token, tag: str, pos: str, morph: str) -> str:
        if tag not in INFLECTED or pos == "PROPN":
            return token.text if pos == "PROPN" else _plain(token.lower_)
        token.pos_ = pos
        token.set_morph(morph)  # type: ignore[attr-defined]
        return self._rules.rule_lemmatize(token)[0]

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        rules: str | None = None,
    ) -> None:
        """`rules` names a pipeline whose suffix rules serve for words that the examples lack."""
        self._load({"analyses": {}, "lemmas": {}, "rules": _rule_tables(rules) if rules else {}})
        levels: list[dict[str, Counter[Any]]] = [defaultdict(Counter) for _ in range(4)]
        lemmas: dict[str, Counter[str | None]] = defaultdict(Counter)
        seen = Counter(
            (t.text, t.tag_, t.dep_, t.pos_, str(t.morph), t.lemma_)
            for example in get_examples()
            for t in example.reference
            if t.tag
            and not t.is_space
            and not ("’" in t.text and len(t) > 1)  # the teacher misses those
        )
        for level, counts in enumerate(levels):
            for (word, tag, dep, pos, morph, _), count in seen.items():
                contexts = _contexts(_plain(word.lower()), tag, dep)
                is_right = self._analysis(contexts[:level]) == (pos, morph)
                # Entries without a word serve unseen words, which are like the rare ones.
                counts[contexts[level]][None if is_right else (pos, morph)] += (
                    count if level > 1 else 1
                )
            self.tables["analyses"] |= _exceptions(counts, LEAST_COUNT if level else 1)
        words = Doc(self.vocab, words=[entry[0] for entry in seen])
        for token, ((_, tag, _, pos, morph, lemma), count) in zip(words, seen.items(), strict=True):
            is_right = self._rule_lemma(token, tag, pos, morph) == lemma
            lemmas[f"{tag} {_plain(token.lower_)}"][None if is_right else lemma] += count
        self.tables["lemmas"] = _exceptions(lemmas, 1)

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        examples = list(examples)
        return Scorer.score_token_attr(examples, "pos") | Scorer.score_token_attr(examples, "lemma")

    def get_parts(self) -> dict[str, bytes]:
        return {"tables": srsly.msgpack_dumps(self.tables)}

    def set_parts(self, parts: dict[str, Buffer]) -> None:
        if "tables" in parts:
            self._load(srsly.msgpack_loads(bytes(parts["tables"])))


def _exceptions(counts: dict[str, Counter[Any]], least: int) -> dict[str, Any]:
    best = ((key, *values.most_common(1)[0]) for key, values in counts.items())
    return {key: value for key, value, count in best if value and count >= least}


def _rule_tables(pipeline: str) -> dict[str, Any]:
    lookups = spacy.load(pipeline).get_pipe("lemmatizer").lookups  # type: ignore[attr-defined]
    tables = {name: lookups.get_table(name) for name in RULE_TABLES}
    names = [pos.lower() for pos in POS_IDS]
    return {
        name: {pos: table[pos] for pos in names if pos in table} for name, table in tables.items()
    }


@Language.factory(
    "hicon_lemmatizer",
    requires=["token.tag"],
    assigns=["token.pos", "token.morph", "token.lemma"],
    default_score_weights={"pos_acc": 0.0, "lemma_acc": 0.0},
)
def make_lemmatizer(nlp: Language, name: str) -> Lemmatizer:
    return Lemmatizer(nlp, name)
