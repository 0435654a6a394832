"""`hicon_breaks`: sentence boundaries that the layout of a text makes certain."""

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from ..network.layout import hard_breaks, space_tokens


@Language.component("hicon_breaks", assigns=["token.is_sent_start"])
def mark_breaks(doc: Doc) -> Doc:
    """Keeps the parser from joining a heading or a paragraph to the sentence after it."""
    breaks = hard_breaks(doc, space_tokens(doc))
    if not breaks or doc.has_annotation("DEP"):
        return doc
    # One write for all: each assignment to `is_sent_start` scans the whole Doc.
    starts = doc.to_array("SENT_START").astype(np.int64)
    for i in breaks:
        if not starts[i + 1]:
            # The white space stays with the sentence before, or it would be one itself.
            starts[i], starts[i + 1] = starts[i] or -1, 1
    return doc.from_array(["SENT_START"], starts.astype(np.uint64)[:, None])
