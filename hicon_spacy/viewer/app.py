"""The routes: the page, its files, and the API."""

from collections.abc import Callable, Collection
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.staticfiles import StaticFiles

from .. import __version__
from ..errors import HiconError
from . import schemas
from .annotation import Record
from .guard import LARGEST_BODY, TOO_LARGE, Guard, refusal
from .templating import STATIC, filled
from .workbench import Unavailable, Workbench

HTML = "text/html"
DESCRIPTION = (
    f"What follows from English text. A request is a JSON object of at most {LARGEST_BODY:,} "
    f"bytes. With `Accept: {HTML}`, the answer is the fragment that the page shows."
)
ERRORS = {
    400: "The host name is not this server's, or the body cannot be read.",
    403: "The request comes from another web site.",
    409: "The server lacks the index, the extra, the base model or another file.",
    413: TOO_LARGE,
    415: "The body is not declared as JSON.",
    422: "A field is missing, unknown, too long or otherwise unusable.",
}
NOT_FOUND = "There is nothing here. The page is at /, and /openapi.json describes the API."
MOST_FAULTS, LONGEST_FAULT = 5, 200


def make_app(bench: Workbench, names: Collection[str] = ()) -> FastAPI:
    """`names` are the host names to answer to, besides localhost."""
    app = FastAPI(
        title="en_hicon",
        version=__version__,
        description=DESCRIPTION,
        # These two pages load their scripts from the internet.
        docs_url=None,
        redoc_url=None,
        exception_handlers={
            HiconError: _on_mistake,
            OSError: _on_mistake,
            RequestValidationError: _on_invalid,
            HTTPException: _on_http_error,
            Exception: _on_bug,
        },
    )
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=LARGEST_BODY)
    app.add_middleware(Guard, names=names)
    app.mount("/static", StaticFiles(directory=STATIC))

    @app.get("/", include_in_schema=False)
    def page() -> Response:
        return HTMLResponse(filled("page", bench=bench))

    def route(name: str, answer: type[schemas.Schema]) -> Callable[..., Any]:
        responses: dict[int | str, Record] = {
            status: {"model": schemas.Error, "description": text} for status, text in ERRORS.items()
        }
        responses[200] = {"model": answer, "content": {HTML: {"schema": {"type": "string"}}}}
        return app.post(f"/api/{name}", operation_id=name, responses=responses)

    @route("annotate", schemas.Annotation)
    def annotate(asked: schemas.AnnotateRequest, request: Request) -> Response:
        """The clauses, events, entailments and concepts of a text."""
        return _reply(request, "annotate", bench.annotate(**dict(asked)))

    @route("entails", schemas.Verdict)
    def entails(asked: schemas.EntailsRequest, request: Request) -> Response:
        """Whether the hypothesis follows from the premise, and why."""
        return _reply(request, "entails", bench.entails(**dict(asked)))

    @route("graph", schemas.Graph)
    def graph(asked: schemas.GraphRequest, request: Request) -> Response:
        """What follows from a verb or a state, and what leads to it."""
        return _reply(request, "graph", bench.graph(**dict(asked)))

    @route("search", schemas.Results)
    def search(asked: schemas.SearchRequest, request: Request) -> Response:
        """The sentences of the server's index from which the query follows."""
        return _reply(request, "search", bench.search(**dict(asked)))

    @route("explain", schemas.Answer)
    def explain(asked: schemas.ExplainRequest, request: Request) -> Response:
        """Why a statement makes no sense. The first call may download the base model."""
        return _reply(request, "generated", bench.explain(**dict(asked)))

    @route("abduce", schemas.Answer)
    def abduce(asked: schemas.AbduceRequest, request: Request) -> Response:
        """What happened between two observations. The first call may download the base model."""
        return _reply(request, "generated", bench.abduce(**dict(asked)))

    return app


def _reply(request: Request, template: str, answer: Record) -> Response:
    if request.headers.get("accept") == HTML:
        return HTMLResponse(filled(template, answer=answer))
    return JSONResponse(answer)


async def _on_mistake(_: Request, error: HiconError | OSError) -> Response:
    return refusal(409 if isinstance(error, Unavailable | OSError) else 422, str(error))


async def _on_invalid(_: Request, error: RequestValidationError) -> Response:
    """FastAPI's own answer repeats the whole input."""
    faults = (_fault(own)[:LONGEST_FAULT] for own in error.errors()[:MOST_FAULTS])
    return refusal(422, " ".join(faults).encode(errors="replace").decode())


def _fault(fault: Record) -> str:
    place = ".".join(map(str, fault["loc"][1:]))
    if fault["type"] == "json_invalid":
        return f"The body is not valid JSON, at character {place}."
    if not place:
        return "The body must be a JSON object."
    if fault["type"] == "string_too_long":
        size, most = len(fault["input"]), fault["ctx"]["max_length"]
        return f"{place}: {size:,} characters are more than the limit of {most:,}."
    return f"{place}: {fault['msg'].removeprefix('Value error, ')}."


async def _on_http_error(_: Request, error: HTTPException) -> Response:
    message = {404: NOT_FOUND, 413: TOO_LARGE}.get(error.status_code, f"{error.detail}.")
    response = refusal(error.status_code, message)
    response.headers.update(error.headers or {})
    return response


async def _on_bug(_: Request, __: Exception) -> Response:
    return refusal(500, "en_hicon failed on this request. The server's terminal shows where.")
