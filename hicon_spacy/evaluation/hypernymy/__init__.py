"""Measuring hypernymy: on made-up corpora, on word pairs, and by placing nouns."""
