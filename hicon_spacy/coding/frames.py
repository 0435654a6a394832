"""`event_frame`: a coded table as a pandas DataFrame."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from spacy.language import Language
from spacy.tokens import Doc

from ..errors import HiconError, import_extra
from ..inputs import Document, OnFault, read_documents
from ..inputs.documents import FIELDS
from ..inputs.finding import FORMS, suffix_of
from ..inputs.opening import plain_spaces
from ..storage.carrying import free_names
from .rows import COLUMNS, Row, coded

if TYPE_CHECKING:
    from pandas import DataFrame

DTYPES = {int: "Int64", str: "string"}
SAMPLE = 50


def event_frame(
    nlp: Language,
    source: "DataFrame | str | PathLike[str] | Iterable[str | Doc | Document]",
    *,
    text_column: str | None = None,
    id_column: str | None = None,
    n_process: int = 1,
    on_fault: OnFault | None = None,
) -> "DataFrame":
    """A row for each event, as from `hicon annotate --format csv`.

    `source` is a DataFrame, a Series or list of texts, the name of a file or folder, or what
    `read_documents` gives.
    """
    pd = import_extra("pandas", "pandas")
    if not isinstance(nlp, Language):
        raise HiconError("The first argument must be the pipeline: spacy.load('en_hicon').")
    if isinstance(source, str | PathLike):
        options: dict[str, Any] = {"text_column": text_column, "id_column": id_column}
        source = read_documents(source, on_fault=on_fault, **options)
    if isinstance(source, pd.DataFrame):
        ids, texts, others = _of_frame(source, text_column, id_column)
    else:
        items = list(source)
        if items and not isinstance(source, pd.Series) and _is_file(items[0]):
            raise HiconError(f"{items[0]} is a file. For several, pass read_documents(names).")
        index = source.index if isinstance(source, pd.Series) else range(len(items))
        ids = [o.id if isinstance(o, Document) else i for i, o in zip(index, items, strict=True)]
        texts = [own.text if isinstance(own, Document | Doc) else own for own in items]
        others = _of_columns([o.columns if isinstance(o, Document) else {} for o in items], pd)
    documents = [
        Document(str(n), _text(own, name, pd))
        for n, (name, own) in enumerate(zip(ids, texts, strict=True))
    ]
    positions, rows = list[int](), list[Row]()
    for document, found in coded(nlp, documents, n_process=n_process):
        rows += found
        positions += [int(document.id)] * (len(rows) - len(positions))
    events = pd.DataFrame(rows, columns=list(COLUMNS), dtype=object)
    names = free_names(list(map(str, others.columns)), ["id", *COLUMNS])
    carried = others.set_axis(names, axis="columns").reset_index(drop=True)
    carried.insert(0, "id", pd.Series(ids).reset_index(drop=True))
    return pd.concat(
        [
            carried.iloc[positions].reset_index(drop=True),
            events.astype({name: DTYPES[kind] for name, kind in COLUMNS.items()}),
        ],
        axis="columns",
    )


def _of_frame(frame: Any, text_column: str | None, id_column: str | None) -> tuple[Any, Any, Any]:
    """Its ids, which are its index if no column has them; its texts; and the other columns."""
    given = {"text": text_column, "id": id_column}
    fields = FIELDS.choosing(**{k: None if v is None else str(v) for k, v in given.items()})
    header = list(map(str, frame.columns))
    first = (dict(zip(header, row, strict=True)) for row in frame.head(SAMPLE).to_numpy())
    fields = fields._replace(advice="it is unclear which column holds the text. Give text_column.")
    columns = fields.settled("The DataFrame", [dict.fromkeys(header), *first]).columns(header)
    ids = frame.iloc[:, columns["id"]] if "id" in columns else frame.index.to_flat_index()
    others = [i for i in range(len(header)) if i not in columns.values()]
    return ids, frame.iloc[:, columns["text"]], frame.iloc[:, others]


def _of_columns(records: list[dict[str, object]], pd: Any) -> Any:
    """Left to itself, pandas would round the long whole numbers of a column with gaps."""
    names = dict.fromkeys(name for record in records for name in record)
    columns = {name: pd.Series([own.get(name) for own in records], dtype=object) for name in names}
    typed = {name: pd.array(own.to_numpy()) for name, own in columns.items()}
    return pd.DataFrame(typed, index=range(len(records)))


def _is_file(item: object) -> bool:
    is_name = isinstance(item, str) and len(item) < 200 and suffix_of(item) in FORMS
    return isinstance(item, PathLike) or (is_name and Path(str(item)).is_file())


def _text(value: object, name: object, pd: Any) -> str:
    """Its length stays, so that offsets point into the caller's own string."""
    if isinstance(value, str):
        return plain_spaces(value)
    if pd.isna(value) is True:
        return ""
    raise HiconError(f"The text with the id {name!r} is {type(value).__name__}, not str.")
