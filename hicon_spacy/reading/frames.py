"""An event reduced to its frame (a verb and its numbered roles)."""

from dataclasses import dataclass
from functools import cached_property

from spacy.tokens import Token

from ..words import word_set
from .events import CORE_ROLES, Argument, Event
from .fillers import (
    Phrase,
    is_cut_short,
    is_plain_phrase,
    is_quotation,
    noun_phrase,
    preposition,
    report_parts,
    reported,
)
from .grammar import SUBJECTS, Tense, is_finite, is_passive, is_past, is_progressive, tense
from .misreadings import is_misread
from .phrases import child, quoted
from .status.verb_words import OPEN_QUANTIFIERS, REPORTING_VERBS, SIGNATURES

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
LONGEST_PHRASE = 60
# "was very hungry" has the frame "be hungry/ARG1".
STATE = {"ARG1": "", "ARG2": ADJECTIVE}
INTENSIFIERS = word_set("very so really quite extremely pretty incredibly super totally completely")
# "went home" has the frame of "went to school", and "stayed home" that of "stayed at school".
HOME, STAYING_VERBS = "home", ("arrive", "be", "remain", "stay")
# So with these: "ran upstairs", "took it outside".
PLACE_ADVERBS = word_set("abroad downstairs downtown indoors inside outdoors outside upstairs")
MOVING_VERBS = word_set("bring carry come go head hurry move run rush send step take")
# A verb's clause is whole even if the parser takes a purpose, a time or a cause for its complement.
COVERING_ROLES = (*CORE_ROLES, "ARGM-PRP", "ARGM-TMP", "ARGM-CAU")
# "hates flying" and "tried meeting him" tell of no one occasion.
TASTES = word_set("dislike hate like love prefer try")
RESTRICTED = OPEN_QUANTIFIERS | word_set("first last most next one ones only same second")
NARROWING = word_set("barring except excepting excluding falsely jokingly sarcastically")


@dataclass
class Scene:
    """The arguments of an event that a hypothesis can reuse."""

    event: Event

    def __post_init__(self) -> None:
        self.verb = self.event.predicate
        self.args = {arg.role: arg for arg in self.event.args if arg.role in CORE_ROLES}
        self.markers = {role: _marker(arg) for role, arg in self.args.items()}
        self._functions: dict[str, str] = {}
        self.lemma = self.event.verb
        if (
            self.markers == STATE
            and self.lemma == "be"
            and _is_state(self.event, self.args["ARG2"])
        ):
            self.lemma = f"be {self.args.pop('ARG2').root.lower_}"
            del self.markers["ARG2"]
        self.passive = is_passive(self.verb)
        if self.passive and not child(self.verb, "agent"):
            self.markers.setdefault("ARG0", "")
        self.frame = frame_name(self.lemma, self.markers)
        if not self._is_whole():
            self.frame += f"/{OTHER}"

    def _is_whole(self) -> bool:
        """Every complement of the verb has a numbered role, in one piece."""
        clauses = [self.args[role] for role, marker in self.markers.items() if marker[:1] == "("]
        covered = {word.i for arg in clauses for word in report_parts(arg)}
        if any(arg.role[:2] == "C-" and arg.root.i not in covered for arg in self.event.args):
            return False
        # In "got him to sign", the infinitive is no purpose.
        roles = CORE_ROLES if ("to", self.lemma) in SIGNATURES else COVERING_ROLES
        for arg in self.event.args:
            if arg.role in roles or (arg.role[:2] == "R-" and len(arg.span) == 1):
                covered.add(arg.root.i)
        return all(word.i in covered for word in self.verb.children if word.dep_ in COMPLEMENTS)

    @property
    def past(self) -> bool:
        return is_past(self.verb)

    @property
    def progressive(self) -> bool:
        return is_progressive(self.verb)

    @cached_property
    def tense(self) -> Tense:
        return tense(self.verb)

    def function(self, role: str) -> str:
        """What the role would be in the active voice; empty where the parse does not show it."""
        if role not in self._functions:
            self._functions[role] = self.markers[role] or self._by_parse(self.args[role].root)
        return self._functions[role]

    def _by_parse(self, root: Token) -> str:
        verb, dep = self.verb, root.dep_
        if root.head.i != verb.i:
            return ""
        if dep == "dobj" and any(w.dep_ == "dobj" and w.i > root.i > verb.i for w in verb.rights):
            return RECIPIENT  # parsers often call both objects direct
        if self.passive:
            return "" if child(verb, "dobj") else FUNCTIONS.get(dep, "")
        return SUBJECT if dep in SUBJECTS else FUNCTIONS.get(dep, "")

    @cached_property
    def subject(self) -> str | None:
        """The role of the subject in the active voice, if the text fills it."""
        functions = {self.function(role): role for role in sorted(self.args, reverse=True)}
        return functions.get(SUBJECT) or (None if self.passive else functions.get(""))

    @property
    def is_usable(self) -> bool:
        """The event happened, and to things that can be named again."""
        return self.event.status == "asserted" and self.can_be_worded

    @cached_property
    def can_be_worded(self) -> bool:
        if OTHER in self.frame or not is_verbal(self.event):
            return False
        if self.verb.dep_ == "amod":
            return False  # "a used car" and "running shoes" name a kind of thing
        if self.passive and self.verb.tag_ == "VBD" and not child(self.verb, "auxpass"):
            return False  # "landed by the house" has no agent
        if any(map(_narrows, self.verb.children)) or is_misread(self.event):
            return False
        if len(self.args) == 1 and _has_loose_preposition(self.event):
            return False  # "came across a photo" is not "came"
        if self.verb.dep_ in ("relcl", "acl") and not _stands_alone(self.event):
            return False
        if (
            self.verb.dep_ == "xcomp"
            and self.verb.tag_ == "VBG"
            and self.verb.head.lemma_ in TASTES
        ):
            return False
        for role, arg in self.args.items():
            is_open = arg.span[0].tag_.startswith("W") and not is_quotation(arg.span)
            if len(arg.span) > LONGEST_PHRASE or is_open:
                return False
            if self.markers[role] not in CLAUSE_MARKERS and not is_plain_phrase(arg):
                return False
        if any(is_cut_short(phrase.text) for phrase in self.phrases.values()):
            return False
        # In "it was decided that", the "it" is nothing.
        has_clause = any(marker in CLAUSE_MARKERS for marker in self.markers.values())
        subject = child(self.verb, *SUBJECTS) if has_clause and self.passive else None
        return subject is None or subject.lower_ != "it"

    @cached_property
    def phrases(self) -> dict[str, Phrase]:
        return {role: _as_phrase(arg, self.markers[role]) for role, arg in self.args.items()}


