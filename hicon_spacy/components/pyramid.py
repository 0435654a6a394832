"""`concept_pyramid`: every reading of each noun, from specific to general."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import tee
from numbers import Real
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

import srsly
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from thinc.api import Model

from ..concepts.annotation import CHOICE, PATHS
from ..concepts.concept import Path as ConceptPath
from ..concepts.concept import read_path
from ..concepts.interop import domains_named, has_spacy_wordnet
from ..concepts.learned import with_learned
from ..concepts.own_terms import with_terms
from ..concepts.own_words import meanings
from ..concepts.ranking import Ranker, Record
from ..concepts.senses import SenseModel
from ..concepts.taxonomy import Entry, Taxonomy, fold, normalised
from ..concepts.wikidata.settings import URL, Mode, Settings
from ..concepts.wikidata.unlisted import unlisted_names
from ..errors import HiconError
from ..hypernymy import Hypernyms, load
from ..hypernymy.placing import DEFAULT_MIN_SCORE
from ..records import clear, store_tokens
from ..storage.tables import Buffer
from .base import TablePipe, require
from .encoder import ENCODER, SavedEncoder

if TYPE_CHECKING:
    from ..concepts.term_files import TermSource

# What the config said of hypernyms when the taxonomy last followed it.
FOLLOWED = "hypernyms"


class ConceptPyramid(TablePipe):
    """Keeps the encoder that its sense model was trained on, so it works in any pipeline.

    Where the pipeline's own encoder is the same, its vectors are used and this one never runs.
    """

    TABLES = {"taxonomy": Taxonomy, "senses": SenseModel}
    REQUIRED = ("taxonomy",)
    OTHER_PARTS = ("encoder", FOLLOWED)

    def __init__(
        self,
        name: str,
        scorer: Callable[..., Any] | None,
        encoder: Model,
        wikidata: Settings,
        domains: Sequence[str],
        hypernyms: tuple[str | None, float],
    ) -> None:
        super().__init__(name, scorer)
        self._empty_encoder, self._encoder = encoder, SavedEncoder(encoder, b"")
        self.wikidata, self._domain_names = wikidata, tuple(domains)
        self._read_cache: Settings | None = None  # the one whose names are in the taxonomy
        self._hypernyms = hypernyms[0], _checked_score(hypernyms[1])

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]] | None = None,
        *,
        nlp: Language | None = None,
        taxonomy: Path | None = None,
        senses: Path | None = None,
        encoder: Path | None = None,
        terms: Path | None = None,
    ) -> None:
        """Without `senses` and its `encoder`, readings keep the order of their frequencies."""
        self.load(taxonomy=taxonomy, senses=senses, encoder=encoder)
        if terms:
            self.add_terms(terms)

    def set_parts(self, parts: dict[str, Buffer]) -> None:
        super().set_parts(parts)
        self._read_cache = None
        if "encoder" in parts:
            self._encoder = SavedEncoder(self._empty_encoder, parts["encoder"])
        if "taxonomy" in parts:
            self._follow_config()

    def _follow_config(self) -> None:
        """A saved pipeline has its learned words, so only a model that is newly named is read."""
        model, min_score = self._hypernyms
        wanted = srsly.json_dumps(self._hypernyms).encode()
        if model and wanted != bytes(self.get_parts().get(FOLLOWED, b"")):
            placed = self._with_learned(model, min_score).to_bytes()
            super().set_parts({"taxonomy": placed, FOLLOWED: wanted})

    def use_hypernyms(
        self, model: Hypernyms | str | PathLike[str] | None, min_score: float = DEFAULT_MIN_SCORE
    ) -> None:
        """Place the words that the pyramid lacks, in place of those of any earlier model."""
        self.taxonomy = self._with_learned(model, min_score)

    def _with_learned(
        self, model: Hypernyms | str | PathLike[str] | None, min_score: float
    ) -> Taxonomy:
        if model is not None and not isinstance(model, Hypernyms):
            model = load(model)
        placements = model.tables.placements if model else {}
        return with_learned(self.taxonomy, placements, _checked_score(min_score))

    @property
    def taxonomy(self) -> Taxonomy:
        return self.table("taxonomy")

    @taxonomy.setter
    def taxonomy(self, taxonomy: Taxonomy) -> None:
        self.set_parts({"taxonomy": taxonomy.to_bytes()})

    @cached_property
    def prepared(self) -> Ranker:
        has_senses = {"senses", "encoder"} <= self.get_parts().keys()
        return Ranker(self.taxonomy, self.table("senses") if has_senses else None)

    def paths(self, word: str) -> list[ConceptPath]:
        """The readings of a noun, a name or an id, out of context and likeliest first."""
        return self._paths(meanings(self.taxonomy, word))

    def _paths(self, numbers: Iterable[int]) -> list[ConceptPath]:
        # Siblings share the concepts above them, which matters for a large file of terms.
        spelled: list[str] = [self.taxonomy.spelled[number] for number in numbers]
        parts = (path.partition("\n") for path in spelled)
        return [read_path(line) + (read_path(above) if above else ()) for line, _, above in parts]

    def add_terms(self, source: "TermSource") -> dict[str, list[ConceptPath]]:
        """Add a CSV, TSV or SKOS file, or pairs of term and parent. Returns each term's paths.

        After an error nothing has changed.
        """
        from ..concepts.term_files import read_terms

        self.taxonomy, readings = with_terms(self.taxonomy, read_terms(source, self.taxonomy))
        return {term: self._paths(numbers) for term, numbers in readings.items()}

    def unlisted_names(self, docs: Iterable[Doc]) -> list[str]:
        """The names in tagged Docs that the pyramid lacks, each once."""
        matcher = self.prepared.matcher
        return list(dict.fromkeys(name for doc in docs for name in unlisted_names(doc, matcher)))

    def fetch_names(self, names: Iterable[str]) -> dict[str, list[ConceptPath]]:
        """Ask Wikidata for these names, whatever the mode, and add them. Returns their paths."""
        from ..concepts.wikidata.lookup import fetched_entries

        names, asked = tee([names] if isinstance(names, str) else names)
        self._add(fetched_entries(asked, self.taxonomy, self.wikidata))
        found = {name: normalised(self.taxonomy.of_name(fold(name))) for name in names}
        return {name: self._paths(number for number, _ in own) for name, own in found.items()}

    def _add(self, entries: list[Entry]) -> None:
        if entries:
            self.taxonomy = self.taxonomy.extended(entries)

    def _add_names(self, docs: Sequence[Doc]) -> None:
        if self.wikidata.mode == Mode.fetch and (names := self.unlisted_names(docs)):
            self.fetch_names(names)
        elif self.wikidata.mode == Mode.cache and self._read_cache != self.wikidata:
            from ..concepts.wikidata.lookup import cached_entries

            self._add(cached_entries(self.taxonomy, self.wikidata))
            self._read_cache = self.wikidata

    def _restricted(self, doc: Doc, records: dict[int, Record]) -> dict[int, Record]:
        if not has_spacy_wordnet(doc):
            raise HiconError(
                f"The setting `domains` needs 'spacy_wordnet' to run before '{self.name}': "
                f"nlp.add_pipe('spacy_wordnet', before='{self.name}')."
            )
        domains = domains_named(self._domain_names)
        return {i: domains.restricted(record) for i, record in records.items()}

    def annotate(self, docs: Sequence[Doc]) -> None:
        self.table("taxonomy")
        for doc in docs:
            require(self.name, doc, attributes=["POS", "LEMMA"])
        self._add_names(docs)
        pyramids = self.prepared.pyramids(docs, self._encoder)
        for doc, records in zip(docs, pyramids, strict=True):
            if self._domain_names:
                records = self._restricted(doc, records)
            clear(doc, CHOICE)
            store_tokens(doc, PATHS, records)


def _checked_score(score: float) -> float:
    if not (isinstance(score, Real) and 0 <= score <= 1):
        raise HiconError(f"The least score must lie between 0 and 1, not {score!r}.")
    return score


@Language.factory(
    PATHS,
    requires=["token.pos", "token.lemma"],
    assigns=["token._.concepts"],
    default_config={
        "wikidata": Mode.off.value,
        "wikidata_url": URL,
        "wikidata_contact": "",
        "wikidata_cache": "",
        "wikidata_pace": None,
        "domains": [],
        "hypernyms": None,
        "hypernyms_min_score": DEFAULT_MIN_SCORE,
        "encoder": ENCODER,
        "scorer": {"@scorers": "hicon.sense_scorer.v1"},
    },
    default_score_weights={"sense_f": 0.0, "sense_p": None, "sense_r": None},
)
def make_pyramid(
    nlp: Language,
    name: str,
    wikidata: str,
    wikidata_url: str,
    wikidata_contact: str,
    wikidata_cache: str,
    wikidata_pace: float | None,
    domains: list[str],
    hypernyms: str | None,
    hypernyms_min_score: float,
    encoder: Model,
    scorer: Callable[..., Any] | None,
) -> ConceptPyramid:
    settings = Settings(wikidata, wikidata_url, wikidata_contact, wikidata_cache, wikidata_pace)
    return ConceptPyramid(
        name, scorer, encoder, settings, domains, (hypernyms, hypernyms_min_score)
    )
