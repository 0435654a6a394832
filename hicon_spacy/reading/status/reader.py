"""Whether the text asserts an event, denies it, or leaves it open, and who claims it.

A clause is asserted only if every step from it up to the root is known to pass truth on, or if
the writer takes it for granted. Any construction that is not recognised makes it uncertain.
"""

from ...network.candidates import VERB_TAGS
from ...words import word_set
from ..events import Status
from ..grammar import MAX_CLIMB
from ..tree import Tree, Word
from .adverbials import adverbial, gerund
from .claims import is_source, speaker, vouches
from .complements import complement
from .main_clauses import conjunct, is_run_on, is_statement, run_on
from .noun_words import UNREALISED
from .nouns import event_noun, gives_content, on_noun
from .quotations import Quotations, asked
from .readings import ASSERTED, NEGATED, UNCERTAIN, Reading, asserted_if

__all__ = ["ASSERTED", "NEGATED", "UNCERTAIN", "StatusReader"]

NOUN_MODIFIERS = frozenset({"relcl", "acl", "amod", "appos", "nmod"})
COMPLEMENTS = frozenset({"ccomp", "xcomp", "pcomp", "pobj"})
PREDICATIVES = frozenset({"acomp", "oprd"})
RELATING_PARTICIPLES = word_set(
    "based compared concerning depending excluding following including involving regarding"
)


class StatusReader:
    """Reads the clauses of one Doc, each once."""

    def __init__(self, doc: Tree) -> None:
        self._quotations = Quotations(doc)
        self._asked = asked(doc, self._quotations.numbers)
        self._readings: list[Reading | None] = [None] * len(doc)
        self._trusted: dict[Reading, Reading] = {}
        self._speakers: dict[Word, Word | None] = {}

    def status(self, predicate: Word) -> Status:
        """Of a verb, a participle, an event noun, an apposition or a predicate adjective."""
        if _heads_clause(predicate):
            return self.reading(predicate).status
        above = self.clause_above(predicate)
        if above is None or self._quotations.numbers[predicate.i]:
            return UNCERTAIN
        return _in_clause(predicate, above)

    def claimed(self, predicate: Word) -> Status | None:
        """The status in the eyes of whoever claims the event; None if it is nobody's claim."""
        if self.status(predicate) != UNCERTAIN or not (own := self.reading(predicate)).is_reported:
            return None
        if _heads_clause(predicate):
            return self._at_its_word(own).status
        above = own.above
        return UNCERTAIN if above is None else _in_clause(predicate, self._at_its_word(above))

    def claimant(self, predicate: Word) -> Word | None:
        """Whoever claims, denies or believes the event, if the writer does not state it."""
        if self.status(predicate) != UNCERTAIN:
            return None
        voice, numbers = self.reading(predicate).voice, self._quotations.numbers
        if voice is not None and self._asked[voice.i]:  # "Did Tom say that she left?"
            voice = None
        if voice is not None and voice not in self._speakers:
            self._speakers[voice] = speaker(voice)
        found = None if voice is None else self._speakers[voice]
        if found is None and numbers[predicate.i]:
            return self._quotations.speaker(predicate)
        return found

    def clause_above(self, word: Word) -> Reading | None:
        governor = _governor(word)
        return None if governor is None else self.reading(governor)

    def reading(self, word: Word) -> Reading:
        known = self._readings[word.i]
        if known is not None:
            return known
        chain = [word]
        while (governor := _governor(chain[-1])) and not (known := self._readings[governor.i]):
            chain.append(governor)
        for link in chain[:0:-1]:
            known = self._readings[link.i] = self._read(Reading(link, known))
        known = self._readings[word.i] = self._read(Reading(word, known))
        return known

    def _at_its_word(self, clause: Reading) -> Reading:
        """Read the reported clauses from the outermost down once more, and trust them."""
        trusted, chain = self._trusted, []
        above: Reading | None = clause
        while above is not None and above.is_reported and above not in trusted:
            chain.append(above)
            above = above.above
        above = above and trusted.get(above, above)
        for link in reversed(chain):
            above = trusted[link] = self._read(Reading(link.word, above, is_trusted=True))
        return trusted.get(clause, clause)

    def _read(self, clause: Reading) -> Reading:
        word, above = clause.word, clause.above
        if clause.is_trusted and clause.attribution is not None and vouches(clause.attribution):
            clause.attribution = None
        if above is not None:
            clause.outer_voice, clause.is_own_opinion = above.voice, above.is_own_opinion
            clause.is_imagined = above.is_imagined
            place = _place(clause, above)
            clause.is_reported |= above.is_reported and not _stands_apart(clause, above)
        elif word.head is word:
            clause.is_main, clause.footing = True, ASSERTED
            place = asserted_if(is_statement(clause))
        else:  # too deep in a phrase to tell
            clause.is_imagined, place = True, UNCERTAIN
        clause.voice = clause.attribution or clause.outer_voice
        if clause.attribution is not None:
            clause.is_own_opinion = False
            clause.is_imagined |= clause.attribution.tag_[:1] == "N"
            clause.is_reported |= is_source(clause.attribution)
        if self._quotations.numbers[word.i] and not clause.is_trusted:
            clause.is_quoted, place = True, UNCERTAIN
        clause.is_reported |= clause.is_quoted or clause.is_hearsay
        if self._asked[word.i]:
            clause.is_asked = True
            if above is None or clause.is_main or not above.is_asked:
                place = UNCERTAIN
        clause.status = _within(place, clause)
        return clause


