"""Choosing among the mentions that agree with a pronoun.

Each adds to its referent's score. The best referent wins only if it is far ahead of the next, and
is itself a likely thing to refer to: many mentions can block a choice that they could not win.
"""

from math import inf

from ..tree import Word
from .agreement import (
    ABSTRACTION,
    BEINGS,
    CREATURE,
    MAN,
    NOUN_KINDS,
    PERSONS,
    PLACE,
    THINGS,
    WOMAN,
    Kind,
)
from .binding import (
    dependent,
    disjoint_words,
    ends_with_its_sentence,
    following_subject,
    governing_verb,
    is_possessive,
    understood_subject,
)
from .mentions import OBJECT, OBLIQUE, SUBJECT, Mention, Referent
from .pronoun_words import (
    ANSWERING_VERBS,
    IT,
    LINKING_VERBS,
    MINDFUL_VERBS,
    PRONOUNS,
    SHE,
    SPEECH_VERBS,
    THEY,
)

FADING = (1.0, 0.4, 0.16, 0.07, 0.03, 0.015)  # by the distance in sentences
# The least ratio of the winner's score to a rival's.
NARROW_MARGIN, MARGIN, CHAIN_MARGIN, WIDE_MARGIN = 1.2, 2.5, 4.0, 8.0
SAME_CLAUSE, SAME_ROLE, SAME_PRONOUN = 4.0, 1.5, 1.7
LEAST_FIT = 0.3  # agreement times prominence, for an antecedent outside the pronoun's clause
ADJACENT, NEAR = 3, 14  # tokens


