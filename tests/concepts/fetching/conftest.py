"""A local server that answers as Wikidata's api.php does. Its items are made up."""

import json
import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from urllib.parse import parse_qsl, urlsplit

import pytest
import spacy

from hicon_spacy.concepts.wikidata import client
from hicon_spacy.concepts.wikidata.settings import Settings

FIRM, PHONE, HUMAN = "Q900000001", "Q900000002", "Q900000003"
LINKS = {FIRM: "wn:company.n.01", PHONE: "wn:telephone.n.01", HUMAN: "wn:person.n.01"}


class Wikidata(ThreadingHTTPServer):
    firm, phone, human = FIRM, PHONE, HUMAN

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/w/api.php"
        self.items, self.redirects, self.requests = {}, {}, []
        self.faults = []  # for the next requests in turn; None lets one through
        self.bad_ids, self.names_bad_id, self.closing = set(), True, Event()

    @staticmethod
    def statement(target, rank="normal", **more):
        value = {"entity-type": "item", "numeric-id": int(target[1:]), "id": target}
        snak = {"snaktype": "value", "datavalue": {"value": value, "type": "wikibase-entityid"}}
        return {"mainsnak": snak, "type": "statement", "rank": rank, **more}

    def add(self, label, *, types=(), parents=(), aliases=(), sitelinks=5, language="en"):
        qid = f"Q{910_000_000 + len(self.items)}"
        claims = {
            kind: [self.statement(own) if isinstance(own, str) else own for own in targets]
            for kind, targets in (("P31", types), ("P279", parents))
            if targets
        }
        terms = [{"language": language, "value": text} for text in (label, *aliases)]
        self.items[qid] = {
            "type": "item",
            "id": qid,
            "labels": {language: terms[0]},
            "aliases": {language: terms[1:]} if aliases else [],
            "claims": claims or [],
            "sitelinks": {f"w{i}wiki": {"title": label} for i in range(sitelinks)} or [],
        }
        return qid

    def asked(self, key):
        return [request[key] for request in self.requests if key in request]

    def wbsearchentities(self, search, limit, **_):
        hits = []
        for qid, item in self.items.items():
            terms = [*item["labels"].values(), *sum(dict(item["aliases"]).values(), [])]
            for term in terms:
                if term["value"].lower().startswith(search.lower()):
                    kind = "label" if term is terms[0] else "alias"
                    match = {"type": kind, "language": term["language"], "text": term["value"]}
                    hits.append({"id": qid, "label": terms[0]["value"], "match": match})
                    break
        return {"searchinfo": {"search": search}, "search": hits[: int(limit)], "success": 1}

    def wbgetentities(self, ids, **_):
        ids, entities = ids.split("|"), {}
        if len(ids) > 50:
            return {"error": {"code": "toomanyvalues", "info": "The limit is 50."}}
        for qid in ids:
            if qid in self.bad_ids or not re.fullmatch(r"Q[1-9]\d*", qid):
                error = {"code": "no-such-entity", "info": "Could not find such an entity"}
                return {"error": error | ({"id": qid} if self.names_bad_id else {})}
            target = self.redirects.get(qid, qid)
            entities[qid] = self.items.get(target, {"id": qid, "missing": ""})
            if target != qid:
                entities[qid] = entities[qid] | {"redirects": {"from": qid, "to": target}}
        return {"entities": entities, "success": 1}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server, query = self.server, dict(parse_qsl(urlsplit(self.path).query))
        server.requests.append(query | {"agent": self.headers["User-Agent"]})
        fault = server.faults.pop(0) if server.faults else None
        if fault == "hang":
            server.closing.wait(5)
        if fault in ("hang", "drop"):
            return
        status, headers, body = fault or (200, {}, getattr(server, query["action"])(**query))
        data = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        for name, value in ({"Content-Length": len(data)} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with Wikidata() as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.closing.set()
        server.shutdown()


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """The client's pauses, on a clock that moves only by them."""
    slept = []
    monkeypatch.setattr(client, "sleep", lambda seconds: seconds and slept.append(seconds))
    monkeypatch.setattr(client, "monotonic", lambda: sum(slept))
    monkeypatch.setattr(client, "_last_request", {})
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return slept


@pytest.fixture
def settings(server, tmp_path):
    return Settings("fetch", server.url, "me@example.org", str(tmp_path / "cache"))


@pytest.fixture(scope="session")
def linked(nlp):
    links = {f"wd:{qid}": concept for qid, concept in LINKS.items()}
    return nlp.get_pipe("concept_pyramid").taxonomy.extended([], links)


@pytest.fixture(scope="session")
def model(linked, tmp_path_factory):
    """The folder of a pipeline that has the links."""
    nlp, folder = spacy.load("en_hicon"), tmp_path_factory.mktemp("linked")
    nlp.get_pipe("concept_pyramid").taxonomy = linked
    nlp.to_disk(folder)
    return folder
