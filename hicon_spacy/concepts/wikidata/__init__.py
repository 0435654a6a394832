"""Names and their types from Wikidata, joined to the tree."""
