"""Clauses from what hangs on a noun: relative clauses, participles and appositions."""

from ..grammar import AUXILIARIES, MAX_CLIMB, SUBJECTS, is_finite, is_past, is_plural
from ..phrases import child
from ..status.verb_words import EMOTION_VERBS, OPEN_QUANTIFIERS
from ..tree import Word
from . import words as words
from .inflection import Inflect, linking_be
from .parts import (
    INFLECTED,
    OBJECT,
    SUBJECT,
    WITH_BE,
    Marks,
    Part,
    is_limited,
    noun_phrase,
    subject_phrase,
    tensed,
)
from .pieces import PAUSES, Piece, extent, is_set_off, replaced, with_pauses
from .words import ARTICLES

NUMERIC_TYPES = frozenset({"CARDINAL", "DATE", "MONEY", "PERCENT", "QUANTITY", "TIME"})
PLACE_TYPES = frozenset({"FAC", "GPE", "LOC"})
NAME_TAGS, COMMON_TAGS = ("NNP", "NNPS"), ("NN", "NNS")


def relative(verb: Word, marks: Marks) -> Part | None:
    """The noun takes the place of the relative pronoun, or fills the gap that it left."""
    noun, tree, subject = verb.head, verb.doc, child(verb, *SUBJECTS)
    start, end = extent(verb)
    before = tree[start - 1]
    start -= before.lower_ in words.RELATIVE_PRONOUNS and start <= before.head.i < end
    if subject is None or not is_finite(verb) or (part := _on_noun(verb, start, end)) is None:
        return None
    opening = tree[start]
    if opening is subject and opening.lower_ in words.RELATIVE_PRONOUNS:
        if marks.get(noun.i) != SUBJECT or not _can_be_subject(noun, opening, verb):
            return None
        pieces = subject_phrase(part.doer or noun, verb)
        part.pieces = [*(pieces or ()), (start + 1, end, "")]
        return part if pieces else None
    filler = noun_phrase(noun, verb)
    if marks.get(noun.i) != OBJECT or marks.get(subject.i) != SUBJECT or filler is None:
        return None
    part.subject = part.doer = subject
    part.has_gap = True
    part.pieces = _filled(verb, subject, filler, start, end) or []
    return part if part.pieces else None


def participle(verb: Word, marks: Marks, inflect: Inflect) -> Part | None:
    start, end = extent(verb)
    if marks.get(verb.head.i) != SUBJECT or not is_bare_participle(verb):
        return None
    if (part := _on_noun(verb, start, end)) is None or child(verb, "mark"):
        return None
    if verb.tag_ == "VBG" and verb.lemma_ in words.RESULT_VERBS and part.cut:
        return None
    if verb.tag_ == "VBG" and verb.head.lemma_ in words.EFFORT_NOUNS or _is_in_relative(verb.head):
        return None
    is_over = verb.tag_ == "VBN" and verb.lemma_ not in words.LASTING_VERBS
    part.tensing = (
        INFLECTED if verb.tag_ == "VBG" and verb.lemma_ in words.PLACING_VERBS else WITH_BE
    )
    part.is_past = is_over or _is_in_past(verb.head)
    return tensed(part, start, end, inflect)


def _is_in_relative(noun: Word) -> bool:
    """In "whom voters elected", what is taken for a participle is the verb of the clause."""
    opening = noun.doc[max(noun.left_edge.i - 2, 0) : noun.i]
    return any(word.lower_ in ("which", "whom") for word in opening)


def is_bare_participle(verb: Word) -> bool:
    if verb.tag_ not in ("VBG", "VBN") or verb.lower_ in words.IDLE_PARTICIPLES:
        return False
    return all(
        word.dep_ not in SUBJECTS and (word.dep_ not in AUXILIARIES or word.tag_ in ("VBG", "VBN"))
        for word in verb.lefts
    )


def _on_noun(verb: Word, start: int, end: int) -> Part | None:
    """A restrictive clause also stays where it is: "dogs that bark" is not about all dogs."""
    noun, tree = verb.head, verb.doc
    if start <= noun.i or noun.dep_ in ("poss", "compound", "nmod"):
        return None
    part = Part(verb, [], noun, _referent(noun))
    if is_set_off(tree, start):
        part.cut = with_pauses(tree, start, end)
        return part
    if noun.lemma_ in words.CIRCUMSTANCES and tree[start].lower_ not in words.SETTINGS:
        return None
    shares = noun.head.head.lefts if noun.head.lower_ == "of" else ()
    is_bound = noun.tag_ in ("PRP", "DT") or is_limited([*shares, *tree[noun.left_edge.i : start]])
    return None if is_bound or _would_be_general(noun, verb) else part


