"""`hicon hypernyms`."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..defaults import MOST_NOUNS, PARENT_SCORE, SHIPPED, Method, Universal
from ..errors import HiconError
from .options import (
    Corpus,
    CorpusFolder,
    Model,
    Processes,
    Terms,
    TextColumn,
    load_pipeline,
    pyramid_of,
)
from .output import Faults, OutputFile, check_output, opened_output, progress, say, write_output

if TYPE_CHECKING:
    from ..hypernymy.scorer import Hypernyms

FOLDER = f"A folder from `hicon hypernyms train`, or '{SHIPPED}'."


def train(
    output: CorpusFolder,
    files: Corpus = None,
    text_column: TextColumn = None,
    n_process: Processes = 1,
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same model.")] = 0,
    universal: Annotated[
        Universal, typer.Option(help="The sentences that FDS reads as said of a whole class.")
    ] = Universal.every,
    most_words: Annotated[int, typer.Option(help="Keep this many nouns at most.")] = MOST_NOUNS,
    names: Annotated[bool, typer.Option(help="Learn names too.")] = True,
    model: Model = "en_hicon",
) -> None:
    """Learn hypernyms from your own text. Run it again to resume, or to add more text.

    Example: hicon hypernyms train notes/ -o my_hypernyms
    """
    from ..building.hypernyms import train_hypernyms

    if not files and not output.exists():
        raise HiconError("Name the text to read: hicon hypernyms train FILE... -o DIR")
    trained = train_hypernyms(
        files or [],
        output,
        nlp=load_pipeline(model),
        text_column=text_column,
        on_fault=(faults := Faults()),
        n_process=n_process,
        seed=seed,
        universal=universal,
        most_words=most_words,
        names=names,
        progress=True,
    )
    learned, new, repeats = trained
    placed = sum(own[-1][1] >= PARENT_SCORE for own in learned.tables.placements.values())
    folder = shlex.quote(str(output))
    typer.echo(
        f"Read {new:,} new sentences; {repeats:,} were repeats, or in the folder before.\n"
        f"Learned {len(learned.words):,} nouns, and placed {placed:,} that the pyramid lacks.\n"
        f"Check them with: hicon hypernyms suggest --hypernyms {folder} -o terms.csv\n"
        f"Or use them as they are: hicon annotate FILE --hypernyms {folder}"
    )
    faults.exit()


def score(
    hyponym: Annotated[str | None, typer.Argument(help="The narrower noun.")] = None,
    hypernym: Annotated[str | None, typer.Argument(help="The wider noun.")] = None,
    pairs: Annotated[
        str | None,
        typer.Option(
            metavar="FILE", help="A table with hyponym and hypernym; - is standard input."
        ),
    ] = None,
    hypernyms: Annotated[str, typer.Option(metavar="DIR", help=FOLDER)] = SHIPPED,
    method: Method = Method.joined,
    output: OutputFile = None,
) -> None:
    """Score whether one noun is a kind of another. For --pairs, write CSV.

    Example: hicon hypernyms score sparrow bird
    """
    from ..hypernymy.scorer import load

    check_output(output, [pairs] if pairs else [])
    scorer = load(hypernyms, method=method)
    if pairs is None and hyponym and hypernym:
        _numbers(scorer, [hyponym, hypernym])
        write_output(f"{scorer.score(hyponym, hypernym):.3f}\n".encode(), output)
    elif pairs is not None and hyponym is None:
        _score_pairs(scorer, pairs, output)
    else:
        raise HiconError("give a hyponym and a hypernym, or else --pairs FILE.")


def suggest(
    words: Annotated[
        list[str] | None, typer.Argument(help="Default: every noun that the pyramid lacks.")
    ] = None,
    hypernyms: Annotated[str, typer.Option(metavar="DIR", help=FOLDER)] = SHIPPED,
    output: OutputFile = None,
    top: Annotated[int, typer.Option(min=1, help="Parents for each word.")] = 1,
    min_score: Annotated[
        float, typer.Option(min=0, max=1, help="Leave out lower scores.")
    ] = PARENT_SCORE,
    model: Model = "en_hicon",
    terms: Terms = None,
) -> None:
    """Suggest parents in the pyramid, as a CSV file for --terms.

    Example: hicon hypernyms suggest --hypernyms my_hypernyms -o terms.csv
    """
    from ..building.journal import shards_in
    from ..hypernymy.placing import ParentFinder
    from ..hypernymy.scorer import load
    from ..hypernymy.suggesting import Suggestion, suggestions
    from ..storage.spreadsheets import as_table

    check_output(output, terms or [])
    scorer = load(hypernyms)
    asked = _numbers(scorer, words or [])
    finder = ParentFinder(scorer, pyramid_of(load_pipeline(model, terms=terms), model).taxonomy)
    nouns = asked or finder.unlisted()
    shards = [] if hypernyms == SHIPPED else shards_in(Path(hypernyms))
    counted = progress(nouns, desc="Placing", unit=" words")
    rows = list(suggestions(finder, counted, shards, top=top, min_score=min_score))
    write_output(as_table(Suggestion._fields, rows).encode(errors="replace"), output)
    placed = len({row.term for row in rows})
    hint = " A lower --min-score gives more." * (placed < len(nouns) and min_score > 0)
    say(f"Placed {placed:,} of {len(nouns):,} words.{hint}")


def _score_pairs(scorer: "Hypernyms", file: str, output: Path | None) -> None:
    from ..inputs.pairs import WORDS, read_pairs
    from ..storage.carrying import surveyed
    from ..storage.spreadsheets import write_table

    faults, unknown = Faults(), 0

    def row(pair: Any) -> list[object]:
        nonlocal unknown
        found = scorer.score(pair.premise, pair.hypothesis)
        unknown += found is None
        cell = None if found is None else f"{found:.3f}"
        return [pair.premise, pair.hypothesis, cell, *carried.cells(pair.columns)]

    with surveyed(read_pairs(file, WORDS, on_fault=faults)) as (pairs, total, carried):
        if not total:
            faults.exit()
        ours = dict.fromkeys([*WORDS.needed, "score"], str)
        with opened_output(output) as sink:
            write_table(sink, "csv", ours | carried.named_beside(ours), map(row, pairs))
    if unknown:
        say(f"{unknown:,} of {total:,} pairs have a word that is unknown, and no score.")
    faults.exit()


def _numbers(scorer: "Hypernyms", words: list[str]) -> list[int]:
    numbers = {word: scorer.number(word) for word in words}
    if unknown := [word for word, number in numbers.items() if number is None]:
        hint = " To name a model, use --hypernyms DIR." * Path(unknown[0] or "?").is_dir()
        raise HiconError(f"{unknown[0]!r} is not a noun that recurs in this model's corpus.{hint}")
    return list(dict.fromkeys(number for number in numbers.values() if number is not None))
