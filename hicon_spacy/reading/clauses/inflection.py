"""The forms of verbs, as a corpus shows them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from spacy.tokens import Doc

from ...storage.tables import Tables
from ..grammar import form_of_be
from ..tree import Word

# Gives a verb's form for a tag, if it knows one.
Inflect = Callable[[Word, str], str | None]
ENDINGS = {"VB": "", "VBD": "", "VBN": "ed", "VBG": "ing", "VBZ": "s"}


@dataclass(eq=False, repr=False)
class VerbForms(Tables):
    forms: dict[str, dict[str, str]] = field(default_factory=dict)  # by tag, then by lemma

    def extended(self, docs: Iterable[Doc]) -> "VerbForms":
        """With the commonest form in `docs` of each lemma and tag that has none yet."""
        counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for doc in docs:
            strings = doc.vocab.strings
            tags = {strings[tag]: tag for tag in ENDINGS}
            for key, lemma, lower in doc.to_array(["TAG", "LEMMA", "LOWER"]).tolist():
                if key in tags and lemma and (form := strings[lower]).isalpha():
                    counts[tags[key], strings[lemma].lower()][form] += 1
        forms = {tag: dict(self.forms.get(tag, {})) for tag in ENDINGS if tag != "VBN"}
        # A regular participle is also the past, and is less often a tagger's error.
        for tag, lemma in sorted(counts, key=lambda key: key[0] != "VBN"):
            ((form, count),) = counts[tag, lemma].most_common(1)
            is_plausible = form == lemma if tag == "VB" else form != lemma or count > 1
            if is_plausible and form.endswith(ENDINGS[tag]):
                forms.get(tag, forms["VBD"]).setdefault(lemma, form)
        return VerbForms(forms)

    def inflect(self, verb: Word, tag: str) -> str | None:
        bases, lemma = self.forms.get("VB", {}), verb.lemma_.lower()
        if verb.tag_ in ("VB", "VBP") and verb.lower_.isalpha() and lemma != "be":
            lemma = verb.lower_
        elif lemma not in bases:  # suffix rules take "singing" for "singe"
            stem = verb.lower_.removesuffix("ing")
            known = self.forms.get(tag, {})  # a corpus has misspelt bases too: "hav"
            lemma = next((b for b in (stem, f"{stem}e") if b in bases and b in known), lemma)
        return lemma if tag == "VB" else self.forms.get(tag, {}).get(lemma)


def uninflected(verb: Word, tag: str) -> str:
    """For callers that need the words of each clause, but not its text."""
    return verb.lower_


def finite_form(
    verb: Word, subject: Word, inflect: Inflect, *, plural: bool, past: bool
) -> str | None:
    if verb.lemma_.lower() in ("be", "being"):
        return linking_be(subject, plural=plural, past=past)
    if past:
        return inflect(verb, "VBD")
    is_third_singular = linking_be(subject, plural=plural, past=False) == "is"
    return inflect(verb, "VBZ" if is_third_singular else "VB")


def linking_be(subject: Word, *, plural: bool, past: bool) -> str:
    speaker = "I" if subject.lower_ in ("i", "me") else ""
    return form_of_be(speaker, plural=plural, past=past)
