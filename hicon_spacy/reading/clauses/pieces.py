"""A clause as stretches of its sentence, and the text that they make."""

import re
from collections.abc import Iterable

from ..fillers import SUBJECT_CASE
from ..grammar import MAX_CLIMB, SUBJECTS
from ..phrases import CLOSING, OPENING, as_sentence, is_filler, quoted, trimmed
from ..tree import Tree, Word, end_char

Range = tuple[int, int]
# The tokens from a start up to an end, and their new spelling if they have one.
# A linking "be" has a spelling and no tokens.
Piece = tuple[int, int, str]

PAUSES = frozenset({",", ";", ":", "-", "--", "–", "—"})
PAUSE_TAGS = frozenset({",", ":", ".", "NFP"})
ENCLOSERS = re.compile(r"""["“”‘()\[\]]|(?<!\w)'|'(?!\w)""")


def extent(word: Word) -> Range:
    first, last = word.left_edge, word.right_edge
    if first.is_punct or last.is_punct or first.is_space or last.is_space:
        return trimmed(word.doc, first.i, last.i + 1)
    return first.i, last.i + 1


def is_set_off(tree: Tree, start: int) -> bool:
    """A comma, a dash or a bracket comes just before."""
    before = tree[start - 1 - (start > 1 and tree[start - 1].is_space)]
    return start > 0 and (before.text in PAUSES or before.text == "(")


def is_self_contained(tree: Tree, start: int, end: int) -> bool:
    """It closes each bracket and quotation that it opens."""
    text = tree.text[tree[start].idx : end_char(tree[end - 1])]
    if not ENCLOSERS.search(text):
        return True
    is_paired = text.count("(") == text.count(")") and text.count("[") == text.count("]")
    return is_paired and len(_quotes(tree[start:end])) % 2 == 0


def breaks_word(tree: Tree, start: int, end: int) -> bool:
    """The tokens begin or end at a hyphen within a word: "co-produced"."""
    return any(
        0 < i < len(tree)
        and tree[i].text == "-"
        and not tree[i - 1].whitespace_ + tree[i].whitespace_
        for i in (start - 1, start, end)
    )


def with_pauses(tree: Tree, start: int, end: int) -> Range:
    """What goes when these tokens go: also the commas or brackets that set them off."""
    if start and end < len(tree) and OPENING.get(tree[start - 1].text) == tree[end].text:
        return start - 1, end + 1
    while not tree[start].is_sent_start and _is_pause(tree[start - 1]):
        start -= 1
    last = end
    while last < len(tree) and _is_pause(tree[last]):
        last += 1
    if last == end or last == len(tree) or tree[end].text in (";", ":"):
        return start, end
    # In "After meeting Bob, who sang, Ann left", the second comma has two jobs.
    return start, end if _opens_clause(tree[last]) else last


def _is_pause(word: Word) -> bool:
    return word.text in PAUSES or word.is_space


def _opens_clause(first: Word) -> bool:
    word = first
    for _ in range(MAX_CLIMB):
        if word.dep_ in SUBJECTS:
            return True
        if word.head.left_edge is not first or word.head is word:
            break
        word = word.head
    return False


def replaced(pieces: list[Piece], start: int, end: int, new: Iterable[Piece] = ()) -> list[Piece]:
    """With `new` in place of the tokens from `start` up to `end`."""
    kept = []
    for piece in pieces:
        low, high, text = piece
        if high <= start or low >= end or low == high:
            kept.append(piece)
            continue
        if low < start:
            kept.append((low, start, text))
        kept += new
        new = ()
        if end < high:
            kept.append((end, high, text))
    return kept


def respelled(pieces: list[Piece], word: Word, text: str) -> list[Piece]:
    return replaced(pieces, word.i, word.i + 1, [(word.i, word.i + 1, text)])


def in_subject_case(pieces: list[Piece], noun: Word) -> list[Piece]:
    if noun.tag_ == "PRP" and noun.lower_ in SUBJECT_CASE:
        return respelled(pieces, noun, SUBJECT_CASE[noun.lower_])
    return pieces


def worded(tree: Tree, pieces: list[Piece], verb: Word) -> tuple[str, list[Word]]:
    """The clause as a sentence, and its tokens."""
    ending = _ending(tree, pieces[-1], verb)
    text, words = _joined(tree, _trimmed(tree, pieces), verb)
    if ENCLOSERS.search(text) and len(quotes := _quotes(words)) % 2:
        for quote in quotes:
            pieces = replaced(pieces, quote.i, quote.i + 1)
        text, words = _joined(tree, _trimmed(tree, pieces), verb)
    return as_sentence(text, ending), words


def _ending(tree: Tree, last: Piece, verb: Word) -> str:
    """The mark that the clause ends with in the source, or else that of its verb."""
    start, end, _ = last
    own = tree[end - 2 : end] if end - start > 1 else ()
    return next((w.text for w in (*own, *verb.rights[-2:]) if w.text in ("?", "!")), ".")


def _quotes(words: list[Word]) -> list[Word]:
    """Not the marks of a possessive or of inches."""
    return [
        word
        for word in words
        if word.is_quote
        and word.tag_ != "POS"
        and not (word.i and word.nbor(-1).like_num and not word.nbor(-1).whitespace_)
    ]


def _trimmed(tree: Tree, pieces: list[Piece]) -> list[Piece]:
    """Without pauses and links at the two ends, unless there is nothing else."""
    kept = pieces.copy()
    for side in (0, -1):
        while kept:
            start, end, text = kept[side]
            while start < end and _is_stray(tree[end - 1 if side else start]):
                start, end = (start, end - 1) if side else (start + 1, end)
            if start < end or text:
                kept[side] = start, end, text
                break
            del kept[side]
    return kept or pieces


def _is_stray(word: Word) -> bool:
    if word.is_punct:
        return word.tag_ in PAUSE_TAGS
    if word.lower_ == "so":  # "It rained, so we left"
        return not word.is_sent_start and word.i < word.head.i and word.head.tag_[:2] == "VB"
    return word.is_space or (word.dep_ == "cc" and word.lower_ in ("and", "but", "yet"))


def _joined(tree: Tree, pieces: list[Piece], verb: Word) -> tuple[str, list[Word]]:
    source, text, previous = tree.text, "", -1
    words: list[Word] = []
    for start, end, spelling in pieces:
        if start == end and not spelling:
            continue
        first, last = tree[start], tree[end - 1]
        if spelling:
            own = spelling.upper() if verb.text.isupper() else spelling
        else:
            own = source[first.idx : end_char(last)]
            if text and first.is_title and (first.is_sent_start or is_filler(tree[start - 1])):
                own = quoted([first]) + own[len(first.text) :]
        if start == previous and not spelling:
            is_tight = not tree[start - 1].whitespace_
        else:
            is_tight = not spelling and _clings(first) or text.endswith(("(", "“"))
        text += own if is_tight else f" {own}"
        words += tree[start:end]
        previous = end if start < end else -1
    if "  " in text or not text.isprintable():
        return " ".join(text.split()), [word for word in words if not word.is_space]
    return text.strip(), [word for word in words if not word.is_space]


def _clings(word: Word) -> bool:
    """To the word before it."""
    if word.tag_ in (",", ".", "POS") or word.text in (";", ":"):
        return True
    return word.text in CLOSING and (word.text not in OPENING or word.tag_ == "''")
