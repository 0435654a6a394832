"""`hicon serve`."""

from pathlib import Path
from typing import Annotated

import typer

from ..generation.tasks import BASE
from .options import (
    GraphFolder,
    Learned,
    MinScore,
    Model,
    OnlyGraph,
    OnlyKind,
    Rules,
    Terms,
    load_pipeline,
)
from .output import say


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. Any but loopback lets others in.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 8000,
    browse: Annotated[bool, typer.Option("--open", help="Open the page in your browser.")] = False,
    index: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A folder from `hicon index`, to search.")
    ] = None,
    base: Annotated[
        str, typer.Option(help="For explain and abduce, by name or folder. Loaded on first use.")
    ] = BASE,
    min_score: MinScore = None,
    kind: OnlyKind = None,
    terms: Terms = None,
    hypernyms: Learned = None,
    graph: GraphFolder = None,
    only_graph: OnlyGraph = False,
    rules: Rules = None,
    model: Model = "en_hicon",
) -> None:
    """Serve a local page and JSON API for texts, pairs, the graph, search, explain and abduce.

    \b
    Example: hicon serve --open
             hicon serve --index archive.index --port 8080
    """
    from ..viewer.listening import Listener

    with Listener(host, port) as listener:
        from ..viewer.server import make_server
        from ..viewer.workbench import Workbench

        nlp = load_pipeline(
            model,
            terms=terms,
            hypernyms=hypernyms,
            graph=graph,
            only_graph=only_graph,
            rules=rules,
            min_score=min_score,
            kind=kind,
        )
        bench = Workbench(nlp, index=index, base=base)
        server = make_server(bench, listener.names)
        if index and (lack := bench.search_lacks()):
            say(f"hicon: search will not work yet. {lack}")
        if not listener.is_private:
            say("hicon: there is no login. Whoever can reach this port can use the page and index.")
        typer.echo(f"Serving on {listener.url} (Ctrl-C stops it)")
        if browse:
            typer.launch(listener.url)
        server.run([listener.socket])
