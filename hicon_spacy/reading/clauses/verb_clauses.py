"""Clauses from verbs that hang on another: conjuncts, adverbials and complements."""

from ..grammar import AUXILIARIES, PHASE_VERBS, SUBJECTS, is_finite, is_past
from ..phrases import child
from ..tree import Word
from . import words as words
from .inflection import Inflect
from .noun_clauses import is_bare_participle
from .parts import (
    INFLECTED,
    KEEP,
    SUBJECT,
    WITH_BE,
    Marks,
    Part,
    is_limited,
    marked,
    subject_phrase,
    tensed,
)
from .pieces import extent, is_set_off, with_pauses

# By the tag of a verb, the auxiliaries that may come just before it.
AUXILIARIES_BEFORE = {"VBG": ("be",), "VBN": ("be", "get", "have"), "VBD": ("be", "get", "have")}
# What may follow a conjunct without belonging to it too.
FREE_DEPS = frozenset({"advcl", "cc", "conj", "dep", "punct"})
SILENT_DEPS = frozenset({"advmod", "cc", "conj", "dep", "neg", "punct"})


def conjunct(verb: Word, marks: Marks, host: Part, inflect: Inflect) -> Part | None:
    tree, first = verb.doc, host.verb
    start, end = extent(verb)
    joiner = None
    for word in first.children:
        if word.dep_ == "preconj" or (word.i > verb.i and word.dep_ not in FREE_DEPS):
            return None
        if first.i < word.i < verb.i and word.dep_ in ("cc", "conj"):
            joiner = word if word.dep_ == "cc" else None
    if joiner is None and tree[start].dep_ == "cc":
        joiner = tree[start]
    borrowed = tuple(marked(verb, marks, KEEP))
    if joiner is None and not (is_set_off(tree, start) and _stands_without_joiner(verb, first)):
        return None
    if joiner is not None:
        is_denied = any(word.dep_ == "neg" for word in borrowed)
        if joiner.lower_ not in (words.NEGATIVE_JOINERS if is_denied else words.PLAIN_JOINERS):
            return None
        start = joiner.i + 1
        while start < verb.i and (tree[start].text == "," or tree[start].is_space):
            start += 1
    if start <= first.i or host.has_gap or _is_elliptical(verb) or not _ends_cleanly(verb, end):
        return None
    cut = with_pauses(tree, joiner.i if joiner else start, end)
    if child(verb, *SUBJECTS):
        part = _complete(verb, marks, start, end)
    else:
        part = _sharing(Part(verb, [], borrowed=borrowed), marks, host, (start, end), inflect)
    if part is not None:
        part.cut, part.host = cut, first
    return part


def _stands_without_joiner(verb: Word, first: Word) -> bool:
    """Unless it is one of a list, a verb after a pause may have any noun for its subject."""
    if child(verb, "cc", "conj", *SUBJECTS):
        return True
    return verb.tag_ == first.tag_ and all(word.text != ";" for word in verb.doc[first.i : verb.i])


def _sharing(
    part: Part, marks: Marks, host: Part, own: tuple[int, int], inflect: Inflect
) -> Part | None:
    """A conjunct that takes the subject of the one before it, and maybe its auxiliaries."""
    verb, first = part.verb, host.verb
    if not _takes_subject(part, marks, host) or _may_share_object(first, verb):
        return None
    if host.tensing:
        part.tensing, part.is_past = host.tensing, host.is_past
        return tensed(part, *own, inflect) if verb.tag_ == first.tag_ else None
    subject = part.doer and subject_phrase(part.doer, verb)
    if not subject or not _has_its_auxiliaries(part, host):
        return None
    part.pieces = [*subject, *((word.i, word.i + 1, "") for word in part.borrowed), (*own, "")]
    return part


def _takes_subject(part: Part, marks: Marks, host: Part) -> bool:
    subject, doer = host.subject, host.doer
    if subject is None or doer is None or marks.get(subject.i) != SUBJECT:
        return False
    part.subject, part.doer = subject, doer
    return not is_limited(doer.doc[doer.left_edge.i : doer.i + 1])


def _may_share_object(first: Word, second: Word) -> bool:
    """ "washed and dried the dishes", "was born and raised in Oslo"."""
    if first.lemma_ in words.INTRANSITIVE_VERBS:
        return False
    closers = (word for word in first.rights if word.i < second.i)
    if any(word.dep_ not in SILENT_DEPS or word.dep_ == "advmod" for word in closers):
        return False
    shared = [word for word in second.rights if word.dep_ not in SILENT_DEPS or word.dep_ == "conj"]
    if child(first, "auxpass") or second.lemma_ in words.INTRANSITIVE_VERBS:
        return any(word.lower_ not in words.GOVERNED_PREPOSITIONS for word in shared)
    return bool(shared)


