"""An event reduced to its frame (a verb and its numbered roles) and the words that fill it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from spacy.tokens import Span, Token

from ..words import word_set
from .events import CORE_ROLES, Argument, Event
from .grammar import SUBJECTS, is_finite, is_passive, is_past, is_plural, is_progressive
from .phrases import child, quoted, trimmed
from .status_words import REPORTING_VERBS, SIGNATURES

SUBJECT, OBJECT, RECIPIENT = "subject", "object", "recipient"
# A role's marker is empty for a noun phrase, or its preposition, or one of these.
THAT, INFINITIVE, GERUND, ADJECTIVE, OTHER = "(that)", "(to)", "(ing)", "(adj)", "(other)"
CLAUSE_MARKERS = (THAT, INFINITIVE, GERUND, ADJECTIVE)
FUNCTIONS = {
    "nsubj": SUBJECT,
    "nsubjpass": OBJECT,
    "dobj": OBJECT,
    "attr": OBJECT,
    "dative": RECIPIENT,
    "agent": SUBJECT,
}
COMPLEMENTS = (*SUBJECTS, "agent", "dobj", "ccomp", "xcomp", "acomp", "oprd", "attr", "dative")
NOMINALS = ("NOUN", "PROPN", "PRON", "NUM", "DET", "SYM")
OBJECT_CASE = {"I": "me", "he": "him", "she": "her", "we": "us", "they": "them"}
SUBJECT_CASE = {accusative: nominative for nominative, accusative in OBJECT_CASE.items()}
# With these, what holds of an event need not hold of a more general one.
LIMITERS = word_set("""few fewer less little only exactly just any hardly under""")
# Their verb agrees with what follows "of".
SHARES = word_set("couple dozen half handful lot majority number percent plenty rest third")
LONGEST_PHRASE = 60


class Phrase(NamedTuple):
    text: str
    plural: bool = False

    @property
    def as_subject(self) -> str:
        return SUBJECT_CASE.get(self.text, self.text)

    @property
    def as_object(self) -> str:
        return OBJECT_CASE.get(self.text, self.text)


@dataclass
class Scene:
    """The arguments of an event that a hypothesis can reuse."""

    event: Event

    def __post_init__(self) -> None:
        self.verb = self.event.predicate
        self.args = {arg.role: arg for arg in self.event.args if arg.role in CORE_ROLES}
        self.markers = {role: _marker(arg) for role, arg in self.args.items()}
        self.passive = is_passive(self.verb)
        if self.passive and not child(self.verb, "agent"):
            self.markers.setdefault("ARG0", "")
        slots = [
            f"{role}:{marker}" if marker else role for role, marker in sorted(self.markers.items())
        ]
        self.frame = "/".join([self.event.lemma, *slots, *([] if self._is_whole() else [OTHER])])

    def _is_whole(self) -> bool:
        """Every complement of the verb has a numbered role, in one piece."""
        covered = {arg.root.i for arg in self.args.values()}
        pronouns = (
            arg for arg in self.event.args if arg.role.startswith("R-") and len(arg.span) == 1
        )
        covered.update(arg.root.i for arg in pronouns)
        parts = {word.i for arg in self.args.values() for word in _report_parts(arg)}
        if any(arg.role.startswith("C-") and arg.root.i not in parts for arg in self.event.args):
            return False
        covered |= parts
        return all(word.i in covered for word in self.verb.children if word.dep_ in COMPLEMENTS)

    @property
    def past(self) -> bool:
        return is_past(self.verb)

    @property
    def progressive(self) -> bool:
        return is_progressive(self.verb)

    def function(self, role: str) -> str:
        """What the role would be in the active voice; empty where the parse does not show it."""
        root = self.args[role].root
        if self.markers[role]:
            return self.markers[role]
        objects = [word.i for word in self.verb.rights if word.dep_ == "dobj"]
        if root.i in objects[:-1]:  # parsers often call both objects direct
            return RECIPIENT
        is_clear = root.head.i == self.verb.i and not (self.passive and child(self.verb, "dobj"))
        dep = "nsubj" if root.dep_ in SUBJECTS and not self.passive else root.dep_
        return FUNCTIONS.get(dep, "") if is_clear else ""

    @cached_property
    def is_usable(self) -> bool:
        """The event happened, and to things that can be named again."""
        if self.event.status != "asserted" or OTHER in self.frame:
            return False
        fills_gap = any(arg.root == self.verb.head for arg in self.event.args)
        if self.verb.dep_ in ("relcl", "acl") and not fills_gap:
            return False  # "the deal that she made" is not "she made"
        for role, arg in self.args.items():
            is_open = arg.span[0].tag_.startswith("W") and not _is_quotation(arg.span)
            if len(arg.span) > LONGEST_PHRASE or is_open:
                return False
            if self.markers[role] not in CLAUSE_MARKERS and not _is_plain_phrase(arg):
                return False
        if any(_is_cut_short(phrase.text) for phrase in self.phrases.values()):
            return False
        # "It seems that", "it takes a year to": that "it" is nothing.
        has_clause = any(marker in CLAUSE_MARKERS for marker in self.markers.values())
        subject = child(self.verb, *SUBJECTS)
        return not (has_clause and subject is not None and subject.lower_ == "it" and self.passive)

    @cached_property
    def phrases(self) -> dict[str, Phrase]:
        return {role: _phrase(arg, self.markers[role]) for role, arg in self.args.items()}


def _is_cut_short(text: str) -> bool:
    """It opens an aside, a quotation or a bracket that it does not close."""
    count = text.count
    is_unpaired = count('"') % 2 or count("“") != count("”") or count("(") != count(")")
    return bool(is_unpaired) or ", not " in text or text.endswith((" which", " whom"))


def _noun(arg: Argument) -> Token:
    return child(arg.root, "pobj") or arg.root


def _marker(arg: Argument) -> str:
    root = arg.root
    if root.pos_ == "ADP":
        if not child(root, "pobj"):
            return OTHER
        return "" if root.dep_ == "agent" else root.lower_
    if root.dep_ == "ccomp" and root.head.lemma_ in REPORTING_VERBS and _is_quotation(arg.span):
        return THAT
    if root.dep_ in ("ccomp", "xcomp") and root.tag_.startswith("VB"):
        # After "say", a clause with a subject has a tense, whatever its tag.
        is_reported = root.head.lemma_ in REPORTING_VERBS and child(root, *SUBJECTS) is not None
        if ("bare", root.head.lemma_) in SIGNATURES and not child(root, "mark", "aux"):
            return OTHER  # "watched them walk"
        if is_finite(root) or (is_reported and root.tag_ != "VBG" and not child(root, "aux")):
            return OTHER if (child(root, "mark") or root).lower_ in ("if", "whether") else THAT
        if arg.span[0].tag_ == "TO":
            return INFINITIVE
        return GERUND if arg.span[0].tag_ == "VBG" else OTHER
    if root.dep_ in ("acomp", "oprd") and root.pos_ == "ADJ":
        return ADJECTIVE
    is_noun = root.pos_ in NOMINALS and root.dep_ not in ("oprd", "ccomp", "npadvmod")
    return "" if is_noun else OTHER


def _is_plain_phrase(arg: Argument) -> bool:
    noun = _noun(arg)
    if noun.tag_.startswith("W") or noun.lower_.startswith(("anyone", "anybody", "anything")):
        return False
    opening = noun.doc[noun.left_edge.i : noun.i + 1]
    for word in opening:
        is_limiter = word.lower_ in LIMITERS and word.pos_ != "PROPN"
        if is_limiter and not (word.i and word.nbor(-1).lower_ in ("a", "the", "her", "his")):
            return False
    return not opening.text.lower().startswith(("at most", "up to"))


def _phrase(arg: Argument, marker: str) -> Phrase:
    doc, start, end = arg.span.doc, arg.span.start, arg.span.end
    if marker == THAT:
        return Phrase(_reported(arg))
    if marker in CLAUSE_MARKERS:
        return Phrase(quoted(arg.span))
    noun = _noun(arg)
    start = max(start, noun.left_edge.i)
    # What follows a comma is an aside: "Bob, who was late,".
    asides = (
        word.left_edge for word in noun.rights if word.dep_ in ("relcl", "acl", "appos", "prep")
    )
    for edge in asides:
        if edge.tag_ in (",", "-LRB-") or edge.nbor(-1).tag_ in (",", ":", "-LRB-"):
            has_more = any(word.dep_ in ("cc", "conj") for word in noun.rights)
            end = end if has_more else min(end, edge.i)
    text = quoted(doc[slice(*trimmed(doc, start, max(end, start + 1)))])
    if noun.tag_ == "PRP" and text.lower() == noun.lower_:
        text = "I" if noun.lower_ == "i" else noun.lower_
    is_share = noun.lemma_ in SHARES or (noun.pos_ != "NOUN" and noun.tag_ != "CD")
    counted = arg.head if is_share else noun
    return Phrase(
        text, is_plural(noun) or (noun.lower_ not in ("each", "one") and is_plural(counted))
    )


def _report_parts(arg: Argument) -> list[Token]:
    """The parser may hang a long report on its verb in several pieces."""
    root, verb = arg.root, arg.root.head
    if root.dep_ != "ccomp":
        return []
    return [
        word for word in (verb.lefts if root.i < verb.i else verb.rights) if word.dep_ == "ccomp"
    ]


def _is_quotation(span: Span) -> bool:
    before, after = (
        span.doc[max(span.start - 1, 0) : span.start + 1],
        span.doc[span.end : span.end + 2],
    )
    return any(word.is_quote for word in before) or (
        len(after) == 2 and after[0].text == "," and after[1].is_quote
    )


def _reported(arg: Argument) -> str:
    """Direct speech keeps its quotation marks, as its "I" and "now" are the speaker's."""
    doc, span = arg.span.doc, arg.span
    if len(parts := _report_parts(arg)) > 1:
        span = doc[slice(*trimmed(doc, parts[0].left_edge.i, parts[-1].right_edge.i + 1))]
    if _is_quotation(span):
        words = " ".join(span.text.split()).strip('"“”').rstrip(",.")
        return f'"{words}"'
    span = span[1:] if span[0].pos_ == "CCONJ" and len(span) > 1 else span
    has_that = span[0].dep_ == "mark" and span[0].lower_ == "that"
    return quoted(span) if has_that else f"that {quoted(span)}"
