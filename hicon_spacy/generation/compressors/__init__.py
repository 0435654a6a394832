"""Networks that score a subgraph's nodes, so that the few that matter can be kept."""
