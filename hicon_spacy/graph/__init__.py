"""The entailment graph: counting events in a corpus, and finding and storing edges."""
