"""Reading the nodes of phrases off the parse."""

from abc import ABC, abstractmethod

from ...reading.frames import OBJECT, RECIPIENT, SUBJECT
from ...reading.grammar import SUBJECTS
from ...reading.phrases import child
from ...reading.status.quantifiers import quantifier
from ...reading.tree import Word
from ...words import word_set
from .amounts import ANY, DEFINITE, EVERY, SOME
from .narrowing import is_joint, is_passed_over
from .nodes import (
    AND,
    AS_LISTED,
    CLAUSE,
    COMPLEMENT,
    GROUP,
    IS,
    OR,
    QUALITY,
    RELATIVE,
    THING,
    Link,
    Node,
)
from .passage import Passage
from .prepositions import MODIFIER, OWNER, TIME
from .reshaping import as_modifiers
from .terms import AMOUNT, NOUN, PRONOUN, SPELLINGS, Term

SILENT = word_set("aux auxpass case cc expl mark preconj punct")
LABELS = {
    "nsubj": SUBJECT, "csubj": SUBJECT, "nsubjpass": OBJECT, "csubjpass": OBJECT, "dobj": OBJECT,
    "dative": RECIPIENT, "attr": IS, "appos": IS, "ccomp": COMPLEMENT, "xcomp": COMPLEMENT,
    "relcl": RELATIVE, "acl": RELATIVE, "poss": OWNER, "npadvmod": TIME,
}  # fmt: skip
ARGUMENTS = (*SUBJECTS, "dobj", "pobj", "dative", "attr", "appos", "poss")


class PhraseBuilder(ABC):
    """Gives each word one node, so that two clauses can share a thing."""

    def __init__(self, passage: Passage) -> None:
        self.passage = passage
        self.nodes: dict[Word, Node] = {}
        self._phrases: dict[Word, Node] = {}
        self.built: list[Node] = []  # also those whose word now stands for another node

    def phrase(self, word: Word) -> Node:
        """With its conjuncts, as a group."""
        if word not in self._phrases:
            self._phrases[word] = first = self._single(word)
            self._fill(first, word)
            self._phrases[word] = self._grouped(self.nodes[word], word)
        return self._phrases[word]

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
        is_fixed = is_joint(word) or any(is_passed_over(own.word) for own in members[1:])
        joiner = AS_LISTED if is_fixed else OR if is_choice else AND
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
        group.amount = first.amount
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
        self.built.append(node)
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
        if part.tag_ == "WRB" and node.word.dep_ == "advcl":  # it is the clause's label
            self.nodes[part] = node
            return []
        if dep == "conj":
            return []
        is_counting = term and term.kind == AMOUNT and term.noun is node.word
        if term is None or dep in SILENT or term is node.term or term.key == "?" or is_counting:
            return [link for own in part.children for link in self._links(node, own)]
        if dep in ("prep", "agent", "dative") and (found := self._prepositional(part)):
            return found
        if dep in ("advmod", "amod", "acomp") and len(term.words) > 1 and term.kind != AMOUNT:
            return self._prepositional(part) or [Link(MODIFIER, self.phrase(part), part)]
        label = LABELS.get(dep, MODIFIER)
        if dep in ("advcl", "ccomp"):
            openers = self.passage.statuses.reading(part).openers
            label = " ".join(SPELLINGS.get(own, own) for own in openers if own != "that")
            label = label or COMPLEMENT
        target = self.phrase(part)
        if label == RELATIVE and (inner := as_modifiers(target, node)):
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
        if (child(preposition, "cc") or preposition).lower_ in ("or", "nor"):
            label += " or"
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

    @abstractmethod
    def _fill_clause(self, node: Node, verb: Word, shared: Node | None) -> None: ...
