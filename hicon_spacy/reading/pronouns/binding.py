"""What the grammar around a pronoun says of its antecedent."""

from ..grammar import FINITE_TAGS, MAX_CLIMB
from ..status.negation import is_negative_phrase
from ..tree import Word
from .agreement import Kind, kind_of
from .pronoun_words import (
    CLAUSAL_OBJECT_VERBS,
    EXTRAPOSING_VERBS,
    IMPERSONAL_PREDICATES,
    IMPERSONAL_VERBS,
    LINKING_VERBS,
    PERSONAL_PRONOUNS,
    PLACE_PREPOSITIONS,
)

VERB_TAGS = frozenset({"VB", "VBD", "VBG", "VBN", "VBP", "VBZ", "MD"})
CLAUSES = ("ccomp", "xcomp", "csubj", "advcl", "relcl")
CLAUSE_OPENERS = frozenset({"that", "whether", "if", "how", "why", "who", "what"})
IDIOMS = (["comes", "to"], ["came", "to"])
# Enough for any real clause; a longer scan would be quadratic in a list of thousands.
MAX_DEPENDENTS = 12


def dependent(word: Word, *labels: str) -> Word | None:
    for candidate in word.children[:MAX_DEPENDENTS]:
        if candidate.dep_ in labels:
            return candidate
    return None


def governing_verb(word: Word) -> Word | None:
    for _ in range(MAX_CLIMB):
        word = word.head
        if word.tag_ in VERB_TAGS and word.dep_ != "prep":
            return word
        if word.head is word:
            break
    return None


def understood_subject(verb: Word) -> Word | None:
    """Also where it is shared or controlled: "Tom came and tried to eat"."""
    for _ in range(MAX_CLIMB):
        subject = dependent(verb, "nsubj", "nsubjpass")
        if subject is not None:
            is_relative = verb.dep_ == "relcl" and subject.tag_ in ("WP", "WDT")
            return verb.head if is_relative else subject
        if verb.dep_ in ("acl", "relcl"):
            return verb.head if verb.tag_ != "VB" else None
        if verb.head is verb:
            break
        if verb.dep_ == "xcomp" and (controller := dependent(verb.head, "dobj")):
            return controller
        verb = verb.head
    return None


def is_possessive(pronoun: Word) -> bool:
    if pronoun.dep_ == "poss" or pronoun.tag_ == "PRP$":
        return True
    # No verb has two datives, as parsers give to "gives her children some pasta".
    has_next = pronoun.lower_ == "her" and pronoun.i + 1 < len(pronoun.doc)
    return has_next and pronoun.nbor().dep_ == "dative" and pronoun.nbor().tag_[:1] == "N"


def following_subject(
    pronoun: Word, verb: Word | None, subject: Word | None
) -> tuple[Kind, Word] | None:
    """The noun that a pronoun in a fronted phrase may point forward to: "in his speech, Tom"."""
    if verb and verb.dep_ == "advcl" and verb.i < verb.head.i:
        subject = dependent(verb.head, "nsubj", "nsubjpass")
    if subject is None or subject.left_edge.i <= pronoun.i or subject.tag_[:1] != "N":
        return None
    kind = kind_of(subject)
    return (kind, subject) if kind else None


