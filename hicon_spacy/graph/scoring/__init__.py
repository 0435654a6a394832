"""The directional scorer: the chance that one predicate entails another."""
