"""`concept_pyramid`: every reading of each noun, from specific to general."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from thinc.api import Model

from ..concepts.annotation import CHOICE, PATHS
from ..concepts.ranking import Ranker
from ..concepts.senses import SenseModel
from ..concepts.taxonomy import Taxonomy
from ..records import clear, store_tokens
from ..tables import Buffer
from .base import TablePipe, require
from .encoder import ENCODER, encode


class ConceptPyramid(TablePipe):
    """Keeps the encoder that its sense model was trained on, so it works in any pipeline.

    Where the pipeline's own encoder is the same, its vectors are used and this one never runs.
    """

    TABLES = {"taxonomy": Taxonomy, "senses": SenseModel}
    REQUIRED = ("taxonomy",)
    OTHER_PARTS = ("encoder",)

    def __init__(self, name: str, scorer: Callable[..., Any] | None, encoder: Model) -> None:
        super().__init__(name, scorer)
        self._encoder = encoder

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]] | None = None,
        *,
        nlp: Language | None = None,
        taxonomy: Path | None = None,
        senses: Path | None = None,
        encoder: Path | None = None,
    ) -> None:
        """Without `senses` and its `encoder`, readings keep the order of their frequencies."""
        self.load(taxonomy=taxonomy, senses=senses, encoder=encoder)

    def set_parts(self, parts: dict[str, Buffer]) -> None:
        super().set_parts(parts)
        if "encoder" in parts:
            self._encoder.from_bytes(bytes(parts["encoder"]))

    @property
    def taxonomy(self) -> Taxonomy:
        return self.table("taxonomy")  # type: ignore[no-any-return]

    @taxonomy.setter
    def taxonomy(self, taxonomy: Taxonomy) -> None:
        self.set_parts({"taxonomy": taxonomy.to_bytes()})

    @cached_property
    def prepared(self) -> Ranker:
        has_senses = {"senses", "encoder"} <= self.get_parts().keys()
        return Ranker(self.taxonomy, self.table("senses") if has_senses else None)

    def annotate(self, docs: Sequence[Doc]) -> None:
        ranker = self.prepared
        for doc in docs:
            require(self.name, doc, attributes=["POS", "LEMMA"])
        pyramids = ranker.pyramids(docs, partial(encode, self._encoder))
        for doc, records in zip(docs, pyramids, strict=True):
            store_tokens(doc, PATHS, records)
            clear(doc, CHOICE)


@Language.factory(
    PATHS,
    requires=["token.pos", "token.lemma"],
    assigns=["token._.concepts"],
    default_config={"encoder": ENCODER, "scorer": {"@scorers": "hicon.sense_scorer.v1"}},
    default_score_weights={"sense_f": 0.0, "sense_p": None, "sense_r": None},
)
def make_pyramid(
    nlp: Language, name: str, encoder: Model, scorer: Callable[..., Any] | None
) -> ConceptPyramid:
    return ConceptPyramid(name, scorer, encoder)
