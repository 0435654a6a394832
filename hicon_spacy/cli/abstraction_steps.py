"""The workflow's step that counts what people call things and events."""

from .workflow import Input, Output


def usual_concepts(network: Input, examples: Input, output: Output) -> None:
    """Count the concepts that AbstractATOMIC's train split accepts for each noun and verb."""
    import spacy

    from ..evaluation.abstract_atomic import read_instances
    from ..inference.usual_concepts import UsualConcepts
    from ..training.assemble import INFERENCE

    nlp = spacy.load(network, exclude=INFERENCE)
    UsualConcepts.counted(read_instances(examples, nlp)).to_disk(output)
