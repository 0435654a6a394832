"""Networks that score a subgraph's nodes, so that the few that matter can be kept."""

from typing import Any

from spacy.util import registry

# Each imports its network when it is called, so that registering it needs no torch.


@registry.architectures("hicon.PooledRGCN.v1")
def make_rgcn(dimensions: int, width: int, layers: int, pooled_share: float) -> Any:
    from .rgcn import PooledRGCN

    return PooledRGCN(dimensions, width, layers, pooled_share)


@registry.architectures("hicon.GraphTransformer.v1")
def make_transformer(dimensions: int, width: int, layers: int, heads: int) -> Any:
    from .transformer import GraphTransformer

    return GraphTransformer(dimensions, width, layers, heads)
