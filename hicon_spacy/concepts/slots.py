"""The slot that each noun of a Doc fills, read straight from the stored events."""

from collections import defaultdict
from collections.abc import Container, Iterator
from typing import Any, NamedTuple

from spacy.strings import get_string_id
from spacy.tokens import Doc

from ..reading.events import ARGS, CORE_ROLES, MENTION, verb_of
from ..records import SentenceRecord
from .selection import slot_name

CONJUNCT, OBJECT_OF_PREPOSITION, OF = map(get_string_id, ("conj", "pobj", "of"))
BY_PRONOUN = 4
# Where a word stands: a rank, its slot, and the token whose readings it has. Of several places,
# the least decides: one that it fills itself, in a numbered role, of its own verb.
Place = tuple[int, str, int]


class Partitive(NamedTuple):
    """ "a bowl of soup", as an argument."""

    slot: str
    measure: int
    content: int
    address: tuple[int, int, int]  # the numbers of its sentence, event and argument


class Slots:
    def __init__(self, doc: Doc, sentences: list[SentenceRecord]) -> None:
        self.sentences, self.is_changed = sentences, False
        table: Any = doc.to_array(["IDX", "HEAD", "DEP", "LOWER"]).reshape(-1, 4)
        self.starts, self.steps = table[:, :2].astype("int64").T.tolist()
        self.tokens = dict(zip(self.starts, range(len(doc)), strict=True))  # by offset
        self.conjuncts: dict[int, list[int]] = defaultdict(list)  # by the first
        firsts: dict[int, int] = {}
        for i in (table[:, 2] == CONJUNCT).nonzero()[0].tolist():
            head = i + self.steps[i]
            firsts[i] = firsts.get(head, head)
            self.conjuncts[firsts[i]].append(i)
        self.contents: dict[int, int] = {}  # "soup", by "bowl"
        objects = (table[:, 2] == OBJECT_OF_PREPOSITION).nonzero()[0]
        joints = objects + table[objects, 1].astype("int64")
        is_of = table[joints, 3] == OF
        for content, joint in zip(objects[is_of].tolist(), joints[is_of].tolist(), strict=True):
            if self.steps[joint] == -1:
                self.contents[joint - 1] = content

    def partitives(self) -> Iterator[Partitive]:
        for s, (origin, _, events) in enumerate(self.sentences if self.contents else ()):
            for e, event in enumerate(events):
                for a, item in enumerate(event[ARGS]):
                    measure = self.tokens.get(origin + item[MENTION], -1)
                    content = self.contents.get(measure)
                    if content is not None and self.starts[content] < origin + item[2]:
                        slot = slot_name(verb_of(event[1]), item[0])
                        yield Partitive(slot, measure, content, (s, e, a))

    def move_head(self, partitive: Partitive) -> None:
        """Makes the content the argument's head. Other Docs may share the old record."""
        sentence, event, argument = partitive.address
        origin, _, events = self.sentences[sentence]
        args = [list(item) for item in events[event][ARGS]]
        args[argument][MENTION] = self.starts[partitive.content] - origin
        events[event] = [*events[event][:ARGS], args, *events[event][ARGS + 1 :]]
        self.is_changed = True
        if partitive.measure in self.conjuncts:
            self.conjuncts[partitive.content] += self.conjuncts[partitive.measure]

    def places(self, nouns: Container[int]) -> dict[int, Place]:
        """Of the `nouns` that head arguments, and of the pronouns that stand for one."""
        found: dict[int, Place] = {}
        token, starts, steps, conjuncts = self.tokens.get, self.starts, self.steps, self.conjuncts

        def offer(i: int, place: Place) -> None:
            if i not in found or place[0] < found[i][0]:
                found[i] = place

        for origin, _, events in self.sentences:
            for event in events:
                verb, predicate = verb_of(event[1]), origin + event[0]
                for role, _, end, root, offset, referent, _ in event[ARGS]:
                    mention = token(origin + offset, -1)
                    head = token(origin + referent[0], mention) if referent else mention
                    if head not in nouns and mention not in nouns and mention not in conjuncts:
                        continue
                    root, slot = token(origin + root, mention), slot_name(verb, role)
                    rank = 2 * (role not in CORE_ROLES) + (starts[root + steps[root]] != predicate)
                    if head in nouns and head != mention:
                        offer(head, (BY_PRONOUN + rank, slot, head))
                    if (source := head if head in nouns else mention) in nouns:
                        offer(mention, (rank, slot, source))
                    for i in conjuncts.get(mention, ()):
                        if i in nouns and starts[i] < origin + end:
                            offer(i, (rank, slot, i))
        return found
