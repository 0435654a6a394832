"""The workflow's steps that make the table of word relations and the directional scorer."""

from collections import Counter
from pathlib import Path

import srsly

from ...storage.files import written_whole
from .arguments import NONE, Input, Output, optional

SYNTAX = ("tok2vec", "tagger", "breaks", "parser", "lemmatizer")


def word_relations(wordnet: Input, output: Output) -> None:
    """Weigh WordNet's relations between words by the frequency of their senses."""
    from ...training.graph.word_relations import relate_words

    relate_words(wordnet).to_disk(output)


def teach_pairs(
    corpus: Input,
    network: Input,
    meanings: Input,
    output: Output,
    model: str = NONE,
    cache: Path | None = None,
    words: int = 2_000_000,
    size: int = 16_000,
) -> None:
    """Count the corpus's two-place predicates, and have an NLI model judge pairs of them."""
    import spacy

    from ...training.corpus import first_words
    from ...training.nli import Teacher
    from ...training.scorer.teaching import teach
    from ...training.scorer.triples import read_triples
    from ...training.senses.meanings import Meanings

    docs = spacy.load(network, enable=SYNTAX).pipe(first_words(srsly.read_jsonl(corpus), words))
    triples, pairs = list(read_triples(docs)), []
    if optional(model):
        pairs = teach(triples, Meanings.from_disk(meanings), Teacher(model, cache), size)
    uses = Counter(triple.predicate for triple in triples)
    with written_whole(output) as scratch:
        srsly.write_json(scratch, {"uses": uses, "pairs": pairs}, indent=0)


def scorer(
    assets: Input,
    labels: Input,
    network: Input,
    meanings: Input,
    taught: Input,
    graph: Input,
    word_relations: Input,
    output: Output,
) -> None:
    """Train the directional scorer, given the folders of the assets and model-labelled tables."""
    import spacy

    from ...graph.labels import read_verdicts
    from ...graph.rules.verbs import Verbs
    from ...graph.store import Graph
    from ...graph.word_relations import WordRelations
    from ...training.scorer import examples
    from ...training.scorer.learning import learn_scorer
    from ...training.scorer.lexis import make_lexis
    from ...training.scorer.table import read_table
    from ...training.senses.meanings import Meanings

    edges, relations = Graph.from_disk(graph), WordRelations.from_disk(word_relations)
    entries, corpus = read_table(labels / "predicates.tsv"), srsly.read_json(taught)
    verbs = Verbs(edges.forms["verbs"])
    lexis = make_lexis(Meanings.from_disk(meanings), relations, entries, corpus["uses"], verbs)
    labelled = [
        *examples.from_table(entries),
        *examples.from_wordnet(relations),
        *examples.from_teacher(corpus["pairs"]),
        *examples.from_verdicts(read_verdicts(labels / "verdicts.tsv"), edges),
        *examples.from_benchmarks(spacy.load(network, enable=SYNTAX), assets),
    ]
    learn_scorer(lexis, labelled, edges, relations).to_disk(output)
