"""Files, folders and tables: how they are read, written and kept whole."""
