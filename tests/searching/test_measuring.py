import pytest

from hicon_spacy import Index
from hicon_spacy.evaluation.search import relevance, reuters, speed
from hicon_spacy.storage.tsv import read_rows


def test_baselines_rank_the_sentences_that_hits_name(nlp, tmp_path):
    (tmp_path / "test").mkdir()
    wire = "ACME &lt;ACM> GROWS\n  Acme Corp bought\n  a horse.\n      Ann bought a cow. It died.\n"
    (tmp_path / "test" / "7").write_text(wire)
    (article,) = articles = reuters.read_articles(tmp_path, "test")
    assert article.text == "ACME GROWS\n\nAcme Corp bought a horse.\n\nAnn bought a cow. It died."
    index = Index(tmp_path / "index", nlp)
    index.add(articles)
    (keys,) = relevance.searched(index, ["who bought what"]).values()
    texts = dict(reuters.sentences_in(nlp, articles))
    assert [texts[key] for key in keys] == ["Acme Corp bought a horse.", "Ann bought a cow."]


def test_scores():
    labels = {("a", "1"): True, ("a", "2"): False, ("a", "3"): True, ("b", "1"): True}
    ranking = {"a": ["1", "2", "9"], "b": []}
    found = relevance.scored(ranking, labels)
    assert (found["wrong_hits"], found["precision_at_10"], found["pooled_recall"]) == (
        2,
        0.05,
        0.25,
    )
    assert found["precision"] == pytest.approx(1 / 3)
    assert relevance.unlabelled({"ours": ranking}, labels) == [("a", "9")]


def test_a_scaled_index_has_each_hit_in_each_copy(index, nlp, tmp_path):
    speed.scale_up(index.folder, tmp_path / "large", 3)
    small, large = (
        own.search("who acquired what") for own in (index, Index(tmp_path / "large", nlp))
    )
    assert large.total == 3 * small.total
    assert small.distinct["who"] < large.distinct["who"] < 3 * small.distinct["who"]


def test_each_labelled_query_is_understood(index, root):
    queries = read_rows(root / "assets" / "search_queries.tsv", lambda row: row["query"])
    labels = relevance.read_labels(root / "assets" / "search_labels.tsv")
    assert {query for query, _ in labels} == {index.search(own).query for own in queries}
