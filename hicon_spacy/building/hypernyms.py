"""`hicon hypernyms train`: from files of text to a folder of shards, and the model they give."""

from contextlib import closing
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import spacy
from spacy.language import Language

from ..concepts.annotation import PATHS
from ..concepts.learned import without_learned
from ..defaults import MEMORY, MOST_NOUNS
from ..errors import HiconError, import_extra
from ..hypernymy.placing import ParentFinder
from ..hypernymy.scorer import Hypernyms, load
from ..hypernymy.settings import Settings, Universal
from ..hypernymy.store import MODEL_FOLDER, NounTables
from ..inputs import Names, OnFault
from ..running.progress import progress_bar

if TYPE_CHECKING:
    from ..hypernymy.counts import Counts
    from ..hypernymy.vocabulary import Vocabulary

CHECKPOINT = "checkpoint.npz"
WORD_LIMITS = 100, 500_000
LEAST_SENTENCES, LEAST_NOUNS = 500, 50


class Trained(NamedTuple):
    model: Hypernyms
    new_sentences: int
    repeated_sentences: int  # met before, in this run or an earlier one


def train_hypernyms(
    sources: Names,
    folder: str | PathLike[str],
    *,
    nlp: Language | None = None,
    text_column: str | None = None,
    on_fault: OnFault | None = None,
    n_process: int = 1,
    seed: int = 0,
    universal: str = Universal.every,
    most_words: int = MOST_NOUNS,
    names: bool = True,
    progress: bool = False,
) -> Trained:
    """Add files or folders of text to `folder`, which is made if need be, and learn from all of it.

    Each sentence counts once, however often it is given, and stays when its file is left out.
    """
    import_extra("torch", "hypernyms")
    from ..hypernymy.shards import shard_of
    from .events import UNNEEDED, EventReader
    from .journal import opened_journal, shards_in
    from .reading import read_shards
    from .selecting import component_of
    from .sources import corpus_pieces

    if universal not in list(Universal):
        raise HiconError(f"universal must be one of {', '.join(Universal)}, not {universal!r}.")
    if n_process < 1 or seed < 0 or not WORD_LIMITS[0] <= most_words <= WORD_LIMITS[1]:
        limits = "{:,} to {:,}".format(*WORD_LIMITS)
        raise HiconError(f"n_process must be 1 or more, seed 0 or more, and most_words {limits}.")
    pieces = corpus_pieces(sources, text_column, on_fault)
    folder, nlp = Path(folder), nlp or spacy.load("en_hicon")
    taxonomy = without_learned(component_of(nlp, PATHS).taxonomy)
    with opened_journal(folder, MODEL_FOLDER) as journal:
        reader = EventReader.of(nlp, shard_of, (*UNNEEDED, PATHS))
        read_shards(journal, reader, pieces, n_process=n_process, progress=progress)
        shards = shards_in(folder)
        settings = Settings(universal=Universal(universal), seed=seed)
        counted = count_corpus(shards, most_words, names=names, progress=progress)
        tables = learn(shards, *counted, settings, folder / CHECKPOINT, progress=progress)
        finder = ParentFinder(Hypernyms(tables), taxonomy)
        unlisted = progress_bar(progress, iterable=finder.unlisted(), desc="Placing", unit=" words")
        tables = replace(tables, placements=finder.placements(unlisted))
        tables.to_disk(folder / MODEL_FOLDER.result)
        (folder / CHECKPOINT).unlink(missing_ok=True)
    return Trained(Hypernyms(tables), journal.new_sentences, journal.repeated_sentences)


def count_corpus(
    shards: list[Path], most_words: int, *, names: bool, progress: bool = False
) -> tuple["Vocabulary", "Counts"]:
    import duckdb

    from ..hypernymy.counts import count
    from ..hypernymy.numbered import NumberedShard, read_shard
    from ..hypernymy.vocabulary import choose_vocabulary
    from ..storage.database import open_database, read_parquet

    if not shards:
        raise HiconError("There is no text in the input.")
    try:
        with closing(open_database(MEMORY)) as database:
            read_parquet(database, shards).create_view("words")
            vocabulary = choose_vocabulary(database, most_words, names=names)
    except (duckdb.InvalidInputException, duckdb.IOException) as error:
        for path in shards:
            read_shard(path)  # names the damaged one
        raise HiconError(f"Counting failed: {error}") from error
    if len(vocabulary.nouns) < LEAST_NOUNS:
        raise _too_small(len(vocabulary.nouns), "different nouns that recur", LEAST_NOUNS)
    paths = progress_bar(progress, iterable=shards, desc="Counting", unit=" shards")
    counts = count((NumberedShard(path, vocabulary) for path in paths), vocabulary)
    if counts.sentences < LEAST_SENTENCES:
        raise _too_small(counts.sentences, "different sentences about nouns", LEAST_SENTENCES)
    return vocabulary, counts


def _too_small(found: int, what: str, least: int) -> HiconError:
    return HiconError(
        f"The corpus is too small to learn from: it has {found} {what}, and needs {least}. "
        "Useful results need several hundred thousand words. Run this again with more text: what "
        "was read is kept."
    )


def learn(
    shards: list[Path],
    vocabulary: "Vocabulary",
    counts: "Counts",
    settings: Settings,
    checkpoint: Path,
    *,
    progress: bool = False,
) -> NounTables:
    from ..hypernymy.condensing import condensed
    from ..hypernymy.fitting import fit_functions

    with progress_bar(progress, total=100, desc="Learning", unit="%") as bar:
        functions = fit_functions(
            shards,
            vocabulary,
            counts,
            settings,
            checkpoint,
            lambda done: bar.update(int(100 * done) - bar.n),
        )
    return condensed(vocabulary, counts, functions, load().tables, settings.seed)
