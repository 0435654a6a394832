"""What one clause says of itself: its tense, negations, modals, hedges and conditions."""

from ..grammar import AUXILIARIES, FINITE_TAGS, SUBJECTS, is_finite, is_past
from ..phrases import child
from ..tree import AnyToken, Word
from . import cue_words as words
from .negation import following, is_negation, is_negative_phrase, is_partial
from .noun_words import SOURCE_NOUNS
from .verb_words import ASIDE_VERBS, ATTITUDE_VERBS

# A list of verbs is searched this far for its "and" or "or".
MAX_LIST = 6
ASIDES = frozenset({"parataxis", "ccomp", "advcl", "conj", "dep"})
OBJECTS = frozenset({"dobj", "dative", "attr", "acomp", "oprd"})
MODIFIERS = frozenset({"advmod", "npadvmod", "prep", "agent", "intj"})


def lemma_of(word: AnyToken) -> str:
    lemma = word.lemma_.lower()
    return words.MISSED_LEMMAS.get(lemma, lemma)


def is_source_label(label: Word, verb: Word) -> bool:
    """ "Police: man stole car"."""
    if label.tag_[:1] != "N" or label.i >= verb.i or label.nbor().text != ":":
        return False
    return lemma_of(label) in SOURCE_NOUNS or label.pos_ == "PROPN"


class Cues:
    """Gathered in one pass over the children of the word that heads the clause."""

    subject: Word | None = None
    auxiliary: Word | None = None  # the first
    object: Word | None = None
    predicative: Word | None = None  # "happy" in "is happy"
    complement: Word | None = None  # the first clause that follows as one
    particle: Word | None = None
    condition: Word | None = None
    # "he said", "according to", "in her dream": what makes the clause someone else's.
    attribution: Word | None = None
    openers: tuple[str, ...] = ()
    joiner = ""
    negations = 0
    has_negative_phrase = False
    is_hedged = False
    is_hearsay = False
    is_modal = False
    is_infinitive = False
    is_passive = False
    is_perfect = False

    def __init__(self, word: Word, *, in_past: bool) -> None:
        """A verb without a tense takes that of the clause above, `in_past`."""
        self.word, self.lemma = word, lemma_of(word)
        modifiers, clauses = [], []
        for part in word.children:
            dep = part.dep_
            if dep == "punct":
                continue
            if part.lower_ in words.CONTRACTIONS:
                self.is_hedged = True
            if dep in MODIFIERS:
                modifiers.append(part)
            elif dep in ASIDES:
                clauses.append(part)
            elif dep in SUBJECTS:
                self._note_subject(part)
            elif dep in AUXILIARIES:
                self._note_auxiliary(part)
            elif dep in OBJECTS:
                self._note_object(part)
            else:
                self._note_link(part)
        tag = (self.auxiliary or word).tag_
        self.is_finite = tag in FINITE_TAGS or word.tag_ in FINITE_TAGS
        self.is_past = self.is_perfect or (tag == "VBD" if self.is_finite else in_past)
        for part in modifiers:
            self._note_modifier(part)
        for part in clauses:
            self._note_clause(part)
        doc, i = word.doc, word.i
        if word.head is word and word.lefts and is_source_label(label := word.lefts[0], word):
            self.attribution = label if label is not self.subject else self.attribution
        before = doc[i - 2].lower_ if i > 1 else "", doc[i - 1].lower_ if i else ""
        is_contracted = word.lower_ in words.CONTRACTIONS or not words.CONTRACTIONS.isdisjoint(
            before
        )
        if is_contracted or before in words.HEDGE_PAIRS:
            self.is_hedged = True

    @property
    def is_inverted(self) -> bool:
        auxiliary, subject = self.auxiliary, self.subject
        return bool(auxiliary and subject and auxiliary.i < subject.i < self.word.i)

    def _note_subject(self, subject: Word) -> None:
        self.subject = self.subject or subject
        if subject.dep_[0] == "c":  # a clause keeps its negation to itself
            return
        for part in subject.rights[:2]:
            if part.left_edge.lower_ == "if":  # "The bill, if passed, bans it"
                self.condition = part
        if is_partial(subject):
            self.is_hedged = True
        else:
            self._note_phrase(subject)

    def _note_auxiliary(self, auxiliary: Word) -> None:
        self.auxiliary = self.auxiliary or auxiliary
        if auxiliary.tag_ == "TO":
            self.is_infinitive = True
        elif auxiliary.text in "'’":  # "I ' ve": taggers take the stray mark for a modal
            self.is_modal |= following(auxiliary) in ("d", "ll")
            self.is_perfect |= following(auxiliary) == "ve"
        elif auxiliary.tag_ == "MD" or auxiliary.lower_ in words.MODALS:
            self.is_modal = True
        elif auxiliary.norm_ in ("'d", "’d"):
            self.is_modal |= self.word.tag_ == "VB"
            self.is_perfect |= self.word.tag_ != "VB"
        elif lemma_of(auxiliary) == "have" or auxiliary.norm_ in ("have", "having", "ve"):
            self.is_perfect = True
        elif auxiliary.dep_ == "auxpass":
            self.is_passive = True
        self.negations += auxiliary.lower_ in words.NEGATIVE_WORDS
        for part in auxiliary.children:
            self.negations += is_negation(part)

    def _note_object(self, phrase: Word) -> None:
        if phrase.dep_ in ("dobj", "dative"):
            self.object = phrase
        else:
            self.predicative = self.predicative or phrase
        self._note_phrase(phrase)

    def _note_phrase(self, phrase: Word) -> None:
        if is_negative_phrase(phrase):
            self.negations += 1
            self.has_negative_phrase = True
        elif phrase.left_edge.lower_ in words.SCARCITY and phrase.dep_ != "acomp":
            self.is_hedged = True

    def _note_link(self, part: Word) -> None:
        dep, lower, verb = part.dep_, part.lower_, self.word
        if dep == "mark":
            self.openers += (lower,)
        elif dep == "prt":
            self.particle = part
        elif dep == "cc" and part.i > verb.i:
            self.joiner = self.joiner or lower
        elif dep in ("neg", "preconj", "cc"):
            self.negations += is_negation(part)
            self.is_hearsay |= lower in words.HEARSAY
            self.is_hedged |= lower in words.HEDGES or lower in ("either", "or")
        elif dep == "xcomp":
            self.complement = self.complement or part
            is_next = part.i <= verb.i + 2 and self.lemma in words.FUTURE_VERBS
            self.is_modal |= is_next and part.tag_ == "VB" and verb.lower_ not in ("went", "goes")

    def _note_clause(self, clause: Word) -> None:
        dep = clause.dep_
        if dep != "conj" and _is_condition(clause, in_past=self.is_past):
            self.condition = self.condition or clause
        elif clause.lemma_ in ASIDE_VERBS and _is_attribution(clause):
            self.attribution = clause
        elif dep == "ccomp" and clause.i > self.word.i:
            self.complement = min(self.complement or clause, clause)
        elif dep == "conj" and not self.joiner:
            self.joiner = _last_joiner(clause)

    def _note_modifier(self, modifier: Word) -> None:
        lower = modifier.lower_
        if modifier.left_edge.tag_ == "WRB" and modifier.i < self.word.i:
            self.openers += (modifier.left_edge.lower_,)
        elif lower in words.HEDGES:
            self.is_hedged = True
        elif lower in words.HEARSAY:
            self.is_hearsay = True
        elif lower in words.CONDITION_MARKS or lower == "depending":
            self.condition = modifier
        elif lower == "according":
            if modifier.right_edge.lower_ not in words.STANDARDS:
                self.attribution = modifier
        elif modifier.dep_ != "intj":
            self._note_phrase(modifier)
            noun = modifier.rights[0] if modifier.rights and modifier.dep_ == "prep" else modifier
            if noun.lemma_ in words.UNREAL_SETTINGS.get(lower, ()):
                if noun.lemma_ != "case" or not child(noun, "det"):  # not "in this case"
                    self.attribution = noun
            elif noun.lemma_ in words.SOURCE_SETTINGS.get(lower, ()):
                if child(noun, "poss") or (noun.rights and child(noun, "det")):
                    self.attribution = noun
            elif not self.is_past or noun.lower_ == "tomorrow":
                is_arranged = self.is_finite and self.word.tag_ == "VBG" and lower != "since"
                is_arranged &= noun.lower_ in words.APPOINTMENTS
                self.is_modal |= is_arranged or _is_future(noun)
                if lower in words.TIME_MARKS and child(modifier, "advcl", "ccomp"):
                    self.condition = modifier  # "as long as the bank agrees"