def _would_be_general(noun: Word, verb: Word) -> bool:
    """Not "Every student passed" from "every student who passed", nor "Dogs bite"."""
    if any(word.lower_ in OPEN_QUANTIFIERS for word in (noun, *noun.lefts)):
        return True
    is_kind = noun.tag_ in COMMON_TAGS and not child(noun, "det", "poss", "nummod")
    return is_kind and not is_past(verb) and not noun.lower_.startswith("some")


def _referent(noun: Word) -> Word:
    """In "Bob is a man who sings" and "Bob, a man who sings", it is Bob."""
    if noun.dep_ not in ("attr", "appos") or noun.left_edge.lower_ not in ARTICLES:
        return noun
    if child(noun.head, "neg") or (noun.dep_ == "appos" and apposed(noun) is None):
        return noun
    subject = noun.head if noun.dep_ == "appos" else child(noun.head, "nsubj")
    if subject is not None and (subject.tag_ == "NNP" or subject.lower_ in ("he", "she")):
        return subject
    return noun


def _can_be_subject(noun: Word, pronoun: Word, verb: Word) -> bool:
    """Else the clause belongs to another noun, or to the whole sentence."""
    if noun.ent_type_ in NUMERIC_TYPES or (
        pronoun.lower_ == "who" and noun.ent_type_ in PLACE_TYPES
    ):
        return False
    if pronoun.lower_ == "which" and is_set_off(verb.doc, pronoun.i) and _tells_outcome(verb):
        return False
    finite = child(verb, *AUXILIARIES) or verb
    if finite.tag_ == "VBZ" or finite.lower_ == "was":
        return not is_plural(noun) or noun.tag_ == "NNPS"
    return is_plural(noun) or not (finite.tag_ == "VBP" or finite.lower_ == "were")


def _tells_outcome(verb: Word) -> bool:
    """ "which caused a queue", "which upset him", "which is why she left"."""
    if verb.lemma_ == "be":
        return child(verb, "advcl", "ccomp") is not None and child(verb, "attr", "acomp") is None
    is_felt = verb.lemma_ in EMOTION_VERBS and not child(verb, "auxpass")
    return is_felt or verb.lemma_ in words.RESULT_VERBS


def _filled(
    verb: Word, subject: Word, filler: list[Piece], start: int, end: int
) -> list[Piece] | None:
    """The relative clause with the noun in its gap, which is not that of the subject."""
    tree, noun = verb.doc, verb.head
    opening, first = tree[start], extent(subject)[0]
    pronoun = next((w for w in tree[start : verb.i] if w.lower_ in ("which", "whom")), None)
    if pronoun is not None and pronoun.dep_ == "pobj":
        if pronoun.head.head is subject:  # "two of whom sang"
            is_counted = any(w.dep_ in ("det", "poss", "nummod") for w in noun.lefts)
            fits = is_counted and is_plural(noun) and pronoun.i < verb.i
            return replaced([(start, end, "")], pronoun.i, pronoun.i + 1, filler) if fits else None
        if pronoun.head is not opening or opening.head is not verb or opening.lower_ == "of":
            return None
        return _with_adjunct(verb, pronoun.i + 1, end, [(start, start + 1, ""), *filler])
    if opening.lower_ in words.SETTINGS:
        preposition = noun.head
        if preposition.lower_ not in words.SETTINGS[opening.lower_] or noun.dep_ != "pobj":
            return None
        phrase = [(preposition.i, preposition.i + 1, ""), *filler]
        return _with_adjunct(verb, start + 1, end, phrase)
    if first != start + (opening.lower_ in words.RELATIVE_PRONOUNS) or subject.tag_[:1] == "W":
        return None
    if any(word.tag_ == "WP$" for word in tree[first : verb.i]) or (gap := _gap(verb)) is None:
        return None
    return [(first, gap, ""), *filler, (gap, end, "")]


def _with_adjunct(verb: Word, start: int, end: int, phrase: list[Piece]) -> list[Piece] | None:
    """The phrase goes at the end, but before any further clause."""
    place = verb.i + 1
    for word in verb.rights:
        if word.dep_ in ("cc", "conj", "advcl") or word.text in PAUSES:
            break
        if any(own.tag_.startswith("VB") for own in word.subtree):
            return None
        place = place if word.is_punct or word.is_space else extent(word)[1]
    return [(start, place, ""), *phrase, (place, end, "")]


