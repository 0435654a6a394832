"""Users' documents: a file of running text is one, and so is each record of a table."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from ..errors import HiconError
from .fields import Cells, Fields, Layout, filled, first_full, is_prose
from .finding import Form, Names
from .opening import OnFault, Source, normalised, raise_fault, read_each
from .prose import PROSE
from .records import form_of, records_in
from .rows import SEPARATORS, delimited_rows

CHUNK = 1_000_000
# Where a chunk may end, best first. Each finds the last such place.
ENDS = [
    re.compile(rf".*{end}", re.DOTALL)
    for end in (r"\n\n", r"[.!?][\"”’']?\n", r"[.!?]\s(?=[A-Z])", r"\s", ".")
]


@dataclass(frozen=True)
class Document:
    id: str
    text: str
    columns: dict[str, object] = field(default_factory=dict)  # the user's others
    place: str = ""  # its file and line


def _only_prose(fields: Fields, rows: Sequence[Cells]) -> Layout | None:
    """The text is in the one column that holds sentences."""
    if "text" in fields.chosen:
        return None
    top = first_full(rows)
    header, body = rows[top], rows[top + 1 :]
    if max(map(len, rows)) == 1 and not fields.chosen:
        return fields.bare() if is_prose(header[0]) else Layout(header, 1, {"text": 0})
    columns = fields.columns(header)
    cells = ([row[i] for row in body if i < len(row)] for i in range(len(header)))
    prose = [i for i, own in enumerate(cells) if sum(map(is_prose, own)) > filled(own) / 4]
    # A sentence for a heading may be a survey's question, or the first record.
    if len(prose) != 1 or is_prose(header[prose[0]]) or not columns.keys() >= {*fields.chosen}:
        return None
    return Layout(header, top + 1, columns | {"text": prose[0]})


FIELDS = Fields(
    {"text": ("text", "sentence"), "id": ("id", "doc_id", "document_id", "_id")},
    ("text",),
    _only_prose,
    "it is unclear which column holds the text. Name it with --text-column, and add a header if "
    "there is none.",
)


def read_documents(
    names: Names,
    *,
    text_column: str | None = None,
    id_column: str | None = None,
    by_line: bool = False,
    on_fault: OnFault | None = None,
) -> Iterator[Document]:
    """The documents in files, folders and archives, or on standard input for "-".

    `on_fault` is given the error of each bad record or file, and reading goes on. Without it the
    error is raised. `by_line` makes a document of each line of running text.
    """
    fields, report = FIELDS.choosing(text=text_column, id=id_column), on_fault or raise_fault
    return read_each(
        names, lambda own: _documents(own, _form(own, fields), fields, by_line, report), report
    )


def read_texts(
    names: Names,
    *,
    text_column: str | None = None,
    on_fault: OnFault | None = None,
    as_plain: Collection[Form] = (),
) -> Iterator[str]:
    """For learning from a corpus: plain text comes in chunks, so a file may be of any size.

    The formats in `as_plain` keep their markup.
    """
    fields, report = FIELDS.choosing(text=text_column), on_fault or raise_fault

    def texts(source: Source) -> Iterator[str]:
        if (form := _form(source, fields)) in (Form.plain, *as_plain):
            return map(normalised, _chunks(source.blocks(CHUNK)))
        return (document.text for document in _documents(source, form, fields, False, report))

    return read_each(names, texts, report)


def _form(source: Source, fields: Fields) -> Form:
    """A pipe may carry a table, and Excel saves one with tabs as .txt."""
    if (form := form_of(source)) is not Form.plain:
        return form
    if source.form is None and fields.chosen:
        return Form.table
    line = source.text_start().lstrip("\n").partition("\n")[0]
    for separator in "\t" if source.form else SEPARATORS:
        for _, cells, _ in delimited_rows([line], separator):
            is_sentence = f"{separator} " in line or any(map(is_prose, cells))
            if len(cells) > 1 and fields.are_in(cells) and not is_sentence:
                return Form.table
    return form


def _documents(
    source: Source, form: Form, fields: Fields, by_line: bool, on_fault: OnFault
) -> Iterator[Document]:
    name = source.name
    if form is not Form.plain and form not in PROSE:
        for place, own_id, found, columns in records_in(source, form, fields, on_fault):
            if isinstance(text := found.get("text", ...), str | None):
                yield Document(own_id, normalised(text or ""), columns, place)
            else:
                on_fault(HiconError(f"{place}: the text is missing, or is not text."))
    elif by_line:
        lines = PROSE[form](source).split("\n") if form in PROSE else source.lines()
        for number, line in enumerate(lines, 1):
            if (text := normalised(line.removesuffix("\n"))).strip():
                yield Document(f"{name}:{number}", text, {}, f"{name}, line {number}")
    else:
        yield Document(name, normalised(PROSE.get(form, Source.text)(source)), {}, name)


def _chunks(blocks: Iterable[str]) -> Iterator[str]:
    rest = ""
    for block in blocks:
        if len(rest := rest + block) >= CHUNK:
            end = next(filter(None, (own.match(rest, len(rest) // 2) for own in ENDS))).end()
            yield rest[:end]
            rest = rest[end:]
    yield rest
