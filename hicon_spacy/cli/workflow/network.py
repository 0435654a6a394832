"""The workflow's steps that make the network's examples."""

import srsly

from .arguments import NONE, Input, Output, optional


def rolesets(frames: Input, wordnet: Input, output: Output) -> None:
    """List the rolesets of each verb and event noun."""
    from ...training.examples.rolesets import build_inventory

    srsly.write_json(output, build_inventory(frames, wordnet))


def convert(
    treebank: Input, skeletons: Input, rolesets: Input, output: Output, teacher: str = NONE
) -> None:
    """Join PropBank's roles to the treebank's words, and add the teacher's syntax."""
    from ...training.examples import propbank

    propbank.convert(treebank, skeletons, rolesets, output, teacher=optional(teacher))


def silver(corpus: Input, teacher: str, words: int, output: Output, workers: int = 1) -> None:
    """Label the first words of the corpus sample, and rare constructions, with the teacher."""
    from ...training.examples.silver import label_corpus

    label_corpus(list(srsly.read_jsonl(corpus)), words, output, teacher=teacher, workers=workers)


def reparse(examples: Input, hosts: str, output: Output, workers: int = 1) -> None:
    """Add the parses of other pipelines, whose names are joined by commas."""
    from ...training.examples import reparse

    reparse.reparse(examples, hosts.split(","), output, workers=workers)


def teach(model: Input, passages: Input, output: Output, workers: int = 1) -> None:
    """Label parsed passages with the roles that a pipeline finds."""
    from ...training.examples.teach import teach_roles

    teach_roles(model, passages, output, workers=workers)
