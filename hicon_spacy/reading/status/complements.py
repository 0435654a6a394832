"""Clauses that complete another word: claims, embedded questions, and what is implied."""

from ..events import Status
from ..tree import Word
from .claims import stance
from .main_clauses import is_statement
from .noun_words import CLAIM_NOUNS, SOURCE_NOUNS
from .readings import ASSERTED, NEGATED, UNCERTAIN, Reading, asserted_if
from .signatures import AFTER_PREPOSITION, UNKNOWN, signature_of
from .verb_words import (
    AVOWING_VERBS,
    CLAIM_VERBS,
    CLAIMS,
    DENIALS,
    DREAM_VERBS,
    EXPLAINING_VERBS,
    FINDING_VERBS,
    MUSINGS,
    NOTING_VERBS,
    OPINION_VERBS,
    QUESTION_VERBS,
)

SIGNS: dict[str, Status] = {"+": ASSERTED, "-": NEGATED, "o": UNCERTAIN}
HEARSAY = (("gather", False), ("hear", False), ("understand", True))
CONVICTIONS = ("adamant", "certain", "confident", "convinced", "sure")


def complement(clause: Reading, above: Reading) -> Status:
    """Sets the clause's signature or voice, and gives what its place makes of it."""
    verb = clause.word
    if _is_cleft(clause, above):
        return asserted_if(above.is_writers and (above.status != UNCERTAIN or clause.is_past))
    if _is_question(clause):
        return _embedded_question(clause, above)
    governor, form = verb.head, _form(clause)
    if verb.dep_ in AFTER_PREPOSITION:
        governor, form = governor.head, "to ing" if governor.lower_ == "to" else governor.lower_
    if form == "that" and _is_avowal(above):
        return ASSERTED
    if clause.is_trusted and _is_direct_speech(clause, above):
        return asserted_if(above.status == ASSERTED and is_statement(clause))
    if _is_claim(form, governor, above) or _is_finding(clause, above):
        return _claim(clause, governor, above)
    if form == "that" and _is_hearsay(above):
        clause.is_reported = True
        return asserted_if(clause.is_trusted and above.status == ASSERTED)
    clause.signature = signature = signature_of(form, governor, clause, above)
    if signature == UNKNOWN:
        clause.is_imagined |= governor.lemma_ in DREAM_VERBS
        return UNCERTAIN
    if above.status == UNCERTAIN:
        return asserted_if(_is_granted(clause, above))
    sign = signature[above.status == NEGATED]
    # "Nobody failed to pay" is not to be read as "nobody paid".
    if above.has_negative_phrase and sign == "+" and clause.subject is None:
        return UNCERTAIN
    clause.has_negative_phrase |= above.has_negative_phrase and clause.subject is None
    return SIGNS[sign]


def _claim(clause: Reading, governor: Word, above: Reading) -> Status:
    clause.is_reported = True
    if clause.is_trusted and (held := stance(clause, governor, above)) != UNCERTAIN:
        clause.signature = "+o" if held == ASSERTED else "-o"
        return held
    is_own = governor is above.word and above.is_first_person and not above.is_past
    clause.is_own_opinion = is_own and above.is_writers and not above.is_passive
    if above.status != NEGATED or above.lemma in OPINION_VERBS or above.lemma in DENIALS:
        clause.outer_voice = governor
    else:
        clause.is_imagined = True
    return UNCERTAIN


def _is_direct_speech(clause: Reading, above: Reading) -> bool:
    """'"We won," she smiled': any verb can report what stands before it in quotes."""
    verb = clause.word
    if verb.dep_ != "ccomp" or verb.i > above.word.i or above.lemma in MUSINGS:
        return False
    end = verb.right_edge.i
    return any(word.is_quote for word in verb.doc[end : min(end + 3, above.word.i)])


def _is_hearsay(above: Reading) -> bool:
    """ "We hear that", "It is understood that"."""
    return (above.lemma, above.is_passive) in HEARSAY


def _is_granted(clause: Reading, above: Reading) -> bool:
    """Whether a factive vouches for its complement although it is itself uncertain."""
    host = above.host or above
    if not above.is_writers or host.condition is not None or clause.signature[:2] != "++":
        return False
    if len(clause.signature) > 2:
        return clause.is_past or not above.is_modal
    # "You must realise that", but not "You may find out that" or "I need to know that".
    if not clause.is_finite or host.footing != ASSERTED or host.is_asked or host.is_hedged:
        return False
    if _informs(above):
        return True
    if above is not host:
        return above.lemma in ("realise", "realize", "recognise", "recognize", "remember")
    return host.auxiliary is not None and host.auxiliary.lower_ in (
        "can",
        "could",
        "must",
        "should",
    )


