"""What a text states: each sentence whole, and each part of it that is true on its own."""

from dataclasses import replace
from functools import cached_property

from ...reading.events import CORE_ROLES
from ...reading.frames import OBJECT, SUBJECT
from ...reading.grammar import is_past
from ...reading.heads import PARTITIVES
from ...reading.status.readings import ASSERTED, NEGATED, UNCERTAIN
from ...reading.tree import Word
from ...words import word_set
from .amounts import ALL, DEFINITE, GENERIC
from .building import Builder
from .nodes import CLAUSE, IS, NOT, RELATIVE, STATED, THING, Link, Node
from .passage import Passage
from .prepositions import MODIFIER, OWNER, PLACES
from .spans import Stretches
from .terms import VERB, Term

# Longer sentences are compared word by word only.
LONGEST_SENTENCE = 150
# What is looked for need not exist.
SEEKING_VERBS = word_set("await expect imagine lack look need search seek want wish")
HOLDING_VERBS = word_set("carry have hold wear")
CLOTHING = "wn:clothing.n.01"
SURELY_UPWARD = 0.8


class Statements:
    def __init__(self, passage: Passage) -> None:
        self.passage = passage
        self._builder = Builder(passage)

    @cached_property
    def sentences(self) -> list[Stretches]:
        return [Stretches(self.passage, terms) for terms in self.passage.sentences]

    @cached_property
    def unquoted(self) -> list[Stretches]:
        """Without the sentences that lie wholly inside a quotation."""
        reading = self.passage.statuses.reading
        return [
            own for own in self.sentences if not all(reading(t.word).is_quoted for t in own.terms)
        ]

    @cached_property
    def whole(self) -> Stretches:
        return Stretches(self.passage, self.passage.terms)

    @cached_property
    def roots(self) -> list[Node | None]:
        """One for each sentence."""
        roots = [self._root(terms) for terms in self.passage.sentences]
        nodes = self._builder.nodes
        for clause, word, role in self._builder.borrowed:
            if word in nodes and (label := _free_function(clause)):
                clause.facts.append(Link(label, self._builder.phrase_or_part(word), word, role))
        for word, node in nodes.items():
            if node.kind == THING and word is node.word:
                node.aliases += self._aliases(node)
        return roots

    def _root(self, terms: list[Term]) -> Node | None:
        root = terms[0].word
        while root.head is not root:
            root = root.head
        is_short = root.right_edge.i - root.left_edge.i < LONGEST_SENTENCE
        return self._builder.phrase(root) if is_short else None

    def _aliases(self, thing: Node) -> list[Node]:
        nodes, passage = self._builder.nodes, self.passage
        found = [node for node in thing.linked(IS) if node.kind == THING]
        if thing.term.word.tag_[:3] == "PRP" and (noun := passage.antecedent[thing.word]) in nodes:
            found.append(nodes[noun])
        is_measure = thing.word.lemma_ in PARTITIVES
        return found + [n for n in thing.linked("of") if is_measure or n.word in passage.contents]

    @cached_property
    def clauses(self) -> list[Node]:
        """The premise may be used by any of these."""
        statuses = self.passage.statuses
        roots = [root for root in self.roots if root and not statuses.reading(root.word).is_quoted]
        found = [part for root in roots for part in root.parts if part.kind != THING]
        stated = {own.word for root in roots for own in (root, *root.members)}
        for word, node in self._builder.nodes.items():
            if node.kind == CLAUSE and word is node.word and (own := self._extracted(node)):
                if word not in stated or (own.negation, own.modal) != (node.negation, node.modal):
                    found.append(own)
        found += self._event_nouns()
        for clause in found:
            self._note_facts(clause)
        return found

    def _extracted(self, clause: Node) -> Node | None:
        """A clause inside another, if the writer holds it true or false."""
        word, passage = clause.word, self.passage
        status = passage.statuses.status(word)
        if status == UNCERTAIN or (word.dep_ in ("acl", "relcl") and not self._exists(word.head)):
            return None
        if word.dep_ == "conj" and (passage.place[word] < SURELY_UPWARD or clause.negation):
            return None
        controllers = [link.node for link in clause.facts]
        if any(own.amount.low == 0 or not own.direction or own.is_denied for own in controllers):
            return None
        negation = (clause.negation or NOT) if status == NEGATED else 0
        tense = clause.tense or ("past" if is_past(word.head) else "present")
        if word.tag_ == "VBN" and not clause.tense:
            tense = ""
        subject = clause.subject or next(iter(controllers), None)
        return replace(clause, negation=negation, modal="", tense=tense, subject=subject)

    def _event_nouns(self) -> list[Node]:
        """ "Google's acquisition of YouTube"."""
        found, nodes, tree = [], self._builder.nodes, self.passage.tree
        for word, event in self.passage.events.items():
            if word.tag_[:2] != "NN" or event.status != ASSERTED or word not in nodes:
                continue
            labels = {"ARG0": SUBJECT, "ARG1": OBJECT}
            roles = {tree[arg.root.i]: arg.role for arg in event.args}
            links = [
                link._replace(
                    label=labels.get(role := roles.get(link.word, ""), link.label), role=role
                )
                for link in nodes[word].links
            ]
            term = Term(word, word.text, event.lemma, VERB)
            found.append(Node(CLAUSE, self.passage, term, event.lemma, links, event=event))
        return found

    def _note_facts(self, clause: Node) -> None:
        """A thing is also described by the clauses that it takes part in."""
        if clause.kind != CLAUSE or clause.mood != STATED:
            return
        subject = clause.subject
        is_plain = not clause.negation and not clause.modal
        is_plain &= self.passage.statuses.status(clause.word) == ASSERTED
        for link in (*clause.links, *clause.facts):
            for thing in link.node.parts:
                if thing.kind != THING or thing.is_denied or not self._is_fixed(thing):
                    continue
                thing.facts.append(Link(RELATIVE, clause, clause.word))
                if is_plain and link.node is subject:
                    thing.facts += (facts := _of_subject(clause, subject))
                    thing.aliases += [own.node for own in facts if own.label == IS]
                elif (
                    is_plain and subject and link.label == OBJECT and clause.key in ("have", "own")
                ):
                    thing.facts.append(Link(OWNER, subject, subject.word))

    def _is_fixed(self, thing: Node) -> bool:
        return thing.direction > SURELY_UPWARD or thing.amount == DEFINITE

    def _exists(self, noun: Word) -> bool:
        passage, node = self.passage, self._builder.nodes.get(noun)
        clause = passage.statuses.clause_above(noun) or passage.statuses.reading(noun)
        if node is None or node.kind != THING or node.is_denied:
            return False
        if node.amount == DEFINITE:
            return clause.is_writers and not clause.is_quoted
        is_sought = clause.lemma in SEEKING_VERBS and noun > clause.word
        is_counted = node.amount.kind in (ALL, GENERIC)
        return clause.status == ASSERTED and self._is_fixed(node) and not (is_sought or is_counted)

    @cached_property
    def things(self) -> list[Node]:
        """Those that the writer takes to exist."""
        _ = self.clauses  # which note the facts
        nodes = self._builder.nodes.items()
        return [n for w, n in nodes if w is n.word and w.dep_ != "compound" and self._exists(w)]

    @cached_property
    def states(self) -> dict[str, list[Node]]:
        """By verb: what the phrases say in passing. "Tom's black dog" is black, and Tom has it."""
        found: dict[str, list[Node]] = {"be": [], "have": [], "wear": []}

        def add(verb: str, subject: Node, word: Word, facts: list[Link]) -> None:
            term, links = Term(word, verb, verb, VERB), [Link(SUBJECT, subject, subject.word)]
            found[verb].append(
                Node(CLAUSE, self.passage, term, verb, links, facts, subject=subject)
            )

        for thing in self.things:
            kinds = [Link(IS, own, own.word) for own in (thing, *thing.aliases)]
            add("be", thing, thing.word, [*thing.links, *thing.facts, *kinds])
            for link in thing.links:
                if link.label == OWNER:
                    add("have", link.node, thing.word, [Link(OBJECT, thing, thing.word)])
                is_worn = self.passage.meaning[link.node.word].kinds.get(CLOTHING, 0) > 0.5
                verbs = ["have"] * (link.label == "with") + ["wear"] * is_worn
                for verb in verbs if link.label in ("in", "with") else ():
                    add(verb, thing, thing.word, [link._replace(label=OBJECT)])
        return found


def _free_function(clause: Node) -> str:
    order = (OBJECT,) if clause.is_passive else (SUBJECT, OBJECT)
    return next((label for label in order if not clause.linked(label)), "")


def _of_subject(clause: Node, subject: Node) -> list[Link]:
    others = [link for link in clause.links if link.node is not subject]
    if clause.key == "be":
        return others
    is_place = (link for link in others if link.role not in CORE_ROLES[:2] or link.label != "with")
    found = [
        link
        for link in is_place
        if (link.node.key if link.label == MODIFIER else link.label) in PLACES
        and (link.role in ("", "ARGM-LOC", "ARGM-COM") or not clause.linked(OBJECT))
        and clause.key not in SEEKING_VERBS
    ]
    for link in others if clause.key in HOLDING_VERBS else ():
        if link.label == OBJECT:
            found += [
                link._replace(label=own) for own in ("with", "in")[: 1 + (clause.key == "wear")]
            ]
    return found
