"""Simple sentences, copied from the source by the marks that the clause head gives."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from spacy.tokens import Token

from ..records import Anchor, Item
from .clause_teacher import HEAD, KEEP, OBJECT, RELATIVE_PRONOUNS, SUBJECT, clause_marks
from .events import token_dict
from .grammar import AUXILIARIES, SUBJECTS, form_of_be, is_past, is_plural
from .phrases import as_sentence, child, phrase, quoted
from .status import ASSERTED, UNCERTAIN, StatusReader
from .status_words import STATIVE_VERBS
from .tree import Sentence, Tree, Word

Marks = dict[int, str]
# The only words that a clause may lose, apart from those of other clauses.
LINKING_DEPS = ("mark", "cc", "preconj")
PAUSE_TAGS = (",", ":", ".", "NFP")
# Bounds a phrase that stands in several clauses, which keeps their total size linear.
MAX_COPIED = 60


@dataclass(frozen=True, repr=False)
class Clause:
    text: str
    tokens: list[Token]
    verb: Token

    def to_dict(self) -> dict[str, Any]:
        tokens = [token_dict(token) for token in self.tokens]
        return {"text": self.text, "verb": token_dict(self.verb), "tokens": tokens}

    @classmethod
    def from_item(cls, anchor: Anchor, item: Item) -> "Clause":
        verb, text, offsets = item
        return cls(text, list(dict.fromkeys(map(anchor.token, offsets))), anchor.token(verb))

    def __hash__(self) -> int:
        return hash((self.verb, self.text))

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Clause({self.text!r})"


class Draft(NamedTuple):
    """A clause, before it is stored on its Doc."""

    text: str
    words: list[Word]
    verb: Word

    def to_item(self, origin: int) -> Item:
        return [self.verb.idx - origin, self.text, [word.idx - origin for word in self.words]]


def split(
    tree: Tree, marks: dict[int, Marks], statuses: StatusReader
) -> list[tuple[Sentence, list[Draft]]]:
    """The clauses of each sentence, given the marks of each verb."""
    found = []
    for sentence in tree.sents:
        own = {word.i: marks[word.i] for word in sentence.words if word.i in marks}
        found.append((sentence, Splitter(sentence, own, statuses).clauses()))
    return found


def taught_clauses(tree: Tree, statuses: StatusReader) -> list[Draft]:
    """The clauses that the rules read off the parse, with no network."""
    marks = {word.i: clause_marks(word) for word in tree if word.tag_.startswith("VB")}
    return [draft for _, drafts in split(tree, marks, statuses) for draft in drafts]


class Splitter:
    """Splits one sentence. A verb leaves its parent only if it is true on its own."""

    def __init__(self, sentence: Sentence, marks: dict[int, Marks], statuses: StatusReader) -> None:
        self.root, self.doc = sentence.root, sentence.words[0].doc
        self.marks = {
            i: own for i, own in marks.items() if self._stands_alone(self.doc[i], own, statuses)
        }
        self.removed = {i for i in self.marks if not self._is_restrictive(self.doc[i])}

    def clauses(self) -> list[Draft]:
        verbs = set(self.marks)
        if self.root.tag_.startswith("VB"):
            verbs.add(self.root.i)
        return [self._clause(self.doc[i]) for i in sorted(verbs)]

    def _stands_alone(self, verb: Word, marks: Marks, statuses: StatusReader) -> bool:
        if verb.i == self.root.i or marks.get(verb.i) != HEAD or SUBJECT not in marks.values():
            return False
        if verb.dep_ == "relcl" and not _has_gap(verb, marks):
            return False
        if verb.tag_ == "VBG" and verb.lemma_ in STATIVE_VERBS and not child(verb, *AUXILIARIES):
            return False
        if self._is_restrictive(verb) and verb.right_edge.i - verb.left_edge.i > MAX_COPIED:
            return False
        status = statuses.status(verb)
        shares_negation = any(self.doc[i].dep_ == "neg" for i in marks) or child(verb, "neg")
        if status == UNCERTAIN or (status != ASSERTED and not shares_negation):
            return False
        if verb.dep_ == "advcl" and statuses.status(verb.head) != ASSERTED:
            return False  # "She did not leave because he called" may deny only the reason
        outside = (self.doc[i] for i in marks if self.doc[i].head.i != verb.i and i != verb.i)
        return all(end - start <= MAX_COPIED for start, end in (phrase(w, verb) for w in outside))

    def _is_restrictive(self, verb: Word) -> bool:
        """Then its parent needs it too: "Dogs that bark..." is not about all dogs."""
        if verb.dep_ not in ("relcl", "acl"):
            return False
        edge = verb.left_edge
        return not (edge.is_punct or (edge.i > 0 and edge.nbor(-1).tag_ in (",", ":", "-LRB-")))

    def _clause(self, verb: Word) -> Draft:
        marks = self.marks.get(verb.i, {})
        borrowed: dict[str, list[Word]] = {SUBJECT: [], KEEP: [], OBJECT: []}
        subject = child(verb, *SUBJECTS)
        for i, mark in sorted(marks.items()):
            word = self.doc[i]
            is_outside = i != verb.i and word.head.i != verb.i
            if is_outside and mark in borrowed and (mark == KEEP or not borrowed[mark]):
                borrowed[mark] += self._words(word, *phrase(word, verb))
                subject = word if mark == SUBJECT else subject
        dropped = {word.i for word in verb.lefts if self._is_link(word, verb, marks)}
        own = self._words(verb, 0, len(self.doc), dropped)
        after = (child(verb, "prt") or verb).i
        before = [*borrowed[SUBJECT], *borrowed[KEEP]]
        rest = [t for t in own if t.i <= after] + borrowed[OBJECT] + [t for t in own if t.i > after]
        has_auxiliary = child(verb, *AUXILIARIES) or borrowed[KEEP]
        if verb.tag_ in ("VBG", "VBN") and borrowed[SUBJECT] and subject and not has_auxiliary:
            start = quoted(before)
            be = form_of_be(start, plural=is_plural(subject), past=is_past(verb))
            text = f"{start} {be} {quoted(rest)}"
        else:
            text = quoted(before + rest)
        ending = next((t.text for t in verb.rights if t.text in ("?", "!")), ".")
        return Draft(as_sentence(text, ending), before + rest, verb)

    def _is_link(self, word: Word, verb: Word, marks: Marks) -> bool:
        if verb.i == self.root.i:
            return word.dep_ == "cc" and word.lower_ != "nor"
        links = word.dep_ in LINKING_DEPS or word.tag_ == "WRB" or word.lower_ in RELATIVE_PRONOUNS
        replaced = verb.dep_ == "relcl" and word.tag_ in ("WP", "WDT") and verb.head.i in marks
        return replaced or (links and word.i not in marks)

    def _words(self, top: Word, start: int, end: int, dropped: Iterable[int] = ()) -> list[Word]:
        """The words under `top`, less other clauses and the marks that joined them."""
        skipped, found, waiting = self.removed, [], [top]
        dropped = set(dropped)
        while waiting:
            word = waiting.pop()
            found.append(word)
            children = [c for c in word.children if start <= c.i < end and c.i not in dropped]
            loses_conjunct = any(c.i in skipped and c.dep_ == "conj" for c in children)
            waiting += (
                c
                for c in children
                if c.i not in skipped and not (loses_conjunct and c.dep_ == "cc" and c.i > word.i)
            )
        return _without_stray_marks(sorted(t for t in found if not t.is_space))


def _has_gap(verb: Word, marks: Marks) -> bool:
    """The noun is marked for a place that is empty in its relative clause."""
    if any(
        word.left_edge.tag_ in ("WP$", "WRB")
        or word.pos_ == "ADP"
        and word.right_edge.tag_ in ("WDT", "WP")
        for word in verb.lefts
    ):
        return False
    subject = child(verb, *SUBJECTS)
    has_subject = subject is not None and subject.lower_ not in RELATIVE_PRONOUNS
    return marks.get(verb.head.i) == (OBJECT if has_subject else SUBJECT)


def _without_stray_marks(words: list[Word]) -> list[Word]:
    """Drop pauses at the ends and beside each cut, empty brackets and unpaired quotes."""
    kept = []
    for n, word in enumerate(words):
        before, after = words[max(n - 1, 0)], words[min(n + 1, len(words) - 1)]
        is_stray = word.tag_ in PAUSE_TAGS and (_is_cut(before, word) or _is_cut(word, after))
        is_empty = "()" in (before.text + word.text, word.text + after.text)
        if not is_stray and not is_empty:
            kept.append(word)
    quotes = {
        word.i
        for word in kept
        if word.is_quote
        and word.tag_ != "POS"
        and not (word.i and word.nbor(-1).like_num and not word.nbor(-1).whitespace_)
    }
    if len(quotes) % 2:
        kept = [word for word in kept if word.i not in quotes]
    solid = [n for n, word in enumerate(kept) if word.tag_ not in PAUSE_TAGS]
    return kept[solid[0] : solid[-1] + 1] if solid else words


def _is_cut(left: Word, right: Word) -> bool:
    gap = right.i - left.i
    return gap > 2 or (gap == 2 and not left.nbor().is_space)
