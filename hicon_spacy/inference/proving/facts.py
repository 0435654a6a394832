"""What a clause says of its participants, and what a phrase says in passing."""

from collections.abc import Iterator
from dataclasses import replace

from ...reading.clauses.words import COLOURS
from ...reading.frames import OBJECT, SUBJECT
from ...reading.status.readings import ASSERTED
from ...reading.tree import Word
from ...words import word_set
from .nodes import CLAUSE, IS, QUALITY, RELATIVE, THING, Link, Node
from .passage import CLOTHING
from .prepositions import MODIFIER, OWNER, PLACES
from .terms import ADV, PRONOUN, VERB, Term

# What is looked for need not exist.
SEEKING_VERBS = word_set("await expect imagine lack look need search seek want wish")
# The owner of their object has it no longer.
PARTING_VERBS = word_set(
    "abandon cede destroy discard donate give lose relinquish sell spend steal surrender"
)
# By verb, the prepositions that say the same of its object: "has a hat", "with a hat".
HOLDING = {"carry": ("with",), "have": ("with",), "hold": ("with",), "wear": ("with", "in")}
GROUNDS = word_set("across along at down in on through")
_OUTDOORS = """tract.n.01 geological_formation.n.01 body_of_water.n.01 road.n.01 vegetation.n.01
    grass.n.01 sidewalk.n.01 path.n.02 snow.n.02"""
SETTINGS = {
    ("outdoors", "outside"): [f"wn:{place}" for place in _OUTDOORS.split()],
    ("indoors", "inside"): ["wn:room.n.01"],
}


def note_facts(clause: Node, *, has_happened: bool) -> None:
    """A thing is also described by the clauses that it takes part in."""
    subject = clause.subject
    if not clause.negation:
        clause.facts = [*clause.facts, *_settings(clause)]
    for link in (*clause.links, *clause.facts):
        for thing in link.node.parts:
            if thing.kind != THING or not thing.is_particular:
                continue
            thing.facts.append(Link(RELATIVE, clause, clause.word))
            if has_happened and link.node is subject:
                facts = _of_subject(clause)
                thing.facts += facts
                thing.aliases += [own.node for own in facts if own.label == IS]
            elif (
                has_happened and subject and link.label == OBJECT and clause.key in ("have", "own")
            ):
                thing.facts.append(Link(OWNER, subject, subject.word))


def note_clothes(thing: Node) -> None:
    """Someone with a pink hat is in a pink hat, and in pink."""
    for link in thing.links:
        if link.label in ("in", "with") and thing.passage.is_a(link.node.word, CLOTHING):
            colours = [own for own in link.node.linked(MODIFIER) if own.key in COLOURS]
            thing.facts += [link._replace(label=label) for label in ("in", "with")]
            thing.facts += [Link("in", colour, link.word) for colour in colours]


def _settings(clause: Node) -> Iterator[Link]:
    """What happens in a park happens outdoors."""
    for link in clause.links:
        for words, places in SETTINGS.items() if link.label in GROUNDS else ():
            if clause.passage.is_a(link.node.word, *places):
                for word in words:
                    term = Term(link.word, word, word, ADV)
                    yield Link(MODIFIER, Node(QUALITY, clause.passage, term, word), link.word)


def _of_subject(clause: Node) -> list[Link]:
    others = [link for link in (*clause.links, *clause.facts) if link.node is not clause.subject]
    if clause.key == "be":
        return others
    found = [link for link in others if _places_subject(clause, link)]
    if clause.word.tag_ in ("VBG", "VBN"):  # "a burning car"
        doing = Node(QUALITY, clause.passage, clause.term, clause.word.lower_)
        found.append(Link(MODIFIER, doing, clause.word))
    held = (link for link in others if link.label == OBJECT)
    return found + [
        own._replace(label=word) for own in held for word in HOLDING.get(clause.key, ())
    ]


def _places_subject(clause: Node, link: Link) -> bool:
    """Whoever sits in a car is in it, but not whoever puts a bag in it."""
    word = link.node.key if link.label == MODIFIER else link.label
    if word not in PLACES or clause.key in SEEKING_VERBS:
        return False
    if word in ("with", "at", "by"):
        return link.role in ("ARGM-LOC", "ARGM-COM")
    return link.role in ("", "ARGM-LOC") or not clause.linked(OBJECT) or clause.is_passive


def states_of(clause: Node) -> Iterator[Node]:
    """ "A dog is running in the park" says that it is in the park."""
    if clause.subject and clause.key != "be":
        yield _state("be", clause.subject, clause.word, _of_subject(clause), clause.tense)
    elif clause.subject:  # "Paris is the capital" says that the capital is Paris
        for other in (own for own in clause.linked(IS) if own.kind == THING):
            named = [Link(IS, clause.subject, clause.subject.word)]
            yield _state("be", other, clause.word, named, clause.tense)


def states_in(thing: Node) -> Iterator[Node]:
    """ "Tom's black dog" is a dog and is black, and Tom has it."""
    titles = [own for own in thing.aliases if own.word.dep_ == "compound"]
    nouns = (replace(own, aliases=[]) for own in (thing, *titles) if own.term.kind != PRONOUN)
    kinds = [Link(IS, own, own.word) for own in nouns]
    yield _state("be", thing, thing.word, [*thing.links, *kinds])
    for link in thing.links:
        if link.label == OWNER:
            owned, tense = Link(OBJECT, thing, thing.word), "past" if _is_gone(thing) else ""
            yield _state("have", link.node, thing.word, [owned], tense)
        elif link.label in ("in", "with"):
            is_worn = thing.passage.is_a(link.node.word, CLOTHING)
            for verb in ["have"] * (link.label == "with") + ["wear"] * is_worn:
                yield _state(verb, thing, thing.word, [link._replace(label=OBJECT)])


def _is_gone(thing: Node) -> bool:
    """Whoever sold her car had one."""
    word = thing.word
    while word.dep_ == "conj":
        word = word.head
    if word.dep_ not in ("dobj", "nsubjpass") or word.head.lemma_ not in PARTING_VERBS:
        return False
    return thing.passage.statuses.status(word.head) == ASSERTED


def _state(verb: str, subject: Node, word: Word, facts: list[Link], tense: str = "") -> Node:
    term, links = Term(word, verb, verb, VERB), [Link(SUBJECT, subject, subject.word)]
    return Node(CLAUSE, subject.passage, term, verb, links, facts, subject=subject, tense=tense)
