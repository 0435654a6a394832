"""Building the shipped graph, from the corpus's events to its scored edges."""
