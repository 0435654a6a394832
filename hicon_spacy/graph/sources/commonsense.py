"""Lifting commonsense assertions about single nouns to rules about concepts."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from math import sqrt
from typing import NamedTuple

from ...concepts.concept import PERSON
from ...reading.frames import OBJECT, RECIPIENT, SUBJECT
from ..nodes import ORDER
from ..store import ACCOMPANIES, Template
from .heads import DATIVE_PREPOSITIONS, DETAIL, SOMEONE, SOMETHING, Filler, Head
from .suggestion import Suggestion
from .tails import Tail
from .verbnet import VerbNet
from .wordnet import VerbSenses

# A rule is for the narrowest concept that holds this share of its evidence.
COVERED = 0.7
# The share of a verb's uses that must allow two objects, for "to" or "for" to mark a recipient.
DATIVE_SHARE = 0.1
# What follows from getting a kind of thing by this many verbs follows from getting it by any.
LEAST_VERBS = 3
# So much support is lost by a tail that as many as this share of all heads have.
COMMONPLACE = 0.1
# What is said of a single noun may not hold of its kind.
ONE_NOUN = 0.7
LEAST_SUPPORT = 0.05


class Entry(NamedTuple):
    """A head, with the reasons for each of its tails."""

    head: Head
    tails: dict[Tail, list[str]]


class Match(NamedTuple):
    entry: Entry
    weight: float


class Rule(NamedTuple):
    tail: Tail
    types: dict[str, str]  # by the head's function
    support: float
    reason: str


class Commonsense:
    def __init__(self, entries: Iterable[Entry], wordnet: VerbSenses, verbnet: VerbNet) -> None:
        self.wordnet, self.verbnet = wordnet, verbnet
        self.entries: dict[str, list[Entry]] = defaultdict(list)
        self.heads_with: Counter[str] = Counter()
        for entry in entries:
            self.entries[entry.head.lemma].append(entry)
            self.heads_with.update({tail.lemma for tail in entry.tails})
        self.size = sum(map(len, self.entries.values()))

    def suggestions(self, premise: Template) -> Iterator[Suggestion]:
        """Best first."""
        found: dict[tuple[object, ...], Suggestion] = {}
        for roles in self._readings(premise):
            entries = self.entries.get(premise.lemma, [])
            matches = [Match(e, w) for e in entries if (w := _fit(e.head, roles))]
            rules = list(self._rules(matches, roles))
            if {RECIPIENT, OBJECT} <= roles.keys() and premise.lemma not in self.verbnet.unreal:
                rules += self._rules_of_getting
            for tail, types, support, reason in rules:
                mapped = {function: roles[own] for function, own in tail.slots}
                typed = {roles[function]: concept for function, concept in types.items()}
                key = (tail.lemma, *mapped.items(), *sorted(typed.items()))
                if key not in found or support > found[key].support:
                    found[key] = Suggestion(
                        tail.lemma, mapped, ACCOMPANIES, support, 1.0, reason, typed
                    )
        new = (own for own in found.values() if not _repeats(own.lemma, premise.lemma))
        return iter(sorted(new, key=lambda suggestion: -suggestion.support))

    def _readings(self, premise: Template) -> Iterator[dict[str, str]]:
        """Its roles by function, and again as the double-object construction would have them."""
        roles = dict(premise.slots)
        yield roles
        if OBJECT in roles and RECIPIENT not in roles and self._is_dative(premise.lemma):
            for preposition in DATIVE_PREPOSITIONS:
                if preposition in roles:
                    yield {RECIPIENT if f == preposition else f: role for f, role in roles.items()}

    def _is_dative(self, lemma: str) -> bool:
        """WordNet's frames leave out most verbs such as "bake her a cake"."""
        is_listed = any(RECIPIENT in c.positions for c in self.verbnet.constructions.get(lemma, []))
        return is_listed or self.wordnet.allows(lemma, (RECIPIENT, OBJECT)) >= DATIVE_SHARE

    @cached_property
    def _rules_of_getting(self) -> list[Rule]:
        """What a recipient owes to the kind of thing, whether it is brought, baked or served."""
        of_kind: dict[str, list[Match]] = defaultdict(list)
        for lemma in filter(self._is_dative, self.entries):
            for head, tails in self.entries[lemma]:
                own = {t: why for t, why in tails.items() if t.slots == ((SUBJECT, RECIPIENT),)}
                kinds = head.fillers.get(OBJECT, SOMETHING).concepts
                if own and kinds and PERSON not in kinds:
                    of_kind[kinds[0]].append(Match(Entry(head, own), head.weight))
        return [
            rule
            for matches in of_kind.values()
            for rule in self._rules(matches, dict.fromkeys((RECIPIENT, OBJECT), ""), LEAST_VERBS)
        ]

    def _rules(
        self, matches: list[Match], roles: Mapping[str, str], least_verbs: int = 1
    ) -> Iterator[Rule]:
        backing: dict[Tail, list[Match]] = defaultdict(list)
        for match in matches:
            for tail in match.entry.tails:
                if all(function in roles for _, function in tail.slots):
                    backing[tail].append(match)
        for tail, own in backing.items():
            if len({match.entry.head.lemma for match in own}) < least_verbs:
                continue
            used = {function for _, function in tail.slots}
            # A passive has no subject to check, so it is typed only where it is spoken of.
            lifted = {f: _lifted(own, f, used) for f in roles if f != SUBJECT or f in used}
            types = {function: concept for function, concept in lifted.items() if concept}
            inside = [match for match in own if _is_under(match, types)]
            if OBJECT in roles and not any(OBJECT in m.entry.head.fillers for m in inside):
                continue  # what follows from running does not follow from running a firm
            total = sum(match.weight for match in matches if _is_under(match, types))
            if inside and (support := self._support(tail, inside, total)) >= LEAST_SUPPORT:
                best = max(inside, key=lambda match: match.weight)
                yield Rule(tail, types, support, best.entry.tails[tail][0])

    def _support(self, tail: Tail, backing: list[Match], total: float) -> float:
        """Grows with the evidence, and with how far the tail exceeds its rate among all heads."""
        said = sum(match.weight * sqrt(len(match.entry.tails[tail])) for match in backing)
        heads = self.heads_with[tail.lemma]
        rate = (heads - 1) / self.size
        excess = (sum(match.weight for match in backing) - rate * total) / (total + 1)
        # A tail that no other head has is often one writer's whim.
        trust = min(1, (heads + 1) / 4) / (1 + rate / COMMONPLACE)
        nouns = {own.word for match in backing for own in match.entry.head.fillers.values()} - {""}
        trust *= ONE_NOUN if len(nouns) == 1 else 1
        return trust * said / (said + 1) * max(excess, 0) ** (1 / 3)


