"""Concepts for other libraries: networkx, and spacy-wordnet's domains."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from importlib import import_module
from itertools import compress, pairwise
from pathlib import Path as FilePath
from typing import Any

from spacy.tokens import Doc, Span, Token

from ..errors import HiconError
from ..memo import Memo
from .annotation import get_concepts
from .concept import Concept, Path, read_path
from .ranking import Record
from .terms import has_senses


def to_networkx(source: Path | Iterable[Path] | Token | Span | Doc) -> Any:
    """A DiGraph with ids as nodes, each with its `name`, and edges from specific to general."""
    import networkx

    graph = networkx.DiGraph()
    if isinstance(source, Token):
        source = get_concepts(source)
    elif isinstance(source, Span | Doc):
        source = [path for token in source for path in get_concepts(token)]
    paths: Any = list(source)
    for path in [paths] if paths and isinstance(paths[0], Concept) else paths:
        graph.add_nodes_from((concept.id, {"name": concept.name}) for concept in path)
        graph.add_edges_from(pairwise(concept.id for concept in path))
    return graph


class Domains:
    """Keeps the readings of a noun that spacy-wordnet puts in these domains, if it has any."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names, self._is_inside = set(names), Memo(self._look_up)
        try:
            self._source = import_module("spacy_wordnet.wordnet_domains")
        except ImportError as error:
            raise HiconError("The setting `domains` needs spacy-wordnet and NLTK.") from error
        # A line has a synset's offset, then its domains.
        lines = FilePath(self._source.wordnet_domains_path()).read_text("utf8").splitlines()
        known = {name for line in lines for name in line.split()[1:]}
        if unknown := sorted(self.names - known):
            raise HiconError(
                f"spacy-wordnet has no domain '{unknown[0]}'. It has: {', '.join(sorted(known))}."
            )

    def _look_up(self, path: str) -> bool:
        synset = read_path(path)[0].synset()
        own = () if synset is None else self._source.get_domains_for_synset(synset)
        return not self.names.isdisjoint(own)

    def restricted(self, record: Record) -> Record:
        term, paths, chances = record
        # The readings of a name or of an unlisted compound are guesses at its class.
        is_kept = [self._is_inside[path] for path in paths] if has_senses(term) else []
        if total := sum(kept := list(compress(chances, is_kept))):
            return term, tuple(compress(paths, is_kept)), tuple(chance / total for chance in kept)
        return record


@lru_cache(maxsize=8)
def domains_named(names: tuple[str, ...]) -> Domains:
    return Domains(names)


def has_spacy_wordnet(doc: Doc) -> bool:
    """Whether its component has run on this Doc."""
    return not len(doc) or (Token.has_extension("wordnet") and doc[0]._.wordnet is not None)
