import subprocess
import sys
from importlib.metadata import distribution

import spacy

OFFLINE = """
import sys

def refuse(event, _):
    if event in ("socket.connect", "socket.getaddrinfo"):
        raise RuntimeError("the network was used")

sys.addaudithook(refuse)
sys.modules.update(dict.fromkeys(["duckdb", "pyarrow", "scipy", "nltk", "networkx"]))
import spacy
print(len(spacy.load("en_hicon")("Ann bought a violin.")._.entailments) > 0)
"""


def test_it_loads_anywhere_with_no_network_and_no_extras(tmp_path):
    result = subprocess.run(
        [sys.executable, "-c", OFFLINE], capture_output=True, text=True, cwd=tmp_path
    )
    assert result.stdout == "True\n", result.stderr


def test_every_entry_point_loads():
    points = distribution("en_hicon").entry_points
    assert {"srl_args", "entailment_linker", "hicon"} <= points.names
    assert all(point.load() for point in points)


def test_load_takes_spacys_options():
    config = {"components": {"entailment_linker": {"min_score": 1.0}}}
    nlp = spacy.load("en_hicon", disable=["ner"], exclude=["c2s_simplifier"], config=config)
    assert nlp.disabled == ["ner"] and "c2s_simplifier" not in nlp.component_names
    assert nlp("Ann bought a violin.")._.entailments == []
