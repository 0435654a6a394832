"""Training the directional scorer."""
