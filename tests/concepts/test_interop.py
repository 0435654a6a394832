import sys
from types import SimpleNamespace

import pytest
import spacy
from spacy.tokens import Token

from hicon_spacy import Concept, HiconError, to_networkx
from hicon_spacy.concepts.annotation import PATHS
from hicon_spacy.concepts.interop import domains_named
from hicon_spacy.records import read_token

TEXT = "Ann looked at the bank and the pasta."
DOG = Concept("wn:dog.n.01", "dog")


def use_wordnet(monkeypatch, synset):
    corpus = SimpleNamespace(wordnet=SimpleNamespace(synset=synset))
    monkeypatch.setitem(sys.modules, "nltk.corpus", corpus)


def with_domains(*domains):
    config = {"components": {"concept_pyramid": {"domains": list(domains)}}}
    return spacy.load("en_hicon", config=config)


def readings(token):
    return [path[0].id for path in token._.concepts]


@pytest.fixture
def wordnet():
    wordnet = pytest.importorskip("nltk.corpus").wordnet
    try:
        wordnet.ensure_loaded()
    except LookupError:
        pytest.skip("NLTK's WordNet data is not installed")
    return wordnet


@pytest.fixture
def spacy_wordnet(monkeypatch, tmp_path):
    """Stands in for the package, and for NLTK."""
    domains = {"bank.n.01": ["geology"], "bank.n.03": ["geology", "sport"]}
    (tmp_path / "domains.txt").write_text("00000001-n\tgeology sport\n")
    module = SimpleNamespace(
        wordnet_domains_path=lambda: str(tmp_path / "domains.txt"),
        get_domains_for_synset=lambda name: domains.get(name, []),
    )
    monkeypatch.setitem(sys.modules, "spacy_wordnet.wordnet_domains", module)
    use_wordnet(monkeypatch, lambda name: name)
    domains_named.cache_clear()
    Token.set_extension("wordnet", default=True, force=True)
    yield
    Token.remove_extension("wordnet")
    domains_named.cache_clear()


def test_synset_asks_nltk_by_name(monkeypatch):
    use_wordnet(monkeypatch, lambda name: f"Synset({name})")
    assert DOG.synset() == "Synset(dog.n.01)"


def test_synset_without_nltk_or_its_data(monkeypatch):
    use_wordnet(monkeypatch, {}.__getitem__)
    with pytest.raises(HiconError, match="nltk.downloader wordnet"):
        DOG.synset()
    monkeypatch.setitem(sys.modules, "nltk.corpus", None)
    with pytest.raises(HiconError, match=r"\[interop\]"):
        DOG.synset()
    assert Concept("wd:Q312", "Apple").synset() is None


def test_synsets_are_nltks(nlp, wordnet):
    concepts = {concept for token in nlp(TEXT) for path in token._.concepts for concept in path}
    assert len(concepts) > 20
    assert all(f"wn:{c.synset().name()}" == c.id for c in concepts if c.id.startswith("wn:"))


def test_to_networkx(nlp):
    networkx, doc = pytest.importorskip("networkx"), nlp(TEXT)
    graph, path = to_networkx(doc[7]._.concepts), doc[7]._.concepts[0]
    assert networkx.shortest_path(graph, path[0].id, path[-1].id) == [c.id for c in path]
    assert graph.nodes[path[0].id] == {"name": "pasta"}
    assert graph.edges == to_networkx(doc[7]).edges == to_networkx(doc[6:]).edges
    assert set(graph) < set(to_networkx(doc)) and networkx.is_arborescence(
        to_networkx(doc).reverse()
    )
    assert len(to_networkx(doc[2])) == 0


def test_domains_restrict_the_nouns_that_have_a_reading_in_them(nlp, spacy_wordnet):
    doc, free = with_domains("geology")(TEXT), nlp(TEXT)
    assert sorted(readings(doc[4])) == ["wn:bank.n.01", "wn:bank.n.03"]
    assert sum(read_token(doc[4], PATHS)[2]) == pytest.approx(1)
    assert (readings(doc[0]), readings(doc[7])) == (readings(free[0]), readings(free[7]))


def test_an_unknown_domain(spacy_wordnet):
    with pytest.raises(HiconError, match="no domain 'geolgy'. It has: geology, sport"):
        with_domains("geolgy")(TEXT)


def test_domains_need_spacy_wordnet_first():
    with pytest.raises(HiconError, match="'spacy_wordnet' to run before"):
        with_domains("geology")(TEXT)


@pytest.mark.parametrize("place", [{"before": "concept_pyramid"}, {"last": True}])
def test_beside_the_real_spacy_wordnet(nlp, wordnet, annotations, place):
    pytest.importorskip("spacy_wordnet.wordnet_annotator")
    both = spacy.load("en_hicon")
    both.add_pipe("spacy_wordnet", **place)
    doc = both(TEXT)
    assert annotations(doc) == annotations(nlp(TEXT))
    assert doc[4]._.concepts[0][0].synset() in doc[4]._.wordnet.synsets()


def test_the_real_domains(nlp, wordnet):
    pytest.importorskip("spacy_wordnet.wordnet_annotator")
    both = with_domains("banking")
    both.add_pipe("spacy_wordnet", before="concept_pyramid")
    bank = both(TEXT)[4]
    inside = {f"wn:{own.name()}" for own in bank._.wordnet.wordnet_synsets_for_domain(["banking"])}
    assert set(readings(bank)) == inside & set(readings(nlp(TEXT)[4])) != set()
