"""Finding the words of a split that its source lacks."""

import re
from functools import cache

from spacy.language import Language
from spacy.tokens import Doc

from ...reading.fillers import OBJECT_CASE
from ...words import word_set

FORMS_OF_BE = word_set("am are is was were")
INFLECTED_TAGS = ["VBD", "VBG", "VBN", "VBP", "VBZ"]
CASES = {other: own.lower() for own, other in OBJECT_CASE.items()}
WORD = re.compile(r"\w+?(?=n['’]t\b)|n['’]t\b|\w+")


def words_of(text: str) -> list[str]:
    return WORD.findall(text.lower().replace("’", "'"))


class WordCheck:
    """Works on the texts alone, with the pipeline's lemmatizer: it needs no parse."""

    def __init__(self, nlp: Language) -> None:
        self._vocab, self._lemmatizer = nlp.vocab, nlp.get_pipe("lemmatizer")
        self._stems = cache(self._find_stems)

    def foreign_words(self, source: str, split: str) -> list[str]:
        """Beyond a finite "be", the forms of a verb, and the cases of a pronoun."""
        known = set(words_of(source))
        new = [word for word in words_of(split) if word not in known and word not in FORMS_OF_BE]
        stems = {stem for word in known for stem in self._stems(word)} if new else set()
        return [word for word in new if stems.isdisjoint(self._stems(word))]

    def _find_stems(self, word: str) -> set[str]:
        readings = Doc(self._vocab, [word] * len(INFLECTED_TAGS), tags=INFLECTED_TAGS)
        return {CASES.get(word, word), *(token.lemma_ for token in self._lemmatizer(readings))}
