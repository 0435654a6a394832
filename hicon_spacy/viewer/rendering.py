"""`render`: the picture of a Doc, for a notebook or a file."""

from collections.abc import Iterable

from spacy.tokens import Doc, Span

from ..errors import HiconError
from ..reading.events import EVENTS
from ..records import is_stored
from .annotation import annotation_of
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
    annotations = [annotation_of(_checked(own)) for own in (docs if several else [docs])]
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
