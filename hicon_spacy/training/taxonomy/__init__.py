"""What the taxonomy gains beyond WordNet 3.0: newer words, and well-known names."""
