"""Explaining nonsense and guessing what happened, from a compressed knowledge graph."""
