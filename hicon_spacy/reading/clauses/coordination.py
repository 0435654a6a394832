"""A clause for each conjunct of an argument, where what is said holds of each."""

from itertools import pairwise

from ..grammar import AUXILIARIES, SUBJECTS, is_past, is_plural
from ..phrases import child
from ..tree import Word
from . import words as words
from .inflection import Inflect, finite_form
from .parts import Part, is_limited
from .pieces import Piece, extent, in_subject_case, is_self_contained, replaced, respelled

ARGUMENT_DEPS = ("nsubj", "nsubjpass", "dobj", "attr", "acomp", "pobj")
MAX_CONJUNCTS = 6
KINDS = {"NN": "N", "NNS": "N", "NNP": "N", "NNPS": "N", "PRP": "N", "JJ": "J", "JJR": "J"}
JOINING_DEPS = frozenset({"cc", "conj", "punct", "dep"})


def owner(first: Word) -> Word:
    """The verb that a coordination is an argument of."""
    return first.head.head if first.dep_ == "pobj" else first.head


def conjuncts(first: Word) -> list[Word] | None:
    """The members of a list that "and" joins, if each is a phrase of its own."""
    members, joiners = [first], []
    for member in members:
        for word in member.rights:
            if word.dep_ == "conj":
                members.append(word)
            elif word.dep_ == "cc":
                joiners.append(word)
        if len(members) > MAX_CONJUNCTS:
            return None
    members.sort()
    if len(members) < 2 or len(joiners) != 1 or not _distributes(first):
        return None
    joiner = joiners[0]
    if joiner.lower_ != "and" or joiner.ent_iob_ == "I" or joiner.i < members[-2].i:
        return None
    if (kind := KINDS.get(first.tag_)) is None or any(KINDS.get(m.tag_) != kind for m in members):
        return None
    for left, right in pairwise(members):
        pair = (left.lemma_.lower(), right.lemma_.lower())
        if pair in words.FIXED_PAIRS or pair[0] == pair[1] or words.COLOURS.issuperset(pair):
            return None
    return members if all(_is_whole(member, first) for member in members) else None


def _distributes(first: Word) -> bool:
    verb = owner(first)
    if not verb.tag_.startswith("VB") or verb.lemma_ in words.COLLECTIVE_VERBS:
        return False
    if first.dep_ == "pobj":
        return first.head.lower_ in words.SHARED_PREPOSITIONS and verb.lemma_ != "be"
    if first.dep_ == "nsubj":
        if verb.lemma_ == "be":
            return child(verb, "acomp") is not None
        if verb.lemma_ in words.BARE_OBJECT_VERBS and _is_bare(child(verb, "dobj")):
            return True
        return verb.lemma_ in words.INDIVIDUAL_VERBS or _both(first) is not None
    if first.dep_ == "attr":  # not "The winners were Tom and Ann"
        subject = child(verb, *SUBJECTS)
        is_one = subject is None or subject.tag_ == "NNP" or subject.lower_ in ("he", "she", "i")
        return is_one and first.tag_ == "NN"
    return True


def _is_bare(noun: Word | None) -> bool:
    if noun is None or noun.tag_ not in ("NN", "NNS"):
        return False
    return all(word.dep_ in ("amod", "compound") for word in noun.lefts)


def _both(first: Word) -> Word | None:
    """It says outright that each of two subjects did it: "Tom and Ann both won"."""
    if first.dep_ not in SUBJECTS:
        return None
    return next((word for word in (*first.lefts, *first.head.lefts) if word.lower_ == "both"), None)


def _is_whole(member: Word, first: Word) -> bool:
    """No word of one conjunct may have to be read with another."""
    own = [word for word in member.rights if word.dep_ not in JOINING_DEPS]
    following = child(member, "cc", "conj")
    if own and following is not None and own[-1].i > following.i:
        return False
    if child(member, "appos", "neg"):
        return False
    if member is first:
        return True
    if own and all(word.dep_ in JOINING_DEPS for word in first.rights):  # "rise and fall of Rome"
        return False
    if child(first, "nummod", "quantmod") and not child(member, "nummod", "det", "poss"):
        return False
    is_bare = first.tag_ in ("NN", "NNP") and not child(first, "det", "poss", "compound")
    if is_bare and child(member, "compound") and member.ent_type_ != "PERSON":
        return False  # "apple and pear trees"
    return _determiner(member, first) is not None


