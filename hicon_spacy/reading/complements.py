"""What a verb, adjective, noun or preposition implies of the clause that completes it."""

from .events import Status
from .negation import is_negative_phrase
from .noun_words import CLAIM_NOUNS, CONTENT_NOUNS, FACT_NOUNS, SOURCE_NOUNS, UNREALISED
from .phrases import child
from .readings import ASSERTED, NEGATED, UNCERTAIN, Reading, asserted_if
from .status_words import (
    ATTITUDE_VERBS,
    AVOWING_VERBS,
    CLAIM_VERBS,
    CLAIMS,
    DREAM_VERBS,
    FINDING_VERBS,
    INTERRUPTING_VERBS,
    LEARNING_VERBS,
    NOTING_VERBS,
    QUESTION_VERBS,
    REACTIONS,
    SIGNATURES,
)
from .tree import Word

SIGNS: dict[str, Status] = {"+": ASSERTED, "-": NEGATED, "o": UNCERTAIN}
UNKNOWN = "oo"
AFTER_PREPOSITION = ("pcomp", "pobj")
# On a verb, these introduce what also happened, whatever the verb.
PREPOSITIONS = {
    "after": "++", "besides": "++", "by": "+o", "despite": "+++", "since": "++", "through": "+o",
    "upon": "+o", "while": "+o", "without": "-o",
}  # fmt: skip
CONVICTIONS = ("adamant", "certain", "confident", "convinced", "sure")
PHASES = ("begin", "continue", "start", "help", "prove", "manage", "fail", "refuse")


def complement(clause: Reading, above: Reading) -> Status:
    """Sets the clause's signature or voice, and gives what its place makes of it."""
    verb = clause.word
    if _is_cleft(clause, above):
        return asserted_if(above.is_writers and (above.status != UNCERTAIN or clause.is_past))
    if _is_question(clause):
        return _embedded_question(clause, above)
    governor, form = verb.head, _form(clause)
    if verb.dep_ in AFTER_PREPOSITION:
        governor, form = governor.head, governor.lower_
    if form == "that" and _is_avowal(above):
        return ASSERTED
    if _is_claim(form, governor, above) or _is_finding(clause, above):
        is_own = governor is above.word and above.is_first_person and not above.is_past
        clause.is_own_opinion = is_own and above.is_writers and not above.is_passive
        if above.status != NEGATED or above.lemma in ("believe", "deny", "think"):
            clause.outer_voice = governor
        else:
            clause.is_imagined = True
        return UNCERTAIN
    clause.signature = signature = _signature(form, governor, clause, above)
    if signature == UNKNOWN:
        clause.is_imagined |= governor.lemma_ in DREAM_VERBS
        return UNCERTAIN
    if above.status == UNCERTAIN:
        is_granted = len(signature) > 2 and above.is_writers and above.condition is None
        return asserted_if(is_granted and (clause.is_past or not above.is_modal))
    sign = signature[above.status == NEGATED]
    # "Nobody failed to pay" is not to be read as "nobody paid".
    if above.has_negative_phrase and sign == "+" and clause.subject is None:
        return UNCERTAIN
    clause.has_negative_phrase |= above.has_negative_phrase and clause.subject is None
    return SIGNS[sign]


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
    if first.is_punct and first is not clause.word:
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
    is_settled = clause.is_past or clause.word.tag_ == "VBG"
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


def _signature(form: str, governor: Word, clause: Reading, above: Reading) -> str:
    if clause.word.dep_ in AFTER_PREPOSITION:
        return _after_preposition(clause.word.head, clause, above)
    if governor is not above.word or not governor.tag_.startswith("VB"):
        return _of_phrase(form, governor, clause, above)
    if above.lemma == "be" or (
        above.predicative and above.subject and above.subject.lower_ == "it"
    ):
        return _of_copula(form, clause, above)
    lemma = f"{above.lemma} {above.particle.lower_}" if above.particle else above.lemma
    if form == "to":
        return _of_infinitive(lemma, clause, above)
    if form == "that":
        return _of_finite(lemma, clause, above)
    if form == "ing" and lemma == "stop" and (above.object or clause.subject):
        return "-o"  # "stopped him leaving"
    if form == "ing" and lemma == "have" and above.object:
        return SIGNATURES.get((form, above.object.lemma_), UNKNOWN)
    return SIGNATURES.get((form, lemma), UNKNOWN)


def _of_finite(lemma: str, clause: Reading, above: Reading) -> str:
    if lemma in ("hear", "help", "let", "make", "watch") and clause.word.tag_ == "VBP":
        is_bare = not clause.openers and clause.auxiliary is None and lemma != "hear"
        return SIGNATURES["bare", lemma] if is_bare else UNKNOWN
    signature = SIGNATURES.get(("that", lemma), UNKNOWN)
    if signature != "++":
        return signature
    if (above.is_passive and lemma != "know") or (lemma == "understand" and not above.is_past):
        return "o+" if lemma == "understand" else UNKNOWN  # hearsay: "It is understood that"
    # "I don't know that she left" and "never saw that she cheated" voice a doubt.
    return "+o" if (above.is_first_person and not above.is_past) or above.is_passive else signature


