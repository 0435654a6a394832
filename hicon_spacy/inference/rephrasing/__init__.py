"""Scoring two sentences that say different things of the same participants."""