def frame_name(lemma: str, markers: dict[str, str]) -> str:
    """ "give/ARG0/ARG1/ARG2:to"."""
    slots = [f"{role}:{marker}" if marker else role for role, marker in sorted(markers.items())]
    return "/".join([lemma, *slots])


def is_verbal(event: Event) -> bool:
    """Frames describe a verb's clause, which a noun or "running" in "running shoes" lacks."""
    return event.predicate.tag_.startswith("VB") and event.predicate.dep_ not in ("amod", "prep")


def _is_state(event: Event, adjective: Argument) -> bool:
    """Who was "sad about it" or "sad and tired" was sad; who was "tired of it" was not tired."""

    def is_extra(word: Token) -> bool:
        is_added = word.dep_ in ("conj", "punct") or word.lower_ in ("and", "but", "about")
        return is_added and word.i > adjective.root.i and event.status == "asserted"

    own = (word for word in adjective.root.children if word in adjective.span)
    return all(word.lower_ in INTENSIFIERS or is_extra(word) for word in own)


def _stands_alone(event: Event) -> bool:
    """ "the deal that she made" is not "she made", nor "all who passed" that all passed."""
    noun = event.predicate.head
    if not any(arg.root == noun and arg.role in CORE_ROLES for arg in event.args):
        return any(arg.root == noun or arg.role.startswith("R-ARGM") for arg in event.args)
    subject = child(event.predicate, *SUBJECTS)
    is_gap = subject is not None and subject.tag_.startswith("W")
    if is_gap and event.predicate.tag_ == "VBP" and noun.tag_ == "NN":
        return False  # in "parts of the world that boast", the parser chose the wrong noun
    return not any(word.lower_ in RESTRICTED or word.tag_ == "JJS" for word in (noun, *noun.lefts))


def _has_loose_preposition(event: Event) -> bool:
    """One follows the verb, and has no role."""
    following = next((word for word in event.predicate.rights if word.dep_ != "prt"), None)
    if following is None or following.dep_ != "prep":
        return False
    return not any(following in arg.span for arg in event.args)


def _narrows(word: Token) -> bool:
    """The event does not stand without it: "ate all except the apples", "falsely claimed"."""
    return word.dep_ in ("prep", "advmod", "advcl") and (
        word.lower_ in NARROWING or word.left_edge.lower_ in NARROWING
    )


def _marker(arg: Argument) -> str:
    root = arg.root
    if opener := preposition(arg):
        if not child(opener, "pobj"):
            return OTHER
        return "" if opener.dep_ == "agent" else opener.lower_
    if root.lower_ == HOME and root.dep_ == "advmod" and len(arg.span) == 1:
        return "at" if root.head.lemma_ in STAYING_VERBS else "to"
    if root.lower_ in PLACE_ADVERBS and root.head.lemma_ in MOVING_VERBS and len(arg.span) == 1:
        return "to"
    if root.dep_ == "ccomp" and root.head.lemma_ in REPORTING_VERBS and is_quotation(arg.span):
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


def _as_phrase(arg: Argument, marker: str) -> Phrase:
    if marker == THAT:
        return Phrase(reported(arg))
    return Phrase(quoted(arg.span)) if marker in CLAUSE_MARKERS else noun_phrase(arg)
