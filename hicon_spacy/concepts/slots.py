"""The slot that each noun of a Doc fills, read straight from the stored events.

Words are known here by their offsets in the text.
"""

from collections import defaultdict
from collections.abc import Collection, Container, Iterator
from typing import Any, NamedTuple

from spacy.strings import get_string_id
from spacy.tokens import Doc

from ..reading.events import ARGS, CORE_ROLES, MENTION, verb_of
from ..records import SentenceRecord
from .fits import slot_name

CONJUNCT, OBJECT_OF_PREPOSITION, OF = map(get_string_id, ("conj", "pobj", "of"))
# Where a word stands: a rank, its slot, and the word whose readings it has. Of several places,
# the least decides: one that it fills itself, in a numbered role, of the nearest verb.
Place = tuple[int, str, int]
ADJUNCT, BY_PRONOUN = 10**8, 10**9


class Partitive(NamedTuple):
    """ "a bowl of soup", as an argument."""

    slot: str
    measure: int
    content: int
    address: tuple[int, int, int]  # the numbers of its sentence, event and argument


class Slots:
    def __init__(self, doc: Doc, sentences: list[SentenceRecord]) -> None:
        self.sentences, self.is_changed = sentences, False
        table: Any = doc.to_array(["IDX", "HEAD", "DEP", "LOWER", "IS_SPACE"]).reshape(-1, 5)
        starts, steps = table[:, :2].astype("int64").T
        self.conjuncts: dict[int, list[int]] = defaultdict(list)  # by the first
        firsts: dict[int, int] = {}
        joined = (table[:, 2] == CONJUNCT).nonzero()[0]
        for word, head in starts[[joined, joined + steps[joined]]].T.tolist():
            firsts[word] = firsts.get(head, head)
            self.conjuncts[firsts[word]].append(word)
        objects = (table[:, 2] == OBJECT_OF_PREPOSITION).nonzero()[0]
        joints = objects + steps[objects]
        measures = joints + steps[joints]
        # Only a line break may come between.
        is_next = (steps[joints] == -1) | ((steps[joints] == -2) & (table[joints - 1, 4] == 1))
        is_of = (table[joints, 3] == OF) & is_next
        # "soup", by "bowl"
        self.contents = dict(starts[[measures[is_of], objects[is_of]]].T.tolist())

    def partitives(self, measures: Collection[int]) -> Iterator[Partitive]:
        """Of those `measures` that head an argument. Each must have a content."""
        for s, (origin, _, events) in enumerate(self.sentences if measures else ()):
            for e, event in enumerate(events):
                for a, item in enumerate(event[ARGS]):
                    measure = origin + item[MENTION]
                    if measure in measures and self.contents[measure] < origin + item[2]:
                        slot = slot_name(verb_of(event[1]), item[0])
                        yield Partitive(slot, measure, self.contents[measure], (s, e, a))

    def move_head(self, partitive: Partitive, measures: Container[int]) -> None:
        """Makes the content the argument's head. Other Docs may share the old record."""
        sentence, event, argument = partitive.address
        origin, _, events = self.sentences[sentence]
        args = [list(item) for item in events[event][ARGS]]
        args[argument][MENTION] = partitive.content - origin
        events[event] = [*events[event][:ARGS], args, *events[event][ARGS + 1 :]]
        self.is_changed = True
        for word in self.conjuncts.get(partitive.measure, ()):
            self.conjuncts[partitive.content].append(
                self.contents[word] if word in measures else word
            )

    def places(self, nouns: Container[int]) -> dict[int, Place]:
        """Of the `nouns` that head arguments, and of the pronouns that stand for one."""
        found: dict[int, Place] = {}

        def offer(word: int, rank: int, slot: str, source: int) -> None:
            if source in nouns and (word not in found or rank < found[word][0]):
                found[word] = rank, slot, source

        for origin, _, events in self.sentences:
            for event in events:
                verb, predicate = verb_of(event[1]), event[0]
                for role, _, end, _, offset, referent, _ in event[ARGS]:
                    mention = source = origin + offset
                    if mention not in nouns and not referent and mention not in self.conjuncts:
                        continue
                    slot = slot_name(verb, role)
                    rank = abs(offset - predicate) + (role not in CORE_ROLES) * ADJUNCT
                    if referent and origin + referent[0] in nouns:
                        source = origin + referent[0]
                        offer(source, BY_PRONOUN + rank, slot, source)
                    offer(mention, rank, slot, source)
                    for word in self.conjuncts.get(mention, ()):
                        if word < origin + end:
                            offer(word, rank, slot, word)
        return found
