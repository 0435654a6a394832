"""Complex sentences to simple ones, in the source's own words."""