def _has_its_auxiliaries(part: Part, host: Part) -> bool:
    """Taggers confuse the past with the participle: "was arrested and charged"."""
    verb = part.verb
    offered = [*host.borrowed, *(w for w in host.verb.lefts if w.dep_ in (*AUXILIARIES, "neg"))]
    if any(word not in offered for word in part.borrowed):
        return False
    group = [word for word in part.borrowed if word.dep_ != "neg"]
    own = child(verb, *AUXILIARIES)
    is_active = verb.lemma_ in words.INTRANSITIVE_VERBS or (
        child(verb, "dobj", "ccomp") is not None and verb.lemma_ not in words.TWO_OBJECT_VERBS
    )
    if not group:
        if host.verb.tag_ == "VBD" and not offered and verb.lower_ in words.UNCHANGED_PASTS:
            return own is None or is_finite(verb)
        follows_passive = any(word.dep_ == "auxpass" for word in offered)
        may_be_passive = own is None and verb.tag_ == "VBD" and verb.lemma_ != "be"
        return is_finite(verb) and not (follows_passive and may_be_passive and not is_active)
    if not is_finite(group[0]) or (own is not None and is_finite(own)):
        return False
    last, tag = group[-1], (own or verb).tag_
    if last.dep_ == "auxpass" and (is_active or tag == "VBG"):
        return False
    if last.tag_ == "MD" or last.lemma_ == "do":
        return tag == "VB"
    is_passive_form = last.lemma_ == "be" and last.dep_ == "aux" and tag != "VBG"
    return last.lemma_ in AUXILIARIES_BEFORE.get(tag, ()) and not is_passive_form


def _ends_cleanly(verb: Word, end: int) -> bool:
    """Else the parser has cut the clause short."""
    after = next((word for word in verb.doc[end : end + 2] if not word.is_space), None)
    if after is None or after.is_punct or after.is_sent_start or after.dep_ in SUBJECTS:
        return True
    return after.tag_ in ("CC", "IN", "TO", "WRB")


def _is_elliptical(verb: Word) -> bool:
    """ "and Ann did too"."""
    return verb.lemma_ in ("be", "do", "have") and all(w.dep_ in SILENT_DEPS for w in verb.rights)


def _complete(verb: Word, marks: Marks, start: int, end: int) -> Part | None:
    """A clause that has a subject and a tense of its own."""
    subject = child(verb, *SUBJECTS)
    if subject is None or marks.get(subject.i) != SUBJECT or not is_finite(verb):
        return None
    is_inverted = subject.i > (child(verb, *AUXILIARIES) or verb).i
    if is_inverted or subject.i < start or _is_elliptical(verb):
        return None
    if any(word.tag_[:1] == "W" for word in verb.doc[start : subject.i + 1]):
        return None
    return Part(verb, [(start, end, "")], subject, subject)


def _after_link(verb: Word, start: int) -> tuple[Word | None, int]:
    """The word that ties the clause to another, and where the clause starts without it."""
    links = [word for word in verb.lefts if word.dep_ == "mark" or word.tag_ == "WRB"]
    return (links[-1], links[-1].i + 1) if links else (None, start)


def adverbial(verb: Word, marks: Marks, host: Part | None, inflect: Inflect) -> Part | None:
    tree, above = verb.doc, verb.head
    first, end = extent(verb)
    link, start = _after_link(verb, first)
    is_aside = verb.i < above.i or is_set_off(tree, first)
    if child(verb, *SUBJECTS):
        part = _complete(verb, marks, start, end) if link or _is_parted(verb) else None
    else:
        is_plain = link is None or (link.lower_ in words.PARTICIPLE_LINKS and is_past(above))
        part = _participle(verb, marks, host, (start, end), inflect) if host and is_plain else None
    if part is None or (link is not None and link.lower_ == "as" and not is_aside):
        return None  # "did as she asked"
    if link is not None and link.lower_ == "where" and not is_past(verb):
        return None  # a condition: "Where the soil is poor, nothing grows"
    is_needed = not is_aside and _is_elliptical_without(above, verb)
    if link is not None:
        is_needed |= link.i > first and tree[first].lower_ != "even"  # "two days after she left"
        is_needed |= link.lower_ in ("after", "before") and tree[first - 1].dep_ == "npadvmod"
        is_needed |= link.lower_ in ("till", "until")
        is_needed |= link.lower_ in words.TIME_LINKS and above.lemma_ == "be"
    if not is_needed:
        part.cut, part.host = with_pauses(tree, first, end), above
    return part


