"""Concepts: the taxonomy, and choosing the level that fits a verb and role."""
