"""The neural network: one encoder, and a head that labels pairs of tokens."""