def _is_elliptical_without(above: Word, verb: Word) -> bool:
    """ "That is because she sang", "It happened when he left"."""
    if above.lemma_ in words.INTRANSITIVE_VERBS and above.lemma_ not in ("come", "go", "look"):
        return False
    return all(word is verb or word.dep_ in SILENT_DEPS for word in above.rights)


def _participle(
    verb: Word, marks: Marks, host: Part, own: tuple[int, int], inflect: Inflect
) -> Part | None:
    part, above = Part(verb, []), host.verb
    if not is_bare_participle(verb) or not _takes_subject(part, marks, host):
        return None
    if part.doer is None or part.doer.lower_ in ("it", "there", "this", "that"):
        return None
    # One that follows a comma tells what came of it: "exploded, killing three".
    is_sequel = verb.tag_ == "VBG" and verb.i > above.i and is_set_off(verb.doc, own[0])
    if is_sequel and (verb.lemma_ in words.RESULT_VERBS or child(above, "auxpass", "attr")):
        return None
    part.tensing = INFLECTED if is_sequel and above.lemma_ not in words.POSTURE_VERBS else WITH_BE
    is_over = verb.tag_ == "VBN" and verb.lemma_ not in words.LASTING_VERBS
    part.is_past = is_past(above) or (is_over and not child(verb, *AUXILIARIES))
    return tensed(part, *own, inflect)


def run_on(verb: Word, marks: Marks) -> Part | None:
    """A main clause that only a pause parts from another. Parsers take it for a complement."""
    start, end = extent(verb)
    if not _is_parted(verb) or (part := _complete(verb, marks, start, end)) is None:
        return None
    part.cut, part.host = with_pauses(verb.doc, start, end), verb.head
    return part


def _is_parted(verb: Word) -> bool:
    """By a pause, from a clause that does not just comment on it: "It began, she wrote, in May"."""
    tree, above, (start, end) = verb.doc, verb.head, extent(verb)
    joint = end + 1 if verb.i < above.i else start
    if not is_set_off(tree, joint):
        return False
    is_whole = above.lemma_ in words.INTRANSITIVE_VERBS or above.lemma_ == "be"
    return is_whole or tree[joint - 1].text != "," or bool(child(above, "dobj", "xcomp", "auxpass"))


def governor(verb: Word) -> Word:
    """The verb whose complement this is, also through "able"."""
    return verb.head.head if verb.head.lower_ == "able" else verb.head


def controller(verb: Word, subject: Word | None) -> Word | None:
    """Who does what an infinitive or a gerund says, given the subject of its governor."""
    above = governor(verb)
    if (own := child(above, "dobj")) is not None and above.lemma_ != "spend":
        if verb.tag_ == "VBG" and above.lemma_ not in words.WITNESS_VERBS:
            return None  # "began his career designing churches"
        return own if own.i < verb.i and above.lemma_ not in ("take", "use") else None
    return None if above is verb.head and above.lemma_ in words.NO_CONTROL_VERBS else subject


def complement(verb: Word, marks: Marks, host: Part | None, inflect: Inflect) -> Part | None:
    """It stays in the clause above it too, which is incomplete without it."""
    tree, above, subject = verb.doc, governor(verb), child(verb, *SUBJECTS)
    first, end = extent(verb)
    link, start = _after_link(verb, first)
    if (link is not None and link.lower_ != "that") or not _ends_cleanly(verb, end):
        return None
    if first and tree[first - 1].tag_[:1] == "W":
        return None
    if is_finite(verb):
        goes_on = child(child(verb, "conj") or verb, "mark") not in (None, link)  # "and that"
        return None if goes_on else _complete(verb, marks, start, end)
    doer = subject or controller(verb, host.subject if host else None)
    if doer is None or marks.get(doer.i) != SUBJECT or verb.tag_ == "VBN" and not verb.lefts:
        return None
    if verb.tag_ not in ("VB", "VBG") and not child(verb, *AUXILIARIES):
        return None
    part = Part(verb, [], doer, host.doer if host and doer is host.subject else doer)
    part.is_past = host.is_past if host and host.tensing else is_past(above)
    # To have begun a thing is not to have done it, and to enjoy it is not to be at it.
    is_done = above.lemma_ in ("end", "finish", "wind")
    is_under_way = (verb.tag_ == "VBG" and not is_done) or above.lemma_ in PHASE_VERBS
    if is_under_way and (not part.is_past or verb.lemma_ in words.STATE_VERBS):
        return None
    if is_under_way and child(verb, "auxpass") or doer.lower_.endswith(("self", "selves")):
        return None
    if (host and host.has_gap) or is_limited(tree[doer.left_edge.i : doer.i + 1]):
        return None
    part.tensing = WITH_BE if is_under_way else INFLECTED
    return tensed(part, extent(subject)[1] if subject else start, end, inflect)
