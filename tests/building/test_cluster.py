import os
import socket
import subprocess
import sys
from importlib.util import find_spec

import pytest

from hicon_spacy import HiconError, build_graph
from hicon_spacy.graph.store import GRAPH_FOLDER

ON_TWO_NODES = """
import os, signal, sys
import ray, spacy
from ray.cluster_utils import Cluster
from hicon_spacy.building import build, events, journal

corpus, folder, log, size, model = sys.argv[1:]
journal.SHARD_CHARACTERS = int(size)

class Mortal(events.EventReader):
    def __call__(self, passages):
        with open(log, "a+") as file:
            print(ray.get_runtime_context().get_node_id(), file=file)
            file.seek(0)
            is_due = len(file.readlines()) >= 3
        if is_due and not os.path.exists(f"{log}.killed"):
            open(f"{log}.killed", "w").close()
            os.kill(os.getpid(), signal.SIGKILL)
        return super().__call__(passages)

plain = events.EventReader.of
events.EventReader.of = lambda *args: Mortal(**vars(plain(*args)))
# Even with the dashboard and the statistics off, this process asks cloud metadata addresses.
assert ray._private.node.Node.start_api_server
ray._private.node.Node.start_api_server = lambda *args, **kwargs: None
cluster = Cluster()
try:
    for _ in range(2):
        cluster.add_node(num_cpus=1, node_ip_address="127.0.0.1", include_dashboard=False)
    build.build_graph(corpus, folder, nlp=spacy.load(model), ray=cluster.address)
finally:
    cluster.shutdown()
"""
LOOPBACK_ONLY = {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0", "RAY_USAGE_STATS_ENABLED": "0"}
needs_ray = pytest.mark.skipif(not find_spec("ray"), reason="needs the cluster extra")


@needs_ray
def test_two_nodes_with_a_worker_killed_change_nothing(nlp, model, corpus, tmp_path, small_shards):
    log, local, remote = tmp_path / "nodes", tmp_path / "local", tmp_path / "remote"
    command = [sys.executable, "-c", ON_TWO_NODES, corpus, remote, log, str(small_shards), model]
    subprocess.run(command, env=os.environ | LOOPBACK_ONLY, check=True, timeout=400)
    assert log.with_suffix(".killed").exists() and len(set(log.read_text().split())) == 2
    assert build_graph(corpus, local, nlp=nlp).edges
    assert (remote / GRAPH_FOLDER.result).read_bytes() == (local / GRAPH_FOLDER.result).read_bytes()


def test_without_ray_the_extra_is_named(nlp, corpus, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    with pytest.raises(HiconError, match=r"\[cluster\]"):
        build_graph(corpus, tmp_path / "graph", nlp=nlp, ray="auto")
    assert not (tmp_path / "graph").exists()


@needs_ray
def test_an_address_without_a_cluster_is_refused(nlp, corpus, tmp_path):
    with socket.socket() as closed, pytest.raises(HiconError, match="Cannot use a Ray cluster"):
        closed.bind(("127.0.0.1", 0))
        build_graph(corpus, tmp_path / "graph", nlp=nlp, ray=f"127.0.0.1:{closed.getsockname()[1]}")
