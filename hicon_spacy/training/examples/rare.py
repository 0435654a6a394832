"""Short sentences with constructions that a random sample has too few of for a small parser."""

import re
from collections.abc import Iterable

GIVING = (
    "(?:g[ai]ve[ns]?|sen[dt]s?|show(?:s|ed|n)?|hand(?:s|ed)?|offer(?:s|ed)?|brings?|brought|buys?|"
    "bought|len[dt]s?|sells?|sold|teach(?:es)?|taught|tells?|told|pays?|paid|pass(?:es|ed)?|feeds?|"
    "fed|serve[sd]?|cook(?:s|ed)?|reads?|writes?|wrote|owe[sd]?|award(?:s|ed)?|grant(?:s|ed)?)"
)
OWNER, AMOUNT = "(?:my|your|his|her|our|their)", "(?:an?|some|the|two|three|another)"
CONSTRUCTIONS = [
    re.compile(pattern)
    for pattern in (
        rf"\b{GIVING} {OWNER} (?:\w+ ){{1,2}}(?<! (?:to|of|in|on|at) )(?<! (?:for|and) ){AMOUNT} ",
        rf"\b{GIVING} (?:the \w+|[A-Z]\w+) {AMOUNT} ",
        rf"\b{GIVING} her ",
        rf"\b(?:is|are|was|were|been) {GIVING} {AMOUNT} ",
        r"^(?:\w+ ){0,2}\w+, (?:who|whom|whose|which) [^,]+, ",
        r"^(?:\w+ ){0,2}(?:[A-Z]\w+|(?:My|His|Her) \w+), (?:an?|the|my|his|her) [^,]+, ",
        r"^(?:The )?(?:\w+['’]s|His|Her|Their|The) \w+(?:tion|sion|ment|al|ure|very) of ",
    )
]
SENTENCE_END = re.compile(r"(?<=[a-z]{4}[.!?])\s+(?=[A-Z])|\n")
LONGEST_SENTENCE = 130  # characters


def rare_sentences(blocks: Iterable[str], most: int) -> list[str]:
    """Up to `most` for each construction: two objects, asides on the subject, event nouns."""
    found: dict[re.Pattern[str], dict[str, None]] = {pattern: {} for pattern in CONSTRUCTIONS}
    for block in blocks:
        for sentence in SENTENCE_END.split(block):
            if len(sentence) <= LONGEST_SENTENCE:
                for pattern, own in found.items():
                    if len(own) < most and pattern.search(sentence):
                        own[sentence] = None
    sentences = [sentence for own in found.values() for sentence in own]
    # Only "her" can be an owner or an object, so it needs the most examples.
    sentences += [re.sub(r"\b(his|him)\b", "her", sentence) for sentence in found[CONSTRUCTIONS[0]]]
    return list(dict.fromkeys(sentences))
