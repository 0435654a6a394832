"""Placing the user's own terms in the tree."""

from collections import defaultdict
from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter
from itertools import islice
from typing import NamedTuple

from ..errors import HiconError
from .concept import ROOT, WORDNET
from .own_words import as_noun, is_name, meanings, usual_sense, word_keys
from .taxonomy import MAX_DEPTH, Entry, Taxonomy, fold
from .wikidata.joining import PREFIX as WIKIDATA

PREFIX = "user:"
MAX_TERMS, SHOWN_OF_CYCLE = 1_000_000, 8


class Term(NamedTuple):
    place: str  # where the user wrote it, for messages
    name: str
    parent: str = ""
    id: str = ""
    synonyms: tuple[str, ...] = ()

    def error(self, fault: str) -> HiconError:
        return HiconError(f"{self.place}: {fault}")


def with_terms(taxonomy: Taxonomy, terms: Iterable[Term]) -> tuple[Taxonomy, dict[str, list[int]]]:
    """The extended taxonomy, and each term's readings in it."""
    terms = list(islice(terms, MAX_TERMS + 1))
    if len(terms) > MAX_TERMS:
        raise terms[-1].error(f"past the limit of {MAX_TERMS:,} terms.")
    placer = Placer(taxonomy, terms)
    placer.check()
    entries, readings = [], defaultdict[str, list[str]](list)
    for concept_id, rows in placer.rows.items():
        written = (word for row in rows for word in (row.name, *row.synonyms))
        words = [word for word in written if not _is_id(taxonomy, word)]
        names = {word: 1.0 for word in words if is_name(taxonomy, word, *placer.join(concept_id))}
        nouns = {word: 1.0 for word in words if word not in names}
        name = rows[0].name if rows[0].name in names else as_noun(taxonomy, rows[0].name)
        for count, parent in enumerate(placer.parents[concept_id], 1):
            # What is below a term with several parents is below its first reading.
            reading = concept_id if count == 1 else f"{concept_id}#{count}"
            entries.append(Entry(reading, name, parent, nouns, names))
            for label in {row.name for row in rows}:
                readings[label].append(reading)
    extended = taxonomy.extended(entries, own=True)
    return extended, {
        name: [extended.number(i) or 0 for i in ids] for name, ids in readings.items()
    }


def _is_id(taxonomy: Taxonomy, text: str) -> bool:
    """The user's own ids may look like words."""
    return ":" in text and taxonomy.number(text) is not None


