"""What a spelled predicate is made of: its verb, its other words and each participant's place."""

from itertools import pairwise
from typing import NamedTuple

from ...reading.frames import OBJECT, RECIPIENT, SUBJECT
from ...reading.status.cue_words import HEARSAY, HEDGES, NEGATIVE_WORDS, SCARCITY
from ...words import word_set
from ..rules.verbs import Verbs
from .spelling import DROPPED, LETTERS

PLACES = frozenset({*LETTERS, DROPPED})
PARTICLES = word_set("apart away back down forward off out together up")
PREPOSITIONS = PARTICLES | word_set(
    """about above across after against along among around as at before behind below beneath beside
    between beyond by during for from in inside into like near of on onto outside over than that
    through throughout to toward under until with within without"""
)
DEGREES = word_set("always even ever more most much often once quite sometimes soon too very well")
NOT_ADVERBS = word_set("ally apply assembly bully comply family fly imply rally rely reply supply")
LIGHT = word_set("be become do get give go have keep make put take")
NEGATED, PASSIVE, COPULAR = "negated", "passive", "copular"
MODALITIES = POSSIBLE, DUE, FUTURE = "possible", "due", "future"
UNREALISED = INTENDED, UNDONE = "intended", "undone"
# Words that leave the core of a predicate, by what they do to it.
OPERATORS = {
    NEGATED: NEGATIVE_WORDS | SCARCITY,
    POSSIBLE: word_set("can could may might") | (HEDGES - SCARCITY) | HEARSAY,
    DUE: word_set("must should ought"),
    FUTURE: word_set("will would shall"),
}
# With "to" and another verb, these say whether that came about.
GOVERNORS = {
    INTENDED: word_set(
        """agree aim appear ask attempt decide expect go have hope intend like need offer order plan
        prepare pretend promise propose seek seem threaten try vow want wish"""
    ),
    "done": word_set("begin cease come continue get happen help know manage start use"),
    UNDONE: word_set("decline fail forget neglect refuse unable"),
}
MARKS = (*OPERATORS, *GOVERNORS, PASSIVE, COPULAR)
_OPERATOR_OF = {word: mark for mark, words in OPERATORS.items() for word in words}


class Predicate(NamedTuple):
    core: str  # in the active voice, without modals and adverbs, and with "_" for each place
    order: str  # the letters, as the core has them
    functions: dict[str, str]  # by letter: "subject", "object", "recipient" or a preposition
    lemma: str  # as the graph would name it: "give up", "be full"
    head: str  # the word that says most
    words: tuple[str, ...]  # as they were spelled
    content: tuple[str, ...]  # the lemmas of those that are no mere grammar
    marks: frozenset[str]


def analyse(spelled: str, verbs: Verbs) -> Predicate:
    items = spelled.split()
    marks = {_OPERATOR_OF[word] for word in items if word in _OPERATOR_OF}
    adverbs = [word for word in items if _is_adverb(word) and word not in _OPERATOR_OF]
    core = [word for word in items if word not in _OPERATOR_OF and word not in adverbs]
    if all(word in PLACES or word == "be" for word in core) and adverbs:  # "X be lonely"
        core, adverbs = [word for word in items if word not in _OPERATOR_OF], []
    bases = {
        word: lemma
        for before, word in pairwise(core)
        if before == "be" and (lemma := verbs.of_participle(word))
    }
    if len(core) == 5 and core[1] == "be" and core[2] in bases and core[3] == "by":
        core = [core[4], bases[core[2]], core[0]]
    said = [bases.get(word, word) for word in core if word not in PLACES]
    for word, following in pairwise(said[:-1]):
        marks.update(m for m, own in GOVERNORS.items() if following == "to" and word in own)
    if said[:1] == ["be"]:
        marks.add(PASSIVE if bases.keys() & set(core[:3]) else COPULAR)
    content = [w for i, w in enumerate(said) if not i or w not in PREPOSITIONS and w != "be"]
    content = [word for word in content if word != "be"] or said[-1:]
    heavy = [word for word in content if word not in LIGHT] or content or [""]
    return Predicate(
        " ".join(DROPPED if word in PLACES else word for word in core),
        "".join(word for word in core if word in LETTERS),
        _functions(core, PASSIVE in marks),
        _lemma(said[PASSIVE in marks :]),
        heavy[-1],
        tuple(word for word in items if word not in PLACES),
        (*content, *adverbs),
        frozenset(marks),
    )


def _is_adverb(word: str) -> bool:
    return word in DEGREES or (word.endswith("ly") and word not in NOT_ADVERBS)


def _functions(core: list[str], is_passive: bool) -> dict[str, str]:
    functions = {}
    for before, word, after in zip(["", *core], core, [*core[1:], ""], strict=False):
        if word not in LETTERS:
            continue
        if not before:
            functions[word] = OBJECT if is_passive else SUBJECT
        elif before == "by" and is_passive:
            functions[word] = SUBJECT
        elif before in PREPOSITIONS and before not in PARTICLES and before != core[1]:
            functions[word] = before
        else:
            functions[word] = RECIPIENT if after in PLACES else OBJECT
    return functions


def _lemma(said: list[str]) -> str:
    if len(said) > 1 and (said[1] in PARTICLES or said[0] == "be" and said[1] not in PREPOSITIONS):
        return " ".join(said[:2])
    return "".join(said[:1])
