"""Steps from a word to its concept, and how far each can be trusted.

WordNet calls a farmer a creator and wine a food. A reader would not, so the steps that a
corpus takes most are judged like edges, and a concept's record stands in for its other words.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence

from ..concepts.concept import read_path
from ..concepts.terms import is_noun
from .counts import Count, TermSelector
from .labels import Verdicts
from .store import OTHER_WORDS

# It opens the key of a verdict on a step, and is the `edge` of a label on one.
CONCEPT_STEP = "concept"
LEAST_CONFIDENCE = 0.6
# A concept's record weighs this much against a word's own verdict.
CONCEPT_WEIGHT = 0.25


def step_key(concept: str, term: str) -> str:
    return f"{CONCEPT_STEP} > {concept} > {term}"


def common_steps(selector: TermSelector, fillers: Sequence[Count]) -> list[tuple[str, str, str]]:
    """The term, concept id and concept name of each step, commonest first."""
    counts: Counter[tuple[str, str, str]] = Counter()
    nouns = [filler for filler in fillers if is_noun(filler[1])]
    for (_, term, count), choice in zip(nouns, selector.choose(nouns), strict=True):
        if choice.level and choice.confidence >= LEAST_CONFIDENCE:
            concept = read_path(choice.paths[0])[choice.level]
            counts[term, concept.id, concept.name] += count
    return [step for step, _ in counts.most_common()]


def step_scores(verdicts: Verdicts, scale: float) -> dict[str, dict[str, float]]:
    judged: dict[str, dict[str, float]] = defaultdict(dict)
    for key, (examples, held, *_) in verdicts.items():
        prefix, concept, term = key.split(" > ")
        if prefix == CONCEPT_STEP:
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