def _determiner(member: Word, first: Word) -> list[Piece] | None:
    """What the member takes from the first conjunct; None if the two must stay together."""
    shared = child(first, "det", "poss")
    if shared is None or member.tag_ not in ("NN", "NNS") or child(member, "det", "poss", "nummod"):
        return []
    if shared.lower_ == "both":
        return []
    if shared.lower_ in words.ARTICLES:
        if member.tag_ == "NNS":
            return []
        initial = member.left_edge.lower_[:1]
        fits = initial not in "hu" and (initial in "aeio") == (shared.lower_ == "an")
        if first.dep_ != "attr" or not fits:
            return None
    elif shared.dep_ != "poss" and (member.tag_ == "NN" or first.tag_ == "NN"):
        return None  # "the owner and founder"
    return [(*extent(shared), "")]


def distributed(part: Part, first: Word, inflect: Inflect) -> list[list[Piece]] | None:
    """The clause once for each conjunct, unless something in it speaks of them all."""
    tree, members, is_subject = first.doc, conjuncts(first), first is part.doer
    start, end = extent(first)
    if members is None or not any(low <= start and end <= high for low, high, _ in part.pieces):
        return None
    if is_subject and (part.tensing or owner(first) is not part.verb):
        return None
    if _may_share_modifier(members, part.verb):
        return None
    whole = replaced(part.pieces, both.i, both.i + 1) if (both := _both(first)) else part.pieces
    rest = [w for low, high, _ in replaced(whole, start, end) for w in tree[low:high]]
    if not _holds_of_each(rest, part.verb, first) or is_limited(tree[start:end]):
        return None
    clauses = []
    for member in members:
        low, high = _own_extent(member)
        if not start <= low < high <= end or not is_self_contained(tree, low, high):
            return None
        own = [*(_determiner(member, first) or ()), (low, high, "")]
        pieces: list[Piece] | None = replaced(whole, start, end, own)
        if is_subject and pieces:
            pieces = _agreeing(in_subject_case(pieces, member), part.verb, member, inflect)
        if pieces is None:
            return None
        clauses.append(pieces)
    return clauses


def _may_share_modifier(members: list[Word], verb: Word) -> bool:
    """ "likes old films and books" need not like books, but who bought old books bought books."""
    if is_past(verb) and verb.lemma_ not in words.STATE_VERBS:
        return False
    is_modified = child(members[0], "amod", "compound") is not None
    return is_modified and any(_is_bare(member) and not member.lefts for member in members[1:])


def _own_extent(member: Word) -> tuple[int, int]:
    start = end = member.i
    for word in member.children:
        if word.dep_ not in JOINING_DEPS and word.lower_ != "both":
            low, high = extent(word)
            start, end = min(start, low), max(end, high - 1)
    return start, end + 1


def _holds_of_each(rest: list[Word], verb: Word, first: Word) -> bool:
    is_subject = first.dep_ in SUBJECTS
    for word in rest:
        if word.lower_ in words.COLLECTIVE_WORDS or word.tag_ == "CC" or word.text == ";":
            return False
        if word.tag_ == "CD" and word.ent_type_ not in ("DATE", "TIME"):  # "for five dollars"
            return False
        is_later = word.i > first.i
        if is_later and word.lower_ in words.PLURAL_PRONOUNS:
            return False
        if is_later and word.tag_[:2] == "VB" and word is not verb and word.dep_ not in AUXILIARIES:
            return False
        is_shared = (is_subject and not _both(first)) or first.dep_ == "pobj"
        if is_shared and word.lower_ in words.ARTICLES and word.head.dep_ not in SUBJECTS:
            return False
        if is_subject and is_later and word.tag_ == "NNS" and word.dep_ != "dobj":
            return False  # "lived as friends"
    return not is_limited(rest)


def _agreeing(pieces: list[Piece], verb: Word, noun: Word, inflect: Inflect) -> list[Piece] | None:
    finite = child(verb, *AUXILIARIES) or verb
    if finite.tag_ == "MD" or (finite.tag_ == "VBD" and finite.lemma_ != "be"):
        return pieces
    if finite.tag_ not in ("VBD", "VBP") or finite.lower_ == "was":
        return None  # a singular verb takes them for one thing
    if noun.tag_[:3] == "NNP" and noun.lower_.endswith("s") and noun.left_edge.lower_ == "the":
        return None  # "the Smiths" are several, and "the Netherlands" is one
    plural = noun.tag_ == "NNS" or (noun.tag_ != "NNP" and not noun.rights and is_plural(noun))
    form = finite_form(finite, noun, inflect, plural=plural, past=finite.tag_ == "VBD")
    return None if form is None else respelled(pieces, finite, form)
