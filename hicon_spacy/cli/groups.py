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
        "workflow": "assets rolesets convert silver reparse teach extract aggregate package "
        "evaluate plot smoke",
        "splitting": "model_splits splits",
        "pyramid_steps": "taxonomy embed senses",
        "scorer_steps": "word_relations teach_pairs scorer",
        "abstraction_steps": "usual_concepts",
        "graph_steps": "propose check graph review sample audit compare",
        "hypernym_steps": "mix_hypernyms evaluate_hypernyms synthetic",
        "transfer_steps": "transfer",
        "search_steps": "evaluate_search",
        "speed_steps": "benchmark",
        "generation_steps": "knowledge compress variants adapt evaluate_generation",
    },
    """The steps of `spacy project run all`.

    Example: hicon workflow smoke -o work/smoke
    """,
)
