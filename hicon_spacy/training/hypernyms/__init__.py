"""Fitting the few weights that join the evidence of hypernymy."""