class Contest:
    """`recent` holds the mentions that agree with the pronoun, nearest first."""

    def __init__(self, pronoun: Word, series: int, sentence: int, recent: list[Mention]) -> None:
        self.pronoun, self.series, self.sentence, self.recent = pronoun, series, sentence, recent
        self.verb = verb = governing_verb(pronoun)
        self.subject = subject = understood_subject(verb) if verb else None
        self.is_possessive = is_possessive(pronoun)
        # The subject that the pronoun most often repeats: "Tom lost his hat", "Tom said he won".
        self.anchor = subject if self.is_possessive else None
        links = ("ccomp", "advcl") if series == IT else ("ccomp", "advcl", "conj", "relcl")
        if subject is pronoun and verb and verb.dep_ in links:
            outer = governing_verb(verb)
            self.anchor = (
                understood_subject(outer)
                if outer and (outer.lemma_, verb.dep_) != ("be", "ccomp")
                else None
            )

    def winner(self) -> Mention | None:
        pronoun = self.pronoun
        if pronoun.lower_.endswith(("self", "selves")):
            host = pronoun.head if pronoun.dep_ == "appos" else self.subject
            return next((mention for mention in self.recent if mention.word is host), None)
        scores, nearest = self._scores()
        if not scores:
            return None
        best = max(scores, key=scores.__getitem__)
        score = scores.pop(best)
        mention = nearest[best]
        for rival, own in scores.items():
            if score < own * self._margin(mention, nearest[rival]):
                return None
        return mention if self._is_likely(mention) and not self._looks_ahead(mention) else None

    def _barred(self) -> set[Referent]:
        words = set(disjoint_words(self.pronoun, self.verb, self.subject))
        report = dependent(self.pronoun.head, "ccomp") if self.subject is self.pronoun else None
        if report and report.i < self.pronoun.i and self.pronoun.head.lemma_ in SPEECH_VERBS:
            # "Tom was late, he said"
            nouns = (own.word for own in self.recent if own.word is own.noun)
            words.update(noun for noun in nouns if noun.i >= report.left_edge.i)
        return {
            mention.referent
            for mention in self.recent
            if mention.word in words or (mention.word.dep_ == "conj" and mention.word.head in words)
        }

    def _needs_mind(self) -> bool:
        """Things do not say, think, have parents or get gifts."""
        pronoun = self.pronoun
        if self.subject is pronoun:
            is_middle = self.series == IT and _lacks_object(pronoun.head)  # "It sold well"
            return pronoun.head.lemma_ in MINDFUL_VERBS and not is_middle
        if self.is_possessive:
            return NOUN_KINDS.get(pronoun.head.lemma_) in PERSONS
        return pronoun.dep_ == "dative" and self.series == THEY

    def _scores(self) -> tuple[dict[Referent, float], dict[Referent, Mention]]:
        pronoun, series, anchor, now = self.pronoun, self.series, self.anchor, self.sentence
        barred = self._barred()
        needs_mind = self._needs_mind()
        scores: dict[Referent, float] = {}
        nearest: dict[Referent, Mention] = {}
        for mention in self.recent:
            referent, word = mention.referent, mention.word
            kind = referent.kind
            if referent in barred or (needs_mind and not kind.has_mind):
                continue
            score = kind[series] * mention.prominence * FADING[now - mention.sentence]
            if anchor and word.i >= anchor.i and (word is anchor or kind.has_mind):
                score *= SAME_CLAUSE  # for both in "Tom hit Bob and broke his nose"
            elif series >= IT and word.dep_ == pronoun.dep_ != "pobj":
                score *= SAME_ROLE
            if word is not mention.noun and word.pos_ == "PRON" and series != IT:
                score *= SAME_PRONOUN
            if referent in scores:
                scores[referent] += score
            else:
                scores[referent], nearest[referent] = score, mention
        return scores, nearest

    def _margin(self, best: Mention, rival: Mention) -> float:
        kind, other = best.referent.kind, rival.referent.kind
        is_promoted = best.prominence < SUBJECT and self.subject is self.pronoun
        if is_promoted and best.word is best.noun:  # an object seldom becomes the next subject
            return WIDE_MARGIN
        if best.word.lower_ in PRONOUNS and best.word is not self.anchor:
            return CHAIN_MARGIN  # that pronoun may be wrong itself
        if self.series > SHE:
            is_loose_fit = kind is ABSTRACTION or (other is BEINGS and kind.it)
            if (is_loose_fit and rival.sentence == self.sentence) or self._may_describe(rival):
                return inf
            return WIDE_MARGIN if other.has_mind and not kind.has_mind else MARGIN
        agrees_better = other in (MAN, WOMAN) and kind not in (MAN, WOMAN)
        if agrees_better and rival.noun:
            return WIDE_MARGIN
        # A sentence that names a new subject and drops the rival has changed the topic.
        is_named_subject = best.prominence == SUBJECT and best.word.tag_ == "NNP"
        is_new_topic = is_named_subject and kind in PERSONS and best.sentence > rival.sentence
        if is_new_topic and (self.is_possessive or self.subject is self.pronoun):
            return NARROW_MARGIN
        return WIDE_MARGIN if agrees_better else MARGIN

    def _may_describe(self, rival: Mention) -> bool:
        """In "The firm made a phone. It sold well", what is said may be said of the new thing."""
        noun = rival.word
        is_new = noun.dep_ == "dobj" and noun.left_edge.lower_ in ("a", "an")
        is_next = self.subject is self.pronoun and rival.sentence == self.sentence - 1
        return is_new and is_next and _lacks_object(self.pronoun.head)

    def _is_likely(self, mention: Mention) -> bool:
        pronoun, word, kind = self.pronoun, mention.word, mention.referent.kind
        fit, distance = kind[self.series], self.sentence - mention.sentence
        if self.series <= SHE and fit < 1 and not _is_surely_a_person(word, kind):
            return False
        if distance and self.series != THEY and ends_with_its_sentence(word):
            return False
        if word is self.anchor and (self.is_possessive or kind.has_mind):
            return fit > LEAST_FIT and (kind.has_mind or pronoun.i - word.i <= NEAR)
        if self.series == IT:
            return self._is_likely_thing(mention)
        if self.series == THEY:
            return self._is_likely_plural(mention)
        if self.subject is pronoun and distance and _is_other_speaker(pronoun.head, word):
            return False
        return fit * mention.prominence > LEAST_FIT

    def _is_likely_plural(self, mention: Mention) -> bool:
        pronoun, word, kind = self.pronoun, mention.word, mention.referent.kind
        distance, gap = self.sentence - mention.sentence, pronoun.i - word.i
        is_subject = self.subject is pronoun
        if kind is THINGS:
            if pronoun.dep_ == "pobj" and pronoun.head.lower_ in ("with", "to", "for"):
                return False
            if mention.prominence == SUBJECT and (is_subject or self.is_possessive):
                return distance <= 1 and gap <= 2 * NEAR
            is_acting = (
                is_subject and pronoun.dep_ == "nsubj" and pronoun.head.lemma_ not in LINKING_VERBS
            )
            return (
                mention.prominence >= OBJECT
                and gap <= NEAR
                and not (is_acting or self.is_possessive)
            )
        if kind is not BEINGS:  # "the team" is "they" only while it is the topic
            return kind.they > LEAST_FIT and mention.prominence == SUBJECT and gap <= NEAR
        if is_subject and word.dep_ == "pobj" and word.head.lower_ == "with":
            return False  # "Tom left with his friends. They" takes in Tom
        if mention.prominence < OBJECT:
            return gap <= ADJACENT and mention.prominence >= OBLIQUE if distance else gap <= NEAR
        if not (is_subject or self.is_possessive):
            return gap <= NEAR
        return distance <= (2 if mention.prominence == SUBJECT else 1)

    def _is_likely_thing(self, mention: Mention) -> bool:
        """Any clause is a rival for "it", so the noun must be near and in a like role."""
        pronoun, word, kind = self.pronoun, mention.word, mention.referent.kind
        distance, gap = self.sentence - mention.sentence, pronoun.i - word.i
        if kind.it < PLACE.it or distance > 1 or mention.prominence < OBJECT:
            return False
        is_topic = mention.prominence == SUBJECT
        if is_topic and not distance and not kind.has_mind and mention is not self.recent[0]:
            return False
        if self.is_possessive:
            return gap <= NEAR or (is_topic and gap <= 2 * NEAR)
        if kind is ABSTRACTION:
            return False
        if self.subject is pronoun:
            is_bare_object = word.tag_ == "NN" and not word.lefts and not is_topic
            return gap <= NEAR * (1 + is_topic) and not (is_bare_object and gap > ADJACENT)
        return gap <= NEAR and not (is_topic and kind.has_mind and kind is not CREATURE)

    def _looks_ahead(self, mention: Mention) -> bool:
        """As in "Bob left. When he woke, Tom ate"."""
        kind_and_noun = following_subject(self.pronoun, self.verb, self.subject)
        if kind_and_noun is None:
            return False
        kind, noun = kind_and_noun
        return kind[self.series] > LEAST_FIT and not (
            mention.noun and mention.noun.lower_ == noun.lower_
        )

    def is_clear_in_speech(self, mention: Mention) -> bool:
        """Speakers point to what they both know, so only a near word in the same role is safe."""
        is_near = self.pronoun.i - mention.word.i <= NEAR
        if self.series <= SHE and mention.referent.kind[self.series] < 1:
            return mention.word.tag_ == "NNP" and mention.prominence == SUBJECT and is_near
        if mention.word is self.anchor or mention.word is self.subject:
            return True
        is_parallel = (mention.prominence == SUBJECT) == (self.subject is self.pronoun)
        return (is_parallel or self.is_possessive) and is_near

    def could_mean_two_people(self, others: list[Mention]) -> bool:
        """As in "Tom gave Ann flowers. They left", where no one phrase is the antecedent."""
        if self.subject is not self.pronoun and any(own.word is self.subject for own in others):
            return False
        people = {own.referent for own in others if own.referent.kind in PERSONS}
        return len(people) > 1


def _lacks_object(verb: Word) -> bool:
    return not dependent(verb, "dobj", "ccomp", "xcomp")


def _is_surely_a_person(word: Word, kind: Kind) -> bool:
    """Elsewhere it may be a heading, a job ("promoted to captain") or a mislabelled place."""
    if word.dep_ == "pobj":
        return word.tag_ == "NNP" and kind in PERSONS and word.head.head.tag_[:1] == "V"
    if word.dep_ == "conj":
        return word.head.dep_ in ("nsubj", "nsubjpass", "dobj")
    return word.dep_ not in ("ROOT", "oprd", "npadvmod", "dep")


def _is_other_speaker(verb: Word, earlier: Word) -> bool:
    """Who answers is not who spoke last."""
    said = earlier.head.lemma_
    if verb.lemma_ in ANSWERING_VERBS:
        return said in SPEECH_VERBS and said not in ANSWERING_VERBS
    return said == "ask" and verb.lemma_ == "say" and not dependent(earlier.head, "xcomp")