def _is_future(time: Word) -> bool:
    if time.lower_ in words.FUTURE_WORDS:
        return time.lower_ not in ("eventually", "later", "next") or time.head.tag_ == "VBG"
    if time.dep_ == "npadvmod" and time.left_edge.lower_ == "the":  # "the next day"
        return False
    return any(
        word.lower_ in words.FUTURE_WORDS and word.lower_ != "later" and time.lower_ != "door"
        for word in time.lefts
    )


def _last_joiner(conjunct: Word) -> str:
    """The "or" in "sold, lent or lost it" hangs on the last verb but one."""
    for _ in range(MAX_LIST):
        link = child(conjunct, "cc", "conj")
        if link is None or link.i < conjunct.i or child(conjunct, *SUBJECTS):
            break
        if link.dep_ == "cc":
            return link.lower_
        conjunct = link
    return ""


def _is_attribution(reporting: Word) -> bool:
    """ "The plan failed, he said", however the parser has attached the saying."""
    if child(reporting, *SUBJECTS) is None or child(reporting, "mark") or not is_finite(reporting):
        return False
    if reporting.dep_ == "parataxis":
        return not any(word.dep_ in ("ccomp", "xcomp") for word in reporting.rights)
    is_empty = not child(reporting, "ccomp", "dobj", "xcomp", "acomp", "advcl", "prep", "prt")
    is_open = reporting.left_edge.tag_.startswith("W") or reporting.left_edge.nbor(
        -min(reporting.left_edge.i, 1)
    ).lower_ in ("and", "but")
    return is_empty and not is_open and reporting.head.lemma_ not in ATTITUDE_VERBS


def _is_condition(clause: Word, *, in_past: bool) -> bool:
    if clause.lower_ in words.CONDITION_MARKS:
        return True
    is_adverbial = clause.dep_ == "advcl" or clause.i < clause.head.i
    first = clause.left_edge
    if is_adverbial and first.lower_ == "the" and following(first) in ("less", "longer", "more"):
        return True  # "The more you eat, the more you want"
    if first.lower_ == "even" and following(first) == "when":
        return False
    is_timed = False
    for word in clause.lefts if is_adverbial else ():
        if word.lower_ in words.CONDITION_MARKS:
            before = clause.doc[max(word.i - 1, 0)].lower_
            return before not in ("as", "even") and word.lower_ != "whether"
        if word.dep_ in SUBJECTS:
            break
        if word.lower_ in ("had", "should", "were") and word.dep_ in AUXILIARIES:  # "had he known"
            return child(clause, *SUBJECTS) is not None
        is_timed |= word.lower_ in words.TIME_MARKS
    return is_timed and not in_past and is_finite(clause) and not is_past(clause)
