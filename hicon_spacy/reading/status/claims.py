"""Who speaks and what they hold, given the word that marks a clause as someone else's."""

from ..events import Status
from ..grammar import MAX_CLIMB, SUBJECTS, is_passive
from ..phrases import child
from ..tree import Word
from .cue_words import SOURCE_SETTINGS, UNREAL_SETTINGS
from .cues import Cues, lemma_of
from .negation import is_negative_phrase
from .noun_words import CLAIM_NOUNS
from .readings import ASSERTED, NEGATED, UNCERTAIN, Reading, asserted_if
from .verb_words import DENIALS, MUSINGS, OPINION_VERBS, ORDERING_VERBS

RELATIVE_PRONOUNS = ("who", "which", "that")


def is_source(attribution: Word) -> bool:
    """ "Tom said" and "in Tom's view" report; "it seems" and "in her dream" do not."""
    if attribution.tag_[:1] == "N":
        return attribution.lemma_ not in UNREAL_SETTINGS.get(attribution.head.lower_, ())
    return attribution.lemma_ not in ("appear", "hope", "seem")


def vouches(attribution: Word) -> bool:
    """Whether the source of an aside stands by the clause: "Tom said", but not "Tom may say"."""
    if not is_source(attribution):
        return False
    if attribution.lower_ == "according" or attribution.tag_[:1] == "N":
        return True
    aside = Cues(attribution, in_past=False)
    is_open = aside.negations or aside.is_modal or aside.is_hedged or aside.condition
    return not is_open and aside.lemma not in DENIALS and aside.lemma not in MUSINGS


def stance(clause: Reading, governor: Word, report: Reading) -> Status:
    """What the one who says, believes or denies a clause makes of it."""
    lemma = lemma_of(governor)
    if lemma in MUSINGS or _is_order(clause, report):
        return UNCERTAIN
    held = NEGATED if lemma in DENIALS else ASSERTED
    if governor.tag_[:1] == "N":  # a rumour is there, whatever is said of it
        return UNCERTAIN if is_negative_phrase(governor) or report.condition else held
    if report.status != NEGATED:
        return held if report.status == ASSERTED else UNCERTAIN
    # "does not think that p" is "thinks that not p"; "never thought" and "could not believe" not.
    negation = child(report.word, "neg")
    if negation is None or negation.lower_ == "never" or report.is_modal:
        return UNCERTAIN
    return NEGATED if lemma in OPINION_VERBS else asserted_if(lemma == "doubt")


def _is_order(clause: Reading, report: Reading) -> bool:
    """ "insisted that she leave", "said to leave"."""
    if clause.is_infinitive:
        return report.lemma == "say" and not report.is_passive and report.is_finite
    tag = (clause.auxiliary or clause.word).tag_
    return tag == "VB" or (tag == "VBP" and report.lemma in ORDERING_VERBS and report.is_past)


def speaker(voice: Word) -> Word | None:
    if voice.lower_ == "according":
        found = _object(child(voice, "prep"))
    elif voice.tag_[:1] == "N":
        found = _owner(voice)
    elif voice.lemma_ in ("appear", "gather", "hear", "hope", "seem", "understand"):
        return None
    else:  # a verb, or an adjective such as "sure"
        found = _subject(voice if voice.tag_[:1] == "V" else voice.head)
    return None if found is None or is_negative_phrase(found) else found


def _object(preposition: Word | None) -> Word | None:
    return None if preposition is None else child(preposition, "pobj")


def _owner(noun: Word) -> Word | None:
    """ "Tom's claim", "a claim by Tom", "in the words of Tom", "Police: ..."."""
    if noun.i + 1 < len(noun.doc) and noun.nbor().text == ":" and noun.lemma_ not in CLAIM_NOUNS:
        return noun
    if noun.lemma_ not in CLAIM_NOUNS and noun.lemma_ not in SOURCE_SETTINGS.get(
        noun.head.lower_, ()
    ):
        return None
    by = ("by", "from", "of") if noun.dep_ == "pobj" else ("by", "from")
    preposition = next((word for word in noun.rights if word.lower_ in by), None)
    return child(noun, "poss") or _object(preposition)


def _subject(verb: Word) -> Word | None:
    """The verb's own, or the one that it borrows: "Tom left, saying", "Tom, who said"."""
    if is_passive(verb) and verb.lemma_ not in ("convince", "quote"):
        return _object(child(verb, "agent"))
    for _ in range(MAX_CLIMB):
        subject = child(verb, *SUBJECTS)
        is_on_noun = verb.dep_ in ("relcl", "acl")
        if is_on_noun and (subject is None or subject.lower_ in RELATIVE_PRONOUNS):
            return verb.head
        if subject is not None or verb.head is verb:
            return subject
        if verb.dep_ == "xcomp" and (controller := child(verb.head, "dobj")):
            return controller
        verb = verb.head
    return None
