"""`entails` and `entails_many`: whether one text follows from another."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import count
from numbers import Real
from weakref import WeakKeyDictionary

from spacy.language import Language
from spacy.tokens import Doc, Span

from ..components.linker import linker_of
from ..components.pyramid import ConceptPyramid
from ..errors import HiconError
from ..inference.proving.prover import DEFAULT_MIN_SCORE, Prover
from ..inference.proving.verdict import Verdict
from ..running.collector import collector_paused
from ..words import one_line
from .texts import Key, KeyPair, Texts, grouped

Text = str | Doc | Span
BATCH_SIZE = 256
# In characters. Time grows with the product of the two lengths.
LONGEST_HYPOTHESIS = 5_000
_provers: WeakKeyDictionary[Language, Prover] = WeakKeyDictionary()


def entails(
    nlp: Language, premise: Text, hypothesis: Text, *, min_score: float = DEFAULT_MIN_SCORE
) -> Verdict:
    """The label is "entailment" from a chance of `min_score` up."""
    (verdict,) = entails_many(nlp, [(premise, hypothesis)], min_score=min_score)
    return verdict


def entails_many(
    nlp: Language,
    pairs: Iterable[tuple[Text, Text]],
    *,
    min_score: float = DEFAULT_MIN_SCORE,
    batch_size: int = BATCH_SIZE,
) -> Iterator[Verdict]:
    """A verdict for each premise and hypothesis, in order, a batch at a time."""
    if not (isinstance(min_score, Real) and 0 <= min_score <= 1):
        raise HiconError(f"min_score must lie between 0 and 1, not {min_score!r}.")
    if not (isinstance(batch_size, int) and batch_size > 0):
        raise HiconError(f"batch_size must be 1 or more, not {batch_size!r}.")
    judge = partial(_verdicts, nlp, prover_of(nlp), min_score, batch_size)
    checked = map(check_pair, pairs, count(1))
    return _regrouped(judge, checked) if isinstance(pairs, Sequence) else judge(checked, {})


def prover_of(nlp: Language) -> Prover:
    """With the graphs, rules and terms that the pipeline has now."""
    if not isinstance(nlp, Language):
        raise HiconError("The first argument must be the pipeline: spacy.load('en_hicon').")
    linker = linker_of(nlp).prepared
    pyramid = next((own for _, own in nlp.pipeline if isinstance(own, ConceptPyramid)), None)
    if pyramid is None:
        raise HiconError("`entails` needs 'concept_pyramid'. Add or enable it.")
    prover = _provers.get(nlp)
    if not (
        prover and prover.knowledge is linker.knowledge and prover.taxonomy is pyramid.taxonomy
    ):
        prover = _provers[nlp] = Prover(linker.knowledge, pyramid.taxonomy, linker.words)
    return prover


def _regrouped(
    judge: Callable[..., Iterator[Verdict]], pairs: Iterable[KeyPair]
) -> Iterator[Verdict]:
    """Where all pairs are known, those of one text are judged together, and the text is let go."""
    listed = list(pairs)
    order = grouped(listed)
    listed = [listed[n] for n in order]
    last_uses = {text: n for n, pair in enumerate(listed) for text in pair}
    early, due = dict[int, Verdict](), 0
    for n, verdict in zip(order, judge(listed, last_uses), strict=True):
        early[n] = verdict
        while due in early:
            yield early.pop(due)
            due += 1


def _verdicts(
    nlp: Language,
    prover: Prover,
    min_score: float,
    batch_size: int,
    pairs: Iterable[KeyPair],
    last_uses: dict[Key, int],
) -> Iterator[Verdict]:
    with closing(Texts(nlp, prover)) as texts:
        done = 0
        for batch in texts.batches(pairs, batch_size):
            with collector_paused():
                read = texts.prepared(batch)
                verdicts = [prover.verdict(read[old], read[new], min_score) for old, new in batch]
                done += len(batch)
                texts.forget(text for text in read if last_uses.get(text, done) < done)
            yield from verdicts


def check_pair(pair: object, place: str | int) -> KeyPair:
    """`place` is the pair's name or number, for the error."""
    match pair:
        case (str() | Doc() | Span() as premise, str() | Doc() | Span() as hypothesis):
            size = len(hypothesis) if isinstance(hypothesis, str) else _size(hypothesis)
            if size <= LONGEST_HYPOTHESIS:
                return _key(premise), _key(hypothesis)
            problem = (
                f"the hypothesis has more than {LONGEST_HYPOTHESIS:,} characters. "
                "Ask about one sentence at a time."
            )
        case _:
            problem = (
                "expected a premise and a hypothesis, each a str or a Doc, "
                f"not {one_line(repr(pair))[:80]}."
            )
    raise HiconError(f"{place if isinstance(place, str) else f'pair {place}'}: {problem}")


def _size(text: Doc | Span) -> int:
    return text[-1].idx - text[0].idx if len(text) else 0


def _key(text: Text) -> Key:
    return text.text if isinstance(text, Span) else text
