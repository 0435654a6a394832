"""The step from one word to another: a concept above it, a synonym, an opposite."""

from dataclasses import dataclass
from itertools import permutations
from typing import NamedTuple

from ...concepts.concept import AS_LEARNED, PERSON, TOP_LEVELS
from ...concepts.terms import COMPOUND, UNKNOWN, is_noun
from ...graph.knowledge import Knowledge
from ...graph.rules.scenes import shape_of
from ...graph.store import Template
from ...graph.word_relations import ANTONYM, ENTAILS, MORE_GENERAL, SYNONYM, WordRelations
from ...memo import Memo
from ...reading.events import Event
from ...reading.tree import Word
from ...words import word_set
from .kinship import ADULT, ALSO, GENDERS, OTHER_WORDS, PEOPLE, SEXES, YOUNG
from .passage import Passage
from .prepositions import IMPLIES, OPPOSITES
from .terms import ADJ, ADV, NOUN, PERSON_WORD, PREPOSITION, PRONOUN, THING_WORD, VERB, Term
from .verdict import CERTAIN, FAILED, Proof, best, step

# Two words in the same place are mostly meant in the senses that relate them. A sense of this
# chance out of the pair is as likely as not within it.
EVEN_SENSE, EVEN_KIND, EVEN_RELATION = 0.05, 0.02, 0.14
SUREST_NOUN, SUREST_WORD = 0.99, 0.97
SIZES = word_set("bad big fast good great heavy large little long old short slow small tall young")
BULK = word_set("big enormous giant heavy huge large little small tall tiny")
# WordNet relates these to hundreds of verbs, in senses that a sentence seldom has.
VAGUE_VERBS = word_set("be do get give go have make take")


class Mention(NamedTuple):
    passage: Passage
    term: Term


def sure(chance: float, even: float) -> float:
    """Raised so that a chance of `even` becomes one half."""
    chance = min(chance, 1)
    return chance / (chance + even * (1 - chance))


@dataclass
class Lexicon:
    knowledge: Knowledge
    words: WordRelations | None

    def __post_init__(self) -> None:
        # By a word and its kind, then by another of that kind: the chance of each relation.
        self.related = Memo(self._look_up)

    def _look_up(self, key: tuple[str, str]) -> dict[str, dict[str, float]]:
        found: dict[str, dict[str, float]] = {}
        for other in self.words.related(*key) if self.words else ():
            if other.part == key[1]:
                chance = SUREST_WORD * sure(other.chance, EVEN_RELATION)
                found.setdefault(other.word, {})[other.relation] = chance
        return found

    def _antonymy(self, first: str, second: str, kind: str) -> float:
        return self.related[first, kind].get(second, {}).get(ANTONYM, 0.0)

    def step(self, old: Mention, new: Mention, direction: float) -> Proof:
        """From a word of the premise to one of the hypothesis, in a place of this direction."""
        first, second = old.term, new.term
        if first.key == second.key or first.text.lower() == second.text.lower():
            return CERTAIN
        ahead, back = self.under(old, new), self.under(new, old)
        if not ahead and not back or _has_relative_size(second.word):
            return FAILED
        if self._is_idiom(first.word):
            return FAILED
        a, b = _named(old), _named(new)
        same = step(min(ahead, back), f"'{a}' and '{b}' mean the same here")
        if same.score > max(ahead, back) - 0.1:
            return same._replace(score=max(same.score, (ahead if direction > 0 else back) * 0.99))
        if _has_bulk(new):
            return same
        verb = "falls under" if first.kind == NOUN else "implies"
        if direction > 0:
            return best(same, step(ahead * direction, f"'{a}' {verb} '{b}'{_source(old)}"))
        reason = f"'{b}' {verb} '{a}'{_source(new)}, and the statement covers every such case"
        return best(same, step(back * -direction, reason))

    def _is_idiom(self, noun: Word) -> bool:
        """WordNet lists "kick the bucket" as a verb."""
        if noun.dep_ != "dobj" or self.words is None or noun.head > noun:
            return False
        after = (word.lower_ for word in noun.doc[noun.head.i + 1 : noun.i + 1])
        return bool(noun.lefts and self.words.related(" ".join([noun.head.lemma_, *after]), VERB))

    def definite_step(self, old: Mention, new: Mention, direction: float) -> Proof:
        """ "The poodle" may be called "the dog" wherever it stands."""
        proof = self.step(old, new, direction)
        return proof if direction >= 0 else best(proof.times(0.6), self.step(old, new, 0.85))

    def under(self, low: Mention, high: Mention) -> float:
        """The chance that whatever the first word is true of, the second is too."""
        first, second = low.term, high.term
        if first.kind in (NOUN, PRONOUN) and second.kind in (NOUN, PRONOUN):
            return _noun_under(low, high) * _trust(low)
        if chance := IMPLIES.get((first.key, second.key)) or OTHER_WORDS.get(
            (first.key, second.key)
        ):
            return chance
        if first.kind == second.kind == VERB:
            return self.verb_under(low.passage.events.get(first.word), first.key, second.key)
        if first.kind == second.kind and first.kind in (ADJ, ADV):
            return self.word_under(first.key, second.key, first.kind)
        return 0.0

    def verb_under(self, event: Event | None, first: str, second: str) -> float:
        """Nothing where the event is not meant literally, or the user has banned the step."""
        chance = self.word_under(first, second, VERB)
        if not chance:
            return 0.0
        if event is None:
            return 0.0 if self.knowledge.may_be_banned(first, second.split()) else chance
        scene = self.knowledge.scene(event)
        template = Template(second, tuple(shape_of(scene).roles.items()))
        is_barred = self.knowledge.is_idiom(scene) or self.knowledge.is_banned(scene, str(template))
        return 0.0 if is_barred else chance

    def word_under(self, first: str, second: str, kind: str) -> float:
        found = self.related[first, kind].get(second)
        if not found or ANTONYM in found:
            return 0.0
        chance = max(found.get(SYNONYM, 0), found.get(MORE_GENERAL, 0), 0.7 * found.get(ENTAILS, 0))
        return chance * (
            0.55 if first.split()[0] in VAGUE_VERBS or second in VAGUE_VERBS - {"go"} else 1
        )

    def opposed(self, first: Term, second: Term) -> float:
        """The chance that the two words cannot be true of one thing at one time."""
        if frozenset((first.key, second.key)) in OPPOSITES:
            return 0.85
        if first.kind == PREPOSITION or NOUN in (first.kind, second.kind):
            return 0.0
        if first.kind == second.kind:
            return self._antonymy(first.key, second.key, first.kind)
        # "open" is an adjective, and "closed" may be tagged as a verb.
        return self._antonymy(first.word.lower_, second.word.lower_, ADJ)


