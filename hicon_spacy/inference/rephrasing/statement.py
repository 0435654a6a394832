"""A sentence as a subject and the words after it, read once for all the pairs that it is in."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from spacy.tokens import Doc, Span, Token

from ...graph.scoring.predicate import LIGHT, NEGATED, OPERATORS, PARTICLES
from ...graph.scoring.spelling import spelled
from ...reading.grammar import SUBJECTS, is_past, is_progressive
from ...reading.phrases import child
from ...reading.status.cue_words import CONDITION_MARKS
from ...reading.status.polarity import UP
from ...reading.status.quantifiers import WORDS as QUANTIFIERS
from ...words import word_set
from ..proving.narrowing import UNDOING
from .phrases import Name, Phrase, find_phrases

LONGEST_SENTENCE, LONGEST_FRAGMENT = 60, 12
# With one of these, a sentence does not simply say its predicate of its participants.
UNSETTLING = (
    word_set('or either instead rather ? " “ ”')
    | CONDITION_MARKS - word_set("provided providing")
    | {word for word, own in QUANTIFIERS.items() if own.scope != UP}
)
ADJUNCTS = word_set("prep advmod npadvmod relcl acl advcl cc appos punct")
VERB_TAGS = ("VB", "MD", "TO")


class Statement:
    def __init__(self, subject: Phrase, rest: list[Token]) -> None:
        self.subject, self.rest = subject, rest
        # The first word is a verb, whatever its tag.
        self.phrases = list(find_phrases(rest[1:]))
        self.spelled = {token.i: spelled(token) for token in rest}
        self.is_negated = not OPERATORS[NEGATED].isdisjoint(self.spelled.values())
        verb = next((own for own in rest if own.dep_ == "ROOT"), rest[0])
        self.is_past, self.is_progressive = is_past(verb), is_progressive(verb)

    @cached_property
    def tails(self) -> list[Phrase]:
        """Each phrase but the last, with all that follows it: "the Bank of England"."""
        inner = self.phrases[:-1]
        return [Phrase([t for t in self.rest if t.i >= own.start], own.head) for own in inner]

    @cached_property
    def answers_to(self) -> set[Name]:
        """What any of its phrases does."""
        phrases = (self.subject, *self.phrases, *self.tails)
        return {name for own in phrases for name in own.answers_to}

    @cached_property
    def needs(self) -> list[tuple[Name, ...]]:
        """For each participant, the names of which a premise must answer to one."""
        found = [self.subject.names]
        for count, own in enumerate(self.phrases, 1):
            if not self.can_be_wording(own, is_last=count == len(self.phrases)):
                found.append((*own.names, *(tail.keys for tail in self.tails[:count])))
        return found

    def can_be_wording(self, phrase: Phrase, *, is_last: bool) -> bool:
        """As "the capital" is in "is the capital of", or "a nap" in "takes a nap"."""
        if is_last:
            verbs = (self.spelled[token.i] for token in self.rest if token.i < phrase.start)
            is_light = len(self.phrases) == 1 and LIGHT.issuperset(filter(None, verbs))
            return is_light and len(phrase.keys) == 1 and not phrase.is_particular
        is_title = len(phrase.keys) == 1 and self.spelled.get(phrase.end) == "of"
        return is_title or not phrase.is_particular

    def end_of_predicate(self, last_place: int) -> int | None:
        """Where the adjuncts start that can be left out. None if they would undo it."""
        seen_verb = False
        for token in self.rest:
            is_loose = token.dep_ in ADJUNCTS and token.head.dep_ not in ("amod", "acomp")
            is_loose &= token.lower_ not in PARTICLES
            if is_loose and seen_verb and token.i >= last_place:
                dropped = (own.lower_ for own in self.rest if own.i >= token.i)
                return token.i if UNDOING.isdisjoint(dropped) and not self.is_negated else None
            seen_verb |= token.tag_.startswith("VB") and not token.dep_.startswith("aux")
        return self.rest[-1].i + 1


def read_statements(doc: Doc) -> list[list[Statement]]:
    """The readings of each sentence. There are none where its form is beyond this route."""
    sentences = list(doc.sents)
    # "Yahoo! is buying it" is one sentence, wherever the parser has cut it.
    if len(doc) <= LONGEST_FRAGMENT and sum(map(_is_clause, sentences)) < 2:
        sentences = [doc[:]]
    is_quoted = any(token.is_quote and token.tag_ != "POS" for token in doc)
    return [[] if is_quoted else list(_readings(own)) for own in sentences]


def _is_clause(sentence: Span) -> bool:
    return len(sentence) > 1 and sentence[-1].text == "." and sentence.root.tag_.startswith("VB")


def _readings(sentence: Span) -> Iterator[Statement]:
    tokens = [token for token in sentence if not token.is_space]
    if len(tokens) > LONGEST_SENTENCE or any(token.lower_ in UNSETTLING for token in tokens):
        return
    while tokens and tokens[-1].is_punct:
        tokens.pop()
    if not tokens:
        return
    root = sentence.root
    subject = child(root, *SUBJECTS) if root.tag_.startswith("VB") else None
    if subject is None or subject.i > root.i:
        yield from _by_words(tokens)
    elif not _reports(root):
        start = sum(token.i < subject.left_edge.i for token in tokens)
        end = sum(token.i <= subject.right_edge.i for token in tokens)
        if start < end < len(tokens) and _is_plain_opening(tokens[:start], root):
            yield Statement(Phrase(tokens[start:end], subject), tokens[end:])


def _is_plain_opening(tokens: list[Token], root: Token) -> bool:
    """Before the subject, only a time or a place."""
    tops = (token for token in tokens if token.head == root)
    is_plain = all(top.dep_ in ("prep", "npadvmod", "advmod", "punct") for top in tops)
    return is_plain and UNDOING.isdisjoint(token.lower_ for token in tokens)


def _reports(verb: Token) -> bool:
    clauses = (own for own in verb.children if own.dep_ in ("ccomp", "parataxis"))
    return any(child(clause, *SUBJECTS) is not None for clause in clauses)


def _by_words(tokens: list[Token]) -> Iterator[Statement]:
    """The subject ends before the first verb, or before a word that may be a mistagged one."""
    for cut, (before, token) in enumerate(pairwise(tokens), 1):
        is_verb = token.tag_.startswith(VERB_TAGS) and token.dep_ != "amod"
        is_noun = token.tag_ in ("NN", "NNS") and cut + 1 < len(tokens) <= LONGEST_FRAGMENT
        may_start = token.is_lower and (is_verb or is_noun or token.tag_ == "RB")
        if may_start and before.tag_ not in ("DT", "IN", "POS"):
            first = next(find_phrases(tokens[:cut]), None)
            yield Statement(Phrase(tokens[:cut], first.head if first else before), tokens[cut:])
        if is_verb or token.tag_.startswith("W"):
            return
