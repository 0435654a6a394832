"""The parses of a batch, as arrays."""

from spacy.tokens import Doc

from .block import Array

COLUMNS = [
    "HEAD", "DEP", "TAG", "LEMMA", "NORM", "ORTH", "POS", "ENT_TYPE", "ENT_IOB", "SENT_START",
    "IDX", "SPACY", "IS_SPACE", "IS_PUNCT",
]  # fmt: skip


def token_table(doc: Doc) -> Array:
    """All that the heads and the rules read of a Doc: a row of `COLUMNS` for each token."""
    return doc.to_array(COLUMNS)  # type: ignore[arg-type]
