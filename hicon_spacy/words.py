"""Closed classes of words, written as running text; white space, and the regular ending -s."""

import re

PLURAL_ENDINGS = {"s": "", "es": "", "ies": "y", "men": "man"}


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def one_line(text: str) -> str:
    return " ".join(text.split())


def with_s(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if re.search("(s|x|z|ch|sh)$", word) else "s")


def singulars(word: str) -> list[str]:
    """What it may be the plural of. A "boss" is no plural, and nor is "gas"."""
    endings = () if word.endswith("ss") or len(word) < len("ends") else PLURAL_ENDINGS.items()
    return [word.removesuffix(old) + new for old, new in endings if word.endswith(old)]
