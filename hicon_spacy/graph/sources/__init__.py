"""Sources of candidate edges: lexicons and commonsense collections."""
