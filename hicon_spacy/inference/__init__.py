"""From events to what follows from them."""
