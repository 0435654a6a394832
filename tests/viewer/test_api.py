import json
import re
from concurrent.futures import ThreadPoolExecutor
from html import unescape
from threading import Event

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hicon_spacy import HiconError, Index, entails, render
from hicon_spacy.inputs.cutting import PIECE_SIZE
from hicon_spacy.viewer import schemas, workbench
from hicon_spacy.viewer.guard import LARGEST_BODY

JSON = {"Content-Type": "application/json"}
VIOLIN = "They bought a violin."


def error(reply, status):
    assert reply.status_code == status, reply.text
    return schemas.Error(**reply.json()).error


def concept(client, **options):
    return client.ask("annotate", text=VIOLIN, **options).json()["words"][-1]["concept"]["name"]


def test_annotate_gives_what_python_does(client, nlp):
    text = "😀 Renée, who owns a café, gave her children pasta. Tom denied that he sold it."
    answer, doc = client.ask("annotate", text=text).json(), nlp(text)
    for name in ("clauses", "events", "entailments"):
        assert answer[name] == [own.to_dict() for own in doc._.get(name)] != []
    schemas.Annotation(**answer)


def test_the_page_shows_the_picture_of_render(client, nlp):
    reply = client.post("api/annotate", json={"text": VIOLIN}, headers={"Accept": "text/html"})
    assert "h-card" in reply.text
    assert reply.text.encode("ascii", "xmlcharrefreplace").decode() in render(nlp(VIOLIN))


def test_offsets_fit_a_text_of_several_pieces(client):
    paragraph = "Rene\u0301e\u00a0bought a violin.\n\n"
    count = 2 * PIECE_SIZE // len(paragraph)
    answer = client.ask("annotate", text=paragraph * count).json()
    assert len(answer["events"]) == count and len(answer["words"]) == 2 * count
    for word in answer["words"] + [event["predicate"] for event in answer["events"]]:
        assert answer["text"][word["start"] : word["end"]] == word["text"]


def test_requests_at_once_keep_their_own_granularity(client):
    expected = {"fine": "string instrument", None: "musical instrument", "coarse": "artifact"}
    asked = [*expected] * 10
    with ThreadPoolExecutor(6) as pool:
        found = list(pool.map(lambda level: concept(client, granularity=level), asked))
    assert found == [expected[level] for level in asked]


def test_the_vocabulary_does_not_grow(client, served_nlp):
    before = set(served_nlp.vocab.strings)
    for n in range(3):
        text = f"Zorb{n}a bought some quux{n}berries."
        assert client.ask("annotate", text=text).json()["events"][0]["lemma"] == "buy"
        assert client.ask("entails", premise=text, hypothesis=text).json()["score"] > 0.9
        assert client.ask("search", query=f"Zorb{n}b bought what").json()["total"] == 0
        assert client.ask("search", query=f"quux{n}").status_code == 422
    assert set(served_nlp.vocab.strings) == before


def test_entails(client, nlp):
    pair = {"premise": "Ann bought a poodle.", "hypothesis": "Ann has a dog."}
    answer = client.ask("entails", **pair).json()
    assert answer == entails(nlp, **pair).to_dict()
    assert schemas.Verdict(**answer).label == "entailment"
    assert client.ask("entails", **pair, min_score=1).json()["label"] == "unknown"


def test_graph(client):
    (found,) = schemas.Graph(**client.ask("graph", word="Bought", limit=5).json()).lemmas
    assert found.lemma == "buy" and len(found.outgoing.edges) == 5 < found.outgoing.total
    assert "X acquire Y" in [edge.hypothesis for edge in found.outgoing.edges]
    assert "purchase" in [edge.premise_lemma for edge in found.incoming.edges]
    assert "Did you mean 'steal'" in error(client.ask("graph", word="stael"), 422)


def test_search(client, archive):
    answer = client.ask("search", query="Google bought what").json()
    assert answer == archive.search("Google bought what").to_dict()
    assert [hit.id for hit in schemas.Results(**answer).hits] == ["deal"]
    assert client.ask("search", query="Google bought what", uncertain=True).json()["total"] == 2


def test_the_page_says_what_may_be_wrong_with_a_query(client, archive):
    query = "Google bought a zorblax"
    reply = client.post("api/search", json={"query": query}, headers={"Accept": "text/html"})
    assert "No hits" in reply.text and archive.search(query).notes[0] in unescape(reply.text)


def test_without_an_index_or_the_extra_the_rest_works(serve, monkeypatch):
    monkeypatch.setattr(workbench, "find_spec", lambda name: None)
    client = serve()
    assert "--index DIR" in error(client.ask("search", query="who bought what"), 409)
    assert "'.[explain]'" in error(client.ask("explain", statement="Cats bark."), 409)
    page = client.get("").text
    assert "hicon serve --index DIR" in page and page.count(".[explain]") == 2
    assert concept(client) == "musical instrument"


def test_an_index_may_be_made_while_the_server_runs(serve, nlp, tmp_path):
    client = serve(index=tmp_path / "later")
    assert "does not exist" in error(client.ask("search", query="who bought what"), 409)
    assert not (tmp_path / "later").exists()
    Index(tmp_path / "later", nlp).add([("a", VIOLIN)])
    assert client.ask("search", query="who bought what").json()["total"] == 1


def test_the_base_model_is_loaded_once_and_only_when_asked(serve, reasoners):
    client = serve(base="my/base")
    assert "my/base" in client.get("").text
    assert "no words" in error(client.ask("explain", statement="?!"), 422)
    assert reasoners == []
    assert schemas.Answer(**client.ask("explain", statement="A.").json()).outputs[0] == "A."
    assert client.ask("abduce", before="B.", after="C.").json()["outputs"][:2] == ["B.", "C."]
    assert reasoners == ["my/base"]


