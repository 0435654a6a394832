"""The workflow's steps that make the pyramid, its sense model and the usual concepts."""

from pathlib import Path

import srsly

from ...storage.files import written_whole
from .arguments import NONE, Input, Output, optional


def taxonomy(assets: Input, labels: Input, output: Output) -> None:
    """Make the tree of concepts, given the folders of the assets and the model-labelled tables."""
    from ...concepts.labels import read_classes, read_sense_labels
    from ...concepts.wordnet_tree import wordnet_taxonomy
    from ...training.taxonomy.wikidata_slice import add_names

    classes, senses = read_classes(labels / "classes.tsv"), read_sense_labels(labels / "senses.tsv")
    nouns = wordnet_taxonomy(assets / "wordnet.tar", classes, senses)
    add_names(nouns, assets, labels / "links.tsv").to_disk(output)


def embed(corpus: Input, wordnet: Input, output: Output, model: str = NONE) -> None:
    """Have a sentence encoder read the corpus's commonest words, and WordNet's glosses."""
    from ...training.senses import meanings

    meanings.embed(srsly.read_jsonl(corpus), wordnet, optional(model)).to_disk(output)


def senses(
    assets: Input, labels: Input, network: Input, taxonomy: Input, meanings: Input, output: Output
) -> None:
    """Train the sense model. It is written to a folder, with the encoder that it reads."""
    import spacy

    from ...concepts.labels import read_sense_labels
    from ...concepts.taxonomy import Taxonomy
    from ...concepts.wordnet import read_senses
    from ...training.senses import tagged
    from ...training.senses.learning import learn_senses
    from ...training.senses.meanings import Meanings

    nlp, labelled = (
        spacy.load(network, exclude=["c2s_simplifier", "srl_args"]),
        read_sense_labels(labels),
    )
    natural = [
        list(
            tagged.read_semcor(assets / "semcor.tar", read_senses(assets / "wordnet.tar", "noun"))
        ),
        list(tagged.tagged_paragraphs(labelled, srsly.read_jsonl(assets / "corpus.jsonl"))),
    ]
    written = list(tagged.written_examples(labelled))
    model = learn_senses(
        nlp, Taxonomy.from_disk(taxonomy), Meanings.from_disk(meanings), natural, written
    )
    model.to_disk(output / "senses.bin")
    with written_whole(output / "sense_encoder.bin") as scratch:
        scratch.write_bytes(Path(network, "tok2vec", "model").read_bytes())


def usual_concepts(network: Input, examples: Input, output: Output) -> None:
    """Count the concepts that AbstractATOMIC's train split accepts for each noun and verb."""
    import spacy

    from ...evaluation.concepts.abstract_atomic import read_instances
    from ...inference.usual_concepts import UsualConcepts
    from ...training.assemble import INFERENCE

    nlp = spacy.load(network, exclude=INFERENCE)
    UsualConcepts.counted(read_instances(examples, nlp)).to_disk(output)
