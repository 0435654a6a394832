"""Measuring syntax, clauses, roles, status and pronouns."""
