"""From pieces of text to the rows of a segment: the work that is spread over processes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from struct import Struct
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
from spacy.language import Language
from spacy.strings import hash_string  # type: ignore[attr-defined]
from spacy.tokens import Doc, Span, Token

from ..components.annotations import ENTAILMENTS, EVENTS
from ..concepts.concept import first_id
from ..documents import made_by, passing_docs
from ..entailing import prover_of
from ..inference.proving.linking import REATTACHED
from ..inference.proving.prover import Prover
from ..inference.proving.things import BY_ALIAS
from ..memo import Memo
from ..reading.events import Event
from ..reading.frames import OBJECT, SUBJECT
from ..reading.phrases import child
from ..records import Anchor, own_sentences, text_of
from .clauses import CLAUSE, Clause, Part, read_clause
from .edges import Edges
from .layout import PIECE_SHIFT, SCHEMAS, SENTENCE_SHIFT, STATEMENT_SHIFT, Rows, spaced
from .stances import resolve_speaker, stance_of
from .statements import Statement, statements
from .things import LONGEST_LABEL, Thing, Things, as_label, key_of

# Of one of several that are joined by "or".
EITHER = 0.5
MOST_SLOTS, MOST_STATEMENTS = 1 << STATEMENT_SHIFT, 1 << SENTENCE_SHIFT - STATEMENT_SHIFT
# The first columns of `slots` differ between statements. The rest describe the filler.
OWN_COLUMNS = 3
PACKED_SLOTS = 4_000
PAIR = Struct("=QQ")
NO_READING = ("", 0.0)


class Piece(NamedTuple):
    number: int
    document: str  # its id
    offset: int
    text: str


_sense = Memo[str, int](lambda path: hash_string(first_id(path)) if path else 0)


def _kinds_of(path: str) -> bytes:
    """The rows of `kinds` for its sense."""
    sense = _sense[path]
    return b"".join([PAIR.pack(hash_string(first_id(line)), sense) for line in path.split("\n")])


_kinds = Memo(_kinds_of)


@dataclass
class RowReader:
    nlp: Language

    @cached_property
    def _edges(self) -> Edges:
        """Made where it is used, and kept for what it has looked up."""
        return Edges(prover_of(self.nlp))

    def __call__(self, pieces: Sequence[Piece]) -> Rows:
        """The linker's short list is of no use here, so it does not run."""
        batch, linkers = Batch(prover_of(self.nlp), self._edges), made_by(self.nlp, [ENTAILMENTS])
        with passing_docs(self.nlp, ((own.text, own) for own in pieces), disable=linkers) as docs:
            for doc, piece in docs:
                batch.add(piece, doc)
        return batch.tables()


