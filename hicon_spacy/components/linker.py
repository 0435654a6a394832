"""`entailment_linker`: what follows from each asserted event."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from numbers import Real
from os import PathLike, fspath
from pathlib import Path
from typing import Any, cast

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.training import Example

from ..concepts.annotation import CHOICE
from ..errors import HiconError
from ..graph.knowledge import Knowledge
from ..graph.rules.patterns import PatternReader
from ..graph.rules.reader import Rule, read_rules
from ..graph.rules.verbs import Verbs
from ..graph.scoring.model import Scorer, ScorerModel
from ..graph.store import GRAPH_FOLDER, Graph
from ..graph.word_relations import WordRelations
from ..inference.linker import Linker
from ..inference.usual_concepts import UsualConcepts
from ..reading.events import STATUS, Event
from ..records import Anchor, Item, SentenceRecord, own_sentences, store_sentences
from ..storage.tables import Buffer
from .additions import Additions
from .annotations import ENTAILMENTS, EVENTS
from .base import TablePipe, require
from .pyramid import ConceptPyramid

DEFAULT_MIN_SCORE = 0.65
KINDS = ("strict", "likely")
ADDITIONS = "additions"


class EntailmentLinker(TablePipe):
    TABLES = {
        "graph": Graph,
        "word_relations": WordRelations,
        "usual_concepts": UsualConcepts,
        "scorer": ScorerModel,
    }
    REQUIRED = ("graph",)

    def __init__(
        self,
        name: str,
        scorer: Callable[..., Any] | None,
        pyramid: ConceptPyramid | None,
        configured: dict[str, Any],
    ) -> None:
        super().__init__(name, scorer)
        self._pyramid, self._configured = pyramid, configured
        self._additions = Additions(configured={}, settings={"only_graph": False})
        self.min_score, self.kind = configured["min_score"], configured["kind"]

    @property
    def min_score(self) -> float:
        return self._additions.settings["min_score"]

    @min_score.setter
    def min_score(self, score: float) -> None:
        if not (isinstance(score, Real) and 0 <= score <= 1):
            raise HiconError(f"min_score must lie between 0 and 1, not {score!r}.")
        self._additions.settings["min_score"] = float(score)

    @property
    def kind(self) -> str | None:
        """The only kind of entailment to give, or None for both."""
        return self._additions.settings["kind"]

    @kind.setter
    def kind(self, kind: str | None) -> None:
        if kind not in (*KINDS, None):
            raise HiconError(f"kind must be strict, likely or None, not {kind!r}.")
        self._additions.settings["kind"] = kind and str(kind)

    @property
    def only_graph(self) -> bool:
        """Whether the user's graph stands in for the shipped one, instead of joining it."""
        return self._additions.settings["only_graph"]

    @only_graph.setter
    def only_graph(self, is_alone: bool) -> None:
        if is_alone and not self._additions.graph.size:
            raise HiconError("only_graph needs a graph of your own: give `graph` (--graph DIR).")
        self._change(settings=self._additions.settings | {"only_graph": bool(is_alone)})

    def use_graph(self, folder: str | PathLike[str] | None) -> None:
        """Take a copy of a built graph, in place of any earlier one. None removes it."""
        data = GRAPH_FOLDER.read(Path(folder)).to_bytes() if folder else b""
        self._change(graph=np.frombuffer(data, np.uint8))
        self.only_graph = self.only_graph and bool(folder)

    def add_rules(self, file: str | PathLike[str]) -> None:
        """After an error nothing has changed."""
        from ..inputs import read_text

        graph = self.table("graph")
        lemmas = {frame.partition("/")[0] for frame in graph.packed_frames}
        reader = PatternReader(Verbs(graph.forms["verbs"]), lemmas, self._concepts_named)
        name, text = fspath(file), read_text(fspath(file))
        self._change(rules=[*self._additions.rules, *read_rules(text, name, reader)])

    def clear_rules(self) -> None:
        self._change(rules=[])

    def _concepts_named(self, word: str) -> list[str]:
        if self._pyramid is None:
            raise HiconError(f"the type '{word}' needs 'concept_pyramid' before '{self.name}'.")
        if not (paths := self._pyramid.paths(word)):
            raise HiconError(
                f"the type '{word}' is unknown. Add it as a term (--terms), or use a word or an "
                "id that `hicon concepts show` knows."
            )
        return [path[0].id for path in paths]

    def _change(self, **fields: Any) -> None:
        self._additions = replace(self._additions, **fields)
        vars(self).pop("prepared", None)

    def __reduce__(self) -> Any:
        vars(self).pop("prepared", None)  # its caches hold functions, which cannot be copied
        return super().__reduce__()

    def get_parts(self) -> dict[str, Buffer]:
        return super().get_parts() | {ADDITIONS: self._additions.to_bytes()}

    def set_parts(self, parts: dict[str, Buffer]) -> None:
        super().set_parts(parts)
        if ADDITIONS in parts:
            self._additions = Additions.from_bytes(parts[ADDITIONS])
        if "graph" in self._tables:
            self._configure()

    def _configure(self) -> None:
        """A saved pipeline has its own copies, so only files that are newly named are read."""
        before = self._additions.configured
        new = {k: v for k, v in self._configured.items() if k not in before or before[k] != v}
        if "graph" in new:
            self.use_graph(new.pop("graph"))
        if "rules" in new:
            self.clear_rules()
            files = new.pop("rules") or []
            for file in [files] if isinstance(files, str) else files:
                self.add_rules(file)
        for setting, value in new.items():
            setattr(self, setting, value)
        self._change(configured=self._configured)

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]] | None = None,
        *,
        nlp: Language | None = None,
        graph: Path | None = None,
        word_relations: Path | None = None,
        usual_concepts: Path | None = None,
        scorer: Path | None = None,
    ) -> None:
        self.load(
            graph=graph, word_relations=word_relations, usual_concepts=usual_concepts, scorer=scorer
        )

    @property
    def knowledge(self) -> Knowledge:
        return self.prepared.knowledge

    @property
    def predicate_scorer(self) -> Scorer | None:
        """A new one, if the component has its parts."""
        parts = ("scorer", "graph", "word_relations")
        return Scorer(*map(self.table, parts)) if self._tables.keys() >= set(parts) else None

    @cached_property
    def prepared(self) -> Linker:
        own = self._additions
        graph = Graph.from_bytes(own.graph) if own.graph.size else None
        rules = list(map(Rule.from_item, own.rules))
        scorer = None if self.only_graph else self.predicate_scorer
        knowledge = Knowledge(self.table("graph"), graph, rules, self.only_graph, scorer)
        return Linker(knowledge, self._tables.get("word_relations"))  # type: ignore[arg-type]

    def annotate(self, docs: Sequence[Doc]) -> None:
        linked = partial(self._linked, self.prepared)
        for doc in docs:
            require(self.name, doc, after=[EVENTS, CHOICE])
            found = [linked(doc, *sentence) for sentence in own_sentences(doc, EVENTS)]
            store_sentences(doc, ENTAILMENTS, found)

    def _linked(
        self, linker: Linker, doc: Doc, offset: int, text: str, items: list[Item]
    ) -> SentenceRecord:
        if not (settled := [item for item in items if item[STATUS] != "uncertain"]):
            return offset, text, []
        sentence = doc.char_span(offset, offset + len(text), alignment_mode="expand")
        anchor = Anchor(cast(Span, sentence), offset)
        events = [Event.from_item(anchor, item) for item in settled]
        found = linker.entailments(events, self.min_score)
        return offset, text, [own.to_item() for own in found if self.kind in (None, own.kind)]


