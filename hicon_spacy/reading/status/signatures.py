"""Looks up what a verb, adjective, noun or preposition implies of its complement."""

from ...words import word_set
from ..phrases import child
from ..tree import Word
from .negation import following, is_negative_phrase
from .noun_words import CONTENT_NOUNS, FACT_NOUNS, UNREALISED
from .readings import Reading
from .verb_words import (
    AFTERTHOUGHTS,
    ATTITUDE_VERBS,
    INTERRUPTING_VERBS,
    LEARNING_VERBS,
    OBSERVING_VERBS,
    REACTIONS,
    SELF_VERBS,
    SIGNATURES,
    STATE_VERBS,
)

UNKNOWN = "oo"
AFTER_PREPOSITION = ("pcomp", "pobj")
# On a verb, these introduce what also happened, whatever the verb.
PREPOSITIONS = {
    "after": "++", "besides": "++", "by": "+o", "despite": "+++", "since": "++", "through": "+o",
    "upon": "+o", "while": "+o", "without": "-o",
}  # fmt: skip
DURATIONS = word_set("age day decade forever hour long minute month second week while year")
PHASES = ("begin", "continue", "start", "help", "prove", "manage", "fail", "refuse")


def signature_of(form: str, governor: Word, clause: Reading, above: Reading) -> str:
    """Signs as in `SIGNATURES`, for a complement of the given form."""
    if clause.word.dep_ in AFTER_PREPOSITION:
        return _after_preposition(form, clause, above)
    if governor is not above.word or not governor.tag_.startswith("VB"):
        return _of_phrase(form, governor, clause, above)
    if above.lemma == "be" or (
        above.predicative and above.subject and above.subject.lower_ == "it"
    ):
        return _of_copula(form, clause, above)
    lemma = f"{above.lemma} {above.particle.lower_}" if above.particle else above.lemma
    if form == "to":
        return _of_infinitive(lemma, clause, above)
    if form == "that":
        return _of_finite(lemma, clause, above)
    if form == "ing" and lemma == "stop" and (above.object or clause.subject):
        return "-o"  # "stopped him leaving"
    if form == "ing" and lemma == "have" and above.object:
        return SIGNATURES.get((form, above.object.lemma_), UNKNOWN)
    return SIGNATURES.get((form, lemma), UNKNOWN)


def _of_finite(lemma: str, clause: Reading, above: Reading) -> str:
    if lemma in ("hear", "help", "let", "make", "watch") and clause.word.tag_ == "VBP":
        is_bare = not clause.openers and clause.auxiliary is None and lemma != "hear"
        return SIGNATURES["bare", lemma] if is_bare else UNKNOWN
    if lemma in ("get", "have") and _is_misread_participle(clause, above):
        return SIGNATURES["done", lemma]
    if lemma == "ensure" and not (above.is_past and clause.is_past):
        return UNKNOWN
    signature = SIGNATURES.get(("that", lemma), UNKNOWN)
    if signature != "++":
        return signature
    if (above.is_passive and lemma != "know") or (lemma == "understand" and not above.is_past):
        return "o+" if lemma == "understand" else UNKNOWN  # hearsay: "It is understood that"
    # "I don't know that she left" and "never saw that she cheated" voice a doubt.
    return "+o" if (above.is_first_person and not above.is_past) or above.is_passive else signature


def _is_misread_participle(clause: Reading, having: Reading) -> bool:
    """Taggers find a past tense in "had the car repaired"."""
    if clause.word.tag_ != "VBD" or clause.openers or clause.object or having.object:
        return False
    subject = clause.subject
    return subject is not None and subject.left_edge.i == having.word.i + 1


def _of_infinitive(lemma: str, clause: Reading, above: Reading) -> str:
    if lemma in REACTIONS and (above.is_passive or above.word.dep_ == "acomp"):
        return _of_reaction(clause, above)
    if lemma == "use":  # "used to smoke", "uses a knife to cut it"
        return "+o" if above.is_past or above.object is not None else UNKNOWN
    if lemma == "come":  # "came to realise", but "came to fix it" gives a purpose
        return "+o" if clause.lemma in STATE_VERBS else UNKNOWN
    if lemma in OBSERVING_VERBS and (above.is_passive or above.object is None):
        return "+o" if above.is_passive else UNKNOWN
    if lemma == "take" and above.is_past and _takes_time(above):
        return "+o"  # "It took him a week to finish"
    if lemma == "get" and above.object is None and (above.is_perfect or _is_gotta(clause)):
        return UNKNOWN  # "has got to go" is a duty
    if lemma == "have" and above.object is None:
        if "yet" in (following(above.word), clause.word.left_edge.lower_):
            return "-o"  # "has yet to pay"
        return "+o" if _was_obliged(clause, above) else UNKNOWN
    if lemma in ("have", "take") and above.object is not None:
        return _of_phrase("to", above.object, clause, above)
    if lemma in SELF_VERBS and (above.object or above.is_passive or clause.subject):
        return UNKNOWN
    if above.word.tag_ == "VBG" and above.auxiliary and lemma not in PHASES:
        return UNKNOWN  # "is forcing him to sell": he has not sold yet
    return SIGNATURES.get(("to", lemma), UNKNOWN) if lemma != "mean" else UNKNOWN


def _is_gotta(clause: Reading) -> bool:
    return clause.auxiliary is not None and clause.auxiliary.lower_ == "ta"


def _takes_time(taking: Reading) -> bool:
    if taking.subject is not None and taking.subject.lower_ == "it":
        return True
    return any(word.lemma_ in DURATIONS for word in taking.word.rights[:2])


