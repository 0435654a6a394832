"""Events and appositions as the tuples of open information extraction.

Every argument comes from an event or a clause. The parse only words the relation, orders the
arguments and trims them, so a role that the pipeline misses is missing here too.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from spacy.tokens import Doc, Token

from ...reading.clauses.clause import Clause
from ...reading.events import CORE_ROLES, Argument, Event
from ...reading.grammar import AUXILIARIES, SUBJECTS, is_finite, is_passive
from ...reading.phrases import child
from ...reading.status.reader import UNCERTAIN

VERB_GROUP_DEPS = (*AUXILIARIES, "neg", "prt")
VERB_GROUP_ROLES = ("ARGM-MOD", "ARGM-NEG")
ASIDE_DEPS = ("appos", "relcl", "acl", "parataxis")
ASIDE_TAGS = (",", ":", "-LRB-", "-RRB-")
LINK_TAGS = ("IN", "TO")
# The confidence is multiplied by this for each reason to doubt a tuple.
DOUBT = 0.8


class Extraction(NamedTuple):
    relation: str
    args: tuple[str, ...]
    confidence: float = 1.0


def extractions(doc: Doc) -> list[Extraction]:
    return [*event_tuples(doc._.events), *apposition_tuples(doc._.clauses)]


def event_tuples(events: Iterable[Event]) -> Iterator[Extraction]:
    """One for each verb with two arguments. "chose to accept" is one relation."""
    waiting = {event.predicate: event for event in events if event.predicate.tag_.startswith("VB")}
    for verb in list(waiting):
        if verb not in waiting:
            continue
        chain = [waiting.pop(verb)]
        while (inner := _continuation(chain[-1].predicate)) is not None and inner in waiting:
            chain.append(waiting.pop(inner))
        if extraction := _chain_tuple(chain):
            yield extraction


def apposition_tuples(clauses: Iterable[Clause]) -> Iterator[Extraction]:
    for clause in clauses:
        noun = clause.verb
        if noun.dep_ == "appos":
            extent = range(noun.left_edge.i, noun.right_edge.i + 1)
            named = [token for token in clause.tokens if token.i not in extent]
            description = [token for token in clause.tokens if token.i in extent]
            yield Extraction("be", (_text(named), _text(description)), DOUBT)


def _continuation(verb: Token) -> Token | None:
    inner = child(verb, "xcomp")
    return inner if inner is not None and inner.left_edge.i == verb.i + 1 else None


def _chain_tuple(chain: Sequence[Event]) -> Extraction | None:
    verb = chain[0].predicate
    subject = _subject(chain[0])
    if subject is None:
        return None
    group = {event.predicate for event in chain}
    group |= {word for own in group for word in own.children if word.dep_ in VERB_GROUP_DEPS}
    others = []
    for argument in _arguments(chain):
        root = argument.root
        is_inner_adverb = root.dep_ == "advmod" and subject.root.i < root.i < verb.i
        if argument.role in VERB_GROUP_ROLES or is_inner_adverb:
            group.update(argument.span)
        elif argument is not subject and root not in group and not _stands_apart(argument):
            others.append(argument)
    if not others:
        return None
    # Modifiers that open the sentence go last, as in the plain order of a clause.
    others.sort(key=lambda own: own.root.i < verb.i and own.role not in CORE_ROLES)
    phrases = [_without_asides(argument) for argument in (subject, *others)]
    relation = sorted(group)
    if len(phrases[1]) > 1 and _is_link(phrases[1][0], others[0]):
        relation.append(phrases[1].pop(0))
    is_participle = (verb.tag_ == "VBG" or is_passive(verb)) and not child(verb, *AUXILIARIES)
    doubts = (chain[0].status == UNCERTAIN) + (not is_finite(verb))
    return Extraction(
        "be " * is_participle + _text(relation), tuple(map(_text, phrases)), DOUBT**doubts
    )


def _subject(event: Event) -> Argument | None:
    """The surface subject, or the noun that a relative clause or a participle leans on."""
    verb = event.predicate
    own = [argument for argument in event.args if not argument.role.startswith("R-")]
    for argument in own:
        if argument.root.head == verb and argument.root.dep_ in SUBJECTS:
            return argument
    is_existential = child(verb, "expl") is not None
    fronted = (a for a in own if a.role in CORE_ROLES and (is_existential or a.root.i < verb.i))
    return min(fronted, key=lambda argument: argument.role, default=None)


def _arguments(chain: Sequence[Event]) -> list[Argument]:
    """Those of the first verb, and those that follow the verbs that continue it."""
    last = chain[-1].predicate.i
    by_root = {
        argument.root: argument
        for event in chain
        for argument in event.args
        if (event is chain[0] or argument.root.i > last)
        and not argument.span.start <= last < argument.span.end
    }
    return [by_root[root] for root in sorted(by_root)]


def _is_link(word: Token, argument: Argument) -> bool:
    """The preposition, "to" or "that" by which the verb takes this argument."""
    root = argument.root
    opens_complement = word.head == root and (word.tag_ == "TO" or word.lower_ == "that")
    return word.tag_ in LINK_TAGS and (word == root or opens_complement)


def _stands_apart(argument: Argument) -> bool:
    """ "who" and "when" only join clauses, and a loose participle has its own tuple."""
    is_loose = argument.role == "ARGM-ADV" and argument.root.tag_ in ("VBG", "VBN")
    return is_loose or argument.role.startswith("R-") or argument.root.tag_ == "WRB"


def _without_asides(argument: Argument) -> list[Token]:
    """The words, less the appositions and clauses that commas or brackets set off."""
    span, cut = argument.span, set[int]()
    for word in span:
        edge = word.left_edge
        if (
            word.dep_ in ASIDE_DEPS
            and span.start <= word.head.i < edge.i
            and word.i not in cut
            and (edge.tag_ in ASIDE_TAGS or edge.nbor(-1).tag_ in ASIDE_TAGS)
        ):
            cut.update(range(edge.i, word.right_edge.i + 1))
    return [
        word
        for word in span
        if word.i not in cut
        and not (word.tag_ in ASIDE_TAGS and (word.i - 1 in cut or word.i + 1 in cut))
    ] or list(span)


def _text(tokens: Sequence[Token]) -> str:
    """The words as the source spells and spaces them."""
    gaps = [left.whitespace_ if left.i + 1 == right.i else " " for left, right in pairwise(tokens)]
    return "".join(token.text + gap for token, gap in zip(tokens, [*gaps, ""], strict=False))
