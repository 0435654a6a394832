"""The commands that have commands of their own."""

from .lazy import lazy_app

concepts = lazy_app(
    {"concepts": "show add fetch"},
    """Look into the concept pyramid, and add names or your own terms to it.

    Example: hicon concepts show drug
    """,
)
graph = lazy_app(
    {"graph": "build show export"},
    """Build an entailment graph from your own text, look into one, or export it.

    Example: hicon graph show buy
    """,
)
hypernyms = lazy_app(
    {"hypernyms": "train score suggest"},
    """Learn from your own text which nouns are kinds of which.

    Example: hicon hypernyms score sparrow bird
    """,
)
workflow = lazy_app(
    {
        "workflow.pipeline": "assets package evaluate plot smoke",
        "workflow.network": "rolesets convert silver reparse teach",
        "workflow.splits": "model_splits splits",
        "workflow.pyramid": "taxonomy embed senses usual_concepts",
        "workflow.graph": "extract aggregate propose check graph review sample audit compare",
        "workflow.scorer": "word_relations teach_pairs scorer",
        "workflow.hypernyms": "mix_hypernyms evaluate_hypernyms synthetic",
        "workflow.generation": "knowledge compress variants adapt evaluate_generation",
        "workflow.transfer": "transfer",
        "workflow.search": "evaluate_search",
        "workflow.speed": "benchmark",
    },
    """The steps of `spacy project run all`.

    Example: hicon workflow smoke -o work/smoke
    """,
)
