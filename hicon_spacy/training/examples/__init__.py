"""The network's examples: gold roles, and the labels of its teachers."""
