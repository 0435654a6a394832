"""What third-person pronouns stand for."""
