"""From a verb's form to its lemma and back: by the corpus where it has the verb, else by rule."""

import re
from collections.abc import Mapping
from functools import cached_property

from ...words import with_s

TAGS = ("VBZ", "VBD", "VBN", "VBG")
PREFIXES = ("re", "un", "over", "under", "out", "mis", "pre")
ONE_SYLLABLE = re.compile(r"(?:qu|[^aeiou])*[aeiou][^aeiouwxy]")
# Stems that are spelled with a silent e: "intubat", "debrid", "metastasiz".
LOST_E = re.compile(r"(?:[^aeiou][aiouy][^aeiouwxy]|[cguv]|[^z]z|[^s]s|[^aeioulrw]l)$")


def regular_forms(lemma: str) -> dict[str, str]:
    stem = lemma + lemma[-1] if ONE_SYLLABLE.fullmatch(lemma) else lemma
    past = re.sub("(?<=[^aeiou])y$", "i", stem).removesuffix("e") + "ed"
    ing = re.sub("ie$", "y", stem) if stem.endswith("ie") else re.sub("(?<![eoy])e$", "", stem)
    return dict(zip(TAGS, (with_s(lemma), past, past, f"{ing}ing"), strict=True))


class Verbs:
    def __init__(self, known: Mapping[str, Mapping[str, str]]) -> None:
        self.known = known

    @cached_property
    def _lemmas(self) -> dict[tuple[str, str], str]:
        """By tag and form. A lemmatizer's slip has fewer forms than the true lemma."""
        ranked = sorted(self.known.items(), key=lambda item: len(item[1]))
        return {(tag, form): lemma for lemma, forms in ranked for tag, form in forms.items()}

    def is_common(self, lemma: str) -> bool:
        return len(self.known.get(lemma, ())) == len(TAGS)

    def forms(self, lemma: str) -> dict[str, str]:
        forms = regular_forms(lemma)
        for prefix in filter(lemma.startswith, PREFIXES):  # "overfed"
            if self.is_common(base := lemma.removeprefix(prefix)):
                forms = {tag: prefix + form for tag, form in self.known[base].items()}
        return forms | dict(self.known.get(lemma, {}))

    def of_participle(self, word: str) -> str | None:
        return self._lemmas.get(("VBN", word)) or (
            self.lemma(word) if word.endswith("ed") else None
        )

    def lemmas(self, word: str) -> list[str]:
        """All that it may be a form of: "found" is also "find"."""
        listed = (self._lemmas.get((tag, word)) for tag in TAGS)
        return list(dict.fromkeys([self.lemma(word), word, *filter(None, listed)]))

    def lemma(self, word: str) -> str:
        if word in ("am", "is", "are", "was", "were", "been"):
            return "be"
        if self.is_common(word):
            return word
        listed = (self._lemmas.get((tag, word), "") for tag in TAGS)
        known = next(filter(None, listed), None)
        return known if known and self.is_common(known) else _by_rule(word, known)


def _by_rule(word: str, known: str | None) -> str:
    if re.search("..(?:ies|ied)$", word):
        return word[:-3] + "y"
    if re.search("(?:ss|sh|ch|x|zz|o)es$", word):
        return word[:-2]
    if re.search("[^su]s$", word):
        return word[:-1]
    if known or not re.search("[^e]ed$", word):
        return known or word
    stem = word[:-2]
    if stem[-1] not in "flsz" and regular_forms(stem[:-1] or stem)["VBD"] == word:
        return stem[:-1]
    return stem + "e" if LOST_E.search(stem) else stem
