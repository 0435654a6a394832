"""Parents for words, as rows of the table that the pyramid reads."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from .examples import find_examples
from .placing import ParentFinder, readings_of

SHOWN_EXAMPLES = 2


class Suggestion(NamedTuple):
    term: str
    parent: str  # an id, which leaves no doubt of the sense
    parent_name: str
    score: float
    uses: int
    examples: str


def suggestions(
    finder: ParentFinder,
    nouns: Iterable[int],
    shards: Sequence[Path],
    *,
    top: int,
    min_score: float,
) -> Iterator[Suggestion]:
    """A sentence that names the parent, or a kind of it, is the best example."""
    taxonomy, evidence = finder.taxonomy, finder.evidence
    placed = {
        noun: parents
        for noun in nouns
        if (parents := [own for own in finder.parents(noun) if own.chance >= min_score][:top])
    }
    examples = find_examples(shards, [evidence.nouns[noun] for noun in placed])
    for noun, parents in placed.items():
        word, uses = evidence.nouns[noun], int(evidence.uses[noun])
        above = {
            high: {n for sense, _ in readings_of(taxonomy, high) for n in taxonomy.path(sense)}
            for high, _ in examples[word]
        }
        for concept, chance in parents:
            ranked = sorted(examples[word], key=lambda own: concept not in above[own[0]])
            shown = list(dict.fromkeys(sentence for _, sentence in ranked))[:SHOWN_EXAMPLES]
            names = taxonomy.id(concept), taxonomy.name(concept)
            yield Suggestion(word, *names, chance, uses, " | ".join(shown))
