"""PropBank's role spans, joined to the words of the English Web Treebank."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import spacy
import srsly
from spacy.language import Language
from spacy.tokens import Doc

from ...errors import HiconError
from ...network.rolesets import NOUN_MARK
from ...reading.gold import NOUN, ROLES, VERB, gold_roles, set_gold_roles
from ...storage.archives import members, read_bytes
from ..docs import write_docs
from .silver import grouped, label, load_teacher

LabelledRange = tuple[str, int, int]
Table = list[list[str]]


@dataclass
class Sentence:
    text: str = ""
    # For each predicate, its roleset and its roles with character offsets, its own first.
    propositions: list[tuple[str, list[LabelledRange]]] = field(default_factory=list)


def tables(text: str, separator: str | None) -> Iterator[Table]:
    for block in re.split(r"\n\s*\n", text):
        lines = [line for line in block.splitlines() if line and not line.startswith("#")]
        if lines:
            yield [line.split(separator) for line in lines]


def read_skeletons(path: Path) -> dict[str, list[Table]]:
    skeletons = {}
    for name, data in members(path, ".xml.gold_skel"):
        *_, genre, _, file = name.removesuffix(".xml.gold_skel").split("/")
        skeletons[f"{genre}-{file}"] = list(tables(data.decode(), None))
    return skeletons


def bracketed_spans(column: list[str]) -> Iterator[LabelledRange]:
    role, start = "", 0
    for i, cell in enumerate(column):
        if cell.startswith("("):
            role, start = cell.strip("(*)"), i
        if cell.endswith(")"):
            yield role, start, i


def join(words: Table, skeleton: Table) -> Sentence:
    sentence, starts, ends = Sentence(), [], []
    for row in words:
        starts.append(len(sentence.text))
        ends.append(len(sentence.text) + len(row[1]))
        sentence.text += row[1] + ("" if "SpaceAfter=No" in row[9] else " ")
    sentence.text = sentence.text.rstrip()
    predicates = [i for i, row in enumerate(skeleton) if row[7] != "-"]
    for column, i in enumerate(predicates, start=8):
        if kind := {"VB": VERB, "NN": NOUN}.get(skeleton[i][4][:2]):
            spans = bracketed_spans([row[column] for row in skeleton])
            roles = [(r, starts[a], ends[b]) for r, a, b in spans if r not in ("V", "C-V")]
            sentence.propositions.append((skeleton[i][7], [(kind, starts[i], ends[i]), *roles]))
    return sentence


def read_documents(treebank: Path, skeletons: dict[str, list[Table]]) -> Iterator[list[Sentence]]:
    for document in read_bytes(treebank).decode().split("# newdoc id = ")[1:]:
        name, body = document.split("\n", 1)
        sentences = [[row for row in table if row[0].isdigit()] for table in tables(body, "\t")]
        pairs = zip(sentences, skeletons.get(name.strip(), []), strict=False)
        yield [join(words, rows) for words, rows in pairs if len(words) == len(rows)]


def make_doc(nlp: Language, sentences: list[Sentence]) -> Doc:
    """Tokenise as the pipeline does; a span that cuts a token grows to hold it."""
    doc = nlp.make_doc(" ".join(sentence.text for sentence in sentences))
    offset, starts, propositions = 0, set(), []
    for sentence in sentences:
        starts.add(offset)
        for roleset, roles in sentence.propositions:
            spans = [
                doc.char_span(offset + start, offset + end, role, alignment_mode="expand")
                for role, start, end in roles
            ]
            propositions.append([span for span in spans if span])
            propositions[-1][0].kb_id_ = roleset
        offset += len(sentence.text) + 1
    for token in doc:
        token.is_sent_start = token.idx in starts
    set_gold_roles(doc, propositions)
    return doc


def gold_docs(nlp: Language, treebank: Path, skeletons: dict[str, list[Table]]) -> list[Doc]:
    return [
        make_doc(nlp, passage)
        for document in read_documents(treebank, skeletons)
        for passage in grouped(document, lambda sentence: sentence.text)
    ]


def keep_event_nouns(doc: Doc, inventory: Container[str]) -> Doc:
    """PropBank gives roles to "price" and "way" too. Without lemmas, a plural counts by its -s."""
    kept, is_kept = [], True
    for span in doc.spans[ROLES]:
        if span.label_ in (VERB, NOUN):
            forms = (span[0].lemma_, span[0].lower_, span[0].lower_.removesuffix("s"))
            is_kept = span.label_ == VERB or any(form + NOUN_MARK in inventory for form in forms)
        kept += [span] * is_kept
    doc.spans[ROLES] = kept
    return doc


def convert(
    treebank: Path, skeleton_path: Path, rolesets: Path, output: Path, *, teacher: str | None
) -> None:
    """Write gold roles; with a teacher, also its syntax within the gold sentences."""
    nlp = load_teacher(teacher) if teacher else spacy.blank("en")
    docs = gold_docs(nlp, treebank, read_skeletons(skeleton_path))
    if not any(map(gold_roles, docs)):
        raise HiconError(f"No sentence of {treebank} has roles in {skeleton_path}.")
    inventory = srsly.read_json(rolesets)
    docs = [keep_event_nouns(doc, inventory) for doc in label(nlp, docs)]
    write_docs(docs, output, user_data=False)
