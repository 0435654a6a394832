"""`render`: the picture of a Doc, for a notebook or a file."""

from collections.abc import Iterable

from spacy.tokens import Doc, Span

from ..documents import Piece
from ..errors import HiconError
from ..reading.events import EVENTS
from ..records import is_stored, text_of
from .annotation import Record, annotation_of
from .templating import filled


class Html(str):
    """A string that a notebook shows as a picture."""

    def _repr_html_(self) -> str:
        return str(self)

    def _repr_pretty_(self, printer: object, _: bool) -> None:
        """Or the notebook would store the markup a second time, as text."""
        printer.text("<en_hicon picture>")  # type: ignore[attr-defined]


def render(
    docs: Doc | Span | Iterable[Doc | Span], *, page: bool = False, jupyter: bool = False
) -> Html | None:
    """HTML of the clauses, roles, entailments and pyramids. It has no script and loads nothing.

    `page` makes a whole document of it. `jupyter` displays it at once, and returns nothing.
    """
    several = isinstance(docs, Iterable) and not isinstance(docs, Doc | Span | str)
    sources = map(_checked, docs if several else [docs])
    annotations = [_annotation(own) for own in sources if len(own)]
    markup = filled("standalone", annotations=annotations, page=page)
    # In ASCII, a file reads the same whatever encoding it is written or opened in.
    html = Html(markup.encode("ascii", "xmlcharrefreplace").decode())
    if not jupyter:
        return html
    try:
        from IPython.display import display
    except ImportError as error:
        raise HiconError("jupyter=True needs IPython. Leave it out to get the HTML.") from error
    display(html)
    return None


def _annotation(source: Doc | Span) -> Record:
    """Of whole sentences, since events and clauses reach beyond a part of one."""
    whole = source.doc[source[0].sent.start : source[-1].sent.end]
    return annotation_of(text_of(source.doc), [Piece(whole, 0)])  # type: ignore[arg-type]


def _checked(source: object) -> Doc | Span:
    if not isinstance(source, Doc | Span):
        raise HiconError(
            f"render takes a Doc, a Span or a list of them, not a {type(source).__name__}. "
            "Try render(nlp(text))."
        )
    if len(source) and not is_stored(source.doc, EVENTS):
        raise HiconError(
            "This Doc lacks en_hicon's annotations. Make it with spacy.load('en_hicon'); a DocBin "
            "keeps them with store_user_data=True."
        )
    return source