def _was_obliged(clause: Reading, having: Reading) -> bool:
    """ "We had to wait" tells what happened; a rule, a guess or a reported duty does not."""
    if having.word.lower_ != "had" or (having.word.dep_ == "ccomp" and not having.is_main):
        return False
    if clause.word.tag_ != "VB" or clause.lemma == "be":
        return False
    is_due = any(word.lower_ in ("before", "by", "or", "within") for word in clause.word.rights)
    return not is_due and having.joiner not in ("but", "or") and clause.joiner != "but"


def _is_job_done(noun: Word) -> bool:
    return noun.lemma_ == "job" and noun.head.lemma_ == "do"


def _of_copula(form: str, clause: Reading, above: Reading) -> str:
    subject, predicative = above.subject, above.predicative
    if predicative is not None:
        return _of_phrase(form, predicative, clause, above)
    if form != "that" or subject is None:
        return UNKNOWN
    is_deed = subject.dep_ == "csubj" and subject.lemma_ not in ATTITUDE_VERBS  # "What helped is"
    return "+o" if is_deed or subject.lemma_ in FACT_NOUNS else UNKNOWN


def _of_phrase(form: str, governor: Word, clause: Reading, above: Reading) -> str:
    """An adjective or noun: "glad that", "too tired to", "had the courage to"."""
    lemma = governor.lower_ if governor.tag_[:1] == "J" else governor.lemma_.lower()
    if governor.tag_[:1] == "N" and form == "that":
        if lemma in ("fact", "discovery", "realisation", "realization"):
            return "+++"
        if lemma in ("doubt", "question") and is_negative_phrase(governor):
            return "++"
        return UNKNOWN if lemma in CONTENT_NOUNS else SIGNATURES.get((form, lemma), UNKNOWN)
    if (form, lemma) == ("that", "now"):
        return "+++"
    is_direct = governor is above.word or governor.head is above.word
    if not is_direct or above.lemma in ("appear", "look", "seem", "sound"):
        return UNKNOWN
    if form == "that" and governor.left_edge.lower_ in ("so", "such") and lemma not in UNREALISED:
        return SIGNATURES.get((form, lemma), "+o")  # "so tired that she slept"
    if form == "ing" and above.is_past and (lemma in REACTIONS or lemma in ("fun", "pleasure")):
        return "++"
    if form == "to":
        for word in governor.lefts:
            # By place, since the parser often gives the "only" of "only too glad" to the verb.
            before = word.nbor(-1).lower_ if word.i else ""
            if word.lower_ == "too" and before != "only":
                return UNKNOWN if before == "all" else "-o"  # "all too eager", or "all of them"
        if governor.tag_[:1] == "N":
            return _of_noun(lemma, governor, above)
        if lemma in REACTIONS:
            return _of_reaction(clause, above)
        if not above.is_past and lemma not in ("unable", "lucky", "fortunate"):
            return UNKNOWN
    return SIGNATURES.get((form, lemma), UNKNOWN)


def _of_noun(lemma: str, noun: Word, above: Reading) -> str:
    signature = SIGNATURES.get(("to", lemma), UNKNOWN)
    if lemma in ("failure", "inability", "refusal"):
        return signature
    if noun.dep_ == "attr":  # "was the first woman to win"
        ranks = ("first", "last", "only") if above.is_past else ("first",)
        is_first = any(word.lower_ in ranks for word in noun.lefts)
        return "+o" if is_first else UNKNOWN
    if noun.dep_ != "dobj":
        return UNKNOWN
    if lemma in ("chance", "liberty", "opportunity", "time", "trouble"):
        if above.lemma in ("find", "seize", "take") and child(noun, "det"):
            return "+-"
        if above.lemma in ("lose", "miss", "waste") and lemma != "time":
            return "-o"
    if above.lemma == "lack":
        return "-o" if signature[1] == "-" else UNKNOWN
    return signature if above.lemma in ("find", "get", "have", "make", "muster") else UNKNOWN


def _of_reaction(clause: Reading, above: Reading) -> str:
    """ "Glad to hear it" reports; "glad to help" may only offer."""
    if above.is_past and (above.predicative or above.word).lower_ in AFTERTHOUGHTS:
        return "+o"
    return "++" if clause.is_perfect or clause.lemma in LEARNING_VERBS else UNKNOWN


def _after_preposition(form: str, clause: Reading, above: Reading) -> str:
    preposition = clause.word.head
    governor = preposition.head
    if form == "of" and "instead" in (preposition.left_edge.lower_, governor.lower_):
        return "-o"
    lemma = governor.lower_ if governor.tag_[:1] == "J" else governor.lemma_.lower()
    if signature := SIGNATURES.get((form, lemma)):
        return signature
    if form == "of" and (lemma in DURATIONS and governor.tag_ == "NNS" or _is_job_done(governor)):
        return "+o"  # "years of drinking", "did a good job of hiding it"
    if clause.subject is not None and preposition.left_edge.lower_ in ("because", "due"):
        return "+o" if above.is_past else UNKNOWN  # "because of the pipe bursting"
    if form == "with":  # "with prices rising"
        return "+o" if clause.subject is not None and governor is above.word else UNKNOWN
    if form == "before":
        return "+o" if above.is_past and above.lemma not in INTERRUPTING_VERBS else UNKNOWN
    if form in ("in", "on"):  # "On arriving, she called"
        return "+o" if preposition.i < governor.i and governor is above.word else UNKNOWN
    signature = PREPOSITIONS.get(form, UNKNOWN)
    if governor is not above.word and governor.tag_[:1] != "R" and form not in ("after", "despite"):
        return UNKNOWN
    return signature if above.is_past or signature != "++" else "+o"
