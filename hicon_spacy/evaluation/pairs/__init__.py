"""Measuring verdicts on pairs of sentences."""
