"""Whether a phrase only narrows what it modifies, so that it can be left out or put in."""

from ...reading.clauses.words import COLLECTIVE_VERBS, COLLECTIVE_WORDS
from ...reading.frames import NARROWING
from ...reading.grammar import FINITE_TAGS, SUBJECTS
from ...reading.heads import PARTITIVES
from ...reading.status import cue_words
from ...reading.status.negation import is_negative_phrase
from ...reading.status.verb_words import REPORTING_VERBS
from ...reading.tree import Word
from ...words import word_set
from ..abstraction import BEINGS, MATERIALS, PRIVATIVE
from .passage import Passage
from .verdict import FAILED, Proof, step

SURE = 0.99
NEAR = 10  # words
# A plastic bag is a bag, but a plastic flower is no flower.
STUFFS = MATERIALS | word_set("paper plastic rubber stuffed")
IMITATED = (*BEINGS, "wn:weapon.n.01", "wn:plant_part.n.01")
FOOD = "wn:food.n.01"
NOT_SO = PRIVATIVE | word_set(
    """anti apparent aspiring assistant bogus deputy failed forged imagined likely non phony planned
    proposed pseudo purported putative quasi suspected vice wannabe"""
)
# With one of these, the clause no longer says that the thing is so.
UNDOING = (
    cue_words.HEDGES
    | cue_words.HEARSAY
    | cue_words.NEGATIVE_WORDS
    | cue_words.CONDITION_MARKS
    | NARROWING
    | word_set("according but formerly half least less mistakenly wrongly insufficiently")
) - {"no", "zero", "0"}
# They add nothing that could be false.
IDLE = word_set("actually anywhere even ever indeed really somewhere yet") | {"at all"}
# They comment on the whole statement, outside any negation.
COMMENTS = word_set(
    """already also anyway certainly clearly fortunately however just luckily moreover
    nevertheless obviously please sadly still surprisingly then therefore thus unfortunately"""
)
# Without its object, such a verb means something else.
NEEDS_OBJECT = word_set("be become do find get give have keep let make put run see set take want")
# Without an object, their subject is what changes: "broke the vase", "the vase broke".
CHANGE_VERBS = word_set(
    """bend boil bounce break burn burst change close collapse cool crack crash dissolve double drop
    drown dry empty end expand explode fill freeze grow hang heal improve increase melt move open
    rip roll shatter shrink shut sink smash snap spill spin split spread start stop tear wake"""
)
# Before a bare noun these are mostly figures of speech: "fell in love", "ran out of milk".
FIGURATIVE_VERBS = word_set("come fall go run stand")
SURROUNDINGS = ("wn:physical_entity.n.01", "wn:location.n.01", "wn:substance.n.01")
ASPECT_PARTICLES = word_set("along around away back down")
CONTRAST_MARKS = word_set("although because since though whereas")


def narrows(passage: Passage, word: Word) -> float:
    """The chance that the text with the phrase under this word implies the text without it."""
    lower, dep, head = word.lower_, word.dep_, word.head
    is_before_noun = dep in ("amod", "compound", "nmod") or head.tag_[:2] == "NN" and word < head
    if is_before_noun and lower not in ("only", "almost", "nearly", "not"):
        return _before_noun(passage, word, head)
    first = word.left_edge.nbor() if word.left_edge.is_punct and word.lefts else word.left_edge
    if lower in UNDOING or (first.lower_ in UNDOING and dep not in ("amod", "appos", "relcl")):
        return 0.0
    if head.tag_[:2] == "VB" and (_sets_apart(passage, word) or is_negative_phrase(word)):
        return 0.0
    if dep == "npadvmod" and head.tag_[:2] in ("JJ", "RB") and head.tag_[-1] != "R":
        return 0.2  # "two years old" is not old
    if _may_be_none(passage, word):
        return 0.0
    if dep == "dobj":
        is_needed = head.lemma_ in NEEDS_OBJECT or head.lemma_ in CHANGE_VERBS
        return 0.35 if is_needed else 0.9
    if dep == "prt":
        return 0.85 if lower in ASPECT_PARTICLES else 0.55
    if dep in ("acomp", "attr", "oprd", "ccomp", "xcomp", "csubj"):
        return 0.45 * (head.lemma_ not in NEEDS_OBJECT)
    if dep == "prep" and lower == "of" and head.lemma_ in PARTITIVES:
        return 0.8
    if _may_be_negated(word) or _is_figurative(passage, word):
        return 0.5
    return 0.7 if lower == "too" else SURE


def _is_figurative(passage: Passage, word: Word) -> bool:
    verb, noun = word.head, word.right_edge
    if verb.lemma_ not in FIGURATIVE_VERBS or word.i != verb.i + 1:
        return False
    if noun.tag_ != "NN" or noun.dep_ != "pobj" or noun.lefts:
        return False
    between = " ".join(own.lower_ for own in word.doc[word.i : noun.i])
    if between in ("in", "into"):
        return not passage.is_a(noun, *SURROUNDINGS)
    return between in ("for", "out of")


