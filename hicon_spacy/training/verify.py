"""Checking candidate edges on real fillers with a natural-language-inference model."""

from collections.abc import Callable, Iterator
from pathlib import Path

import srsly
from spacy.util import minibatch
from tqdm import tqdm

from ..errors import import_extra
from ..graph.candidates import Candidate, Proposal
from ..graph.store import Template, WordForms
from ..inference.wording import Wording
from ..reading.frames import Phrase

Pair = tuple[str, str]
Checker = Callable[[list[Pair]], list[float]]
EDGES_AT_ONCE, PAIRS_AT_ONCE, MOST_WORDPIECES = 500, 48, 80
# An edge's further examples are checked only while its mean stays above this.
GIVE_UP = 0.35


def load_checker(name: str) -> Checker:
    torch, transformers = import_extra("torch", "train"), import_extra("transformers", "train")
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    model = transformers.AutoModelForSequenceClassification.from_pretrained(name).float().eval()
    column = {label.lower(): i for i, label in model.config.id2label.items()}["entailment"]

    def check(pairs: list[Pair]) -> list[float]:
        chances: dict[Pair, float] = {}
        for batch in minibatch(
            sorted(set(pairs), key=lambda p: (len(p[0] + p[1]), p)), PAIRS_AT_ONCE
        ):
            premises, hypotheses = map(list, zip(*batch, strict=True))
            inputs = tokenizer(
                premises,
                hypotheses,
                padding=True,
                truncation=True,
                max_length=MOST_WORDPIECES,
                return_tensors="pt",
            )
            with torch.inference_mode():
                chances |= dict(
                    zip(batch, model(**inputs).logits.softmax(-1)[:, column].tolist(), strict=True)
                )
        return [chances[pair] for pair in pairs]

    return check


def read_verdicts(path: Path, model: str | None = None) -> dict[str, list[float]]:
    """By edge. A last line that a kill cut short is passed over."""
    lines = path.read_text(encoding="utf8").splitlines() if path.exists() else []
    records = (srsly.json_loads(line) for line in lines if line.endswith("}"))
    return {
        record["edge"]: record["chances"] for record in records if model in (None, record["model"])
    }


def verify(proposal: Proposal, output: Path, model: str | None) -> None:
    """Add a line to `output` for each edge that this model has not judged there yet."""
    output.touch()
    if model is None:
        return
    done, wording = read_verdicts(output, model), Wording(WordForms(**proposal.forms))
    waiting = [c for fields in proposal.candidates if (c := Candidate(**fields)).key not in done]
    check = load_checker(model)
    for batch in minibatch(tqdm(waiting, unit="edge"), EDGES_AT_ONCE):
        pairs = {c.key: list(example_pairs(proposal, c, wording)) for c in batch}
        chances: dict[str, list[float]] = {key: [] for key in pairs}
        for turn in range(max(map(len, pairs.values()))):
            keys = [
                k
                for k, own in chances.items()
                if len(own) == turn < len(pairs[k]) and sum(own) >= GIVE_UP * turn
            ]
            for key, chance in zip(keys, check([pairs[key][turn] for key in keys]), strict=True):
                chances[key].append(round(chance, 3))
        records = (
            {"model": model, "edge": key, "chances": own, "pairs": pairs[key][: len(own)]}
            for key, own in chances.items()
        )
        srsly.write_jsonl(output, records, append=True)


def example_pairs(proposal: Proposal, candidate: Candidate, wording: Wording) -> Iterator[Pair]:
    templates = (
        Template.parse(proposal.frames[candidate.frame][0]),
        Template.parse(candidate.template),
    )
    for stored, past in proposal.examples[candidate.frame][candidate.concept]:
        phrases = {role: Phrase(*phrase) for role, phrase in stored.items()}
        premise, hypothesis = (
            wording.sentence(template, phrases, past=past) for template in templates
        )
        if premise and hypothesis:
            yield premise, hypothesis
