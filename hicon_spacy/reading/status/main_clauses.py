"""Clauses that stand on their own: roots, conjuncts, asides and run-on sentences."""

from ..events import Status
from ..tree import Word
from . import cue_words as words
from .cues import is_source_label
from .negation import following, is_negative_phrase
from .noun_words import CONTENT_NOUNS, UNREALISED
from .readings import ASSERTED, NEGATED, UNCERTAIN, Reading, asserted_if
from .verb_words import ASIDE_VERBS, ATTITUDE_VERBS, CLAIM_VERBS, DENIALS, SIGNATURES

BREAKS = frozenset({",", ";", ":", "-", "--", "–", "—", "(", ".", "..", "...", "....", "!", "…"})
MAX_FRONTED = 5
STATING_OPENERS = words.FACT_MARKS | {"so"}


def is_statement(clause: Reading) -> bool:
    """No order, plan, stray condition or question without its mark."""
    verb, subject, auxiliary = clause.word, clause.subject, clause.auxiliary
    if clause.openers and not _opens_statement(clause):
        return False
    if not verb.tag_.startswith("VB"):
        return verb.tag_ != "MD" and not clause.is_infinitive
    if clause.is_infinitive:
        return False
    if subject is None:
        return _has_dropped_subject(clause)
    if subject.tag_ in ("WP", "VB") and subject.dep_[0] == "n":
        return False
    if auxiliary is not None:
        return not clause.is_inverted or _is_fronted(auxiliary)
    if verb.tag_ == "VB":  # an order, unless the tagger has missed a present tense
        is_plural = subject.tag_ in ("NNS", "NNPS") or subject.lower_ in words.PLURAL_SUBJECTS
        return is_plural and verb.doc[verb.i - 1].lower_ not in (",", "please")
    if verb.tag_ == "VBP" and subject.lower_.endswith(("body", "one")):
        return False
    return clause.lemma != "be" or subject.i < verb.i or _follows_phrase(verb)


def _opens_statement(clause: Reading) -> bool:
    if clause.openers == ("as", "though"):
        return False
    return all(
        opener in STATING_OPENERS or (clause.is_past and opener in words.TIME_MARKS)
        for opener in clause.openers
    )


def _has_dropped_subject(clause: Reading) -> bool:
    """ "Loved it" and "Works well", but not "Buy it" or "Buying a car"."""
    verb, auxiliary = clause.word, clause.auxiliary
    if auxiliary is not None:
        return auxiliary.tag_ in ("VBD", "VBZ") or verb.tag_ in ("VBN", "VBG") and clause.is_finite
    if verb.tag_ in ("VB", "VBP"):
        return clause.lemma in words.DIARY_VERBS and verb.left_edge.lower_ != "please"
    if verb.tag_ == "VBG":
        return clause.lemma in words.DIARY_ACTIVITIES or verb.left_edge.lower_ in ("just", "still")
    return True


def _is_fronted(auxiliary: Word) -> bool:
    verb = auxiliary.head
    before = verb.doc[max(verb.left_edge.i, auxiliary.i - MAX_FRONTED) : auxiliary.i]
    return any(word.lower_ in words.INVERTERS for word in before)


def _follows_phrase(copula: Word) -> bool:
    """ "Here is the key" states; "Is it here" and "Where is it" ask."""
    return any(
        word.dep_ not in ("cc", "intj", "punct") and word.left_edge.tag_[:1] != "W"
        for word in copula.lefts
    )


def is_run_on(clause: Reading, above: Reading) -> bool:
    """A sentence of its own, which the parser had to hang on its neighbour."""
    verb, dep = clause.word, clause.word.dep_
    if verb.head is not above.word or not clause.is_finite:
        return dep == "parataxis"
    if dep in ("parataxis", "dep") or verb is above.attribution:
        return True
    if dep not in ("ccomp", "advcl", "acl", "appos") or clause.openers not in ((), ("so",)):
        return False
    if verb.left_edge.tag_[:1] == "W" or verb is above.condition:
        return False
    if not above.word.tag_.startswith("VB"):
        return _after_break(verb) or verb.i < above.word.i
    if dep == "advcl":
        return above.lemma not in ATTITUDE_VERBS or clause.openers == ("so",)
    if verb.i < above.word.i:
        is_closed = following(verb.right_edge) == ";"
        return is_closed or not _may_report(above)
    if above.lemma in ATTITUDE_VERBS or ("that", above.lemma) in SIGNATURES:
        return False
    if _after_break(verb):
        return not _may_report(above)
    thing = above.object  # but not "bet him she left" or "got word she left"
    return thing is not None and thing.tag_ != "PRP" and thing.lemma_ not in CONTENT_NOUNS


def _after_break(verb: Word) -> bool:
    first = verb.left_edge
    return first.text in BREAKS or (first.i > 0 and first.nbor(-1).text in BREAKS)


def _may_report(clause: Reading) -> bool:
    """Whether the clause may only say whose the one beside it is: "he fumed", "that is a lie"."""
    if clause.predicative is not None:
        lemma = clause.predicative.lemma_
        return lemma in CONTENT_NOUNS or lemma in UNREALISED or lemma in ("sure", "certain")
    subject, complement = clause.subject, clause.complement
    has_content = complement is not None and complement.i > clause.word.i
    if clause.lemma in ASIDE_VERBS:
        return bool(subject or clause.object) and not has_content
    if has_content or clause.object is not None or clause.is_passive or subject is None:
        return False
    is_speaker = subject.lower_ not in ("i", "it", "that", "there", "this", "we", "you")
    return (is_speaker or clause.lemma in ATTITUDE_VERBS) and clause.lemma not in ("be", "come")