def is_passed_over(word: Word) -> bool:
    """It comes after "rather than" or "instead of", however those are parsed."""
    start = word.left_edge.i
    around = word.doc[max(start - 2, 0) : min(start + 2, word.i)]
    opening = " ".join(own.lower_ for own in around)
    return "rather than" in opening or "instead of" in opening


def _may_be_negated(word: Word) -> bool:
    """It follows a negated verb closely, although the parser gives it to an earlier one."""
    start = word.left_edge.i
    for before in reversed(word.doc[max(start - NEAR, word.head.i + 1) : start]):
        if before.is_punct or before.tag_ == "CC" or before.tag_ in FINITE_TAGS:
            break
        if before.dep_ == "neg":
            return before.head > word.head
    return False


def _may_be_none(passage: Passage, word: Word) -> bool:
    """Whoever ate few apples may not have eaten."""
    noun = word.rights[0] if word.dep_ in ("agent", "prep", "dative") and word.rights else word
    term = passage.amount_of.get(noun)
    is_open = term and term.amount and not term.amount.low and word.lower_ not in ("with", "for")
    return bool(is_open)


def _sets_apart(passage: Passage, word: Word) -> bool:
    """A condition, or a source: "in her dream", "he said"."""
    clause = passage.statuses.reading(word.head)
    inside = range(word.left_edge.i, word.right_edge.i + 1)
    marks = (clause.condition, clause.attribution)
    is_said = word.dep_ == "parataxis" and word.lemma_ in REPORTING_VERBS
    return is_said or any(mark is not None and mark.i in inside for mark in marks)


def before_noun(passage: Passage, word: Word) -> float:
    """Like `narrows`, for a word that stands right before a noun, however it is parsed."""
    return _before_noun(passage, word, word.nbor())


def _before_noun(passage: Passage, word: Word, noun: Word) -> float:
    lower = word.lower_
    if lower in STUFFS:
        return 0.2 if passage.is_a(noun, *IMITATED) else SURE
    if lower in NOT_SO or lower in UNDOING or word.left_edge.lower_ in ("would", "so", "non"):
        return 0.0
    if noun.pos_ == "PROPN" and word.pos_ == "PROPN":  # "New York" is not York
        return 0.97 if noun.ent_type_ == "PERSON" else 0.9 * (noun.ent_iob_ != "I") or 0.45
    if word in passage.listed_words(noun) and not passage.is_kind_of_head(noun):
        # "credit card" and "fried rice" are literal more often than "red tape" and "sea lion".
        is_literal = word.tag_[:2] == "NN" and not passage.is_a(noun, *BEINGS, FOOD)
        return 0.8 if is_literal or word.tag_ in ("VBN", "VBG") else 0.45
    return SURE


def is_aside(word: Word) -> bool:
    """It tells more of a thing that is already picked out: "Bob, who left,"."""
    if word.lower_ in COMMENTS or word.dep_ in ("intj", "appos"):
        return True
    edge = word.left_edge
    is_set_off = edge.is_punct or (edge.i > 0 and edge.nbor(-1).text in (",", "("))
    if word.dep_ == "advcl":
        return edge.lower_ in CONTRAST_MARKS
    is_named = word.head.ent_type_ == "PERSON" and word.dep_ in ("compound", "amod")
    return is_named or (word.dep_ == "relcl" and is_set_off)


def is_joint(first: Word) -> bool:
    """What is said of the conjuncts may hold only of them together: "Tom and Ann met"."""
    head = first.head
    if head.lower_ in ("between", "among") or head.lemma_ in COLLECTIVE_VERBS:
        return True
    if first.dep_ not in SUBJECTS:
        return False
    is_alone = head.lemma_ in ("meet", "agree", "collide", "differ") and len(head.rights) < 2
    return is_alone or any(word.lower_ in COLLECTIVE_WORDS - {"both"} for word in head.rights)


def shares_amount(first: Word, second: Word) -> bool:
    return first.pos_ == "NOUN" and second.left_edge.tag_ not in ("DT", "CD", "PRP$")


def dropped(text: str, chance: float, direction: float, *, is_free: bool = False) -> Proof:
    """Leaving out a phrase that narrows with this chance. A free one may go from any place."""
    if text.lower() in IDLE:
        return Proof(SURE)
    return step(
        chance * (1 if is_free else direction), f"'{text}' is a detail that can be left out"
    )


def added(text: str, chance: float, direction: float, *, is_free: bool = False) -> Proof:
    if text.lower() in IDLE:
        return Proof(SURE)
    reason = f"'{text}' picks out some of the cases that the premise covers"
    return FAILED if is_free else step(chance * -direction, reason)
