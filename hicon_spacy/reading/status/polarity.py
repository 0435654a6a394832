"""Whether a sentence stays true when a noun gives way to a more general or more specific one.

The direction of a noun is the product of its quantifier's and of every operator above it.
"""

from typing import Literal

from ...words import word_set
from ..grammar import MAX_CLIMB, SUBJECTS, is_plural
from ..tree import Word
from .cue_words import NEGATIVE_WORDS, SCARCITY
from .main_clauses import is_statement
from .negation import first_word, is_negative_phrase
from .quantifiers import (
    ANY,
    BARE,
    DEFINITE,
    DOWN,
    INDEFINITE,
    NEITHER,
    OPERATORS,
    SPECIFIC,
    UNIVERSAL,
    UP,
    Quantifier,
    quantified,
    quantifier,
)
from .reader import StatusReader
from .readings import ASSERTED, NEGATED, UNCERTAIN, Reading
from .verb_words import STATIVE_VERBS

Polarity = Literal["upward", "downward", "neither"]
NAMES: dict[int, Polarity] = {UP: "upward", DOWN: "downward", NEITHER: "neither"}

MAX_OPERATORS = 4
NOMINAL_TAGS = word_set("CD DT NN NNP NNPS NNS PRP")
TRIGGERS = OPERATORS | NEGATIVE_WORDS | SCARCITY
PHRASES = frozenset({*SUBJECTS, "dobj", "dative", "attr", "prep", "agent", "npadvmod"})
PREPOSITIONS = {
    "without": DOWN,
    **dict.fromkeys(word_set("against before besides but despite except than unlike"), NEITHER),
}
# What a verb does to its object. "likes dogs" says nothing of other animals.
VERBS = {
    "lack": DOWN,
    **dict.fromkeys(word_set("avoid ban deny forbid miss prevent prohibit refuse"), NEITHER),
}
KIND_VERBS = word_set("admire adore dislike enjoy fear hate like love prefer respect trust")
# What a verb does to a complement of whose truth it implies nothing.
ATTITUDES = {
    **dict.fromkeys(("deny", "doubt", "forbid", "hesitate"), DOWN),
    **dict.fromkeys(
        word_set(
            """acknowledge add admit agree allege announce appear argue assert attempt believe claim
            conclude confess confirm decide declare expect go have insist intend need plan promise
            reply report say seem state suspect tell testify think try want write"""
        ),
        UP,
    ),
}


def polarity(statuses: StatusReader, predicate: Word, root: Word, head: Word) -> Polarity:
    """Of `head`, the noun that carries the concept in the argument that `root` heads."""
    # A tagger takes many a new word for an adjective, even where it stands as an object.
    is_object = head.dep_ in ("dobj", "pobj") and head.tag_ in ("JJ", "FW", "RB", "VB")
    if head.tag_ not in NOMINAL_TAGS and (not is_object or head.lower_ in TRIGGERS):
        return "neither"
    is_own = root.head is predicate and predicate.pos_ == "VERB"
    clause = statuses.reading(predicate) if is_own else statuses.clause_above(root)
    if clause is None:
        clause = statuses.reading(root)
    return "neither" if clause.is_asked else NAMES[_of_noun(head, clause)]


def _of_noun(noun: Word, clause: Reading) -> int:
    """Climbs to the clause's verb, through any phrase that the noun helps to restrict."""
    own, word = quantified(noun)
    if own is DEFINITE:  # it names the same thing wherever it stands, unless a quantifier binds it
        is_bound = word.left_edge.lower_ in ("his", "her", "its", "their") and any(
            operator.dep_ in SUBJECTS for operator, _ in _operators(clause)
        )
        return NEITHER if is_bound else UP
    around, outer, verb = UP, own, clause.word
    for _ in range(MAX_CLIMB):
        owner = word.head
        if owner is verb or word is verb:
            break
        if owner.pos_ == "ADP" or word.dep_ == "conj":
            word = owner
        elif owner.pos_ in ("NOUN", "PROPN", "PRON", "NUM"):
            outer, word = quantified(owner)
            if outer is DEFINITE:
                return NEITHER if is_plural(owner) else _combined(own, around)
            around *= outer.noun
        else:
            word = owner
            around *= owner.dep_ in ("acomp", "advmod") and owner.tag_ in ("JJ", "RB")
        around *= PREPOSITIONS.get(word.lower_, UP)
    else:
        return NEITHER
    if word is not verb:
        around *= _in_clause(word, outer, clause)
    return _combined(own, around * _of_clause(clause))


def _combined(own: Quantifier, around: int) -> int:
    # "any" is "some" under a negation, and "every" elsewhere.
    return -abs(around) if own is ANY else own.noun * around


def _in_clause(phrase: Word, own: Quantifier, clause: Reading) -> int:
    """What the verb and its other phrases do to one phrase."""
    is_subject = phrase.dep_ in SUBJECTS
    if is_subject and (own is BARE or own is INDEFINITE) and _is_generic(own, clause):
        return NEITHER
    direction = UP
    if phrase.dep_ in ("dobj", "nsubjpass"):
        is_kind = own is BARE and clause.lemma in KIND_VERBS
        direction = NEITHER if is_kind else VERBS.get(clause.lemma, UP)
    for operator, effect in _operators(clause):
        if operator is phrase:
            continue
        is_verbal = operator.dep_ not in PHRASES
        if operator.i < phrase.i:
            direction *= NEITHER if own is SPECIFIC and is_verbal else effect
        elif not is_subject or (is_verbal and own in (UNIVERSAL, BARE, ANY)):
            return NEITHER  # "All dogs do not bark" has two readings
    return direction


