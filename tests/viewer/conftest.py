from contextlib import ExitStack, contextmanager
from threading import Thread

import pytest
import requests
import spacy

from hicon_spacy import Answer, Fact, Index
from hicon_spacy.viewer import workbench
from hicon_spacy.viewer.listening import Listener
from hicon_spacy.viewer.server import make_server

MARKUP = """<img src=x onerror=alert(1)> "><script>alert(2)</script> {{ 7*7 }} &amp;"""
ARCHIVE = {
    "deal": "Google bought YouTube.",
    "rumour": "Google may buy Twitter.",
    MARKUP: f"😀 Ann bought a violin at the shop {MARKUP}",
}


class Client(requests.Session):
    def __init__(self, url):
        super().__init__()
        self.url, self.trust_env = url, False

    def request(self, method, url, **options):
        return super().request(method, self.url + url, **{"timeout": 120} | options)

    def ask(self, name, **fields):
        return self.post(f"api/{name}", json=fields)


@contextmanager
def serving(nlp, **options):
    with Listener("127.0.0.1", 0) as listener, Client(listener.url) as client:
        server = make_server(workbench.Workbench(nlp, **options), listener.names)
        thread = Thread(target=server.run, args=([listener.socket],), daemon=True)
        thread.start()
        try:
            yield client
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture(scope="session")
def markup():
    return MARKUP


@pytest.fixture(scope="session")
def served_nlp():
    """The servers' own, since a memory zone must not meet another test's Docs."""
    return spacy.load("en_hicon")


@pytest.fixture(scope="session")
def archive(nlp, tmp_path_factory):
    index = Index(tmp_path_factory.mktemp("viewer") / "archive", nlp)
    index.add(ARCHIVE.items())
    return index


@pytest.fixture(scope="module")
def client(served_nlp, archive):
    with serving(served_nlp, index=archive.folder) as client:
        yield client


@pytest.fixture
def serve(served_nlp):
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(serving(served_nlp, **options))


@pytest.fixture
def reasoners(monkeypatch):
    """The base models that were loaded, by a stand-in that repeats what it is given."""
    loaded = []

    class Echo:
        def __init__(self, nlp, base):
            loaded.append(base)

        def explain(self, *texts):
            return Answer([*texts, "One.", "Two."][:3], [Fact(texts[0], "a", "is a", "b", "wn")])

        abduce = explain

    monkeypatch.setattr(workbench, "Reasoner", Echo)
    monkeypatch.setattr(workbench, "find_spec", lambda name: True)
    return loaded
