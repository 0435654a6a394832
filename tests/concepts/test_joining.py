from hypothesis import given
from hypothesis import strategies as st

from hicon_spacy.concepts.concept import ROOT
from hicon_spacy.concepts.taxonomy import Entry, Taxonomy
from hicon_spacy.concepts.wikidata.item import Item
from hicon_spacy.concepts.wikidata.joining import MAX_STEPS, is_linked, join

PARENTS = {
    "place": ROOT, "city": "place", "port": "city", "Paris": "city", "group": ROOT,
    "company": "group", "phone": ROOT, "series": ROOT,
}  # fmt: skip
LINKS = {"Q1": "city", "Q2": "company", "Q3": "phone", "Q4": "series", "Q5": ROOT, "Q6": "port"}
TREE = Taxonomy.empty().extended(
    [Entry(ROOT, "entity", None), *(Entry(name, name, above) for name, above in PARENTS.items())],
    {f"wd:{qid}": concept for qid, concept in (LINKS | {"Q90": "Paris"}).items()},
)


def path(item, *classes):
    items = {own.id: own for own in (item, *classes)}
    tree = TREE.extended(join(items, {item.id: {"Name": 0.9}}, TREE))
    return [tree.name(n) for number, _ in tree.of_name("name") for n in tree.path(number)[:-1]]


def test_a_path_joins_at_the_first_link():
    town = Item("Q11", "market town", parents=("Q12", "Q1"))
    drift = Item("Q12", "legal person", parents=("Q2",))
    found = path(Item("Q10", "Elmby", types=("Q11",)), town, drift)
    assert found == ["Elmby", "market town", "city", "place"]


def test_a_linked_item_only_gains_names():
    assert is_linked("Q90", TREE) and not is_linked("Q10", TREE)
    assert path(Item("Q90", "Paris, France", types=("Q2",))) == ["Paris", "city", "place"]


def test_types_that_agree_outvote_a_stray_one():
    assert "city" in path(Item("Q10", "Elmby", types=("Q2", "Q1", "Q6")))


def test_a_product_line_is_a_kind_of_its_parent():
    assert path(Item("Q10", "Zed", types=("Q4",), parents=("Q3",))) == ["Zed", "phone"]


def test_a_class_without_a_label_is_passed_over():
    found = path(Item("Q10", "Acme", types=("Q11",)), Item("Q11", "", parents=("Q2",)))
    assert found == ["Acme", "company", "group"]


def test_far_and_empty_links_are_left_out():
    chain = [Item(f"Q{20 + i}", "class", parents=(f"Q{21 + i}",)) for i in range(MAX_STEPS)]
    last = Item(f"Q{20 + MAX_STEPS}", "class", parents=("Q2",))
    assert path(Item("Q10", "Acme", types=("Q21",)), *chain, last)
    assert not path(Item("Q10", "Acme", types=("Q20",)), *chain, last)
    assert not path(Item("Q10", "Acme", types=("Q5",)))


QIDS = st.integers(1, 14).map("Q{}".format)
EDGES = st.lists(QIDS, max_size=3).map(tuple)


@given(st.dictionaries(QIDS, st.tuples(EDGES, EDGES)), st.lists(QIDS))
def test_any_graph_gives_a_tree(graph, wanted):
    items = {qid: Item(qid, qid, (), *edges) for qid, edges in graph.items()}
    tree = TREE.extended(join(items, {qid: {qid: 0.5} for qid in wanted}, TREE))
    assert all(tree.id(tree.path(number)[-1]) == ROOT for number in range(len(tree)))
