"""Whether the text asserts an event, denies it, or leaves it open.

A verb is asserted only if every step from it up to the root is known to pass truth on.
Any construction that is not recognised makes it uncertain.
"""

from spacy.tokens import Doc, Token

from . import status_words as words
from .events import Status
from .grammar import AUXILIARIES, SUBJECTS, is_finite, is_past
from .phrases import child

ASSERTED: Status = "asserted"
NEGATED: Status = "negated"
UNCERTAIN: Status = "uncertain"
SIGNS: dict[str, Status] = {"+": ASSERTED, "-": NEGATED, "o": UNCERTAIN}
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


class StatusReader:
    """Reads the verbs of one Doc, each once."""

    def __init__(self, doc: Doc) -> None:
        self._open = _quoted_or_asked(doc)
        # By verb: what its place in the sentence makes of it, and its status.
        self._known: dict[int, tuple[Status, Status]] = {}

    def status(self, verb: Token) -> Status:
        chain, above = [], verb
        while above.i not in self._known:
            chain.append(above)
            above = _governor(above)
            if above.i == chain[-1].i:
                break
        for word in reversed(chain):
            context = UNCERTAIN if self._open[word.i] else self._context(word)
            if context != UNCERTAIN and _is_hedged(word):
                context = UNCERTAIN
            self._known[word.i] = (context, _within(context, word))
        return self._known[verb.i][1]

    def _context(self, verb: Token) -> Status:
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


def _governor(token: Token) -> Token:
    """The nearest verb above, or else the root."""
    above = token.head
    while not above.tag_.startswith("VB") or above.dep_ == "prep":
        if above.head.i == above.i:
            break
        above = above.head
    return above


def _quoted_or_asked(doc: Doc) -> list[bool]:
    """Which tokens stand in a question or inside quotation marks."""
    marked = [False] * len(doc)
    opener: Token | None = None
    for sentence in doc.sents:
        text = sentence.text
        if "?" in text:
            marked[sentence.start : sentence.end] = [True] * len(sentence)
        if opener is None and not any(mark in text for mark in "\"“”'‘`"):
            continue
        for token in sentence:
            if token.is_quote and token.tag_ != "POS":
                if opener is None and _opens(token):
                    opener = token
                elif (
                    opener is not None
                    and not _opens(token)
                    and _is_double(token) == _is_double(opener)
                ):
                    opener = None
                elif opener is None and _is_double(token):  # it began before this text did
                    marked[sentence.start : token.i] = [True] * (token.i - sentence.start)
            marked[token.i] |= opener is not None
        # A quotation that is never closed ends with its paragraph.
        if sentence[-1].is_space and "\n" in sentence[-1].text:
            opener = None
    return marked


def _is_double(quote: Token) -> bool:
    return quote.text not in "'‘’`"


def _opens(quote: Token) -> bool:
    if quote.text in ("“", "‘", "``", "”", "’", "''"):
        return quote.text in ("“", "‘", "``")
    before = quote.doc[max(quote.i - 1, 0)]
    spaced = quote.i == 0 or bool(before.whitespace_) or before.is_space or before.is_left_punct
    return spaced and not quote.whitespace_


def _is_statement(root: Token) -> bool:
    """No order, fragment, stray condition or question without its mark."""
    if not root.tag_.startswith("VB"):
        return root.tag_ != "MD"
    subject = child(root, *SUBJECTS)
    if subject is None or subject.tag_ in ("WP", "WDT") or child(root, "mark"):
        return False
    auxiliary = child(root, *AUXILIARIES)
    if auxiliary is None:
        return root.tag_ != "VB" and not (root.lemma_ == "be" and root.is_sent_start)
    return auxiliary.tag_ != "TO" and auxiliary.i > subject.i


def _is_hedged(verb: Token) -> bool:
    """Something on the verb puts all of its clause in doubt."""
    for word in verb.children:
        dep, lemma = word.dep_, word.lemma_.lower()
        if dep in ("advmod", "intj", "neg") and lemma in words.HEDGES:
            return True
        if dep in ("mark", "advmod") and lemma in words.CONDITION_MARKS:
            return True
        if dep == "prep" and _is_unreal_setting(word):
            return True
        if dep == "advcl" and _is_condition(word):
            return True
        if lemma in words.REPORTING_VERBS and _is_attribution(word, dep):
            return True
        if dep in ("cc", "preconj") and lemma in ("or", "either") and not _negations(verb):
            return True
    return False


