"""`hicon hypernyms`."""

import shlex
from pathlib import Path
from typing import Annotated

import spacy
import typer

from ..building.hypernyms import MOST_WORDS, train_hypernyms
from ..errors import HiconError
from ..hypernymy.placing import DEFAULT_MIN_SCORE, ParentFinder
from ..hypernymy.scorer import SHIPPED, Hypernyms, Method, load
from ..hypernymy.settings import Universal
from ..pair_files import WORD_FIELDS, read_pairs
from ..spreadsheets import as_table
from .options import Corpus, CorpusFolder, Model, Terms, Workers, load_pipeline, pyramid_of
from .output import OutputFile, check_output, report_skipped, say, write_output

FOLDER = f"A folder from `hicon hypernyms train`, or '{SHIPPED}'."


def train(
    output: CorpusFolder,
    files: Corpus = None,
    workers: Workers = 1,
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same model.")] = 0,
    universal: Annotated[
        Universal, typer.Option(help="The sentences that FDS reads as said of a whole class.")
    ] = Universal.every,
    most_words: Annotated[int, typer.Option(help="Keep this many nouns at most.")] = MOST_WORDS,
    names: Annotated[bool, typer.Option(help="Learn names too.")] = True,
    model: Model = "en_hicon",
) -> None:
    """Learn hypernyms from your own text. Run it again to resume, or to add more text.

    Example: hicon hypernyms train notes/ -o my_hypernyms
    """
    if not files and not output.exists():
        raise HiconError("Name the text to read: hicon hypernyms train FILE... -o DIR")
    trained = train_hypernyms(
        files or [],
        output,
        nlp=spacy.load(model),
        workers=workers,
        seed=seed,
        universal=universal,
        most_words=most_words,
        names=names,
        progress=True,
    )
    learned, new, repeats, skipped = trained
    report_skipped(skipped)
    placed = sum(own[-1][1] >= DEFAULT_MIN_SCORE for own in learned.tables.placements.values())
    folder = shlex.quote(str(output))
    typer.echo(
        f"Read {new:,} new sentences; {repeats:,} were repeats, or in the folder before.\n"
        f"Learned {len(learned.words):,} nouns, and placed {placed:,} that the pyramid lacks.\n"
        f"Check them with: hicon hypernyms suggest --hypernyms {folder} -o terms.csv\n"
        f"Or use them as they are: hicon annotate FILE --hypernyms {folder}"
    )


def score(
    hyponym: Annotated[str | None, typer.Argument(help="The narrower noun.")] = None,
    hypernym: Annotated[str | None, typer.Argument(help="The wider noun.")] = None,
    pairs: Annotated[
        str | None,
        typer.Option(
            metavar="FILE", help="CSV, TSV or JSONL with hyponym and hypernym; - is standard input."
        ),
    ] = None,
    hypernyms: Annotated[str, typer.Option(metavar="DIR", help=FOLDER)] = SHIPPED,
    method: Method = Method.joined,
    output: OutputFile = None,
) -> None:
    """Score whether one noun is a kind of another. For --pairs, write CSV.

    Example: hicon hypernyms score sparrow bird
    """
    check_output(output, [pairs] if pairs else [])
    scorer = load(hypernyms, method=method)
    if pairs is None and hyponym and hypernym:
        _numbers(scorer, [hyponym, hypernym])
        write_output(f"{scorer.score(hyponym, hypernym):.3f}\n".encode(), output)
    elif pairs is not None and hyponym is None:
        rows = [(*pair[1:], scorer.score(*pair[1:])) for pair in read_pairs(pairs, WORD_FIELDS)]
        cells = ((low, high, "" if own is None else f"{own:.3f}") for low, high, own in rows)
        write_output(
            as_table([*WORD_FIELDS.needed, "score"], cells).encode(errors="replace"), output
        )
        if unknown := sum(own is None for *_, own in rows):
            say(f"{unknown:,} of {len(rows):,} pairs have a word that is unknown, and no score.")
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
    ] = DEFAULT_MIN_SCORE,
    model: Model = "en_hicon",
    terms: Terms = None,
) -> None:
    """Suggest parents in the pyramid, as a CSV file for --terms.

    Example: hicon hypernyms suggest --hypernyms my_hypernyms -o terms.csv
    """
    from ..building.journal import shards_in
    from ..building.reading import progress_bar
    from ..hypernymy.suggesting import Suggestion, suggestions

    check_output(output, terms or [])
    scorer = load(hypernyms)
    asked = _numbers(scorer, words or [])
    finder = ParentFinder(scorer, pyramid_of(load_pipeline(model, terms=terms), model).taxonomy)
    nouns = asked or finder.unlisted()
    shards = [] if hypernyms == SHIPPED else shards_in(Path(hypernyms))
    counted = progress_bar(True, iterable=nouns, desc="Placing", unit=" words")
    rows = list(suggestions(finder, counted, shards, top=top, min_score=min_score))
    write_output(as_table(Suggestion._fields, rows).encode(errors="replace"), output)
    placed = len({row.term for row in rows})
    hint = " A lower --min-score gives more." * (placed < len(nouns) and min_score > 0)
    say(f"Placed {placed:,} of {len(nouns):,} words.{hint}")


def _numbers(scorer: Hypernyms, words: list[str]) -> list[int]:
    numbers = {word: scorer.number(word) for word in words}
    if unknown := [word for word, number in numbers.items() if number is None]:
        hint = " To name a model, use --hypernyms DIR." * Path(unknown[0] or "?").is_dir()
        raise HiconError(f"{unknown[0]!r} is not a noun that recurs in this model's corpus.{hint}")
    return list(dict.fromkeys(number for number in numbers.values() if number is not None))
