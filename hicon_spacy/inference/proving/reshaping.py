"""Giving one shape to clauses that say the same in different ways, or are parsed amiss."""

from dataclasses import replace

from ...concepts.concept import PERSON
from ...reading.frames import OBJECT, SUBJECT
from ...reading.phrases import child
from ...reading.tree import Word
from .amounts import DEFINITE, NONE, SOME
from .nodes import AND, CLAUSE, COMPLEMENT, GROUP, OR, QUALITY, RELATIVE, THING, Link, Node
from .prepositions import MODIFIER

DESCRIBING = {
    ("make", "of"), ("make", "from"), ("make", "for"), ("design", "for"), ("build", "for"),
    ("color", "in"), ("colour", "in"), ("dye", "in"), ("paint", "in"),
}  # fmt: skip
ARTICLES = {"a", "an", "the"}


def find_agent(clause: Node) -> None:
    """Parsers give "by the cook" to the bowl in "was poured into a bowl by the cook"."""
    node, chain = clause, []
    while (later := [link for link in node.links if link.word > node.word]) and node.kind != GROUP:
        link = later[-1]
        if link.label == "by" and clause.passage.is_a(link.node.word, PERSON):
            node.links.remove(link)
            clause.links.append(link._replace(label=SUBJECT))
            return
        if link.node.kind != THING or link.node in chain:
            return
        chain.append(node := link.node)


def as_state(clause: Node) -> Node:
    """ "The door is closed" also says how the door is."""
    state = Node(QUALITY, clause.passage, clause.term, clause.word.lower_)
    links = [own._replace(label=SUBJECT) if own.label == OBJECT else own for own in clause.links]
    links.append(Link(MODIFIER, state, clause.word))
    return replace(clause, key="be", links=links, event=None, is_passive=False)


def deny(node: Node) -> None:
    for own in (node, *node.members):
        own.is_denied = True
        if own.amount == NONE:
            own.amount = SOME


def is_first_object(word: Word) -> bool:
    """Parsers often call both objects direct."""
    return word.dep_ == "dobj" and any(w.dep_ == "dobj" and w > word for w in word.head.rights)


def as_modifiers(clause: Node, noun: Node) -> list[Link]:
    """ "a dog which is black" is a black dog, and "a cup made of tin" a tin cup."""
    others = [link for link in clause.links if link.node is not noun]
    if clause.is_passive and len(others) == 1 and (clause.key, others[0].label) in DESCRIBING:
        return [] if clause.negation else [others[0]._replace(label=MODIFIER)]
    is_plain = clause.key == "be" and not clause.negation and not clause.modal
    if clause.kind != CLAUSE or not is_plain or clause.subject is not noun:
        return []
    return others


def existential(clause: Node) -> Node | None:
    """ "There is a man singing" is "A man is singing"."""
    thing = clause.subject
    told = [link for link in thing.links if link.label == RELATIVE] if thing else []
    told = told or [link for link in clause.links if link.label == COMPLEMENT]
    if thing is None or not told or thing.kind != THING:
        return None
    link = told[-1]
    others = [own for own in clause.links if own.node is not thing and own is not link]
    inner = link.node.members or [link.node]
    if any(own.kind != CLAUSE or own.negation or own.subject not in (thing, None) for own in inner):
        return None
    thing.links = [own for own in thing.links if own is not link]
    for own in inner:
        if own.subject is None:
            own.subject = thing
            own.links.insert(0, Link(OBJECT if own.is_passive else SUBJECT, thing, thing.word))
        own.negation, own.mood, own.links = clause.negation, clause.mood, own.links + others
        own.tense, own.modal = own.tense or clause.tense, own.modal or clause.modal
        own.is_never = clause.is_never
    if link.node.members and clause.negation:
        is_choice = (child(link.word, "cc") or link.word).lower_ in ("or", "nor")
        return replace(link.node, joiner=AND if is_choice else OR)
    return link.node


def with_fixed_words(clause: Node, lemma: str) -> Node | None:
    """The clause with "full" as part of its verb, given "be full"; None if it lacks such a word."""
    wanted, own = lemma.split()[1:], clause.key.split()[1:]
    if wanted[: len(own)] != own:
        return None
    missing = {*wanted[len(own) :]} - ARTICLES
    links = _without(missing, clause.links, clause)
    return None if missing else replace(clause, key=lemma, links=links)


def _without(missing: set[str], links: list[Link], clause: Node) -> list[Link]:
    """Takes the words that it finds out of `missing`. What hung on them goes to the verb."""
    found = []
    for link in links:
        node = link.node
        spellings = {node.key, node.word.lower_} & missing
        is_plain = node.amount in (SOME, DEFINITE) and not node.negation and not node.members
        if spellings and is_plain and node is not clause.subject:
            missing -= {*spellings, *link.label.split()}
            found += _without(missing, node.links, clause)
        elif link.label in missing and node.kind == CLAUSE:  # "know how"
            missing.remove(link.label)
            found.append(link._replace(label=COMPLEMENT))
        else:
            found.append(link)
    return found
