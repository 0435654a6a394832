"""Measuring the compressors and the generated sentences."""
