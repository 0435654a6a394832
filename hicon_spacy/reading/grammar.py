"""Tense, voice and number, as the parse shows them."""

from typing import NamedTuple

from ..network.forest import SUBJECTS
from ..words import word_set
from .phrases import child
from .tree import Node

__all__ = ["AUXILIARIES", "SUBJECTS"]

AUXILIARIES = ("aux", "auxpass")
FINITE_TAGS = ("VBD", "VBP", "VBZ", "MD")
PLURAL_WORDS = word_set("""we us you they them these those both many several few others""")
PHASE_VERBS = ("begin", "continue", "proceed", "start")
# What follows these is over and done: "ended up selling it".
OUTCOME_VERBS = ("admit", "end", "finish", "regret", "remember", "wind")
MAX_CLIMB = 20


class Tense(NamedTuple):
    past: bool = False
    progressive: bool = False
    perfect: bool = False  # with `past`, "had sold"
    used_to: bool = False


def is_finite(verb: Node) -> bool:
    return verb.tag_ in FINITE_TAGS or (child(verb, *AUXILIARIES) or verb).tag_ in FINITE_TAGS


def is_contracted_perfect(verb: Node) -> bool:
    """Parsers take "he's sold it" for a passive, but that has no object."""
    auxiliary = child(verb, "auxpass")
    return auxiliary is not None and auxiliary.norm_ == "'s" and child(verb, "dobj") is not None


def is_past(verb: Node) -> bool:
    """The perfect counts as past. A verb without a tense takes that of its clause."""
    for _ in range(MAX_CLIMB):
        group = [word for word in verb.lefts if word.dep_ in AUXILIARIES]
        if any("have" in (word.lemma_, word.norm_) for word in group) or (
            group and is_contracted_perfect(verb)
        ):
            return True
        tag = (group[0] if group else verb).tag_
        if tag in FINITE_TAGS or (tag == "VBN" and (group or verb.dep_ != "conj")):
            return tag in ("VBD", "VBN")
        verb = verb.head
    return False


def is_passive(verb: Node) -> bool:
    if child(verb, "auxpass", "nsubjpass", "agent"):
        return not is_contracted_perfect(verb)
    if verb.tag_ != "VBN" or child(verb, "aux", "nsubj"):
        return False
    return not (verb.dep_ == "conj" and child(verb.head, "aux") and not child(verb.head, "auxpass"))


def is_progressive(verb: Node) -> bool:
    """Under way, so that its result may never come: "is buying", "the man crossing"."""
    if verb.dep_ == "xcomp" and verb.head.lemma_ in PHASE_VERBS:
        return True
    if verb.tag_ == "VBG":
        is_done = verb.dep_ in ("xcomp", "advcl") and verb.head.lemma_ in OUTCOME_VERBS
        return verb.dep_ != "pcomp" and not (is_done and not child(verb, "mark", "aux"))
    # In "is being filled and taken", the second verb shares the auxiliaries.
    first = verb.head if verb.dep_ == "conj" and not child(verb, *AUXILIARIES) else verb
    return verb.tag_ == "VBN" and any(word.lower_ == "being" for word in first.lefts)


def tense(verb: Node) -> Tense:
    """ "has sold it and left" and "has managed to leave" pass their perfect on."""
    progressive = is_progressive(verb)
    for _ in range(MAX_CLIMB):
        first = child(verb, *AUXILIARIES)
        if first is not None and first.tag_ != "TO":
            is_perfect = "have" in (first.lemma_, first.norm_) or is_contracted_perfect(verb)
            if is_perfect and first.tag_ in FINITE_TAGS:
                return Tense(first.tag_ == "VBD", progressive, perfect=True)
            break
        if verb.dep_ not in ("conj", "xcomp") or child(verb, *SUBJECTS):
            break
        if first is not None and verb.head.lower_ == "used" and verb.head.i + 1 == first.i:
            return Tense(past=True, used_to=not is_passive(verb.head))
        if verb.tag_ in FINITE_TAGS:
            break
        verb = verb.head
    return Tense(is_past(verb), progressive)


def is_plural(noun: Node) -> bool:
    joiner = child(noun, "cc")
    if joiner is not None and joiner.lower_ == "and":
        return True
    if noun.ent_type_ == "PERSON":
        return False
    if noun.tag_ == "CD":
        return noun.lower_ not in ("one", "1")
    return noun.tag_ in ("NNS", "NNPS") or noun.lower_ in PLURAL_WORDS


def form_of_be(subject: str, *, plural: bool, past: bool) -> str:
    if past:
        return "were" if plural else "was"
    return "am" if subject == "I" else "are" if plural else "is"
