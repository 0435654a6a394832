"""Measuring a pipeline: one module a benchmark."""
