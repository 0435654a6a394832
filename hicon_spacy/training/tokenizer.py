"""The tokenizer's additions to spaCy's English rules. They are saved with the pipeline."""

import re
from collections.abc import Callable
from typing import Any

from spacy.attrs import NORM, ORTH
from spacy.language import Language
from spacy.util import registry

from ..words import word_set

CONTRACTION = re.compile(r"[a-z]+['’][a-z'’]+|[a-z]{2,}n(o?)t")
# The abbreviations that are no other word once their capital is gone.
TITLES = word_set("Adm Bros Corp Dr Gov Inc Jr Ltd Messrs Mr Mrs Ms Mt Prof Sen St")
# No rule cuts a run of letters, so it need not be searched for prefixes, suffixes and infixes.
# Nor is a very long run of anything, which would take time by the square of its length.
UNCUT = re.compile(r"[A-Za-z]+\Z|.{500}")


@registry.callbacks("hicon.tokenizer_rules.v1")
def make_tokenizer_rules() -> Callable[[Language], None]:
    return add_tokenizer_rules


def add_tokenizer_rules(nlp: Any) -> None:
    """Without these, "DIDN'T" stays one token and negates nothing, and "mrs." ends a sentence."""
    rules = nlp.tokenizer.rules
    titles = [spell(f"{title}.") for title in sorted(TITLES) for spell in (str.lower, str.upper)]
    contractions = {
        text.upper(): [{ORTH: own[ORTH].upper(), NORM: own.get(NORM, own[ORTH])} for own in parts]
        for text, parts in rules.items()
        if CONTRACTION.fullmatch(text) and len(parts) > 1
    }
    nlp.tokenizer.rules = rules | contractions | {title: [{ORTH: title}] for title in titles}
    nlp.tokenizer.token_match = UNCUT.match
