"""Measuring senses, chosen concepts and abstractions."""
