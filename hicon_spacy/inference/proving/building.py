"""Reading the nodes of a sentence off its parse and its events."""

from ...reading.events import CORE_ROLES
from ...reading.frames import OBJECT, RECIPIENT, SUBJECT
from ...reading.grammar import AUXILIARIES, SUBJECTS, is_passive, is_past, is_progressive
from ...reading.phrases import child
from ...reading.status.negation import is_negation, is_negative_phrase
from ...reading.tree import Word
from .amounts import NONE, NOT_ALL, SOME
from .nodes import (
    ASKED,
    CLAUSE,
    ORDERED,
    RELATIVE,
    Link,
    Node,
)
from .passage import Passage
from .phrases import SILENT, PhraseBuilder
from .prepositions import MODIFIER
from .reshaping import as_state, deny, existential, find_agent, is_first_object
from .terms import AMOUNT, CONTENT, Term

# Longer sentences are compared word by word only.
LONGEST_SENTENCE = 150


class Builder(PhraseBuilder):
    def __init__(self, passage: Passage) -> None:
        super().__init__(passage)
        self._borrowed: list[tuple[Node, Word, str]] = []  # a clause, a participant, and its role

    def sentence(self, terms: list[Term]) -> Node | None:
        """None if it is too long, or if a word that matters is lost in an odd parse."""
        root = terms[0].word
        while root.head is not root:
            root = root.head
        if root.right_edge.i - root.left_edge.i >= LONGEST_SENTENCE:
            return None
        node, words = self.phrase(root), (term.word for term in terms if term.kind in CONTENT)
        counted = self.passage.amount_of
        if any(own.amount == NONE and own.noun and counted[own.noun] is not own for own in terms):
            return None
        lost = (own for own in words if own not in self.nodes and not is_negation(own))
        return node if all(own.dep_ in (*SILENT, "prep", "prt") for own in lost) else None

    def lend_participants(self) -> None:
        """A clause without a subject of its own has one in the clause above: "tried to sell"."""
        for clause, word, role in self._borrowed:
            free = (OBJECT,) if clause.is_passive else (SUBJECT, OBJECT)
            label = next((own for own in free if not clause.linked(own)), "")
            if word in self.nodes and label:
                node = self._phrases.get(word) or self.nodes[word]
                clause.facts.append(Link(label, node, word, role))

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
                    node.negation += 1
                    node.is_never |= part.lower_ == "never"
            elif part.lower_ == "longer" and part.left_edge.lower_ == "no":
                node.negation += 1
                node.links.append(Link(MODIFIER, self.phrase(part), part))
            elif part is not clause.particle or " " not in node.key:
                node.links += self._arguments(node, part)
        if clause.negations and not node.negation:  # by a phrase that has stayed a link
            node.negation = 1
        if clause.is_finite:
            node.tense = "past" if is_past(verb) else "present"
        if node.subject is None:
            self._borrow_subject(node, verb, shared)
        if clause.is_asked:
            node.mood = ASKED
        elif node.subject is None and clause.is_main and verb.tag_ == "VB":
            node.mood = ORDERED
        if node.is_passive and not node.linked(SUBJECT):
            find_agent(node)
        self._read_roles(node)
        if node.is_passive and node.subject and not node.linked(SUBJECT):
            node.aliases = [] if is_progressive(verb) else [as_state(node)]
        if child(verb, "expl") and (told := existential(node)):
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
            elif (target.amount == NONE or target.is_denied) and is_negative_phrase(part):
                deny(target)
                node.negation += 1
            if target.amount.kind == NOT_ALL and part.dep_ in SUBJECTS:  # some do not
                target.amount = SOME
                node.negation += 1
            if part.dep_ == "nsubjpass" and child(verb, "dobj") or is_first_object(part):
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
                node.is_never |= shared.is_never
            elif shared.subject.is_denied:
                node.negation += 1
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
                self._borrowed.append((node, word, role))
        doer = self.passage.statuses.reading(verb.head).subject if verb.dep_ == "advcl" else None
        if doer and node.subject is None and verb.tag_ in ("VBG", "VBN") and doer not in roles:
            self._borrowed.append((node, doer, ""))
