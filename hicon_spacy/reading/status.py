"""Whether the text asserts an event, denies it, or leaves it open.

A verb is asserted only if every step from it up to the root is known to pass truth on.
Any construction that is not recognised makes it uncertain.
"""

from . import status_words as words
from .cues import count_negations, is_hedged, is_modal, is_negative_phrase, opening_words
from .events import Status
from .grammar import AUXILIARIES, MAX_CLIMB, SUBJECTS, is_finite, is_passive, is_past
from .phrases import child
from .quotations import quoted_or_asked
from .tree import Tree, Word

ASSERTED: Status = "asserted"
NEGATED: Status = "negated"
UNCERTAIN: Status = "uncertain"
SIGNS: dict[str, Status] = {"+": ASSERTED, "-": NEGATED, "o": UNCERTAIN}


class StatusReader:
    """Reads the verbs of one Doc, each once."""

    def __init__(self, doc: Tree) -> None:
        self._open = quoted_or_asked(doc)
        # By verb: what its place in the sentence makes of it, and its status.
        self._known: dict[int, tuple[Status, Status]] = {}

    def status(self, verb: Word) -> Status:
        chain, above = [], verb
        while above.i not in self._known:
            chain.append(above)
            above = _governor(above)
            if above.i == chain[-1].i:
                break
        for word in reversed(chain):
            context = UNCERTAIN if self._open[word.i] else self._context(word)
            if context != UNCERTAIN and is_hedged(word):
                context = UNCERTAIN
            self._known[word.i] = (context, _within(context, word))
        return self._known[verb.i][1]

    def claimant(self, predicate: Word) -> Word | None:
        """Whoever claims, denies or believes the event, if the writer does not state it."""
        word = predicate
        for _ in range(MAX_CLIMB if self.status(predicate) == UNCERTAIN else 0):
            if word.dep_ in ("ccomp", "xcomp") and word.head.lemma_ in words.REPORTING_VERBS:
                return child(word.head, "nsubj")
            word = word.head
        return None

    def _context(self, verb: Word) -> Status:
        governor = _governor(verb)
        if governor.i == verb.i:
            return ASSERTED if _is_statement(verb) else UNCERTAIN
        outer_context, outer = self._known[governor.i]
        if outer_context == UNCERTAIN:
            return UNCERTAIN
        dep = verb.dep_
        if dep in ("relcl", "acl"):
            return _on_noun(verb, governor, outer)
        if dep == "pcomp":
            return _after_preposition(verb.head) if outer == ASSERTED else UNCERTAIN
        if verb.head.i != governor.i:
            return UNCERTAIN
        if dep == "conj":
            return _conjunct(verb, outer_context, outer)
        if dep in ("xcomp", "ccomp"):
            return _complement(verb, outer)
        if dep == "advcl":
            return _adverbial(verb, outer)
        return UNCERTAIN


def _governor(token: Word) -> Word:
    """The nearest verb above, or else the root."""
    above = token.head
    while not above.tag_.startswith("VB") or above.dep_ == "prep":
        if above.head.i == above.i:
            break
        above = above.head
    return above


def _is_statement(root: Word) -> bool:
    """No order, fragment, stray condition or question without its mark."""
    if not root.tag_.startswith("VB"):
        return root.tag_ != "MD"
    subject = child(root, *SUBJECTS)
    if subject is None or subject.tag_ in ("WP", "WDT") or child(root, "mark"):
        return False
    auxiliary = child(root, *AUXILIARIES)
    if auxiliary is None:
        is_order = root.tag_ == "VB" or (
            root.tag_ == "VBP" and subject.lower_.endswith(("body", "one"))
        )
        return not is_order and not (root.lemma_ == "be" and root.is_sent_start)
    return auxiliary.tag_ != "TO" and auxiliary.i > subject.i


def _within(context: Status, verb: Word) -> Status:
    """Apply the verb's own modals and negation to what its context says of it."""
    if context == UNCERTAIN or is_modal(verb):
        return UNCERTAIN
    negations = count_negations(verb) + (context == NEGATED)
    return (ASSERTED, NEGATED, UNCERTAIN)[min(negations, 2)]


