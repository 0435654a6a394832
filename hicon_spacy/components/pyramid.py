"""`concept_pyramid`: every reading of each noun, from specific to general."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.parts_of_speech import IDS as POS_IDS
from spacy.tokens import Doc
from spacy.training import Example

from ..concepts.annotation import CHOICE, PATHS, spell_paths
from ..concepts.taxonomy import Taxonomy
from ..concepts.terms import term
from ..records import clear, store_tokens
from .base import TablePipe, require

IS_NOMINAL = np.isin(np.arange(256), [POS_IDS[pos] for pos in ("NOUN", "PROPN", "PRON", "NUM")])


class ConceptPyramid(TablePipe):
    TABLES = {"taxonomy": Taxonomy}

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]] | None = None,
        *,
        nlp: Language | None = None,
        taxonomy: Path | None = None,
    ) -> None:
        self.load(taxonomy=taxonomy)

    def __call__(self, doc: Doc) -> Doc:
        taxonomy: Taxonomy = self.table("taxonomy")
        require(self.name, doc, attributes=["POS", "LEMMA"])
        nominals = np.flatnonzero(IS_NOMINAL[doc.to_array("POS").astype(int)]).tolist()
        terms = {i: found for i in nominals if (found := term(doc[i], taxonomy.rows))}
        store_tokens(
            doc, PATHS, {i: [t, self.remembered(self._paths, t)] for i, t in terms.items()}
        )
        clear(doc, CHOICE)
        return doc

    def _paths(self, found: str) -> list[str]:
        taxonomy = self.table("taxonomy")
        return spell_paths(taxonomy, (number for number, _ in taxonomy.readings(found)))


@Language.factory(
    PATHS,
    requires=["token.pos", "token.lemma"],
    assigns=["token._.concepts"],
    default_config={"scorer": {"@scorers": "hicon.sense_scorer.v1"}},
    default_score_weights={"sense_f": 0.0, "sense_p": None, "sense_r": None},
)
def make_pyramid(nlp: Language, name: str, scorer: Callable[..., Any] | None) -> ConceptPyramid:
    return ConceptPyramid(name, scorer)