def test_a_slow_load_holds_up_nothing_and_a_failed_one_is_tried_again(
    client, reasoners, monkeypatch
):
    started, may_end = Event(), Event()

    def load(nlp, base):
        started.set()
        may_end.wait(60)
        raise HiconError("No connection.")

    with monkeypatch.context() as patch, ThreadPoolExecutor() as pool:
        patch.setattr(workbench, "Reasoner", load)
        waiting = pool.submit(client.ask, "explain", statement="Cats bark.")
        assert started.wait(60) and concept(client) and not waiting.done()
        may_end.set()
        assert error(waiting.result(), 409) == "No connection."
    assert client.ask("explain", statement="Cats bark.").ok


def test_a_bug_gives_json_and_frees_the_pipeline(client, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(workbench, "annotation_of", lambda *_: {}["secret"])
        message = error(client.ask("annotate", text=VIOLIN, granularity="coarse"), 500)
    client.close()  # the server ends the connection
    assert "secret" not in message and concept(client) == "musical instrument"


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (b'{"text": ', "not valid JSON"),
        (b"[1]", "must be a JSON object"),
        (b"", "must be a JSON object"),
        (b"{}", "text: Field required"),
        (b'{"text": 5}', "text: Input should be a valid string"),
        (b'{"text": " "}', "text: must not be blank"),
        (rb'{"text": "a \ud800"}', "text: Input should be a valid string"),
        (b'{"text": "a", "file": "notes.txt"}', "file: Extra inputs"),
        (b'{"text": "a", "granularity": "huge"}', "'coarse', 'medium' or 'fine'"),
        (b'{"text": "%b"}' % (b"a " * 25_001), "50,002 characters are more than the limit"),
    ],
    ids=range(10),
)
def test_a_bad_body_gets_a_short_message(client, body, message):
    found = error(client.post("api/annotate", data=body, headers=JSON), 422)
    assert message in found and len(found) < 200


@given(st.sampled_from(["annotate", "entails", "graph", "search"]), st.text(max_size=30))
def test_any_text_gets_an_answer_or_a_reason(client, name, text):
    fields = {"annotate": ["text"], "entails": ["premise", "hypothesis"], "graph": ["word"]}
    body = dict.fromkeys(fields.get(name, ["query"]), text)
    reply = client.post(f"api/{name}", json=body, headers={"Accept": "text/html"})
    assert reply.ok or error(reply, 422)


def test_size_is_limited_with_and_without_a_declared_length(client):
    def body(size):
        return b'{"text": "Ann slept."}'.ljust(size)

    for sent in (bytes, lambda data: iter([data[:1000], data[1000:]])):
        assert client.post("api/annotate", data=sent(body(LARGEST_BODY)), headers=JSON).ok
        reply = client.post("api/annotate", data=sent(body(LARGEST_BODY + 1)), headers=JSON)
        assert "1,000,000 bytes" in error(reply, 413)
    assert len(json.dumps("😀" * schemas.LONGEST_TEXT)) < LARGEST_BODY


@pytest.mark.parametrize("host", ["other.example", "localhost.other.example:80", "[", ""])
def test_other_host_names_are_refused(client, host):
    assert "host name" in error(client.get("", headers={"Host": host}), 400)


@pytest.mark.parametrize("host", ["localhost:9", "LOCALHOST", "127.0.0.1:9", "[::1]:9"])
def test_a_forwarded_port_works(client, host):
    headers = {"Host": host, "Origin": f"http://{host}"}
    assert client.post("api/annotate", json={"text": VIOLIN}, headers=headers).ok


@pytest.mark.parametrize("origin", ["https://other.example", "null", "http://127.0.0.1:9"])
def test_other_sites_are_refused(client, origin):
    for method in ("POST", "OPTIONS"):
        reply = client.request(method, "api/annotate", json={}, headers={"Origin": origin})
        assert error(reply, 403) and "Access-Control-Allow-Origin" not in reply.headers


def test_what_a_plain_form_can_send_is_refused(client):
    for headers in ({}, {"Content-Type": "text/plain"}):
        reply = client.post("api/annotate", data=b'{"text": "a"}', headers=headers)
        assert "application/json" in error(reply, 415)


def test_only_the_page_and_its_files_are_served(client):
    for path in ("docs", "redoc", "static/", "static/%2e%2e/app.py", "static/%00"):
        assert "/openapi.json" in error(client.get(path), 404)
    assert error(client.get("api/annotate"), 405)
    page = client.get("")
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    linked = re.findall(r'(?:href|src)="([^#"]+)"', page.text)
    assert len(linked) > 3 and all(client.get(path).ok for path in linked)


def test_every_example_of_the_openapi_description_works(client, reasoners):
    description = client.get("openapi.json").json()
    assert len(description["paths"]) == 6
    for path, methods in description["paths"].items():
        reference = methods["post"]["requestBody"]["content"]["application/json"]["schema"]["$ref"]
        asked = description["components"]["schemas"][reference.split("/")[-1]]
        body = {name: asked["properties"][name]["examples"][0] for name in asked["required"]}
        promised = methods["post"]["responses"]["200"]["content"]["application/json"]["schema"]
        getattr(schemas, promised["$ref"].split("/")[-1])(**client.post(path[1:], json=body).json())


def test_the_request_in_the_guide(client, root):
    guide = (root / "docs" / "page.md").read_text("utf8")
    path, body, answer = re.search(
        r"curl \S+/(api/\w+).*?-d '(.*?)'\n(.*?)\n", guide, re.S
    ).groups()
    assert client.post(path, data=body, headers=JSON).json() == json.loads(answer)
