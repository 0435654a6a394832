"""Finding the rules and the bans that fit an event, by its verb and grammatical functions."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ...reading.frames import CLAUSE_MARKERS, OBJECT, RECIPIENT, SUBJECT
from ..store import Edge, Template, read_template
from .patterns import Filler, Pattern
from .reader import Rule
from .verbs import Verbs

SOURCE = "rule"
# The role of a subject that nobody fills, which makes a hypothesis passive.
NOBODY = "none"
# "gives Y Z" and "gives Z to Y" are one.
ALIKE = {RECIPIENT: "to", "to": RECIPIENT}

Binding = dict[str, str]  # the role of each variable


class Shape(NamedTuple):
    """What a rule sees of an event, or of a graph's node."""

    lemma: str
    roles: dict[str, str]  # by function
    fits: Callable[[str, Filler], bool]  # whether a role's filler has these words or this type
    form: str = ""  # of the verb, as in the text


class RuleBook:
    def __init__(self, rules: Iterable[Rule], verbs: Verbs) -> None:
        self.verbs = verbs
        self.by_lemma: dict[str, list[Rule]] = defaultdict(list)
        for rule in rules:
            self.by_lemma[rule.premise.lemma].append(rule)
        heads = {lemma.split()[0] for lemma in self.by_lemma}
        self._by_form = {
            form: verb for verb in sorted(heads) for form in verbs.forms(verb).values()
        }

    def of_verb(self, lemma: str, form: str) -> list[Rule]:
        """A verb that the lemmatizer has not met is known by its form."""
        verb, space, rest = lemma.partition(" ")
        if lemma not in self.by_lemma and not self.verbs.is_common(verb):
            lemma = self._by_form.get(form, verb) + space + rest
        return self.by_lemma.get(lemma, [])

    def _fitting(self, shape: Shape, *, bans: bool) -> Iterator[tuple[Rule, Binding]]:
        for rule in self.of_verb(shape.lemma, shape.form):
            if bans != bool(rule.relation) and (roles := _bound(rule.premise, shape)) is not None:
                yield rule, roles

    def edges(self, shape: Shape, *, is_idiom: bool) -> Iterator[Edge]:
        """Only a rule that spells an idiom out applies to it."""
        for rule, roles in self._fitting(shape, bans=False):
            has_words = any(filler.words for filler in rule.premise.slots.values())
            if (has_words or not is_idiom) and (edge := edge_of(rule, roles)):
                yield edge

    def is_banned(self, shape: Shape, template: str) -> bool:
        return any(
            rule.hypothesis is None or _names(rule.hypothesis, roles, read_template(template))
            for rule, roles in self._fitting(shape, bans=True)
        )


def edge_of(rule: Rule, roles: Binding) -> Edge | None:
    """None if the hypothesis needs someone whom a passive leaves out."""
    lemma, fillers = rule.hypothesis or rule.premise
    slots = {SUBJECT: NOBODY} | {f: roles.get(own.variable, NOBODY) for f, own in fillers.items()}
    if any(role == NOBODY and (f != SUBJECT or OBJECT not in slots) for f, role in slots.items()):
        return None
    template = str(Template(lemma, tuple(slots.items())))
    return Edge(
        template, rule.relation, rule.score, SOURCE, f"your rule: {rule.text}", {}, ("", "")
    )


def _role(function: str, roles: dict[str, str]) -> str | None:
    return roles.get(function) or (roles.get(ALIKE.get(function, "")) if OBJECT in roles else None)


def _bound(pattern: Pattern, shape: Shape) -> Binding | None:
    slots = pattern.slots
    # "X runs" is not "X runs a shop", though "X dies" may die of something.
    if slots and any(f in shape.roles and f not in slots for f in (OBJECT, *CLAUSE_MARKERS)):
        return None
    roles = {}
    for function, filler in slots.items():
        role = _role(function, shape.roles)
        if role is None or (filler.is_narrow and not shape.fits(role, filler)):
            return None
        roles[filler.variable] = role
    return roles


def _names(hypothesis: Pattern, roles: Binding, template: Template) -> bool:
    """Whether a ban's right side is this template."""
    own = dict(template.slots)
    return hypothesis.lemma == template.lemma and all(
        (role := _role(function, own)) and role == roles.get(filler.variable, role)
        for function, filler in hypothesis.slots.items()
    )
