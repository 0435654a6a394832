"""Edges for a frame that the graph lacks, to near neighbours that the scorer accepts."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from ..concepts.concept import ROOT
from ..memo import Memo
from ..reading.frames import CLAUSE_MARKERS, OBJECT, OTHER, RECIPIENT, SUBJECT, Scene
from .matching import Link
from .scoring.model import Scorer
from .store import ACCOMPANIES, KIND_OF, SAME, Edge, Template
from .word_relations import MORE_GENERAL, SYNONYM, VERB

Shape = tuple[str, ...]  # the preposition of each slot, if it has one
SOURCE = "scorer"
RELATIONS = {SYNONYM: SAME, MORE_GENERAL: KIND_OF}
PLACES = {SUBJECT: 0, RECIPIENT: 1, OBJECT: 2}
MOST_CANDIDATES, LEAST_SHARE, LEAST_SCORE = 5, 0.5, 0.4
# A rare frame is often a misread one. This is the share of the scorer's chance that is borne out.
BORNE_OUT = 0.78


@dataclass
class Backoff:
    scorer: Scorer

    def __post_init__(self) -> None:
        self._edges, self._shapes = Memo(self._find_edges), Memo(self._read_shapes)

    def links(self, scene: Scene) -> list[Link]:
        """Best first; none for a frame that the graph has, or has but for a last preposition."""
        frames, (shorter, _, last) = self.scorer.graph.packed_frames, scene.frame.rpartition("/")
        if scene.frame in frames or OTHER in scene.frame or (":" in last and shorter in frames):
            return []
        functions = {role: scene.function(role) for role in scene.args}
        used = set(functions.values())
        if SUBJECT not in used or len(used) < len(functions) or used & {"", *CLAUSE_MARKERS}:
            return []
        if len(used) == 1 and self._shapes[scene.lemma]:
            return []  # a known verb that has lost its object is mostly a misread one
        roles = sorted(functions, key=lambda role: PLACES.get(functions[role], len(PLACES)))
        if roles[0] != min(functions) or (roles[0] != "ARG0" and scene.verb.dep_ != "ROOT"):
            return []  # the roles and the parse disagree, or it is a passive: "the flesh sliced"
        edges = self._edges[Template(scene.lemma, tuple((functions[r], r) for r in roles))]
        return [Link(scene.frame, ROOT, edge, edge.score) for edge in edges]

    def _find_edges(self, premise: Template) -> list[Edge]:
        near = dict(islice(self._neighbours(premise), MOST_CANDIDATES))
        chances = self.scorer.template_chances((premise, own) for own in near)
        edges = []
        for own, chance in zip(near, chances, strict=True):
            reason = f"the scorer finds that '{premise.lemma}' implies '{own.lemma}'"
            score = round(chance * BORNE_OUT, 2)
            edges.append(Edge(str(own), near[own], score, SOURCE, reason, {}, ("", "")))
        return sorted((e for e in edges if e.score >= LEAST_SCORE), key=lambda edge: -edge.score)

    def _neighbours(self, premise: Template) -> Iterator[tuple[Template, str]]:
        """What the table lists, then the commonest of its relatives that take the same slots."""
        yield from ((own, ACCOMPANIES) for own in self._listed(premise))
        shape = _shape(function for function, _ in premise.slots)
        related = self.scorer.relations.related(premise.lemma, VERB, *RELATIONS)
        rank = self.scorer.evidence.vocabulary.rank
        for other in sorted(related, key=lambda other: rank(other.word)):
            if other.share >= LEAST_SHARE and shape in self._shapes[other.word]:
                yield Template(other.word, premise.slots), RELATIONS[other.relation]

    def _listed(self, premise: Template) -> Iterator[Template]:
        if len(premise.slots) != 2:
            return
        known, ((_, first), (function, second)) = self.scorer.evidence.known, premise.slots
        wording = premise.lemma if function == OBJECT else f"{premise.lemma} {function}"
        for other, swapped in known.consequences(f"_ {wording} _"):
            functions = tuple(other.functions.values())
            is_plain = len(other.words) == len(other.lemma.split()) + (functions[1] != OBJECT)
            if is_plain and not other.marks and _shape(functions) in self._shapes[other.lemma]:
                roles = (second, first) if swapped else (first, second)
                yield Template(other.lemma, tuple(zip(functions, roles, strict=True)))

    def _read_shapes(self, lemma: str) -> set[Shape]:
        names = self.scorer.evidence.edges.names.get(lemma, ())
        return {_shape(slot.partition(":")[2] for slot in name.split("/")[1:]) for name in names}


def _shape(functions: Iterable[str]) -> Shape:
    return tuple(sorted("" if function in PLACES else function for function in functions))
