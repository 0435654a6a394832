"""`entails` and `entails_many`: whether one text follows from another."""

from collections import OrderedDict
from collections.abc import Iterable, Iterator
from itertools import islice
from numbers import Real
from weakref import WeakKeyDictionary

from spacy.language import Language
from spacy.tokens import Doc, Span

from ..components.annotations import EVENTS
from ..components.base import require
from ..components.linker import linker_of
from ..components.pyramid import ConceptPyramid
from ..concepts.annotation import CHOICE
from ..errors import HiconError
from ..inference.proving.prover import DEFAULT_MIN_SCORE, Prover
from ..inference.proving.statements import Statements
from ..inference.proving.verdict import Verdict
from ..records import is_stored
from ..words import one_line

Text = str | Doc | Span
BATCH_SIZE = 256
# The texts that were used last stay prepared, up to this many tokens.
CACHED_TOKENS = 100_000
# In characters. Time grows with the product of the two lengths.
LONGEST_HYPOTHESIS = 5_000
_provers: WeakKeyDictionary[Language, Prover] = WeakKeyDictionary()


def entails(
    nlp: Language, premise: Text, hypothesis: Text, *, min_score: float = DEFAULT_MIN_SCORE
) -> Verdict:
    """The label is "entailment" from a chance of `min_score` up."""
    return next(entails_many(nlp, [(premise, hypothesis)], min_score=min_score))


def entails_many(
    nlp: Language,
    pairs: Iterable[tuple[Text, Text]],
    *,
    min_score: float = DEFAULT_MIN_SCORE,
    batch_size: int = BATCH_SIZE,
) -> Iterator[Verdict]:
    """A verdict for each premise and hypothesis, in order. It reads one batch of pairs ahead."""
    if not (isinstance(min_score, Real) and 0 <= min_score <= 1):
        raise HiconError(f"min_score must lie between 0 and 1, not {min_score!r}.")
    if not (isinstance(batch_size, int) and batch_size > 0):
        raise HiconError(f"batch_size must be 1 or more, not {batch_size!r}.")
    return _verdicts(nlp, prover_of(nlp), pairs, min_score, batch_size)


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


def _verdicts(
    nlp: Language, prover: Prover, pairs: Iterable[object], min_score: float, batch_size: int
) -> Iterator[Verdict]:
    cache, checked = (
        _Cache(nlp, prover),
        (check_pair(pair, f"pair {n}") for n, pair in enumerate(pairs, 1)),
    )
    while batch := list(islice(checked, batch_size)):
        prepared = cache.prepared(text for pair in batch for text in pair)
        for premise, hypothesis in batch:
            yield prover.verdict(prepared[premise], prepared[hypothesis], min_score)


def check_pair(pair: object, name: str) -> tuple[str | Doc, str | Doc]:
    match pair:
        case (str() | Doc() | Span() as premise, str() | Doc() | Span() as hypothesis):
            size = len(hypothesis) if isinstance(hypothesis, str) else _size(hypothesis)
            if size > LONGEST_HYPOTHESIS:
                raise HiconError(
                    f"{name}: the hypothesis has more than {LONGEST_HYPOTHESIS:,} "
                    "characters. Ask about one sentence at a time."
                )
            return _key(premise), _key(hypothesis)
    raise HiconError(
        f"{name}: expected a premise and a hypothesis, each a str or a Doc, "
        f"not {one_line(repr(pair))[:80]}."
    )


def _size(text: Doc | Span) -> int:
    return text[-1].idx - text[0].idx if len(text) else 0


def _key(text: Text) -> str | Doc:
    return text.text if isinstance(text, Span) else text


class _Cache:
    def __init__(self, nlp: Language, prover: Prover) -> None:
        self._nlp, self._prover, self._tokens = nlp, prover, 0
        self._texts: OrderedDict[str | Doc, Statements] = OrderedDict()

    def prepared(self, texts: Iterable[str | Doc]) -> dict[str | Doc, Statements]:
        wanted = dict.fromkeys(texts)
        fresh = [text for text in wanted if text not in self._texts]
        for text, doc in zip(fresh, self._annotated(fresh), strict=True):
            self._texts[text] = self._prover.prepare(doc)
            self._tokens += len(doc) + 1
        for text in wanted:
            self._texts.move_to_end(text)
        found = {text: self._texts[text] for text in wanted}
        while self._tokens > CACHED_TOKENS and len(self._texts) > len(found):
            self._tokens -= len(self._texts.popitem(last=False)[1].passage.doc) + 1
        return found

    def _annotated(self, texts: list[str | Doc]) -> list[Doc]:
        """A Doc that lacks the annotations gets them on a copy."""
        ready: dict[str | Doc, Doc]
        ready = {t: t for t in texts if isinstance(t, Doc) and is_stored(t, CHOICE)}
        raw = [own if isinstance(own, str) else own.copy() for own in texts if own not in ready]
        if any(isinstance(text, str) and len(text) > self._nlp.max_length for text in raw):
            raise HiconError(f"A premise has more than {self._nlp.max_length:,} characters.")
        docs = self._nlp.pipe(raw)
        found = [ready[text] if text in ready else next(docs) for text in texts]
        for doc in found:
            require("entails", doc, after=[EVENTS, CHOICE])
        return found
