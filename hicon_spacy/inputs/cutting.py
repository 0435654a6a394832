"""Cutting a long text into pieces that can be read apart."""

import re
from collections.abc import Iterator

PIECE_SIZE, LONGEST_PIECE = 2_000, 20_000
# Where to cut, best first: between paragraphs, after a sentence that ends its line, and so on.
CUTS = [
    re.compile(cut) for cut in (r"\n\s*\n", r"[.!?][\"”’']?\n\s*", r"[.!?]\s+(?=[A-Z])", r"\s+")
]
OPENING_QUOTE = re.compile(r'“|(?<![^\s(\[])"(?=\S)')


def cut(text: str) -> Iterator[tuple[int, str]]:
    """Pieces with their offsets. Small pieces keep memory flat, however long the text."""
    start = 0
    while len(text) - start > PIECE_SIZE:
        limit = start + LONGEST_PIECE
        cuts = CUTS if limit < len(text) else CUTS[:1]
        matches = (m for own in cuts for m in own.finditer(text, start + PIECE_SIZE, limit))
        safe = (m for m in matches if m.re is CUTS[0] or _is_outside_quotes(text[start : m.end()]))
        match = next(safe, None) or (cuts[-1].search(text, start + PIECE_SIZE, limit))
        end = match.end() if match else limit
        if end >= len(text):
            break
        yield start, text[start:end]
        start = end
    yield start, text[start:]


def _is_outside_quotes(before: str) -> bool:
    """Cut inside a quotation, the rest of it would read as the writer's own words."""
    paragraph = before.rpartition("\n\n")[2]
    last = max(paragraph.rfind(mark) for mark in '"“”')
    return last < 0 or not OPENING_QUOTE.match(paragraph, last)
