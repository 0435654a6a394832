"""Training the sense model."""
