"""Clause marks read by rule from a good parse. The network learns from them."""

from .grammar import AUXILIARIES, SUBJECTS, is_finite
from .phrases import child
from .tree import Word

HEAD, SUBJECT, OBJECT, KEEP = "HEAD", "SUBJECT", "OBJECT", "KEEP"
MARKS = (HEAD, SUBJECT, OBJECT, KEEP)
RELATIVE_PRONOUNS = ("who", "whom", "which", "that")


def clause_marks(verb: Word) -> dict[int, str]:
    """The mark of each phrase in the verb's own clause; empty if it heads none."""
    borrowed = _borrowed(verb)
    if borrowed is None:
        return {}
    marks = {verb.i: HEAD, **borrowed}
    for word in verb.children:
        if not _only_links(word, verb):
            marks[word.i] = SUBJECT if word.dep_ in SUBJECTS else KEEP
    return marks


def _only_links(word: Word, verb: Word) -> bool:
    if word.dep_ in ("mark", "preconj") or (word.dep_ == "cc" and word.i < verb.i):
        return True
    if verb.dep_ == "advcl" and word.tag_ == "WRB":
        return True
    return word.lower_ in RELATIVE_PRONOUNS and word.i < verb.i and verb.dep_ == "relcl"


def _borrowed(verb: Word) -> dict[int, str] | None:
    """What the clause takes from outside the verb's phrase; None if it cannot stand alone."""
    has_subject = child(verb, *SUBJECTS) is not None
    if verb.dep_ == "ROOT":
        return {}
    if verb.dep_ == "conj" and verb.head.tag_.startswith("VB"):
        return _conjunct(verb, has_subject)
    if verb.dep_ == "relcl" and is_finite(verb):
        return _relative(verb, has_subject)
    if verb.dep_ in ("advcl", "parataxis") and has_subject and is_finite(verb):
        return {}
    if verb.tag_ in ("VBG", "VBN") and not has_subject and not child(verb, "mark", *AUXILIARIES):
        if verb.dep_ == "acl":
            return {verb.head.i: SUBJECT}
        if verb.dep_ == "advcl" and (subject := child(verb.head, "nsubj", "nsubjpass")):
            return {subject.i: SUBJECT}
    return None


def _conjunct(verb: Word, has_subject: bool) -> dict[int, str] | None:
    if has_subject:
        return {} if is_finite(verb) else None
    first = verb.head
    while first.dep_ == "conj" and not child(first, *SUBJECTS):
        first = first.head
    marks = clause_marks(first)
    shared = {i: mark for i, mark in marks.items() if mark == SUBJECT}
    if not is_finite(verb):
        group = [word for word in first.lefts if word.dep_ in (*AUXILIARIES, "neg")]
        shared |= {word.i: KEEP for word in group}
    return shared if SUBJECT in shared.values() else None


def _relative(verb: Word, has_subject: bool) -> dict[int, str] | None:
    opening = next(
        (word for word in sorted(verb.subtree) if not word.is_punct and not word.is_space), verb
    )
    if opening.lower_ in RELATIVE_PRONOUNS and opening.head == verb:
        gap = {"nsubj": SUBJECT, "nsubjpass": SUBJECT, "dobj": OBJECT}.get(opening.dep_)
        return {verb.head.i: gap} if gap else None
    # "the book she wrote"
    fills_object = not any(
        word.dep_ in ("dobj", "attr", "acomp", "xcomp", "ccomp") for word in verb.rights
    )
    stranded = any(word.dep_ == "prep" and not word.rights for word in verb.rights)
    plain = opening.tag_ not in ("WRB", "WP$", "WDT", "IN") and opening.dep_ != "mark"
    if has_subject and plain and fills_object and not stranded and not child(verb, "auxpass"):
        return {verb.head.i: OBJECT}
    return None
