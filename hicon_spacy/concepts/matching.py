"""Finding the term of each noun, name, amount and personal pronoun in a Doc."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from spacy.parts_of_speech import IDS as POS
from spacy.strings import get_string_id
from spacy.tokens import Doc

from ..reading.pronouns.first_names import FEMALE_NAMES, MALE_NAMES, NAMES_THAT_ARE_NOUNS
from ..words import word_set
from .lexicon import Lexicon
from .own_matching import OwnMatcher
from .taxonomy import Taxonomy
from .terms import COMPOUND, ENTITY_CONCEPTS, PRONOUN, UNKNOWN, name_term

COLUMNS = ["LOWER", "LEMMA", "POS", "TAG", "DEP", "HEAD", "ENT_TYPE", "ENT_IOB", "ORTH"]
NOUN, PROPN, PRON, NUM, SPACE = map(POS.get, ("NOUN", "PROPN", "PRON", "NUM", "SPACE"))
IS_NOMINAL = np.isin(np.arange(256), [NOUN, PROPN, PRON, NUM])
NN, NNS, NNPS, POSSESSIVE, HYPHEN, DET, SUBJECT, NUMMOD = map(
    get_string_id, ("NN", "NNS", "NNPS", "PRP$", "HYPH", "det", "nsubj", "nummod")
)
LABELS = {get_string_id(label): label for label in ENTITY_CONCEPTS}
AMOUNTS = ("DATE", "TIME", "MONEY", "PERCENT", "QUANTITY", "CARDINAL")
INSIDE = 1
PERSONAL_PRONOUNS = word_set(
    """i me myself we us ourselves you yourself yourselves he him himself she her herself who
    whom someone somebody anyone anybody everyone everybody nobody"""
)
# "found one" is no number.
STAND_INS = word_set("one ones")
OTHER_PRONOUNS = word_set("it itself they them themselves")
FIRST_NAMES = (MALE_NAMES | FEMALE_NAMES) - NAMES_THAT_ARE_NOUNS
SOMEONE = name_term("PERSON")
TITLES = word_set("mr mrs ms miss dr prof professor sir aunt uncle")
# These go on a term after its head: "point of view", "mother-in-law".
JOINTS = word_set("of in at")
LONGEST_NOUN, LONGEST_NAME = 5, 14


class Matcher:
    def __init__(self, taxonomy: Taxonomy) -> None:
        self.taxonomy, self.lexicon = taxonomy, Lexicon(taxonomy)
        self.own = OwnMatcher(taxonomy) if taxonomy.own_terms else None

    def terms(self, doc: Doc) -> dict[int, str]:
        """By token."""
        table: Any = doc.to_array(COLUMNS)  # type: ignore[arg-type]
        tokens = Tokens(self.lexicon, doc, table)
        nominals = IS_NOMINAL[table[:, 2]].nonzero()[0].tolist()
        terms = zip(nominals, map(tokens.term, nominals), strict=True)
        found = {i: term for i, term in terms if term is not None}
        if self.own:
            lemmas = self.lexicon.keys(doc, table[:, 1].tolist())
            found |= self.own.terms(doc, tokens.words, lemmas, found)
        return found


class Tokens:
    """One Doc, as columns."""

    def __init__(self, lexicon: Lexicon, doc: Doc, table: Any) -> None:
        self.lexicon, self.taxonomy, self.doc, self.size = lexicon, lexicon.taxonomy, doc, len(doc)
        self.names = lexicon.names
        lower, _, pos, tags, deps, steps, _, _, written = table.T
        _, self.lemmas, self.pos, self.tags, self.deps, _, self.labels, self.iob = (
            column.data for column in table.T[:-1]
        )
        # In a text without capitals, their lack shows nothing.
        has_capital = lower != written
        self.lacks_capital = (~has_capital & has_capital.any()).data
        # With two blanks, which stand after the end and before the start.
        self.words = [*lexicon.keys(doc, lower.tolist()), "", ""]
        self.heads = (steps.view(np.int64) + np.arange(self.size)).data
        # Without a parse, any word may belong to the next.
        leans = ((steps.view(np.int64) > 0) & (deps != DET)) | (deps == 0)
        self.leans_right = [*(leans | (tags == HYPHEN) | (pos == SPACE)).tolist(), False]
        self._entity = range(0), "", False

    def term(self, i: int) -> str | None:
        pos, word = self.pos[i], self.words[i]
        if pos == PRON:
            if word in PERSONAL_PRONOUNS and self.tags[i] != POSSESSIVE:
                return SOMEONE
            return PRONOUN if word in OTHER_PRONOUNS else None
        label = LABELS.get(self.labels[i], "")
        if word in STAND_INS and self.deps[i] != NUMMOD and label in ("", "CARDINAL"):
            return UNKNOWN
        if pos == NOUN and not label:
            return self._common(i)
        if label in AMOUNTS or (pos == NUM and not label):
            return self._amount(i, label or "CARDINAL")
        if not label:
            return self._unlabelled_name(i)
        tokens, name, is_listed = self._entity_at(i, label)
        if is_listed:
            return name
        if len(tokens) == 1 and self.lacks_capital[i]:
            return self._common(i)  # the entity tagger takes many a new word for a name
        return self._noun(i) or name if pos == NOUN else name

    def _amount(self, i: int, label: str) -> str:
        if self.pos[i] == NUM or label == "PERCENT":
            return name_term(label)
        if label == "MONEY":
            return name_term(label, noun=self._noun(i))
        if self.pos[i] == NOUN and (noun := self._noun(i)):
            return noun
        return name_term(label, self.names[self.words[i]], self._noun(i))

    def _common(self, i: int) -> str:
        word = self.words[i]
        if noun := self._noun(i):
            # In lower case, "apple hired them" has only its missing article to show a name.
            is_bare = self.deps[i] == SUBJECT and self.tags[i] == NN and not self._is_modified(i)
            return name_term("", word, noun) if is_bare and self.lexicon.is_firm[word] else noun
        if name := self._longest_name(i):
            return name_term("", name)
        head = self.lexicon.compound(self._forms(i)[-1])
        return COMPOUND + head if head else UNKNOWN

    def _is_modified(self, i: int) -> bool:
        return i > 0 and (self.heads[i - 1] == i or self.leans_right[i - 1])

    def _forms(self, i: int) -> tuple[str, ...]:
        """A listed plural has its singular's readings too, so it comes first."""
        word = self.words[i]
        if self.tags[i] not in (NNS, NNPS):
            return (word,)
        lemma = self.lexicon.key(self.doc, self.lemmas[i])
        return word, lemma if lemma != word else word.removesuffix("s")

    def _noun(self, i: int) -> str:
        """The longest listed noun that this word heads: "hot dog" before "dog"."""
        forms, words = self._forms(i), self.words
        if (words[i + 1] or words[i + 2]) in JOINTS:
            for rest in self._continuations(i):
                for form in forms:
                    if f"{form}_{rest}" in self.taxonomy:
                        return f"{form}_{rest}"
        if self.leans_right[i - 1]:
            for before in self._modifiers(i):
                for form in forms:
                    if before + form in self.taxonomy:
                        return before + form
        return self.lexicon.nouns[forms]

    def _modifiers(self, i: int) -> list[str]:
        """The runs of words before this one that belong to it, longest first."""
        runs, j = [""], i - 1
        while self.leans_right[j] and self.heads[j] <= i and i - j < LONGEST_NOUN:
            if self.words[j]:
                runs.append(f"{self.words[j]}_{runs[-1]}")
            j -= 1
        return runs[:0:-1]

    def _continuations(self, i: int) -> Iterator[str]:
        rest = []
        for j in range(i + 1, min(i + LONGEST_NOUN, self.size)):
            if not i <= self.heads[j] < i + LONGEST_NOUN and self.words[j] not in JOINTS:
                return
            if self.words[j]:
                rest.append(self.words[j])
            if len(rest) > 1 and rest[0] in JOINTS:
                yield "_".join(rest)

    def _longest_name(self, i: int) -> str:
        keys = (before + self.words[i] for before in (*self._modifiers(i), ""))
        return next(filter(None, map(self.names.__getitem__, keys)), "")

    def _unlabelled_name(self, i: int) -> str:
        if self._has_title(i):
            return SOMEONE
        name, noun = self._longest_name(i), self._noun(i)
        has_first_name = self.leans_right[i - 1] and self.words[i - 1] in FIRST_NAMES
        if "_" not in name + noun and (has_first_name or self.words[i] in FIRST_NAMES):
            return SOMEONE
        # A capital alone does not make a name: "the Government", "the Prime Minister".
        before = range(max(i - LONGEST_NOUN, 0), i)
        has_article = any(self.deps[j] == DET and self.heads[j] == i for j in before)
        if noun.count("_") > name.count("_") or (noun and has_article and not name):
            return noun
        return name_term("", name, noun)

    def _has_title(self, i: int) -> bool:
        return self.words[i - 1] in TITLES and self.pos[i - 1] in (NOUN, PROPN)

    def _entity_at(self, i: int, label: str) -> tuple[range, str, bool]:
        """Its tokens, the term that they all have, and whether that name is listed."""
        if i not in self._entity[0]:
            start, end = i, i + 1
            while self.iob[start] == INSIDE and start > max(i - LONGEST_NAME, 0):
                start -= 1
            while end < min(self.size, i + LONGEST_NAME) and self.iob[end] == INSIDE:
                end += 1
            term = self._read_entity(start, end, label)
            self._entity = range(start, end), term, bool(term.split(":")[1])
        return self._entity

    def _read_entity(self, start: int, end: int, label: str) -> str:
        places = [j for j in range(start, end) if self.words[j]]
        words = [self.words[j] for j in places]
        if not words or (len(words) == 1 and label != "PRODUCT" and self._has_title(start)):
            return name_term("PERSON" if words else label)
        inner = words[words[0] == "the" : len(words) - (words[-1] == "s")]
        name = self.names["_".join(words)]
        if not name and inner != words:
            name = self.names["_".join(inner)]
        if label in ("PERSON", "WORK_OF_ART"):  # Mr Baker is no baker
            return name_term(label, name)
        ends = (j for j in places if self.words[j] in ("of", "for", "s"))
        return name_term(label, name, self._noun(max(next(ends, end) - 1, start)))
