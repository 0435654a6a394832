"""Who speaks, given the word that marks a clause as someone else's."""

from .cue_words import SOURCE_SETTINGS
from .grammar import MAX_CLIMB, SUBJECTS, is_passive
from .negation import is_negative_phrase
from .noun_words import CLAIM_NOUNS
from .phrases import child
from .tree import Word

RELATIVE_PRONOUNS = ("who", "which", "that")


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
