"""The one reader of users' files. Importing it loads no spaCy."""

from .documents import Document, read_documents, read_texts
from .finding import Names, files_in
from .opening import OnFault, read_text
from .pairs import Pair, read_pairs

__all__ = [
    "Document",
    "Names",
    "OnFault",
    "Pair",
    "files_in",
    "read_documents",
    "read_pairs",
    "read_text",
    "read_texts",
]
