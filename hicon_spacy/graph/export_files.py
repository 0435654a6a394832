"""The graph in the formats of files."""

import io
import json

from ..defaults import GraphFormat as Format
from ..storage.spreadsheets import as_table, write_table
from .export import Pair, Row, edge_rows, to_networkx, training_pairs
from .knowledge import Knowledge


def exported(
    knowledge: Knowledge, form: Format, *, min_score: float = 0.0, kind: str | None = None
) -> bytes:
    """GraphML and Parquet hold the edges, and the others training pairs."""
    sink = io.BytesIO()
    if form == Format.graphml:
        from networkx import write_graphml

        write_graphml(to_networkx(knowledge, min_score=min_score, kind=kind), sink)
    elif form == Format.parquet:
        rows = edge_rows(knowledge, min_score=min_score, kind=kind)
        write_table(sink, form, Row.__annotations__, rows)
    else:
        return _as_text(training_pairs(knowledge, min_score=min_score, kind=kind), form).encode()
    return sink.getvalue()


def _as_text(pairs: list[Pair], form: Format) -> str:
    if form == Format.jsonl:
        return "".join(json.dumps(pair._asdict()) + "\n" for pair in pairs)
    return as_table(Pair._fields, pairs, "\t" if form == Format.tsv else ",")