def _heads_clause(predicate: Word) -> bool:
    return predicate.tag_ in VERB_TAGS or predicate.dep_ == "appos"


def _in_clause(predicate: Word, clause: Reading) -> Status:
    return clause.status if predicate.dep_ == "acomp" else event_noun(predicate, clause)


def _stands_apart(clause: Reading, above: Reading) -> bool:
    """In "She allegedly left, but he may stay" nobody claims the staying."""
    is_sentence = clause.is_main and clause.subject is not None
    return is_sentence and clause.outer_voice is None and above.footing == ASSERTED


def _governor(word: Word) -> Word | None:
    """The nearest verb above, or else the root."""
    if word.head is word:
        return None
    for _ in range(MAX_CLIMB):
        word = word.head
        if (word.tag_ in VERB_TAGS and word.dep_ != "prep") or word.head is word:
            return word
    return None


def _place(clause: Reading, above: Reading) -> Status:
    """What the words around a clause make of it."""
    word = clause.word
    if word.dep_ == "conj" and (word.head is above.word or clause.is_finite):
        clause.is_main = True
        return conjunct(clause, above)
    if is_run_on(clause, above):
        clause.is_main = True
        return run_on(clause, above)
    clause.footing = _subordinate(clause, above)
    return clause.footing


def _subordinate(clause: Reading, above: Reading) -> Status:
    word, dep = clause.word, clause.word.dep_
    if dep in COMPLEMENTS:
        return complement(clause, above)
    if dep in NOUN_MODIFIERS:
        if clause.is_infinitive or gives_content(clause):
            return complement(clause, above)
        if dep == "appos" and any(w.lower_ in UNREALISED for w in word.lefts):
            return UNCERTAIN
        if _describes_source(word, above):
            clause.outer_voice = None
            return ASSERTED
        return on_noun(clause, above, word.head)
    if dep == "prep":  # "cities including Rome", "left following a row"
        return asserted_if(above.status == ASSERTED and word.lower_ in RELATING_PARTICIPLES)
    if dep == "advcl":
        is_misread = clause.is_infinitive and _completes(word, above)
        return complement(clause, above) if is_misread else adverbial(clause, above)
    if dep in ("csubj", "csubjpass", "nsubj"):
        return complement(clause, above) if clause.is_finite else gerund(clause, above)
    if dep == "conj" and word.head.dep_ == "amod":  # "a new and improved recipe"
        return on_noun(clause, above, word.head.head)
    if dep in PREDICATIVES or (dep == "conj" and word.head.dep_ in PREDICATIVES):
        return (
            above.status if above.lemma in ("be", "become", "get", "remain", "stay") else UNCERTAIN
        )
    return UNCERTAIN


def _describes_source(word: Word, above: Reading) -> bool:
    """ "According to records released today" does not leave the release to the records."""
    source = above.attribution
    if source is None or source.lower_ != "according" or above.footing != ASSERTED:
        return False
    return above.outer_voice is None and source.i < word.i <= source.right_edge.i


def _completes(infinitive: Word, above: Reading) -> bool:
    """Parsers take the infinitive of "turned out to own" or "too tired to cook" for a purpose."""
    if infinitive.head is not above.word or above.lemma in ("take", "use"):
        return True
    return infinitive.left_edge.i == (above.predicative or above.particle or above.word).i + 1


def _was_unable(clause: Reading) -> bool:
    """ "could not sleep", but not "could not have known", "could not agree more"."""
    if clause.negations != 1 or clause.auxiliary is None or clause.auxiliary.lower_ != "could":
        return False
    if clause.is_perfect or clause.has_negative_phrase or clause.lemma in ("be", "help", "wait"):
        return False
    verb = clause.word
    after = verb.doc[verb.i + 1 : min(verb.right_edge.i + 1, verb.i + MAX_CLIMB)]
    return not any(w.tag_ in ("JJR", "RBR") or w.lower_ in ("enough", "too") for w in after)


def _within(place: Status, clause: Reading) -> Status:
    """Apply the clause's own modals, hedges and negation to what its place makes of it."""
    if place == UNCERTAIN or clause.is_hedged:
        return UNCERTAIN
    if clause.condition is not None or clause.attribution is not None:
        return UNCERTAIN
    if clause.is_modal:
        return NEGATED if place == ASSERTED and _was_unable(clause) else UNCERTAIN
    if not clause.negations:
        return UNCERTAIN if clause.joiner == "or" and place == ASSERTED else place
    if clause.negations > 1:
        return UNCERTAIN
    if place == ASSERTED:
        return NEGATED
    return asserted_if(clause.signature and not clause.has_negative_phrase)  # "failed not to laugh"