def _has_relative_size(noun: Word) -> bool:
    """To be a small elephant is not to be a small animal."""
    return noun.dep_ == "attr" and not SIZES.isdisjoint(word.lower_ for word in noun.lefts)


def _has_bulk(mention: Mention) -> bool:
    """A big ant is no big animal, wherever it stands. People are all measured on one scale."""
    passage, term = mention
    is_sized = term.kind == NOUN and not BULK.isdisjoint(word.lower_ for word in term.word.lefts)
    return is_sized and not passage.is_a(term.word, PERSON)


def _named(mention: Mention) -> str:
    passage, term = mention
    listed = passage.listed_words(term.word) if term.kind == NOUN else ()
    return passage.quote(listed[0], term.word) if listed else term.text


def _trust(mention: Mention) -> float:
    return mention.passage.meaning[mention.term.word].trust


def _source(mention: Mention) -> str:
    return AS_LEARNED if _trust(mention) < 1 else ""


def _noun_under(low: Mention, high: Mention) -> float:
    first, second = low.term, high.term
    if second.kind == PRONOUN:
        is_free = high.passage.antecedent[second.word] is None and first.form != "plural"
        return 0.75 * (is_free and first.key in GENDERS.get(second.key, ()))
    below, above = low.passage.meaning[first.word], high.passage.meaning[second.word]
    is_person = below.kinds.get(PERSON, 0) + (first.key in PEOPLE)
    if second.key == THING_WORD:
        return 0.55 if is_person > 0.5 else SUREST_NOUN
    if second.key == PERSON_WORD:
        return SUREST_NOUN * sure(is_person + 0.3 * (first.key == "they"), 2 * EVEN_SENSE)
    if first.key == THING_WORD or first.kind == PRONOUN and second.is_name:
        return 0.0
    if not is_noun(above.term) and second.is_name and not above.term.startswith(UNKNOWN):
        return _same_name(low, high)
    if not is_noun(above.term.removeprefix(UNKNOWN) or ":") or above.term.startswith(COMPOUND):
        return 0.0  # its reading is only a guess at its kind
    if any(first.key in one and second.key in other for one, other in permutations(SEXES)):
        return 0.0  # WordNet also lists "man" for any person
    if first.key in YOUNG and high.passage.is_a(second.word, ADULT):
        return 0.4
    kinds = {PERSON: 1.0} if first.key == PERSON_WORD else below.kinds
    chances = [
        sure(kinds[sense], EVEN_SENSE if sense in below.senses else EVEN_KIND)
        * sure(chance, EVEN_KIND)
        for sense, chance in above.senses.items()
        if sense in kinds and (sense not in TOP_LEVELS or sense not in below.senses)
    ]
    if second.key in ALSO and not high.passage.listed_words(second.word):
        chances += (0.92 * sure(kinds.get(sense, 0), EVEN_SENSE) for sense in ALSO[second.key])
    return SUREST_NOUN * max(chances, default=0.0)


def _same_name(low: Mention, high: Mention) -> float:
    """ "the US" and "America". Names that share only their type are not the same."""
    meanings = [own.passage.meaning[own.term.word] for own in (low, high)]
    if any(is_noun(own.term) or not own.term.split(":")[1] for own in meanings):
        return 0.0
    first, second = (max(own.senses, key=own.senses.__getitem__) for own in meanings)
    return 0.9 * (first == second and all(own.name[:1].isupper() for own in meanings))
