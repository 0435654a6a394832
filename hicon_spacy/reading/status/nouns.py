"""What hangs on a noun, and nouns that name events: facts only if the thing is real."""

from ..events import Status
from ..grammar import MAX_CLIMB, SUBJECTS
from ..phrases import child
from ..tree import Word
from . import noun_words as words
from .cue_words import CONDITION_MARKS
from .negation import is_negative_phrase
from .readings import ASSERTED, NEGATED, UNCERTAIN, Reading, asserted_if
from .verb_words import EMOTION_VERBS, OPEN_QUANTIFIERS, STATIVE_VERBS

MAX_PREMODIFIERS = 8
ASIDE_MARKS = frozenset({",", "(", "-", "--", "–", "—"})


def gives_content(clause: Reading) -> bool:
    """The parser takes "the rumour that she won" for a relative clause, but it has no gap."""
    subject, verb = clause.subject, clause.word
    if not clause.is_finite or subject is None or subject.tag_[:1] == "W":
        return False
    first = verb.left_edge
    if (
        first.tag_[:1] == "W"
        and first.lower_ != "that"
        or first is subject
        and first.lower_ == "that"
    ):
        return False
    if verb.dep_ == "acl" or verb.head.lemma_ in words.CONTENT_NOUNS or verb.head.lemma_ == "fact":
        return True
    return first.lower_ == "that" and first.dep_ == "mark" and clause.object is not None


def on_noun(clause: Reading, above: Reading, noun: Word) -> Status:
    """A relative clause, a participle or an apposition."""
    word = clause.word
    if word.tag_ == "VB" and not clause.is_finite and not clause.subject:
        return UNCERTAIN
    if not CONDITION_MARKS.isdisjoint(clause.openers) or _only_classifies(clause, noun):
        return UNCERTAIN
    if noun.lower_ == "it" or (noun.lower_ == "time" and noun.dep_ == "attr" and not above.is_past):
        return UNCERTAIN  # "Rumour has it that she left", "It is time she left"
    if quantifier := _open_quantifier(noun):
        return asserted_if(quantifier in words.UNIVERSALS and _has_members(clause, above))
    if is_negative_phrase(noun):
        return UNCERTAIN
    first = word.left_edge
    is_aside = first.i > noun.i and (
        first.text in ASIDE_MARKS or first.nbor(-1).text in ASIDE_MARKS
    )
    if not above.is_writers:
        # In reported speech the writer still chooses how to describe people and things.
        describes = word.dep_ == "amod" or (is_aside and noun.pos_ == "PROPN")
        return asserted_if(describes and _is_definite(noun) and not above.is_imagined)
    if noun.tag_[:1] in ("V", "J"):  # "She left, which upset him"
        return asserted_if(above.status != UNCERTAIN)
    if word.lower_ in words.POINTING_PARTICIPLES and not clause.is_finite and word.i < noun.i:
        return ASSERTED
    if _is_definite(noun):
        return asserted_if(
            above.status != UNCERTAIN or is_aside or _is_settled(clause, above, noun)
        )
    if clause.is_finite and _is_specific(clause, above, is_aside=is_aside):
        return ASSERTED
    if word.tag_ in ("VBD", "VBN") and not clause.subject and not clause.auxiliary:
        return asserted_if(
            clause.lemma in words.NAMING_VERBS or _exists(noun, above, is_dated=True)
        )
    return asserted_if(_exists(noun, above, is_dated=is_aside or clause.is_past))


def _only_classifies(clause: Reading, noun: Word) -> bool:
    """ "running shoes" and "the planned merger" tell of no deed, as "rising prices" does."""
    word = clause.word
    if word.i > noun.i or clause.is_finite:
        return False
    if word.lower_ in words.UNREALISED or _is_unrealised(noun):
        return True
    if word.lower_ in words.POINTING_PARTICIPLES:
        return False
    is_under_way = clause.lemma in words.ONGOING_VERBS or clause.lemma in EMOTION_VERBS
    return word.tag_ == "VBG" and not is_under_way and not child(word, "advmod")


def _is_settled(clause: Reading, above: Reading, noun: Word) -> bool:
    """In "will pay the man who wins" nobody has won yet; the man who won, or who knows, has."""
    word = clause.word
    if noun.pos_ == "PROPN" or word.dep_ == "amod" or word.tag_ == "VBG":
        return True
    if not clause.is_finite:
        return word.tag_ == "VBN" and (not above.is_modal or clause.lemma in words.NAMING_VERBS)
    is_open = above.is_modal or not above.is_finite or not above.is_main
    return clause.is_past or clause.lemma in STATIVE_VERBS or not (is_open or above.condition)


def _is_specific(clause: Reading, above: Reading, *, is_aside: bool) -> bool:
    """ "a table that I had ordered" and "a table, which is broken," name a certain one."""
    host = above.host or above
    if host.condition is not None or host.is_asked or host.footing != ASSERTED:
        return False
    if is_aside:
        return clause.is_past or not host.is_modal
    subject = clause.subject
    is_personal = subject is not None and (subject.tag_ == "PRP" or subject.pos_ == "PROPN")
    return is_personal and clause.is_past and host.status != NEGATED


