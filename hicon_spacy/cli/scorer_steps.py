"""The workflow's steps that make the table of word relations and the directional scorer."""

from .workflow import Input, Output


def word_relations(wordnet: Input, output: Output) -> None:
    """Weigh WordNet's relations between words by the frequency of their senses."""
    from ..training.word_relations import relate_words

    relate_words(wordnet).to_disk(output)
