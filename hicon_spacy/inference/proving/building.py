"""Reading the nodes of a sentence off its parse and its events."""

from dataclasses import replace

from ...reading.events import CORE_ROLES
from ...reading.frames import OBJECT, RECIPIENT, SUBJECT
from ...reading.grammar import AUXILIARIES, SUBJECTS, is_passive, is_past
from ...reading.phrases import child
from ...reading.status.negation import is_negation, is_negative_phrase
from ...reading.status.quantifiers import quantifier
from ...reading.tree import Word
from ...words import word_set
from .amounts import ANY, DEFINITE, EVERY, NONE, SOME
from .narrowing import is_joint
from .nodes import (
    AND,
    AS_LISTED,
    ASKED,
    CLAUSE,
    COMPLEMENT,
    GROUP,
    IS,
    NEVER,
    NOT,
    OR,
    ORDERED,
    QUALITY,
    RELATIVE,
    THING,
    Link,
    Node,
)
from .passage import Passage
from .prepositions import MODIFIER, OWNER, TIME
from .terms import AMOUNT, NOUN, PRONOUN, SPELLINGS, Term

SILENT = word_set("aux auxpass case cc conj expl mark preconj punct")
LABELS = {
    "nsubj": SUBJECT, "csubj": SUBJECT, "nsubjpass": OBJECT, "csubjpass": OBJECT, "dobj": OBJECT,
    "dative": RECIPIENT, "attr": IS, "appos": IS, "ccomp": COMPLEMENT, "xcomp": COMPLEMENT,
    "relcl": RELATIVE, "acl": RELATIVE, "poss": OWNER, "npadvmod": TIME,
}  # fmt: skip
ARGUMENTS = (*SUBJECTS, "dobj", "pobj", "dative", "attr", "appos", "poss")


