"""One text, read once for all the pairs that it is part of."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from spacy.tokens import Doc

from ...concepts.annotation import PATHS, Pyramid, get_choice
from ...concepts.concept import learned_chance, read_path
from ...concepts.taxonomy import WEIGHT, Taxonomy, fold
from ...memo import Memo
from ...reading.events import Event
from ...reading.grammar import SUBJECTS
from ...reading.status.negation import is_negation
from ...reading.status.polarity import direction, place
from ...reading.status.quantifiers import PERHAPS
from ...reading.status.reader import StatusReader
from ...reading.tree import Tree, Word, end_char
from ...records import read_token
from .amounts import GENERIC, Amount
from .terms import AMOUNT, CONTENT, NOUN, PRONOUN, Term, read_terms
from .traces import ANYTHING, Traces, joined, spellings

# Of a noun's chance, this much goes to the reading that fits its verb best.
SLOT_SHARE = 0.3
LEAST_READING, LIKELY = 0.1, 0.5
CLOTHING = "wn:clothing.n.01"
LONGEST_QUOTE = 60
# By a word and its kind, the words of that kind that WordNet relates it to.
Related = Mapping[tuple[str, str], Iterable[str]]


class Meaning(NamedTuple):
    term: str  # as the pyramid knows it
    senses: dict[str, float]  # by concept id
    kinds: dict[str, float]  # the senses and all that lies above them
    name: str  # of the likeliest sense
    trust: float = 1.0  # below 1 where its place was learned


NO_MEANING = Meaning("", {}, {}, "")


class Passage:
    def __init__(self, doc: Doc, taxonomy: Taxonomy, related: Related) -> None:
        self.doc, self.tree, self._taxonomy = doc, Tree.from_doc(doc), taxonomy
        self._related = related
        self.statuses = statuses = StatusReader(self.tree)
        self.direction = Memo[Word, float](lambda word: direction(statuses, word))
        self.place = Memo[Word, float](lambda word: place(statuses, word))
        self.meaning = Memo(self._meaning)
        self.antecedent = Memo(self._antecedent)
        self.traces_of = Memo(self._traces_of)
        self.terms = self._with_generics(read_terms(self.tree))
        self.term_of = {word: term for term in self.terms for word in term.words}
        self.amounts = {term.amount for term in self.terms}
        self.amount_of = {term.noun: term for term in reversed(self.terms) if term.noun}

    def _with_generics(self, terms: list[Term]) -> list[Term]:
        """ "Dogs bark" says more than "some dogs bark"."""
        counted = {term.noun for term in terms}
        starts = {
            term.word.left_edge: term.word
            for term in terms
            if term.kind == NOUN and term.form == "plural" and term.word.dep_ in SUBJECTS
            if term.word not in counted and self.place[term.word] == PERHAPS
        }
        found = []
        for term in terms:
            if noun := starts.pop(term.word, None):
                text = f"{noun.text} in general"
                found.append(Term(term.word, text, GENERIC, AMOUNT, "", Amount(GENERIC, 2), noun))
            found.append(term)
        return found

    @cached_property
    def sentences(self) -> list[list[Term]]:
        numbers = {word: n for n, own in enumerate(self.tree.sents) for word in own.words}
        return [list(own) for _, own in groupby(self.terms, lambda term: numbers[term.word])]

    @cached_property
    def places(self) -> dict[str, int]:
        """Where each word first stands."""
        return {term.key: term.word.i for term in reversed(self.terms)}

    @cached_property
    def keys_by_kind(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        for term in self.terms:
            found.setdefault(term.kind, set()).add(term.key)
        return found

    @cached_property
    def kinds(self) -> dict[str, float]:
        """Every concept that some noun may fall under, with its best chance."""
        nouns = (self.meaning[term.word] for term in self.terms if term.kind == NOUN)
        return dict(sorted((own for noun in nouns for own in noun.kinds.items()), key=WEIGHT))

    @cached_property
    def traces(self) -> Traces:
        return self.traces_in(self.terms)

    def traces_in(self, terms: list[Term]) -> Traces:
        """With the spellings of the marks, since the parser may take one for a noun."""
        words = self.tree if terms is self.terms else ()
        found = Traces(set(), {ANYTHING, *joined(terms), *[word.lower_ for word in words]})
        for term in terms:
            if term.kind in CONTENT or term.kind == PRONOUN:
                own, above = self.traces_of[term]
                found.own.update(own)
                found.above.update(above)
            else:
                found.above.update(spellings(term))
        return found

    def _traces_of(self, term: Term) -> Traces:
        if term.kind not in (NOUN, PRONOUN):
            return Traces.of(term, (), self._related[term.key, term.kind])
        meaning = self.meaning[term.word]
        return Traces.of(term, meaning.senses, meaning.kinds)

    @cached_property
    def is_negative(self) -> bool:
        return any(map(is_negation, self.tree))

    @cached_property
    def events(self) -> dict[Word, Event]:
        return {self.tree[event.predicate.i]: event for event in self.doc._.events}

    @cached_property
    def contents(self) -> set[Word]:
        """The nouns that carry an argument's concept: "soup" in "ate a bowl of soup"."""
        return {self.tree[arg.mention.i] for event in self.events.values() for arg in event.args}

    def _antecedent(self, word: Word) -> Word | None:
        token = self.doc[word.i]._.antecedent
        return None if token is None else self.tree[token.i]

    def _meaning(self, word: Word) -> Meaning:
        token = self.doc[word.i]
        term, paths, chances = Pyramid(*(read_token(token, PATHS, verify=False) or ("", (), ())))
        if not paths:
            return NO_MEANING
        readings = [*zip(paths, chances, strict=True)]
        if choice := get_choice(token):
            readings = [(path, (1 - SLOT_SHARE) * chance) for path, chance in readings]
            readings.append((choice.paths[0], SLOT_SHARE))
        meaning = Meaning(term, {}, {}, read_path(paths[0])[0].name, learned_chance(paths[0]))
        for spelled, chance in readings:
            path = read_path(spelled)
            meaning.senses[path[0].id] = meaning.senses.get(path[0].id, 0) + chance
            for concept in path:
                meaning.kinds[concept.id] = meaning.kinds.get(concept.id, 0) + chance
        return meaning

    def is_a(self, noun: Word, *kinds: str) -> bool:
        return sum(self.meaning[noun].kinds.get(kind, 0) for kind in kinds) > LIKELY

    def listed_words(self, noun: Word) -> list[Word]:
        """Those before a noun that make one listed noun with it: "hot" in "hot dog"."""
        term = self.meaning[noun].term
        if "_" not in term or ":" in term.lstrip("+:"):
            return []
        wanted, found = term.lstrip("+:").split("_")[:-1], list[Word]()
        for word in reversed(self.tree[max(noun.i - 2 * len(wanted), 0) : noun.i]):
            if wanted and word.lower_ == wanted[-1]:
                found.insert(0, word)
                wanted.pop()
        return found

    def is_kind_of_head(self, noun: Word) -> bool:
        """A tennis ball is a ball, but a hot dog is no dog."""
        taxonomy, kinds = self._taxonomy, self.meaning[noun].kinds
        senses = (number for number, _ in taxonomy.of_noun(fold(noun.lemma_)))
        near = (own for number in senses for own in taxonomy.path(number)[:2])
        return any(kinds.get(taxonomy.id(number), 0) > LEAST_READING for number in near)

    def quote(self, first: Word, last: Word) -> str:
        while first.is_punct and first.i < last.i:
            first = first.nbor()
        while last.is_punct and first.i < last.i and last.text != "%":
            last = last.nbor(-1)
        text = " ".join(self.tree.text[first.idx : end_char(last)].split())
        return text if len(text) <= LONGEST_QUOTE else f"{text[: LONGEST_QUOTE - 3]}..."

    def counted(self, amount: Term) -> str:
        """ "two dogs", for "two" in "two big dogs"."""
        noun = amount.noun
        is_whole = noun is None or amount.text.endswith(noun.text) or amount.key == GENERIC
        return amount.text if noun is None or is_whole else f"{amount.text} {noun.text}"

    def phrase(self, word: Word) -> str:
        return self.quote(word.left_edge, word.right_edge)