class Batch:
    def __init__(self, prover: Prover, edges: Edges) -> None:
        self._knowledge, self._taxonomy, self._edges = prover.knowledge, prover.taxonomy, edges
        self._sentences: list[tuple[Any, ...]] = []
        self._statements: list[tuple[Any, ...]] = []
        self._fillers: list[tuple[Any, ...]] = []
        self._slots: list[tuple[str, str, int, int]] = []  # the last is a row of `_fillers`
        self._paths: set[str] = set()
        self._packed: list[dict[str, pa.Table]] = []
        self._count = 0

    def add(self, piece: Piece, doc: Doc) -> None:
        things = Things(doc, self._taxonomy)
        self._count += sum(len(own) > 1 or not own[0].is_space for own in doc.sents)
        everything = doc[:]
        for number, (start, whole, items) in enumerate(own_sentences(doc, EVENTS)):
            key = piece.number << PIECE_SHIFT | number << SENTENCE_SHIFT
            anchor = Anchor(everything, start)
            origin = start + len(whole) - len(whole.lstrip())
            self._sentences.append((key, piece.document, piece.offset + origin, whole.strip()))
            self._add_events(key, origin, [Event.from_item(anchor, own) for own in items], things)
        if len(self._slots) >= PACKED_SLOTS:
            self._pack()

    def _add_events(self, key: int, origin: int, events: list[Event], things: Things) -> None:
        ids = {e.predicate.i: key | n << STATEMENT_SHIFT for n, e in enumerate(events)}
        free = iter(range(len(events), MOST_STATEMENTS))
        for event in events:
            verb = event.predicate
            if verb.dep_ == "amod":  # "running shoes" tells of no deed
                continue
            if not (clause := read_clause(event, self._knowledge)).parts:
                continue
            if event.claimant:
                resolve_speaker(clause, things)
            stance, own = stance_of(clause, things), ids[verb.i]
            rows = {id(part): self._add_fillers(part, origin, things, ids) for part in clause.parts}
            claimant = as_label(_text(event.claimant)) if event.claimant else ""
            details = own, int(stance), is_negated(clause), verb.idx - origin, verb.text, claimant
            for n, said in enumerate(statements(clause, stance, self._edges)):
                if (number := next(free, None) if n else 0) is None:
                    break
                first = key | number << STATEMENT_SHIFT if n else own
                self._add_statement(first, said, rows, details)

    def _add_statement(
        self, first: int, said: Statement, rows: dict[int, range], details: tuple[Any, ...]
    ) -> None:
        verb, slots, score, reason, is_same = said
        slot, functions = first, []
        for function, part in slots:
            functions.append(function)
            for row in rows[id(part)]:
                if slot < first + MOST_SLOTS:
                    self._slots.append((verb, function, slot, row))
                    slot += 1
        has_subject, has_object = SUBJECT in functions, OBJECT in functions
        row_start = verb, first, score, is_same, has_subject, has_object, reason
        self._statements.append(row_start + details)

    def _add_fillers(self, part: Part, origin: int, things: Things, ids: dict[int, int]) -> range:
        """A row for each conjunct, and for each other word that the phrase has for it."""
        rows, first = self._fillers, len(self._fillers)
        if part.function == CLAUSE:
            span, verb = part.span, part.mention
            label = as_label(_text(span))
            place = span.start_char - origin, span.end_char - origin
            for own in (verb, *verb.conjuncts) if verb.n_rights else (verb,):
                thing = "", "", 0, 0.0, 0, 0.0, 0, False, ids.get(own.i, 0)
                rows.append((1.0, hash_string(label.lower()), label, *place, *thing))
            return range(first, len(rows))
        for mention, opening, chance in _conjuncts(part, things):
            start, end = _extent(mention, things.at(mention), opening, part.span.end)
            noun = part.head if mention is part.mention else mention
            main, place = things.at(noun), (start - origin, end - origin)
            shown = hash_string(main.head if main.name else _singular(main)), main.label, *place
            fit = chance * (REATTACHED if part.is_loose else 1)
            rows.append((fit, *shown, *self._described(main)))
            for alias in things.aliases(noun) if noun.n_lefts or noun.n_rights else ():
                rows.append((fit * BY_ALIAS, *shown, *self._described(things.at(alias))))
        return range(first, len(rows))

    def _described(self, thing: Thing) -> tuple[Any, ...]:
        (best, chance), (rival, rival_chance) = (*thing.readings, NO_READING, NO_READING)[:2]
        self._paths.update((best, rival, thing.about))
        words = spaced(map(key_of, thing.modifiers)) if thing.modifiers else ""
        senses = _sense[best], chance, _sense[rival], rival_chance, _sense[thing.about]
        return thing.head, words, *senses, thing.is_agent, 0

    def _pack(self) -> None:
        """As columns, rows take a fraction of the room, and the collector need not search them."""
        fields = list(SCHEMAS["slots"])
        slots = _table([*fields[:OWN_COLUMNS], pa.field("row", pa.int32())], self._slots)
        fillers = _table(fields[OWN_COLUMNS:], self._fillers).take(slots["row"])
        self._packed.append(
            {
                "sentences": _table(SCHEMAS["sentences"], self._sentences),
                "statements": _table(SCHEMAS["statements"], self._statements),
                "slots": pa.table(
                    [*slots.columns[:OWN_COLUMNS], *fillers.columns], schema=SCHEMAS["slots"]
                ),
            }
        )
        self._sentences, self._statements, self._fillers, self._slots = [], [], [], []

    def tables(self) -> Rows:
        self._pack()
        tables = {n: pa.concat_tables(own[n] for own in self._packed) for n in self._packed[0]}
        pairs = b"".join(_kinds[path] for path in self._paths if path)
        kinds = np.frombuffer(pairs, np.uint64).reshape(-1, 2).T
        return Rows(tables | {"kinds": pa.table([*kinds], schema=SCHEMAS["kinds"])}, self._count)


def _table(fields: Any, rows: Sequence[tuple[Any, ...]]) -> pa.Table:
    schema = pa.schema(fields)
    return pa.table([*zip(*rows, strict=True)], schema=schema) if rows else schema.empty_table()


def _text(span: Span) -> str:
    """Its start, which is all that a label shows. `Span.text` is slow."""
    return text_of(span.doc)[span.start_char : span.end_char][: 2 * LONGEST_LABEL]


def _singular(thing: Thing) -> str:
    """ "oil price" and "oil prices" are one filler."""
    return f"{thing.label.lower().rpartition(' ')[0]} {thing.head}"


def is_negated(clause: Clause) -> bool:
    """By a word of its own, whatever the clauses above it make of that."""
    return clause.event.status == "negated" or any(a.role == "ARGM-NEG" for a in clause.event.args)


def _conjuncts(part: Part, things: Things) -> list[tuple[Token, int, float]]:
    """Each noun, with the first token of its phrase and the chance that it takes part."""
    span, mention = part.span, part.mention
    if not (mention.n_rights and (others := mention.conjuncts)):
        return [(mention, span.start, 1.0)]
    name, doc = things.at(mention).name, span.doc
    nouns = [word for word in others if word in span and not (name and word in name.span)]
    joiners = (child(word, "cc") for word in (mention, *nouns))
    chance = EITHER if nouns and any(own and own.lower_ == "or" for own in joiners) else 1.0
    found = [(mention, span.start, chance)]
    for word in nouns:
        start = max(word.left_edge.i, span.start)
        if not any(own.lower_ == "not" for own in doc[max(start - 1, 0) : word.i]):
            found.append((word, start, chance))
    return found


def _extent(noun: Token, thing: Thing, start: int, end: int) -> tuple[int, int]:
    """In characters, without the clauses and asides that follow the noun."""
    doc, place = noun.doc, noun.i
    after = max(
        thing.name.span.end - 1 if thing.name else 0, *[w.i for w in thing.modifiers[-1:]], 0
    )
    first, last = doc[min(start, place)], doc[max(min(after, end - 1), place)]
    return first.idx, last.idx + len(last)
