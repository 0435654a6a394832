"""Whether a sentence stays true when a word gives way to a more general or more specific one.

The direction of a word is the product of its quantifier's and of every operator above it. Where
only the usual reading of an operator has a direction, its factor is less than 1.
"""

from math import prod
from typing import Literal

from ...words import word_set
from ..grammar import AUXILIARIES, MAX_CLIMB, SUBJECTS, is_plural, is_progressive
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
    PERHAPS,
    SPECIFIC,
    UNIVERSAL,
    UP,
    USUALLY,
    Quantifier,
    quantified,
    quantifier,
)
from .reader import StatusReader
from .readings import ASSERTED, NEGATED, UNCERTAIN, Reading
from .verb_words import STATIVE_VERBS

Polarity = Literal["upward", "downward", "neither"]
NAMES: dict[float, Polarity] = {UP: "upward", DOWN: "downward"}

MAX_OPERATORS = 4
NOMINAL_TAGS = word_set("CD DT NN NNP NNPS NNS PRP")
TRIGGERS = OPERATORS | NEGATIVE_WORDS | SCARCITY
PHRASES = frozenset({*SUBJECTS, "dobj", "dative", "attr", "prep", "agent", "npadvmod"})
NOUN_PARTS = ("NOUN", "PROPN", "PRON", "NUM")
PREPOSITIONS: dict[str, float] = {
    "without": DOWN,
    **dict.fromkeys(("against", "before", "despite"), USUALLY),
    **dict.fromkeys(word_set("besides but except than unlike"), NEITHER),
}
CONDITIONS = {"unless": USUALLY, **dict.fromkeys(("after", "as", "once", "provided"), -USUALLY)}
# What a verb does to its object. "likes dogs" says nothing of other animals.
VERBS: dict[str, float] = {
    "lack": DOWN,
    "miss": USUALLY,
    **dict.fromkeys(word_set("avoid ban deny forbid prevent prohibit refuse"), USUALLY * DOWN),
}
KIND_VERBS = {
    **dict.fromkeys(word_set("admire adore enjoy like love prefer respect trust"), USUALLY),
    **dict.fromkeys(("dislike", "fear", "hate"), USUALLY * DOWN),
}
# What a verb does to a complement of whose truth it implies nothing.
ATTITUDES: dict[str, float] = {
    **dict.fromkeys(
        word_set(
            """afraid ban cease difficult dislike fear forbidden hard hate illegal impossible
            prohibit quit reluctant stop unable unlikely unwilling"""
        ),
        USUALLY * DOWN,
    ),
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
    return "neither" if clause.is_asked else NAMES.get(_of_noun(head, clause), "neither")


def direction(statuses: StatusReader, word: Word) -> float:
    """Of any word, and so of whatever narrows it: above 0 if upward, below 0 if downward."""
    if word.pos_ in NOUN_PARTS or word.dep_ in ("nsubj", "nsubjpass", "dobj", "pobj"):
        for _ in range(MAX_CLIMB):  # "cats" in "no dogs or cats"
            if word.dep_ != "conj" or word.head.pos_ != "NOUN" or quantifier(word) is not BARE:
                break
            word = word.head
        own, top = quantified(word)
        return _in_phrase(own, top, place(statuses, top))
    around = place(statuses, word)
    return around * _of_operators(statuses.reading(word)) if _is_verb(word) else around


def place(statuses: StatusReader, word: Word) -> float:
    """The direction of the whole phrase that a word heads, with its quantifier or negation."""
    clause = None if _is_verb(word) else statuses.clause_above(word)
    if clause is None:
        return _of_clause(statuses.reading(word))
    own, top = quantified(word) if word.pos_ in NOUN_PARTS else (BARE, word)
    return NEITHER if clause.is_asked else _around(top, own, clause, is_anchored=False)


def _is_verb(word: Word) -> bool:
    """It heads a clause, whatever the tagger made of it."""
    if word.head is word:
        return word.pos_ not in NOUN_PARTS or any(w.dep_ in SUBJECTS for w in word.lefts)
    return word.tag_[:2] == "VB" and word.dep_ not in ("amod", "compound", "prep", *AUXILIARIES)


def _in_phrase(own: Quantifier, top: Word, around: float) -> float:
    """Under a negation, "the car" may be any car that fits the words."""
    if own is not DEFINITE:
        return _combined(own, around)
    return around * USUALLY if around < 0 or is_plural(top) else around or PERHAPS


def _of_operators(clause: Reading) -> float:
    return prod(effect for _, effect in _operators(clause))


def _of_noun(noun: Word, clause: Reading) -> float:
    own, word = quantified(noun)
    if own is DEFINITE:  # it names the same thing wherever it stands, unless a quantifier binds it
        is_bound = word.left_edge.lower_ in ("his", "her", "its", "their") and any(
            operator.dep_ in SUBJECTS for operator, _ in _operators(clause)
        )
        return NEITHER if is_bound else UP
    return _combined(own, _around(word, own, clause, is_anchored=True))


def _around(word: Word, outer: Quantifier, clause: Reading, *, is_anchored: bool) -> float:
    """Climbs to the clause's verb, through any phrase that the word helps to restrict.

    An anchored definite phrase names the same thing, whatever stands above it.
    """
    around: float = UP
    verb = clause.word
    for _ in range(MAX_CLIMB):
        owner = word.head
        if word.left_edge.lower_ == "if" and word.dep_ == "advcl" and word is not verb:
            return around * -USUALLY * _of_clause(clause)  # its verb is tagged as a noun
        if owner is verb or word is verb:
            break
        if owner.pos_ == "ADP" or word.dep_ == "conj":
            word = owner
        elif owner.pos_ in NOUN_PARTS:
            outer, word = quantified(owner)
            if outer is DEFINITE and is_anchored:
                return around * (USUALLY if is_plural(owner) else UP)
            if outer is ANY and not is_anchored:
                return around * _combined(ANY, _around(word, outer, clause, is_anchored=False))
            around *= outer.noun
        else:
            word = owner
            is_plain = owner.dep_ in ("acomp", "advmod") and owner.tag_ in ("JJ", "RB")
            around *= UP if is_plain else USUALLY
        around *= PREPOSITIONS.get(word.lower_, UP)
    else:
        return NEITHER
    if word is not verb:
        around *= _in_clause(word, outer, clause)
        if not _is_verb(verb) and word.dep_ != "conj":  # "No dogs in the park"
            around *= quantifier(verb).noun
    return around * _of_clause(clause)


def _combined(own: Quantifier, around: float) -> float:
    # "any" is "some" under a negation, and "every" elsewhere.
    return -abs(around) if own is ANY else own.noun * around


def _in_clause(phrase: Word, own: Quantifier, clause: Reading) -> float:
    """What the verb and its other phrases do to one phrase."""
    is_subject = phrase.dep_ in SUBJECTS
    if is_subject and (own is BARE or own is INDEFINITE) and _is_generic(own, clause):
        return PERHAPS
    direction: float = UP
    if phrase.dep_ in ("dobj", "nsubjpass"):
        is_kind = own is BARE and clause.lemma in KIND_VERBS
        direction = KIND_VERBS[clause.lemma] if is_kind else VERBS.get(clause.lemma, UP)
    for operator, effect in _operators(clause):
        if operator is phrase:
            continue
        is_verbal = operator.dep_ not in PHRASES
        if operator.i < phrase.i:
            direction *= effect * (USUALLY if own is SPECIFIC and is_verbal else UP)
        elif not is_subject:
            direction *= effect * (PERHAPS if phrase.i < clause.word.i else USUALLY)
        elif is_verbal and own in (UNIVERSAL, BARE, ANY):
            direction *= USUALLY  # "All dogs do not bark" has two readings
    return direction


def _is_generic(own: Quantifier, clause: Reading) -> bool:
    """ "Dogs bark" and "A dog has four legs" are not about animals at large."""
    if is_progressive(clause.word) or clause.openers or not clause.is_finite:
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
    if word.dep_ == "acomp" and word.left_edge.lower_ in SCARCITY:  # "is barely able to"
        return DOWN
    if word.dep_ not in ("neg", "advmod", "preconj", "cc", "aux") or word.i > word.head.i + 1:
        return UP
    if word.lower_ == "only":
        return NEITHER
    is_scarce = word.lower_ in SCARCITY or word.left_edge.lower_ in SCARCITY
    is_joiner = word.dep_ == "cc" and word.i > word.head.i
    return DOWN if is_scarce or (is_negative_phrase(word) and not is_joiner) else UP


def _of_clause(clause: Reading) -> float:
    """The direction of the place in which a whole clause stands."""
    if clause.direction is not None:
        return clause.direction
    chain = [clause]
    while (above := chain[-1].above) is not None and above.direction is None:
        chain.append(above)
    for own in reversed(chain):
        own.direction = direction = NEITHER if own.is_asked else _link(own)
    return direction


def _link(clause: Reading) -> float:
    above, word = clause.above, clause.word
    if above is None or (clause.is_main and word.dep_ != "conj"):
        is_stated = clause.footing == ASSERTED and is_statement(clause)
        return UP if is_stated else USUALLY
    outer = _of_clause(above)
    if clause.is_main:
        return outer * _of_conjunct(clause, above)
    if word is above.condition:
        is_plain = clause.openers[:1] in (("if",), ("when",), ("whenever",)) or clause.is_inverted
        if word.left_edge.lower_ == "only":
            return NEITHER
        return -outer if is_plain else outer * CONDITIONS.get(word.left_edge.lower_, NEITHER)
    if word.dep_ in ("relcl", "acl", "amod") and not clause.signature:
        return _of_modifier(clause, above)
    inside = outer * _of_operators(above)
    if word.left_edge.lower_ in ("whoever", "whatever"):
        return -USUALLY * outer
    if "before" in (*clause.openers, word.head.lower_):  # "left before anyone came"
        is_open = any(own.lower_.startswith(("any", "ever")) for own in word.children)
        return inside * (-USUALLY if is_open else PERHAPS)
    if word.dep_ == "advcl" or clause.signature[:2] == "++":
        is_plain = len(clause.signature) < 3
        if is_plain and inside == UP and clause.status != UNCERTAIN:
            return UP
        if "if" in clause.openers:
            return USUALLY * -outer
        stands_apart = clause.is_finite and word.dep_ == "advcl" and "when" not in clause.openers
        return USUALLY * (outer if stands_apart or word.i < above.word.i else inside)
    if word.left_edge.tag_[:1] == "W" or word.left_edge.lower_ in ("if", "whether"):
        return inside * (USUALLY if inside < 0 else PERHAPS)
    sign = clause.signature[:1]
    if sign in ("+", "-"):
        return inside if sign == "+" else -inside
    governor = above.predicative if word.head.lemma_ == "be" and above.predicative else word.head
    return inside * ATTITUDES.get(governor.lemma_, USUALLY)


def _of_conjunct(clause: Reading, first: Reading) -> float:
    """What the operators of the first conjunct do to a later one."""
    if clause.subject is not None:
        return DOWN if first.joiner == "nor" and not clause.negations else UP
    direction: float = UP
    for operator, effect in _operators(first):
        if operator.dep_ in SUBJECTS or (operator.i < first.word.i and clause.status == NEGATED):
            direction *= effect if not clause.negations or operator.dep_ in SUBJECTS else UP
        elif operator.i < first.word.i and clause.status == UNCERTAIN:
            direction *= USUALLY * (UP if clause.auxiliary or clause.negations else effect)
    return direction


def _of_modifier(clause: Reading, above: Reading) -> float:
    noun = clause.word.head
    if quantifier(noun) is not DEFINITE:
        return _of_noun(noun, above)
    if noun.dep_ == "attr" and above.negations:  # "is not the knife that I found"
        return USUALLY * _of_clause(above) * _of_operators(above)
    # "The men who bought dogs" may be fewer than those who bought animals.
    edge = clause.word.left_edge
    is_aside = edge.is_punct or (edge.i > 0 and edge.nbor(-1).is_punct)
    return UP if is_aside or not is_plural(noun) else USUALLY
