"""The nouns that third-person pronouns stand for, where the evidence is clear.

Each recent mention that agrees with the pronoun adds to its referent's score. The best referent
wins only if it is prominent enough and far ahead of the next.
"""

from .agreement import BEINGS, MAN, THING, WOMAN
from .binding import disjoint_words, governing_verb, stands_for_no_noun, understood_subject
from .mentions import NOUN_TAGS, PROMINENCE, Cast, Mention, Referent, prominence
from .pronoun_words import (
    HE,
    IT,
    MINDFUL_VERBS,
    PRONOUNS,
    SHE,
    SPEECH_VERBS,
)
from .tree import Tree, Word

# By series: he, she, it, they.
KINDS = (MAN, WOMAN, THING, BEINGS)
WINDOW = (90, 90, 45, 60)  # in tokens
LEAST_SCORE = (0.05, 0.05, 0.2, 0.12)
MARGIN = (2.5, 2.5, 2.5, 2.5)
FADING = (1.0, 0.4, 0.14, 0.05)  # by the number of sentences between
SAME_CLAUSE, SAME_ROLE = 4.0, 1.5
QUOTES = frozenset(['"', "“", "”", "‘", "’", "'", "``", "''"])
LANDMARKS = QUOTES.union(PRONOUNS)


def antecedents(tree: Tree) -> dict[int, int]:
    """From the index of each resolved pronoun to that of its antecedent's head, a noun or name."""
    found = {}
    paragraph = Paragraph(tree, 0)
    for word in [word for word in tree if word.lower_ in LANDMARKS or word.is_space]:
        if word.is_space:
            if word.text.count("\n") > 1:
                paragraph = Paragraph(tree, word.i + 1)
        elif word.is_quote:
            paragraph.pass_quote(word)
        elif word.tag_ in ("PRP", "PRP$") and (noun := paragraph.resolve(word)):
            found[word.i] = noun.i
    return found


class Voice:
    """The narrator's words, or those in quotation marks. Each has its own topics."""

    def __init__(self) -> None:
        self.mentions: list[Mention] = []
        self.sentence = 0


class Paragraph:
    """Reads on only when a pronoun asks for it, and only the words within its reach."""

    def __init__(self, tree: Tree, start: int) -> None:
        self.tree, self.start, self.unread = tree, start, start
        self.cast = Cast()
        self.narrator, self.speakers = Voice(), Voice()
        self.voice = self.narrator
        self.turns: list[tuple[int, Voice]] = []  # where the voice changes, among the unread words
        self.opener: Word | None = None

    def pass_quote(self, quote: Word) -> None:
        before = self.tree[quote.i - 1] if quote.i > self.start else None
        if before and before.is_space:
            before = self.tree[quote.i - 2] if quote.i - 1 > self.start else None
        elif before and (quote.whitespace_ or not before.whitespace_):
            if self.opener and quote.tag_ != "POS" and _is_single(quote) == _is_single(self.opener):
                self.opener = None
                self.turns.append((quote.i, self.narrator))
            return
        # Other quotations are titles or parts of the narrator's sentence.
        is_speech = not before or before.is_punct or before.lemma_ in SPEECH_VERBS
        if is_speech and not self.opener:
            self.opener = quote
            self.turns.append((quote.i, self.speakers))

    def resolve(self, pronoun: Word) -> Word | None:
        series = PRONOUNS[pronoun.lower_]
        if pronoun.lower_ == "it" and stands_for_no_noun(pronoun):
            return None
        first = pronoun.i - WINDOW[series]
        for end, voice in self.turns:
            self._read(first, end)
            self.voice = voice
        self.turns.clear()
        self._read(first, pronoun.i + 1)
        best = self._choose(pronoun, series)
        noun, referent = (best.noun, best.referent) if best else (None, Referent(KINDS[series]))
        if series in (HE, SHE):
            referent.kind = KINDS[series]
        weight = prominence(pronoun, referent.kind)
        self.voice.mentions.append(Mention(pronoun, noun, referent, weight, self.voice.sentence))
        return noun

    def _read(self, first: int, end: int) -> None:
        voice = self.voice
        for word in self.tree[max(first, self.unread) : end]:
            if word.is_sent_start:
                voice.sentence += 1
            if word.tag_ in NOUN_TAGS and word.dep_ in PROMINENCE:
                voice.mentions += self.cast.mentions(word, voice.sentence)
        self.unread = end

    def _recent(self, pronoun: Word, series: int) -> list[Mention]:
        """Those that agree with the pronoun, nearest first."""
        first, oldest = pronoun.i - WINDOW[series], self.voice.sentence - len(FADING)
        recent = []
        for mention in reversed(self.voice.mentions):
            if mention.word.i < first or mention.sentence <= oldest:
                break
            if mention.referent.kind[series]:
                recent.append(mention)
        return recent

    def _choose(self, pronoun: Word, series: int) -> Mention | None:
        recent = self._recent(pronoun, series)
        if not recent:
            return None
        verb = governing_verb(pronoun)
        subject = understood_subject(verb) if verb else None
        if pronoun.lower_.endswith(("self", "selves")):
            host = pronoun.head if pronoun.dep_ == "appos" else subject
            return next((mention for mention in recent if mention.word is host), None)
        is_possessive = pronoun.dep_ == "poss" or pronoun.lower_ in ("his", "hers", "theirs")
        barred = set()
        if not is_possessive:
            words = disjoint_words(pronoun, verb, subject)
            barred = {mention.referent for mention in recent if mention.word in words}
        needs_mind = subject is pronoun and pronoun.head.lemma_ in MINDFUL_VERBS
        local = subject if is_possessive else None
        if subject is pronoun and verb and verb.dep_ in ("ccomp", "advcl") and verb.head.i < verb.i:
            verb = verb.head
            local = understood_subject(verb)
        scores: dict[Referent, float] = {}
        nearest: dict[Referent, Mention] = {}
        now = self.voice.sentence
        for mention in recent:
            referent, word = mention.referent, mention.word
            if referent in barred or (needs_mind and not referent.kind.has_mind):
                continue
            score = referent.kind[series] * mention.prominence * FADING[now - mention.sentence]
            if local and (word is local or (word.head is verb and series <= SHE)):
                score *= SAME_CLAUSE
            elif series >= IT and word.dep_ == pronoun.dep_ != "pobj":
                score *= SAME_ROLE
            scores[referent] = scores.get(referent, 0) + score
            nearest.setdefault(referent, mention)
        if not scores:
            return None
        winner = max(scores, key=scores.__getitem__)
        score = scores.pop(winner)
        if score < LEAST_SCORE[series] or score < MARGIN[series] * max(scores.values(), default=0):
            return None
        return nearest[winner]


def _is_single(quote: Word) -> bool:
    return quote.text in "'‘’"