def _fit(head: Head, roles: Mapping[str, str]) -> float:
    """How far what is said of the head speaks for a premise with these functions."""
    extra, lacking = head.fillers.keys() - roles.keys(), roles.keys() - head.fillers.keys()
    if extra & ORDER.keys() or (lacking & ORDER.keys()) - {OBJECT, RECIPIENT}:
        return 0.0
    if OBJECT not in head.fillers and (extra or lacking - {OBJECT}):
        return 0.0  # "go to" is not "go"
    return head.weight * DETAIL ** (2 * len(extra) + len(lacking - {RECIPIENT}))


def _lifted(matches: list[Match], function: str, used: set[str]) -> str | None:
    """None if the tail holds across unlike fillers."""
    weights: dict[Filler, float] = defaultdict(float)
    for (head, _), weight in matches:
        if filler := head.fillers.get(function, SOMEONE if function in used - {OBJECT} else None):
            weights[filler] += weight
    below: dict[str, float] = defaultdict(float)
    for filler, weight in weights.items():
        for concept in filler.concepts:
            below[concept] += weight
    enough = [c for c, weight in below.items() if weight >= COVERED * sum(weights.values())]
    depths = {c: len(f.concepts) - level for f in weights for level, c in enumerate(f.concepts)}
    return max(enough, key=depths.__getitem__, default=None)


def _is_under(match: Match, types: Mapping[str, str]) -> bool:
    """An open slot may hold anything."""
    fillers = match.entry.head.fillers
    return all(kind in (fillers.get(f, SOMETHING).concepts or [kind]) for f, kind in types.items())


def _repeats(hypothesis: str, premise: str) -> bool:
    return f" {premise} " in f" {hypothesis} "
