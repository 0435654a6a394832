"""Finding the user's own terms in a Doc, whose tagger may never have seen them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from spacy.tokens import Doc, Span, Token

from ..words import singulars, with_s, word_set
from .taxonomy import NAME, Taxonomy
from .terms import OWN

NOUNS = ("NOUN", "PROPN")
FUNCTION_WORDS = word_set("AUX ADP CCONJ SCONJ DET PART PRON")
NOUN_PLACES = word_set("nsubj nsubjpass dobj pobj dative")
OTHER_PLACES, MODIFIERS = word_set("attr conj appos"), word_set("amod compound nmod")
# What a parser makes of a verb's object that it takes for an adjective, an adverb or a verb.
MISREAD_OBJECTS = word_set("acomp advmod oprd xcomp ccomp")
INNER_MARKS = word_set("- – / & ' ’ ( )")


class OwnMatcher:
    def __init__(self, taxonomy: Taxonomy) -> None:
        self.taxonomy = taxonomy
        # A term matches its singular and its plural, however it is written in the user's file.
        written = {key.removeprefix(NAME): key for key in taxonomy.own_terms}
        self.keys = {
            form: key
            for own, key in written.items()
            for form in (with_s(own), *self._singulars(own))
        } | written
        learned = {number for number, _ in taxonomy.learned}
        self.learned = {key for key, own in taxonomy.own_terms.items() if own[0] in learned}
        self.longest: dict[str, int] = defaultdict(int)  # in words, by a term's first word
        for form in self.keys:
            first = form.partition("_")[0]
            self.longest[first] = max(self.longest[first], form.count("_") + 1)

    def _singulars(self, key: str) -> list[str]:
        """Of "statins", but not of "news" or "aids", which are words of their own."""
        return [] if key in self.taxonomy else singulars(key)

    def terms(
        self, doc: Doc, words: list[str], lemmas: list[str], listed: Mapping[int, str]
    ) -> dict[int, str]:
        """The longest term at each place, by its head. `words` and `lemmas` are the tokens' keys.

        Where `listed` has a longer term, such as "heart attack" around "attack", that one stays.
        """
        places, found, done = [i for i, word in enumerate(words) if word], dict[int, str](), 0
        for first, start in enumerate(places):
            openings = (words[start].partition("_")[0], lemmas[start])
            most = max(self.longest.get(own, 0) for own in openings) if start >= done else 0
            for end in range(min(first + most, len(places)), first, -1):
                *before, last = places[first:end]
                span, opening = doc[start : last + 1], "".join(f"{words[i]}_" for i in before)
                forms = [words[last], lemmas[last]] if doc[last].tag_ == "NNS" else [words[last]]
                form = next((opening + own for own in forms if opening + own in self.keys), None)
                if form and (heads := list(self._heads(span, form, words, listed))):
                    found |= dict.fromkeys((head.i for head in heads), OWN + self.keys[form])
                    done = span.end
                    if doc[last] in heads:
                        self._mend(doc[last], opening + words[last], form)
                    break
        return found

    def _heads(
        self, span: Span, form: str, words: list[str], listed: Mapping[int, str]
    ) -> Iterator[Token]:
        """The words that link the term to its sentence. A parser may have cut it in two."""
        is_broken = any(
            (word.is_sent_start and word.i > span.start)
            or not (words[word.i] or word.is_space or word.text in INNER_MARKS)
            for word in span
        )
        if is_broken or (self.keys[form].startswith(NAME) and not _is_written_as_name(span)):
            return
        for word in span:
            is_top = word.head == word or word.head not in span
            is_free = not _is_in_longer(word, form, span, listed.get(word.i, ""))
            if is_top and is_free and self._is_noun(word, form):
                yield word

    def _is_noun(self, head: Token, form: str) -> bool:
        """A word that WordNet lists, such as "lead", is left alone where it may be a verb."""
        if head.pos_ in FUNCTION_WORDS:
            return False
        if head.pos_ in NOUNS or (head.dep_ in NOUN_PLACES and head.pos_ != "VERB"):
            return True
        if self.keys[form] in self.learned:  # nobody has vouched that "download" is always a noun
            return head.dep_ in NOUN_PLACES or _is_misread_object(head)
        if "_" in form:
            return True
        is_placed = head.dep_ in NOUN_PLACES | OTHER_PLACES | MODIFIERS or _is_misread_object(head)
        return is_placed and form not in self.taxonomy

    def _mend(self, head: Token, written: str, form: str) -> None:
        """Tags the word as the noun that it is, so that sentences about it come out right."""
        if head.dep_ in MODIFIERS:
            return
        if head.pos_ not in NOUNS:
            head.dep_ = "dobj" if _is_misread_object(head) else head.dep_
            head.pos_ = "NOUN"
        last = written.rpartition("_")[2]
        known = (self.taxonomy, self.taxonomy.own_terms)
        may_be_plural = written != form or any(
            own in nouns for own in singulars(written) + singulars(last) for nouns in known
        )
        is_plural = may_be_plural and (head.tag_ not in ("NN", "NNP") or last not in self.taxonomy)
        head.tag_ = ("NNP" if head.pos_ == "PROPN" else "NN") + "S" * is_plural


def _is_written_as_name(span: Span) -> bool:
    """At the start of a sentence a capital shows nothing."""
    word = span[0]
    is_marked = not span.text.islower() and not (word.is_sent_start and word.is_title)
    return is_marked or word.pos_ == "PROPN"


def _is_in_longer(word: Token, form: str, span: Span, term: str) -> bool:
    is_in_person = word.ent_type_ == "PERSON" and any(
        edge < len(span.doc) and span.doc[edge].ent_iob_ == "I" for edge in (span.start, span.end)
    )
    listed = term.split(":")[1] if ":" in term else term
    return is_in_person or listed.count("_") > form.count("_")


def _is_misread_object(word: Token) -> bool:
    verb = word.head
    has_object = any(child.dep_ == "dobj" for child in verb.rights)
    is_alone = word.n_lefts + word.n_rights == 0
    return word.dep_ in MISREAD_OBJECTS and verb.pos_ == "VERB" and is_alone and not has_object
