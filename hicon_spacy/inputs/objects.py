"""The records of JSON, Parquet and DocBin files, whose values have names and types."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import chain, islice
from typing import Any, NamedTuple, cast

from ..errors import HiconError
from .fields import Fields, Record, distinct
from .opening import OnFault, Source, damage_named

FIRST_RECORDS = 50
BLANK = re.compile(r"[\s,]*")
# NaN and Infinity are not JSON, and Python writes them for what is missing.
DECODER = json.JSONDecoder(parse_constant=lambda _: None, strict=False)


class Value(NamedTuple):
    place: str
    value: object  # a HiconError if it cannot be read


def json_values(source: Source) -> Iterator[Value]:
    """One a line, or else laid out over several lines: one after another, or all in one list."""
    name, start = source.name, source.text_start().lstrip()
    if re.match(r"[\[{][ \t]*\n|\[\s*[\[{]", start):
        yield from _laid_out(name, source.text())
        return
    for number, line in enumerate(source.lines(), 1):
        if line.strip():
            place = f"{name}, line {number}"
            try:
                yield Value(place, DECODER.decode(line))
            except (ValueError, RecursionError) as error:
                yield Value(place, _not_json(place, error))


def _laid_out(name: str, text: str) -> Iterator[Value]:
    is_list = text.lstrip().startswith("[")
    start, line, counted = text.index("[") + 1 if is_list else 0, 1, 0
    text = text.rstrip().removesuffix("]") if is_list else text
    while (start := len(BLANK.match(text, start)[0]) + start) < len(text):  # type: ignore[index]
        line, counted = line + text.count("\n", counted, start), start
        try:
            value, start = DECODER.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            fault = _not_json(f"{name}, line {getattr(error, 'lineno', line)}", error)
            yield Value(name, HiconError(f"{fault} The rest of the file was not read."))
            return
        yield Value(f"{name}, line {line}", value)


def _not_json(place: str, error: Exception) -> HiconError:
    return HiconError(f"{place}: not JSON ({getattr(error, 'msg', error)}).")


def parquet_values(source: Source) -> Iterator[Value]:
    from pyarrow.parquet import ParquetFile

    with damage_named(source.name, "a Parquet file"):
        batches = ParquetFile(source.whole()).iter_batches(batch_size=1_000)
        rows = (row for batch in batches for row in batch.to_pylist())
        yield from (Value(f"{source.name}, row {n}", row) for n, row in enumerate(rows, 1))


def docbin_values(source: Source) -> Iterator[Value]:
    """Each Doc's text, with what its `user_data` and extensions say of it as a whole."""
    from spacy.tokens import DocBin
    from spacy.vocab import Vocab

    with damage_named(source.name, "a DocBin"):
        docs = DocBin(store_user_data=True).from_bytes(source.whole().read()).get_docs(Vocab())
        for number, doc in enumerate(docs, 1):
            values: dict[str, object] = {}
            for key, value in cast(Any, doc.user_data).items():
                match key:
                    case str():
                        values[key] = value
                    case ("._.", name, None, None):
                        values[name] = value
            yield Value(f"{source.name}, Doc {number}", values | {"text": doc.text})


def from_values(
    name: str, values: Iterator[Value], fields: Fields, on_fault: OnFault
) -> Iterator[Record]:
    first = list(islice(values, FIRST_RECORDS))
    fields = fields.settled(name, [own.value for own in first if isinstance(own.value, dict)])
    columns_in = lru_cache(maxsize=256)(partial(Fields.columns, fields))
    for count, (place, value) in enumerate(chain(first, values), 1):
        row = [value] if isinstance(value, str) else value
        if isinstance(row, list) and len(row) == len(fields.needed):
            found, others = dict(zip(fields.needed, row, strict=True)), {}
        elif isinstance(row, dict):
            keys = tuple(row)
            taken = {field: keys[i] for field, i in columns_in(keys).items()}
            found = {field: row[key] for field, key in taken.items()}
            names = dict(zip(keys, distinct(keys), strict=True))
            others = {names[key]: own for key, own in row.items() if key not in taken.values()}
        else:
            expected = f"{place}: expected a record with {' and '.join(fields.needed)}."
            on_fault(value if isinstance(value, HiconError) else HiconError(expected))
            continue
        own_id = "" if found.get("id") is None else str(found["id"]).strip()
        yield Record(place, own_id or f"{name}#{count}", found, others)
