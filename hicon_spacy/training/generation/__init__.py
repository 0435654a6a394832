"""Building the knowledge graph, and training the compressors and the adapters."""