def _is_attribution(reporting: Token, dep: str) -> bool:
    """ "The plan failed, he said", however the parser has attached the saying."""
    if dep == "parataxis":
        return True
    is_empty = (
        not child(reporting, "ccomp", "dobj", "xcomp") and child(reporting, *SUBJECTS) is not None
    )
    is_aside = dep in ("ccomp", "advcl", "conj", "dep")
    return is_empty and is_aside and reporting.head.lemma_ not in words.REPORTING_VERBS


def _is_unreal_setting(preposition: Token) -> bool:
    if preposition.lower_ in words.SOURCE_PREPOSITIONS | words.CONDITION_MARKS:
        return True
    noun = child(preposition, "pobj")
    return preposition.lower_ == "in" and noun is not None and noun.lemma_ in words.UNREAL_SETTINGS


def _openers(verb: Token) -> set[str]:
    return {word.lower_ for word in verb.lefts if word.dep_ == "mark" or word.tag_ == "WRB"}


def _is_condition(clause: Token) -> bool:
    openers = _openers(clause)
    if clause.lower_ in words.CONDITION_MARKS or openers & words.CONDITION_MARKS:
        return True
    auxiliary, subject = child(clause, *AUXILIARIES), child(clause, *SUBJECTS)
    if auxiliary is not None and subject is not None and auxiliary.i < subject.i:  # "had he known"
        return True
    is_timed = bool(openers & words.TIME_MARKS) and is_finite(clause)
    return is_timed and not is_past(clause) and not is_past(clause.head)


def _within(context: Status, verb: Token) -> Status:
    """Apply the verb's own modals and negation to what its context says of it."""
    if context == UNCERTAIN or _is_modal(verb):
        return UNCERTAIN
    negations = _negations(verb) + (context == NEGATED)
    return (ASSERTED, NEGATED, UNCERTAIN)[min(negations, 2)]


def _is_modal(verb: Token) -> bool:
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


def _negations(verb: Token) -> int:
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


def is_negative_phrase(head: Token) -> bool:
    """ "no one", "neither of them", "to nobody", "no longer", "not a word"."""
    if head.pos_ == "ADP":
        head = child(head, "pobj") or head
    if head.lower_ in words.NEGATIVE_WORDS:
        return True
    for word in head.lefts:
        if any(part.lower_ in words.NEGATIVE_WORDS for part in (word, *word.lefts)):
            return True
    return False


def _conjunct(verb: Token, outer_context: Status, outer: Status) -> Status:
    first = verb.head
    has_subject = child(verb, *SUBJECTS) is not None
    if first.lemma_ in words.REPORTING_VERBS and has_subject and child(first, "ccomp"):
        return UNCERTAIN  # it may well be more of what was said
    # Without a subject, a form that looks like the present may be bare: "will sing and dance".
    has_tense = is_finite(verb) and (has_subject or outer == ASSERTED or verb.tag_ != "VBP")
    if has_tense and (has_subject or not is_negative_phrase(child(first, *SUBJECTS) or verb)):
        return outer_context if outer_context == ASSERTED else UNCERTAIN
    joiner = child(first, "cc")
    if outer == NEGATED and not (joiner is not None and joiner.lower_ in ("or", "nor")):
        return UNCERTAIN
    return outer


def _complement(verb: Token, outer: Status) -> Status:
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


def _adverbial(verb: Token, outer: Status) -> Status:
    openers = _openers(verb)
    if not openers <= words.FACT_MARKS or any(word.tag_ == "TO" for word in verb.lefts):
        return UNCERTAIN
    if is_finite(verb):
        is_timed = openers & words.TIME_MARKS and (outer != ASSERTED or not is_past(verb))
        as_though = {"as", "though"} <= openers
        return ASSERTED if openers and not is_timed and not as_though else UNCERTAIN
    if verb.left_edge.lower_ in ("rather", "than", "instead"):
        return UNCERTAIN
    return ASSERTED if outer == ASSERTED and verb.tag_ in ("VBG", "VBN") else UNCERTAIN


def _after_preposition(preposition: Token) -> Status:
    if preposition.lower_ in words.NEGATING_PREPOSITIONS:
        return NEGATED
    if preposition.left_edge.lower_ == "instead":
        return NEGATED
    on_verb = preposition.head.tag_.startswith("VB")
    return ASSERTED if on_verb and preposition.lower_ in words.FACT_PREPOSITIONS else UNCERTAIN


def _gives_content(verb: Token) -> bool:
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


def _on_noun(verb: Token, governor: Token, outer: Status) -> Status:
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
