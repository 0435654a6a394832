"""`hicon_breaks`: sentence boundaries that the layout of a text makes certain."""

import re

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

# A line this much shorter than the next was ended by its writer, not by wrapping.
SHORT_LINE = 0.7
SENTENCE_END = re.compile(r"[a-z0-9]{4}[.!?][\"”’']?\s*$")


@Language.component("hicon_breaks", assigns=["token.is_sent_start"])
def mark_breaks(doc: Doc) -> Doc:
    """Keeps the parser from joining a heading or a paragraph to the sentence after it."""
    if doc.has_annotation("DEP"):
        return doc
    breaks = [i for i in doc.to_array("IS_SPACE").nonzero()[0].tolist() if "\n" in doc[i].text]
    # One write for all: each assignment to `is_sent_start` scans the whole Doc.
    starts = doc.to_array("SENT_START").astype(np.int64)
    bounds = [-1, *breaks, len(doc)]
    for before, i, after in zip(bounds, bounds[1:], bounds[2:], strict=False):
        if before + 1 == i or i + 1 == after or starts[i + 1]:
            continue
        line, following, word = doc[before + 1 : i], doc[i + 1 : after], doc[i + 1]
        length, next_length = (span.end_char - span.start_char for span in (line, following))
        is_ended = length + len(word) < SHORT_LINE * next_length or SENTENCE_END.search(
            line[-3:].text
        )
        if doc[i].text.count("\n") > 1 or (is_ended and not word.text[0].islower()):
            # The white space stays with the sentence before, or it would be one itself.
            starts[i], starts[i + 1] = starts[i] or -1, 1
    return doc.from_array(["SENT_START"], starts.astype(np.uint64)[:, None]) if breaks else doc
