"""Clause marks read by rule from a good parse. The network learns from them.

The marks say how a clause is built. Whether it is true on its own is for the splitter to judge.
"""

from ..grammar import AUXILIARIES, SUBJECTS, is_finite
from ..phrases import child
from ..tree import Sentence, Tree, Word
from .coordination import ARGUMENT_DEPS, conjuncts
from .noun_clauses import apposed
from .parts import EACH, HEAD, KEEP, OBJECT, SUBJECT, Marks
from .pieces import extent
from .verb_clauses import controller, governor
from .words import RELATIVE_PRONOUNS, SETTINGS

CLAUSE_DEPS = ("conj", "relcl", "acl", "advcl", "xcomp", "ccomp")
# A longer "sentence" is a list or a table. Leaving it whole keeps time linear in any text.
MAX_SENTENCE = 150


def taught_marks(tree: Tree) -> dict[int, Marks]:
    """By the token number of each predicate that has any."""
    return {
        word.i: marks
        for sentence in tree.sents
        if can_be_split(sentence)
        for word in sentence.words
        if (marks := clause_marks(word))
    }


def can_be_split(sentence: Sentence) -> bool:
    return len(sentence.words) <= MAX_SENTENCE


def clause_marks(word: Word) -> Marks:
    """Empty unless the word heads a clause below the root, or a coordination that comes apart."""
    if word.dep_ in ARGUMENT_DEPS:
        members = conjuncts(word) if len(word.rights) > 1 else None
        return {members[1].i: EACH} if members else {}
    if word.dep_ == "appos":
        return {word.i: HEAD, word.head.i: SUBJECT} if apposed(word) else {}
    if word.dep_ not in CLAUSE_DEPS or not word.tag_.startswith("VB"):
        return {}
    taken = _taken(word)
    return {word.i: HEAD, **taken} if taken else {}


def _taken(verb: Word) -> Marks | None:
    """Its subject, and what it takes from outside its phrase."""
    subject = child(verb, *SUBJECTS)
    if verb.dep_ == "relcl":
        return _relative(verb, subject) if is_finite(verb) else None
    if subject is not None:
        stands = verb.dep_ == "ccomp" or (is_finite(verb) and verb.dep_ in ("conj", "advcl"))
        return {subject.i: SUBJECT} if stands else None
    if verb.dep_ == "conj":
        return _conjunct(verb)
    if verb.dep_ == "xcomp":
        subject = controller(verb, _subject(governor(verb)))
    elif verb.tag_ in ("VBG", "VBN") and not is_finite(verb):
        subject = verb.head if verb.dep_ == "acl" else _subject(verb.head)
    return {subject.i: SUBJECT} if subject else None


def _subject(verb: Word) -> Word | None:
    if not verb.tag_.startswith("VB"):
        return None
    if verb.dep_ not in CLAUSE_DEPS:
        return child(verb, *SUBJECTS)
    return next((verb.doc[i] for i, mark in (_taken(verb) or {}).items() if mark == SUBJECT), None)


def _conjunct(verb: Word) -> Marks | None:
    if (subject := _subject(verb.head)) is None:
        return None
    first = verb.head
    while first.dep_ == "conj" and not child(first, *SUBJECTS, *AUXILIARIES):
        first = first.head
    shared: tuple[str, ...]
    if not is_finite(verb):
        shared = ("aux", "neg") if child(verb, *AUXILIARIES) else (*AUXILIARIES, "neg")
    else:
        shared = ("neg",) if (child(verb.head, "cc") or verb).lower_ in ("or", "nor") else ()
    kept = {word.i: KEEP for word in first.lefts if word.dep_ in shared and word.tag_ != "TO"}
    return {subject.i: SUBJECT, **kept}


def _relative(verb: Word, subject: Word | None) -> Marks | None:
    if subject is None:
        return None
    if subject.lower_ in RELATIVE_PRONOUNS and subject.i == extent(verb)[0]:
        return {verb.head.i: SUBJECT}
    opening = verb.doc[extent(verb)[0]]
    if opening.tag_.startswith("W") and opening.lower_ not in (*RELATIVE_PRONOUNS, *SETTINGS):
        return None
    return {subject.i: SUBJECT, verb.head.i: OBJECT}
