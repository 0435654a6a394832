"""Every figure of a pipeline's accuracy, beside those of its peers."""

from functools import partial
from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language

from ..building.selecting import selector_of
from ..concepts.wordnet import read_senses
from ..entailing import entails_many
from ..graph.aggregate import fillers
from ..graph.shards import open_shards
from ..training.assemble import INFERENCE
from ..training.senses.tagged import read_benchmark
from ..training.splits.sets import read_aligned
from .audit import audit_scores
from .concepts.abstract_atomic import abstraction_scores
from .concepts.granularity import level_shares
from .concepts.preferences import ROLES, preference_scores
from .concepts.senses import Gold, concept_coverage, concept_scores, sense_scores, tagged_tokens
from .news import MEASURED_SENTENCES, coverage, read_articles
from .pairs.report import pair_scores
from .reading import roles
from .reading.carb import carb_scores, peer_scores
from .reading.carb_peers import READERS
from .reading.pronouns import pronoun_scores
from .reading.splitting import splitting_scores
from .reading.status import uds_scores, veridicality_scores
from .reading.syntax import agreement

TAUGHT_SENTENCES = 500


def measure(
    model: str,
    assets: Path,
    labels: Path,
    *,
    teacher: str | None,
    peers: list[str],
    transformer: Path | None,
    shards: Path | None,
) -> dict[str, Any]:
    """The first peer is the one that syntax is compared with."""
    network, news = spacy.load(model, exclude=INFERENCE), assets / "news.tar"
    figures: dict[str, Any] = {
        "roles": _role_figures(network, assets, peers, transformer),
        **_reading_figures(network, assets),
        "pronouns": pronoun_scores(network, assets / "corpus.jsonl", labels / "pronouns.tsv"),
        **_inference_figures(spacy.load(model), assets, shards),
        **entailment_figures(spacy.load(model), assets, labels),
    }
    if teacher:
        articles = read_articles(news, TAUGHT_SENTENCES)
        references = list(spacy.load(teacher).pipe(articles, batch_size=4))
        compared = [model, *peers[:1]]
        figures["agreement"] = {name: agreement(spacy.load(name), references) for name in compared}
    return figures


def _inference_figures(nlp: Language, assets: Path, shards: Path | None) -> dict[str, Any]:
    """Preferences need the shards, which hold the counts of plain words."""
    gold = Gold(read_senses(assets / "wordnet.tar", "noun"))
    tokens = tagged_tokens(nlp, read_benchmark(assets / "wsd.xml", assets / "wsd.key", gold.senses))
    news = list(nlp.pipe(read_articles(assets / "news.tar", MEASURED_SENTENCES)))
    figures = {
        "senses": sense_scores(tokens, gold),
        "concepts": concept_scores(tokens, gold),
        "coverage": coverage(news),
        "concept_coverage": concept_coverage(news),
        "levels": level_shares(nlp, news),
    }
    if shards:
        selector = selector_of(nlp)
        files = {relation: assets / f"sp10k-{relation}.tsv" for relation in ROLES}
        figures["preferences"] = preference_scores(selector, fillers(open_shards(shards)), files)
    return figures


def entailment_figures(nlp: Language, assets: Path, labels: Path) -> dict[str, Any]:
    return {
        "pairs": pair_scores(partial(entails_many, nlp), assets),
        "abstract_atomic": abstraction_scores(nlp, assets / "abstract-test.tsv"),
        "audit": audit_scores(nlp, assets, labels / "audit.tsv"),
    }


def _role_figures(
    nlp: Language, assets: Path, peers: list[str], transformer: Path | None
) -> dict[str, Any]:
    sentences = roles.read_sentences(nlp, assets / "test.conllu", assets / "propbank.tar")
    figures = {
        "network": roles.role_scores(nlp, sentences),
        "without_clauses": roles.scores_without_clauses(nlp, sentences),
        "respelled": roles.respelled_scores(nlp, sentences),
        **{peer: roles.role_scores(roles.hosted(peer, nlp), sentences) for peer in peers},
    }
    if transformer:
        figures["transformer"] = roles.role_scores(spacy.load(transformer), sentences)
    return figures


def _reading_figures(nlp: Language, assets: Path) -> dict[str, Any]:
    outputs = {name: assets / f"{name}.txt" for name in READERS}
    return {
        "carb": {
            **peer_scores(outputs, assets / "carb.tsv"),
            "network": carb_scores(nlp, assets / "carb.txt", assets / "carb.tsv"),
        },
        "uds": uds_scores(nlp, assets / "uds.jsonl"),
        "veridicality": veridicality_scores(nlp, assets / "veridicality.tsv"),
        "splitting": {
            name: splitting_scores(
                nlp, read_aligned(assets / f"{name}-test.complex", assets / f"{name}-test.simple")
            )
            for name in ("desse", "minwiki")
        },
    }
