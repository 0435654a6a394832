"""Which tokens are not the writer's own statement: those in quotations and questions."""

import re

from ..grammar import SUBJECTS
from ..tree import Tree, Word
from .claims import speaker
from .cues import lemma_of
from .negation import following
from .verb_words import ATTITUDE_VERBS, CLAIM_VERBS

QUOTE_MARKS = re.compile("[\"“”'‘`]")
QUESTION_BREAKS = frozenset(
    {",", ";", ":", "-", "--", "–", "—", "(", "..", "...", "…", "but", "so"}
)
CLITICS = frozenset({"d", "em", "ll", "m", "n", "re", "til", "ve", "cause"})
QUESTION_VERBS = frozenset({"be", "do", "have"})
LAST_CLAUSES = frozenset({"ROOT", "ccomp", "conj", "parataxis"})
# "She left, didn't she?" asks about all of the sentence.
MAX_TAG_QUESTION = 4
# How far from a quotation its verb of saying may stand, and how many quotations may share one.
MAX_REACH = 30
MAX_TURNS = 8
SAYING_VERBS = CLAIM_VERBS | {"ask", "beg", "call", "continue", "demand", "recall", "urge"}


class Quotations:
    """The quoted stretches of one Doc."""

    def __init__(self, doc: Tree) -> None:
        self._doc = doc
        self._spans: list[tuple[int, int]] = []
        # By token, the number of its quotation, from 1.
        self.numbers = [0] * len(doc)
        opener: Word | None = None
        # Where a quotation was still open at a line's end. It goes on only if it is closed later.
        suspended: int | None = None
        for sentence, text in doc.sents:
            for quote in filter(_is_quote, sentence) if QUOTE_MARKS.search(text) else ():
                if _opens(quote, is_open=opener is not None):
                    opener, suspended = opener or quote, None
                elif opener is not None:
                    if _is_double(quote) == _is_double(opener):
                        self._add(opener.i, quote.i + 1)
                        opener = None
                elif _is_double(quote) and not quote.nbor(-min(quote.i, 1)).like_num:  # 6" nail
                    self._add(sentence[0].i if suspended is None else suspended, quote.i + 1)
                    suspended = None
            if line_ends := sentence[-1].text.count("\n"):
                if opener is not None:
                    self._add(opener.i, sentence[-1].i + 1)
                    opener, suspended = None, sentence[-1].i + 1
                suspended = None if line_ends > 1 else suspended
        if opener is not None:
            self._add(opener.i, len(doc))

    def _add(self, start: int, end: int) -> None:
        start = max(start, self._spans[-1][1]) if self._spans else start
        self._spans.append((start, end))
        self.numbers[start:end] = [len(self._spans)] * (end - start)

    def speaker(self, word: Word) -> Word | None:
        """Named before, inside or after the quotation, or else for the one that it continues."""
        number = self.numbers[word.i]
        for start, end in reversed(self._spans[max(number - MAX_TURNS, 0) : number]):
            if verb := self._saying_after(end) or self._saying_before(start):
                return speaker(verb)
            if not self._continues(number, start):
                break
            number -= 1
        # Its first lines may be closed, and given to someone, only later.
        number = self.numbers[word.i]
        end = self._spans[number - 1][1]
        if end < len(self._doc) and self.numbers[end] and not self._doc[end - 1].is_quote:
            verb = self._saying_after(self._spans[number][1])
            return verb and speaker(verb)
        return None

    def _saying_after(self, end: int) -> Word | None:
        is_finished = end > 1 and self._doc[end - 2].text == "."
        for word in self._doc[end : end + MAX_REACH]:
            is_new = word.is_sent_start and (is_finished or word.i > end)
            if is_new or self.numbers[word.i] or "\n\n" in word.text:
                break
            if _is_saying(word) and not any(
                w.dep_ == "ccomp" for w in word.rights if self._is_own(w)
            ):
                return word
        return None

    def _saying_before(self, start: int) -> Word | None:
        """In the quotation's own sentence, or in one that leads up to it with a colon."""
        for word in reversed(self._doc[max(start - MAX_REACH, 0) : start]):
            if self.numbers[word.i] or word.tag_ == ".":
                break
            if _is_saying(word):
                return word
        return None

    def _is_own(self, word: Word) -> bool:
        return not self.numbers[word.i]

    def _continues(self, number: int, start: int) -> bool:
        """'"We won," Tom said. "It was easy."' A new paragraph may be a new speaker's."""
        if number < 2:
            return False
        end = self._spans[number - 2][1]
        if start - end > MAX_REACH:
            return False
        between = self._doc[end:start]
        was_left_open = not self._doc[end - 1].is_quote
        is_one_sentence = sum(word.tag_ == "." for word in between) <= 1
        return is_one_sentence and (was_left_open or not any("\n" in w.text for w in between))