def _conjunct(verb: Word, outer_context: Status, outer: Status) -> Status:
    first, subject, auxiliary = verb.head, child(verb, *SUBJECTS), child(verb, *AUXILIARIES)
    joiner = (child(first, "cc") or first).lower_
    own = outer_context if outer_context == ASSERTED else UNCERTAIN
    if subject is not None:
        if joiner == "nor":
            return NEGATED if own == ASSERTED else UNCERTAIN
        is_inverted = auxiliary is not None and auxiliary.i < subject.i
        # It may be more of what was said, or a threat: "One more step and I shoot."
        goes_on = first.lemma_ in words.REPORTING_VERBS and child(first, "ccomp") is not None
        goes_on |= not first.tag_.startswith("VB") and not is_past(verb)
        # "Tom will sell and Ann buy", "The cow was sold and the horse killed"
        is_gapped = auxiliary is None and (
            (outer != ASSERTED and verb.tag_ == "VBP") or (is_passive(first) and not verb.rights)
        )
        return own if is_finite(verb) and not (is_inverted or goes_on or is_gapped) else UNCERTAIN
    if verb.tag_ == "VB" and (child(first, "xcomp") or auxiliary):
        return UNCERTAIN  # "wanted to eat and then catch a ferry", hung on the wrong verb
    if outer == ASSERTED or (outer == NEGATED and joiner in ("or", "nor")):
        return outer
    # Only a clear tense of its own frees it: "could not sleep and got up", but not "may have sold
    # it and killed", where the tagger cannot tell a past from a participle.
    is_past_form = verb.tag_ in ("VBD", "VBZ") and (
        first.tag_ == "VB" or (joiner == "but" and outer == NEGATED)
    )
    has_tense = is_past_form or (auxiliary is not None and is_finite(verb))
    is_free = has_tense and not is_negative_phrase(child(first, *SUBJECTS) or verb)
    return own if is_free else UNCERTAIN


def _complement(verb: Word, outer: Status) -> Status:
    if outer == UNCERTAIN:
        return UNCERTAIN
    opening = verb.left_edge
    if opening.tag_.startswith("W"):  # "knows who left", "forgot how to swim"
        return UNCERTAIN
    if is_finite(verb):
        form = "that"
    elif any(word.tag_ == "TO" for word in verb.lefts):
        form = "to"
    else:
        form = "ing" if verb.tag_ == "VBG" else "bare"
    signature = words.SIGNATURES.get((form, verb.head.lemma_), "oo")
    # "was forced to" reports what was done; "is forced to" and "is starting to" need not.
    if form == "to" and signature == "+o" and not is_past(verb.head):
        return UNCERTAIN
    return SIGNS[signature[outer == NEGATED]]


def _adverbial(verb: Word, outer: Status) -> Status:
    openers = opening_words(verb)
    if not openers <= words.FACT_MARKS or any(word.tag_ == "TO" for word in verb.lefts):
        return UNCERTAIN
    if is_finite(verb):
        is_timed = openers & words.TIME_MARKS and (outer != ASSERTED or not is_past(verb))
        as_though = {"as", "though"} <= openers
        return ASSERTED if openers and not is_timed and not as_though else UNCERTAIN
    if any(w.dep_ in ("xcomp", "ccomp") and w.i < verb.i for w in verb.head.rights):
        return UNCERTAIN  # it may belong to what was only planned or said
    if verb.left_edge.lower_ in ("rather", "than", "instead"):
        return UNCERTAIN
    return ASSERTED if outer == ASSERTED and verb.tag_ in ("VBG", "VBN") else UNCERTAIN


def _after_preposition(preposition: Word) -> Status:
    if preposition.lower_ in words.NEGATING_PREPOSITIONS:
        return NEGATED
    if preposition.left_edge.lower_ == "instead":
        return NEGATED
    on_verb = preposition.head.tag_.startswith("VB")
    return ASSERTED if on_verb and preposition.lower_ in words.FACT_PREPOSITIONS else UNCERTAIN


def _gives_content(verb: Word) -> bool:
    """The parser takes "the rumour that she won" for a relative clause, but it has no gap."""
    subject, opening = child(verb, *SUBJECTS), verb.left_edge
    if (
        subject is None
        or subject.tag_.startswith("W")
        or subject.i == opening.i
        and opening.lower_ == "that"
    ):
        return False
    has_object = any(word.dep_ in ("dobj", "attr", "acomp") for word in verb.rights)
    return verb.head.lemma_ in words.CONTENT_NOUNS or (opening.lower_ == "that" and has_object)


def _on_noun(verb: Word, governor: Word, outer: Status) -> Status:
    noun = verb.head
    if any(word.tag_ == "TO" for word in verb.lefts) or verb.tag_ == "VB" and not is_finite(verb):
        return UNCERTAIN
    if is_finite(verb) and (
        verb.dep_ == "acl" or _gives_content(verb)
    ):  # "the claim that", "the fact that"
        return ASSERTED if noun.lemma_ == "fact" and outer == ASSERTED else UNCERTAIN
    determiners = {word.lower_ for word in (noun, *noun.lefts)}
    if determiners & words.OPEN_QUANTIFIERS or is_negative_phrase(noun):
        return UNCERTAIN
    if noun.pos_ == "PROPN" or "the" in determiners or child(noun, "poss"):
        return ASSERTED if outer == ASSERTED or is_past(verb) or noun.pos_ == "PROPN" else UNCERTAIN
    if not is_past(verb) and noun.dep_ in SUBJECTS:  # "Students who cheat fail" is a rule
        return UNCERTAIN
    # An indefinite noun exists only as a plain argument of something that happened.
    owner = noun.head.head if noun.dep_ == "pobj" else noun.head
    is_plain = owner.i == governor.i and noun.head.lower_ not in (
        "for",
        "without",
        "like",
        "against",
    )
    exists = outer == ASSERTED and is_plain and governor.lemma_ not in words.SEEKING_VERBS
    return ASSERTED if exists else UNCERTAIN
