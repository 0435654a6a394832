"""The running text of a web page, a Markdown file, a Word document or a PDF."""

import re
from collections import Counter
from contextlib import closing
from html.parser import HTMLParser

from ..errors import HiconError, import_extra
from ..words import one_line, word_set
from .finding import Form
from .opening import Source, damage_named

BLOCKS = word_set(
    "address article aside blockquote button caption dd details div dl dt figcaption figure footer "
    "form h1 h2 h3 h4 h5 h6 header hr li main ol option p pre section summary table td th tr ul"
)
UNREAD = word_set("del nav noscript s script style svg template title")
FRONT_MATTER = re.compile(r"\A---\n\w[\w-]*:.*?\n(?:---|\.\.\.)\n", re.DOTALL)
# Soft hyphens, and what PDFium puts where a word is broken over two lines.
UNSEEN = re.compile("[\xad\x02\ufffe\u200b]")


class _Page(HTMLParser):
    def __init__(self, unread: frozenset[str]) -> None:
        super().__init__()
        self.unread, self.opened = unread, Counter[str]()
        self.paragraphs: list[list[str]] = [[]]

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.opened[tag] += 1
        if tag == "br":
            self.paragraphs[-1].append("\n")
        elif tag in BLOCKS:
            self.paragraphs.append([])

    def handle_endtag(self, tag: str) -> None:
        self.opened[tag] = max(self.opened[tag] - 1, 0)
        if tag in BLOCKS:
            self.paragraphs.append([])

    def handle_data(self, data: str) -> None:
        is_note_mark = self.opened["a"] and (self.opened["sup"] or data == "↑")
        if not (is_note_mark or any(self.opened[tag] for tag in self.unread)):
            self.paragraphs[-1].append(data if self.opened["pre"] else data.replace("\n", " "))


def _of_markup(markup: str, unread: frozenset[str] = UNREAD) -> str:
    """A blank line parts the paragraphs, headings, list items and cells."""
    page = _Page(unread)
    end = markup.rfind(">") + 1  # the parser would search the rest again for each "<" in it
    page.feed(markup[:end] + markup[end:].replace("<", "&lt;"))
    page.close()
    lines = (UNSEEN.sub("", "".join(parts)).split("\n") for parts in page.paragraphs)
    return "\n\n".join(filter(None, ("\n".join(map(one_line, own)).strip() for own in lines)))


def of_html(source: Source) -> str:
    return _of_markup(source.text())


def of_markdown(source: Source) -> str:
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    # Indented lines are more often prose than code.
    markup = parser.disable("code").render(FRONT_MATTER.sub("", source.text()))
    return _of_markup(markup, UNREAD | {"pre"})


def of_docx(source: Source) -> str:
    mammoth = import_extra("mammoth", "office")
    with damage_named(source.name, "a Word document"):
        markup = mammoth.convert_to_html(source.whole(), convert_image=lambda _: []).value
    return _of_markup(markup)


def of_pdf(source: Source) -> str:
    pdfium = import_extra("pypdfium2", "office")
    pages = []
    with damage_named(source.name, "a PDF"), closing(pdfium.PdfDocument(source.whole())) as pdf:
        for page in pdf:
            with closing(page):
                pages.append(page.get_textpage().get_text_range())
    if not (text := "\n".join(pages).strip()):
        raise HiconError(f"{source.name}: no text layer. If it is a scan, run OCR on it first.")
    return UNSEEN.sub("", text).replace("\r\n", "\n")


PROSE = {Form.html: of_html, Form.markdown: of_markdown, Form.docx: of_docx, Form.pdf: of_pdf}