def _has_members(clause: Reading, above: Reading) -> bool:
    """ "all that we ordered" and "everyone I know" exist; "everyone who cheats" may not."""
    if not above.is_writers or above.status == UNCERTAIN:
        return False
    if clause.is_finite and clause.subject is not None and clause.subject.tag_ in ("NNP", "PRP"):
        return clause.subject.lower_ != "you" or clause.is_past
    return above.status == ASSERTED and above.is_past and clause.is_past


def _is_open(noun: Word) -> bool:
    """ "anyone who", "no car that": there may be nothing that fits."""
    return bool(_open_quantifier(noun)) or is_negative_phrase(noun)


def _open_quantifier(noun: Word) -> str:
    if noun.lower_ in OPEN_QUANTIFIERS:
        return noun.lower_
    for word in noun.lefts[:MAX_PREMODIFIERS]:
        if word.lower_ in OPEN_QUANTIFIERS:
            is_some = word.lower_ == "few" and noun.left_edge.lower_ in ("a", "the")
            return "" if is_some else word.lower_
    return ""


def _is_definite(noun: Word) -> bool:
    if noun.pos_ == "PROPN" or noun.tag_ == "PRP":
        return noun.left_edge.lower_ not in ("a", "an")
    for word in noun.lefts[:MAX_PREMODIFIERS]:
        if word.lower_ in words.DEFINITES or word.dep_ == "poss":
            return True
    return False


def _exists(noun: Word, above: Reading, *, is_dated: bool) -> bool:
    """An indefinite noun names something only as part of what happened."""
    if above.status != ASSERTED:
        return False
    for _ in range(MAX_CLIMB):
        if noun is above.word:
            return True
        owner = noun.head
        if owner is above.word and owner.tag_[:1] == "V":
            if noun.dep_ in SUBJECTS and above.lemma not in words.SEEKING_VERBS:
                return is_dated or above.is_past  # "Students who cheat fail" is a rule
            if noun.dep_ == "nsubj":
                return is_dated
            return above.lemma not in words.SEEKING_VERBS
        if noun.dep_ != "conj" and (
            owner.lower_ in words.UNREAL_PREPOSITIONS or owner.lemma_ in words.SEEKING_NOUNS
        ):
            return False
        noun = owner
    return False


def event_noun(noun: Word, above: Reading) -> Status:
    """Most are left uncertain: "the merger" may name a plan as well as a deed."""
    if not above.is_writers or _is_unrealised(noun):
        return UNCERTAIN
    phrase = noun
    for _ in range(MAX_CLIMB):
        if phrase.dep_ != "conj" or phrase.head.tag_[:1] != "N":
            break
        phrase = phrase.head
    if phrase.dep_ == "pobj":
        return _after_preposition(noun, phrase.head, above)
    if phrase.head is not above.word:
        return UNCERTAIN
    if phrase.dep_ in ("dobj", "nsubjpass"):
        return _as_object(noun, above)
    if phrase.dep_ == "attr":  # "There was an explosion"
        is_existential = above.subject is not None and above.subject.dep_ == "expl"
        return above.status if above.is_past or not is_existential else UNCERTAIN
    return _as_subject(noun, above) if phrase.dep_ == "nsubj" else UNCERTAIN


def _is_unrealised(noun: Word) -> bool:
    return any(
        word.lower_ in words.UNREALISED or word.left_edge.lower_ in words.UNREALISED
        for word in noun.children[:MAX_CLIMB]
    )


def _after_preposition(noun: Word, preposition: Word, above: Reading) -> Status:
    if preposition.lower_ == "without":
        return NEGATED if above.status == ASSERTED and not _is_definite(noun) else UNCERTAIN
    is_cause = preposition.dep_ == "agent" and above.lemma in words.WITNESSING_VERBS
    is_over = is_cause or preposition.lower_ in words.AFTERMATH_PREPOSITIONS
    is_real = above.status == ASSERTED or (above.status == NEGATED and _is_definite(noun))
    return asserted_if(is_over and is_real and above.is_past and not _is_open(noun))


def _as_object(noun: Word, above: Reading) -> Status:
    if above.lemma in words.PREVENTING_VERBS:
        return NEGATED if above.status == ASSERTED else UNCERTAIN
    if above.lemma in words.LIGHT_VERBS and (above.particle is None or above.lemma == "carry"):
        return above.status
    return asserted_if(above.lemma in words.WITNESSING_VERBS and above.status == ASSERTED)


def _as_subject(noun: Word, above: Reading) -> Status:
    takes_place = above.object is not None and (above.lemma, above.object.lower_) == (
        "take",
        "place",
    )
    if takes_place or above.lemma in words.HAPPENING_VERBS:
        return above.status if above.is_past else UNCERTAIN
    if above.lemma in words.FALTERING_VERBS or above.complement is not None or _is_open(noun):
        return UNCERTAIN
    if above.predicative is not None and above.predicative.lower_ in words.UNREALISED:
        return UNCERTAIN
    if not above.is_past and above.lemma not in EMOTION_VERBS:
        return UNCERTAIN
    if above.lemma == "be" and above.predicative is None:  # "was in doubt", "was on hold"
        return UNCERTAIN
    is_named = _is_definite(noun) or (above.object is not None and above.is_past)
    return asserted_if(is_named and above.status == ASSERTED)
