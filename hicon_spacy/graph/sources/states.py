"""WordNet's adjectives as states: what verbs bring about, and how states bear on each other."""

import re
from collections.abc import Iterator, Mapping

from ...concepts.wordnet import ANTONYM, DERIVED, SIMILAR_TO, Synset
from ...reading.frames import CLAUSE_MARKERS, OBJECT, RECIPIENT, SUBJECT
from ..store import ACCOMPANIES, EXCLUDES, KIND_OF, RESULT, SAME, Template
from .suggestion import Suggestion
from .words import Senses, Words

STATE = "be "
# "make wider", "become angry", "cause to become more dry"
CHANGE = re.compile(
    r"(?:^|; )(?:to )?(?P<how>make|render|become|grow|get|cause to (?:be|become|feel))"
    r"(?: or \w+)? (?P<more>more )?(?P<word>[a-z]+)(?=$|[;,]| or | and | by | \()"
)
SPONTANEOUS = ("become", "grow", "get")
SATELLITE = "s"
# The lexical files of verbs of change and of emotion, whose adjectives name what they bring about.
CHANGING = (30, 37)
# These endings name what can be done or what does it, not the state that follows.
NO_RESULTS = ("able", "ible", "ive", "ing", "ory", "ant", "ent", "some", "al", "ic", "ary")
LEAST_CLARITY = 0.3


class States:
    def __init__(self, adjectives: Senses, words: Words) -> None:
        self.senses, self.words = adjectives, words

    def suggestions(self, premise: Template) -> Iterator[Suggestion]:
        """For a premise such as "be hungry"."""
        word, roles = premise.lemma.removeprefix(STATE), dict(premise.slots)
        for sense in self.senses.get(word, []) if len(roles) == 1 else []:
            chance = sense.weight / self.words.adjectives[word]
            for target, other, relation, link in _neighbours(word, sense.synset):
                clarity = self._clarity(other, target)
                if other != word and clarity >= LEAST_CLARITY and self._is_common(other):
                    reason = f"WordNet: '{word}' {link} '{other}'"
                    yield Suggestion(STATE + other, roles, relation, chance, clarity, reason)

    def results(
        self, verb: str, synset: Synset, roles: Mapping[str, str], chance: float
    ) -> Iterator[Suggestion]:
        """The state of the object or, where there is none, of the subject."""
        if roles.keys() & {RECIPIENT, *CLAUSE_MARKERS} or (len(roles) > 1 and OBJECT not in roles):
            return
        for state, relation, is_caused in self.after(verb, synset):
            if is_caused in (None, OBJECT in roles):
                reason = f"WordNet: '{verb.replace('_', ' ')}' leads to being '{state}'"
                mapped = {SUBJECT: roles.get(OBJECT, roles[SUBJECT])}
                yield Suggestion(STATE + state, mapped, relation, chance, 1.0, reason)

    def after(self, verb: str, synset: Synset) -> list[tuple[str, str, bool | None]]:
        """Each state, its relation, and whether it needs an object; None if it need not say."""
        found: dict[str, tuple[str, bool | None]] = {}
        if synset.lexical_file in CHANGING:
            found = dict.fromkeys(self._derived(verb, synset), (ACCOMPANIES, True))
        for match in CHANGE.finditer(synset.gloss.partition('"')[0].strip("; ")):
            word, how = match["word"], match["how"]
            is_caused = None if f"{how} or " in match[0] else how not in SPONTANEOUS
            positive = self.words.positive(word)
            if positive or word in self.senses:
                degree = f"more {word}" if match["more"] else word
                found[degree] = RESULT, is_caused
                # What is widened need not be wide.
                found.setdefault(positive or word, (ACCOMPANIES, is_caused))
        return [(state, *details) for state, details in found.items()]

    def _derived(self, verb: str, synset: Synset) -> Iterator[str]:
        """By way of the noun, too: "anger" gives "angry"."""
        for first in synset.word_links:
            if first.symbol == DERIVED and first.word == verb:
                onward = (own for own in first.target.word_links if own.word == first.target_word)
                for symbol, _, target, word in (first, *onward):
                    is_state = symbol == DERIVED and target.part == "adj"
                    if is_state and not word.endswith(NO_RESULTS) and self._is_common(word):
                        yield word

    def _clarity(self, word: str, synset: Synset) -> float:
        senses = self.senses.get(word, [])
        return sum(s.weight / self.words.adjectives[word] for s in senses if s.synset is synset)

    def _is_common(self, word: str) -> bool:
        return word.isalpha() and any(sense.count for sense in self.senses.get(word, []))


def _neighbours(word: str, synset: Synset) -> Iterator[tuple[Synset, str, str, str]]:
    """A satellite has no opposite of its own, and takes that of its cluster's head."""
    for other in synset.words:
        yield synset, other, SAME, "can mean"
    heads = synset.links.get(SIMILAR_TO, []) if synset.letter == SATELLITE else []
    for head in heads:
        yield head, head.words[0], KIND_OF, "is a way to be"
    for own in (synset, *heads):
        for symbol, source, target, other in own.word_links:
            if symbol == ANTONYM and (source == word or own is not synset):
                yield target, other, EXCLUDES, "is the opposite of"
