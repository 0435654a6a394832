"""Whether the graph's data helps an encoder to learn other tasks."""
