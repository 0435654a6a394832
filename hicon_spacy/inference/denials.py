"""Saying outright what a sentence only implies: "failed to sell it", so did not sell it."""

from collections.abc import Sequence

from spacy.tokens import Token

from ..graph.store import RESULT, Template
from ..reading.events import CORE_ROLES, Argument, Event
from ..reading.fillers import is_cut_short, is_plain_phrase, noun_phrase
from ..reading.frames import SUBJECT
from ..reading.grammar import SUBJECTS, is_passive, is_progressive, tense
from ..reading.phrases import child, quoted, trimmed
from ..reading.status.cue_words import NEGATIVE_WORDS
from ..words import word_set
from .entailment import Entailment, Hypothesis
from .wording import Wording

SOURCE = "status"
# The share of such entailments that were right, on model-labelled stories and news.
SCORE = 0.9
# "often forgets to" and "at first refused to" leave room for other occasions.
OCCASIONS = word_set(
    """first frequently initially occasionally often once originally repeatedly sometimes times
    twice usually"""
)
# Under a "not", these could be read in two ways.
UNIVERSALS = word_set("all both each every everybody everyone")
# A ban may be broken.
BANS = word_set("ban bar prohibit")
LOOSE_PARTS = ("cc", "conj", "advcl", "parataxis", "punct")
LONGEST_REST = 25


def denial(event: Event, events: Sequence[Event], wording: Wording) -> Entailment | None:
    """Keeps every word after the verb, since "not on time" is less than "not"."""
    verb = event.predicate
    if verb.dep_ not in ("xcomp", "pcomp", "advcl", "acl", "ccomp") or event.verb == "be":
        return None
    governor = _governor(verb)
    if governor is None or is_passive(verb) or child(verb, *SUBJECTS) or is_progressive(governor):
        return None
    subject = _subject(event, governor, events)
    if subject is None or not is_plain_phrase(subject):
        return None
    if governor.lemma_ in BANS or event.verb == "afford" or _restricts(governor, subject):
        return None
    if (end := _end(verb)) == verb.i + 1 and child(verb, "conj", "cc"):
        return None  # "selling or reusing it" shares its object
    doc, past, _, perfect, used_to = verb.doc, *tense(governor)
    clause = [word.lower_ for word in (*subject.span, *doc[verb.left_edge.i : end])]
    if used_to or end - verb.i > LONGEST_REST or not NEGATIVE_WORDS.isdisjoint(clause):
        return None
    if subject.span[0].lower_ in UNIVERSALS or subject.span[0].tag_.startswith("W"):
        return None
    if any(word.dep_ == "advmod" for word in verb.lefts) or _is_occasional(governor):
        return None
    rest = quoted(doc[slice(*trimmed(doc, verb.i + 1, end))]) if end > verb.i + 1 else ""
    lemma = event.verb.partition(" ")[0]
    perfect |= governor.lemma_ == "have"  # "has yet to pay"
    text = wording.sentence(
        Template(lemma, ((SUBJECT, subject.role),)),
        {subject.role: noun_phrase(subject)},
        past=past,
        perfect=perfect,
        negated=True,
        tail=rest,
    )
    if text is None or is_cut_short(text):
        return None
    cue = quoted(doc[min(governor.i, verb.i) : verb.i + 1] if verb.i - governor.i < 6 else [verb])
    hypothesis = Hypothesis(event.lemma, " ".join(["not", lemma, *filter(None, [rest])]), True)
    step = f"'{cue}' here means that it did not happen"
    return Entailment(event, hypothesis, text, "strict", SCORE, SOURCE, [step], RESULT)


def _governor(verb: Token) -> Token | None:
    return next((word for word in verb.ancestors if word.tag_.startswith("VB")), None)


def _subject(event: Event, governor: Token, events: Sequence[Event]) -> Argument | None:
    """In "kept him from leaving", it is the governor's object."""
    verb = event.predicate
    if verb.dep_ == "pcomp" and verb.head.lower_ == "from":
        above = (arg for own in events if own.predicate == governor for arg in own.args)
        if hindered := [arg for arg in above if arg.root.dep_ in ("dobj", "nsubjpass")]:
            return hindered[0]
    outside = [a for a in event.args if a.role in CORE_ROLES and a.span.end <= verb.left_edge.i]
    return outside[0] if len(outside) == 1 else None


def _restricts(governor: Token, subject: Argument) -> bool:
    """ "beers that failed to sell" are not all beers."""
    is_relative = governor.dep_ in ("relcl", "acl") and governor.head == subject.root
    return is_relative and subject.root.pos_ != "PROPN"


def _end(verb: Token) -> int:
    """Of the verb's own phrase, short of any further clause."""
    parts = [word for word in verb.rights if word.dep_ not in LOOSE_PARTS]
    return parts[-1].right_edge.i + 1 if parts else verb.i + 1


def _is_occasional(governor: Token) -> bool:
    adverbs = (word for word in governor.children if word.dep_ in ("advmod", "npadvmod", "prep"))
    return any(word.lower_ in OCCASIONS or word.right_edge.lower_ in OCCASIONS for word in adverbs)
