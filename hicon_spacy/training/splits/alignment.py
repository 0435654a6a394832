"""From a split's parse back to its source: which events it keeps, and which marks it implies."""

from collections import defaultdict

from ...network.candidates import NOT_PREDICATES
from ...reading.clauses.coordination import ARGUMENT_DEPS, owner
from ...reading.clauses.parts import EACH, HEAD, KEEP, OBJECT, SUBJECT, Marks
from ...reading.clauses.teacher import CLAUSE_DEPS
from ...reading.grammar import AUXILIARIES, SUBJECTS, is_finite
from ...reading.phrases import child
from ...reading.tree import Sentence, Tree, Word

CONTEXT = 3


def event_verbs(tree: Tree) -> list[Word]:
    return [w for w in tree if w.tag_.startswith("VB") and w.dep_ not in NOT_PREDICATES]


def origins(source: Tree, split: Tree) -> dict[Word, Word]:
    """The word of the source that each word of the split copies: the one in the likest company."""
    places: dict[str, set[Word]] = defaultdict(set)
    for word in source:
        for key in _keys(word):
            places[key].add(word)
    found = {}
    for word in split:
        if options := sorted(set().union(*(places[key] for key in _keys(word)))):
            found[word] = max(options, key=lambda option: _likeness(option, word))
    return found


def _keys(word: Word) -> tuple[str, str]:
    return word.lower_, word.lemma_.lower()


def _likeness(one: Word, other: Word) -> int:
    """The number of equal neighbours. Those that follow count double, as subjects are repeated."""
    score = 0
    for step, weight in ((-1, 1), (1, 2)):
        for distance in range(1, CONTEXT + 1):
            i, j = one.i + step * distance, other.i + step * distance
            is_inside = 0 <= i < len(one.doc) and 0 <= j < len(other.doc)
            if not is_inside or one.doc[i].lower_ != other.doc[j].lower_:
                break
            score += weight
    return score


def implied_marks(split: Tree, origin: dict[Word, Word]) -> dict[int, Marks]:
    """Only for what the split takes apart: that it leaves a clause in place proves nothing."""
    marks: dict[int, Marks] = {}
    copies: dict[Word, list[set[Word]]] = defaultdict(list)
    for sentence in split.sents:
        copied = {origin[word] for word in sentence.words if word in origin}
        if clause := _clause_marks(sentence, origin, copied):
            marks[clause[0].i] = clause[1]
        if sentence.root in origin:
            copies[origin[sentence.root]].append(copied)
    for verb, versions in copies.items():
        for first in set().union(*versions):
            second = child(first, "conj")
            if second and first.dep_ in ARGUMENT_DEPS and owner(first) is verb:
                held = {(first in own, second in own) for own in versions}
                if {(True, False), (False, True)} <= held:
                    marks[first.i] = {second.i: EACH}
    return marks


def _clause_marks(
    sentence: Sentence, origin: dict[Word, Word], copied: set[Word]
) -> tuple[Word, Marks] | None:
    root = sentence.root
    subject, description = child(root, *SUBJECTS), child(root, "attr")
    if subject is None or subject not in origin:
        return None
    if root.lemma_ == "be" and description is not None and description in origin:
        for noun, other in ((description, subject), (subject, description)):
            if origin[noun].dep_ == "appos" and origin[noun].head is origin[other]:
                return origin[noun], {origin[noun].i: HEAD, origin[other].i: SUBJECT}
    verb = origin.get(root)
    if verb is None or verb.dep_ not in CLAUSE_DEPS or not verb.tag_.startswith("VB"):
        return None
    own = child(verb, *SUBJECTS)
    doer = own if own is not None and own.lower_ == subject.lower_ else origin[subject]
    if own not in (None, doer) and not (verb.dep_ == "relcl" and doer is verb.head):
        return None  # the split has named a pronoun's antecedent
    if verb.dep_ == "conj" and own is None and doer.head.dep_ not in ("ROOT", "conj"):
        return None  # sets that were split by a program often lend the nearest subject
    if doer.head is not verb and doer.i > verb.i and verb.dep_ != "advcl":
        return None  # a pronoun of the split's own, which the source happens to have later
    marks = {verb.i: HEAD, doer.i: SUBJECT}
    if verb.dep_ == "relcl" and verb.head is not doer:
        if verb.head not in copied:
            return None
        marks[verb.head.i] = OBJECT
    if verb.dep_ == "conj" and own is None and not is_finite(verb):
        group = {word.lower_ for word in root.lefts if word.dep_ in (*AUXILIARIES, "neg")}
        group -= {word.lower_ for word in verb.lefts}
        marks |= {word.i: KEEP for word in doer.head.lefts if word.lower_ in group}
    return verb, marks
