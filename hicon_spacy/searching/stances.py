"""How far a text stands by an event. It refines the event's status by who makes the claim."""

from enum import IntEnum

from spacy.tokens import Token

from ..concepts.concept import PERSON
from ..concepts.terms import LOCATION
from ..reading.frames import OBJECT, SUBJECT
from ..reading.grammar import MAX_CLIMB, is_plural
from ..reading.phrases import child
from ..reading.status.noun_words import UNREALISED
from ..reading.status.verb_words import CLAIM_VERBS, EMOTION_VERBS
from ..words import word_set
from .clauses import Clause
from .things import Things

# Unlike "claim" and "believe", they cast no doubt on what follows them.
PLAIN_SAYING = word_set(
    "acknowledge add admit announce confirm disclose note report reveal say state tell"
)
SPEAKERS = {"it": ("wn:group.n.01", LOCATION), "he": (PERSON,), "she": (PERSON,), "i": (PERSON,)}


class Stance(IntEnum):
    ASSERTED = 0
    OWN_WORD = 1  # "Acme said it bought Zeta"
    HEARSAY = 2
    UNCERTAIN = 3
    DENIED = 4
    OWN_DENIAL = 5
    NEGATED = 6

    def status(self, *, is_negated_query: bool) -> str:
        """As a hit shows it."""
        claims = (
            (self.DENIED, self.OWN_DENIAL) if is_negated_query else (self.OWN_WORD, self.HEARSAY)
        )
        if self in claims:
            return "reported"
        return self.name.lower() if self in (self.ASSERTED, self.NEGATED) else "uncertain"


def accepted(*, is_negated_query: bool, reported: bool, uncertain: bool) -> list[Stance]:
    if is_negated_query:
        return [Stance.NEGATED, Stance.OWN_DENIAL, *[Stance.DENIED] * (reported or uncertain)]
    if uncertain:
        return [stance for stance in Stance if stance != Stance.NEGATED]
    return [Stance.ASSERTED, Stance.OWN_WORD, *[Stance.HEARSAY] * reported]


def resolve_speaker(clause: Clause, things: Things) -> None:
    """In "Acme said it won", an "it" that the pipeline has left open is Acme."""
    claimant = clause.event.claimant
    for number, part in enumerate(clause.parts if claimant else ()):
        kinds = SPEAKERS.get(part.head.lower_)
        if claimant and kinds and part.head.dep_ in ("nsubj", "nsubjpass"):
            speaker = claimant.root
            thing = things.at(speaker)
            is_lone_name = thing.name and len(thing.readings) > 1 and kinds == SPEAKERS["it"]
            if (thing.is_a(*kinds) or is_lone_name) and (thing.name or not is_plural(speaker)):
                clause.parts[number] = part._replace(head=speaker)


def stance_of(clause: Clause, things: Things) -> Stance:
    event = clause.event
    if event.status != "uncertain":
        return Stance.ASSERTED if event.status == "asserted" else Stance.NEGATED
    if event.claimed == "asserted":
        is_own = _is_doer(clause, things) and _is_plainly_said(event.predicate)
        return Stance.OWN_WORD if is_own else Stance.HEARSAY
    if event.claimed == "negated":
        return Stance.OWN_DENIAL if _is_doer(clause, things) else Stance.DENIED
    return Stance.ASSERTED if event.claimed is None and _is_named(clause) else Stance.UNCERTAIN


def _is_plainly_said(word: Token) -> bool:
    for _ in range(MAX_CLIMB):
        word = word.head
        if word.pos_ == "VERB" and (word.lemma_ in CLAIM_VERBS or word.lemma_ in PLAIN_SAYING):
            return word.lemma_ in PLAIN_SAYING
    return False


def _is_doer(clause: Clause, things: Things) -> bool:
    """The claimant is, or something of theirs. What others are said to have done is a charge."""
    claimant, doer = clause.event.claimant, clause.part(SUBJECT) or clause.part(OBJECT)
    if claimant is None or doer is None:
        return False
    owner = child(doer.mention, "poss")
    if doer.head.lower_ == "we" or (owner is not None and owner.lower_ in ("its", "our")):
        return True
    return things.at(doer.head).head == things.at(claimant.root).head


def _is_named(clause: Clause) -> bool:
    """A heading or a caption takes it for granted: "The takeover of Cadbury by Kraft"."""
    noun = clause.event.predicate
    if noun.dep_ != "ROOT" or not (clause.part(SUBJECT) and clause.part(OBJECT)):
        return False
    is_definite = noun.left_edge.lower_ == "the" or child(noun, "poss") is not None
    return is_definite and not any(map(_may_undo, noun.sent))


def _may_undo(word: Token) -> bool:
    """What "surprised investors" has happened, though parsers take the two words for a noun."""
    if word.tag_ == "VBD" and word.lemma_ in EMOTION_VERBS:
        return False
    return word.pos_ in ("VERB", "AUX") or word.lower_ in UNREALISED or word.text == "?"