def _is_generic(own: Quantifier, clause: Reading) -> bool:
    """ "Dogs bark" and "A dog has four legs" are not about animals at large."""
    if clause.word.tag_ == "VBG" or clause.openers or not clause.is_finite:
        return False
    is_state = clause.lemma in STATIVE_VERBS
    if own is BARE:
        return is_state or not clause.is_past
    is_placed = clause.lemma == "be" and clause.predicative is None  # "A dog is in the yard"
    is_rule = clause.is_modal or clause.negations > 0 or (is_state and not is_placed)
    return is_rule and not clause.is_past


def _operators(clause: Reading) -> list[tuple[Word, int]]:
    """The children of the verb that turn or block the direction of what follows them."""
    if clause.operators is None:
        clause.operators = found = []
        subject = clause.subject
        # The "at most" of a subject counts once, also where the parser hangs it on the verb.
        stray = range(first_word(subject).i, subject.left_edge.i) if subject else ()
        for word in clause.word.children:
            if word.i in stray:
                continue
            phrase = word.rights[0] if word.pos_ == "ADP" and word.rights else word
            is_marked = phrase.left_edge.lower_ in TRIGGERS or phrase.lower_ in TRIGGERS
            is_marked |= word is subject and bool(stray)
            if is_marked and (effect := _effect(word, phrase)) != UP:
                found.append((word, effect))
        if len(found) > MAX_OPERATORS or (clause.negations and not found):
            found[:] = [(clause.word.left_edge, NEITHER)]
    return clause.operators


def _effect(word: Word, phrase: Word) -> int:
    if word.dep_ in PHRASES:
        is_aside = phrase.left_edge.lower_ in ("no", "nothing") and not is_negative_phrase(word)
        scope = quantifier(phrase).scope
        return UP if is_aside and word is not phrase else scope
    if word.dep_ not in ("neg", "advmod", "preconj", "cc", "aux") or word.i > word.head.i + 1:
        return UP
    if word.lower_ == "only":
        return NEITHER
    is_scarce = word.lower_ in SCARCITY or word.left_edge.lower_ in SCARCITY
    is_joiner = word.dep_ == "cc" and word.i > word.head.i
    return DOWN if is_scarce or (is_negative_phrase(word) and not is_joiner) else UP


def _of_clause(clause: Reading) -> int:
    """The direction of the place in which a whole clause stands."""
    if clause.direction is not None:
        return clause.direction
    chain = [clause]
    while (above := chain[-1].above) is not None and above.direction is None:
        chain.append(above)
    for own in reversed(chain):
        own.direction = direction = NEITHER if own.is_asked else _link(own)
    return direction


def _link(clause: Reading) -> int:
    above, word = clause.above, clause.word
    if above is None or (clause.is_main and word.dep_ != "conj"):
        is_stated = clause.footing == ASSERTED and is_statement(clause)
        return UP if is_stated else NEITHER
    outer = _of_clause(above)
    if clause.is_main:
        return outer * _of_conjunct(clause, above)
    if word is above.condition:
        is_plain = clause.openers[:1] in (("if",), ("when",), ("whenever",)) or clause.is_inverted
        return -outer if is_plain and word.left_edge.lower_ != "only" else NEITHER
    if word.dep_ in ("relcl", "acl", "amod") and not clause.signature:
        return _of_modifier(clause, above)
    inside = outer
    for _, effect in _operators(above):
        inside *= effect
    if word.dep_ == "advcl" or clause.signature[:2] == "++":
        is_plain = len(clause.signature) < 3 and "before" not in clause.openers
        return UP if is_plain and inside == UP and clause.status != UNCERTAIN else NEITHER
    if word.left_edge.tag_[:1] == "W" or word.left_edge.lower_ in ("if", "whether"):
        return NEITHER
    sign = clause.signature[:1]
    if sign in ("+", "-"):
        return inside if sign == "+" else -inside
    return inside * ATTITUDES.get(word.head.lemma_, NEITHER)


def _of_conjunct(clause: Reading, first: Reading) -> int:
    """What the operators of the first conjunct do to a later one."""
    if clause.subject is not None:
        return DOWN if first.joiner == "nor" and not clause.negations else UP
    direction = UP
    for operator, effect in _operators(first):
        if operator.dep_ in SUBJECTS or (operator.i < first.word.i and clause.status == NEGATED):
            direction *= effect if not clause.negations or operator.dep_ in SUBJECTS else UP
        elif operator.i < first.word.i and clause.status == UNCERTAIN:
            return NEITHER
    return direction


def _of_modifier(clause: Reading, above: Reading) -> int:
    noun = clause.word.head
    if quantifier(noun) is not DEFINITE:
        return _of_noun(noun, above)
    # "The men who bought dogs" may be fewer than those who bought animals.
    edge = clause.word.left_edge
    is_aside = edge.is_punct or (edge.i > 0 and edge.nbor(-1).is_punct)
    return UP if is_aside or not is_plural(noun) else NEITHER