def disjoint_words(pronoun: Word, verb: Word | None, subject: Word | None) -> list[Word]:
    """The words that the pronoun cannot stand for: "Tom hurt him", "a picture of it"."""
    dep, head = pronoun.dep_, pronoun.head
    if is_possessive(pronoun):
        if head.dep_ == "attr" and subject:  # "Tom was his friend"
            return [subject]
        return [head.head.head] if head.head.lower_ == "of" else []  # "the owner of his car"
    if pronoun.lower_ in ("his", "hers", "theirs"):
        return []
    words = []
    if dep == "conj":
        words.append(head)
        dep, head = head.dep_, head.head
    if dep == "pobj":
        words.append(head.head)
        if head.lower_ in PLACE_PREPOSITIONS and pronoun.lower_ != "it" and _is_place(head, verb):
            return words
    if verb is None:
        return words
    if dep in ("nsubj", "nsubjpass"):
        if verb.dep_ == "relcl":  # "the man he met"
            words.append(verb.head)
        is_raised = pronoun.lower_ in ("him", "her", "them") or (  # "Tom wanted him to go"
            verb.dep_ == "ccomp"
            and (dependent(verb, "aux", "auxpass") or verb).tag_ not in FINITE_TAGS
        )
        subject = understood_subject(verb.head) if is_raised else None
    elif other := dependent(verb, "dobj"):
        words.append(other)
    return [*words, subject] if subject else words


def _is_place(preposition: Word, verb: Word | None) -> bool:
    """Unlike "took it with her", "talked with her" needs two people."""
    return preposition.lower_ != "with" or bool(verb and dependent(verb, "dobj"))


def ends_with_its_sentence(noun: Word) -> bool:
    """ "no dog", "every dog" and the "a car" of "never bought a car" leave nothing to refer to."""
    first = noun.left_edge.lower_
    if first in ("each", "every", "neither", "no"):
        return True
    verb = noun.head
    if first not in ("a", "an", "any") or noun.dep_ not in ("dobj", "attr"):
        return False
    return any(
        word.dep_ == "neg" or (word.dep_ == "nsubj" and is_negative_phrase(word))
        for word in verb.lefts[:MAX_DEPENDENTS] + verb.rights[:1]
    )


def stands_for_no_noun(it: Word) -> bool:
    """The empty "it" of "it is clear that", and that which stands for a clause."""
    verb = it.head
    if it.dep_ == "dobj":
        if verb.lemma_ == "make" or verb.lemma_ in CLAUSAL_OBJECT_VERBS:
            return True
        return verb.lemma_ in ("find", "consider", "take") and bool(
            dependent(verb, "ccomp", "oprd")
        )
    if it.dep_ == "pobj":
        return verb.head.lemma_ == "do" or (
            verb.lower_ in ("about", "for", "of") and verb.head.tag_[:1] != "N"
        )
    if it.dep_ not in ("nsubj", "nsubjpass"):
        return True
    if verb.tag_ not in VERB_TAGS:  # "found it hard to"
        return True
    if verb.lemma_ in ("begin", "start", "stop", "go", "keep", "continue", "use", "have"):
        verb = dependent(verb, "xcomp") or verb
    if (
        verb.lemma_ in IMPERSONAL_VERBS
        or [word.lower_ for word in it.doc[it.i + 1 : it.i + 3]] in IDIOMS
    ):
        return True
    if (verb.lemma_ in EXTRAPOSING_VERBS or verb.norm_ == "'s") and _has_clause(verb):
        return True
    if verb.lemma_ not in LINKING_VERBS and verb.norm_ != "'s":
        return False
    # Parsers attach the clause of "it is good to" in many ways.
    if any(
        word.tag_ == "TO" or word.lower_ in CLAUSE_OPENERS for word in it.doc[verb.i : verb.i + 6]
    ):
        return True
    predicate = dependent(verb, "acomp", "attr")
    if predicate is None:
        return not dependent(verb, "prep")
    if (
        predicate.lemma_ in IMPERSONAL_PREDICATES
        or predicate.tag_ in ("NNP", "CD", "WP")
        or predicate.lower_ in PERSONAL_PRONOUNS
    ):
        return True
    return _has_clause(predicate)


def _has_clause(word: Word) -> bool:
    for clause in word.rights[:MAX_DEPENDENTS]:
        if clause.dep_ in CLAUSES:
            mark = dependent(clause, "mark")
            if clause.dep_ != "advcl" or not mark or mark.lower_ not in ("because", "although"):
                return True
    return False
