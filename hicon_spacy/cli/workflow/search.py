"""The workflow's step that measures search."""

from pathlib import Path
from typing import Annotated, Any

import typer

from ..options import Model, load_pipeline
from ..output import say
from .arguments import Input, Output

# They fit more sentences than any other query does.
BROAD_QUERIES = ("who said what", "who has what", "a company has something", "something rises")


def evaluate_search(
    queries: Input,
    labels: Input,
    output: Output,
    corpus: Annotated[
        str, typer.Option(help="NLTK's Reuters corpus, by name or path.")
    ] = "reuters",
    encoder: Annotated[str, typer.Option(help="A hub model or a folder.")] = (
        "sentence-transformers/all-MiniLM-L6-v2"
    ),
    sentences: Annotated[
        int, typer.Option(min=0, help="Time queries on an index of this size; 0 times nothing.")
    ] = 1_000_000,
    model: Model = "en_hicon",
) -> None:
    """Compare search with BM25 and a sentence encoder on Reuters' test articles, and time it.

    The output folder gets report.json, and unlabelled.tsv with the hits that lack a label. It keeps
    the baselines' rankings and the indexes, so delete it after a change to the pipeline.
    """
    import srsly

    from ...evaluation.search import baselines, relevance, reuters
    from ...searching.index import Index
    from ...storage.files import replaced_whole
    from ...storage.tsv import read_rows, write_rows
    from ...training.assets import nltk_corpus

    nlp, asked = load_pipeline(model), read_rows(queries, lambda row: row["query"])
    articles, known = (
        reuters.read_articles(nltk_corpus(corpus), "test"),
        relevance.read_labels(labels),
    )
    index, units = Index(output / "index", nlp), list(reuters.sentences_in(nlp, articles))
    index.add(articles)
    if not (saved := output / "baselines.json").exists():
        texts = [own.text for own in units]
        scores = {
            "bm25": baselines.bm25(asked, texts),
            "encoder": baselines.dense(encoder, asked, texts),
        }
        srsly.write_json(saved, {k: relevance.ranked(v, asked, units) for k, v in scores.items()})
    rankings = srsly.read_json(saved) | {
        "hicon": relevance.searched(index, asked),
        "hicon --reported": relevance.searched(index, asked, reported=True),
    }
    text_of, missing = dict(units), relevance.unlabelled(rankings, known)
    rows = [(query, key, text_of[key]) for query, key in missing]
    write_rows(output / "unlabelled.tsv", ("query", "sentence", "text"), rows)
    if missing:
        say(f"{len(missing)} hits have no label, and count as wrong: see {output}/unlabelled.tsv")
    report: dict[str, Any] = {"articles": len(articles), "sentences": len(units)}
    report |= {name: relevance.scored(own, known) for name, own in rankings.items()}
    if sentences:
        from ...evaluation.search import speed

        copies, large = -(-sentences // len(units)), Path(output, f"index-{sentences}")
        if not large.exists():
            with replaced_whole(large) as scratch:
                speed.scale_up(index.folder, scratch, copies)
        report["timed_sentences"] = copies * len(units)
        report["queries"] = speed.query_times(Index(large, nlp), [*asked, *BROAD_QUERIES])
    srsly.write_json(output / "report.json", report)
