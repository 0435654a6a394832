"""The `hicon` command. Its modules import nothing slow at the top, so that --help is quick."""

import logging
import sys

from ..errors import HiconError
from ..running import process
from .lazy import lazy_app
from .output import printable

INTERRUPTED = 130
app = lazy_app(
    {
        "annotate": "annotate",
        "entails": "entails",
        "search": "index search",
        "serve": "serve",
        "explain": "explain abduce",
        "groups": "concepts graph hypernyms workflow",
    },
    """Find what follows from English text.

    Example: echo "Ann bought a violin." | hicon annotate -
    """,
)


def main() -> None:
    process.claim()
    notes = logging.StreamHandler()
    notes.setFormatter(logging.Formatter("hicon: %(message)s"))
    logging.getLogger("hicon_spacy").addHandler(notes)
    try:
        app(prog_name="hicon")
    except (HiconError, OSError) as error:
        message = str(error)
        if isinstance(error, OSError) and error.filename:
            message = f"{error.filename}: {error.strerror}."
        sys.exit(f"hicon: {printable(message)}")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
