"""Fitting a wide encoder, such as a transformer, to a head."""

from spacy.util import registry
from thinc.api import Model, chain, with_array

from .block import maxout_block

PIECES = 2


@registry.architectures("hicon.Narrowed.v1")
def build_narrowed(tok2vec: Model, inputs: int, width: int) -> Model:
    model: Model = chain(tok2vec, with_array(maxout_block(width, inputs, PIECES)))
    model.set_dim("nO", width, force=True)
    return model
