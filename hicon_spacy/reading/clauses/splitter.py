"""Splitting one sentence by its marks. A part leaves it only if that part is true on its own."""

from typing import NamedTuple

from ...network.candidates import VERB_TAGS
from ...records import Item
from ..grammar import AUXILIARIES, SUBJECTS
from ..phrases import child
from ..status.reader import ASSERTED, NEGATED, StatusReader
from ..tree import Sentence, Word
from .coordination import distributed, owner
from .inflection import Inflect
from .noun_clauses import apposition, participle, relative
from .parts import EACH, HEAD, Marks, Part
from .pieces import Piece, breaks_word, extent, is_self_contained, replaced, worded
from .verb_clauses import adverbial, complement, conjunct, governor, run_on
from .words import ARTICLES

MAX_CLAUSES = 16
MIN_STATEMENT = 4  # tokens, with the full stop


class Draft(NamedTuple):
    """A clause, before it is stored on its Doc."""

    text: str
    words: list[Word]
    verb: Word

    def to_item(self, origin: int) -> Item:
        return [self.verb.idx - origin, self.text, [word.idx - origin for word in self.words]]


def unsplit(sentence: Sentence) -> list[Draft]:
    """The sentence as one clause, unless it is a fragment without a verb."""
    root = sentence.root
    verbs = (word for word in sentence.words if word.tag_ in VERB_TAGS)
    verb = root if _is_verb(root) else next(verbs, None)
    if verb is None and _looks_complete(sentence):  # the tagger may have missed its verb
        verb = root
    return [] if verb is None else [Draft(*worded(root.doc, _whole(sentence), verb), verb)]


def _looks_complete(sentence: Sentence) -> bool:
    words = [word for word in sentence.words if not word.is_space]
    return len(words) >= MIN_STATEMENT and words[-1].text == "."


def _is_verb(word: Word) -> bool:
    return word.tag_ in VERB_TAGS or word.tag_ == "MD"


def _is_misparsed(root: Word) -> bool:
    """A main clause does not open with "though", nor lose its subject to an earlier clause."""
    if child(root, "mark"):
        return True
    has_tense = (child(root, *AUXILIARIES) or root).tag_ in ("MD", "VBD", "VBZ")
    follows_clause = any(word.dep_ in ("advcl", "ccomp") for word in root.lefts)
    return has_tense and follows_clause and child(root, *SUBJECTS) is None


def _whole(sentence: Sentence) -> list[Piece]:
    return [(sentence.words[0].i, sentence.words[-1].i + 1, "")]


class Splitter:
    """Splits the sentences of one Doc."""

    def __init__(self, statuses: StatusReader, inflect: Inflect) -> None:
        self.statuses, self.inflect = statuses, inflect

    def clauses(self, sentence: Sentence, marks: dict[int, Marks]) -> list[Draft]:
        """`marks` holds those of this sentence's predicates."""
        root = sentence.root
        if not _is_verb(root) or _is_misparsed(root):
            return unsplit(sentence)
        tree, subject = root.doc, child(root, *SUBJECTS)
        parts = {root: Part(root, _whole(sentence), subject, subject)}
        heads = [tree[i] for i, own in marks.items() if own.get(i) == HEAD]
        heads.sort(key=lambda word: word.left_edge.i - word.right_edge.i)  # outer ones first
        for word in heads:
            if len(parts) < MAX_CLAUSES and (part := self._part(word, marks[word.i], parts)):
                parts[word] = part
        lists = [tree[i] for i, own in marks.items() if EACH in own.values()]
        leaving = [(part, part.cut) for part in parts.values() if part.cut]
        drafts, room = [], MAX_CLAUSES - len(parts)
        for verb in sorted(parts):
            part = parts[verb]
            for other, (start, end) in leaving:
                if other.host in (None, verb) and not start <= verb.i < end:
                    part.pieces = replaced(part.pieces, start, end)
            versions = (lists and self._versions(part, lists, room)) or [part.pieces]
            room -= len(versions) - 1
            drafts += [Draft(*worded(tree, pieces, verb), verb) for pieces in versions]
        return drafts

    def _part(self, word: Word, marks: Marks, parts: dict[Word, Part]) -> Part | None:
        status = self.statuses.status(word)
        if status != ASSERTED and status != NEGATED:
            return None
        part = self._built(word, marks, parts.get(governor(word)))
        if part is None or not is_self_contained(word.doc, *(own := extent(word))):
            return None
        if breaks_word(word.doc, *own) or self._may_be_about_clause(word):
            return None
        if word.left_edge.i <= word.head.i <= word.right_edge.i:  # crossing arcs
            return None
        # The clause must say in its own words what the sentence makes of the event.
        denials = self.statuses.reading(word).negations + sum(
            w.dep_ == "neg" for w in part.borrowed
        )
        if denials != (status == NEGATED):
            return None
        # "She did not leave because he called" may deny only the reason.
        if word.dep_ == "advcl" and self.statuses.status(word.head) != ASSERTED:
            part.cut = None
        return part

    def _may_be_about_clause(self, verb: Word) -> bool:
        """In "wanted to buy a boat, which worried her" there is no boat to do anything."""
        if verb.dep_ != "relcl" or verb.head.left_edge.lower_ not in ARTICLES:
            return False
        subject, above = child(verb, "nsubj"), self.statuses.clause_above(verb)
        if subject is None or subject.lower_ != "which" or above is None:
            return False
        return above.status != ASSERTED and above.word.i < verb.i

    def _built(self, word: Word, marks: Marks, host: Part | None) -> Part | None:
        match word.dep_:
            case "conj" if host is not None:
                return conjunct(word, marks, host, self.inflect)
            case "relcl":
                return relative(word, marks)
            case "acl":
                return participle(word, marks, self.inflect)
            case "appos":
                return apposition(word, marks)
            case "advcl":
                return adverbial(word, marks, host, self.inflect)
            case "ccomp" if self.statuses.reading(word).is_main:
                return run_on(word, marks)
            case "xcomp" | "ccomp":
                return complement(word, marks, host, self.inflect)
        return None

    def _versions(self, part: Part, lists: list[Word], room: int) -> list[list[Piece]] | None:
        first = next((word for word in lists if owner(word) is part.verb), None)
        if first is None or self.statuses.status(part.verb) != ASSERTED:
            return None
        versions = distributed(part, first, self.inflect)
        return versions if versions and len(versions) <= room + 1 else None
