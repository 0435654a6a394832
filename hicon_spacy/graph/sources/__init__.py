"""Sources of candidate edges: lexicons and commonsense collections."""

from pathlib import Path

import srsly
from spacy.language import Language

from .assertions import read_atomic, read_conceptnet, read_entries, worded
from .commonsense import Commonsense
from .framenet import FrameNet
from .suggestion import Source, Suggestion
from .usage import wordings
from .verbnet import VerbNet, VerbNetSource
from .wordnet import VerbSenses

__all__ = ["Source", "Suggestion", "VerbNet", "VerbSenses", "load_sources"]


def load_sources(
    assets: Path, nlp: Language, wordnet: VerbSenses | None = None
) -> dict[str, Source]:
    """From the folder that the `assets` step fills. `wordnet` saves reading WordNet again."""
    wordnet = wordnet or VerbSenses(assets / "wordnet.tar")
    verbnet = VerbNet(assets / "verbnet.tar")
    conceptnet, atomic = (
        read_conceptnet(assets / "conceptnet.tsv"),
        read_atomic(assets / "atomic.tsv"),
    )
    entries = {
        "conceptnet": list(read_entries(conceptnet, nlp, wordnet, lemmatised=True)),
        "atomic": list(read_entries(atomic, nlp, wordnet, lemmatised=False)),
    }
    tails = (tail for own in entries.values() for entry in own for tail in entry.tails)
    wanted = {tail.fixed for tail in tails if tail.fixed}
    usage = wordings(wanted, srsly.read_jsonl(assets / "corpus.jsonl"), wordnet.words)
    return {
        "wordnet": wordnet,
        "verbnet": VerbNetSource(verbnet, wordnet),
        "framenet": FrameNet(assets / "framenet.tar", wordnet),
        **{
            name: Commonsense((worded(entry, usage) for entry in own), wordnet, verbnet)
            for name, own in entries.items()
        },
    }
