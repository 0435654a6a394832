"""An event with its participants by grammatical function, the same for a text and a query."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from spacy.tokens import Span, Token

from ..concepts.concept import ROOT, first_id, passes
from ..concepts.terms import MEASURE
from ..graph.knowledge import Knowledge
from ..graph.rules.scenes import functions_of
from ..inference.proving.narrowing import CHANGE_VERBS
from ..inference.proving.prepositions import MODIFIER
from ..memo import Memo
from ..reading.events import CORE_ROLES, Argument, Event
from ..reading.fillers import preposition
from ..reading.frames import OBJECT, RECIPIENT, SUBJECT, Scene
from ..reading.heads import concept_head
from ..reading.phrases import child, phrase
from ..words import word_set
from .things import readings_of

CLAUSE = "clause"
CLAUSAL = ("ccomp", "xcomp", "csubj")
# Other adjuncts hold nothing that a query could name.
ADJUNCTS = tuple(f"ARGM-{role}" for role in ("DIR", "EXT", "LOC", "MNR", "TMP"))
MEASURES = ("MONEY", "PERCENT", "QUANTITY")
UNITS = (MEASURE, "wn:percentage.n.01", "wn:money.n.01")
# Whoever does this to an acquisition is the one who acquires.
DOING_VERBS = word_set("announce begin complete conduct finalise finalize finish launch make plan")


_is_unit = Memo[str, bool](lambda path: any(passes(path, kind) for kind in UNITS))


class Part(NamedTuple):
    function: str  # SUBJECT, OBJECT, CLAUSE, MODIFIER, or a preposition
    role: str  # empty unless it is a numbered one
    span: Span
    mention: Token
    head: Token  # the mention, or the noun that it stands for
    is_loose: bool = False  # the parser has hung it on a participant, and not on the verb


@dataclass
class Clause:
    event: Event
    scene: Scene
    lemma: str
    is_verb: bool
    parts: list[Part] = field(default_factory=list)
    has_extent: bool = False  # what the parse calls its object says only how much: "fell 5%"

    def part(self, function: str) -> Part | None:
        return next((own for own in self.parts if own.function == function), None)


def read_clause(event: Event, knowledge: Knowledge) -> Clause:
    scene = knowledge.scene(event)
    verb = event.predicate
    clause = Clause(event, scene, scene.lemma, verb.tag_.startswith("VB"))
    functions = _of_verb(scene) if clause.is_verb else _of_noun(scene, knowledge)
    for role, argument in scene.args.items():
        part = _part(functions[role], role, argument)
        is_object = part.function == OBJECT and clause.is_verb and not scene.passive
        if is_object and is_amount(part) and (role == "ARG2" or _is_intransitive(scene, knowledge)):
            part, clause.has_extent = part._replace(function=MODIFIER), True
        if argument.root.dep_ != "prt":
            clause.parts.append(part)
    taken = {argument.root.i for argument in scene.args.values()}
    for argument in scene.event.args:
        root = argument.root
        if argument.role in ADJUNCTS and not root.tag_.startswith(("VB", "IN", "TO", "RP")):
            clause.parts.append(_part(MODIFIER, "", argument))
        elif argument.role == "ARGM-PRR" and root.dep_ == "dobj" and not clause.part(OBJECT):
            clause.parts.append(_part(OBJECT, "", argument))  # "made a profit"
    hosts = [own.mention for own in clause.parts if own.function in (SUBJECT, OBJECT, MODIFIER)]
    clause.parts += _phrases(verb, taken, is_loose=False)
    for host in hosts:
        if host.n_rights and verb.is_ancestor(host):
            clause.parts += _phrases(host, taken, is_loose=True)
    if not clause.part(SUBJECT):
        clause.parts += _agent_of_gerund(verb) if clause.is_verb else _agent_of_noun(verb)
    return clause


def _part(function: str, role: str, argument: Argument) -> Part:
    span, opener = argument.span, preposition(argument)
    if opener is not None and opener.i + 1 < span.end:
        span = span.doc[opener.i + 1 : span.end]
    if len(span) > 1 and span[-1].tag_ == "POS":
        span = span[:-1]
    return Part(function, role, span, argument.mention, argument.head)


def noun_part(function: str, noun: Token, verb: Token, *, is_loose: bool = False) -> Part:
    start, end = phrase(noun, verb)
    mention = concept_head(noun, end - 1)
    head = mention._.antecedent if mention.pos_ == "PRON" else None
    return Part(function, "", noun.doc[start:end], mention, head or mention, is_loose)


def _of_verb(scene: Scene) -> dict[str, str]:
    """Each role's function in the active voice."""
    found = {role: function for function, role in functions_of(scene).items()}
    for role, argument in scene.args.items():
        function, root = found.get(role) or scene.function(role), argument.root
        if root.dep_ in CLAUSAL or root.tag_[:2] == "VB" and root.dep_ in ("ROOT", "advcl"):
            function = CLAUSE
        elif function == RECIPIENT:
            function = "to"
        elif not function or function[0] == "(":
            # A participle's noun is no dependent of it, so only its role shows what it is.
            is_host = root.is_ancestor(scene.verb) and role in CORE_ROLES[:2]
            is_object = role == "ARG1" and (scene.passive or "ARG0" in scene.args)
            function = (OBJECT if is_object else SUBJECT) if is_host else MODIFIER
        found[role] = function
    return found


