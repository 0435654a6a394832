"""The kept edges of a subgraph, as short sentences."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ..graph.rules.verbs import Verbs
from ..graph.store import WordForms
from ..inference.wording import AUXILIARIES, Wording
from ..reading.phrases import as_sentence
from .facts import Fact
from .knowledge import FILLERS, Knowledge
from .relations import KINDS, RELATIONS, Form
from .subgraph import Subgraph

KEPT_NODES = 40
Edge = tuple[int, int, int]
# A word of the input cannot stand in these: a noun "watch" has nothing to do with watching.
MISFITS = {"NOUN": {Form.ACT, Form.DO, Form.DONE}, "VERB": {Form.THING}}
PLURAL_VERBS = {"is": "are", "has": "have", "does": "do"}


def kept_edges(graph: Subgraph, scores: NDArray) -> Iterator[Edge]:
    """Those between the input's concepts; then one for each kept node, from the best down.

    Each says something definite of a concept in the input, or of a class that it was put in.
    """
    inward: dict[int, list[Edge]] = {}
    for head, relation, tail in graph.edges.T.tolist():
        if _is_telling(graph, edge := (head, relation, tail)):
            inward.setdefault(max(head, tail), []).append(edge)
    yield from (edge for seed in range(graph.seeds) for edge in inward.get(seed, []))
    degrees, classes = np.bincount(graph.edges[::2].ravel()), set()
    for node in graph.seeds + np.argsort(-scores[graph.seeds :], kind="stable")[:KEPT_NODES]:
        ties = [e for e in inward.get(node, []) if min(e[::2]) < graph.seeds or e[0] in classes]
        if ties:
            # From the input rather than a class, and from its least common concept.
            edge = min(ties, key=lambda e: (graph.hops[min(e[::2])], degrees[min(e[::2])]))
            classes |= {edge[2]} if edge[1] in KINDS and edge[0] < graph.seeds else set()
            yield edge


def _is_telling(graph: Subgraph, edge: Edge) -> bool:
    relation = RELATIONS[edge[1]]
    ends = zip(edge[::2], (relation.head, relation.tail), strict=True)
    is_misread = any(form in MISFITS.get(graph.part_of_speech(node), ()) for node, form in ends)
    return not relation.is_vague and not is_misread


class Verbaliser:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge, self._wording = knowledge, Wording(WordForms(**knowledge.forms))
        self._verbs = Verbs(self._wording.forms.verbs | AUXILIARIES)

    def fact(self, graph: Subgraph, edge: Edge) -> Fact:
        head, number, tail = edge
        relation = RELATIONS[number]
        subject, (verb, *link) = self._worded(graph, head, relation.head), relation.link.split()
        if subject == graph.names[head] and self._is_plural(subject):
            verb = PLURAL_VERBS.get(verb) or verb.removesuffix("s")
        text = " ".join([subject, verb, *link, self._worded(graph, tail, relation.tail)])
        names = graph.names[head], relation.name, graph.names[tail]
        return Fact(as_sentence(text), *names, relation.source)

    def _worded(self, graph: Subgraph, node: int, form: Form) -> str:
        name = graph.names[node]
        is_noun = graph.concepts[node] in self._knowledge.noun_numbers
        is_noun = {"NOUN": True, "VERB": False}.get(graph.part_of_speech(node), is_noun)
        if graph.part_of_speech(node) == "PROPN" and form in (Form.BARE, Form.THING, Form.EITHER):
            return name.title()
        if form is Form.BARE:
            return name
        if form is Form.THING or (is_noun and form in (Form.EITHER, Form.AIM)):
            first, *_, last = 2 * name.split()
            is_counted = last in self._wording.forms.plurals and first not in FILLERS
            phrase = self._wording.noun_phrase(name, plural=False, bare=True)
            return phrase.text if is_counted else name
        verb, *rest = name.split()
        if verb == "be" and rest and self._is_only_a_verb(rest[0]):  # ConceptNet has "be eat"
            rest[0] = self._inflected(rest[0], "VBN")
        tag = {Form.ACT: "VBG", Form.EITHER: "VBG", Form.DONE: "VBN"}.get(form)
        words = [self._inflected(verb, tag) if tag else verb, *rest]
        return " ".join(["to", *words] if form is Form.AIM else words)

    def _inflected(self, word: str, tag: str) -> str:
        is_inflected = word.endswith(("ing", "ed")) and word not in self._verbs.known
        return word if is_inflected else self._verbs.forms(word)[tag]

    def _is_plural(self, name: str) -> bool:
        return (
            name.endswith("s") and name[-2] not in "aisu" and name not in self._wording.forms.mass
        )

    def _is_only_a_verb(self, word: str) -> bool:
        is_noun = self._knowledge.numbers.get(word) in self._knowledge.noun_numbers
        return self._verbs.is_common(word) and not is_noun
