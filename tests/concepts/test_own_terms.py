import json

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

from hicon_spacy import HiconError
from hicon_spacy.concepts import own_terms
from hicon_spacy.concepts.taxonomy import Entry, Taxonomy

TREE = Taxonomy.empty().extended(
    [
        Entry("wn:entity.n.01", "entity", None),
        Entry("wn:drug.n.01", "drug", "wn:entity.n.01", {"drug": 5}),
        Entry("wn:food.n.01", "food", "wn:entity.n.01", {"food": 1, "drug": 1}),
        Entry("wn:fruit.n.01", "fruit", "wn:food.n.01", {"fruit": 1}),
        Entry("wn:fig.n.01", "fig", "wn:fruit.n.01", {"fig": 1}),
        Entry("wd:Q2", "Acme", "wn:entity.n.01", names={"Acme": 1}),
    ],
    {"wd:Q1": "wn:drug.n.01"},
)
DRUGS = {
    "apixaban": ["apixaban > blood thinner > drug > entity"],
    "blood thinner": ["blood thinner > drug > entity"],
}
SKOS = "http://www.w3.org/2004/02/skos/core#"
TURTLE = f"""@prefix skos: <{SKOS}> . @prefix : <urn:x:> .
:all a skos:ConceptScheme ; skos:prefLabel "Everything" .
:a a skos:Concept ; skos:prefLabel "apixabán"@es, "apixaban"@en-GB ;
    skos:altLabel "Éliquis", "pastilla"@es ; skos:hiddenLabel "apixiban"@en .
:b skos:prefLabel "blood thinner" ; skos:narrower :a ;
    skos:broadMatch <http://www.wikidata.org/entity/Q1>, <http://www.wikidata.org/entity/Q99> .
"""


@pytest.fixture(scope="module")
def component():
    return spacy.blank("en").add_pipe("concept_pyramid")


@pytest.fixture
def pyramid(component):
    component.taxonomy = TREE
    return component


@pytest.fixture
def add(pyramid, tmp_path):
    def add(text, name="terms.csv", encoding="utf8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return {term: names(paths) for term, paths in pyramid.add_terms(tmp_path / name).items()}

    return add


def names(paths):
    return [" > ".join(map(str, path)) for path in paths]


@pytest.mark.parametrize("encoding", ["utf8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "term,parent\napixaban,blood thinner\nblood thinner,drug\n",
        "blood thinner\twn:drug.n.01\r\napixaban\tBlood-Thinners",
        'Our drugs, by José;;\n\n PARENT ;Term;Notes\n;;\nwd:Q1; "blood thinner";a, b, c\n'
        "Blood Thinner;apixaban\n",
        "sep=,\nTerm,Parent\napixaban,blood thinner\nTerm,Parent\nblood thinner,Drugs,\n",
    ],
)
def test_tables_as_users_save_them(add, text, encoding):
    assert add(text, encoding=encoding) == DRUGS


def test_ids_and_synonyms(add, pyramid):
    add('id,term,parent,synonyms\n7,statin,drug,"lipid pill, 1,2-statin"\n,simva,7,zocor|S\n')
    assert [own.id for own in pyramid.paths("Zocor")[0][:2]] == ["user:simva", "7"]
    assert pyramid.paths("1,2-statin") == pyramid.paths("lipid pills") == pyramid.paths("7")


def test_parents_from_earlier_files_names_and_the_root(add, pyramid):
    add("fig,drug\nthing,\n")
    added = pyramid.add_terms([("figlet", "fig"), ("lab", "ACME"), ("part", "thing"), ("x", None)])
    assert [names(paths) for paths in added.values()] == [
        ["figlet > fig > drug > entity"],
        ["lab > Acme > entity"],
        ["part > thing > entity"],
        ["x > entity"],
    ]


def test_several_parents_give_several_readings(add):
    found = add("khat,drug\nkhat,fruit\nkhat,drug\nkhat,\n")
    assert found == {"khat": ["khat > drug > entity", "khat > fruit > food > entity"]}


def test_an_id_moves_its_concept_with_all_below(add, pyramid):
    add("wn:fruit.n.01,drug\n")
    assert names(pyramid.paths("fig")) == ["fig > fruit > drug > entity"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("term,parent\na,drug\n\nb,zzz\n", "terms.csv, line 4: the parent 'zzz' of 'b' is unknown"),
        ("a,wn:drug.n.09\n", "line 1: the parent 'wn:drug.n.09'"),
        ("wn:drug.n.09,food\n", "line 1: there is no concept"),
        ("x,drug\na,b\nb,a\n", "line 2: 'a' is in a cycle: a > b > a"),
        ("a,drug\na,b\nb,a\n", "line 2: 'a' is in a cycle"),
        ("wn:food.n.01,fig\n", "line 1: .* cycle: wn:food.n.01 > wn:fig.n.01 > wn:fruit.n.01 > wn"),
        ("wn:fig.n.01,drug\nwn:fig.n.01,food\n", "line 2: .* only one parent"),
        ("id,term,parent\n1,a,drug\n2,a,food\n3,b,a\n", "line 4: 'a' may be 1 or 2"),
        ("a,drug\n,drug\n", "line 2: the term is empty"),
        ("a,drug\nb, c,drug\n", "line 2: more than 2 columns"),
        ('a,drug\n"b,drug\nc,drug\n', "line 2: .* quotes"),
        ("term,fruit\na,drug\n", "expected the columns term and parent"),
        ("a\nb\n", "expected the columns"),
        ("term,parent\n", "no terms"),
        ("".join(f"t{i + 1},t{i}\n" for i in range(120)) + "t0,\n", "line 100: .* 100 steps"),
    ],
)
def test_an_error_names_the_row_and_changes_nothing(add, pyramid, text, message):
    before = pyramid.to_bytes()
    with pytest.raises(HiconError, match=message):
        add(text)
    assert pyramid.to_bytes() == before


