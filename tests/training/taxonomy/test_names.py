import gzip
import shutil
from pathlib import Path

import pytest
import srsly
from hypothesis import given
from hypothesis import strategies as st

from hicon_spacy.concepts.taxonomy import Taxonomy, fold
from hicon_spacy.concepts.wikidata.item import Item
from hicon_spacy.concepts.wordnet_tree import wordnet_taxonomy
from hicon_spacy.storage.archives import members
from hicon_spacy.training.assets import _copy, _write_tar
from hicon_spacy.training.taxonomy.mentions import count_mentions
from hicon_spacy.training.taxonomy.name_chances import MOST, Bearer, name_chances
from hicon_spacy.training.taxonomy.wikidata_slice import add_names

SMOKE = Path(__file__).parents[3] / "assets" / "smoke"


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    assets = tmp_path_factory.mktemp("names")
    shutil.copytree(SMOKE / "names", assets, dirs_exist_ok=True)
    for folder in (assets / "oewn", assets / "namenet", SMOKE / "wordnet"):
        _write_tar(members(folder, ""), assets / f"{folder.name}.tar")
    srsly.write_jsonl(assets / "corpus.jsonl", ["They met Mira Quell."] * 20)
    base = wordnet_taxonomy(assets / "wordnet.tar", {}, {})
    return add_names(base, assets, SMOKE / "links.tsv")


def paths(tree, readings):
    ranked = sorted(readings, key=lambda reading: -reading[1])
    return [" ".join(map(tree.name, tree.path(number)[:-2])) for number, _ in ranked]


@pytest.mark.parametrize(
    ("noun", "expected"),
    [
        ("hoverboard", ["hoverboard vehicle"]),
        ("hovergo", ["hoverboard vehicle"]),
        ("breadmaker", ["baker person"]),
        ("goat", ["goat animal", "goat vehicle"]),
        ("cake", ["cake food"]),
        ("mudfoot", []),
    ],
)
def test_new_nouns(tree, noun, expected):
    assert paths(tree, tree.of_noun(noun)) == expected


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Mira Quell", ["Mira Quell farmer person"]),
        ("Mira van Quell", ["Mira Quell farmer person"]),
        ("Quell", ["Mira Quell farmer person"]),
        ("Ansel O'Dray", ["Ansel O'Dray person"]),
        ("Teo Varn", ["Teo Varn river sailor boatman sailor person"]),
        ("Odo Crumb", ["Odo Crumb baker person"]),
        ("Mira", []),
        ("Varn", []),
        ("Cook", []),
        ("List of bakers", []),
    ],
)
def test_names(tree, name, expected):
    assert paths(tree, tree.of_name(fold(name))) == expected


def chances(rows, text=""):
    bearers = [
        Bearer(Item(f"Q{i}", label), f"wd:Q{i}", kind, fame)
        for i, (label, kind, fame) in enumerate(rows)
    ]
    return name_chances(bearers, count_mentions([text]), Taxonomy.empty())


def test_a_firm_is_known_without_its_legal_form():
    assert chances([("The Zorvo Company, Inc.", "group", 40)])["zorvo"]["wd:Q0"] > 0.85


def test_everyday_words_and_first_names_are_not_taken():
    assert "water" not in chances([("Water", "work", 40)], "some water " * 200)
    people = [(f"Edda {letter}son", "person", 1) for letter in "ABCDEFGH"]
    assert "edda" not in chances([("Edda", "place", 1), *people])
    assert chances([("Edda", "place", 1), *people], "in Edda, " * 50)["edda"]["wd:Q0"] > 0.85


LABELS = st.sampled_from(["Arno", "Arno Inc.", "Bo Arno", "Arno Bo", "The Arno"])
KINDS = st.sampled_from(["person", "group", "place", "thing", "work"])


@given(st.lists(st.tuples(LABELS, KINDS, st.floats(1, 1e4))), st.lists(LABELS))
def test_a_name_leaves_room_for_other_bearers(rows, uses):
    for own in chances(rows, " in ".join(uses)).values():
        assert 0 < sum(own.values()) <= MOST + 1e-9


def test_a_flat_gzipped_folder_has_the_checksum_of_its_repository(tmp_path):
    asset = {"name": "own.tar", "members": "src/yaml/noun.*.yaml"}
    files = {
        "repo/src/yaml/noun.a.yaml": b"a",
        "repo/src/yaml/verb.a.yaml": b"b",
        "flat/noun.a.yaml.gz": gzip.compress(b"a"),
    }
    for name, data in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    assert _copy(asset, tmp_path / "flat", tmp_path) == _copy(asset, tmp_path / "repo", tmp_path)
    assert [*members(tmp_path / "own.tar", "")] == [("src/yaml/noun.a.yaml", b"a")]
