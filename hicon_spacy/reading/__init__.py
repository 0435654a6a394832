"""Reading a parsed sentence: its clauses, its events, and whether they happened."""