def test_bad_pairs_and_too_many(pyramid, monkeypatch):
    with pytest.raises(HiconError, match="pair 1: expected a term and its parent"):
        pyramid.add_terms(("ab", "cd"))
    monkeypatch.setattr(own_terms, "MAX_TERMS", 2)
    with pytest.raises(HiconError, match="pair 3: past the limit"):
        pyramid.add_terms((f"t{i}", "drug") for i in range(10**9))


@given(st.lists(st.integers(0, 99), min_size=1, max_size=20), st.randoms())
def test_any_tree_in_any_order(component, choices, random):
    parents = {f"t{i}": f"t{own % i}" if i else "drug" for i, own in enumerate(choices)}
    pairs = random.sample(list(parents.items()), len(parents))
    component.taxonomy = TREE
    found = component.add_terms(pairs)
    assert {term: path[1].name for term, (path,) in found.items()} == parents


@pytest.mark.parametrize(
    ("syntax", "name", "encoding"),
    [
        ("turtle", "a.ttl", "utf8"),
        ("turtle", "a.skos", "utf-16"),
        ("nt", "a.nt", "utf8"),
        ("xml", "a.rdf", "utf-8-sig"),
        ("pretty-xml", "a.txt", "utf-16"),
        ("json-ld", "a.jsonld", "utf8"),
    ],
)
def test_skos(add, pyramid, syntax, name, encoding):
    from rdflib import Graph

    assert add(Graph().parse(data=TURTLE).serialize(format=syntax), name, encoding) == DRUGS
    assert pyramid.paths("eliquis")[0][0].id == pyramid.paths("apixiban")[0][0].id == "urn:x:a"
    assert not pyramid.paths("pastilla") and not pyramid.paths("Everything")


def test_an_ill_formed_note_is_passed_over(add, caplog):
    note = ':a skos:note "soon"^^<http://www.w3.org/2001/XMLSchema#date> .'
    assert add(TURTLE + note, "a.ttl") == DRUGS and not caplog.records


def test_an_exact_match_places_a_top_concept(add):
    assert add(TURTLE.replace("broadMatch", "exactMatch"), "a.ttl") == DRUGS


@pytest.mark.parametrize(
    ("more", "message"),
    [
        (":b skos:broader :a .", "a.ttl, <urn:x:a>: 'apixaban' is in a cycle"),
        (":b skos:broader :c .", "<urn:x:b>: the parent 'urn:x:c'"),
        (":b skos:narrower :c .", "<urn:x:b>: the narrower <urn:x:c>"),
        (':c skos:prefLabel "chose"@fr .', "<urn:x:c>: no skos:prefLabel in English"),
        (":c :d", "a.ttl: cannot be read as turtle"),
    ],
)
def test_skos_errors(add, more, message):
    with pytest.raises(HiconError, match=message):
        add(TURTLE + more, "a.ttl")


@pytest.mark.parametrize("where", ["top", "list", "import", "term"])
def test_json_ld_reads_no_other_file(add, tmp_path, where):
    (other := tmp_path / "context.json").write_text(json.dumps({"@context": {"@vocab": SKOS}}))
    uri = other.as_uri()
    context = {
        "top": uri,
        "list": [{}, [uri]],
        "import": {"@import": uri},
        "term": {"prefLabel": {"@id": SKOS + "prefLabel", "@context": uri}},
    }[where]
    with pytest.raises(HiconError, match="never fetched"):
        add(json.dumps({"@context": context, "@id": "urn:x:a", "prefLabel": "a"}), "a.jsonld")


def test_xml_entities_must_be_plain_text(add, tmp_path):
    (other := tmp_path / "label.txt").write_text("outside")
    xml = f"""<!DOCTYPE rdf:RDF [<!ENTITY label {{}}>]>
    <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:skos="{SKOS}">
    <skos:Concept rdf:about="a"><skos:prefLabel>&label;</skos:prefLabel></skos:Concept></rdf:RDF>"""
    assert add(xml.format('"inside"'), "a.rdf") == {"inside": ["inside > entity"]}
    for entity in (f'SYSTEM "{other.as_uri()}"', '"&label;&label;"'):
        with pytest.raises(HiconError, match="XML entity"):
            add(xml.format(entity), "a.rdf")


def test_terms_from_the_config(tmp_path):
    TREE.to_disk(tmp_path / "taxonomy")
    (tmp_path / "terms.csv").write_text("khat,drug\n")
    paths = {"taxonomy": str(tmp_path / "taxonomy"), "terms": str(tmp_path / "terms.csv")}
    nlp = spacy.blank("en")
    pyramid = nlp.add_pipe("concept_pyramid")
    nlp.config["initialize"]["components"]["concept_pyramid"] = paths
    nlp.initialize()
    assert names(pyramid.paths("khat")) == ["khat > drug > entity"]


def test_terms_reach_entailments_and_travel_with_the_pipeline(tmp_path):
    def read(doc):
        return str(doc[3]._.concept), any("anticoagulant" in e.text for e in doc._.entailments)

    nlp, text = spacy.load("en_hicon"), "The nurse bought apixaban."
    nlp.get_pipe("concept_pyramid").add_terms([("apixaban", "anticoagulant")])
    nlp.to_disk(tmp_path)
    copies = (nlp, spacy.load(tmp_path), spacy.load("en_hicon").from_bytes(nlp.to_bytes()))
    docs = [*(copy(text) for copy in copies), *nlp.pipe([text] * 2, n_process=2, batch_size=1)]
    assert set(map(read, docs)) == {("anticoagulant", True)}
