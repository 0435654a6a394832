"""The hedges, conditions, modals and negations on one verb."""

from . import status_words as words
from .grammar import AUXILIARIES, SUBJECTS, is_finite, is_past
from .phrases import child
from .tree import Word

PHRASES = (
    *SUBJECTS,
    "dobj",
    "dative",
    "attr",
    "agent",
    "prep",
    "npadvmod",
    "advmod",
    "acomp",
    "oprd",
)


def is_hedged(verb: Word) -> bool:
    """Something on the verb puts all of its clause in doubt."""
    if tuple(word.lower_ for word in verb.doc[max(verb.i - 2, 0) : verb.i]) in words.HEDGE_PAIRS:
        return True
    for word in verb.children:
        dep, lemma = word.dep_, word.lemma_.lower()
        if dep in ("advmod", "intj", "neg") and _is_hedge(word):
            return True
        if dep in SUBJECTS and word.left_edge.lower_ in words.SCARCITY:
            return True
        if dep in ("mark", "advmod", "prep", "dep") and word.lower_ in words.CONDITION_MARKS:
            return True
        if dep == "prep" and _is_unreal_setting(word):
            return True
        if dep == "advcl" and _is_condition(word):
            return True
        if lemma in words.REPORTING_VERBS and _is_attribution(word, dep):
            return True
        if dep in ("cc", "preconj") and lemma in ("or", "either") and not count_negations(verb):
            return True
    return False


def _is_hedge(adverb: Word) -> bool:
    if adverb.lower_ in words.HEDGES or adverb.left_edge.lower_ in words.SCARCITY:
        return True
    return (
        adverb.lower_ in words.TIME_MARKS
        and child(adverb, "advcl", "ccomp") is not None
        and not is_past(adverb.head)
    )


def _is_attribution(reporting: Word, dep: str) -> bool:
    """ "The plan failed, he said", however the parser has attached the saying."""
    if dep == "parataxis":
        return True
    is_empty = (
        not child(reporting, "ccomp", "dobj", "xcomp") and child(reporting, *SUBJECTS) is not None
    )
    is_aside = dep in ("ccomp", "advcl", "conj", "dep")
    return is_empty and is_aside and reporting.head.lemma_ not in words.REPORTING_VERBS


def _is_unreal_setting(preposition: Word) -> bool:
    if preposition.lower_ in words.SOURCE_PREPOSITIONS:
        return True
    noun = child(preposition, "pobj")
    return noun is not None and noun.lemma_ in words.UNREAL_SETTINGS.get(preposition.lower_, ())


def opening_words(verb: Word) -> set[str]:
    return {word.lower_ for word in verb.lefts if word.dep_ == "mark" or word.tag_ == "WRB"}


def _is_condition(clause: Word) -> bool:
    openers = opening_words(clause)
    if clause.lower_ in words.CONDITION_MARKS or openers & words.CONDITION_MARKS:
        return True
    auxiliary, subject = child(clause, *AUXILIARIES), child(clause, *SUBJECTS)
    if auxiliary is not None and subject is not None and auxiliary.i < subject.i:  # "had he known"
        return True
    is_timed = bool(openers & words.TIME_MARKS) and is_finite(clause)
    return is_timed and not is_past(clause) and not is_past(clause.head)


def is_modal(verb: Word) -> bool:
    for word in verb.children:
        dep = word.dep_
        if dep in AUXILIARIES and (word.tag_ == "MD" or word.lemma_ in ("will", "would")):
            return True
        # "is going to leave", "has to leave", "used to leave"
        if (
            dep == "xcomp"
            and verb.lemma_ in ("go", "have", "use", "be", "get")
            and word.i == verb.i + 2
        ):
            return True
        if dep in ("npadvmod", "advmod", "prep") and not is_past(verb):
            times = (word, *word.children, *(child(word, "pobj") or word).lefts)
            if any(time.lower_ in words.FUTURE_WORDS for time in times):
                return True
    return False


def count_negations(verb: Word) -> int:
    found = set()
    for word in verb.children:
        dep = word.dep_
        if dep in ("neg", "preconj") or (dep == "cc" and word.i < verb.i):
            following = word.doc[min(word.i + 1, len(word.doc) - 1)]
            is_negative = dep == "neg" or word.lower_ in words.NEGATIVE_WORDS
            if is_negative and following.lower_ not in ("only", "just", "merely"):
                found.add(word.i)
        elif dep in PHRASES and is_negative_phrase(word):
            found.add(word.i)
    return len(found)


def is_negative_phrase(head: Word) -> bool:
    """ "no one", "neither of them", "to nobody", "no longer", "not a word"."""
    if head.pos_ == "ADP":
        head = child(head, "pobj") or head
    if head.lower_ in words.NEGATIVE_WORDS:
        return True
    # "for no reason" and "not a horse but a cow" leave the event standing.
    if head.lemma_ in words.NEGATED_ASIDES or (child(head, "cc") or head).lower_ == "but":
        return False
    parts = (part for word in head.lefts for part in (word, *word.lefts))
    return any(
        p.lower_ in words.NEGATIVE_WORDS and (p.nbor().text != "-" or head.lower_ == "one")
        for p in parts
    )
