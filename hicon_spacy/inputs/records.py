"""The records of a file, in whichever format holds them."""

import re
from collections.abc import Iterator

from ..errors import HiconError
from .fields import Fields, Record
from .finding import Form, Names
from .objects import docbin_values, from_values, json_values, parquet_values
from .opening import OnFault, Source, raise_fault, read_each
from .prose import PROSE
from .tables import from_delimited, from_workbook

VALUES = {Form.json: json_values, Form.parquet: parquet_values, Form.docbin: docbin_values}
MARKS = {
    rb"%PDF-": Form.pdf,
    rb"PAR1[\0-\x1f]": Form.parquet,
    rb"PK\x03\x04.*?(word/)": Form.docx,
    rb"PK\x03\x04.*?(xl/)": Form.workbook,
}
JSON_START = re.compile(r'\s*(\{\s*"|\[\s*(\{\s*"|\[\s*"|"[^\n]*"\s*[,\]]))')
HTML_START = re.compile(r"\s*<(!doctype html|html)", re.IGNORECASE)


def form_of(source: Source) -> Form:
    """What a file holds tells its format where its name does not."""
    if source.form not in (None, Form.plain):
        return source.form
    start, text = source.start(), source.text_start()
    if marked := [form for mark, form in MARKS.items() if re.match(mark, start, re.DOTALL)]:
        return marked[0]
    if JSON_START.match(text):
        return Form.json
    return Form.html if HTML_START.match(text) else Form.plain


def records_in(source: Source, form: Form, fields: Fields, on_fault: OnFault) -> Iterator[Record]:
    if form in PROSE:
        raise HiconError(f"{source.name}: not a table. Save it as CSV, xlsx or JSON Lines.")
    if form in VALUES:
        return from_values(source.name, VALUES[form](source), fields, on_fault)
    return (from_workbook if form is Form.workbook else from_delimited)(source, fields, on_fault)


def read_records(names: Names, fields: Fields, on_fault: OnFault = raise_fault) -> Iterator[Record]:
    """Plain text is read as a table."""
    return read_each(names, lambda own: records_in(own, form_of(own), fields, on_fault), on_fault)
