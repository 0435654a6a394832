"""Whether one text follows from another, and by which steps."""