def run_on(clause: Reading, above: Reading) -> Status:
    """Sets the clause's footing, and gives what its place makes of it."""
    verb = clause.word
    if verb is above.attribution:
        clause.outer_voice = above.outer_voice
    elif is_source_label(above.word, verb) and not clause.is_trusted:
        clause.outer_voice, clause.is_reported = above.word, True
    host = above.host or above
    is_bound = above.condition is not None and above.condition.i < verb.i and not clause.is_past
    is_free = clause.outer_voice is None and host.footing == ASSERTED and not is_bound
    clause.footing = asserted_if(is_free)
    return asserted_if(is_free and is_statement(clause))


def conjunct(clause: Reading, first: Reading) -> Status:
    """Sets the clause's footing, and gives what its place makes of it."""
    verb, joiner = clause.word, first.joiner
    if _goes_on_reporting(clause, first):
        clause.outer_voice, clause.is_reported = first.word, True
        return UNCERTAIN
    # A verb with a tense cannot be joined to one without: it belongs to the clause above.
    is_tensed = clause.is_finite and (clause.subject is not None or verb.tag_ in ("VBD", "VBZ"))
    if is_tensed and first.host is not None and (first.word.tag_ != "VBN" or clause.subject):
        first = first.host
    is_bound = first.condition is not None and not _escapes_condition(clause, first, joiner)
    is_choice = joiner == "or" and not (first.status == NEGATED and clause.subject is None)
    if is_bound or is_choice or clause.outer_voice is not None:
        return UNCERTAIN
    clause.footing = asserted_if(first.footing == ASSERTED)
    if clause.subject is None:
        return _sharing_subject(clause, first, joiner)
    if clause.footing != ASSERTED or _leans_on(clause, first, joiner):
        return UNCERTAIN
    if joiner == "nor":
        return ASSERTED if clause.negations else NEGATED
    return asserted_if(is_statement(clause))


def _escapes_condition(clause: Reading, first: Reading, joiner: str) -> bool:
    """ "I will go if I can, but I am ill": a condition at the end binds only its own clause."""
    is_postposed = first.condition is not None and first.word.i < first.condition.i < clause.word.i
    return joiner == "but" and (clause.is_past or (is_postposed and clause.subject is not None))


def _goes_on_reporting(clause: Reading, first: Reading) -> bool:
    """ "said that he came and she left": parsers cannot tell where the report ends."""
    if clause.is_trusted and first.status == ASSERTED and first.lemma not in DENIALS:
        return False  # it holds either way
    if first.is_first_person and first.joiner in ("but", "so") and not first.is_passive:
        return False  # "I thought it was shut, but it was open"
    is_report = first.complement is not None and first.complement.dep_ == "ccomp"
    is_saying = clause.lemma in ATTITUDE_VERBS
    return is_report and first.lemma in CLAIM_VERBS and not is_saying


def _leans_on(clause: Reading, first: Reading, joiner: str) -> bool:
    """Whether a conjunct with its own subject still depends on the first for its truth."""
    if first.status == ASSERTED and first.word.tag_[:1] == "V":
        return False
    if clause.auxiliary is None and clause.word.tag_ not in ("VBD", "VBZ") and first.is_modal:
        return joiner not in ("but", "so")  # "Tom will sell and Ann buy"
    if not clause.is_finite:
        return first.status != ASSERTED
    if clause.is_past or joiner != "and":
        return False
    # A threat or a promise: "Move and I shoot", "One more step and I shoot".
    is_order = first.word.tag_ == "VB" and first.subject is None and not first.is_modal
    return is_order or any(word.lower_ in ("more", "another") for word in first.word.lefts)


def _sharing_subject(clause: Reading, first: Reading, joiner: str) -> Status:
    verb, outer = clause.word, first.status
    is_misread = first.word.tag_ in ("VBD", "VBN") and verb.lower_ in words.UNCHANGED_PASTS
    is_bare = verb.tag_ == "VB" and not clause.is_finite
    if is_bare and first.word.tag_ not in ("VB", "VBP") and not is_misread:
        return UNCERTAIN  # an order, or "wanted to eat and then catch a ferry" on the wrong verb
    if is_bare and first.complement is not None:
        return outer if outer == NEGATED and joiner in ("or", "nor") else UNCERTAIN
    if clause.is_infinitive and not first.is_infinitive:
        return UNCERTAIN
    if verb.tag_ == "VBG" and first.word.tag_ != "VBG" and first.complement is not None:
        return UNCERTAIN
    if outer == ASSERTED:
        return NEGATED if joiner == "nor" and not clause.negations else ASSERTED
    if outer == NEGATED and joiner in ("or", "nor"):
        return NEGATED
    # Only a clear tense of its own frees it: "could not sleep and got up", but not "may have sold
    # it and killed", where the tagger cannot tell a past from a participle.
    is_past_form = verb.tag_ in ("VBD", "VBZ") and (
        first.word.tag_ != "VBN" or (joiner == "but" and outer == NEGATED)
    )
    has_tense = is_past_form or (clause.auxiliary is not None and clause.is_finite)
    subject = first.subject
    shares_doubt = first.is_hedged and joiner != "but"
    shares_negation = outer == NEGATED and joiner != "but" and first.auxiliary is None
    shares_negation &= not first.has_negative_phrase
    is_free = has_tense and not shares_doubt and not (shares_negation and first.lemma != "be")
    if subject is not None and is_negative_phrase(subject):
        return UNCERTAIN
    return asserted_if(is_free and clause.footing == ASSERTED and (subject or first.host is None))
