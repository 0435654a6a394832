import time
from contextlib import closing
from dataclasses import replace
from email.utils import formatdate

import pytest

from hicon_spacy import HiconError, __version__
from hicon_spacy.concepts.wikidata import client as module
from hicon_spacy.concepts.wikidata.client import RETRIES, Client
from hicon_spacy.concepts.wikidata.item import Item
from hicon_spacy.concepts.wikidata.settings import Settings

LAGGED = {"error": {"code": "maxlag", "info": "Waiting for all: 9 seconds lagged.", "lag": 9}}


@pytest.fixture
def client(settings):
    with closing(Client(settings)) as client:
        yield client


def get(client, *ids):
    return {qid: entity for batch in client.entities(ids) for qid, entity in batch.items()}


def test_says_who_it_is_and_sends_maxlag(server, client):
    client.search("A&B = C|D")
    request = server.requests[0]
    assert request["agent"].startswith(f"en_hicon/{__version__} (me@example.org) python-requests/")
    assert (request["search"], request["maxlag"], request["format"]) == ("A&B = C|D", "5", "json")


def test_past_the_top_hits_only_whole_names_are_candidates(server, client):
    top = [server.add(f"Zorbex {i}") for i in range(6)][:3]
    hits = [server.add("Zorbex"), server.add("Quill Inc.", aliases=["ZORBEX"])]
    assert client.search("Zorbex") == top + hits
    assert client.search("Nothing") == []


def test_batches_of_fifty_at_the_set_pace(server, settings, pauses):
    ids = [server.add(f"Thing {i}") for i in range(120)]
    with closing(Client(replace(settings, pace=20))) as client:
        assert list(get(client, *ids, *ids)) == ids
    assert [len(asked.split("|")) for asked in server.asked("ids")] == [50, 50, 20]
    assert pauses == [3, 3]


def test_redirects_missing_items_and_malformed_ids(server, client):
    target = server.add("Zorbex")
    server.redirects["Q7"] = target
    found = get(client, "Q7", "Q8", "Q0", "bogus", "Q1|Q2")
    assert {qid: own and own.item.id for qid, own in found.items()} == {"Q7": target, "Q8": None}


@pytest.mark.parametrize("is_named", [True, False])
def test_an_id_that_the_server_rejects_costs_no_other(server, client, is_named):
    ids = [server.add(f"Thing {i}") for i in range(5)]
    server.bad_ids, server.names_bad_id = {ids[3]}, is_named
    assert [qid for qid, entity in get(client, *ids).items() if entity is None] == [ids[3]]


def test_an_id_left_out_of_a_reply_is_asked_for_again(server, client):
    first, second = server.add("One"), server.add("Two")
    server.faults = [(200, {}, server.wbgetentities(first))]
    assert get(client, first, second)[second].item.label == "Two"
    server.faults = [(200, {}, {"entities": [], "success": 1})]
    with pytest.raises(HiconError, match="none of the items"):
        get(client, first)


def test_mul_labels_and_empty_maps(server, client):
    bare = server.add("Zorbex", language="mul", sitelinks=0)
    both = server.add("Zorbex", aliases=["ZBX"], language="mul")
    server.items[both]["labels"]["en"] = {"language": "en", "value": "Zorbex Ltd"}
    found = get(client, bare, both)
    assert found[bare] == (Item(bare, "Zorbex"), 0)
    assert found[both] == (Item(both, "Zorbex Ltd", ("Zorbex", "ZBX")), 5)


def test_only_statements_that_hold_count(server, client):
    old = server.statement("Q6")
    del old["mainsnak"]["datavalue"]["value"]["id"]
    statements = [
        server.statement("Q1", qualifiers=[]),
        server.statement("Q2", "deprecated"),
        server.statement("Q3", qualifiers={"P582": [{"snaktype": "somevalue"}]}),
        server.statement("Q4", qualifiers={"P582": [{"snaktype": "novalue"}]}),
        server.statement("Q5", "preferred"),
        *({"mainsnak": {"snaktype": kind}, "rank": "normal"} for kind in ("somevalue", "novalue")),
        old,
    ]
    qid = server.add("Zorbex", types=statements)
    assert get(client, qid)[qid].item.types == ("Q5", "Q1", "Q4", "Q6")


@pytest.mark.parametrize(
    ("fault", "pause"),
    [
        ((429, {"Retry-After": "17"}, "Too many requests"), 17),
        ((503, {"Retry-After": "soon"}, ""), 5),
        ((502, {}, "<html>"), 5),
        ((200, {"Retry-After": "8"}, LAGGED), 8),
        ((200, {"Retry-After": "1"}, LAGGED), 5),
        ((200, {}, '{"search": [{"id"'), 5),
        ((200, {"Content-Length": 99}, "{}"), 5),
        ("drop", 5),
    ],
)
def test_a_passing_fault_is_waited_out(server, client, pauses, fault, pause):
    qid, server.faults = server.add("Zorbex"), [fault]
    assert (client.search("Zorbex"), pauses) == ([qid], [pause])


def test_retry_after_as_a_date(server, client, pauses):
    server.faults = [(429, {"Retry-After": formatdate(time.time() + 200, usegmt=True)}, "")]
    client.search("Zorbex")
    assert 100 < pauses[0] <= 200


def test_retries_back_off_and_end(server, client, pauses):
    server.faults = [(200, {}, LAGGED)] * 20
    with pytest.raises(HiconError, match="failed 5 times: maxlag"):
        client.search("Zorbex")
    assert (len(server.requests), pauses) == (RETRIES + 1, [5, 10, 20, 40])


def test_time_outs(server, client, monkeypatch):
    monkeypatch.setattr(module, "TIMEOUT", 0.05)
    server.faults = ["hang"] * 20
    with pytest.raises(HiconError, match="no answer within"):
        client.search("Zorbex")


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ((429, {"Retry-After": "3600"}, ""), "pause of 3600 s"),
        ((403, {}, "Set a user-agent"), "403 Forbidden. Give a contact"),
        ((404, {}, ""), "404 Not Found. Check the URL"),
        ((200, {}, "<html>Sign in</html>"), "no JSON"),
        ((200, {}, {"error": {"code": "badvalue", "info": "Unknown action"}}), "Unknown action"),
        ((200, {}, {"warnings": {}}), "unknown shape"),
        ((200, {}, []), "unknown shape"),
    ],
)
def test_a_lasting_fault_is_named_at_once(server, client, pauses, fault, message):
    server.faults = [fault]
    with pytest.raises(HiconError, match=message):
        client.search("Zorbex")
    assert (len(server.requests), pauses) == (1, [])


@pytest.mark.parametrize(
    "wrong",
    [
        {"mode": "on"},
        {"url": "wikidata"},
        {"contact": "a\r\nX: b"},
        {"pace": 0},
        {"url": "http://["},
    ],
)
def test_bad_settings(wrong):
    with pytest.raises(HiconError, match="must"):
        Settings(**wrong)


def test_the_default_pace_is_slower_without_a_contact():
    assert Settings().interval == 6
    assert Settings(contact="me@example.org").interval == 0.5
