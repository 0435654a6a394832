"""The PropBank rolesets of each verb and event noun, as options for the role head."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from spacy.strings import get_string_id

from ..storage.tables import Tables
from .block import Array
from .features import Templates
from .forest import Forest, ranges
from .options import ROLESET, Options
from .pairs import Pairs

# An inventory lists rolesets, commonest first, under a verb's lemma or a noun's with this mark.
NOUN_MARK = "/n"
NO_ROLESET = ""
NOUN_TAGS = ("NN", "NNS")
NOUN_ARGUMENTS = ("poss", "prep", "compound", "acl")
TEMPLATES = Templates(
    "roleset is_noun", "rank is_noun is_phrasal has_particle", "roleset has_object"
)


@dataclass(eq=False, repr=False)
class Rolesets(Tables):
    """A row for each roleset of each lemma. The first serves every verb that has no other."""

    lemmas: list[str]
    names: list[str]
    keys: Array
    ids: Array
    ranks: Array
    particles: Array

    @classmethod
    def of(cls, inventory: Mapping[str, Sequence[str]]) -> Self:
        lemmas, names, rows = [""], [NO_ROLESET], [(0, 0, 0, 0)]
        for key, lemma in sorted((_key(lemma), lemma) for lemma in inventory):
            # A noun may always have none.
            own = [*inventory[lemma], *[NO_ROLESET] * lemma.endswith(NOUN_MARK)]
            lemmas += [lemma] * len(own)
            names += own
            for rank, roleset in enumerate(own):
                # "give_up.07" needs its "up"; the noun "takeover" has it built in.
                words = roleset.partition(".")[0].split("_")
                particle = get_string_id(words[1]) if words[0] == lemma and len(words) > 1 else 0
                rows.append((key, get_string_id(roleset), min(rank, 3) * bool(roleset), particle))
        return cls(lemmas, names, *np.array(rows, np.uint64).T.copy())

    @cached_property
    def inventory(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {lemma: [] for lemma in self.lemmas[1:]}
        for lemma, name in zip(self.lemmas, self.names, strict=True):
            if name != NO_ROLESET:
                found[lemma].append(name)
        return found

    def _rows(self, lemmas: Array, is_noun: Array | bool) -> tuple[Array, Array]:
        keys = lemmas + np.asarray(is_noun, np.uint64)
        return self.keys.searchsorted(keys), self.keys.searchsorted(keys, "right")

    def event_nouns(self, forest: Forest) -> Array:
        """The nouns that can name an event, and have something that could take part in it."""
        has_argument = (forest.child(*NOUN_ARGUMENTS) != forest.index) | forest.has_dep("dobj")
        nouns = np.flatnonzero(forest.has_tag(*NOUN_TAGS) & has_argument)
        return nouns[np.less(*self._rows(forest.lemma[nouns], True))]

    def options(self, pairs: Pairs, is_noun: Array) -> Options:
        """A choice for each predicate, in order. An option's value is its row in `names`."""
        forest, own = pairs.forest, np.flatnonzero(pairs.predicate == pairs.word)
        predicates = pairs.predicate[own]
        choice, rows = ranges(*self._rows(forest.lemma[predicates], is_noun))
        particle, after = forest.child("prt"), np.minimum(forest.index + 1, forest.sentence_last)
        near = forest.norm[
            np.array([particle, forest.child("advmod"), after])[:, predicates[choice]]
        ]
        fits = (self.particles[rows] == 0) | (near == self.particles[rows]).any(axis=0)
        lacking = (np.bincount(choice[fits], minlength=len(own)) == 0).nonzero()[0]
        choice = np.concatenate([choice[fits], lacking])
        order = np.argsort(choice, kind="stable")
        choice, rows = choice[order], np.concatenate([rows[fits], lacking * 0])[order]
        tokens = predicates[choice]
        columns = {
            "roleset": self.ids[rows],
            "rank": self.ranks[rows],
            "is_noun": is_noun[choice],
            "is_phrasal": self.particles[rows] != 0,
            "has_particle": particle[tokens] != tokens,
            "has_object": forest.child("dobj")[tokens] != tokens,
        }
        kinds, both = np.full(len(own), ROLESET), np.array([tokens, tokens]).T
        return Options(own, kinds, choice, rows, both, TEMPLATES.hashes(columns))


def _key(name: str) -> int:
    return int(get_string_id(name.removesuffix(NOUN_MARK))) + name.endswith(NOUN_MARK)
