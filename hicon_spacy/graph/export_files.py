"""The graph in the formats of files."""

import io
import json
from enum import StrEnum
from pathlib import Path

from ..errors import HiconError
from ..spreadsheets import as_table
from .export import Pair, Row, edge_rows, to_networkx, training_pairs
from .knowledge import Knowledge


class Format(StrEnum):
    jsonl = "jsonl"
    csv = "csv"
    tsv = "tsv"
    graphml = "graphml"
    parquet = "parquet"


def format_of(path: Path) -> Format:
    try:
        return Format(path.suffix.lower()[1:])
    except ValueError:
        raise HiconError(f"{path}: end it in .{', .'.join(Format)}, or give --format.") from None


def exported(
    knowledge: Knowledge, form: Format, *, min_score: float = 0.0, kind: str | None = None
) -> bytes:
    """GraphML and Parquet hold the edges, and the others training pairs."""
    sink = io.BytesIO()
    if form == Format.graphml:
        from networkx import write_graphml

        write_graphml(to_networkx(knowledge, min_score=min_score, kind=kind), sink)
    elif form == Format.parquet:
        import pyarrow as pa
        import pyarrow.parquet as pq

        types = {str: pa.string(), float: pa.float64(), int: pa.int64()}
        schema = pa.schema({name: types[own] for name, own in Row.__annotations__.items()})
        rows = [row._asdict() for row in edge_rows(knowledge, min_score=min_score, kind=kind)]
        pq.write_table(pa.Table.from_pylist(rows, schema), sink, compression="zstd")
    else:
        return _as_text(training_pairs(knowledge, min_score=min_score, kind=kind), form).encode()
    return sink.getvalue()


def _as_text(pairs: list[Pair], form: Format) -> str:
    if form == Format.jsonl:
        return "".join(json.dumps(pair._asdict()) + "\n" for pair in pairs)
    return as_table(Pair._fields, pairs, "\t" if form == Format.tsv else ",")
