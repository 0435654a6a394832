"""The nouns that third-person pronouns stand for, where the evidence is clear."""

from ...network.layout import ends_paragraph
from ..tree import Tree, Word
from .agreement import BEINGS, MAN, PERSON_OR_THING, THING, WOMAN
from .binding import stands_for_no_noun
from .mentions import NOUN_TAGS, OBJECT, PROMINENCE, SUBJECT, Cast, Mention, Referent, prominence
from .pronoun_words import HE, HONORIFICS, IT, PRONOUNS, SHE, SPEECH_VERBS, THEY
from .salience import FADING, Contest

# By series: he, she, it, they.
KINDS = (MAN, WOMAN, PERSON_OR_THING, THING, BEINGS)
WINDOW = (120, 120, 40, 60)  # in tokens
LOOK_AHEAD = 25
SINGLE_QUOTES = ("'", "‘", "’", "`")
LANDMARKS = frozenset(['"', "“", "”", "``", "''", *SINGLE_QUOTES, *PRONOUNS])


def antecedents(tree: Tree) -> dict[int, int]:
    """From the index of each resolved pronoun to that of its antecedent's head, a noun or name.

    No link crosses a blank line, so a text reads the same whole as cut into paragraphs.
    """
    found = {}
    paragraph = Paragraph(tree, 0)
    for word in [word for word in tree if word.lower_ in LANDMARKS or word.is_space]:
        if word.is_space:
            if ends_paragraph(word.text):
                paragraph = Paragraph(tree, word.i + 1)
        elif word.lower_ not in PRONOUNS:
            paragraph.pass_quote(word)
        elif word.tag_ in ("PRP", "PRP$") and (noun := paragraph.resolve(word)):
            found[word.i] = noun.i
    return found


class Voice:
    """The narrator's words, or those in quotation marks. Each has its own topics."""

    def __init__(self) -> None:
        self.mentions: list[Mention] = []
        self.sentence = 0

    def recent(self, series: int, first: int) -> list[Mention]:
        """The mentions from token `first` on that agree with the series, nearest first."""
        oldest, found = self.sentence - len(FADING), []
        for mention in reversed(self.mentions):
            if mention.word.i < first or mention.sentence <= oldest:
                break
            if mention.referent.kind[series]:
                found.append(mention)
        return found

    def since(self, sentence: int, first: int) -> list[Mention]:
        found = []
        for mention in reversed(self.mentions):
            if mention.word.i < first or mention.sentence < sentence:
                break
            found.append(mention)
        return found


class Paragraph:
    """Reads on only when a pronoun asks for it, and only the words within its reach."""

    def __init__(self, tree: Tree, start: int) -> None:
        self.tree, self.start, self.unread = tree, start, start
        self.cast = Cast()
        self.narrator, self.speakers = Voice(), Voice()
        self.voice = self.narrator
        self.turns: list[tuple[int, Voice]] = []  # where the voice changes among the unread words
        self.opener: Word | None = None

    def pass_quote(self, quote: Word) -> None:
        before = self.tree[quote.i - 1] if quote.i > self.start else None
        if before and before.is_space:
            before = self.tree[quote.i - 2] if quote.i - 1 > self.start else None
        elif before and (quote.whitespace_ or not before.whitespace_):
            is_single = quote.text in SINGLE_QUOTES
            is_pair = self.opener and is_single == (self.opener.text in SINGLE_QUOTES)
            if is_pair and (before.is_punct or not is_single):  # else "the boys' hats"
                self.opener = None
                self.turns.append((quote.i, self.narrator))
            return
        # Other quotations are titles, or parts of the narrator's sentence.
        is_speech = not before or before.is_punct or before.lemma_ in SPEECH_VERBS
        if is_speech and not self.opener and quote.text != "’":
            self.opener = quote
            self.turns.append((quote.i, self.speakers))

    def resolve(self, pronoun: Word) -> Word | None:
        if pronoun.head.lower_ in HONORIFICS or (
            pronoun.lower_ == "it" and stands_for_no_noun(pronoun)
        ):
            return None
        series = PRONOUNS[pronoun.lower_]
        first = pronoun.i - WINDOW[series]
        for end, voice in self.turns:
            self._read(first, end)
            self.voice = voice
        self.turns.clear()
        self._read(first, pronoun.i + 1)
        best = self._antecedent(pronoun, series, first)
        # An unresolved pronoun is a mention too, so that the next does not reach past it.
        noun, referent = (best.noun, best.referent) if best else (None, Referent(KINDS[series]))
        if series <= SHE or (series == IT and referent.kind is PERSON_OR_THING):
            referent.kind = KINDS[series]
        weight = prominence(pronoun, referent.kind)
        if best and best.prominence >= OBJECT:
            weight = max(weight, OBJECT)
        self.voice.mentions.append(Mention(pronoun, noun, referent, weight, self.voice.sentence))
        return noun

    def _read(self, first: int, end: int) -> None:
        voice, cast = self.voice, self.cast
        if first > self.unread:
            voice.sentence += 1
        for word in self.tree[max(first, self.unread) : end]:
            if word.is_sent_start:
                voice.sentence += 1
            if word.tag_ in NOUN_TAGS and word.dep_ in PROMINENCE:
                cast.add_mentions(word, voice.sentence, voice.mentions)
        self.unread = end

    def _antecedent(self, pronoun: Word, series: int, first: int) -> Mention | None:
        recent = self.voice.recent(series, first)
        if not recent:
            return None
        contest = Contest(pronoun, series, self.voice.sentence, recent)
        best = contest.winner()
        if best is None or (self.voice is self.speakers and not contest.is_clear_in_speech(best)):
            return None
        if series <= SHE and best.referent.kind[series] < 1 and best.word is not contest.subject:
            return None if self._other_gender_competes(best.word, pronoun, first) else best
        if series == THEY and (best.prominence < SUBJECT or not best.referent.kind.has_mind):
            others = self.voice.since(best.sentence, first)
            return None if contest.could_mean_two_people(others) else best
        return best

    def _other_gender_competes(self, noun: Word, pronoun: Word, first: int) -> bool:
        """In "Lee was silent. Her words hurt him", either pronoun may be Lee."""
        other = HE if PRONOUNS[pronoun.lower_] == SHE else SHE
        for word in self.tree[noun.i : pronoun.i + LOOK_AHEAD]:
            if word.is_space and ends_paragraph(word.text):
                break
            if PRONOUNS.get(word.lower_) == other:
                return not any(
                    own.referent.kind[other] == 1 and (own.noun or own.word.i < noun.i)
                    for own in self.voice.recent(other, first)
                )
        return False