def _of_noun(scene: Scene, knowledge: Knowledge) -> dict[str, str]:
    """ "the sale of the firm" has an object, and "the fall of the dollar" a subject."""
    frames, lemma = knowledge.graph.packed_frames, scene.lemma
    is_intransitive = _is_intransitive(scene, knowledge)
    found = {}
    for role, marker in scene.markers.items():
        if role == "ARG0" or (role == "ARG1" and is_intransitive and "ARG0" not in scene.args):
            found[role] = SUBJECT
        elif scene.args[role].root.tag_[:2] == "VB":
            found[role] = CLAUSE
        elif role == "ARG1":
            needs_marker = f"{lemma}/ARG0/ARG1" not in frames and marker[:1] not in ("", "(")
            found[role] = marker if needs_marker and marker != "of" else OBJECT
        else:
            found[role] = MODIFIER if marker[:1] in ("", "(") else marker
    return found


def _is_intransitive(scene: Scene, knowledge: Knowledge) -> bool:
    """Mostly, in the graph's corpus; or its subject may be what changes."""
    size, lemma = knowledge.graph.frame_size, scene.lemma
    return lemma in CHANGE_VERBS or size(f"{lemma}/ARG1") > size(f"{lemma}/ARG0/ARG1")


def is_amount(part: Part) -> bool:
    noun = part.mention
    if noun.pos_ == "NUM" or noun.ent_type_ in MEASURES:
        return True
    if noun.pos_ != "NOUN" or not child(noun, "nummod"):
        return False
    return all(first_id(path) == ROOT or _is_unit[path] for path, _ in readings_of(noun)[1][:1])


def _phrases(host: Token, taken: set[int], *, is_loose: bool) -> Iterator[Part]:
    """Its prepositional phrases that have no numbered role. "of" belongs to the noun itself."""
    for word in host.children:
        if word.dep_ in ("prep", "dative") and word.i not in taken and word.pos_ == "ADP":
            noun = child(word, "pobj")
            if noun is not None and not (is_loose and word.lower_ == "of"):
                yield noun_part(word.lower_, noun, host, is_loose=is_loose)


def _agent_of_gerund(verb: Token) -> Iterator[Part]:
    """ "After buying Motorola, Lenovo cut jobs"."""
    if verb.dep_ == "pcomp" and verb.tag_ == "VBG" and verb.head.lower_ in ("after", "since"):
        main = verb.head.head
        if (subject := child(main, "nsubj")) is not None and subject.pos_ == "PROPN":
            yield noun_part(SUBJECT, subject, main)


def _agent_of_noun(noun: Token) -> Iterator[Part]:
    verb, doc = noun.head, noun.doc
    after = next((word.i for word in noun.rights if word.lower_ == "by"), noun.right_edge.i + 1)
    if after < len(doc) and doc[after].lower_ == "by" and doc[after].dep_ == "prep":
        agent = child(doc[after], "pobj")  # parsers often give it to the verb
        if agent is not None and agent.pos_ == "PROPN" and agent.ent_type_ != "DATE":
            yield noun_part(SUBJECT, agent, noun)
    elif noun.dep_ == "dobj" and verb.lemma_ in DOING_VERBS and not child(noun, "poss"):
        subject = child(verb, "nsubj")
        if subject is not None and subject.tag_[0] != "W":
            yield noun_part(SUBJECT, subject, verb)
