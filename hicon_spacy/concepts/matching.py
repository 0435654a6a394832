"""Finding the term of each noun, name, amount and personal pronoun in a Doc."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np
from spacy.parts_of_speech import IDS as POS
from spacy.strings import get_string_id
from spacy.tokens import Doc

from ..memo import SIZE, Memo
from ..words import word_set
from .taxonomy import Taxonomy, fold
from .terms import COMPOUND, ENTITY_CONCEPTS, ORGANIZATION, OWN, UNKNOWN, name_term

COLUMNS = ["LOWER", "LEMMA", "POS", "TAG", "DEP", "HEAD", "ENT_TYPE", "ENT_IOB"]
NOUN, PROPN, PRON, NUM = (POS[name] for name in ("NOUN", "PROPN", "PRON", "NUM"))
IS_NOMINAL = np.isin(np.arange(256), [NOUN, PROPN, PRON, NUM])
NO_TERM = {POS[name] for name in ("AUX", "ADP", "CCONJ", "SCONJ", "DET", "PART", "PRON")}
NN, NNS, NNPS, POSSESSIVE, DET, SUBJECT = map(
    get_string_id, ("NN", "NNS", "NNPS", "PRP$", "det", "nsubj")
)
NOUN_PLACES = set(map(get_string_id, ("nsubj", "nsubjpass", "dobj", "pobj", "dative")))
LABELS = {get_string_id(label): label for label in ENTITY_CONCEPTS}
AMOUNTS = ("DATE", "TIME", "MONEY", "PERCENT", "QUANTITY", "CARDINAL")
INSIDE = 1
PERSONAL_PRONOUNS = word_set(
    """i me myself we us ourselves you yourself yourselves he him himself she her herself who
    whom someone somebody anyone anybody everyone everybody nobody"""
)
TITLES = word_set("mr mrs ms miss dr prof professor sir aunt uncle")
# These go on a term after its head: "point of view", "mother-in-law".
JOINTS = word_set("of in at")
# These leave a word a kind of what it was; "non" and "anti" do not.
PREFIXES = word_set("agri agro auto bio co cyber eco geo mega micro mini multi nano neuro sub super")
LONGEST_NOUN, LONGEST_NAME, SHORTEST_PART, LONGEST_COMPOUND = 5, 14, 4, 30


class Matcher:
    """What is remembered of words from one Doc to the next."""

    def __init__(self, taxonomy: Taxonomy) -> None:
        self.taxonomy = taxonomy
        self._keys: dict[int, str] = {}  # by hash, which is the same in every vocabulary
        self.nouns = Memo(self._noun)
        self.own_lengths: dict[str, set[int]] = defaultdict(set)  # by first word
        for key in taxonomy.own_terms:
            self.own_lengths[key.partition("_")[0]].add(key.count("_") + 1)

    def keys(self, doc: Doc, hashes: list[int]) -> list[str]:
        known = self._keys = self._keys if len(self._keys) < SIZE else {}
        for hashed in set(hashes).difference(known):
            known[hashed] = fold(doc.vocab.strings[hashed])
        return list(map(known.__getitem__, hashes))

    def terms(self, doc: Doc) -> dict[int, str]:
        """By token."""
        table: Any = doc.to_array(COLUMNS)  # type: ignore[arg-type]
        tokens = Tokens(self, doc, table)
        nominals = np.flatnonzero(IS_NOMINAL[table[:, 2]]).tolist()
        found = {i: term for i in nominals if (term := tokens.term(i))}
        return dict(sorted((found | dict(tokens.own_terms())).items())) if self.own_lengths else found

    def _noun(self, forms: tuple[str, ...]) -> str:
        return next((form for form in forms if form in self.taxonomy), "")

    def compound(self, word: str) -> str:
        """The head of "cyberattack" or "moonbuggy"."""
        if len(word) <= LONGEST_COMPOUND:
            for cut in range(2, len(word) - SHORTEST_PART + 1):
                first, head = word[:cut], word[cut:]
                is_word = first in PREFIXES or (cut >= SHORTEST_PART and first in self.taxonomy)
                if is_word and head in self.taxonomy:
                    return head
        return word.rpartition("_")[2] if word.rpartition("_")[2] in self.taxonomy else ""

    def is_firm(self, word: str) -> bool:
        """Whether, as a name, the word nearly always means one organization."""
        taxonomy = self.taxonomy
        return any(
            chance > 0.8 and taxonomy.number(ORGANIZATION) in taxonomy.path(number)
            for number, chance in taxonomy.of_name(word)
        )


class Tokens:
    """One Doc, as lists."""

    def __init__(self, matcher: Matcher, doc: Doc, table: Any) -> None:
        self.matcher, self.taxonomy, self.size = matcher, matcher.taxonomy, len(table)
        lower, lemmas, self.pos, self.tags, self.deps, _, self.labels, self.iob = (
            table.T.tolist()
        )
        self.words, self.lemmas = matcher.keys(doc, lower), matcher.keys(doc, lemmas)
        self.heads = (table[:, 5].astype(np.int64) + np.arange(self.size)).tolist()
        self._entity: tuple[range, str] = (range(0), "")

    def term(self, i: int) -> str | None:
        pos, label = self.pos[i], LABELS.get(self.labels[i], "")
        if pos == PRON:
            is_person = self.words[i] in PERSONAL_PRONOUNS and self.tags[i] != POSSESSIVE
            return name_term("PERSON") if is_person else None
        if label in AMOUNTS:
            return self._amount(i, label)
        if pos == NUM and not label:
            return name_term("CARDINAL")
        if label:
            name = self._entity_term(i, label)
            is_listed = name.split(":")[1]
            return name if is_listed or pos != NOUN else self._noun(i) or name
        return self._unlabelled_name(i) if pos == PROPN else self._common(i)

    def _amount(self, i: int, label: str) -> str:
        if self.pos[i] == NUM or label == "PERCENT":
            return name_term(label)
        if label == "MONEY":
            return name_term(label, noun=self._noun(i))
        if self.pos[i] == NOUN and (noun := self._noun(i)):
            return noun
        return name_term(label, self._name(self.words[i]), self._noun(i))

    def _common(self, i: int) -> str:
        word = self.words[i]
        if noun := self._noun(i):
            # In lower case, "apple hired them" has only its missing article to show a name.
            is_bare = self.deps[i] == SUBJECT and self.tags[i] == NN and self.heads[i - 1] != i
            return name_term("", word, noun) if is_bare and self.matcher.is_firm(word) else noun
        if name := self._longest_name(i):
            return name_term("", name)
        head = self.matcher.compound(self._forms(i)[-1])
        return COMPOUND + head if head else UNKNOWN

    def _forms(self, i: int) -> tuple[str, ...]:
        """A listed plural has its singular's readings too, so it comes first."""
        word = self.words[i]
        if self.tags[i] not in (NNS, NNPS):
            return (word,)
        lemma = self.lemmas[i]
        return word, lemma if lemma != word else word.removesuffix("s")

    def _noun(self, i: int) -> str:
        """The longest listed noun that this word heads: "hot dog" before "dog"."""
        forms, words = self._forms(i), self.words
        if i + 2 < self.size and (words[i + 1] in JOINTS or not words[i + 1]):
            for rest in self._continuations(i):
                if found := self.matcher.nouns[tuple(f"{form}_{rest}" for form in forms)]:
                    return found
        longest = ""
        for before in self._modifiers(i):
            longest = self.matcher.nouns[tuple([before + form for form in forms])] or longest
        return longest or self.matcher.nouns[forms] or self._singular(forms[-1])

    def _singular(self, word: str) -> str:
        """For a plural that the tagger has missed."""
        return self.matcher.nouns[(word[:-1],)] if word.endswith("s") else ""

    def _modifiers(self, i: int) -> Iterator[str]:
        """Longer and longer runs of the words before this one that belong to it."""
        before = ""
        for j in range(i - 1, max(i - LONGEST_NOUN, -1), -1):
            if not i - LONGEST_NOUN < self.heads[j] <= i or self.deps[j] == DET:
                return
            if self.words[j]:
                before = f"{self.words[j]}_{before}"
                yield before

    def _continuations(self, i: int) -> Iterator[str]:
        rest = []
        for j in range(i + 1, min(i + LONGEST_NOUN, self.size)):
            if not i <= self.heads[j] < i + LONGEST_NOUN:
                return
            if self.words[j]:
                rest.append(self.words[j])
            if len(rest) > 1 and rest[0] in JOINTS:
                yield "_".join(rest)

    def _name(self, key: str) -> str:
        forms = (key, key.removesuffix("s")) if key.endswith("s") else (key,)
        return next(filter(self.taxonomy.has_name, forms), "")

    def _longest_name(self, i: int) -> str:
        keys = [self.words[i], *(before + self.words[i] for before in self._modifiers(i))]
        return next(filter(None, map(self._name, reversed(keys))), "")

    def _unlabelled_name(self, i: int) -> str:
        if self._has_title(i):
            return name_term("PERSON")
        name, noun = self._longest_name(i), self._noun(i)
        # A capital alone does not make a name: "the Government", "the Prime Minister".
        before = range(max(i - LONGEST_NOUN, 0), i)
        has_article = any(self.deps[j] == DET and self.heads[j] == i for j in before)
        if noun.count("_") > name.count("_") or (noun and has_article and not name):
            return noun
        return name_term("", name, noun)

    def _has_title(self, i: int) -> bool:
        return i > 0 and self.words[i - 1] in TITLES

    def _entity_term(self, i: int, label: str) -> str:
        """All words of a name have its term."""
        if i not in self._entity[0]:
            start, end = i, i + 1
            while self.iob[start] == INSIDE and start > max(i - LONGEST_NAME, 0):
                start -= 1
            while end < min(self.size, i + LONGEST_NAME) and self.iob[end] == INSIDE:
                end += 1
            self._entity = range(start, end), self._read_entity(start, end, label)
        return self._entity[1]

    def _read_entity(self, start: int, end: int, label: str) -> str:
        places = [j for j in range(start, end) if self.words[j]]
        words = [self.words[j] for j in places]
        if not words or (len(words) == 1 and self._has_title(start)):
            return name_term("PERSON" if words else label)
        inner = words[words[0] == "the" : len(words) - (words[-1] == "s")]
        name = self._name("_".join(words))
        if not name and inner != words:
            name = self._name("_".join(inner))
        if label in ("PERSON", "WORK_OF_ART"):  # Mr Baker is no baker
            return name_term(label, name)
        ends = (j for j in places if self.words[j] in ("of", "for", "s"))
        return name_term(label, name, self._noun(max(next(ends, end) - 1, start)))

    def own_terms(self) -> Iterator[tuple[int, str]]:
        """The longest of the user's terms at each place, on the word that heads it."""
        places = [i for i, word in enumerate(self.words) if word]
        lengths, listed, done = self.matcher.own_lengths, self.taxonomy.own_terms, 0
        for first, start in enumerate(places):
            starts = (form.partition("_")[0] for form in self._own_forms(start))
            most = max((max(lengths[word]) for word in starts if word in lengths), default=0)
            for last in reversed(range(max(first, done), min(first + most, len(places)))):
                before = "".join(f"{self.words[j]}_" for j in places[first:last])
                keys = (before + form for form in self._own_forms(places[last]))
                key = next((key for key in keys if key in listed), None)
                if first >= done and key and (head := self._head(start, places[last])) is not None:
                    yield head, OWN + key
                    done = last + 1
                    break

    def _own_forms(self, i: int) -> tuple[str, ...]:
        """Taggers know little of a field's own words."""
        return *self._forms(i), self.words[i].removesuffix("s")

    def _head(self, first: int, last: int) -> int | None:
        """Of these tokens, if they are used as a noun."""
        places = [j for j in range(first, last + 1) if self.words[j]]
        tops = (j for j in reversed(places) if not first <= self.heads[j] <= last)
        head = next(tops, last)
        is_noun = self.pos[head] in (NOUN, PROPN) or self.deps[head] in NOUN_PLACES
        return head if (is_noun or first < last) and self.pos[head] not in NO_TERM else None
