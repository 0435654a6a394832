"""What `hicon search` prints."""

from collections.abc import Iterable, Iterator
from typing import IO

import typer

from ..searching.results import Hit, Participant, Results, Words
from ..storage.spreadsheets import write_table
from .formats import BLANKS, json_line, plain
from .output import Format

COLUMNS = {"id": str, "sentence": str, "start": int, "end": int, "score": float, "status": str}


def write_hits(sink: IO[bytes], form: Format, results: Results, *, in_colour: bool) -> None:
    if form == Format.table:
        hits = (line for hit in results for line in _lines(hit, in_colour=in_colour))
        _write(sink, [*hits, *summary(results)])
    elif form == Format.jsonl:
        _write(sink, (json_line(hit.to_dict()) for hit in results))
    else:
        roles = dict.fromkeys(_column(own, results) for hit in results for own in hit.arguments)
        slots = [*dict.fromkeys([*results.fillers, *roles])]
        types = COLUMNS | {"predicate": str} | dict.fromkeys([*slots, "steps"], str)
        write_table(sink, form, types, (_row(hit, slots, results) for hit in results))


def _column(argument: Participant, results: Results) -> str:
    return argument.slot if argument.slot in results.fillers else argument.role


def _row(hit: Hit, slots: list[str], results: Results) -> list[object]:
    fillers = (
        dict.fromkeys(own.filler for own in hit.arguments if _column(own, results) == slot)
        for slot in slots
    )
    own = [getattr(hit, name) for name in COLUMNS]
    return [*own, hit.predicate.text, *map("; ".join, fillers), "; ".join(hit.steps)]


def write_fillers(sink: IO[bytes], form: Format, results: Results) -> None:
    types = {"slot": str, "filler": str, "hits": int}
    rows = [(slot, own.text, own.count) for slot, found in results.fillers.items() for own in found]
    if form == Format.table:
        _write(sink, (f"{plain(slot)} {count:>7,}  {plain(text)}\n" for slot, text, count in rows))
    elif form == Format.jsonl:
        _write(sink, (json_line(dict(zip(types, row, strict=True))) for row in rows))
    else:
        write_table(sink, form, types, rows)


def summary(results: Results) -> Iterator[str]:
    total, shown = results.total, len(results.hits)
    part = f", {shown:,} shown" if 0 < shown < total else ""
    yield f"{total:,} hit{'s' * (total != 1)} for {plain(results.reading)}{part}\n"
    yield from (f"{plain(note)}\n" for note in results.notes)
    for slot, fillers in results.fillers.items():
        counts = [f"{plain(own.text)} {own.count:,}" for own in fillers]
        if more := results.distinct[slot] - len(fillers):
            counts.append(f"and {more:,} more")
        if counts and shown:
            yield f"{plain(slot)}: {', '.join(counts)}\n"


def _lines(hit: Hit, *, in_colour: bool) -> Iterator[str]:
    status = "" if hit.status == "asserted" else f" {hit.status}"
    yield f"{hit.score:.2f}{status}  {plain(hit.id)}\n  {_highlighted(hit, in_colour=in_colour)}\n"
    yield from (f"    {plain(step)}\n" for step in hit.steps)
    yield "\n"


def _highlighted(hit: Hit, *, in_colour: bool) -> str:
    parts, place = [], 0
    marked: list[Words] = sorted(hit.arguments, key=lambda own: (own.start, own.end))
    for own in marked:
        if own.start >= place:
            words = f"[{plain(own.text)}]"
            parts.append(BLANKS.sub(" ", hit.sentence[place : own.start]))
            parts.append(typer.style(words, fg="cyan", bold=True) if in_colour else words)
            place = own.end
    return "".join(parts) + BLANKS.sub(" ", hit.sentence[place:])


def _write(sink: IO[bytes], lines: Iterable[str]) -> None:
    sink.writelines(line.encode(errors="replace") for line in lines)