class Placer:
    """Finds each term's id, and the ids of its parents."""

    def __init__(self, taxonomy: Taxonomy, terms: Iterable[Term]) -> None:
        self.taxonomy = taxonomy
        self.rows: dict[str, list[Term]] = defaultdict(list)
        # The ids that each word has in these terms.
        self.named: dict[str, dict[str, None]] = defaultdict(dict)
        self.also_named: dict[str, dict[str, None]] = defaultdict(dict)
        # A row without an id comes last, as it may repeat a term that has one.
        for term in sorted(terms, key=lambda term: not term.id):
            self.rows[concept_id := self._id(term)].append(term)
            self.named[fold(term.name)][concept_id] = None
            for synonym in term.synonyms:
                self.also_named[fold(synonym)][concept_id] = None
        self.parents = {key: self._parents(key, rows) for key, rows in self.rows.items()}

    def _id(self, term: Term) -> str:
        taxonomy, key = self.taxonomy, fold(term.name)
        if not key:
            raise term.error("the term is empty, or has no letter or digit.")
        is_id = term.name.startswith((WORDNET, WIKIDATA, PREFIX)) or _is_id(taxonomy, term.name)
        wanted = term.id or (term.name if is_id else "")
        if not wanted:
            return self._only(term, term.name, self.named.get(key, {})) or PREFIX + key
        if (number := taxonomy.number(wanted)) is not None:
            return taxonomy.id(number)
        if not term.id or wanted.startswith(WORDNET):
            raise term.error(f"there is no concept with the id '{wanted}'.")
        return wanted

    def _only(self, term: Term, word: str, ids: dict[str, None]) -> str | None:
        if len(ids) > 1:
            first, second = islice(ids, 2)
            raise term.error(f"'{word}' may be {first} or {second}. Give the id.")
        return next(iter(ids), None)

    def _parents(self, concept_id: str, rows: list[Term]) -> dict[str, Term]:
        """Each with the row that names it."""
        parents = {self._parent(row): row for row in rows if row.parent}
        usual = usual_sense(self.taxonomy, rows[0].name)
        if not parents:  # "drugs" at the top of a thesaurus are still drugs
            parents = {ROOT if usual is None else self.taxonomy.id(usual): rows[0]}
        if len(parents) > 1 and all(_is_id(self.taxonomy, row.name) for row in rows):
            raise rows[-1].error(f"{concept_id} can be moved to only one parent.")
        return parents

    def join(self, concept_id: str) -> tuple[int, str]:
        """Where the term's first path meets the pyramid, and the last label before that."""
        row = self.rows[concept_id][0]
        while concept_id in self.parents and self.taxonomy.number(concept_id) is None:
            concept_id, row = next(iter(self.parents[concept_id].items()))
        return self.taxonomy.known[(concept_id,)][0], row.name

    def _parent(self, term: Term) -> str:
        taxonomy, parent = self.taxonomy, term.parent
        if parent in self.rows:
            return parent
        if not _is_id(taxonomy, parent):
            for key in word_keys(parent):
                ids = self.named.get(key) or self.also_named.get(key, {})
                if found := self._only(term, parent, ids):
                    return found
                if key in taxonomy or key in taxonomy.own_terms:
                    break
        if numbers := meanings(taxonomy, parent):
            return taxonomy.id(numbers[0])
        raise term.error(
            f"the parent '{parent}' of '{term.name}' is unknown. Add it as a term, or use a word "
            "or an id that `hicon concepts show` knows."
        )

    def check(self) -> None:
        """Refuse a cycle, which may pass through the pyramid, or too long a path."""
        for concept_id, parents in self.parents.items():
            for parent, row in parents.items() if concept_id.startswith(PREFIX) else ():
                self._check_not_above(row, parent)
        above = self._edges()
        try:
            order = list(TopologicalSorter(above).static_order())
        except CycleError as error:
            raise self._cycle_error(error.args[1][::-1]) from None
        depths: dict[str, int] = {}
        for node in order:
            depths[node] = max((depths[parent] + 1 for parent in above[node]), default=0)
            if depths[node] > MAX_DEPTH and node in self.rows:
                raise self.rows[node][0].error(f"its path has more than {MAX_DEPTH} steps.")

    def _check_not_above(self, term: Term, parent: str) -> None:
        """ "dog" under "poodle" would make each dog a poodle, which is a dog."""
        taxonomy, number = self.taxonomy, self.taxonomy.number(parent)
        if number is not None and usual_sense(taxonomy, term.name) in taxonomy.path(number)[1:]:
            raise term.error(
                f"'{term.name}' is in a cycle: the pyramid has '{term.parent}' below it. Are the "
                "columns swapped? If you mean another sense, give the term an id."
            )

    def _edges(self) -> dict[str, list[str]]:
        """The parents of the terms, and of all that is above them."""
        taxonomy, above = self.taxonomy, {key: [*own] for key, own in self.parents.items()}
        waiting = [parent for parents in above.values() for parent in parents]
        while waiting:
            if (node := waiting.pop()) not in above:
                path = taxonomy.path(taxonomy.number(node) or 0)
                above[node] = [taxonomy.id(number) for number in path[1:2]]
                waiting += above[node]
        return above

    def _cycle_error(self, cycle: list[str]) -> HiconError:
        """`cycle` goes from child to parent, and ends where it began."""
        start = next(i for i, node in enumerate(cycle) if node in self.rows)
        cycle = cycle[start:-1] + cycle[: start + 1]
        names = [self.rows[node][0].name if node in self.rows else node for node in cycle]
        if len(names) > SHOWN_OF_CYCLE:
            names[SHOWN_OF_CYCLE - 2 : -1] = ["..."]
        row = self.parents[cycle[0]][cycle[1]]
        return row.error(f"'{row.name}' is in a cycle: {' > '.join(names)}.")
