"""Finding the user's own terms in a Doc, whose tagger may never have seen them."""

from collections import defaultdict

from spacy.tokens import Doc, Token

from ..words import singulars, with_s, word_set
from .taxonomy import Taxonomy
from .terms import OWN

FUNCTION_WORDS = word_set("AUX ADP CCONJ SCONJ DET PART PRON")
NOUN_PLACES = word_set("nsubj nsubjpass dobj pobj dative attr conj appos")
MODIFIERS = word_set("amod compound nmod")
# What a parser makes of a verb's object that it takes for an adjective, an adverb or a verb.
MISREAD_OBJECTS = word_set("acomp advmod oprd xcomp ccomp")


class OwnMatcher:
    def __init__(self, taxonomy: Taxonomy) -> None:
        self.taxonomy = taxonomy
        # A term matches its singular and its plural, however it is written in the user's file.
        self.keys = {
            form: key for key in taxonomy.own_terms for form in (with_s(key), *self._singulars(key))
        } | {key: key for key in taxonomy.own_terms}
        self.longest: dict[str, int] = defaultdict(int)  # in words, by a term's first word
        for form in self.keys:
            first = form.partition("_")[0]
            self.longest[first] = max(self.longest[first], form.count("_") + 1)

    def _singulars(self, key: str) -> list[str]:
        """Of "statins", but not of "news" or "aids", which are words of their own."""
        return [] if key in self.taxonomy else singulars(key)

    def terms(self, doc: Doc, words: list[str]) -> dict[int, str]:
        """The longest term at each place, by its head. `words` has each token's key."""
        places, found, done = [i for i, word in enumerate(words) if word], {}, 0
        for first, start in enumerate(places):
            most = self.longest.get(words[start].partition("_")[0], 0) if first >= done else 0
            for end in range(min(first + most, len(places)), first, -1):
                form = "_".join(words[i] for i in places[first:end])
                head = doc[start : places[end - 1] + 1].root if form in self.keys else None
                if head is not None and self._is_noun(head, form):
                    found[head.i], done = OWN + self.keys[form], end
                    self._mend(head, form, is_last=head.i == places[end - 1])
                    break
        return found

    def _is_noun(self, head: Token, form: str) -> bool:
        """A word that WordNet lists, such as "lead", is left alone where it is a verb."""
        if head.pos_ in ("NOUN", "PROPN") or ("_" in form and head.pos_ not in FUNCTION_WORDS):
            return True
        is_new = form not in self.taxonomy and head.pos_ not in FUNCTION_WORDS
        return is_new and (head.dep_ in NOUN_PLACES | MODIFIERS or _is_misread_object(head))

    def _mend(self, head: Token, form: str, *, is_last: bool) -> None:
        """Tags the word as the noun that it is, so that sentences about it come out right."""
        if head.dep_ in MODIFIERS or not is_last:
            return
        if head.pos_ not in ("NOUN", "PROPN") and _is_misread_object(head):
            head.dep_ = "dobj"
        if head.pos_ != "PROPN":
            head.pos_ = "NOUN"
        known = (self.taxonomy, self.taxonomy.own_terms)
        last = form.rpartition("_")[2]
        is_plural = any(
            own in nouns for own in singulars(form) + singulars(last) for nouns in known
        )
        is_plural &= head.tag_ not in ("NN", "NNP") or last not in self.taxonomy
        head.tag_ = ("NNP" if head.pos_ == "PROPN" else "NN") + "S" * is_plural


def _is_misread_object(word: Token) -> bool:
    verb = word.head
    has_object = any(child.dep_ == "dobj" for child in verb.rights)
    is_alone = word.n_lefts + word.n_rights == 0
    return word.dep_ in MISREAD_OBJECTS and verb.pos_ == "VERB" and is_alone and not has_object
