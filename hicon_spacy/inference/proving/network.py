"""The nodes of a whole text, and the parts of it that are true on their own."""

from dataclasses import replace
from functools import cached_property

from ...concepts.concept import PERSON
from ...reading.frames import OBJECT, SUBJECT
from ...reading.grammar import is_past
from ...reading.heads import PARTITIVES
from ...reading.status.readings import ASSERTED, NEGATED, UNCERTAIN
from ...reading.status.verb_words import SIGNATURES
from ...reading.tree import Word
from .amounts import ALL, DEFINITE, GENERIC
from .building import Builder
from .facts import SEEKING_VERBS, note_clothes, note_facts, states_in, states_of
from .narrowing import is_passed_over
from .nodes import CLAUSE, IS, STATED, SURELY_UPWARD, THING, Node
from .passage import Passage
from .prepositions import MODIFIER
from .terms import PRONOUN, VERB, Term

FUNCTIONS = {"ARG0": SUBJECT, "ARG1": OBJECT}


class Network:
    def __init__(self, passage: Passage) -> None:
        self.passage, builder = passage, Builder(passage)
        self.roots = [builder.sentence(terms) for terms in passage.sentences]
        builder.lend_participants()
        self.nodes = builder.built
        self.fixed_words: set[str] | None = None  # once the graph has been asked
        self._nodes = builder.nodes
        self._own = [node for word, node in self._nodes.items() if word is node.word]
        for thing in (node for node in self._own if node.kind == THING):
            self._note_aliases(thing)
            note_clothes(thing)
        self.clauses = self._clauses()  # a hypothesis may follow from any of these
        for clause in self.clauses:
            if clause.kind == CLAUSE and clause.mood == STATED:
                note_facts(clause, has_happened=self._has_happened(clause))

    @cached_property
    def denials(self) -> list[Node]:
        return [c for c in self.clauses if c.kind == CLAUSE and c.negation and c.mood == STATED]

    @cached_property
    def is_affirmative(self) -> bool:
        return all(own.kind == CLAUSE and not own.negation for own in self.clauses)

    @cached_property
    def things(self) -> list[Node]:
        """Those that the writer takes to exist."""
        return [own for own in self._own if own.word.dep_ != "compound" and self._exists(own.word)]

    @cached_property
    def described(self) -> dict[str, list[Node]]:
        """By key, the things that the text also calls something else."""
        found: dict[str, list[Node]] = {}
        for thing in (own for own in self.things if own.aliases):
            found.setdefault(thing.key, []).append(thing)
        return found

    @cached_property
    def states(self) -> dict[str, list[Node]]:
        """By verb, what the text says in passing."""
        clauses = (own for own in self.clauses if self._has_happened(own))
        implied = [state for own in clauses if own.subject for state in states_of(own)]
        found: dict[str, list[Node]] = {}
        for state in (*implied, *(state for thing in self.things for state in states_in(thing))):
            if state.subject and all(own.is_particular for own in state.subject.parts):
                found.setdefault(state.key, []).append(state)
        return found

    def _has_happened(self, clause: Node) -> bool:
        is_plain = clause.kind == CLAUSE and not clause.negation and not clause.modal
        return is_plain and self.passage.statuses.status(clause.word) == ASSERTED

    def _note_aliases(self, thing: Node) -> None:
        passage, word = self.passage, thing.word
        if thing.term.kind == PRONOUN or word.tag_ == "PRP":
            thing.referent = self._nodes.get(passage.antecedent[word] or word)
        if thing.referent is thing:
            thing.referent = None
        found = [*thing.linked(IS), *filter(None, [thing.referent])]
        if word.ent_type_ == "PERSON":  # "CEO Tim Cook"
            titles = (own for own in thing.linked(MODIFIER) if not own.word.ent_type_)
            found += [own for own in titles if passage.is_a(own.word, PERSON)]
        is_measure = word.lemma_ in PARTITIVES
        found += [own for own in thing.linked("of") if is_measure or own.word in passage.contents]
        thing.aliases += found

    def _clauses(self) -> list[Node]:
        reading = self.passage.statuses.reading
        roots = [root for root in self.roots if root and not reading(root.word).is_quoted]
        found = [part for root in roots for part in root.parts if part.kind != THING]
        stated = {own.word for root in roots for own in (root, *root.members)}
        for node in self._own:
            own = self._extracted(node) if node.kind == CLAUSE else self._of_noun(node)
            is_same = own and (own.negation, own.modal) == (node.negation, node.modal)
            if own and not (is_same and node.kind == CLAUSE and node.word in stated):
                found.append(own)
        return found

    def _extracted(self, clause: Node) -> Node | None:
        """A clause inside another, if the writer holds it true or false."""
        word, passage = clause.word, self.passage
        reading = passage.statuses.reading(word)
        if reading.status == UNCERTAIN or (reading.status == ASSERTED and is_passed_over(word)):
            return None
        if word.dep_ in ("acl", "relcl") and not self._exists(word.head):
            return None
        if word.dep_ == "conj" and (passage.place[word] < SURELY_UPWARD or clause.negation):
            return None
        controllers = [link.node for link in clause.facts]
        if any(own.amount.low == 0 or not own.direction or own.is_denied for own in controllers):
            return None
        # "Built in 1900" and "regrets selling" may be past, whatever the tense around them.
        is_timeless = word.tag_ == "VBN" or SIGNATURES.get(("ing", word.head.lemma_)) == "++"
        return replace(
            clause,
            links=[*clause.facts, *clause.links],
            facts=[],
            negation=(clause.negation or 1) if reading.status == NEGATED else 0,
            modal="",
            tense=clause.tense or ("" if is_timeless else _tense(word.head)),
            subject=clause.subject or next(iter(controllers), None),
        )

    def _of_noun(self, noun: Node) -> Node | None:
        """ "Google's acquisition of YouTube" says that Google acquired it."""
        event, tree = self.passage.events.get(noun.word), self.passage.tree
        if event is None or event.status != ASSERTED or noun.kind != THING:
            return None
        roles = {tree[arg.root.i]: arg.role for arg in event.args}
        links = [link._replace(role=roles.get(link.word, "")) for link in noun.links]
        links = [link._replace(label=FUNCTIONS.get(link.role, link.label)) for link in links]
        term = Term(noun.word, noun.term.text, event.lemma, VERB)
        return Node(CLAUSE, self.passage, term, event.lemma, links, event=event)

    def _exists(self, noun: Word) -> bool:
        statuses, node = self.passage.statuses, self._nodes.get(noun)
        if node is None or node.kind != THING or not node.is_particular:
            return False
        clause = statuses.clause_above(noun) or statuses.reading(noun)
        if node.amount == DEFINITE:
            return clause.is_writers and not clause.is_quoted
        is_sought = clause.lemma in SEEKING_VERBS and noun > clause.word
        is_kind = node.amount.kind in (ALL, GENERIC)
        return clause.status == ASSERTED and not (is_sought or is_kind)


def _tense(verb: Word) -> str:
    return "past" if is_past(verb) else "present"