def linker_of(nlp: Language, name: str = "This") -> EntailmentLinker:
    for _, component in nlp.components:
        if isinstance(component, EntailmentLinker):
            return component
    raise HiconError(f"{name} is not an en_hicon pipeline: it has no {ENTAILMENTS}.")


@Language.factory(
    ENTAILMENTS,
    requires=["doc._.events", "token._.concept"],
    assigns=["doc._.entailments", "span._.entailments"],
    default_config={
        "min_score": DEFAULT_MIN_SCORE,
        "kind": None,
        "graph": None,
        "only_graph": False,
        "rules": None,
        "scorer": {"@scorers": "hicon.entailment_scorer.v1"},
    },
    default_score_weights={"entailment_f": 0.0, "entailment_p": None, "entailment_r": None},
)
def make_linker(
    nlp: Language,
    name: str,
    min_score: float,
    kind: str | None,
    graph: str | None,
    only_graph: bool,
    rules: str | list[str] | None,
    scorer: Callable[..., Any] | None,
) -> EntailmentLinker:
    pyramid = next((own for _, own in nlp.components if isinstance(own, ConceptPyramid)), None)
    settings = {"min_score": min_score, "kind": kind, "only_graph": only_graph}
    return EntailmentLinker(name, scorer, pyramid, settings | {"graph": graph, "rules": rules})
