"""Steps from a word to its concept, and how far each can be trusted.

WordNet calls a farmer a creator and wine a food. A reader would not, so the steps that a
corpus takes most are judged like edges, and a concept's record stands in for its other words.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from ..concepts.selection import DEFAULT_DEPTH_WEIGHT, Selector
from .counts import Filler
from .store import OTHER_WORDS

PREFIX = "concept"
LEAST_CONFIDENCE = 0.6
# A concept's record weighs this much against a word's own verdict.
CONCEPT_WEIGHT = 0.25


def step_key(concept: str, term: str) -> str:
    return f"{PREFIX} > {concept} > {term}"


def common_steps(selector: Selector, fillers: Iterable[Filler]) -> list[tuple[str, str, str]]:
    """The term, concept id and concept name of each step, commonest first."""
    counts: Counter[tuple[str, int]] = Counter()
    for slot, term, count in fillers:
        if ":" not in term:
            readings, concept, confidence = selector.choose(slot, term, DEFAULT_DEPTH_WEIGHT)
            if concept != readings[0] and confidence >= LEAST_CONFIDENCE:
                counts[term, concept] += count
    taxonomy = selector.taxonomy
    return [(term, taxonomy.ids[n], taxonomy.names[n]) for (term, n), _ in counts.most_common()]


def step_scores(
    verdicts: Mapping[str, tuple[int, int]], scale: float
) -> dict[str, dict[str, float]]:
    judged: dict[str, dict[str, float]] = defaultdict(dict)
    for key, (examples, held) in verdicts.items():
        prefix, concept, term = key.split(" > ")
        if prefix == PREFIX:
            judged[concept][term] = held / examples
    scores = {}
    for concept, terms in judged.items():
        record = (sum(terms.values()) + 0.5) / (len(terms) + 1.5)
        own = {
            t: (share + CONCEPT_WEIGHT * record) / (1 + CONCEPT_WEIGHT)
            for t, share in terms.items()
        }
        scores[concept] = {t: round(scale * p, 3) for t, p in (own | {OTHER_WORDS: record}).items()}
    return scores