def _of_infinitive(lemma: str, clause: Reading, above: Reading) -> str:
    if lemma in REACTIONS and above.is_passive:
        return _of_reaction(clause, above)
    if lemma == "use":
        return "+o" if above.is_past else UNKNOWN  # "used to smoke", "used a knife to cut it"
    if lemma == "come":  # "came to realise", but "came to fix it" gives a purpose
        return "+o" if ("that", clause.lemma) in SIGNATURES or clause.lemma == "be" else UNKNOWN
    if lemma == "make":
        return "+o" if above.is_passive else UNKNOWN
    if lemma == "take" and above.is_past and above.subject and above.subject.lower_ == "it":
        return "+o"  # "It took him a week to finish"
    if lemma in ("have", "take") and above.object is not None:
        return _of_phrase("to", above.object, clause, above)
    if lemma in ("choose", "elect", "like", "love", "serve", "grow", "drive", "rush", "start"):
        if above.object or above.is_passive or clause.subject:  # "chose him to lead"
            return UNKNOWN
    elif above.word.tag_ == "VBG" and above.auxiliary and lemma not in PHASES:
        return UNKNOWN  # "is forcing him to sell": he has not sold yet
    return SIGNATURES.get(("to", lemma), UNKNOWN) if lemma != "mean" else UNKNOWN


def _of_copula(form: str, clause: Reading, above: Reading) -> str:
    subject, predicative = above.subject, above.predicative
    if predicative is not None:
        return _of_phrase(form, predicative, clause, above)
    if form != "that" or subject is None:
        return UNKNOWN
    is_deed = subject.dep_ == "csubj" and subject.lemma_ not in ATTITUDE_VERBS  # "What helped is"
    return "+o" if is_deed or subject.lemma_ in FACT_NOUNS else UNKNOWN


def _of_phrase(form: str, governor: Word, clause: Reading, above: Reading) -> str:
    """An adjective or noun: "glad that", "too tired to", "had the courage to"."""
    lemma = governor.lower_ if governor.tag_[:1] == "J" else governor.lemma_.lower()
    if governor.tag_[:1] == "N" and form == "that":
        if lemma in ("fact", "discovery", "realisation", "realization"):
            return "+++"
        if lemma in ("doubt", "question") and is_negative_phrase(governor):
            return "++"
        return UNKNOWN if lemma in CONTENT_NOUNS else SIGNATURES.get((form, lemma), UNKNOWN)
    if (form, lemma) == ("that", "now"):
        return "+++"
    is_direct = governor is above.word or governor.head is above.word
    if not is_direct or above.lemma in ("appear", "look", "seem", "sound"):
        return UNKNOWN
    if form == "that" and governor.left_edge.lower_ in ("so", "such") and lemma not in UNREALISED:
        return SIGNATURES.get((form, lemma), "+o")  # "so tired that she slept"
    if form == "ing" and above.is_past and (lemma in REACTIONS or lemma in ("fun", "pleasure")):
        return "++"
    if form == "to":
        if any(word.lower_ == "too" and word.left_edge.lower_ != "only" for word in governor.lefts):
            return "-o"
        if governor.tag_[:1] == "N":
            return _of_noun(lemma, governor, above)
        if lemma in REACTIONS:
            return _of_reaction(clause, above)
        if not above.is_past and lemma not in ("unable", "lucky", "fortunate"):
            return UNKNOWN
    return SIGNATURES.get((form, lemma), UNKNOWN)


def _of_noun(lemma: str, noun: Word, above: Reading) -> str:
    signature = SIGNATURES.get(("to", lemma), UNKNOWN)
    if lemma in ("failure", "inability", "refusal"):
        return signature
    if noun.dep_ == "attr":  # "was the first woman to win"
        ranks = ("first", "last", "only") if above.is_past else ("first",)
        is_first = any(word.lower_ in ranks for word in noun.lefts)
        return "+o" if is_first else UNKNOWN
    if noun.dep_ != "dobj":
        return UNKNOWN
    if lemma in ("chance", "liberty", "opportunity", "time", "trouble"):
        if above.lemma in ("find", "seize", "take") and child(noun, "det"):
            return "+-"
        if above.lemma in ("lose", "miss", "waste") and lemma != "time":
            return "-o"
    if above.lemma == "lack":
        return "-o" if signature[1] == "-" else UNKNOWN
    return signature if above.lemma in ("find", "get", "have", "make", "muster") else UNKNOWN


def _of_reaction(clause: Reading, above: Reading) -> str:
    """ "Glad to hear it" reports; "glad to help" may only offer."""
    return "++" if clause.is_perfect or clause.lemma in LEARNING_VERBS else UNKNOWN


def _after_preposition(preposition: Word, clause: Reading, above: Reading) -> str:
    lower, governor = preposition.lower_, preposition.head
    if lower == "of" and "instead" in (preposition.left_edge.lower_, governor.lower_):
        return "-o"
    lemma = governor.lower_ if governor.tag_[:1] == "J" else governor.lemma_.lower()
    if lower != "to" and (signature := SIGNATURES.get((lower, lemma))):
        return signature
    if lower == "with":  # "with prices rising"
        return "+o" if clause.subject is not None and governor is above.word else UNKNOWN
    if lower == "before":
        return "+o" if above.is_past and above.lemma not in INTERRUPTING_VERBS else UNKNOWN
    if lower in ("in", "on"):  # "On arriving, she called"
        return "+o" if preposition.i < governor.i and governor is above.word else UNKNOWN
    signature = PREPOSITIONS.get(lower, UNKNOWN)
    if (
        governor is not above.word
        and governor.tag_[:1] != "R"
        and lower not in ("after", "despite")
    ):
        return UNKNOWN
    return signature if above.is_past or signature != "++" else "+o"
