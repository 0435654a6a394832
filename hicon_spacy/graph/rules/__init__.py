"""The edges that users add or ban, in plain text."""
