import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hicon_spacy import HiconError
from hicon_spacy.concepts.taxonomy import Taxonomy
from hicon_spacy.concepts.wikidata import lookup
from hicon_spacy.concepts.wikidata.cache import cache_file, opened
from hicon_spacy.concepts.wikidata.item import Item
from hicon_spacy.concepts.wikidata.lookup import cached_entries, chances, fetched_entries
from hicon_spacy.concepts.wikidata.replies import Entity

REFUSED = (200, {}, {"error": {"code": "failed", "info": "Search is off."}})


@pytest.fixture
def fetch(linked, settings):
    return lambda *names: fetched_entries(names, linked, settings)


def parents(entries):
    return {entry.name: entry.parent for entry in entries}


def test_climbs_to_the_first_linked_class_and_no_further(server, fetch):
    aside = server.add("concern")
    business = server.add("business", parents=[aside, server.firm])
    maker = server.add("kettle maker", parents=[business])
    server.redirects["Q990000007"] = maker
    firm = server.add("Zorbex", types=["Q990000007", "Q990000008"])
    assert parents(fetch("Zorbex")) == {"Zorbex": f"wd:{maker}", "kettle maker": "wn:company.n.01"}
    assert server.asked("ids") == [firm, "Q990000007|Q990000008", business]


def test_subclass_cycles_end(server, fetch):
    first = server.add("first")
    second = server.add("second", parents=[first])
    server.items[first]["claims"] = {"P279": [server.statement(second), server.statement(first)]}
    server.add("Zorbex", types=[first])
    assert fetch("Zorbex") == []
    assert len(server.asked("ids")) == 3


def test_a_longer_name_does_not_count(server, fetch):
    server.add("Zorbex Holdings", types=[server.firm])
    assert fetch("Zorbex") == []


def test_the_prominent_bearer_is_likeliest(server, fetch):
    server.add("Zorbex", types=["Q4167410"], sitelinks=90)
    server.add("Zorbex", types=[server.human], sitelinks=1)
    server.add("Zorbex Ltd", aliases=["Zorbex"], types=[server.firm], sitelinks=80)
    found = {entry.parent: entry.names["Zorbex"] for entry in fetch("Zorbex")}
    assert found["wn:company.n.01"] > 0.8 > 0.2 > found["wn:person.n.01"]


@given(st.lists(st.tuples(st.sampled_from(["Zorbex", "ZORBEX", "Other"]), st.integers(0, 400))))
def test_chances_leave_room_for_an_unlisted_bearer(hits):
    entities = [Entity(Item(f"Q{i}", label), links) for i, (label, links) in enumerate(hits)]
    found = chances("Zorbex", entities)
    assert set(found) == {entity.item for entity in entities if entity.item.label != "Other"}
    assert sum(found.values()) < 1 and all(chance > 0 for chance in found.values())


def test_answers_are_asked_for_once_until_they_are_old(server, fetch, monkeypatch):
    server.add("Zorbex", types=[server.firm])
    first, asked = fetch("Zorbex", "Nobody", "?", "x" * 999), len(server.requests)
    assert server.asked("search") == ["Zorbex", "Nobody"]
    assert (fetch("Zorbex", "Nobody"), len(server.requests)) == (first, asked)
    monkeypatch.setattr(lookup, "MAX_AGE", -1)
    assert (fetch("Zorbex", "Nobody"), len(server.requests)) == (first, 2 * asked)


@pytest.mark.parametrize("good_calls", range(4))
def test_a_failure_is_not_cached_and_loses_nothing(server, fetch, linked, settings, good_calls):
    maker = server.add("kettle maker", parents=[server.firm])
    server.add("Zorbex", types=[maker, server.human])
    server.add("Quillfone", parents=[server.phone])
    server.faults = [None] * good_calls + [REFUSED]
    with pytest.raises(HiconError, match="Search is off"):
        fetch("Zorbex", "Quillfone")
    assert cached_entries(linked, settings) == []
    assert {"Zorbex", "Quillfone"} <= parents(fetch("Zorbex", "Quillfone")).keys()
    assert len(server.requests) == 4 + 1


def test_the_cache_alone_gives_the_same_entries(server, fetch, linked, settings):
    assert cached_entries(linked, settings) == [] and not Path(settings.cache).exists()
    server.add("Zorbex", types=[server.add("kettle maker", parents=[server.firm])])
    fetched, asked = fetch("Zorbex"), len(server.requests)
    assert (cached_entries(linked, settings), len(server.requests)) == (fetched, asked)
    assert cached_entries(linked, replace(settings, url=f"{server.url}2")) == []


def test_a_damaged_cache_is_named(fetch, settings):
    fetch()
    cache_file(settings).write_text("not a database" * 99)
    with pytest.raises(HiconError, match=r"wikidata-1\.sqlite.*delete the file"):
        fetch("Zorbex")


def test_two_processes_share_a_cache(settings):
    settings = replace(settings, pace=1e6)
    lists = [[f"{letter} {i}" for i in range(30)] for letter in "AB"]
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        list(pool.map(fetched_entries, lists, [Taxonomy.empty()] * 2, [settings] * 2))
    with opened(settings) as cache:
        assert sorted(cache.keys(lookup.DONE)) == sorted(lists[0] + lists[1])
