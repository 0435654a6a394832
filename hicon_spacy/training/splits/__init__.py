"""Examples of sentence splitting, filtered from public sets and a language model."""