def _informs(knowing: Reading) -> bool:
    """ "Be aware that" and "I want you to know that" pass on what the writer holds true."""
    outer = knowing.above
    if knowing.negations or knowing.is_past or knowing.is_modal:
        return False
    if knowing.lemma == "be":
        return knowing.is_main and knowing.subject is None and knowing.word.tag_ == "VB"
    if knowing.lemma != "know" or outer is None or outer.negations:
        return False
    knower = knowing.subject or outer.object
    return outer.lemma in ("let", "want") and knower is not None and knower.lower_ == "you"


def _is_avowal(above: Reading) -> bool:
    """ "I must say that" and "Please note that" state what follows."""
    host = above.host or above
    if above.negations or host.negations or above.is_past or host.condition is not None:
        return False
    if (
        above.voice
        or above.is_imagined
        or above.is_quoted
        or above.is_asked
        or host.footing != ASSERTED
    ):
        return False
    if above.lemma in ("note", "notice") and above.is_modal and above.auxiliary is not None:
        is_reader = above.subject is not None and above.subject.lower_ == "you"
        return is_reader and above.auxiliary.norm_ in ("will", "'ll") and not above.is_hedged
    if above.lemma in NOTING_VERBS and above.is_main and above.subject is None:
        return above.word.tag_ == "VB" or above.is_passive
    is_active = above.is_first_person and not above.is_passive and not above.is_hedged
    auxiliary = host.auxiliary.lower_ if host.auxiliary and host.is_modal else "must"
    is_frank = auxiliary in ("must", "can") and (host is above or host.lemma == "have")
    return is_active and is_frank and above.lemma in AVOWING_VERBS


def _is_cleft(clause: Reading, above: Reading) -> bool:
    """ "It was Ann who left": someone did."""
    subject, focus = clause.subject, above.predicative
    if above.lemma != "be" or not above.subject or above.subject.lower_ != "it" or not subject:
        return False
    return subject.tag_ in ("WP", "WDT") and focus is not None and focus.tag_[:1] in ("N", "P")


def _is_question(clause: Reading) -> bool:
    first = clause.word.left_edge
    if (first.is_punct or first.lower_ in ("exactly", "just")) and first is not clause.word:
        first = first.nbor()
    return (first.tag_[:1] == "W" and first.lower_ != "that") or first.lower_ in ("if", "whether")


def _embedded_question(clause: Reading, above: Reading) -> Status:
    """ "knows why she left" and "loves what she did" take the leaving and the doing for granted."""
    first, subject = clause.word.left_edge, clause.subject
    is_open = first.lower_ in ("if", "whether") or first.lower_.endswith("ever")
    if is_open or not clause.is_finite or not above.is_writers or clause.is_inverted:
        return UNCERTAIN
    if subject is None or subject.lower_ == "who" or above.lemma in QUESTION_VERBS:
        return UNCERTAIN
    if first.lower_ == "when" and not clause.is_past:
        return UNCERTAIN
    is_settled = clause.is_past or clause.word.tag_ == "VBG" or first.lower_ == "why"
    is_settled |= first.lower_ == "how" and above.lemma in EXPLAINING_VERBS
    return asserted_if(above.status != UNCERTAIN or (is_settled and above.condition is None))


def _form(clause: Reading) -> str:
    if clause.is_infinitive:
        return "to"
    if clause.is_finite or "that" in clause.openers:
        return "that"
    return {"VBG": "ing", "VBN": "done"}.get(clause.word.tag_, "bare")


def _is_claim(form: str, governor: Word, above: Reading) -> bool:
    lemma = governor.lemma_.lower()
    if form != "that":
        return (form, lemma) in CLAIMS
    if governor.tag_[:1] == "N":
        return lemma in CLAIM_NOUNS
    return lemma in CLAIM_VERBS and lemma != "figure" or governor.lower_ in CONVICTIONS


def _is_finding(clause: Reading, above: Reading) -> bool:
    """ "Coffee helps, the study found" names a source; "She found that he had left" does not."""
    if above.lemma not in FINDING_VERBS or not clause.is_finite or above.subject is None:
        return False
    return clause.word.i < above.word.i or above.subject.lemma_.lower() in SOURCE_NOUNS
