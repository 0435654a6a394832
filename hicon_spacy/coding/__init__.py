"""Coding a corpus: a table with a row for each event."""