class Builder:
    """Gives each word one node, so that two clauses can share a thing."""

    def __init__(self, passage: Passage) -> None:
        self.passage = passage
        self.nodes: dict[Word, Node] = {}
        self._phrases: dict[Word, Node] = {}
        self.borrowed: list[tuple[Node, Word, str]] = []  # a clause, a participant, and its role

    def phrase(self, word: Word) -> Node:
        """With its conjuncts, as a group."""
        if word not in self._phrases:
            self._phrases[word] = first = self._single(word)
            self._fill(first, word)
            self._phrases[word] = self._grouped(self.nodes[word], word)
        return self._phrases[word]

    def phrase_or_part(self, word: Word) -> Node:
        return self._phrases.get(word) or self.nodes[word]

    def _grouped(self, first: Node, word: Word) -> Node:
        members, joiners, waiting = [first], set(), [word]
        while waiting:
            last = waiting.pop(0)
            joiners |= {own.lower_ for own in last.rights if own.dep_ == "cc"}
            for later in (own for own in last.rights if own.dep_ == "conj"):
                members.append(node := self._single(later))
                self._fill(node, later, shared=members[-2])
                members[-1] = self.nodes[later]
                waiting.append(later)
        if len(members) == 1:
            return first
        is_choice = not joiners.isdisjoint(("or", "nor"))
        joiner = AS_LISTED if is_joint(word) else OR if is_choice else AND
        if first.kind == CLAUSE and first.subject and members[1].subject is first.subject:
            # Each clause gets the operator that stands over them all, so the joiner turns.
            scope = quantifier(first.subject.word).scope
            is_shared = (
                first.negation and not self.passage.statuses.reading(members[1].word).is_finite
            )
            if scope < 0 or is_shared:
                joiner = AND if is_choice else OR
            elif not scope:
                joiner = AS_LISTED
        group = Node(GROUP, self.passage, first.term, first.key, joiner=joiner, members=members)
        group.is_denied = first.is_denied or word.left_edge.lower_ == "neither"
        return group

    def _single(self, word: Word) -> Node:
        passage, term = self.passage, self._term(word)
        if term.kind == AMOUNT and term.noun and word.i < term.noun.i <= word.right_edge.i:
            term = self._term(term.noun)  # "dogs" in "two of the dogs"
        is_verb = word.tag_[:2] == "VB" and word.dep_ not in ("amod", "compound")
        if is_verb or (word.head is word and child(word, *SUBJECTS)):
            kind = CLAUSE
        else:
            is_noun = term.kind in (NOUN, PRONOUN, AMOUNT) or word.dep_ in ARGUMENTS
            kind = THING if is_noun else QUALITY
        key = word.lower_ if kind == QUALITY and len(term.words) == 1 else term.key
        node = self.nodes[word] = self.nodes[term.word] = Node(kind, passage, term, key)
        return node

    def _term(self, word: Word) -> Term:
        return self.passage.term_of.get(word) or Term(word, word.text, word.lower_, "")

    def _fill(self, node: Node, word: Word, shared: Node | None = None) -> None:
        if node.kind == CLAUSE:
            self._fill_clause(node, word, shared)
            return
        if node.kind == THING:
            self._count(node, shared)
        for head in dict.fromkeys((node.word, word)):
            for part in head.children:
                if not (
                    head is not node.word and part.left_edge.i <= node.word.i <= part.right_edge.i
                ):
                    node.links += self._links(node, part)
        if node.word is not word and (inner := self._grouped(node, node.word)) is not node:
            self.nodes[word] = inner

    def _count(self, node: Node, shared: Node | None) -> None:
        term = self.passage.amount_of.get(node.word)
        if node.term.kind == AMOUNT:
            term, node.key = node.term, ""
        if term and term.amount:
            node.amount, node.amount_text = term.amount, term.text
        elif node.term.is_name or node.term.kind == PRONOUN or child(node.word, "poss"):
            node.amount = DEFINITE
        elif shared and node.word.left_edge.tag_ != "DT":
            node.amount, node.amount_text = shared.amount, shared.amount_text
        if node.amount.kind == ANY:
            node.amount = SOME if node.place < 0 else EVERY

    def _links(self, node: Node, part: Word) -> list[Link]:
        term, dep = self.passage.term_of.get(part), part.dep_
        if term is None or dep in SILENT or term is node.term or term.key == "?":
            return []
        if term.kind == AMOUNT and term.noun is node.word:
            return []
        if dep in ("prep", "agent", "dative") and (found := self._prepositional(part)):
            return found
        if dep in ("advmod", "amod", "acomp") and len(term.words) > 1 and term.kind != AMOUNT:
            return self._prepositional(part) or [Link(MODIFIER, self.phrase(part), part)]
        label = LABELS.get(dep, MODIFIER)
        if dep == "advcl":
            opener = child(part, "mark") or (
                part.left_edge if part.left_edge.tag_ == "WRB" else None
            )
            label = SPELLINGS.get(opener.lower_, opener.lower_) if opener else COMPLEMENT
        target = self.phrase(part)
        if label == RELATIVE and (inner := _as_modifiers(target, node)):
            return inner
        if label == MODIFIER:
            return [
                Link(label, own, own.word if own is not target else part) for own in target.parts
            ]
        return [Link(label, target, part)]

    def _prepositional(self, preposition: Word) -> list[Link]:
        term = self._term(preposition)
        inner = (own for word in term.words for own in word.rights if own not in term.words)
        targets = [own for own in inner if own.dep_ in ("pobj", "pcomp")]
        if not targets:
            return []
        label = {"agent": SUBJECT}.get(preposition.dep_, term.key)
        links = [Link(label, self.phrase(targets[0]), preposition)]
        for part in (own for word in term.words for own in word.children):
            if part.dep_ == "conj" and (child(preposition, "cc") or part).lower_ == "and":
                links += self._prepositional(part) or [Link(MODIFIER, self.phrase(part), part)]
            elif (
                part is not targets[0]
                and part not in term.words
                and part.dep_ not in ("cc", "punct")
            ):
                inner_links = self._prepositional(part) if part.dep_ == "prep" else []
                links += inner_links or [Link(MODIFIER, self.phrase(part), part)]
        return links

    def _fill_clause(self, node: Node, verb: Word, shared: Node | None) -> None:
        clause = self.passage.statuses.reading(verb)
        node.event, node.is_passive = self.passage.events.get(verb), is_passive(verb)
        if clause.particle and len(self._term(clause.particle).words) == 1:
            node.key = f"{node.key} {clause.particle.lower_}"
        for part in verb.children:
            if part.dep_ in AUXILIARIES:
                if part.tag_ == "MD":
                    node.modal = self._term(part).key
                node.negation += sum(map(is_negation, part.children))
            elif part.dep_ in ("neg", "advmod") and part.lower_ in ("never", "not", "n't", "n’t"):
                if part.lower_ == "never" or self._term(part).kind != AMOUNT:
                    node.negation += NEVER if part.lower_ == "never" else NOT
            elif part is not clause.particle or " " not in node.key:
                node.links += self._arguments(node, part)
        if clause.is_finite:
            node.tense = "past" if is_past(verb) else "present"
        if node.subject is None:
            self._borrow_subject(node, verb, shared)
        if clause.is_asked:
            node.mood = ASKED
        elif node.subject is None and clause.is_main and verb.tag_ == "VB":
            node.mood = ORDERED
        self._read_roles(node)
        if child(verb, "expl") and (told := _existential(node)):
            self.nodes[verb] = told

    def _arguments(self, node: Node, part: Word) -> list[Link]:
        verb = node.word
        links = self._links(node, part)
        is_relative = verb.dep_ == "relcl" or (verb.dep_ == "conj" and verb.head.dep_ == "relcl")
        noun = self.nodes.get(verb.head if verb.dep_ == "relcl" else verb.head.head)
        for n, link in enumerate(links):
            target = link.node
            if is_relative and noun and target.key == "that":
                link = link._replace(node=noun)
            elif target.kind != CLAUSE and node.key and is_negative_phrase(part):
                if target.amount == NONE or target.is_denied:
                    _deny(target)
                    node.negation += NOT
            if part.dep_ == "nsubjpass" and child(verb, "dobj") or _is_first_object(part):
                link = link._replace(label=RECIPIENT)
            if part.dep_ == "attr" and child(verb, "expl"):
                link, node.subject = link._replace(label=SUBJECT), link.node
            elif part.dep_ in SUBJECTS:
                node.subject = link.node
            links[n] = link
        return links

    def _borrow_subject(self, node: Node, verb: Word, shared: Node | None) -> None:
        label = OBJECT if node.is_passive else SUBJECT
        if shared and shared.kind == CLAUSE and shared.subject:
            node.subject = shared.subject
            if not node.tense:
                node.tense, node.modal = shared.tense, shared.modal
                node.negation = node.negation or shared.negation
            elif shared.subject.is_denied:
                node.negation += NOT
        elif verb.dep_ in ("acl", "relcl") and not child(verb, "aux") or verb.dep_ == "relcl":
            node.subject = self.nodes.get(verb.head)
        if node.subject:
            node.links.insert(0, Link(label, node.subject, node.subject.word))

    def _read_roles(self, node: Node) -> None:
        """The roles also name participants that the parse leaves outside the clause."""
        tree, verb = self.passage.tree, node.word
        roles = {tree[arg.root.i]: arg.role for arg in node.event.args} if node.event else {}
        node.links = [
            link._replace(role=roles.get(link.node.word) or roles.get(link.word, ""))
            for link in node.links
        ]
        taken = {link.role for link in node.links}
        noun = self.nodes.get(verb.head) if verb.dep_ == "relcl" else None
        if noun and all(link.node is not noun for link in node.links):
            is_object = not node.linked(OBJECT) and verb.left_edge.tag_ not in ("WRB", "WP$")
            label = OBJECT if is_object else RELATIVE
            node.links.append(Link(label, noun, noun.word, roles.get(noun.word, "")))
            return
        for word, role in sorted(roles.items(), key=lambda item: item[1]):
            is_outside = (
                not verb.left_edge.i <= word.i <= verb.right_edge.i or word.head.dep_ == "conj"
            )
            if role in CORE_ROLES and role not in taken and is_outside:
                self.borrowed.append((node, word, role))


def _deny(node: Node) -> None:
    for own in (node, *node.members):
        own.is_denied = True
        if own.amount == NONE:
            own.amount, own.amount_text = SOME, "any"


def _is_first_object(word: Word) -> bool:
    """Parsers often call both objects direct."""
    return word.dep_ == "dobj" and any(w.dep_ == "dobj" and w > word for w in word.head.rights)


def _as_modifiers(clause: Node, noun: Node) -> list[Link]:
    """ "a dog which is black" is a black dog."""
    is_plain = clause.key == "be" and not clause.negation and not clause.modal
    if clause.kind != CLAUSE or not is_plain or clause.subject is not noun:
        return []
    return [link for link in clause.links if link.node is not noun]


def _existential(clause: Node) -> Node | None:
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
    if link.node.members and clause.negation:
        return replace(link.node, joiner=OR if link.node.joiner == AND else AND)
    return link.node
