"""One measurement in a new process: `python probes.py NAME`, with JSON in and out.

It imports little at the top, so that a peer pays for none of our code, and so that a command's peak
memory, which starts at that of its parent, is its own.
"""

import http.client
import json
import os
import re
import resource
import statistics
import subprocess
import sys
import time
from importlib import metadata
from pathlib import Path
from typing import Any

Figures = dict[str, float]
HICON = (sys.executable, "-P", "-m", "hicon_spacy")
WARM_UP, PEER_BATCH, TEXTS_AT_ONCE = 20, 16, 20
MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10  # in the unit of ru_maxrss


def pipe(model: str, is_ours: bool, texts: list[str]) -> Figures:
    nlp, _ = _loaded(model, is_ours)
    ready, started, tokens, reading = time.time(), time.perf_counter(), 0, 0.0
    for doc in nlp.pipe(texts):
        tokens += len(doc)
        before = time.perf_counter()
        _read(doc, is_ours)
        reading += time.perf_counter() - before
    seconds = time.perf_counter() - started
    return {"tokens": tokens, "seconds": seconds, "reading_seconds": reading, "ready_at": ready}


def latency(model: str, is_ours: bool, sentences: list[str]) -> Figures:
    nlp, _ = _loaded(model, is_ours)
    times = [1000 * _call(nlp, is_ours, sentence) for sentence in sentences][WARM_UP:]
    return {"mean": statistics.fmean(times), "median": statistics.median(times)}


def load(model: str, is_ours: bool, sentence: str) -> Figures:
    nlp, seconds = _loaded(model, is_ours)
    return {
        "seconds": seconds,
        "with_sentence": seconds + _call(nlp, is_ours, sentence),
        "has_torch": "torch" in sys.modules,
    }


def components(model: str, texts: list[str]) -> Figures:
    """The seconds of each."""
    nlp, _ = _loaded(model, True)
    steps = {"tokenizer": nlp.tokenizer, **dict(nlp.pipeline)}
    seconds = dict.fromkeys(steps, 0.0)
    for start in range(0, len(texts), TEXTS_AT_ONCE):
        batch = texts[start : start + TEXTS_AT_ONCE]
        for name, step in steps.items():
            started = time.perf_counter()
            batch = list(step.pipe(batch) if hasattr(step, "pipe") else map(step, batch))
            seconds[name] += time.perf_counter() - started
    return seconds


def entails(model: str, pairs: list[list[str]]) -> Figures:
    from hicon_spacy import entails_many

    nlp, _ = _loaded(model, True)
    return _judging(lambda own: [v.label for v in entails_many(nlp, own)], pairs)


def cross_encoder(model: str, pairs: list[list[str]]) -> Figures:
    from hicon_spacy.training.nli import Teacher

    return _judging(Teacher(model, batch=PEER_BATCH), pairs)


def command(arguments: list[str]) -> Figures:
    started = time.time()
    subprocess.run([*HICON, *arguments], check=True, stdout=subprocess.DEVNULL)
    return {"started_at": started, "seconds": time.time() - started, **_used_by_children()}


def serve(model: str, requests: str) -> Figures:
    """`requests` names a file with a line of JSON for each: its path and its fields."""
    arguments = [*HICON, "serve", "--port", "0", "--model", model]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as server:
        try:
            if not (address := re.search(r"//(.+)/", next(server.stdout or iter(()), ""))):
                sys.exit("The server did not start.")
            connection, started = http.client.HTTPConnection(address[1]), time.perf_counter()
            with Path(requests).open(encoding="utf8") as lines:
                for path, fields in map(json.loads, lines):
                    _post(connection, path, fields)
            seconds = time.perf_counter() - started
        finally:
            server.terminate()
    return {"seconds": seconds, **_used_by_children()}


def _loaded(model: str, is_ours: bool) -> tuple[Any, float]:
    import catalogue
    import spacy

    if not is_ours:  # spaCy would import our components for any pipeline
        points = (own for package in metadata.distributions() for own in package.entry_points)
        others = (own for own in points if not own.module.startswith("hicon_spacy"))
        catalogue.AVAILABLE_ENTRY_POINTS = metadata.EntryPoints(others)
    started = time.perf_counter()
    return spacy.load(model), time.perf_counter() - started


def _read(doc: Any, is_ours: bool) -> None:
    """Work that is put off until it is read counts too."""
    if is_ours:
        "".join(entailment.text for entailment in doc._.entailments)


def _call(nlp: Any, is_ours: bool, sentence: str) -> float:
    started = time.perf_counter()
    _read(nlp(sentence), is_ours)
    return time.perf_counter() - started


def _judging(judge: Any, pairs: list[list[str]]) -> Figures:
    judge([("It rained.", "It was wet.")])  # loading is not timed
    timed, started = list(map(tuple, pairs)), time.perf_counter()
    return {"pairs": len(judge(timed)), "seconds": time.perf_counter() - started}


def _post(connection: http.client.HTTPConnection, path: str, fields: dict[str, str]) -> None:
    connection.request("POST", path, json.dumps(fields), {"Content-Type": "application/json"})
    response = connection.getresponse()
    answer = response.read()
    if response.status != http.HTTPStatus.OK:
        sys.exit(f"{path} answered {fields} with {response.status}: {answer.decode()}")


def _used_by_children() -> Figures:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return {
        "processor_seconds": used.ru_utime + used.ru_stime,
        "peak_mb": used.ru_maxrss / MEGABYTE,
    }


if __name__ == "__main__":
    figures = globals()[sys.argv[1]](**json.load(sys.stdin))
    print(json.dumps({"processor_seconds": sum(os.times()[:2]), **figures}))
