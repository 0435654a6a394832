"""Shapes of an event that mostly come from a wrong parse, or from words that are not literal."""

from spacy.tokens import Token

from ..words import word_set
from .events import CORE_ROLES, Argument, Event
from .grammar import AUXILIARIES, FINITE_TAGS, SUBJECTS
from .phrases import child

# Without an auxiliary or a subject, these are prepositions: "starting in 1995".
PREPOSITIONAL = word_set(
    """according beginning compared concerning considering depending excluding including
    regarding starting"""
)
# After these, a bare participle has no sure subject or occasion: "Once wrapped, I hid it".
OPENERS = word_set("as if once unless until when whenever")
WEATHER_VERBS = word_set("drizzle hail pour rain sleet snow thunder")
# After these, the "her" of "gave her yarn" may be the one who gets it.
GIVING_VERBS = word_set("give hand lend offer")
TIMES = ("DATE", "TIME")


def is_misread(event: Event) -> bool:
    args = [arg for arg in event.args if arg.role in CORE_ROLES]
    return (
        _is_false_participle(event.predicate)
        or _has_loose_adjective(event)
        or any(_is_no_participant(event, arg, len(args)) for arg in args)
        or any(_has_wrong_extent(event.predicate, arg) for arg in args)
    )


def _is_false_participle(verb: Token) -> bool:
    if verb.tag_ not in ("VBG", "VBN") or child(verb, *AUXILIARIES):
        return False
    if verb.dep_ not in ("acl", "advcl", "ccomp"):
        return False
    if verb.tag_ == "VBN" and child(verb, "dobj"):
        return True  # "candy filled eggs"
    is_opened = verb.tag_ == "VBN" and verb.left_edge.lower_ in OPENERS
    is_preposition = verb.lower_ in PREPOSITIONAL and not child(verb, "xcomp", "mark")
    return (is_opened or is_preposition) and not child(verb, *SUBJECTS)


def _has_loose_adjective(event: Event) -> bool:
    """Who "left the windows open" did not leave the windows."""
    return any(
        word.tag_ == "JJ"
        and word.dep_ in ("advcl", "advmod")
        and word.nbor(-1).tag_ != ","
        and not any(word in arg.span for arg in event.args)
        for word in event.predicate.rights
    )


def _is_no_participant(event: Event, arg: Argument, roles: int) -> bool:
    noun, dep = arg.mention, arg.root.dep_
    if len(arg.span) == 1:
        is_weather = noun.lower_ == "it" and roles == 1 and event.verb in WEATHER_VERBS
        is_word = any(map(str.isalnum, noun.text)) and noun.lower_ not in ("a", "an", "the")
        return is_weather or not is_word
    if dep == "agent":
        return arg.span[-1].ent_type_ in TIMES and noun.ent_type_ in TIMES  # "by Dec. 10"
    if dep == "dobj" and arg.span[0].tag_ == "PRP$":
        is_given = arg.span[0].lower_ == "her" and roles == 2 and event.verb in GIVING_VERBS
        return is_given or (noun.lower_ == "way" and event.verb not in ("find", "lose"))
    # "All they did was wait" and "What he wants is rest".
    return dep == "nsubj" and arg.root.lower_ == "all" and child(arg.root, "relcl") is not None


def _has_wrong_extent(verb: Token, arg: Argument) -> bool:
    span, root = arg.span, arg.root
    if span.start < verb.i or len(span) == 1:
        return False
    if root.dep_ == "prt" or (root.dep_ == "dobj" and span[0].dep_ in ("prep", "prt")):
        return True  # the verb's own preposition, taken into its object
    clause = child(root, "acl") if root.dep_ == "dobj" else None
    if clause is not None and any(word.tag_ == "VBD" for word in (clause, *clause.conjuncts)):
        return True  # "had a test done and learned that", with all of it for an object
    if span.end == len(span.doc):
        return False
    after = span.doc[span.end]
    if after.lower_ == "as":
        return any(word.lower_ == "such" for word in span)
    # "a girl he thought" stops short of "was cute".
    is_verb = after.tag_ in FINITE_TAGS and span[-1].tag_ in FINITE_TAGS
    return is_verb and after.head == verb