def _gap(verb: Word) -> int | None:
    """Where an object is missing: after a stranded preposition, or after the innermost verb."""
    if child(verb, "conj"):  # each conjunct may have a gap
        return None
    for _ in range(MAX_CLIMB):
        for word in verb.rights:
            if word.dep_ in ("prep", "dative", "agent") and word.pos_ == "ADP" and not word.rights:
                return word.i + 1
        inner = child(verb, "xcomp")
        if inner is None:
            break
        if child(verb, "dobj") is None and verb.lemma_ not in ("begin", "manage", "try", "want"):
            return None  # "the knife she used to cut it"
        verb = inner
    place = verb.i + 1
    for word in verb.rights:
        is_recipient = verb.lemma_ in words.TWO_OBJECT_VERBS and word.tag_ in ("PRP", "NNP")
        if word.dep_ == "prt" or (word.dep_ in ("dative", "dobj") and is_recipient):
            place = extent(word)[1]
        elif word.dep_ in ("dobj", "attr", "acomp", "ccomp", "conj"):
            return None
    is_closed = verb.lemma_ == "be" or verb.lemma_ in words.INTRANSITIVE_VERBS
    return None if is_closed or child(verb, "auxpass") else place


def apposition(noun: Word, marks: Marks) -> Part | None:
    if marks.get(noun.head.i) != SUBJECT or (pair := apposed(noun)) is None:
        return None
    start, end = extent(noun)
    own: list[Piece] = [(start, end, "")]
    if (other := noun_phrase(noun.head, noun)) is None:
        return None
    named = pair[0]
    subject, description = (other, own) if named is noun.head else (own, other)
    be = linking_be(named, plural=is_plural(named), past=_is_in_past(noun.head))
    pieces = [*subject, (0, 0, be), *description]
    return Part(noun, pieces, cut=with_pauses(noun.doc, start, end))


def apposed(noun: Word) -> tuple[Word, Word] | None:
    """What is described and its description, unless this is a list, an age or an address."""
    head, tree = noun.head, noun.doc
    start, end = extent(noun)
    after = tree[end].text if end < len(tree) else "."
    if start <= head.i or not is_set_off(tree, start) or tree[start - 1].text in (";", ":", "-"):
        return None
    if after not in PAUSES and after not in (".", ")") or head.dep_ in ("conj", "appos", "ROOT"):
        return None
    others = (word for word in head.rights if word is not noun and not word.like_num)
    if any(word.dep_ in ("cc", "conj", "appos") for word in others):
        return None
    if NUMERIC_TYPES & {noun.ent_type_, head.ent_type_} or is_plural(head) != _is_several(noun):
        return None
    if child(noun, "cc", "conj") and (head.dep_ not in SUBJECTS or after != ","):
        return None
    if child(noun, "appos", "advmod", "neg") or (head.tag_ != "NNP" and child(noun, "cc")):
        return None
    if _is_description(noun):
        is_named = head.tag_ in NAME_TAGS and not _is_description(head)
        is_known = _is_description(head) and head.left_edge.lower_ not in ARTICLES
        return (head, noun) if is_named or (is_known and tree[start].lower_ in ARTICLES) else None
    if head.ent_type_ == "PERSON" and noun.tag_ == "NN" and child(noun, "prep"):  # "head of sales"
        return head, noun
    if noun.tag_ in NAME_TAGS and head.tag_ in COMMON_TAGS and _is_description(head):
        # "I sold my car, Ann" speaks to her.
        is_address = after == "." and noun.ent_type_ in ("PERSON", "") and start + 1 == end
        return None if is_address or child(noun, "relcl", "acl") else (noun, head)
    return None


def _is_several(noun: Word) -> bool:
    """Unlike a subject, "a nurse and mother" is one person."""
    return noun.tag_ in ("NNS", "NNPS")


def _is_description(noun: Word) -> bool:
    opener = child(noun, "det", "poss")
    if opener is None or not (opener.dep_ == "poss" or opener.lower_ in (*ARTICLES, "the")):
        return False
    return noun.tag_ in COMMON_TAGS or (noun.tag_ == "NNP" and opener.lower_ in ARTICLES)


def _is_in_past(noun: Word) -> bool:
    """The tense of the clause that it stands in. The present perfect speaks of the present."""
    for _ in range(MAX_CLIMB):
        if noun.tag_.startswith("VB") and is_finite(noun):
            return (child(noun, *AUXILIARIES) or noun).tag_ == "VBD"
        noun = noun.head
    return is_past(noun)
