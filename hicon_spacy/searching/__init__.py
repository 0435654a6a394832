"""An index of what follows from each sentence, and the queries that it answers."""
