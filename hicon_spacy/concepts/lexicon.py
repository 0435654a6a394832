"""What the taxonomy lists of single words, remembered from one Doc to the next."""

from itertools import compress, count, repeat
from operator import is_
from typing import Any

from spacy.tokens import Doc

from ..memo import SIZE, Memo
from ..words import word_set
from .taxonomy import Taxonomy, fold
from .terms import ORGANIZATION

# These leave a word a kind of what it was; "non" and "anti" do not.
PREFIXES = word_set(
    "agri agro auto bio co cyber eco geo mega micro mini multi nano neuro sub super"
)
ENDINGS = {
    **dict.fromkeys(("ing", "tion"), "activity"),
    **dict.fromkeys(("ist", "man", "men"), "person"),
    **dict.fromkeys(("ness", "ility"), "quality"),
    **dict.fromkeys(("itis", "osis", "emia"), "disease"),
}
SHORTEST_PART, LONGEST_COMPOUND = 4, 30
# A name with this chance of meaning one organization hardly means anything else.
FIRM_CHANCE = 0.8


class Lexicon:
    def __init__(self, taxonomy: Taxonomy) -> None:
        self.taxonomy = taxonomy
        self._keys: dict[int, str] = {}  # by hash, which is the same in every vocabulary
        self.nouns, self.names = Memo(self._noun), Memo(self._name)
        self.is_firm = Memo(self._is_firm)

    def key(self, doc: Doc, hashed: int) -> str:
        if (key := self._keys.get(hashed)) is None:
            if len(self._keys) >= SIZE:
                self._keys.clear()
            key = self._keys[hashed] = fold(doc.vocab.strings[hashed])
        return key

    def keys(self, doc: Doc, hashes: list[int]) -> list[str]:
        keys: list[Any] = list(map(self._keys.get, hashes))
        for i in compress(count(), map(is_, keys, repeat(None))):
            keys[i] = self.key(doc, hashes[i])
        return keys

    def _noun(self, forms: tuple[str, ...]) -> str:
        """The last form is for a plural that the tagger has missed."""
        tried = (*forms, forms[-1].removesuffix("s"))
        return next(filter(self.taxonomy.__contains__, tried), "")

    def _name(self, key: str) -> str:
        forms = (key, key.removesuffix("s")) if key.endswith("s") else (key,)
        return next(filter(self.taxonomy.has_name, forms), "")

    def compound(self, word: str) -> str:
        """The head of "cyberattack" or "moonbuggy", or the kind that a word's ending shows."""
        if len(word) <= LONGEST_COMPOUND:
            for cut in range(2, len(word) - SHORTEST_PART + 1):
                first, head = word[:cut], word[cut:]
                is_word = first in PREFIXES or (cut >= SHORTEST_PART and first in self.taxonomy)
                if is_word and head in self.taxonomy:
                    return head
        last = word.rpartition("_")[2]
        heads = (head for ending, head in ENDINGS.items() if word[SHORTEST_PART:].endswith(ending))
        return next(filter(self.taxonomy.__contains__, [last * (len(last) > 2), *heads]), "")

    def _is_firm(self, word: str) -> bool:
        """Whether, as a name, the word nearly always means one organization."""
        taxonomy = self.taxonomy
        return any(
            chance > FIRM_CHANCE and taxonomy.number(ORGANIZATION) in taxonomy.path(number)
            for number, chance in taxonomy.of_name(word)
        )
