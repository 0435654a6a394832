"""The columns of a coded table, and the rows of an annotated text."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from ..components.annotations import ENTAILMENTS, events_by_sentence
from ..concepts.annotation import PATHS, Pyramid, get_choice
from ..concepts.concept import OWN_STEP, own_levels, read_path
from ..documents import Piece, read_annotated
from ..inference.entailment import Entailment
from ..inputs import Document
from ..reading.events import Argument, Event
from ..records import Item, own_sentences, records_of, text_of

ROLES = ("ARG0", "ARG1", "ARG2", "ARG3", "ARG4")
MODIFIERS = ("ARGM-TMP", "ARGM-LOC")
OF_ROLE = {"": str, "_start": int, "_end": int, "_head": str, "_concept": str, "_concept_id": str}
COLUMNS: dict[str, type] = {
    "event": int,
    "sentence": str,
    "sentence_start": int,
    "sentence_end": int,
    "predicate": str,
    "start": int,
    "end": int,
    "lemma": str,
    "roleset": str,
    "status": str,
    "claimed": str,
    "claimant": str,
    **{role + suffix: kind for role in ROLES for suffix, kind in OF_ROLE.items()},
    **{role.replace("-", "_"): str for role in MODIFIERS},
    "other_roles": str,
    "terms": str,
    "entailments": str,
    "entailment_lemmas": str,
    "entailment_kinds": str,
    "entailment_scores": str,
    "pipeline": str,
}
JOINT = " | "
Row = list[Any]


def version_of(nlp: Language) -> str:
    return "{lang}_{name} {version}".format(**nlp.meta)


def coded(
    nlp: Language,
    documents: Iterable[Document],
    *,
    n_process: int = 1,
    on_progress: Callable[[int], object] | None = None,
) -> Iterator[tuple[Document, Iterator[Row]]]:
    """Each document with its rows of `COLUMNS`. One without events has a row that is blank."""
    version = version_of(nlp)

    def rows(pieces: Iterator[list[Row]]) -> Iterator[Row]:
        number = 0
        for number, row in enumerate((row for own in pieces for row in own), 1):
            yield [number, *row, version]
        if not number:
            yield [*[None] * (len(COLUMNS) - 1), version]

    found = read_annotated(nlp, documents, _rows, n_process=n_process, on_progress=on_progress)
    return ((document, rows(pieces)) for document, pieces in found)


def _rows(piece: Piece) -> list[Row]:
    doc, offset = piece
    text, terms, rows = text_of(doc), _own_terms(doc), []
    entailed: dict[int, list[Item]] = {}
    for start, _, items in own_sentences(doc, ENTAILMENTS):
        for item in items:
            entailed.setdefault(start + item[0][0], []).append(item)
    for span, events in events_by_sentence(doc):
        whole = text[span.start_char : span.end_char]
        start = offset + span.end_char - len(whole.lstrip())
        sentence = whole.strip(), start, start + len(whole.strip())
        for event in events:
            word = event.predicate
            entailments = [Entailment.from_item(event, own) for own in entailed.get(word.idx, ())]
            rows.append(
                [
                    *sentence,
                    *(word.text, offset + word.idx, offset + word.idx + len(word)),
                    *(event.lemma, event.roleset, event.status, event.claimed),
                    event.claimant.text if event.claimant else None,
                    *_roles(event, text, offset),
                    _terms_in(event, terms) if terms else None,
                    *_entailments(sorted(entailments, key=lambda own: -own.score)),
                ]
            )
    return rows


def _roles(event: Event, text: str, offset: int) -> Row:
    core: dict[str, Argument] = {}
    modifiers, others = {role: list[str]() for role in MODIFIERS}, []
    for argument in event.args:
        if argument.role in ROLES and argument.role not in core:
            core[argument.role] = argument
            continue
        words = text[argument.span.start_char : argument.span.end_char]
        if argument.role in modifiers:
            modifiers[argument.role].append(words)
        else:
            others.append(f"{argument.role}: {words}")
    cells: Row = []
    for role in ROLES:
        cells += _argument(core[role], text, offset) if role in core else [None] * len(OF_ROLE)
    return [*cells, *map(_joined, modifiers.values()), _joined(others)]


def _argument(argument: Argument, text: str, offset: int) -> Row:
    start, end = argument.span.start_char, argument.span.end_char
    choice = get_choice(argument.head)
    concept = read_path(choice.paths[0])[choice.level] if choice else None
    named = (concept.name, concept.id) if concept else (None, None)
    return [text[start:end], offset + start, offset + end, argument.head.text, *named]


def _own_terms(doc: Doc) -> dict[int, str | None]:
    """By offset, each of the user's terms with the parents that the user gave it."""
    found: dict[int, str | None] = {}
    for start, (*_, record) in records_of(doc, PATHS).items():
        for spelled in Pyramid(*record).paths if record else ():
            if OWN_STEP in spelled and not (path := read_path(spelled))[0].is_learned:
                steps = [path[0], *(path[level] for level in own_levels(spelled))]
                found[start] = _joined([found.get(start), " > ".join(map(str, steps))])
    return found


def _terms_in(event: Event, terms: dict[int, str | None]) -> str | None:
    words = [event.predicate, *(w for own in event.args for w in (*own.span, own.head))]
    return _joined(dict.fromkeys(terms.get(word.idx) for word in sorted(words)))


def _entailments(found: list[Entailment]) -> Row:
    if not found:
        return [None] * 4
    lines = (
        (
            own.text,
            "not " * own.hypothesis.negated + own.hypothesis.lemma,
            own.kind,
            f"{own.score:.2f}",
        )
        for own in found
    )
    return list(map(_joined, zip(*lines, strict=True)))


def _joined(values: Iterable[str | None]) -> str | None:
    return JOINT.join(filter(None, values)) or None
