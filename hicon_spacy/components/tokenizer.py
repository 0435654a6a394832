"""spaCy's English tokenizer, with a few more rules."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from spacy.attrs import NORM, ORTH
from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.util import compile_infix_regex, compile_prefix_regex, compile_suffix_regex, registry

from ..words import word_set

CONTRACTION = re.compile(r"[a-z]+['’][a-z'’]+|[a-z]{2,}n(o?)t")
# The abbreviations that are no other word once their capital is gone.
TITLES = word_set("Adm Bros Corp Dr Gov Inc Jr Ltd Messrs Mr Mrs Ms Mt Prof Sen St")
# No rule cuts a run of letters, so it need not be searched for prefixes, suffixes and infixes.
# Nor is a very long run of anything, which would take time by the square of its length.
UNCUT = re.compile(r"[A-Za-z]+\Z|.{500}")


class EnglishTokenizer(Tokenizer):
    def from_bytes(self, bytes_data: bytes, *, exclude: Iterable[str] = ()) -> Tokenizer:
        """Rules are slow to add, and those of a saved pipeline are mostly the ones it has."""
        if bytes_data == self.to_bytes(exclude=exclude):
            return self
        return super().from_bytes(bytes_data, exclude=exclude)


@registry.tokenizers("hicon.Tokenizer.v1")
def make_tokenizer() -> Callable[[Language], Tokenizer]:
    return english_tokenizer


def english_tokenizer(nlp: Language) -> Tokenizer:
    english: Any = nlp.Defaults
    return EnglishTokenizer(
        nlp.vocab,
        rules=_with_capitals(english.tokenizer_exceptions),
        prefix_search=compile_prefix_regex(english.prefixes).search,
        suffix_search=compile_suffix_regex(english.suffixes).search,
        infix_finditer=compile_infix_regex(english.infixes).finditer,
        token_match=UNCUT.match,
        url_match=english.url_match,
    )


def _with_capitals(rules: dict[str, Any]) -> dict[str, Any]:
    """Without these, "DIDN'T" stays one token and negates nothing, and "mrs." ends a sentence."""
    titles = [spell(f"{title}.") for title in sorted(TITLES) for spell in (str.lower, str.upper)]
    contractions = {
        text.upper(): [{ORTH: own[ORTH].upper(), NORM: own.get(NORM, own[ORTH])} for own in parts]
        for text, parts in rules.items()
        if CONTRACTION.fullmatch(text) and len(parts) > 1
    }
    return rules | contractions | {title: [{ORTH: title}] for title in titles}
