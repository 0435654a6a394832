"""Building a graph from a corpus, which takes a pipeline."""
