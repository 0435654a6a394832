"""The workflow's steps that finish and measure the shipped hypernym model."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import srsly
import typer

from ...defaults import MOST_NOUNS
from ...errors import import_extra
from ..options import load_pipeline, pyramid_of
from ..output import say
from .arguments import Input, Output

if TYPE_CHECKING:
    from ...hypernymy.store import NounTables

# Runs of shards that make corpora of about 130,000 to 2,000,000 words.
SMALL_CORPORA = ((0, 2), (2, 6), (6, 12), (12, 22), (22, 54))
UNSEEN_CORPUS = slice(54, 70)


def mix_hypernyms(folder: Input, model: str, assets: Input, output: Output) -> None:
    """Fit the mixing weights of a trained hypernym model on WordNet."""
    from ...building.journal import shards_in
    from ...evaluation.hypernymy.word_pairs import benchmark_words
    from ...hypernymy.store import MODEL_FOLDER
    from ...training.hypernyms.mixing import with_fitted_weights
    from ...training.hypernyms.wordnet_pairs import Nouns

    shards, corpora = shards_in(folder), [MODEL_FOLDER.read(folder)]
    for own in (shards[start:end] for start, end in SMALL_CORPORA if end < len(shards)):
        corpora.append(_as_users_train(own))
    taxonomy, wordnet = (
        pyramid_of(load_pipeline(model), model).taxonomy,
        Nouns(assets / "wordnet.tar"),
    )
    with_fitted_weights(corpora, wordnet, taxonomy, benchmark_words(assets)).to_disk(output)


def evaluate_hypernyms(
    part: Input, folder: Input, model: str, assets: Input, words: int, output: Output
) -> None:
    """Score word pairs and placed nouns, beside baselines and the other objectives of FDS."""
    from ...building.hypernyms import count_corpus
    from ...building.journal import shards_in
    from ...evaluation.hypernymy.placement import score_placement
    from ...evaluation.hypernymy.word_pairs import baselines, one_by_one, score_pairs
    from ...hypernymy.condensing import FUNCTION_STEPS
    from ...hypernymy.fitting import fit_functions
    from ...hypernymy.packing import packed
    from ...hypernymy.scorer import Hypernyms
    from ...hypernymy.settings import Settings, Universal
    from ...hypernymy.store import NounTables
    from ...training.hypernyms.removal import TEST_NOUNS, listed_words
    from ...training.hypernyms.wordnet_pairs import Nouns

    shipped, shards = Hypernyms(NounTables.from_disk(part)), shards_in(folder)
    vocabulary, counts = count_corpus(shards, words, names=False, progress=True)
    if vocabulary.nouns != shipped.words:
        raise typer.BadParameter(f"{part} was not trained on {folder} with {words} words.")
    scorers = baselines(counts)
    for universal in (Universal.none, Universal.parsed):
        kept = output.with_name(f"fds-{universal}.npz")
        say(f"Learning with universal: {universal}")
        learned = fit_functions(
            shards, vocabulary, counts, Settings(universal), kept, lambda _: None
        )
        other = Hypernyms(replace(shipped.tables, functions=packed(learned, FUNCTION_STEPS)))
        scorers[f"FDS, universal: {universal}"] = one_by_one(other.evidence.fds)
    scorers[f"FDS, universal: {Universal.every}"] = one_by_one(shipped.evidence.fds)
    scorers["joined"] = one_by_one(shipped.chances)
    taxonomy = pyramid_of(load_pipeline(model), model).taxonomy
    figures = {
        "pairs": score_pairs(shipped, scorers, assets, Nouns(assets / "wordnet.tar")),
        "placing": score_placement(shipped, taxonomy, listed_words(shipped, taxonomy, TEST_NOUNS)),
    }
    if part_of_corpus := shards[UNSEEN_CORPUS]:
        small = Hypernyms(_as_users_train(part_of_corpus))
        words_of_small = listed_words(small, taxonomy, TEST_NOUNS)
        figures["placing from a million words"] = score_placement(small, taxonomy, words_of_small)
    srsly.write_json(output, figures)
    typer.echo(srsly.json_dumps(figures, indent=2))


def synthetic(
    output: Output,
    plot: Annotated[Path, typer.Option(help="An SVG file.")],
    seeds: Annotated[int, typer.Option(min=1)] = 3,
    steps: Annotated[int, typer.Option(min=1)] = 1500,
    workers: Annotated[int, typer.Option(min=1)] = 1,
) -> None:
    """Train FDS on made-up hierarchies, and write the ROC areas as tables and as a plot."""
    import_extra("torch", "hypernyms")
    from ...evaluation.hypernymy import charts
    from ...evaluation.hypernymy.synthetic import study

    tables = study(seeds, steps, workers)
    text = "".join(charts.markdown(tables))
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_text(text, encoding="utf8")
    charts.plot(tables["hierarchy"], plot)
    typer.echo(text.encode())


def _as_users_train(shards: list[Path]) -> "NounTables":
    from ...building.hypernyms import count_corpus, learn
    from ...hypernymy.settings import Settings

    with TemporaryDirectory() as scratch:
        counted = count_corpus(shards, MOST_NOUNS, names=True)
        return learn(shards, *counted, Settings(), Path(scratch, "checkpoint"))