def _is_saying(word: Word) -> bool:
    return word.lower_ == "according" or (
        word.tag_[:1] == "V" and word.lemma_.lower() in SAYING_VERBS
    )


def _is_quote(token: Word) -> bool:
    if not token.is_quote or token.tag_ == "POS":
        return False
    after = following(token)
    is_apostrophe = not token.whitespace_ and (after in CLITICS or after[:1].isdigit())  # the '90s
    return _is_double(token) or not (is_apostrophe or after == "s")


def _is_double(quote: Word) -> bool:
    return quote.text not in "'‘’`"


def _opens(quote: Word, *, is_open: bool) -> bool:
    if quote.text in ("“", "‘", "``", "”", "’", "''"):
        return quote.text in ("“", "‘", "``")
    before = quote.doc[max(quote.i - 1, 0)]
    spaced = quote.i == 0 or bool(before.whitespace_) or before.is_space or before.text in "([{"
    if not spaced or not quote.whitespace_:
        return spaced and quote.i + 1 < len(quote.doc)
    # Text that comes tokenised has a space on both sides of every mark.
    if is_open or not _is_double(quote):
        return False
    follows_speech = before.text in ",.?!" and not quote.is_sent_start
    return not follows_speech or quote.doc[max(quote.i - 2, 0)].lemma_ in ATTITUDE_VERBS


def asked(doc: Tree, quotations: list[int]) -> list[bool]:
    """By token, whether it is part of a question. "I am lost, where is it?" also states."""
    marked = [False] * len(doc)
    for sentence, text in doc.sents:
        if "?" in text:
            end = max(n for n, word in enumerate(sentence) if "?" in word.text) + 1
            # In 'She asked, "Why?"' the asking is no part of the question.
            if number := quotations[sentence[end - 1].i]:
                start = next(n for n, word in enumerate(sentence) if quotations[word.i] == number)
            elif following(sentence[end - 1]) == ")":  # "I found a bird (a dove?)"
                start = max((n for n in range(end) if sentence[n].text == "("), default=0)
            else:
                start = _question_start(sentence[:end])
            marked[sentence[start].i : sentence[0].i + end] = [True] * (end - start)
    return marked


def _question_start(words: list[Word]) -> int:
    for n, word in enumerate(words[:-1]):
        if (n == 0 or words[n - 1].lower_ in QUESTION_BREAKS) and _opens_question(word):
            is_tag = word.tag_[:1] != "W" and len(words) - n <= MAX_TAG_QUESTION
            return 0 if is_tag else n
    # Without a break, the question starts where the writer's own statement gives way to one.
    subject = _opening_subject(words)
    if subject is None:
        return 0
    for n, word in enumerate(words[: -MAX_TAG_QUESTION + 1]):
        if word.i > subject.head.i and _is_inverted(word):
            while words[n - 1].tag_[:1] == "W":
                n -= 1
            return 0 if words[n - 1].lower_ == "or" else n
    return _last_clause(words, subject) if subject.lower_ in ("i", "we") else 0


def _opening_subject(words: list[Word]) -> Word | None:
    """The subject of the first clause, if that has the form of a statement."""
    for word in words:
        if word.tag_[:1] in ("M", "V", "W") or word.dep_ == "mark":
            break
        if word.dep_ in SUBJECTS:
            return word if word.i < word.head.i else None
    return None


def _last_clause(words: list[Word], subject: Word) -> int:
    """ "I assume you agree?" and "We paid, but it is late?" ask only about their last clause."""
    for word in reversed(words):
        verb = word.head
        if word.dep_ in SUBJECTS and word.i > subject.head.i and verb.dep_ in LAST_CLAUSES:
            is_content = verb.dep_ == "ccomp" and verb.head.tag_ != "VBP"  # "I said that I won?"
            if not is_content:
                return word.left_edge.i - words[0].i
    return 0


def _is_inverted(word: Word) -> bool:
    """ "can I", "is there"."""
    if word.tag_ != "MD" and lemma_of(word) not in QUESTION_VERBS:
        return False
    after = word.nbor()
    return after.dep_ in SUBJECTS and after.tag_ in ("PRP", "EX", "NN")


def _opens_question(word: Word) -> bool:
    if word.tag_[:1] == "W":
        is_relative = word.head.dep_ in ("relcl", "advcl") or word.lower_ == "that"
        return not is_relative
    is_auxiliary = word.tag_ == "MD" or lemma_of(word) in QUESTION_VERBS
    return is_auxiliary and word.nbor().tag_[:2] in ("PR", "EX", "DT", "NN", "RB")
