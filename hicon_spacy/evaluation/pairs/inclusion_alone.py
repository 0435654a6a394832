"""Judging pairs by distributional inclusion and nothing else, as published graphs are judged."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from typing import NamedTuple

from spacy.language import Language
from spacy.tokens import Doc

from ...components.annotations import ENTAILMENTS
from ...concepts.concept import ROOT
from ...graph.inclusion import BINC, Inclusion, Place, Typed
from ...graph.matching import concept_ids
from ...inference.proving.verdict import Verdict
from ...reading.frames import Scene, is_verbal

ENTAILED = 0.5


class Filler(NamedTuple):
    lemma: str
    path: list[str]
    concept: str


class Tuple(NamedTuple):
    frame: str
    status: str
    fillers: Mapping[str, Filler]


Match = tuple[Typed, Place]


@dataclass
class InclusionJudge:
    """Each event of the hypothesis needs one of the premise, with the same fillers and status.

    The same frame scores 1, and another its BInc. The pyramid types the comparison and lets a
    noun stand for one above it; the splitter has a premise read as its simple sentences.
    """

    nlp: Language
    inclusion: Inclusion
    pyramid: bool = True
    splitter: bool = True
    _read: dict[str, tuple[list[Tuple], list[str]]] = field(default_factory=dict)

    def __call__(self, pairs: Sequence[tuple[str, str]]) -> Iterator[Verdict]:
        self._parse(text for pair in pairs for text in pair)
        self._parse(clause for premise, _ in pairs for clause in self._parts(premise))
        options = [
            [list(self._matches(premise, wanted)) for wanted in self._read[hypothesis][0]]
            for premise, hypothesis in pairs
        ]
        scores = self._scores({match for own in options for some in own for match in some})
        for own in options:
            score = min(
                (max(map(scores.__getitem__, some), default=0.0) for some in own), default=0.0
            )
            yield Verdict("entailment" if score >= ENTAILED else "unknown", score, [])

    def _parse(self, texts: Iterable[str]) -> None:
        fresh = sorted(set(texts) - self._read.keys())
        for text, doc in zip(fresh, self.nlp.pipe(fresh, disable=[ENTAILMENTS]), strict=True):
            self._read[text] = list(_tuples(doc)), [clause.text for clause in doc._.clauses]

    def _parts(self, premise: str) -> list[str]:
        clauses = self._read[premise][1]
        return clauses if self.splitter and len(clauses) > 1 else [premise]

    def _matches(self, premise: str, wanted: Tuple) -> Iterator[Match]:
        theirs = list(wanted.fillers.values())
        for own in (own for part in self._parts(premise) for own in self._read[part][0]):
            for roles in (
                permutations(own.fillers, len(theirs)) if own.status == wanted.status else ()
            ):
                ours = [own.fillers[role] for role in roles][: len(theirs)]
                if all(map(self._covers, theirs, ours)):
                    last = min(len(roles), 2) - 1
                    concept = ours[last].concept if self.pyramid else ROOT
                    places = (own.frame, *roles[:2]), (wanted.frame, *list(wanted.fillers)[:2])
                    yield Typed(places[0], concept, last), places[1]

    def _covers(self, general: Filler, specific: Filler) -> bool:
        is_above = self.pyramid and general.path[0] != ROOT and general.path[0] in specific.path[1:]
        return is_above or general.lemma == specific.lemma

    def _scores(self, matches: set[Match]) -> dict[Match, float]:
        """A typed comparison that finds nothing backs off to the untyped one."""
        typed = sorted(matches)
        untyped = [(Typed(premise.place), place) for premise, place in typed]
        found = (self.inclusion.measures(own)[:, BINC].tolist() for own in (typed, untyped))
        return {
            match: 1.0 if match[0].place == match[1] else own or general
            for match, own, general in zip(typed, *found, strict=True)
        }


def _tuples(doc: Doc) -> Iterator[Tuple]:
    for scene in map(Scene, filter(is_verbal, doc._.events)):
        fillers = {}
        for role, argument in sorted(scene.args.items()):
            concept = argument.head._.concept
            own = concept_ids(argument), concept.id if concept else ROOT
            fillers[role] = Filler(argument.head.lemma_.lower(), *own)
        if fillers:
            yield Tuple(scene.frame, scene.event.status, fillers)
